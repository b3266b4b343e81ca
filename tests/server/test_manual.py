"""The protocol's page and its schema say what the code does."""

import asyncio
import json
import re
from pathlib import Path
from typing import get_args

import jsonschema
import pytest

from quickbones.core import guidance
from quickbones.games import ALL_GAMES
from quickbones.protocol import http, messages, night, owner, requests
from quickbones.rooms.announcer import CROWD
from scripts import protocol
from tests.server.club import play_out

ROOT = Path(__file__).parents[2]
PAGE = (ROOT / "docs" / "protocol.md").read_text(encoding="utf-8")
SCHEMA = json.loads(protocol.SCHEMA.read_bytes())
VIEWS = {name: game.rules.view_type for name, game in ALL_GAMES.items()}
SECTIONS = {
    "The room": (
        *(messages.RoomInfo, messages.PersonInfo, messages.SeatInfo, messages.MemberInfo, messages.PlayerInfo),
        *(messages.MatchInfo, messages.PauseInfo, messages.ReclaimInfo, messages.FormatInfo, night.PastMatch),
        *(messages.KnockInfo, messages.MatchListing),
    ),
    "The night": (night.NightInfo, night.Standing, night.Face, night.TieInfo),
    "Loop": (VIEWS["loop"],),
    "Shove": (VIEWS["shove"],),
    "Real dominoes": (VIEWS["real_loop"], VIEWS["real_shove"]),
    "HTTP": (http.Catalogue, http.GameInfo, http.ReplaySummary, night.Club, night.Regular, night.PastNight),
    "The server's owner": (owner.ReachInfo, owner.LanAddress, owner.TableList, owner.TableSummary, owner.TableDetail),
    "A review": (guidance.Review, guidance.Figure, guidance.Highlight, guidance.Handicap, guidance.Award),
}
"""The shapes that each section of the page describes."""
ACTIONS = [action for game in ALL_GAMES.values() for action in get_args(game.rules.actions)]


def quoted(text):
    return set(re.findall(r"`(\w+)\??`", text))


def section(title):
    return PAGE.partition(f"# {title}\n")[2].partition("\n#")[0]


def row_of(tag):
    """The lines of the page's tables whose first cell names this."""
    return " ".join(line for line in PAGE.splitlines() if line.startswith("|") and tag in quoted(line.split("|")[1]))


@pytest.mark.parametrize("shape", [*get_args(requests.AnyRequest), *get_args(messages.AnyMessage), *ACTIONS])
def test_each_message_has_a_row_that_names_its_fields(shape):
    row = row_of(shape.__struct_config__.tag)
    described = section("The room") if shape is messages.RoomInfo else row
    assert row and set(shape.__struct_fields__) - {"ref"} <= quoted(described)


@pytest.mark.parametrize(("title", "shape"), [(title, shape) for title in SECTIONS for shape in SECTIONS[title]])
def test_the_fields_of_every_part_are_named_in_its_section(title, shape):
    assert set(shape.__struct_fields__) <= quoted(section(title))


@pytest.mark.parametrize("names", [messages.ErrorCode, messages.PauseReason, messages.Right])
def test_each_code_has_a_row(names):
    assert [name for name in get_args(names) if not row_of(name)] == []


def test_each_refusal_of_the_rules_has_a_row():
    source = "".join(path.read_text(encoding="utf-8") for path in (ROOT / "src").rglob("*.py"))
    codes = set(re.findall(r'(?:Refusal|Refusal\.of|lost_race)\(\s*"(\w+)"', source))
    assert len(codes) > 25 and codes <= quoted(section("Refusals"))


async def test_the_example_client_plays_a_match(club):
    example = {"__name__": "client"}
    exec(re.search(r"```python\n(.*?)```", PAGE, re.DOTALL)[1], example)
    await club.open()
    outcome = await example["play"](f"http://127.0.0.1:{club.port}/")
    assert outcome["winners"] == [1]


def validator(name):
    return jsonschema.Draft202012Validator({"$ref": f"#/$defs/{name}", "$defs": SCHEMA["$defs"]})


def test_the_schema_is_fresh_and_can_refuse():
    assert json.loads(json.dumps(protocol.schema())) == SCHEMA, "Run python -m scripts.protocol"
    act = {"type": "act", "seat": 0, "action": {"type": "link", "tile": 3}}
    assert validator("Request").is_valid(act)
    assert not validator("Request").is_valid(act | {"action": {"type": "link"}})
    assert not validator("Message").is_valid({"type": "frame", "seq": 1, "at": 0, "now": 0, "events": [], "view": {}})


@pytest.mark.parametrize(("game", "settings"), [("loop", {"top": 3}), ("shove", {"top": 4, "goal": 3, "wins": 1})])
async def test_what_the_server_really_sends_fits_the_schema(club, game, settings):
    ann, bob = await club.playing(game, **settings)
    for paused in (True, False):
        await ann.ask("set_pause", paused=paused, ref=1)
    await ann.attempt("start")
    await ann.act(0, "undo" if game == "loop" else "draw")
    await play_out(ann, bob)
    await ann.ask("cheer", cheer="wow")
    await ann.ask("make_host", member=bob.member)
    told = [*ann.messages, bob.latest["notice"], (await club.create(game, mode="lesson")).latest["tip"]]
    told.append((await club.create(game, echoes=True)).latest["echo"])
    await bob.ask("set_lock", locked=True)
    told.append((await club.join(ann, waits=True)).latest["door"])
    await bob.ask("set_lock", locked=False)
    crowd = [await club.create(game, takes_changes=True)]
    crowd += [await club.join(crowd[0], role="watch") for _ in range(CROWD + 1)]
    for locked in (True, False):
        await crowd[0].ask("set_lock", locked=locked)
        await asyncio.sleep(1)
    told.append(crowd[0].latest["changes"])
    assert {message["type"] for message in told} == {
        kind.__struct_config__.tag for kind in get_args(messages.AnyMessage)
    }
    for message in told:
        validator("Message").validate(message)
    link = f"/api/matches/{ann.match['id']}"
    routes = {"/api/games": "Catalogue", "/api/build": "Build", "/api/matches/x/summary": "Failure"}
    routes |= {f"{link}/summary": "ReplaySummary", f"{link}/pages/0": "ReplayPage"}
    table = f"/api/tables/{ann.room['code']}"
    routes |= {table: "Club", f"{table}/nights/1/awards": "NightAwards"}
    for path, name in routes.items():
        validator(name).validate((await club.fetch(path)).json)
