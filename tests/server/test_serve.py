"""The `serve` command."""

import json
import signal
import socket
import sys
from urllib.parse import urlsplit
from urllib.request import ProxyHandler, build_opener

import aiohttp
import psutil
import pytest
import typer

from quickbones.cli import app
from tests.server.processes import enter
from tests.server.virtual_time import until

posix = pytest.mark.skipif(sys.platform == "win32", reason="It uses POSIX signals.")
fetch = build_opener(ProxyHandler({})).open

BOTS = """
import quickbones
from quickbones.games import shove

class Typed(quickbones.Bot[shove.Options, shove.View]):
    def decide(self, view, now, pending):
        return pending or quickbones.Plan(now, shove.Draw()) if view.hands[self.seat].move == "draw" else None

class Plain(quickbones.Bot):
    pass
"""


@pytest.fixture
def busy_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        yield listener.getsockname()[1]


@posix
@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGTERM])
async def test_it_listens_on_loopback_and_stops_cleanly_in_mid_game(servers, how):
    server = servers.start()
    assert server.url.startswith("http://127.0.0.1:") and "--lan" in server.greeting
    assert fetch(f"{server.url}healthz").status == fetch(f"{server.url}api/qr?url={server.url}").status == 200
    async with aiohttp.ClientSession() as session:
        ann = await enter(session, server.url, "create", game="loop", mode="bot")
        assert ann.room["local_only"]
        server.process.send_signal(how)
        await ann.reading
    assert (server.process.communicate(timeout=20), server.process.returncode) == (("", ""), 0)
    assert not ann.all("error"), "nothing tells the browser to stop reconnecting"


@posix
async def test_the_worker_ends_with_a_killed_server(servers):
    server = servers.start()
    fetch(f"{server.url}api/qr?url={server.url}")
    children = psutil.Process(server.process.pid).children()
    server.kill()  # It returns when every process that shares the server's output has ended.
    assert children


def test_a_busy_port_that_was_asked_for_is_an_error(servers, busy_port):
    assert f"Port {busy_port} is in use" in servers.start(port=busy_port).failure()


def test_a_busy_default_port_is_passed_over(servers, busy_port):
    server = servers.start(
        port=None, prelude=f"from quickbones.server.sharing import ports; ports.DEFAULT_PORT = {busy_port}"
    )
    assert urlsplit(server.url).port != busy_port and fetch(f"{server.url}healthz").status == 200


def test_a_second_quickbones_on_a_folder_opens_the_first(servers):
    prelude = (
        "import os, sys, webbrowser; sys.argv.remove('--no-open'); os.environ['BROWSER'] = 'any'; "
        "webbrowser.open = lambda url: print('opens', url, flush=True)"
    )
    servers.start().kill()  # It leaves its address behind.
    first = servers.start()
    second = servers.start(port=urlsplit(first.url).port, prelude=prelude)
    assert second.process.wait() == 0 and f"already running at {first.url}" in second.greeting
    assert f"opens {first.url}#/?key={first.key}" in second.greeting and "stop that one first" in second.greeting
    assert [path.name for path in servers.data.glob("*.db")] == ["quickbones.db"]


async def test_lan_prints_the_networks_address_and_a_qr_code(servers):
    # The server is told that it has every address, but it really listens on loopback alone.
    prelude = (
        "import socket; from quickbones.server.sharing import adapters, ports; "
        "adapters.lan_addresses = lambda: [adapters.LanAddress('192.0.2.7', 'en0', False)]; take = ports.take_port; "
        "ports.take_port = lambda host, port: type('Wide', (socket.socket,), "
        "{'getsockname': lambda self: (host, socket.socket.getsockname(self)[1])})"
        "(fileno=take('127.0.0.1', port).detach())"
    )
    server = servers.start("--lan", prelude=prelude)
    invitation = server.url.replace("127.0.0.1", "192.0.2.7")
    assert invitation in server.greeting and server.greeting.count("\n") > 12
    async with aiohttp.ClientSession() as session:
        room = (await enter(session, server.url, "create", game="loop")).room
    assert (room["local_only"], room["lan_url"]) == (False, invitation)


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        (["--lan", "--host", "127.0.0.1"], "not both"),
        (["--port", "70000"], "from 0 to 65535"),
        (["--host", "192.0.2.1"], "not an address of this machine"),
        (["--share", "--public-url", "https://example.org"], "not both"),
        (["--public-url", "example.org"], "such as https://"),
        (["--trusted-proxy", "nginx"], "give an IP address"),
        (["--trusted-proxy", "0.0.0.0/0"], "anyone claim any address"),
        (["--keep-days", "0"], "from 1 to"),
        (["--data", "a-file"], "in a-file: it is a file, not a folder"),
        (["--bot", "missing.py:Bot"], "missing.py"),
        (["--bot", "vague.py:Vague"], "--bot loop=vague.py:Vague"),
    ],
)
def test_a_wrong_call_gets_one_message(servers, flags, words):
    (servers.folder / "a-file").touch()
    (servers.folder / "vague.py").write_text("from quickbones import Bot\nclass Vague(Bot): pass")
    assert words in servers.start(*flags).failure()


