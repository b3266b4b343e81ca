"""However a connection ends, or fails to, the server does not keep it."""

import asyncio
import gc
import weakref

import pytest

from tests.server.sockets.test_framing import frame, wire
from tests.server.test_bad_clients import GET, POST, UPGRADE
from tests.server.virtual_time import settle, until


async def test_connections_leave_nothing_behind_after_a_collection(club):
    stays = await club.create()
    (kept,) = club._runner.server.connections
    polite, cut, broken = [await club.join(stays) for _ in range(3)]
    alone, _ = await club.create(), await club.connect()
    await alone.ask("sync")
    gone = [weakref.ref(each.transport) for each in club._runner.server.connections if each is not kept]
    gone += [weakref.ref(club.registry.rooms[alone.code])]
    gone += [weakref.ref(each.peer) for each in club.registry.rooms[stays.code].room.connections[1:]]
    await polite.close()
    await alone.close()
    wire(cut).abort()
    wire(broken).write(frame(0x83))
    await asyncio.sleep(80)
    gc.collect()
    assert [each() for each in gone] == [None] * 9 and not stays.is_closed


@pytest.mark.parametrize(
    "sent",
    [b"", GET, GET + b"\r\n", POST + b"Content-Length: 100\r\n\r\n{", UPGRADE + b"\r\n"],
    ids=["nothing", "half of the headers", "one request", "half of a body", "a handshake"],
)
async def test_a_connection_that_falls_silent_is_closed(club, sent):
    await club.open()
    _, writer = await asyncio.open_connection("127.0.0.1", club.port)
    writer.write(sent)
    await settle()
    assert club._runner.server.connections
    await until(lambda: not club._runner.server.connections, 90, step=1)
    writer.close()
