"""Letting phones and distant friends in, while the server runs."""

import asyncio
import signal
import socket
import sys
from urllib.parse import urlsplit

import aiohttp
import psutil
import pytest

from quickbones.server.sharing import tunnel
from tests.server import network
from tests.server.clients import Client
from tests.server.cloudflared import HOST, LINK, StandIn
from tests.server.network import CABLE, WIFI, several_loopbacks
from tests.server.processes import enter
from tests.server.virtual_time import until

posix = pytest.mark.skipif(sys.platform == "win32", reason="The stand-in is a batch file there, which outlives a kill.")
NO_WAIT = "from quickbones.server.sharing import tunnel; tunnel.DNS_SECONDS = 0"


@pytest.fixture
def cloudflared(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path / "programs"))
    return StandIn(tmp_path / "programs")


async def ask(session, server, method, path):
    headers = {"Authorization": f"Bearer {server.key}"}
    return await (await session.request(method, f"{server.url}api/owner/{path}", headers=headers)).json()


async def shared(session, server):
    """What the server says once its tunnel is up, or has failed."""
    reach = await ask(session, server, "PUT", "share")
    while reach["sharing"] == "starting":
        await asyncio.sleep(0.02)
        reach = await ask(session, server, "GET", "reach")
    return reach


def is_running(pid):
    try:
        return psutil.Process(pid).status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


@several_loopbacks
async def test_the_owner_lets_phones_in_chooses_an_address_and_shuts_them_out(servers):
    server = servers.start(prelude=network.PRELUDE)
    wifi, cable = (server.url.replace("127.0.0.1", each) for each in (WIFI, CABLE))
    async with aiohttp.ClientSession() as session:
        ann = await enter(session, server.url, "create", game="loop")
        with pytest.raises(aiohttp.ClientConnectorError):
            await session.get(wifi)

        assert (await ask(session, server, "PUT", "lan"))["lan_address"] == WIFI
        await until(lambda: (ann.room["local_only"], ann.room["lan_url"]) == (False, wifi))
        phone = await enter(session, wifi, "join", code=ann.code)
        with pytest.raises(aiohttp.ClientConnectorError):
            await session.get(cable)

        await ask(session, server, "PUT", f"lan?address={CABLE}")
        await until(lambda: phone.room["lan_url"] == cable)
        assert (await session.get(cable)).ok
        assert "does not have that address" in (await ask(session, server, "PUT", "lan?address=127.0.0.9"))["message"]

        await ask(session, server, "DELETE", "lan")
        await until(lambda: phone.is_closed and ann.room["local_only"] and not ann.room["lan_url"])
        for url in (wifi, cable):
            with pytest.raises(aiohttp.ClientError):
                await session.get(url)
        assert (await ask(session, server, "PUT", "lan"))["lan_address"] == WIFI and (await session.get(wifi)).ok


@several_loopbacks
async def test_a_port_that_is_busy_on_the_network_is_passed_over(servers):
    server = servers.start(prelude=network.PRELUDE)
    with socket.create_server((WIFI, urlsplit(server.url).port)):
        async with aiohttp.ClientSession() as session:
            await ask(session, server, "PUT", "lan")
            ann = await enter(session, server.url, "create", game="loop")
            assert (await enter(session, ann.room["lan_url"], "join", code=ann.code)).code == ann.code


async def test_with_no_network_the_owner_is_told(club, monkeypatch):
    monkeypatch.setattr("ifaddr.get_adapters", list)
    await club.open()
    assert "not on a network" in (await club.as_owner("PUT", "lan")).json["message"]


@posix
async def test_a_friend_plays_through_the_tunnel_and_is_not_the_owner(servers, cloudflared, monkeypatch):
    cloudflared.install()
    monkeypatch.setenv("TUNNEL_LOGLEVEL", "fatal")
    server = servers.start("--share", prelude=NO_WAIT)
    assert "reachable from the internet through Cloudflare" in server.greeting
    assert LINK in server.process.stdout.readline()
    assert "--no-autoupdate" in cloudflared.ran["arguments"] and not cloudflared.ran["settings"]
    edge, headers = f"http://127.0.0.1:{cloudflared.ran['port']}/", {"Host": HOST, "X-Forwarded-For": "192.0.2.9"}
    async with aiohttp.ClientSession() as session:
        ann = await enter(session, server.url, "create", game="loop")
        assert ann.room["public_url"] == LINK
        assert (await session.put(f"{edge}api/owner/lan", headers=headers)).status == 403
        friend = Client(await session.ws_connect(f"{edge}ws", headers=headers, origin=LINK.rstrip("/")))
        await friend.post("join", code=ann.code)
        await until(lambda: len(ann.names) == 2)
        await ann.post("configure", settings={"top": 3, "beat_ms": 300})
        await ann.post("start")
        await until(lambda: "frame" in ann.latest and "frame" in friend.latest)
        await asyncio.gather(ann.play(0, pace=0.02), friend.play(1, pace=0.02))
        assert friend.match["outcome"]

        assert (await ask(session, server, "DELETE", "share"))["sharing"] == "off"
        assert not is_running(cloudflared.ran["pid"])
        await until(lambda: friend.is_closed and not ann.room["public_url"])


