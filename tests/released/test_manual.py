"""What the manual of e8a23f3 told people to write still works."""

import builtins
import doctest
import importlib
import inspect
import re
import shlex
import sys
from functools import partial
from pathlib import Path

import pytest

from quickbones import envs
from quickbones.core.chance import Chance
from quickbones.core.options import declared
from quickbones.games import GAMES
from tests.released.stored import E8A23F3

PAGES = {path.stem: path.read_text(encoding="utf-8") for path in (E8A23F3 / "docs").glob("*.md")}
MODULES = ("quickbones", "quickbones.games.loop", "quickbones.games.shove", "quickbones.envs")
FENCED = re.compile(r"^```(\w*)\n(.*?)^```", re.DOTALL | re.MULTILINE)
CALL = r"([A-Z]\w+|\w+(?=\())(?:\((.*)\))?"
"""A class, or anything that is called, with its arguments."""


def blocks(page, language):
    return [text for kind, text in FENCED.findall(PAGES[page]) if kind == language]


def quoted(page):
    return re.findall(r"`([^`\n]+)`", FENCED.sub("", PAGES[page]))


def commands(page):
    """Each with what it printed. The README shows no output."""
    if page == "README":
        return re.findall(r"^quickbones (.+)()", "".join(blocks(page, "")), re.MULTILINE)
    return re.findall(r"^\$ quickbones (.*)\n((?:(?!\$ ).*\n)*)", "".join(blocks(page, "console")), re.MULTILINE)


@pytest.mark.parametrize("page", ["README", "cli", "lab", "python", "learning"])
def test_the_examples_run(run, page, monkeypatch, request):
    """Wording and figures may change, so of a command's output only the JSON's keys and the CSV's heading count."""
    monkeypatch.syspath_prepend(Path.cwd())
    for source in blocks(page, "python"):
        path = Path(source.splitlines()[0].removeprefix("# "))
        path.write_text(source, encoding="utf-8")
        # Today's manual has modules of the same names, which neither test may find already imported.
        sys.modules.pop(path.stem, None)
        request.addfinalizer(partial(sys.modules.pop, path.stem, None))

    session, complaints = doctest.DocTestParser().get_doctest("\n".join(blocks(page, "pycon")), {}, page, page, 0), []
    doctest.DocTestRunner(optionflags=doctest.ELLIPSIS, verbose=False).run(session, out=complaints.append)
    assert not complaints, "".join(complaints)

    assert commands(page)
    for command, shown in commands(page):
        fewest = 50 if command.startswith("balance") else 4
        result = run(shlex.split(re.sub(r"(?<=--games )\d+", str(fewest), command)))
        assert result.code == (2 if shown.startswith("Error: ") else 0), f"{command}\n{result.err}"
        assert [key for key in re.findall(r'"\w+":', shown) if key not in result.out] == []
        assert "--csv" not in command or result.out.startswith(shown.splitlines()[0])


async def test_the_example_client_plays_a_match(club):
    example = {"__name__": "client"}
    exec(*blocks("protocol", "python"), example)
    await club.open()
    assert (await example["play"](f"http://127.0.0.1:{club.port}/"))["winners"] == [1]


def test_the_python_names_and_their_parameters_exist():
    modules = [importlib.import_module(name) for name in MODULES]
    exported = [(name, getattr(module, name)) for module in modules for name in module.__all__]
    made = [type(envs.gym_env("loop")), Chance]
    classes = [each for _, each in exported if inspect.isclass(each)] + made
    members = [member for each in classes for member in inspect.getmembers(each)]
    shown = [found for text in quoted("python") + quoted("learning") if (found := re.fullmatch(CALL, text))]
    assert len(shown) > 30
    for name, arguments in {found.groups("") for found in shown if not hasattr(builtins, found[1])}:
        keywords = set(re.findall(r"(\w+)=", arguments))
        candidates = [each for known, each in exported + members if known == name]
        assert any(not keywords or keywords <= set(inspect.signature(each).parameters) for each in candidates), name


def test_the_commands_and_their_flags_exist(run):
    usages = [line for page in PAGES for line in (*quoted(page), *"".join(blocks(page, "")).splitlines())]
    found = [re.search(r"(?:^|/bin/)quickbones ([a-z]+)([^#]*)", line) for line in usages]
    shown = [each.groups() for each in found if each]
    for page, command in (("hosting", "serve"), ("lab", "simulate")):
        shown += [(command, cell) for cell in re.findall(r"^\| (`-.*?) \|", PAGES[page], re.MULTILINE)]
    helps = {command: run([command, "--help"]) for command in dict(shown)}
    assert len(helps) == 9 and [command for command, result in helps.items() if result.code] == []
    flag = re.compile(r"(?<![\w-])--?[a-z][a-z-]*")
    for command, text in shown:
        assert set(flag.findall(text)) <= set(flag.findall(helps[command].out)), command


@pytest.mark.parametrize("game", ["loop", "shove"])
def test_the_options_and_presets_exist(game):
    setup = GAMES[game].setup
    shown = set(re.findall(r"^\| `(\w+)` \|", PAGES[game], re.MULTILINE))
    assert shown and shown <= {*declared(setup.options), *(preset.name for preset in setup.presets)}
