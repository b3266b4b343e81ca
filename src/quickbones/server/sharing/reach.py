"""Who can reach the server: this computer, its network, or the internet. The owner changes that while it runs."""

import asyncio
import logging
import socket
from collections.abc import Callable
from dataclasses import replace

from aiohttp import web

from quickbones.core.wording import Wording, phrase
from quickbones.protocol.owner import LanAddress, ReachInfo
from quickbones.server.addresses import http_url, is_loopback
from quickbones.server.http.answers import HttpError
from quickbones.server.registry import RoomRegistry
from quickbones.server.sharing import adapters, tunnel
from quickbones.server.sharing.ports import BACKLOG, EVERYWHERE, LOOPBACK, Listener

log = logging.getLogger(__name__)


class Reach:
    _server: web.Server
    _main: Listener

    def __init__(self, registry: RoomRegistry) -> None:
        self.on_link: Callable[[str], None] = lambda url: None
        self._registry = registry
        self._fixed_url = registry.config.public_url
        self._lan: dict[str, Listener] = {}
        """By address. One stays open after another is chosen, since phones may be using it."""
        self._chosen: str | None = None
        self._tunnel: asyncio.Task[None] | None = None
        self._link: str | None = None
        self._problem: Wording | None = None

    def start(self, sock: socket.socket, server: web.Server) -> None:
        self._server, self._main = server, Listener(sock, server)
        if self._lan_is_fixed:
            self._chosen = next((each.address for each in self._addresses()), None)
        self._tell_tables()

    async def close(self) -> None:
        await self.stop_sharing()
        for listener in (self._main, *self._lan.values()):
            await listener.close()

    @property
    def is_on_every_address(self) -> bool:
        return self._main.host == EVERYWHERE

    @property
    def lan_urls(self) -> list[str]:
        return [http_url(each.address, self._main.port) for each in self._addresses()]

    def describe(self) -> ReachInfo:
        return ReachInfo(
            addresses=self._addresses(),
            lan_address=self._chosen,
            lan_is_fixed=self._lan_is_fixed,
            public_url=self._fixed_url or self._link,
            sharing="fixed" if self._fixed_url else "on" if self._link else "starting" if self._tunnel else "off",
            problem=self._problem,
            install=None if tunnel.find_program() else tunnel.how_to_install(),
        )

    def open_lan(self, address: str | None) -> None:
        """With no address, the likeliest."""
        known = [each.address for each in self._addresses()]
        if not known:
            raise HttpError(409, phrase("This computer is not on a network. Connect it to Wi-Fi, and try again."))
        if (address := address or known[0]) not in known:
            raise HttpError(409, phrase("This computer does not have that address just now."))
        if not self._lan_is_fixed and address not in self._lan:
            self._lan[address] = self._listen(address, self._main.port, 0)
        self._chosen = address
        self._tell_tables()

    async def close_lan(self) -> None:
        if self._lan_is_fixed:
            raise HttpError(409, phrase("Quickbones was started on the network, so it stays there until it stops."))
        listeners, self._lan, self._chosen = self._lan.values(), {}, None
        self._tell_tables()
        for listener in listeners:
            await listener.close()
            listener.drop_connections()

    def share(self) -> None:
        if self._fixed_url:
            raise HttpError(409, phrase("This server already has a public address."))
        if not self._tunnel:
            self._problem = None
            self._tunnel = asyncio.create_task(self._run_tunnel())

    async def stop_sharing(self) -> None:
        self._problem = None
        if task := self._tunnel:
            if not task.cancelling():
                task.cancel()
            await asyncio.wait([task])
            if self._tunnel is task:  # It was cancelled before it began.
                self._tunnel = None

    @property
    def _lan_is_fixed(self) -> bool:
        """It was started on the network, by --lan or --host."""
        return not is_loopback(self._main.host)

    def _addresses(self) -> list[LanAddress]:
        host = self._main.host
        if not self._lan_is_fixed or self.is_on_every_address:
            return adapters.lan_addresses()
        return [] if host == "::" else [LanAddress(host, "", is_virtual=False)]

    def _listen(self, address: str, *ports: int) -> Listener:
        for port in ports:
            try:
                return Listener(socket.create_server((address, port), backlog=BACKLOG), self._server)
            except OSError as error:
                cause = str(error)
        raise HttpError(409, phrase("Quickbones cannot listen at {address}: {cause}.", address=address, cause=cause))

    async def _run_tunnel(self) -> None:
        listener = None
        try:
            # A port of its own: it is on loopback whatever --host says, and its guests leave when it closes.
            listener = self._listen(LOOPBACK, 0)
            self._problem = await tunnel.run_tunnel(http_url(LOOPBACK, listener.port), self._take_link)
        except HttpError as error:
            self._problem = error.wording
        finally:
            self._tunnel = self._link = None
            self._tell_tables()
            if listener:
                await listener.close()
                listener.drop_connections()
        log.error("%s", self._problem)

    def _take_link(self, link: str) -> None:
        self._link = link
        self._tell_tables()
        self.on_link(link)

    def _tell_tables(self) -> None:
        chosen, before = self._chosen, self._registry.config
        config = replace(
            before,
            local_only=not (self._lan_is_fixed or self._lan),
            lan_url=chosen and http_url(chosen, self._lan.get(chosen, self._main).port),
            public_url=self._fixed_url or self._link,
        )
        if config != before:
            self._registry.reconfigure(config)
