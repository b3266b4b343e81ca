"""Keeping one table's requests from holding up the other tables."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from weakref import WeakKeyDictionary

from quickbones.server.room_driver import RoomDriver


class Turns:
    """A table takes one request at a time, and then none for as long as that took: half of the server at most."""

    def __init__(self) -> None:
        self._locks: WeakKeyDictionary[RoomDriver, asyncio.Lock] = WeakKeyDictionary()

    @asynccontextmanager
    async def at(self, table: RoomDriver) -> AsyncIterator[None]:
        loop, lock = asyncio.get_running_loop(), self._locks.setdefault(table, asyncio.Lock())
        await lock.acquire()
        began = loop.time()
        try:
            yield
        finally:
            loop.call_later(loop.time() - began, lock.release)
