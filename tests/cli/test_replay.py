import json
from pathlib import Path

import pytest

from quickbones import Match


def saved(wait_ms: int = 10**7) -> tuple[Match, dict]:
    match = Match("shove", ["guard:3", "easy"], {"wins": 2}, seed=1)
    match.wait(wait_ms)
    return match, json.loads(match.record())


def test_a_record_gives_its_result(run):
    match, record = saved()
    Path("match.json").write_text(json.dumps(record, indent=1), encoding="utf-16")
    answer = run("replay match.json --json").json
    assert (answer["game"], answer["outcome"]["scores"]) == ("shove", list(match.outcome.scores))


def test_names_are_printed_as_text(run):
    record = saved()[1] | {"players": [{"name": "[red]Ann[/x] :smile:"}, {"name": "\x1b[2JBob"}]}
    Path("match.json").write_text(json.dumps(record))
    out = run("replay match.json").out
    assert "[red]Ann[/x] :smile:" in out and "Bob" in out and "\x1b" not in out


def test_an_unfinished_match_says_so(run):
    Path("match.json").write_text(json.dumps(saved(3000)[1]))
    assert "not finished" in run("replay match.json").out
    assert run("replay match.json --json").json["outcome"] is None


@pytest.mark.parametrize(
    ("change", "cause"),
    [({"seed": "another"}, "does not replay"), ({"version": 99}, "version 99"), ({"entries": []}, "do not lead to")],
)
def test_an_altered_record_is_refused(run, change, cause):
    Path("match.json").write_text(json.dumps(saved()[1] | change))
    assert run("replay match.json --json").refused("match.json", cause)


@pytest.mark.parametrize("data", [b"", b"[]", b"\xff\xfe\x00", b'{"format": "quickbones-record", "ver'])
def test_other_files_are_refused(run, data):
    Path("match.json").write_bytes(data)
    assert run("replay match.json").refused("not a readable Quickbones record")
