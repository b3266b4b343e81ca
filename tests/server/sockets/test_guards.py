"""A client that misbehaves harms only itself."""

import asyncio
import json
import socket

import aiohttp
import pytest
from aiohttp.test_utils import make_mocked_request

from quickbones.server.addresses import THIS_MACHINE, client_address
from quickbones.server.limits import Rate
from tests.server.virtual_time import settle, until

HERE, THERE = "192.0.2.1", "192.0.2.2"


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("", "malformed"),
        ("{", "malformed"),
        ("[]", "malformed"),
        (b'{"type":"sync"}', "malformed"),
        ('{"type":"win"}', "malformed"),
        ('{"type":"sync","extra":1}', "malformed"),
        ('{"type":"add_seat","name":"\\ud800"}', "malformed"),
        ('{"type":"act","seat":"1","action":{"type":"call","taken":0}}', "malformed"),
        ('{"type":"act","seat":1,"action":{"type":"draw"}}', "malformed"),
        ('{"type":"act","seat":1,"action":{"type":"call","taken":0},"seen":1,"after":NaN}', "malformed"),
        ('{"type":"act","seat":1,"action":' + "[" * 2000 + "]" * 2000 + "}", "malformed"),
        ('{"type":"create","game":"loop"}', "invalid"),
        (json.dumps({"type": "add_seat", "name": "x" * 5000}), "too_big"),
        (json.dumps({"type": "add_seat", "name": "é" * 2500}, ensure_ascii=False), "too_big"),
    ],
    ids=lambda value: repr(value[:30]),
)
async def test_a_bad_message_gets_an_error_and_changes_nothing(club, text, code):
    ann, bob = await club.playing("loop", flipper="player")
    heard = len(ann.messages)
    await (bob.socket.send_bytes if isinstance(text, bytes) else bob.socket.send_str)(text)
    await asyncio.sleep(1)
    assert [(error["code"], error["fatal"]) for error in bob.all("error")] == [(code, False)]
    assert not ann.kinds(heard)
    await bob.act(1, "call", taken=0)
    await until(lambda: ann.events("called"), 1)


@pytest.mark.parametrize("flood", ["sync", "act", "ping", "junk"])
async def test_a_flood_ends_the_connection_and_play_goes_on(club, flood):
    ann, bob = await club.playing("loop")
    send = {
        "sync": lambda: bob.post("sync"),
        "act": lambda: bob.act(1, "undo"),
        "ping": bob.socket.ping,
        "junk": lambda: bob.socket.send_str("?"),
    }[flood]
    for _ in range(400):
        await send()
    await settle()
    assert (bob.latest["error"]["code"], bob.is_closed) == ("too_fast", True)
    assert not ann.match["players"][1]["connected"]
    await ann.act(0, "call", taken=0)
    await until(lambda: ann.events("called"), 0.1)


async def test_four_frantic_people_on_one_screen_are_not_a_flood(club):
    (ann,) = await club.playing("loop", "Ann")
    for _ in range(4 * 15 * 20):
        await ann.act(0, "undo")
        await asyncio.sleep(1 / (4 * 15))
    assert not ann.all("error")


async def test_a_client_that_stops_reading_is_dropped_and_delays_nobody(club):
    await club.open(unsent_bytes=20_000, silent_seconds=1e9)
    ann, bob = await club.playing("loop", top=12, beat_ms=300, quiet_ms=600_000)
    bob.socket._response.connection.transport.pause_reading()
    server_side = club.registry.rooms[ann.code].room.connections[1].peer._transport
    server_side.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 4096)
    await until(lambda: not ann.match["players"][1]["connected"], 600, step=1)
    times = [frame["now"] for frame in ann.all("frame") if frame["events"]]
    assert max(map(int.__sub__, times[1:], times)) == 300


async def test_sending_never_waits_however_much_is_unread_and_keeps_its_order(club):
    await club.open(unsent_bytes=1 << 30)
    ann = await club.create()
    (connection,) = club.registry.rooms[ann.code].room.connections
    for number in range(100):
        connection.peer.send(json.dumps({"type": "filler", "number": number, "text": "x" * 100_000}).encode())
    connection.peer.close()
    await until(lambda: ann.is_closed)
    assert [filler["number"] for filler in ann.all("filler")] == list(range(100))


