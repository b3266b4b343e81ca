"""Behind proxies, good and bad."""

import asyncio
from contextlib import asynccontextmanager
from itertools import pairwise

import aiohttp
import pytest
from aiohttp import web
from aiohttp.test_utils import make_mocked_request

from quickbones.core.errors import OptionError
from quickbones.server.addresses import PROXIES, client_address, read_proxies, read_public_url
from quickbones.server.http import static
from tests.server.club import COUNT_IN
from tests.server.proxy import message_proxy, slow_link
from tests.server.sockets.test_fairness import FAR, NEAR, RACE_ON_EVERY_FLIP, call_on_every_flip
from tests.server.virtual_time import until

PUBLIC = "https://games.example.org/play/"


@asynccontextmanager
async def far_behind_a_proxy(club, echoes):
    """A near player, and one with a round trip of 200 ms to a proxy that answers the server's pings itself."""
    near = await club.create(echoes=True)
    async with message_proxy(club.port) as proxy, slow_link(proxy, 200) as port:
        far = await club.connect(port=port)
        await far.post("join", code=near.code, echoes=echoes)
        await until(lambda: len(near.names) == 2)
        await near.ask("configure", settings=RACE_ON_EVERY_FLIP)
        await near.ask("start")
        await asyncio.sleep(COUNT_IN)
        yield near, far


@pytest.mark.parametrize("echoes", [True, False])
async def test_echoes_time_the_whole_trip_where_a_proxy_answers_pings(club, echoes):
    kinds = "flipped", "called"
    async with far_behind_a_proxy(club, echoes) as (near, far):
        call_on_every_flip(near, NEAR, 300)
        call_on_every_flip(far, FAR, 280)
        await asyncio.sleep(60)
        events = [each for frame in near.all("frame") for each in frame["events"] if each["type"] in kinds]
        first = [call["seat"] for flip, call in pairwise(events) if (flip["type"], call["type"]) == kinds]
        assert first[:20] == [FAR if echoes else NEAR] * 20
        trip = near.latest["pings"]["ms"][str(far.member)]
        assert 200 <= trip <= 240 if echoes else trip < 5
        assert far.kinds()[0] == "welcome" and ("echo" in far.kinds()) == echoes


async def test_a_silent_page_is_dropped_only_if_its_pings_cannot_be_believed(club):
    async with far_behind_a_proxy(club, echoes=True) as (near, far):
        near.answers_echoes = far.answers_echoes = False
        await asyncio.sleep(40)
        assert [seat["connected"] for seat in near.room["seats"]] == [True, False]


async def test_a_page_that_was_busy_for_a_while_or_guesses_echoes_keeps_its_true_round_trip(club):
    ann = await club.create(echoes=True)
    ann.answers_echoes = False
    for _ in range(4):
        await asyncio.sleep(5.5)
        await ann.ask("echo", nonce="00000000")
        await ann.ask("echo", nonce=ann.latest["echo"]["nonce"])
    assert {each["ms"].get(str(ann.member), 0) for each in ann.all("pings")} == {0}


async def test_the_public_address_lets_in_a_page_whose_host_a_proxy_rewrote(club, caplog):
    origin = "https://games.example.org"
    for _ in range(2):
        with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
            await club.connect(origin=origin)
    assert caplog.text.count("--public-url") == 1
    assert (await club.fetch(f"/api/origin?origin={origin}")).json == {"is_allowed": False}
    await club.open({"public_url": PUBLIC})
    assert (await club.fetch(f"/api/origin?origin={origin}")).json == {"is_allowed": True}
    ann = await club.connect(origin=origin)
    await ann.ask("create", game="loop")
    assert ann.room["public_url"] == PUBLIC
    for other in ("http://games.example.org", "https://games.example.org:1", "https://games.example", "https:/"):
        with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
            await club.connect(origin=other)


async def test_the_log_names_a_proxy_that_drops_upgrades(club, caplog):
    assert (await club.fetch("/ws", headers={"Sec-WebSocket-Key": "dGhlIHNhbXBsZSBub25jZQ=="})).status == 400
    assert "The proxy must pass them on" in caplog.text


@pytest.mark.parametrize(
    ("peer", "forwarded", "counted_as"),
    [
        ("172.17.0.1", "192.0.2.7", "192.0.2.7"),
        ("172.17.0.1", "192.0.2.66, 192.0.2.7:4711, 10.1.1.1", "192.0.2.7"),
        ("127.0.0.1", "192.0.2.66, [2001:db8::7]:4711,10.1.1.1", "2001:db8::/64"),
        ("172.17.0.1", "", "172.17.0.1"),
        ("10.1.1.2", "192.0.2.7", "10.1.1.2"),
    ],
)
def test_each_trusted_proxy_is_believed_about_one_hop(peer, forwarded, counted_as):
    app = web.Application()
    app[PROXIES] = read_proxies(["172.16.0.0/12, 10.1.1.1"])
    request = make_mocked_request("GET", "/", {"X-Forwarded-For": forwarded}, app=app)
    assert client_address(request.clone(remote=peer)) == counted_as


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        (" HTTPS://Games.Example.org:443/play ", PUBLIC),
        ("http://[2001:db8::1]:8080", "http://[2001:db8::1]:8080/"),
        ("https://bücher.example/a b/", "https://xn--bcher-kva.example/a%20b/"),
    ],
)
def test_a_public_address_is_written_as_a_browser_would(typed, read):
    assert read_public_url(typed) == read


@pytest.mark.parametrize(
    "typed",
    [
        "",
        "example.org",
        "ftp://example.org",
        "https://",
        "https://a b/",
        "http://a:99999",
        "http://a:0",
        "http://[",
        "https://ann:pw@example.org",
        "https://example.org/#/t/BCDFGH",
        'https://a"b/',
        "https://a.org/" + "a" * 400,
    ],
)
def test_a_bad_public_address_is_refused(typed):
    with pytest.raises(OptionError, match="--public-url cannot be"):
        read_public_url(typed)


@pytest.mark.parametrize(
    ("public_url", "headers", "base"),
    [
        (None, {"Host": "192.0.2.7:8765"}, "http://192.0.2.7:8765/"),
        (None, {"Host": "example.org", "X-Forwarded-Proto": "https"}, "https://example.org/"),
        (None, {"Host": 'a"onload="b'}, ""),
        ("https://example.org/a&b/", {"Host": "other.example"}, "https://example.org/a&amp;b/"),
    ],
)
async def test_the_preview_picture_has_a_whole_address(club, tmp_path, monkeypatch, public_url, headers, base):
    (tmp_path / "index.html").write_text('<meta property="og:image" content="web/preview.png">')
    monkeypatch.setattr(static, "FOLDER", tmp_path)
    await club.open({"public_url": public_url})
    page = await club.fetch("/", headers=headers)
    assert page.body.decode() == f'<meta property="og:image" content="{base}web/preview.png">'
    assert (await club.fetch("/", headers=headers | {"If-None-Match": page.headers["ETag"]})).status == 304
