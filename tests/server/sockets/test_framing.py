"""The server reads WebSocket frames itself, so here they are sent byte by byte, in pieces, and wrong."""

import asyncio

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


@pytest.mark.parametrize("piece", [1, 3, 10_000])
@pytest.mark.parametrize(
    "data",
    [
        frame(0x81, PROBE),
        frame(0x81, PROBE.ljust(125)),
        frame(0x81, PROBE.ljust(126)),
        frame(0x81, PROBE, mask=b'{"ty'),
        frame(0x01, PROBE[:5]) + frame(0x89, b"between") + frame(0x00) + frame(0x80, PROBE[5:]),
    ],
    ids=["short", "125 bytes", "126 bytes", "masked to zeros", "fragments"],
)
async def test_a_message_is_read_however_it_is_cut_up(club, data, piece):
    ann = await club.create()
    for start in range(0, 2 * len(data), piece):
        wire(ann).write((2 * data)[start : start + piece])
        await settle()
    assert ann.kinds(2) == ["done", "done"] and not ann.is_closed


async def test_what_follows_a_greeting_in_one_packet_waits_its_turn(club):
    ann = await club.connect()
    wire(ann).write(frame(0x81, b'{"type":"create","game":"loop"}') + frame(0x81, PROBE))
    await until(lambda: "done" in ann.latest)
    assert ann.kinds() == ["welcome", "room", "done"]


@pytest.mark.parametrize(
    ("data", "status"),
    [
        (b"\x81\x02{}", 1002),
        (frame(0xC1, PROBE), 1002),
        (frame(0x83), 1002),
        (frame(0x80, PROBE), 1002),
        (frame(0x09), 1002),
        (frame(0x89, b"x" * 126), 1002),
        (frame(0x01) + frame(0x81, PROBE), 1002),
        (b"\x81\xff" + (2**62).to_bytes(8), 1009),
        (frame(0x01, b" " * 40_000) + frame(0x00, b" " * 40_000), 1009),
        (frame(0x01) + frame(0x00) * 400, 1008),
    ],
    ids=lambda value: str(value)[:24],
)
async def test_a_frame_that_breaks_the_rules_ends_only_its_own_connection(club, data, status):
    ann, bob = await club.lobby("loop")
    wire(bob).write(data)
    await until(lambda: bob.is_closed, 10)
    assert bob.socket.close_code == status and not ann.room["seats"][1]["connected"]


async def test_text_that_is_not_utf_8_is_refused_in_words(club):
    ann, _ = await club.playing("shove")
    for text in (b'{"type":"add_seat","name":"\xff"}', b'{"type":"act","seat":0,"action":{"type":"\xff"}}'):
        wire(ann).write(frame(0x81, text))
    await asyncio.sleep(0.1)
    assert [error["code"] for error in ann.all("error")] == ["malformed"] * 2


async def test_a_goodbye_is_answered(club):
    ann = await club.create()
    await ann.close()
    assert ann.socket.close_code == 1000
