"""The server's computer sleeps, or its process is stopped, and nobody loses a match to it."""

import asyncio
import signal
import sys

import aiohttp
import pytest

from tests.server.processes import enter
from tests.server.virtual_time import until


def stop_the_process(seconds):
    asyncio.get_running_loop()._jumper.now += seconds


@pytest.mark.parametrize("clock", ["runs on", "stops too"])
async def test_play_pauses_at_the_last_move_seen_and_resumes_with_a_count_in(club, clock):
    ann = await club.create("shove", mode="bot", preset="quick", bot="hard")
    await until(lambda: ann.events("started"))
    seen, heard = ann.frame, len(ann.messages)
    if clock == "runs on":
        stop_the_process(30)
    else:
        club.date += 30
    await asyncio.sleep(0.3)
    pauses = [message["match"]["pause"] for message in ann.messages[heard:] if message["type"] == "room"]
    assert [pause and pause["reason"] for pause in pauses] == ["sleep", None]
    assert 0 <= ann.match["opens"] - seen["now"] < 300 and ann.match["opens"] - ann.frame["now"] == 3000
    assert not ann.match["outcome"] and not ann.is_closed


async def test_after_a_sleep_a_socket_that_only_looks_open_is_waited_for(club):
    ann = await club.create(name="Ann")
    bob = await club.connect(autoping=False)
    await bob.ask("join", code=ann.code)
    await ann.ask("start")
    await asyncio.sleep(4)
    stop_the_process(600)
    await asyncio.sleep(1)
    assert ann.match["pause"] == {"reason": "sleep", "awaited": [1], "ends_in": 8000}
    await club.rejoin(bob)
    assert ann.pause is None


async def test_a_busy_moment_is_no_sleep(club):
    ann, _ = await club.playing("loop")
    stop_the_process(1)
    await asyncio.sleep(1)
    assert not any(room["match"] and room["match"]["pause"] for room in ann.all("room"))


@pytest.mark.skipif(sys.platform == "win32", reason="It uses POSIX signals.")
async def test_a_process_that_is_really_stopped(servers):
    server = servers.start()
    witness = servers.start("--data", "other")  # Its game marks the time, so that the test need not sleep.
    async with aiohttp.ClientSession() as session:
        ann = await enter(session, server.url, "create", game="loop", mode="bot")
        await until(lambda: ann.events("flipped"))
        server.process.send_signal(signal.SIGSTOP)
        timer = await enter(session, witness.url, "create", game="loop", mode="bot")
        await until(lambda: timer.frame["now"] > 2500)
        before = ann.frame["now"]
        server.process.send_signal(signal.SIGCONT)
        await until(lambda: len(ann.all("room")) >= 3)
    assert ann.all("room")[1]["match"]["pause"]["reason"] == "sleep"
    assert ann.match["opens"] - before < 2100, "at most the one beat that had begun"
