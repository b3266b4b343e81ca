"""Gathers what runs Python in a browser: Pyodide from npm, msgspec from its wheel, and the game's own modules."""

import gzip
import json
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple
from zipfile import ZipFile

from scripts.client.toolchain import MODULES, ROOT, BuildError, node

HERE = Path(__file__).parent
PYODIDE = MODULES / "pyodide"


class Engine(NamedTuple):
    files: dict[str, bytes]
    """Gzipped, by their own names."""
    version: str
    info: dict[str, Any]
    msgspec_licence: str


def pack_engine() -> Engine:
    """npm checks Pyodide against the hash in package-lock.json, and pip the wheel against requirements.txt."""
    if not PYODIDE.is_dir():
        raise BuildError("The site needs the packages that `npm ci` installs. `make site` runs that.")
    info = json.loads((PYODIDE / "pyodide-lock.json").read_bytes())["info"]
    with TemporaryDirectory() as name:
        work = Path(name)
        python, platform = info["python"].rpartition(".")[0], f"pyemscripten_{info['abi_version']}_wasm32"
        wheel_for = ["--only-binary=:all:", "--python-version", python, "--platform", platform]
        pip = [sys.executable, "-m", "pip", "download", "--quiet", "--no-deps", "--require-hashes", *wheel_for]
        _run("download msgspec", *pip, "--requirement", HERE / "requirements.txt", "--dest", work)
        with ZipFile(next(work.glob("*.whl"))) as wheel:
            wheel.extractall(work)
        shutil.copytree(ROOT / "src" / "quickbones", work / "quickbones", ignore=shutil.ignore_patterns("__pycache__"))
        node("compile the game", HERE / "in-pyodide.js", HERE / "compile.py", work)
        paths = [PYODIDE / "pyodide.mjs", *PYODIDE.glob("pyodide.asm.*"), *work.glob("*.zip")]
        return Engine(
            files={path.name: gzip.compress(path.read_bytes(), mtime=0) for path in sorted(paths)},
            version=json.loads((PYODIDE / "package.json").read_bytes())["version"],
            info=info,
            msgspec_licence=next(work.glob("msgspec-*/licenses/LICENSE")).read_text(encoding="utf-8"),
        )


def _run(purpose: str, *command: str | Path) -> None:
    done = subprocess.run(command, capture_output=True, text=True)
    if done.returncode:
        raise BuildError(f"Could not {purpose}:\n{done.stderr[-3000:].strip()}")
