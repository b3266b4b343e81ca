"""Accepting WebSockets."""

import asyncio
import logging
from collections import Counter

from aiohttp import WSCloseCode, web

from quickbones.core.wording import Wording, phrase
from quickbones.protocol.messages import Denied
from quickbones.server.addresses import THIS_MACHINE, client_address, is_own_origin
from quickbones.server.awake import Awake
from quickbones.server.http.answers import json_response
from quickbones.server.limits import Allowances
from quickbones.server.registry import RoomRegistry
from quickbones.server.sockets.client import Client
from quickbones.server.sockets.turns import Turns
from quickbones.server.sockets.writer import SocketWriter, new_socket

_HANDSHAKE_HEADERS = ("Upgrade", "Connection", "Sec-WebSocket-Key", "Sec-WebSocket-Version")

log = logging.getLogger(__name__)


class Sockets:
    def __init__(self, registry: RoomRegistry) -> None:
        self._registry = registry
        self._limits = registry.config.limits
        self.open: set[SocketWriter] = set()
        self._by_address: Counter[str] = Counter()
        self._advised: set[str] = set()
        self._connects = Allowances(self._limits.connects)
        self._awake = Awake()
        self._turns = Turns()

    async def handle(self, request: web.Request) -> web.StreamResponse:
        if not self._is_own(request.headers.get("Origin"), request):
            self._advise(
                "A WebSocket was refused because its page's address is not the Host that it asked for. "
                "If that page is yours, and behind a proxy, give its address as --public-url."
            )
            raise web.HTTPForbidden(text="A page from another site may not connect to this server.")
        if not all(request.headers.get(name, "").isascii() for name in _HANDSHAKE_HEADERS):
            raise web.HTTPBadRequest(text="A WebSocket's handshake must be in ASCII.")
        socket = new_socket()
        if "Sec-WebSocket-Key" in request.headers and not socket.can_prepare(request):
            self._advise("A WebSocket arrived without its Upgrade and Connection headers. The proxy must pass them on.")
        if not request.transport:
            raise web.HTTPBadRequest(text="The connection was lost.")
        transport, address = request.transport, client_address(request)
        await socket.prepare(request)
        writer = SocketWriter(socket, transport, self._limits, self._registry.clock.peek)
        if refusal := self._refusal(address):
            writer.dismiss(Denied("busy", refusal), status=WSCloseCode.TRY_AGAIN_LATER)
            await writer.say_goodbye()
            return socket
        self.open.add(writer)
        self._by_address[address] += 1
        try:
            with self._awake.serving(address):
                await Client(self._registry, self._turns, writer, address).serve(socket)
            await writer.say_goodbye()
        finally:
            self.open.discard(writer)
            self._by_address[address] -= 1
            if not self._by_address[address]:
                del self._by_address[address]
        return socket

    async def check_origin(self, request: web.Request) -> web.Response:
        """A browser does not tell a page why its WebSocket was refused, so the page asks."""
        return json_response({"is_allowed": self._is_own(request.query.get("origin"), request)})

    def close(self) -> None:
        self._awake.release()
        for writer in self.open:
            writer.go_away()

    def _is_own(self, origin: str | None, request: web.Request) -> bool:
        return is_own_origin(origin, request, self._registry.config.public_url)

    def _advise(self, advice: str) -> None:
        if advice not in self._advised:
            self._advised.add(advice)
            log.warning("%s", advice)

    def _refusal(self, address: str) -> Wording | None:
        if len(self.open) >= self._limits.connections:
            return phrase("This server has all the connections that it can hold. Try again later.")
        if address != THIS_MACHINE and (
            self._by_address[address] >= self._limits.connections_an_address
            or not self._connects.spend(address, asyncio.get_running_loop().time())
        ):
            return phrase("Too many connections have come from your address. Try again in a minute.")
        return None
