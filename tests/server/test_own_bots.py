"""Bots that users write run in processes of their own, in real time: for `serve --bot`, and by `quickbones bot`."""

import asyncio
import signal
import subprocess
import sys

import aiohttp
import psutil
import pytest

from quickbones.bots.guest import TableError, socket_url
from tests.server.processes import enter
from tests.server.virtual_time import until

BOTS = """
import os, re, time
from quickbones import Bot, Plan
from quickbones.games.shove import Draw, Options, Start, View

class Eager(Bot[Options, View]):
    def decide(self, view, now, pending):
        print("thinking aloud")
        hand = view.hands[self.seat]
        assert not any(other.tiles for other in view.hands if other is not hand)
        if pending or hand.move == "draw":
            return pending or Plan(now, Draw())
        for tile in hand.tiles:
            own = [chain for chain, _ in view.matches(tile) if chain.side == self.seat]
            return Plan(now, own[0].play(tile) if own else Start(tile.id, tile.a))

class Slow(Eager):
    def decide(self, view, now, pending):
        time.sleep(0.1)
        return super().decide(view, now, pending)

class Endless(Eager):
    def decide(self, view, now, pending):
        re.match("(a+)+$", "a" * 99 + "b")  # It never lets another thread run, either.

class Raising(Eager):
    def decide(self, view, now, pending):
        return 1 / 0

class Stillborn(Eager):
    def __init__(self, *arguments):
        raise ValueError("no luck")

class Vanishing(Eager):
    def decide(self, view, now, pending):
        os._exit(3)
"""
QUICK = {"top": 6, "goal": 3, "wins": 1, "reach_ms": 20, "start_ms": 0, "hold_ms": 1000}


@pytest.fixture(autouse=True)
def bot_file(servers):
    (servers.folder / "mine.py").write_text(BOTS)


async def against(session, server, bot):
    ann = await enter(session, server.url, "create", game="shove")
    for kind, fields in (("configure", {"settings": QUICK}), ("add_seat", {"bot": bot}), ("start", {})):
        await ann.post(kind, **fields)
    await until(lambda: ann.match)
    return ann


def bot_processes(server):
    return [each for each in psutil.Process(server.process.pid).children() if each.status() != psutil.STATUS_ZOMBIE]


@pytest.mark.parametrize("bot", ["Eager", "Slow"])
async def test_a_bot_wins_its_match_and_its_process_then_ends(servers, bot):
    server = servers.start("--bot", f"mine.py:{bot}")
    async with aiohttp.ClientSession() as session:
        ann = await against(session, server, bot)
        await until(lambda: ann.match["outcome"])
        assert (ann.match["outcome"]["winners"], ann.match["players"][1]["stand_in"]) == ([1], None)
        await until(lambda: not bot_processes(server))


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("bot", "cause"),
    [("Endless", "within 2 s"), ("Raising", "ZeroDivisionError"), ("Stillborn", "no luck"), ("Vanishing", "crashed")],
)
async def test_a_bot_that_fails_is_named_and_replaced_while_other_tables_play_on(servers, bot, cause):
    server = servers.start("--bot", f"mine.py:{bot}")
    async with aiohttp.ClientSession() as session:
        ann = await against(session, server, bot)
        await until(lambda: (ann.frame["now"] >= 0 and bot_processes(server)) or ann.all("notice"))
        other = await enter(session, server.url, "create", game="loop", mode="bot")
        await until(lambda: ann.all("notice"))
        (notice,) = ann.all("notice")
        assert bot in notice["message"] and cause in notice["message"]
        assert ann.match["players"][1]["stand_in"] == "easy"
        await until(lambda: other.events("flipped") and ann.events("drew") and not bot_processes(server))
        assert not other.all("notice")


@pytest.mark.sweep
@pytest.mark.skipif(sys.platform == "win32", reason="It uses POSIX signals.")
@pytest.mark.parametrize("how", [signal.SIGINT, 9], ids=["interrupted", "killed"])  # Windows has no SIGKILL.
async def test_a_stuck_bot_does_not_outlive_its_server(servers, how):
    server = servers.start("--bot", "mine.py:Endless")
    async with aiohttp.ClientSession() as session:
        await against(session, server, "Endless")
        await until(lambda: bot_processes(server))
        (stuck,) = bot_processes(server)
        await until(lambda: sum(stuck.cpu_times()[:2]) > 0.8 or not stuck.is_running())
        server.process.send_signal(how)
    server.process.communicate(timeout=90)  # It returns when every process that shares the server's output has ended.


