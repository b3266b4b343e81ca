"""Building the browser client."""

import os
import shutil
import subprocess
import sys

import pytest

from scripts.client.toolchain import ROOT

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="It links to node_modules.")


@pytest.fixture
def checkout(tmp_path):
    unbuilt = shutil.ignore_patterns("__pycache__")
    for name in ("scripts", "src"):
        shutil.copytree(ROOT / name, tmp_path / name, ignore=unbuilt)
    shutil.rmtree(tmp_path / "src/quickbones/client")
    for name in ("package.json", "package-lock.json", "tsconfig.json"):
        shutil.copy(ROOT / name, tmp_path)
    return tmp_path


def command(checkout, *flags, **env):
    """With nothing on the path, and so no Node."""
    how = {"cwd": checkout, "env": os.environ | {"PATH": ""} | env, "text": True}
    return subprocess.Popen(
        [sys.executable, "-m", "scripts.client", *flags], stdout=subprocess.PIPE, stderr=subprocess.STDOUT, **how
    )


def test_it_builds_what_has_changed_and_names_a_fault(checkout):
    (checkout / "node_modules").symlink_to(ROOT / "node_modules")
    assert [command(checkout).communicate()[0] for _ in range(2)] == ["Built the pages.\n", ""]
    source, built = checkout / "src/quickbones/web/kit/base.css", checkout / "src/quickbones/client/web/main.css"
    with command(checkout, "--watch") as watcher:
        try:
            for text, said in (('@import "lost.css";', "Could not build"), (".fresh{color:red}", "Built the pages")):
                source.write_text(text)
                assert any(said in line for line in watcher.stdout)
        finally:
            watcher.terminate()
    assert ".fresh" in built.read_text()


def test_packages_that_cannot_be_fetched_get_one_clear_message(checkout):
    build = command(checkout, npm_config_offline="true", npm_config_cache=str(checkout / "empty"))
    [message] = build.communicate()[0].splitlines()
    assert build.returncode == 1 and message.startswith("Quickbones could not download Preact and esbuild")
