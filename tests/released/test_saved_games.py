"""A data folder that the release left when it was killed in mid-match. `make_data` says what is at each table."""

import json
import shutil
from functools import partial

import pytest

from . import shapes
from .client import play_out, run_together
from .program import FIXTURES, serving

FACTS = json.loads((FIXTURES / "facts.json").read_text(encoding="utf-8"))
TABLES = FACTS["tables"]


def lasting(room):
    """What a restart must keep. Defaults, presets and advice belong to the version, and pauses to the moment."""
    kept = {name: room[name] for name in ("code", "mode", "day", "host", "game", "settings", "seats", "official")}
    match = room["match"] and {name: value for name, value in room["match"].items() if name not in ("opens", "paused")}
    return kept | {"members": sorted(room["members"], key=lambda member: member["id"]), "match": match}


async def come_back(site, name):
    facts, clients = TABLES[name], []
    for screen in facts["screens"]:
        clients.append(client := await site.rejoin(screen["welcome"]))
        assert (client.frame and client.heard("frame")[0]["view"]) == screen["view"]
    for client in clients:
        await client.until(lambda client=client: len(client.roles) == len(clients))
        assert lasting(client.room) == lasting(facts["room"])
    return clients


async def is_as_it_was(name, site):
    await come_back(site, name)


async def plays_on(name, site):
    clients = await come_back(site, name)
    if len(clients) > 1:
        assert clients[0].heard("room")[0]["match"]["paused"] == "restart"
    await finish(site, name, *clients)
    return clients


async def finish(site, name, *clients):
    await play_out(*clients)
    replay = await site.replay(clients[0].match)
    assert replay["outcome"] == clients[0].match["outcome"]
    # The moves from before the kill are in the same record as those after it.
    before = TABLES[name]["screens"][0]["view"]
    field = "spots" if "spots" in before else "chains"
    assert before[field] in [frame["view"][field] for frame in replay["frames"]]


async def stand_in(site):
    [ada] = await come_back(site, "stand_in")
    await ada.move()
    await ada.until(lambda: any(event["seat"] == 1 for event in ada.events("drew")) and ada.next_move())
    ben = await site.rejoin(TABLES["stand_in"]["departed"])
    assert (ben.chairs, ben.players("stand_in")) == ([1], [None, None])
    await finish(site, "stand_in", ada, ben)
    await site.record(ada.match)


async def left_for_good(site):
    [ada] = await plays_on("left_for_good", site)
    old = TABLES["left_for_good"]["departed"]
    again = await site.join(ada, "Bo", token=old["token"])
    assert again.member not in (ada.member, old["member"]) and not again.chairs


async def lesson(site):
    [ada] = await plays_on("lesson", site)
    assert ada.heard("tip")


async def daily(site):
    [ada] = await come_back(site, "daily")
    assert ada.match["paused"] == "asked"
    await ada.ask("set_pause", lambda: not ada.match["paused"], paused=False)
    await ada.move()


async def lobby(site):
    ada, *others = await come_back(site, "lobby")
    await ada.start(*others)
    assert (ada.players("name"), ada.match["options"]["goals"]) == (["Ben", "Ada", "Robo"], [4, 5, 5])


async def finished(site):
    ada, ben = await come_back(site, "finished")
    await ada.start(ben)
    await ada.until(lambda: ada.events("flipped"))


async def records_and_replays(site):
    for kept in FACTS["finished"]:
        match = kept["match"]
        assert await site.record(match) == shapes.released(json.loads(kept["record"]), shapes.RECORD)
        replay = await site.replay(match)
        assert (replay["options"], replay["outcome"]) == (match["options"], match["outcome"])
        assert [player["name"] for player in replay["players"]] == kept["verdict"]["players"]
        assert shapes.in_order(kept["frames"], map(shapes.digest, replay["frames"]))


SCENARIOS = {name: partial(plays_on, name) for name in TABLES}
SCENARIOS |= {each.__name__: each for each in (stand_in, left_for_good, lesson, daily, lobby, finished)}
SCENARIOS["records_and_replays"] = records_and_replays


def copy_of_data(tmp_path_factory):
    return shutil.copytree(FIXTURES / "data", tmp_path_factory.mktemp("saved") / "data")


@pytest.fixture(scope="module")
def failures(tmp_path_factory):
    with serving(copy_of_data(tmp_path_factory)) as (url, _):
        return run_together(url, SCENARIOS)


@pytest.mark.parametrize("name", SCENARIOS)
def test_table(failures, name):
    if failures[name]:
        raise failures[name]


def test_nothing_is_lost_if_the_next_server_is_killed_before_anyone_returns(tmp_path_factory):
    data = copy_of_data(tmp_path_factory)
    with serving(data) as (_, process):
        process.kill()
    with serving(data) as (url, _):
        scenarios = {name: partial(is_as_it_was, name) for name in TABLES} | {"records": records_and_replays}
        for failure in run_together(url, scenarios).values():
            if failure:
                raise failure
