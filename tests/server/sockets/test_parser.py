"""Seeded property tests: whatever is sent, the answer is an error or a sound table."""

import asyncio
import json
from random import Random
from typing import get_args

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from quickbones.games import ALL_GAMES, GAMES
from quickbones.protocol.messages import Denied
from quickbones.protocol.requests import AnyRequest
from quickbones.server.sockets.client import parse

seeded = settings(derandomize=True, max_examples=300, deadline=None, database=None)
FIELDS = {kind.__struct_config__.tag: msgspec.structs.fields(kind) for kind in get_args(AnyRequest)}
SWITCHES = ("on", "teach", "finished", "made_up", "side_by_side", "both_games", "at_once")
values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=8),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=4), inner, max_size=3),
    max_leaves=5,
)
lookalikes = st.one_of(
    st.fixed_dictionaries({"type": st.just(tag)}, optional={field.name: values for field in fields})
    for tag, fields in FIELDS.items()
).map(json.dumps)


@seeded
@given(st.text() | lookalikes | st.binary(), st.data())
def test_the_parser_gives_a_request_or_a_refusal_that_can_be_sent(message, data):
    cut = data.draw(st.integers(0, len(message)))
    for text in (message, message[:cut], message[:cut] + message[cut + 1 :]):
        try:
            request = parse(text, 4096)
        except Denied as denial:
            assert denial.code in ("malformed", "too_big") and len(str(denial).encode()) < 1000
        else:
            assert parse(msgspec.json.encode(request).decode(), 10_000) == request


def random_request(chance):
    """Well formed, and near enough to legal to reach every handler."""
    number = lambda: chance.choice([0, 0, 1, 1, 2, 3, 4, 6, 1000, -1, 10**30])  # noqa: E731
    game = ALL_GAMES[chance.choice(list(ALL_GAMES))]
    option = chance.choice(list(game.options.values()))
    value = chance.choice([None, True, option.low, option.high, *option.choices, "?", 4])
    action = chance.choice(get_args(game.rules.actions))
    samples = {
        "game": chance.choice([game.name, None, None, "?"]),
        "preset": chance.choice(game.setup.presets).name,
        "settings": {option.name + chance.choice(["", "", "@1", "@3", "@0"]): value},
        "handicaps": {option.name: chance.choice([None, option.high])},
        "name": chance.choice(["", "Zoë", "x" * 50]),
        "bot": chance.choice(["easy", "hard", "?"]),
        "role": chance.choice(["play", "play", "watch", "tv"]),
        "paused": chance.random() < 0.3,
        "official": True,
        "wait": chance.random() < 0.5,
        "locked": False,
        "agree": False,
        "match": None,
        "rota": chance.choice(["together", "winner_stays", "knockout", "arena", "arena"]),
        "level": chance.choice(["easygoing", "sharp"]),
        "cheer": "wow",
        "minutes": chance.choice([1, 2, 10, 0]),
        **{name: chance.random() < 0.5 for name in SWITCHES},
        "action": {"type": action.__struct_config__.tag, **{name: number() for name in action.__struct_fields__}},
    }
    tag = chance.choice([*(tag for tag in FIELDS if tag not in ("create", "join", "echo")), "act", "act", "start"])
    fields = [field.name for field in FIELDS[tag] if field.required or chance.random() < 0.4]
    return tag, {name: samples[name] if name in samples else number() for name in fields}


@pytest.mark.sweep
async def test_any_run_of_requests_leaves_a_table_that_can_be_saved_and_restored(club):
    chance, accepted = Random(1), set()
    for table in range(24):
        is_arena = table % 4 == 0
        clients = await club.lobby(chance.choice(list(GAMES if is_arena else ALL_GAMES)), "Ann Bob Cat")
        if is_arena:
            assert not await clients[0].attempt("set_rota", rota="arena")
            assert not await clients[0].attempt("start")
        for _ in range(250):
            index = chance.choice([0, 0, 1, 2])
            if chance.random() < 0.03:
                await clients[index].close()
            elif clients[index].is_closed:
                back = await club.rejoin(clients[index])
                back = await club.join(clients[index]) if back.is_closed else back
                clients[index] = clients[index] if back.is_closed else back
            else:
                tag, fields = random_request(chance)
                error = await clients[index].attempt(tag, **fields)
                assert not error or (error["code"] != "internal" and not error["fatal"]), (tag, fields)
                accepted.add(None if error else tag)
                await asyncio.sleep(chance.choice([0.1, 0.1, 1]))
        returns = [await club.rejoin(each) for each in clients]
        last = next((each for each in returns if not each.is_closed), None) or await club.join(clients[0], role="tv")
        await club.open()
        back = await club.rejoin(last)
        assert back.room["settings"] == last.room["settings"]
        assert back.room["night"]["standings"] == last.room["night"]["standings"]
        assert sorted(back.names) == sorted(last.names) or last.room["night"]["rota"] != "together"
        assert not last.match or back.view == last.view
    too_rare = {"answer_reclaim", "walk_over", "finish_night", "void", "knock", "answer_knock", "watch"}
    assert accepted >= set(FIELDS) - {"create", "join", "echo", *too_rare}
