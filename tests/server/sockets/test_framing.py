"""WebSocket frames that are sent in pieces, together, and wrong."""

import pytest

from tests.server.virtual_time import settle, until

PROBE = b'{"type":"probe","ref":7}'


def frame(first, payload=b"", mask=b"\x01\x80\xfe\x00"):
    size = len(payload)
    length = bytes([size]) if size < 126 else b"\x7e" + size.to_bytes(2) if size < 65536 else b"\x7f" + size.to_bytes(8)
    masked = bytes(byte ^ mask[index % 4] for index, byte in enumerate(payload))
    return bytes([first, length[0] | 0x80]) + length[1:] + mask + masked


def wire(client):
    return client.socket._response.connection.transport


async def test_a_message_is_read_however_it_is_cut_up(club):
    ann = await club.create()
    for byte in frame(0x01, PROBE[:5]) + frame(0x89, b"between") + frame(0x00) + frame(0x80, PROBE[5:]):
        wire(ann).write(bytes([byte]))
        await settle()
    assert ann.kinds(2) == ["done"] and not ann.is_closed


async def test_what_follows_a_greeting_in_one_packet_waits_its_turn(club):
    ann = await club.connect()
    wire(ann).write(frame(0x81, b'{"type":"create","game":"loop"}') + frame(0x81, PROBE))
    await until(lambda: "done" in ann.latest)
    assert ann.kinds() == ["welcome", "room", "done"]


@pytest.mark.parametrize(
    ("data", "status"),
    [
        (frame(0x83), 1002),
        (frame(0x81, b'{"type":"add_seat","name":"\xff"}'), 1007),
        (b"\x81\xff" + (2**30).to_bytes(8), 1009),
        (frame(0x01, b" " * 40_000) + frame(0x00, b" " * 40_000), 1009),
    ],
    ids=lambda value: str(value)[:24],
)
async def test_a_frame_that_breaks_the_rules_ends_only_its_own_connection(club, data, status):
    ann, bob = await club.lobby("loop")
    wire(bob).write(data)
    await until(lambda: bob.is_closed, 10)
    assert bob.socket.close_code == status and not ann.room["seats"][1]["connected"]


async def test_a_goodbye_is_answered(club):
    ann = await club.create()
    await ann.close()
    assert ann.socket.close_code == 1000


async def test_a_server_that_stops_says_that_it_is_going_away(club):
    ann = await club.create()
    await club._runner.shutdown()
    await until(lambda: ann.is_closed)
    assert ann.socket.close_code == 1001


async def test_a_fatal_error_reaches_a_client_that_is_still_talking_and_not_yet_reading(club):
    lost = await club.connect()
    wire(lost).pause_reading()
    await lost.post("join", code="BBBBBB")
    for _ in range(3):
        await settle()
        await lost.post("probe")
    wire(lost).resume_reading()
    await until(lambda: lost.is_closed)
    assert (lost.kinds(), lost.socket.close_code) == (["error"], 1008)
