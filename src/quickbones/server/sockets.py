"""Accepting WebSockets, and reading them."""

import asyncio
from collections import Counter

from aiohttp import WSCloseCode, WSMsgType, web

from quickbones.core.wording import Wording, phrase
from quickbones.protocol.messages import Denied
from quickbones.server.addresses import THIS_MACHINE, client_address, is_same_origin
from quickbones.server.client import Client, too_big
from quickbones.server.collector import untangle
from quickbones.server.limits import Allowances
from quickbones.server.registry import RoomRegistry
from quickbones.server.socket_writer import SocketWriter, packet

UNREAD_BYTES = 65536
"""A message this long is not even read, so the connection cannot go on."""


class _Socket(web.WebSocketResponse):
    """Says why before aiohttp closes on a message that is too long to read."""

    writer: SocketWriter
    limit: int

    async def close(self, *, code: int = WSCloseCode.OK, message: bytes = b"", drain: bool = True) -> bool:
        if code == WSCloseCode.MESSAGE_TOO_BIG:
            self.writer.write(packet(too_big(self.limit).answer(fatal=True)))
        if self.writer.closed:
            self.writer.drop()  # Our closing frame has gone already, and a second would be an error.
        self.writer.closed = True
        try:
            return await super().close(code=code, message=message, drain=False)
        finally:
            untangle(self.exception())


class Sockets:
    def __init__(self, registry: RoomRegistry) -> None:
        self._registry = registry
        self._limits = registry.config.limits
        self.open: set[SocketWriter] = set()
        self._by_address: Counter[str] = Counter()
        self._connects = Allowances(self._limits.connects)

    async def handle(self, request: web.Request) -> web.StreamResponse:
        if not is_same_origin(request):
            raise web.HTTPForbidden(text="A page from another site may not connect to this server.")
        if not request.transport:
            raise web.HTTPBadRequest(text="The connection was lost.")
        socket = _Socket(autoping=False, compress=False, max_msg_size=UNREAD_BYTES, timeout=2)
        writer = socket.writer = SocketWriter(request.transport, self._limits)
        socket.limit = self._limits.message_bytes
        await socket.prepare(request)
        address = client_address(request)
        if refusal := self._refusal(address):
            writer.write(packet(Denied("busy", refusal).answer(fatal=True)))
            await socket.close(code=WSCloseCode.TRY_AGAIN_LATER)
            return socket
        self.open.add(writer)
        self._by_address[address] += 1
        try:
            await self._listen(socket, Client(self._registry, writer, address))
        finally:
            self.open.discard(writer)
            self._by_address[address] -= 1
            if not self._by_address[address]:
                del self._by_address[address]
        return socket

    def close(self) -> None:
        for writer in self.open:
            writer.close(WSCloseCode.GOING_AWAY)
            writer.drop()

    def _refusal(self, address: str) -> Wording | None:
        if len(self.open) >= self._limits.connections:
            return phrase("This server has all the connections that it can hold. Try again later.")
        if address != THIS_MACHINE and (
            self._by_address[address] >= self._limits.connections_an_address
            or not self._connects.spend(address, asyncio.get_running_loop().time())
        ):
            return phrase("Too many connections have come from your address. Try again in a minute.")
        return None

    async def _listen(self, socket: _Socket, client: Client) -> None:
        writer, unheard = socket.writer, 0
        patience = asyncio.get_running_loop().call_later(self._limits.greeting_seconds, writer.close)
        try:
            while (message := await socket.receive()).type <= WSMsgType.PONG and message.type != WSMsgType.CLOSE:
                if writer.closed:
                    if (unheard := unheard + 1) > self._limits.messages.burst:
                        break
                elif greeting := client.receive(message.type, message.data):
                    patience.cancel()
                    await client.greet(greeting)
                if writer.closed:
                    client.disconnect()
        finally:
            patience.cancel()
            client.disconnect()
