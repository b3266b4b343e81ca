import asyncio
import gc
import weakref
from collections import Counter
from contextlib import asynccontextmanager

from quickbones.server import collector
from tests.server.virtual_time import until


@asynccontextmanager
async def collecting(club):
    await club.open()
    running = asyncio.create_task(club.collector.run())
    await asyncio.sleep(0)
    try:
        yield
    finally:
        running.cancel()
        await asyncio.wait([running])


class Cycle:
    def __init__(self):
        self.me = self


def survivors():
    return Counter(type(each).__name__ for each in gc.get_objects())


async def test_connections_leave_nothing_for_the_collector_however_they_end(club, monkeypatch):
    monkeypatch.setattr(collector, "GROWTH", 1000)
    async with collecting(club):
        polite, cut, lost = await club.create(), await club.create(), await club.enter("join", code="BBBBBB")
        await club.fetch("/nowhere", headers={"Connection": "close"})
        transports = [weakref.ref(each) for each in club.collector._transports]
        await polite.close()
        cut.socket._response.connection.transport.abort()
        await until(lambda: lost.is_closed)
        await asyncio.sleep(80)
        assert [each() for each in transports] == [None] * 4
        assert [survivors()[name] for name in ("RequestHandler", "SocketWriter", "RoomDriver")] == [0] * 3


async def test_other_cycles_wait_until_nobody_is_connected_or_memory_is_short(club, monkeypatch):
    monkeypatch.setattr(collector, "GROWTH", 0)
    async with collecting(club):
        ann = await club.create()
        cycle = weakref.ref(Cycle())
        await asyncio.sleep(30)
        assert cycle()
        await ann.close()
        await until(lambda: not cycle(), 11, step=1)

        await club.create()
        cycle = weakref.ref(Cycle())
        monkeypatch.setattr(collector, "URGENT_BLOCKS", 0)
        await until(lambda: not cycle(), 6, step=1)
    assert gc.isenabled()