def test_every_flag_has_an_environment_variable():
    options = [each for each in typer.main.get_command(app).commands["serve"].params if each.name != "help"]
    assert len(options) >= 10 and all(each.envvar == f"QUICKBONES_{each.name.upper()}" for each in options)


def test_the_environment_sets_what_no_flag_does(servers, monkeypatch, busy_port):
    settings = {"PORT": str(busy_port), "PUBLIC_URL": "https://example.org/a", "KEEP_DAYS": "7", "SHARE": "0"}
    for name, value in (settings | {"LAN": "1", "TRUSTED_PROXY": "10.0.0.1,10.0.0.2 ::1"}).items():
        monkeypatch.setenv(f"QUICKBONES_{name}", value)
    greeting = servers.start("--host", "127.0.0.1").greeting
    assert "Invitations use https://example.org/a/" in greeting and "for 7 days" in greeting
    assert f"Port {busy_port} is in use" in servers.start("--host", "127.0.0.1", "--data", "other", port=None).failure()


def test_the_browser_is_opened_with_the_owners_key(servers):
    prelude = (
        "import sys; sys.argv.remove('--no-open'); "
        "from quickbones.cli import greeting; greeting.open_browser = lambda url: print(url, flush=True)"
    )
    server = servers.start(prelude=prelude)
    assert len(server.key) == 32 and server.process.stdout.readline() == f"{server.url}#/?key={server.key}\n"


def test_a_damaged_database_stops_the_server_with_one_message(servers):
    servers.data.mkdir()
    (servers.data / "quickbones.db").write_text("not a database, but somebody's work " * 10)
    assert "quickbones.db is damaged" in servers.start().failure()


@pytest.mark.skipif(sys.platform != "linux", reason="It changes another process's limits.")
async def test_a_disk_that_really_refuses_writes(servers):
    server = servers.start()
    process = psutil.Process(server.process.pid)
    limits = process.rlimit(psutil.RLIMIT_FSIZE)
    async with aiohttp.ClientSession() as session:
        ann = await enter(session, server.url, "create", game="loop", mode="bot", preset="solo")
        process.rlimit(psutil.RLIMIT_FSIZE, (0, limits[1]))
        while not ann.all("notice"):
            heard = len(ann.kinds())
            await ann.act(0, "flip")
            await until(lambda heard=heard: len(ann.kinds()) > heard)
        assert "cannot save games" in ann.latest["notice"]["message"] and not ann.events("flipped")
        process.rlimit(psutil.RLIMIT_FSIZE, limits)
        await until(lambda: ann.events("flipped") and not ann.pause)
    assert "cannot be saved" in server.kill()


async def test_your_own_bot_is_offered_for_its_game_and_plays(servers):
    (servers.folder / "mine.py").write_text(BOTS)
    server = servers.start("--bot", "mine.py:Typed", "--bot", "mine.py:Plain", "--bot", "loop=mine.py:Plain")
    loop, shove = (
        [bot["name"] for bot in game["bots"]] for game in json.load(fetch(f"{server.url}api/games"))["games"]
    )
    assert (loop[3:], shove[-2:]) == (["Plain"], ["Typed", "Plain"])
    async with aiohttp.ClientSession() as session:
        ann = await enter(session, server.url, "create", game="shove", mode="bot", bot="Typed")
        await until(lambda: ann.events("drew"))
