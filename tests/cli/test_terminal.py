"""Text from a file, an argument or another person is shown as text, and never obeyed by the terminal."""

import json
import logging
import sys
from pathlib import Path

import pytest

from quickbones import Match
from quickbones.server import listen

TRICK = "\x1b]0;title\x07\x9b2J\rover\u202e"


def assert_is_text(printed: str) -> None:
    assert "title" in printed and printed.replace("\n", "").isprintable(), ascii(printed)


@pytest.mark.parametrize("change", [{"game": TRICK}, {"options": {TRICK: 1}}, {"options": {"wins": TRICK}}])
def test_a_record_that_is_refused(run, change):
    record = json.loads(Match("shove", ["easy", "easy"], seed=1).record())
    Path("match.json").write_text(json.dumps(record | change))
    assert_is_text(run("replay match.json").err)


@pytest.mark.parametrize(
    "words",
    [
        ["replay", TRICK],
        ["replay", "one.json", TRICK],
        ["replay", f"--{TRICK}"],
        ["describe", TRICK],
        ["simulate", "loop", "--bots", f"easy,{TRICK}"],
        ["restore", TRICK, "--data", "."],
    ],
)
def test_an_argument_such_as_a_downloaded_files_name(run, words):
    assert_is_text(run(words).err)


def test_a_usage_error_where_typer_would_choose_its_own_stream(run):
    sys.stderr.reconfigure(encoding="ascii")  # As it also does for a Windows console.
    assert_is_text(run(["replay", "one.json", TRICK]).err)


@pytest.mark.skipif(sys.platform == "win32", reason="No file can have such a name there.")
def test_a_command_that_succeeds(run):
    result = run(["simulate", "loop", "--bots", "easy,easy", "--games", "1", "--jobs", "1", "--rows", f"{TRICK}.csv"])
    assert result.code == 0
    assert_is_text(result.err)


def test_the_servers_log_and_its_tracebacks(run, monkeypatch):
    def fail(config, listener, on_ready):
        listener.close()
        logging.getLogger("quickbones").error("A bot failed: %s", TRICK, exc_info=ValueError(TRICK))

    monkeypatch.setattr(logging.root, "handlers", [])
    monkeypatch.setattr(listen, "run", fail)
    assert_is_text(run("serve --port 0 --data .").err)


def test_names_in_any_script_are_left_alone(run):
    name = "Zoë\u00a0李 👩\u200d🚀 می\u200cرود"
    assert name in run(["replay", name]).err


def test_our_own_styles_still_reach_a_terminal(run, monkeypatch):
    monkeypatch.setenv("FORCE_COLOR", "1")
    monkeypatch.setenv("TERM", "xterm")
    result = run("simulate loop --bots easy,easy --games 1 --jobs 1")
    assert "\x1b[1m" in result.out and "\x1b[" in result.err and "\\x1b" not in result.out + result.err


def test_so_do_the_styles_of_a_users_own_bot(run):
    Path("loud.py").write_text('from quickbones.games.shove import Human\nprint("\\x1b[31mred")')
    assert "\x1b[31mred" in run("simulate shove --bots easy,loud.py:Human --games 1 --jobs 1").err
