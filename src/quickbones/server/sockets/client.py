"""One client, from its first message to its last: how fast it may talk, and where its messages go."""

import logging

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
from quickbones.server.sockets.writer import PING, PONG, TEXT, SocketWriter, packet, wrap
from quickbones.service import parsing

ROOM_REQUEST_COST = 5
"""In messages. Changing or describing a room is more work than an action is."""

log = logging.getLogger(__name__)


def parse(kind: int, data: bytes, limit: int) -> Request:
    if kind != TEXT:
        raise Denied("malformed", phrase("Messages are JSON text, not binary."))
    if len(data) > limit:
        raise too_big(limit)
    return parsing.parse(data)


def too_big(limit: int) -> Denied:
    return Denied("too_big", phrase("A message can have {limit} bytes at most.", limit=limit))


class Client:
    __slots__ = ("_address", "_allowance", "_connection", "_driver", "_registry", "writer")

    def __init__(self, registry: RoomRegistry, writer: SocketWriter, address: str) -> None:
        self.writer = writer
        self._registry = registry
        self._address = address
        self._connection = Connection(writer)
        self._driver: RoomDriver | None = None
        self._allowance = Allowance(registry.config.limits.messages, registry.clock.peek() / 1000)

    def receive(self, kind: int, data: bytes) -> Create | Join | None:
        """A greeting is handed back for `greet`, which may have to wait for its table."""
        now = self._registry.clock.now()
        if not self._spend(now, 1):
            return None
        if kind < PING:
            return self._answer(kind, data, now)
        if kind == PING:
            self.writer.write(wrap(data, PONG))
        else:
            self._measured(self.writer.take_pong(data, now), now)
        return None

    def charge_fragment(self) -> bool:
        return self._spend(self._registry.clock.now(), 1)

    async def greet(self, request: Create | Join) -> None:
        registry = self._registry
        if request.echoes:
            self.writer.expect_echoes()
        try:
            if isinstance(request, Create):
                self._driver = registry.create(self._connection, self._address, request)
            else:
                self._driver = await registry.join(self._connection, self._address, request)
        except Exception as error:
            self.writer.dismiss(_as_denial(error), request.ref)
        else:
            self.writer.ping(registry.clock.now())

    def disconnect(self) -> None:
        if driver := self._driver:
            self._driver = None
            driver.carry_out(driver.room.disconnect(self._connection, self._registry.clock.now()))

    def _measured(self, trips: RoundTrips | None, now: Ms) -> None:
        if trips and (driver := self._driver):
            if effects := driver.room.measured(self._connection, self.writer.round_trip, now):
                driver.carry_out(effects)
            if len(trips.times) == FIRST_TRIPS and self.writer.is_welcomed:
                self.writer.write(packet(driver.room.round_trips()))

    def _spend(self, now: Ms, cost: int) -> bool:
        if self._allowance.spend(now / 1000, cost):
            return True
        self.writer.dismiss(Denied("too_fast", phrase("This connection sent too many messages, too fast.")))
        return False

    def _answer(self, kind: int, data: bytes, now: Ms) -> Create | Join | None:
        driver, ref = self._driver, None
        try:
            request = parse(kind, data, self._registry.config.limits.message_bytes)
            ref = request.ref
            if type(request) not in (Act, Probe, Echo) and not self._spend(now, ROOM_REQUEST_COST - 1):
                return None
            if driver and isinstance(request, Echo):
                self._measured(self.writer.take_echo(request.nonce, now), now)
            elif driver:
                driver.receive(self._connection, request, now)
            elif isinstance(request, Create | Join):
                return request
            else:
                raise parsing.not_at_a_table()
        except Exception as error:
            if driver:
                driver.carry_out(driver.room.deny(self._connection, _as_denial(error), ref))
            else:
                self.writer.write(packet(_as_denial(error).answer(ref)))
        return None


def _as_denial(error: Exception) -> Denied:
    if isinstance(error, Denied):
        return error
    if isinstance(error, StorageError):
        log.error("%s", error)
        return Denied("storage", error.wording)
    log.error("A message could not be handled.", exc_info=error)
    return Denied("internal", phrase("The server could not handle that. Its log says why."))
