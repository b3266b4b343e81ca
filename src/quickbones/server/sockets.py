"""Accepting WebSockets."""

import asyncio
from collections import Counter

from aiohttp import WSCloseCode, web

from quickbones.core.wording import Wording, phrase
from quickbones.protocol.messages import Denied
from quickbones.server.addresses import THIS_MACHINE, client_address, is_same_origin
from quickbones.server.client import Client
from quickbones.server.limits import Allowances
from quickbones.server.registry import RoomRegistry
from quickbones.server.socket_reader import SocketReader
from quickbones.server.socket_writer import SocketWriter


class _Handshake(web.WebSocketResponse):
    async def write_eof(self, data: bytes = b"") -> None:
        """aiohttp would close the socket here, but by now it has been closed."""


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
        transport, address = request.transport, client_address(request)
        socket, writer = _Handshake(compress=False), SocketWriter(transport, self._limits)
        await socket.prepare(request)
        if transport.is_closing():
            return socket
        reader = SocketReader(transport, Client(self._registry, writer, address), self._limits)
        if refusal := self._refusal(address):
            writer.dismiss(Denied("busy", refusal), status=WSCloseCode.TRY_AGAIN_LATER)
            await reader.run()
            return socket
        self.open.add(writer)
        self._by_address[address] += 1
        try:
            await reader.run()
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