async def test_a_connection_that_never_says_hello_is_closed(club):
    mute = await club.connect()
    assert (await mute.attempt("start"))["message"] == "The first message must be create or join."
    await until(lambda: mute.is_closed, 11)


@pytest.mark.parametrize("origin", ["http://evil.example", "null", "http://127.0.0.1:1", "http://["])
async def test_another_sites_page_cannot_connect(club, origin):
    with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
        await club.connect(origin=origin)
    await club.connect(origin=f"http://127.0.0.1:{club.port}")


async def test_guessing_codes_is_slowed_but_not_for_players_or_other_addresses(club):
    ann = await club.create()
    guesses = [(await club.enter("join", code=f"GUESS{n}", address=HERE)).latest["error"]["code"] for n in range(101)]
    assert guesses == ["no_table"] * 100 + ["slow_down"]
    assert (await club.join(ann, address=HERE)).latest["error"]["code"] == "slow_down"
    assert (await club.join(ann, address=THERE)).room
    assert (await club.join(ann, token=ann.token, address=HERE)).room
    await asyncio.sleep(6)
    assert (await club.join(ann, address=HERE)).room


@pytest.mark.parametrize("mistake", ["shared", "own", "shared, and one keeps trying"])
async def test_a_class_that_copies_a_wrong_code_and_then_the_right_one_all_gets_in(club, mistake):
    teacher = await club.create()
    for pupil in range(35):
        wrong = await club.enter("join", code=f"BBBB{pupil:02}" if mistake == "own" else "BBBBBB", address=HERE)
        assert wrong.latest["error"]["code"] == "no_table"
    for _ in range(300 * ("keeps trying" in mistake)):
        await club.enter("join", code="BBBBBB", address=HERE)
    assert all(["room" in (await club.join(teacher, address=HERE)).latest for _ in range(35)])


async def test_a_guesser_in_the_class_does_not_shut_out_the_rest_and_learns_no_other_table(club):
    teacher, other = await club.create(address=HERE), await club.create()
    for guess in range(101):
        await club.enter("join", code=f"G{guess}", address=HERE)
    assert (await club.join(teacher, address=HERE)).room
    assert (await club.join(other, address=HERE)).latest["error"]["code"] == "slow_down"


async def test_tables_are_limited_and_an_empty_one_makes_way(club):
    await club.open(tables=2)
    first, _, third = [await club.create() for _ in range(3)]
    assert third.latest["error"]["code"] == "busy"
    await first.close()
    fourth = await club.create()
    assert (await club.rejoin(first)).latest["error"]["code"] == "busy"
    await fourth.close()
    assert (await club.rejoin(first)).member == first.member


async def test_one_address_cannot_take_every_table_connection_or_call(club):
    await club.open(new_tables=Rate(1, 0), connections_an_address=2, connections=4, api_calls=Rate(1, 0))
    ann = await club.create(address=HERE)
    assert (await club.create(address=HERE)).latest["error"]["code"] == "slow_down"
    await club.join(ann, address=HERE)
    for address, reason in ((HERE, "your address"), (THERE, None), (THERE, None), ("192.0.2.3", "This server")):
        client = await club.connect(address=address)
        await settle()
        assert reason in client.latest["error"]["message"] if reason else not client.is_closed
    calls = [await club.fetch("/api/matches/x/record", headers={"X-Forwarded-For": HERE}) for _ in range(2)]
    assert [call.status for call in calls] == [404, 429]


async def test_a_table_holds_so_many_screens_and_forgets_watchers_who_went(club):
    await club.open({"people_a_table": 2})
    ann = await club.create()
    watcher = await club.join(ann, role="watch")
    assert (await club.join(ann)).latest["error"]["code"] == "limit"
    await watcher.close()
    assert (await club.join(ann)).room


@pytest.mark.parametrize(
    ("peer", "forwarded", "counted_as"),
    [
        ("127.0.0.1", None, THIS_MACHINE),
        ("::ffff:127.0.0.1", f"10.9.9.9, {HERE}", HERE),
        (HERE, THERE, HERE),
        (HERE, "127.0.0.1", HERE),
        ("2001:db8::1:2", None, "2001:db8::/64"),
    ],
)
def test_only_a_proxy_on_this_machine_is_believed(peer, forwarded, counted_as):
    request = make_mocked_request("GET", "/", {"X-Forwarded-For": forwarded} if forwarded else {})
    assert client_address(request.clone(remote=peer)) == counted_as
