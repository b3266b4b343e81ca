"""The receiving half of each WebSocket: who is let in, how fast they may talk, and what their messages mean."""

import asyncio
import logging
from collections import Counter

import msgspec
from aiohttp import WSCloseCode, WSMsgType, web

from quickbones.core.errors import OptionError
from quickbones.server.addresses import THIS_MACHINE, client_address, is_same_origin
from quickbones.server.commands import obey
from quickbones.server.connection import PONG, Connection, packet, wrap
from quickbones.server.database import StorageError
from quickbones.server.hall import Hall
from quickbones.server.limits import Allowance, Allowances, Denied
from quickbones.server.protocol import Act, AnyRequest, Create, Error, Join, Request
from quickbones.server.room import Room

UNREAD_BYTES = 65536
"""A message this long is not even read, so the connection cannot go on."""
ROOM_REQUEST_COST = 5
"""In messages. Anything but an action makes more work than one does."""

log = logging.getLogger(__name__)
_decode = msgspec.json.Decoder(AnyRequest).decode


def parse(data: str | bytes, limit: int) -> Request:
    if not isinstance(data, str):
        raise Denied("malformed", "Messages are JSON text, not binary.")
    encoded = data.encode()
    if len(encoded) > limit:
        raise _too_big(limit)
    try:
        request: Request = _decode(encoded)
    except (msgspec.DecodeError, RecursionError) as error:
        raise _malformed(error) from None
    return request


def _malformed(error: Exception) -> Denied:
    return Denied("malformed", f"That message cannot be read: {str(error)[:200]}.")


def _too_big(limit: int) -> Denied:
    return Denied("too_big", f"A message can have {limit} bytes at most.")


class Visit:
    """One connection, from its first message to its last."""

    __slots__ = ("_address", "_allowance", "_hall", "connection", "room")

    def __init__(self, hall: Hall, connection: Connection, address: str, now: float) -> None:
        self.connection = connection
        self.room: Room | None = None
        self._hall = hall
        self._address = address
        self._allowance = Allowance(hall.house.limits.messages, now)

    def receive(self, kind: WSMsgType, data: str | bytes, now: float) -> None:
        connection = self.connection
        if not self._spend(now, 1):
            return
        if isinstance(data, str) or kind is WSMsgType.BINARY:
            self._answer(data, now)
        elif kind is WSMsgType.PING:
            connection.write(wrap(data, PONG))
        elif connection.take_pong(data, now) and self.room:
            connection.write(self.room.pings())

    def _spend(self, now: float, cost: int) -> bool:
        if self._allowance.spend(now, cost):
            return True
        self.connection.dismiss("too_fast", "This connection sent too many messages, too fast.")
        return False

    def _answer(self, data: str | bytes, now: float) -> None:
        request = None
        try:
            request = parse(data, self._hall.house.limits.message_bytes)
            if type(request) is Act or self._spend(now, ROOM_REQUEST_COST - 1):
                self._obey(request, now)
        except Denied as denial:
            self._deny(request, denial)
        except (msgspec.DecodeError, RecursionError) as error:
            self._deny(request, _malformed(error))
        except OptionError as error:
            self._deny(request, Denied("invalid", str(error)))
        except StorageError as error:
            self._deny(request, Denied("storage", str(error)))
        except Exception:
            log.exception("A %s message could not be handled.", type(request).__name__)
            self._deny(request, Denied("internal", "The server could not handle that. Its log says why."))

    def _obey(self, request: Request, now: float) -> None:
        if self.room:
            obey(self.room, self.connection, request)
            return
        if isinstance(request, Create):
            self.room = self._hall.create(self.connection, self._address, request)
        elif isinstance(request, Join):
            self.room = self._hall.join(self.connection, self._address, request)
        else:
            raise Denied("invalid", "The first message must be create or join.")
        self.connection.ping(now)

    def _deny(self, request: Request | None, denial: Denied) -> None:
        error = Error(denial.code, str(denial), ref=request.ref if isinstance(request, Act) else None)
        if not self.room and isinstance(request, Create | Join):
            self.connection.dismiss(error.code, error.message)
        elif self.room and not self._hall.store.trouble:
            self.room.outbox.send(error, [self.connection])
        else:
            self.connection.write(packet(error))


class _Socket(web.WebSocketResponse):
    """Says why before aiohttp closes on a message that is too long to read."""

    connection: Connection
    limit: int

    async def close(self, *, code: int = WSCloseCode.OK, message: bytes = b"", drain: bool = True) -> bool:
        if code == WSCloseCode.MESSAGE_TOO_BIG:
            self.connection.write(packet(Error("too_big", str(_too_big(self.limit)), fatal=True)))
        if self.connection.closed:
            self.connection.drop()  # Our closing frame has gone already, and a second would be an error.
        self.connection.closed = True
        return await super().close(code=code, message=message, drain=False)


class Door:
    def __init__(self, hall: Hall) -> None:
        self._hall = hall
        self._limits = hall.house.limits
        self.open: set[Connection] = set()
        self.closed = 0
        """How many connections have come and gone."""
        self._by_address: Counter[str] = Counter()
        self._connects = Allowances(self._limits.connects)

    async def handle(self, request: web.Request) -> web.StreamResponse:
        if not is_same_origin(request):
            raise web.HTTPForbidden(text="A page from another site may not connect to this server.")
        if not request.transport:
            raise web.HTTPBadRequest(text="The connection was lost.")
        socket = _Socket(autoping=False, compress=False, max_msg_size=UNREAD_BYTES, timeout=2)
        connection = socket.connection = Connection(request.transport, self._limits)
        socket.limit = self._limits.message_bytes
        await socket.prepare(request)
        address = client_address(request)
        if refusal := self._refusal(address):
            connection.write(packet(Error("busy", refusal, fatal=True)))
            await socket.close(code=WSCloseCode.TRY_AGAIN_LATER)
            return socket
        self.open.add(connection)
        self._by_address[address] += 1
        try:
            await self._listen(socket, address)
        finally:
            self.open.discard(connection)
            self.closed += 1
            self._by_address[address] -= 1
            if not self._by_address[address]:
                del self._by_address[address]
        return socket

    def close(self) -> None:
        for connection in self.open:
            connection.close(WSCloseCode.GOING_AWAY)
            connection.drop()

    def _refusal(self, address: str) -> str | None:
        if len(self.open) >= self._limits.connections:
            return "This server has all the connections that it can hold. Try again later."
        if address != THIS_MACHINE and (
            self._by_address[address] >= self._limits.connections_an_address
            or not self._connects.spend(address, asyncio.get_running_loop().time())
        ):
            return "Too many connections have come from your address. Try again in a minute."
        return None

    async def _listen(self, socket: _Socket, address: str) -> None:
        loop, connection = asyncio.get_running_loop(), socket.connection
        visit = Visit(self._hall, connection, address, loop.time())
        greeting = loop.call_later(self._limits.greeting_seconds, lambda: None if visit.room else connection.close())
        unheard = 0
        try:
            while (message := await socket.receive()).type <= WSMsgType.PONG and message.type != WSMsgType.CLOSE:
                if not connection.closed:
                    visit.receive(message.type, message.data, loop.time())
                elif (unheard := unheard + 1) > self._limits.messages.burst:
                    break
                if connection.closed and visit.room:
                    visit.room.disconnect(connection)
        finally:
            greeting.cancel()
            if visit.room:
                visit.room.disconnect(connection)
