"""The manual's house rule, made in a copy of the package."""

import doctest
import json
import os
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import quickbones
from tests.cli.test_manual import FLAGS, blocks, commands

ROOT = Path(__file__).parents[2]
IN_THE_LOBBY = """
from tests.rooms.memory import MemoryTable
host = MemoryTable("loop", "Ann").creator
host.ask("add_seat", bot="easy")
host.ask("configure", preset="bonus")
host.ask("start")
print(host.match["options"]["ring_bonus"])
"""


@pytest.fixture(scope="module")
def python(tmp_path_factory):
    copy = tmp_path_factory.mktemp("checkout")
    shutil.copytree(Path(quickbones.__file__).parent, copy / "src" / "quickbones")
    for change in blocks("house-rules.md", "diff"):
        name, *lines = change.splitlines(keepends=True)
        file = copy / name.removeprefix("--- ").strip()
        before, after = ("".join(line[1:] for line in lines if line[0] != sign) for sign in "+-")
        text = file.read_text(encoding="utf-8")
        assert text.count(before) == 1
        file.write_text(text.replace(before, after), encoding="utf-8")
    env = os.environ | {"PYTHONPATH": os.pathsep.join([str(copy / "src"), str(ROOT)]), "COLUMNS": "120"}
    return lambda *args: subprocess.check_output([sys.executable, *args], env=env, text=True, cwd=copy)


@pytest.mark.sweep
def test_the_commands_print_what_the_page_shows(python):
    for command, shown in commands("house-rules.md"):
        assert doctest.OutputChecker().check_output(shown, python("-m", "quickbones", *shlex.split(command)), FLAGS)


def test_the_rule_scores_and_reaches_the_lobby(python):
    play = "quickbones.simulate('loop', ['perfect'], {'top': 12, 'ring_bonus': bonus}, games=1, rows=True)"
    scores = python("-c", f"import quickbones; print([{play}.rows[0]['score_1'] for bonus in (0, 7)])")
    plain, with_bonus = json.loads(scores)
    assert plain == 91 < with_bonus and (with_bonus - plain) % 7 == 0
    assert python("-c", IN_THE_LOBBY).strip() == "3"


def test_an_older_record_still_replays(python):
    assert json.loads(
        python("-m", "quickbones", "replay", ROOT / "tests/released/data/bc7573e/v1-loop.json", "--json")
    )["outcome"]