async def test_past_the_limit_of_processes_a_built_in_bot_plays(servers):
    prelude = "from quickbones.server import limits; limits.Limits.bot_processes = 1"
    server = servers.start("--bot", "mine.py:Slow", prelude=prelude)
    async with aiohttp.ClientSession() as session:
        first = await enter(session, server.url, "create", game="shove", mode="bot", bot="Slow")
        second = await enter(session, server.url, "create", game="shove", mode="bot", bot="Slow")
        await until(lambda: second.all("notice"))
        assert "no room" in second.latest["notice"]["message"] and not first.all("notice")


@pytest.fixture
def guests(servers):
    started = []

    def start(*arguments):
        command = [sys.executable, "-m", "quickbones", "bot", *arguments]
        pipes = {"stdout": subprocess.DEVNULL, "stderr": subprocess.PIPE, "text": True}
        started.append(subprocess.Popen(command, cwd=servers.folder, **pipes))
        return started[-1]

    yield start
    for process in started:
        if process.returncode is None:
            process.kill()
            process.communicate()


@pytest.mark.skipif(sys.platform == "win32", reason="It uses POSIX signals.")
async def test_a_guest_bot_is_labelled_plays_every_match_through_a_restart_and_leaves_on_ctrl_c(servers, guests):
    server = servers.start()
    async with aiohttp.ClientSession() as session:
        ann = await enter(session, server.url, "create", game="shove")
        await ann.post("configure", settings=QUICK)
        guest = guests(f"{server.url}#/t/{ann.code}", ann.code.lower(), "mine.py:Eager", "--name", "Robbie")
        await until(lambda: len(ann.names) == 2)
        assert (ann.names[1], ann.room["seats"][1]["bot"]) == ("Robbie", "Eager")
        await ann.post("start")
        await until(lambda: ann.match and ann.match["outcome"])
        assert (ann.match["outcome"]["winners"], ann.match["players"][1]["bot"]) == ([1], "Eager")

        server.kill()
        server = servers.start(port=int(server.url.rstrip("/").rpartition(":")[2]))
        ann = await enter(session, server.url, "join", code=ann.code, token=ann.token)
        await until(lambda: ann.room["seats"][1]["connected"])
        await ann.post("start")
        await until(lambda: len(ann.room["results"]) == 2)
        assert [result["winners"] for result in ann.room["results"]] == [["Robbie"]] * 2

        guest.send_signal(signal.SIGINT)
        await until(lambda: "Robbie" not in ann.names)
        assert await asyncio.to_thread(guest.communicate) == (None, "")


@pytest.mark.sweep
async def test_a_guest_bot_says_why_it_cannot_play(servers, guests):
    server = servers.start()

    async def failure(process):
        _, errors = await asyncio.to_thread(process.communicate)
        assert (process.returncode, errors.count("\n")) == (2, 1), errors
        return errors

    assert "no table with the code BBBBBB" in await failure(guests(server.url, "BBBBBB", "mine.py:Eager"))
    assert "No Quickbones answers" in await failure(guests(f"{server.url}elsewhere/", "BBBBBB", "mine.py:Eager"))
    async with aiohttp.ClientSession() as session:
        ann = await enter(session, server.url, "create", game="shove")
        guest = guests(server.url, ann.code, "mine.py:Raising")
        await until(lambda: len(ann.names) == 2)
        await ann.post("start")
        assert "ZeroDivisionError" in await failure(guest)
        await until(lambda: ann.match["players"][1]["stand_in"])


@pytest.mark.parametrize(
    ("address", "url"),
    [
        ("127.0.0.1:8765", "http://127.0.0.1:8765/ws"),
        ("https://example.org/bones/#/t/BCDFGH", "https://example.org/bones/ws"),
        ("ws://localhost:1/ws", "ws://localhost:1/ws"),
    ],
)
def test_any_form_of_a_servers_address_will_do(address, url):
    assert socket_url(address) == url


@pytest.mark.parametrize("address", ["", "ftp://localhost/", "http://localhost:port/", "http://["])
def test_what_is_no_address_is_refused(address):
    with pytest.raises(TableError, match="not a server's address"):
        socket_url(address)
