"""All the rooms: opening them, finding them by code, reading them back, and letting idle ones leave memory."""

import asyncio
import logging
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import partial
from time import perf_counter
from typing import TypeVar
from weakref import WeakValueDictionary

import msgspec

from quickbones.core.errors import StorageError
from quickbones.core.play import Ms
from quickbones.core.wording import phrase
from quickbones.protocol.messages import Denied
from quickbones.protocol.requests import Create, Join
from quickbones.rooms.codes import no_table, tidy
from quickbones.rooms.effects import Connection
from quickbones.rooms.people.roster import screen_with
from quickbones.rooms.room import Room
from quickbones.server.addresses import THIS_MACHINE
from quickbones.server.clock import Clock
from quickbones.server.config import ServerConfig
from quickbones.server.limits import Allowances, CodeGuesses
from quickbones.server.room_driver import RoomDriver
from quickbones.server.workers.bot_processes import BotProcesses
from quickbones.service import opening
from quickbones.service.storage import DAMAGE
from quickbones.store.writer import Gate, Store

HEARTBEAT_SECONDS = 5
SLICE_SECONDS = 0.001

T = TypeVar("T")

log = logging.getLogger(__name__)


class RoomRegistry:
    def __init__(self, config: ServerConfig) -> None:
        self.config = config
        self.store = Store(config.data, config.date)
        self.store.on_trouble = self._storage_changed
        self.clock = Clock(config.date, self._slept)
        self.rooms: dict[str, RoomDriver] = {}
        self._bots = BotProcesses(config)
        self._loop = asyncio.get_running_loop()
        self._restoring: dict[str, asyncio.Task[None]] = {}
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self._leaving: dict[str, Gate] = {}
        """By code, the last saves of rooms that have left memory, until they are committed."""
        self._new_tables = Allowances(config.limits.new_tables)
        self._guesses = CodeGuesses(config.limits.wrong_codes)

    def create(self, connection: Connection, address: str, request: Create) -> RoomDriver:
        self.store.check_room()
        while self._is_taken((room := opening.new_room(self.config, request)).state.code):
            pass
        if address != THIS_MACHINE and not self._new_tables.spend(address, self._loop.time()):
            why = phrase("Too many tables have been opened from your address. Try again in a minute.")
            raise Denied("slow_down", why)
        self._guesses.remember(address, room.state.code, self._loop.time())
        return self._enter(self._keep(room), connection, request)

    async def join(self, connection: Connection, address: str, request: Join) -> RoomDriver:
        code = tidy(request.code)
        if not self._knows(code, request.token):
            self.locate(address, code)
        while code not in self.rooms:
            if code not in self._restoring:
                self._restoring[code] = asyncio.create_task(self._restore(code))
            await asyncio.shield(self._restoring[code])
        return self._enter(self.rooms[code], connection, request)

    def locate(self, address: str, typed: str) -> None:
        """Raises Denied if there is no such table, or if the address has been guessing."""
        code = tidy(typed)
        is_right = self._is_taken(code)
        if not self._guesses.allows(address, code, self._loop.time(), is_right=is_right):
            raise Denied(
                "slow_down", phrase("Too many wrong codes have come from your address. Try again in a minute.")
            )
        if not is_right:
            raise Denied("no_table", no_table(code))

    def reconfigure(self, config: ServerConfig) -> None:
        now, self.config = self.clock.now(), config
        for driver in self.rooms.values():
            driver.carry_out(driver.room.reconfigure(config, now))

    def is_in_use(self, code: str) -> bool:
        return code in self.rooms or code in self._restoring

    def lock(self, code: str) -> asyncio.Lock:
        """While it is held, the table is not read back, and so its saved rows can be changed."""
        return self._locks.setdefault(code, asyncio.Lock())

    def unload(self, code: str, why: Denied | None = None) -> None:
        """Saves a room and lets it leave memory. Only the owner does that to people, who are told `why`."""
        if driver := self.rooms.pop(code, None):
            connections = driver.room.connections
            driver.close(by_owner=bool(why))
            for connection in connections:
                connection.peer.dismiss(why)
            if (gate := driver.latest_save) and not gate.is_open:
                self._leaving[code] = gate
                gate.waiting.append(partial(self._leaving.pop, code, None))

    async def wait_until_saved(self, code: str) -> None:
        """Before reading the rows of a table that may just have left memory."""
        if code in self._leaving:
            await self.store.write(())
        if code in self._leaving and self.store.trouble:
            raise StorageError(self.store.trouble)

    async def close(self) -> None:
        for task in self._restoring.values():
            task.cancel()
        for driver in self.rooms.values():
            driver.close()
        self.rooms.clear()
        self.clock.close()
        self.store.close()
        await self._bots.close()

    def _enter(self, driver: RoomDriver, connection: Connection, request: Create | Join) -> RoomDriver:
        driver.carry_out(driver.room.enter(connection, request, self.clock.now()))
        return driver

    def _is_taken(self, code: str) -> bool:
        return code in self.rooms or self.store.reader.has_table(code)

    def _knows(self, code: str, token: str | None) -> bool:
        with suppress(*DAMAGE):
            state = self.rooms[code].room.state if code in self.rooms else token and self.store.reader.room(code)
            return bool(state and screen_with(state, token))
        return False

    async def _restore(self, code: str) -> None:
        store = self.store
        try:
            async with self.lock(code):
                await self.wait_until_saved(code)
                room = await opening.restore(self.config, store.reader, code, _in_slices, store.trouble)
                room.context.trouble = store.trouble  # It may have begun or ended meanwhile.
                self._keep(room)
        except Denied as denial:
            if denial.__cause__:
                log.error("Table %s in %s is damaged: %s", code, store.path, denial.__cause__)
            raise
        finally:
            del self._restoring[code]

    def _keep(self, room: Room) -> RoomDriver:
        if len(self.rooms) >= self.config.limits.tables:
            idle = next((code for code, driver in self.rooms.items() if driver.is_idle), None)
            if idle is None:
                raise Denied("busy", phrase("This server has all the tables that it can hold. Try again later."))
            self.unload(idle)
        driver = self.rooms[room.state.code] = RoomDriver(room, self.store, self.clock, self._bots)
        self._loop.call_later(HEARTBEAT_SECONDS, self._heartbeat, driver, 0)
        return driver

    def _heartbeat(self, driver: RoomDriver, idle_seconds: float) -> None:
        code, now = driver.room.state.code, self.clock.now()
        if self.rooms.get(code) is not driver:
            return
        idle_seconds = idle_seconds + HEARTBEAT_SECONDS if driver.is_idle else 0
        if idle_seconds > self.config.limits.idle_seconds:
            self.unload(code)
            return
        self._loop.call_later(HEARTBEAT_SECONDS, self._heartbeat, driver, idle_seconds)
        round_trips = msgspec.json.encode(driver.room.round_trips())
        for connection in driver.room.connections:
            connection.peer.keep_alive(now, round_trips)

    def _slept(self, since: Ms, now: Ms) -> None:
        for driver in self.rooms.values():
            driver.carry_out(driver.room.slept(since, now))
            for connection in driver.room.connections:
                connection.peer.ping(self.clock.peek())

    def _storage_changed(self) -> None:
        now = self.clock.now()
        for driver in self.rooms.values():
            driver.carry_out(driver.room.storage_changed(self.store.trouble, now))


async def _in_slices(items: Iterable[T], take: Callable[[T], object]) -> None:
    """Other tables have their turn between slices, however much there is to do."""
    until = perf_counter() + SLICE_SECONDS
    for item in items:
        take(item)
        if perf_counter() > until:
            await asyncio.sleep(0)
            until = perf_counter() + SLICE_SECONDS
