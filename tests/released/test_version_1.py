"""The databases and records of bc7573e."""

import asyncio
import json
import shutil

import pytest

from quickbones.games import GAMES
from quickbones.match.record import read_record, replay
from tests.released.stored import BC7573E, pick, read, trimmed
from tests.server.club import COUNT_IN
from tests.server.virtual_time import until

STOPPED, KILLED = read(BC7573E / "v1.json"), read(BC7573E / "killed.json")


@pytest.fixture
def stopped(club):
    club.data.mkdir()
    shutil.copy(BC7573E / "v1.db", club.data / "quickbones.db")


@pytest.fixture
def killed(club):
    shutil.copytree(BC7573E / "killed", club.data)


@pytest.mark.parametrize("game", ["loop", "shove"])
def test_a_record_replays(game):
    match, _ = replay(read_record((BC7573E / f"v1-{game}.json").read_bytes()), GAMES)
    assert list(match.outcome.scores) in STOPPED["finished"].values()


@pytest.mark.usefixtures("stopped")
async def test_replay_links_work(club):
    for match, scores in STOPPED["finished"].items():
        assert (await club.fetch(f"/api/matches/{match}/summary")).json["outcome"]["scores"] == scores


@pytest.mark.usefixtures("stopped")
@pytest.mark.parametrize("table", STOPPED["tables"], ids=lambda table: table["code"])
async def test_a_table_is_as_it_was_left_and_can_be_played_on(club, table):
    ann = await club.enter("join", code=table["code"], token=table["token"])
    assert (ann.member, ann.names, ann.room["settings"]) == (1, table["names"], table["settings"])
    assert (ann.match and ann.frame["at"]) == table["at"]
    if ann.match:
        await ann.play(0)
        assert ann.match["outcome"]


def without_defaults(view):
    """Shove's view leaves them out."""
    if isinstance(view, dict):
        kept = {name: each for name, each in view.items() if each is not False and each not in (None, "player")}
        return {name: without_defaults(each) for name, each in kept.items()}
    return [without_defaults(each) for each in view] if isinstance(view, list) else view


def lasting(room):
    """Defaults, presets, labels and advice belong to the version, and pauses to the moment."""
    [kept] = pick([room], "code", "mode", "day", "host", "game", "settings")
    return kept | {
        "has_official": bool(room["official"]),
        "seats": pick(room["seats"], "id", "name", "member", "bot", "connected", "handicaps"),
        "members": sorted((each["id"], each["role"]) for each in room["members"]),
        "match": room["match"] and pick([room["match"]], "id", "game", "options", "players", "outcome"),
    }


async def rejoin(club, welcome):
    return await club.enter("join", code=welcome["code"], token=welcome["token"])


async def come_back(club, table):
    clients = [await rejoin(club, screen["welcome"]) for screen in table["screens"]]
    for client, screen in zip(clients, table["screens"], strict=True):
        view, old = without_defaults([client.match and client.all("frame")[0]["view"], screen["view"]])
        assert trimmed(view, old) == old
        assert trimmed(lasting(client.room), lasting(table["room"])) == lasting(table["room"])
    return clients


@pytest.mark.usefixtures("killed")
@pytest.mark.parametrize("name", KILLED["tables"])
async def test_a_killed_servers_table_is_as_it_was_and_plays_to_the_end(club, name):
    table = KILLED["tables"][name]
    clients = await come_back(club, table)
    host = clients[0]
    if name == "stand_in":
        clients.append(await rejoin(club, table["departed"]))
        assert [each["stand_in"] for each in host.match["players"]] == [None, None]
    if not host.match or host.match["outcome"]:
        await host.ask("start")
    if name == "daily":
        await host.ask("set_pause", paused=False)
    await until(lambda: not host.match["pause"])
    await asyncio.sleep(COUNT_IN)
    by_member = {client.member: client for client in clients}
    chairs = [(by_member.get(each["member"]), seat) for seat, each in enumerate(host.match["players"])]
    async with asyncio.timeout(3600):
        await asyncio.gather(*(client.play(seat) for client, seat in chairs if client))
    await until(lambda: host.match["outcome"])
    assert (await club.fetch(f"/api/matches/{host.match['id']}/summary")).json["outcome"] == host.match["outcome"]


@pytest.mark.usefixtures("killed")
async def test_a_killed_servers_tables_and_records_outlast_a_restart_before_anyone_returns(club):
    await club.open()
    await club.open()
    for table in KILLED["tables"].values():
        await come_back(club, table)
    for kept in KILLED["finished"]:
        match, record = kept["match"], json.loads(kept["record"])
        assert trimmed((await club.fetch(f"/api/matches/{match['id']}/record")).json, record) == record
        summary = (await club.fetch(f"/api/matches/{match['id']}/summary")).json
        assert (trimmed(summary["options"], match["options"]), summary["outcome"]) == (
            match["options"],
            match["outcome"],
        )
