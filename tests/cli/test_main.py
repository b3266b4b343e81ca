import subprocess
import sys

import pytest

from quickbones.core.options import declared
from quickbones.games import GAMES


def test_version(run):
    assert run("--version").out.startswith("quickbones 0.")


@pytest.mark.parametrize(
    ("args", "cause"),
    [("frobnicate", "frobnicate"), ("simulate loop", "--bots"), ("replay", "FILE"), ("describe [red]go", "'[red]go'")],
)
def test_a_wrong_call_names_its_cause(run, args, cause):
    assert run(args).refused(cause)


def test_with_no_command_the_options_are_those_of_serve(run):
    assert run("--port 70000").refused("--port must be from 0 to 65535")


def test_starting_up_imports_nothing_heavy():
    heavy = {"aiohttp", "matplotlib", "distributed", "numpy", "pettingzoo", "multiprocessing", "rich.console"}
    script = f"import sys, quickbones.cli; print(sorted({heavy} & set(sys.modules)))"
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "[]"


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_describe_lists_every_option_preset_and_bot(run, game):
    first_words = {
        line.split()[0].split("@")[0].split(":")[0]
        for line in run(f"describe {game.name}").out.splitlines()
        if line.strip()
    }
    presets = [preset.name for preset in game.setup.presets]
    assert first_words >= {*declared(game.setup.options), *presets, *game.bots}
    listed = run(f"describe {game.name} --json").json
    assert [preset["name"] for preset in listed["presets"]] == presets
    assert all(game.bot(name) for name in listed["bots"])