@posix
@pytest.mark.parametrize("how", ["SIGINT", "SIGTERM", "SIGKILL"])
async def test_the_tunnel_ends_with_the_server(servers, cloudflared, how):
    cloudflared.install()
    server = servers.start("--share", prelude=NO_WAIT)
    assert LINK in server.process.stdout.readline()
    server.process.send_signal(getattr(signal, how))
    assert server.process.communicate(timeout=20)[1] == ""
    await until(lambda: not is_running(cloudflared.ran["pid"]), 10)


@posix
async def test_a_tunnel_that_dies_is_noticed_and_can_be_made_again(servers, cloudflared):
    cloudflared.install()
    server = servers.start(prelude=NO_WAIT)
    async with aiohttp.ClientSession() as session:
        ann = await enter(session, server.url, "create", game="loop")
        await asyncio.gather(shared(session, server), shared(session, server))
        await until(lambda: ann.room["public_url"] == LINK)
        assert len(psutil.Process(server.process.pid).children()) == 1
        psutil.Process(cloudflared.ran["pid"]).kill()
        await until(lambda: not ann.room["public_url"])
        assert "stopped working" in (await ask(session, server, "GET", "reach"))["problem"]["id"]
        again = await shared(session, server)
        assert (again["public_url"], again["problem"]) == (LINK, None)
    assert "stopped working" in server.kill()


@posix
@pytest.mark.parametrize(
    ("mode", "words"),
    [
        ("offline", "could not be reached"),
        ("blocked", "could not be reached"),
        ("expires", "stopped working"),
        ("busy", "Try again later"),
        ("busy-newer", "Try again later"),
        ("declined", "Try again later"),
        ("outdated", "flag provided but not defined"),
    ],
)
async def test_a_tunnel_that_fails_says_why_and_the_server_goes_on(servers, cloudflared, mode, words):
    cloudflared.install(mode)
    seconds = 3 if mode == "blocked" else 60
    server = servers.start(
        "--share", prelude=f"from quickbones.server.sharing import tunnel; tunnel.START_SECONDS = {seconds}"
    )
    assert words in server.process.stderr.readline()
    async with aiohttp.ClientSession() as session:
        reach = await ask(session, server, "GET", "reach")
    assert (reach["sharing"], reach["public_url"]) == ("off", None) and not is_running(cloudflared.ran["pid"])


@posix
async def test_a_network_that_blocks_udp_still_gets_a_link(servers, cloudflared):
    cloudflared.install("no-udp")
    server = servers.start(prelude=f"{NO_WAIT}; tunnel.START_SECONDS = 10")
    async with aiohttp.ClientSession() as session:
        assert (await shared(session, server))["public_url"] == LINK


@pytest.mark.parametrize("lasts", [True, False])
async def test_a_link_is_announced_only_once_its_name_has_had_time_to_reach_the_dns(club, lasts):
    output, announced = asyncio.StreamReader(), []
    following = asyncio.create_task(tunnel._follow(output, announced.append))
    output.feed_data(f"12:00 INF |  https://{HOST}  |\n".encode())
    await asyncio.sleep(tunnel.START_SECONDS - 1)
    output.feed_data(b"12:01 INF Registered tunnel connection\n")
    await asyncio.sleep(4.5)
    assert announced == []
    if not lasts:
        output.feed_eof()
    await asyncio.sleep(5)
    assert announced == [LINK] * lasts
    output.feed_eof()
    await following


async def test_a_missing_cloudflared_is_named_with_how_to_get_it(servers, cloudflared):
    assert "Install it" in servers.start("--share").failure()
    async with aiohttp.ClientSession() as session:
        reach = await shared(session, servers.start())
    assert "cloudflared" in reach["install"].lower() and "not installed" in reach["problem"]["id"]
