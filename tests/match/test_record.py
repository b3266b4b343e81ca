"""A record either replays or is refused in words."""

import contextlib
import copy
import json

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from quickbones.core.errors import RecordError
from quickbones.games import GAMES
from quickbones.match.record import read_record, replay
from tests.games.playing import play, record

SAVED = {
    "loop": msgspec.json.encode(record(play("loop", ["hard", "hard"], {"top": 4, "flipper": "judge"}))),
    "shove": msgspec.json.encode(record(play("shove", ["hard", "hard"], {"top": 6, "goal": 3, "wins": 1}))),
}
seeded = settings(derandomize=True, max_examples=300, deadline=None, database=None)
junk = st.recursive(
    st.none() | st.booleans() | st.integers() | st.integers(-2, 9) | st.floats() | st.text(max_size=5),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(st.text(max_size=4), inner, max_size=2),
    max_leaves=4,
)


def check(data):
    return replay(read_record(data), GAMES)[0]


def paths(value, path=()):
    """The way to every value inside a JSON document."""
    children = value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ()
    return [found for key, child in children for found in ((*path, key), *paths(child, (*path, key)))]


def altered(game, path, value):
    document = parent = json.loads(SAVED[game])
    for key in path[:-1]:
        parent = parent[key]
    parent[path[-1]] = copy.deepcopy(value)
    return json.dumps(document).encode()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_record_survives_an_editor(encoding):
    text = json.dumps(json.loads(SAVED["shove"]), indent=2, sort_keys=True).replace("\n", "\r\n")
    assert check(text.encode(encoding)).state == check(SAVED["shove"]).state


@pytest.mark.parametrize(
    ("path", "value", "words"),
    [
        (["format"], "pgn", "not a Quickbones record"),
        (["version"], 2, "has version 2"),
        (["game"], "chess", "unknown game"),
        (["options", "goal"], 99, "options cannot be played: goal must be"),
        (["players"], [], "names 0 players"),
        (["seed"], "other", "does not replay"),
        (["outcome", "scores"], [7, 7], "do not lead to the result"),
        (["outcome"], None, "do not lead to the result"),
        (["entries"], [], "do not lead to the result"),
        (["entries", 3, 0], 0, "Entry 4 .* out of order"),
        (["entries", 0, 1], -1, "out of order"),
        (["entries", 0, 2], 2, "no seat 2"),
        (["entries", 0, 2], None, "no timer ran out"),
        (["entries", 0, 3], {"type": "call"}, "Entry 1 .* 'call'"),
        (["entries", 0, 3], {"type": "pass"}, "the rules say"),
    ],
)
def test_tampering_is_named(path, value, words):
    with pytest.raises(RecordError, match=words):
        check(altered("shove", path, value))


def test_nothing_may_follow_the_end():
    entries = json.loads(SAVED["shove"])["entries"]
    with pytest.raises(RecordError, match="the match was over"):
        check(altered("shove", ["entries"], entries + entries[-1:]))


@pytest.mark.parametrize("depth", [200, 900, 100_000])
def test_deep_nesting(depth):
    data = altered("shove", ["entries", 0, 3], "@").replace(b'"@"', b"[" * depth + b"]" * depth)
    with pytest.raises(RecordError):
        check(data)


@pytest.mark.sweep
@pytest.mark.parametrize("game", SAVED)
@given(data=st.data(), value=junk)
@seeded
def test_any_value_anywhere(game, data, value):
    path = data.draw(st.sampled_from(paths(json.loads(SAVED[game]))))
    with contextlib.suppress(RecordError):
        assert check(altered(game, path, value)).outcome == check(SAVED[game]).outcome


@given(st.sampled_from(list(SAVED.values())), st.integers(0, 3000), st.integers(0, 40), st.binary(max_size=4))
@seeded
def test_any_bytes_anywhere(saved, at, cut, patch):
    with contextlib.suppress(RecordError):
        assert check(saved[:at] + patch + saved[at + cut :]).outcome == check(saved).outcome
