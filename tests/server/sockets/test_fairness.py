"""The judge from end to end: WebSocket clients, a delaying proxy and the real server, on the virtual clock."""

import asyncio
from contextlib import AsyncExitStack, asynccontextmanager

import pytest

from tests.server.club import COUNT_IN
from tests.server.proxy import slow_link
from tests.server.virtual_time import until

NEAR, FAR = 0, 1
RACE_ON_EVERY_FLIP = {"top": 15, "sets": 2, "beat_ms": 1000, "lockout_beats": 0}


@asynccontextmanager
async def two_players(club, *round_trips):
    await club.open()
    async with AsyncExitStack() as links:
        near, far = [
            await club.connect(port=await links.enter_async_context(slow_link(club.port, ms))) for ms in round_trips
        ]
        await near.post("create", game="loop")
        await until(lambda: near.latest)
        await far.post("join", code=near.code)
        await until(lambda: far.latest)
        await near.post("configure", settings=RACE_ON_EVERY_FLIP)
        await near.post("start")
        await asyncio.sleep(COUNT_IN)
        yield near, far


def call_on_every_flip(client, seat, reaction_ms, says_ms=None):
    """`says_ms` is the reaction that the client reports, and False reports none."""
    tasks = set()

    async def react(frame):
        for event in frame["events"]:
            if event["type"] == "flipped":
                await asyncio.sleep(reaction_ms / 1000)
                after = reaction_ms if says_ms is None else says_ms
                timing = {} if says_ms is False else {"seen": frame["seq"], "after": after}
                await client.post("act", seat=seat, action={"type": "call", "taken": 0}, **timing)
            elif event == {"type": "called", "seat": seat}:
                await client.act(seat, "give_up")

    client.on_frame = lambda frame: tasks.add(asyncio.create_task(react(frame)))


async def winners(client, races):
    await until(lambda: len(client.events("race")) >= races, 3 * races, step=2)
    return [race["winner"] for race in client.events("race")[:races]]


async def test_the_player_who_is_20_ms_faster_wins_from_the_slow_link(club):
    async with two_players(club, 20, 200) as (near, far):
        call_on_every_flip(near, NEAR, 300)
        call_on_every_flip(far, FAR, 280)
        assert (await winners(near, 200)).count(FAR) >= 198
        margins = [race["margin"] for race in near.events("race")]
        assert sorted(margins)[len(margins) // 2] == pytest.approx(20, abs=1)
        pings = near.latest["pings"]["ms"]
        assert 20 <= pings[str(near.member)] <= 60 and 200 <= pings[str(far.member)] <= 240


async def test_by_arrival_alone_the_slow_link_loses_every_race(club):
    async with two_players(club, 20, 200) as (near, far):
        call_on_every_flip(near, NEAR, 300, says_ms=False)
        call_on_every_flip(far, FAR, 280, says_ms=False)
        assert FAR not in await winners(near, 30)


@pytest.mark.parametrize("lie", [0, -1e300])
async def test_a_liar_gains_only_its_links_allowance(club, lie):
    async with two_players(club, 20, 200) as (near, far):
        call_on_every_flip(near, NEAR, 300)
        call_on_every_flip(far, FAR, 390, says_ms=lie)
        assert FAR not in await winners(near, 30)


async def test_a_two_second_link_delays_nobody_past_the_cap(club):
    async with two_players(club, 20, 2000) as (near, _):
        call_on_every_flip(near, NEAR, 400)
        await asyncio.sleep(30)
        assert max(frame["now"] - frame["at"] for frame in near.all("frame") if frame["events"]) == 300


async def test_other_screens_syncs_cost_a_distant_player_nothing(club):
    async with two_players(club, 20, 200) as (near, far):
        watchers = [await club.join(near, role="watch") for _ in range(3)]
        call_on_every_flip(near, NEAR, 300)
        call_on_every_flip(far, FAR, 280)
        await until(lambda: near.events("flipped"))
        for watcher in watchers * 30:
            await watcher.post("sync")
        assert await winners(near, 1) == [FAR]


async def test_a_pong_cannot_be_sent_ahead_of_its_ping(club):
    cheat = await club.connect(autoping=False)
    await cheat.ask("create", game="loop")
    for _ in range(10):
        await cheat.socket.pong(b"\0\0\0\0")
    await asyncio.sleep(6)
    assert cheat.latest["pings"]["ms"] == {}
