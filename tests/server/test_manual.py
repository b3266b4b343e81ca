"""The protocol's page says what the code does."""

import re
from pathlib import Path
from typing import get_args

import pytest

from quickbones.games import GAMES, loop, shove
from quickbones.server import protocol
from quickbones.table.frames import Frame

PAGE = (Path(__file__).parents[2] / "docs" / "protocol.md").read_text(encoding="utf-8")
SHAPES = [
    *get_args(protocol.AnyRequest),
    *protocol.Message.__subclasses__(),
    *(action for game in GAMES.values() for action in get_args(game.rules.actions)),
    *(protocol.SeatInfo, protocol.PlayerInfo, protocol.MatchInfo, Frame, loop.View, shove.View),
]


@pytest.mark.parametrize("shape", SHAPES)
def test_every_message_and_field_is_named(shape):
    names = {shape.__struct_config__.tag, *shape.__struct_fields__} - {None}
    assert names <= set(re.findall(r"`(\w+)\??`", PAGE))


async def test_the_example_client_plays_a_match(club):
    example = {"__name__": "client"}
    exec(re.search(r"```python\n(.*?)```", PAGE, re.DOTALL)[1], example)
    await club.open()
    outcome = await example["play"](f"http://127.0.0.1:{club.port}/")
    assert outcome["winners"] == [1]
