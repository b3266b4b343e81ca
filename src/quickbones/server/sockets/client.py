"""One client, from its first message to its last: how fast it may talk, and where its messages go."""

import asyncio
import logging

import msgspec
from aiohttp import WSMsgType, web

from quickbones.core.errors import StorageError
from quickbones.core.play import Ms
from quickbones.core.wording import phrase
from quickbones.protocol.messages import Denied
from quickbones.protocol.requests import Act, Create, Echo, Join, Probe, Request
from quickbones.rooms.effects import Connection
from quickbones.server.limits import Allowance
from quickbones.server.registry import RoomRegistry
from quickbones.server.room_driver import RoomDriver
from quickbones.server.sockets.round_trips import FIRST_TRIPS, RoundTrips
from quickbones.server.sockets.turns import Turns
from quickbones.server.sockets.writer import SocketWriter
from quickbones.service import parsing

ROOM_REQUEST_COST = 5
"""In messages. Changing or describing a room is more work than an action is."""
MESSAGES_IN_A_ROW = 8
"""aiohttp hands over buffered messages without giving the event loop back, so after this many we do."""

log = logging.getLogger(__name__)


def parse(data: str | bytes, limit: int) -> Request:
    if isinstance(data, bytes):
        raise Denied("malformed", phrase("Messages are JSON text, not binary."))
    if len(encoded := data.encode()) > limit:
        raise Denied("too_big", phrase("A message can have {limit} bytes at most.", limit=limit))
    return parsing.parse(encoded)


class Client:
    def __init__(self, registry: RoomRegistry, turns: Turns, writer: SocketWriter, address: str) -> None:
        self._registry = registry
        self._turns = turns
        self._writer = writer
        self._address = address
        self._limits = registry.config.limits
        self._connection = Connection(writer)
        self._driver: RoomDriver | None = None
        self._allowance = Allowance(self._limits.messages, registry.clock.peek() / 1000)
        self._greeting_timer = asyncio.get_running_loop().call_later(self._limits.greeting_seconds, writer.close)

    async def serve(self, socket: web.WebSocketResponse) -> None:
        """Until either side closes the connection."""
        try:
            # A deadline that is brought forward ends the reading, at less cost than a second task to cancel.
            async with asyncio.timeout(None) as self._writer.reading:
                await self._read(socket)
        except TimeoutError:
            pass
        finally:
            self._writer.reading = None
            self._greeting_timer.cancel()
            if driver := self._driver:
                driver.carry_out(driver.room.disconnect(self._connection, self._registry.clock.now()))

    async def _read(self, socket: web.WebSocketResponse) -> None:
        """One message at a time: whatever follows one that has to wait stays unread."""
        count = 0
        async for message in socket:
            now = self._registry.clock.now()
            if self._writer.closed or not self._spend(now, 1):
                return
            if message.type in (WSMsgType.TEXT, WSMsgType.BINARY):
                await self._answer(message.data, now)
            elif message.type is WSMsgType.PONG:
                self._measured(self._writer.take_pong(message.data, now), now)
            elif message.type is WSMsgType.PING:
                self._writer.write(message.data, WSMsgType.PONG)
            count += 1
            if count % MESSAGES_IN_A_ROW == 0:
                await asyncio.sleep(0)
            self._writer.is_held_up = False

    async def _answer(self, data: str | bytes, now: Ms) -> None:
        driver, ref = self._driver, None
        try:
            request = parse(data, self._limits.message_bytes)
            ref, is_light = request.ref, type(request) in (Act, Probe, Echo)
            if not is_light and not self._spend(now, ROOM_REQUEST_COST - 1):
                return
            if not driver:
                await self._greet(request)
            elif isinstance(request, Echo):
                self._measured(self._writer.take_echo(request.nonce, now), now)
            elif is_light:
                driver.receive(self._connection, request, now)
            else:
                self._writer.is_held_up = True
                async with self._turns.at(driver):
                    driver.receive(self._connection, request, self._registry.clock.now())
        except Exception as error:
            if driver:
                driver.carry_out(driver.room.deny(self._connection, _as_denial(error), ref))
            else:
                self._writer.write(msgspec.json.encode(_as_denial(error).answer(ref)))

    async def _greet(self, request: Request) -> None:
        if not isinstance(request, Create | Join):
            raise parsing.not_at_a_table()
        registry = self._registry
        self._greeting_timer.cancel()
        if request.echoes:
            self._writer.expect_echoes()
        try:
            if isinstance(request, Create):
                self._driver = registry.create(self._connection, self._address, request)
            else:
                self._driver = await registry.join(self._connection, self._address, request)
        except Exception as error:
            self._writer.dismiss(_as_denial(error), request.ref)
        else:
            self._writer.ping(registry.clock.now())

    def _measured(self, trips: RoundTrips | None, now: Ms) -> None:
        if trips and (driver := self._driver):
            if effects := driver.room.measured(self._connection, self._writer.round_trip, now):
                driver.carry_out(effects)
            if len(trips.times) == FIRST_TRIPS and self._writer.is_welcomed:
                self._writer.write(msgspec.json.encode(driver.room.round_trips()))

    def _spend(self, now: Ms, cost: int) -> bool:
        if self._allowance.spend(now / 1000, cost):
            return True
        self._writer.dismiss(Denied("too_fast", phrase("This connection sent too many messages, too fast.")))
        return False


def _as_denial(error: Exception) -> Denied:
    if isinstance(error, Denied):
        return error
    if isinstance(error, StorageError):
        log.error("%s", error)
        return Denied("storage", error.wording)
    log.error("A message could not be handled.", exc_info=error)
    return Denied("internal", phrase("The server could not handle that. Its log says why."))
