"""Taking a port, and accepting connections on it."""

import asyncio
import errno
import logging
import socket
import sys
from contextlib import suppress

from aiohttp import web

from quickbones.core.errors import QuickbonesError
from quickbones.server.sharing import adapters

LOOPBACK, EVERYWHERE = "127.0.0.1", "0.0.0.0"
DEFAULT_PORT = 8765
NEARBY_PORTS = 10
BACKLOG = 1024
ALLOWS_OVERLAP = sys.platform != "linux"
"""macOS and Windows let one program take a port on every address while another has it on one."""

log = logging.getLogger(__name__)


class ListenError(QuickbonesError):
    """An address or port that cannot be used."""


def take_port(host: str, port: int | None) -> socket.socket:
    """With no port asked for, the first free one from the default up, so that a restart finds the same again."""
    candidates = [port] if port is not None else [*range(DEFAULT_PORT, DEFAULT_PORT + NEARBY_PORTS), 0]
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    for candidate in candidates:
        try:
            if candidate and ALLOWS_OVERLAP:
                _refuse_overlap(family, host, candidate)
            return socket.create_server((host, candidate), family=family, backlog=BACKLOG)
        except (OSError, TypeError, ValueError) as error:
            code = getattr(error, "errno", None)
            if code not in (errno.EADDRINUSE, errno.EACCES):
                raise ListenError(f"Cannot listen on '{host}': it is not an address of this machine.") from None
    why = "is in use" if code == errno.EADDRINUSE else "is reserved, or needs more rights than this user has"
    raise ListenError(f"Port {port} {why}. Choose another with --port, or leave --port out.")


def _refuse_overlap(family: socket.AddressFamily, host: str, port: int) -> None:
    """Every system refuses the very same address twice. Binding without listening lets nobody in."""
    if family == socket.AF_INET6:
        others = ["::1" if host == "::" else "::"]
    elif host == EVERYWHERE:
        others = [LOOPBACK, *(each.address for each in adapters.lan_addresses())]
    else:
        others = [EVERYWHERE]
    for other in others:
        with socket.socket(family) as probe:
            if sys.platform != "win32":  # Or the last server's closed connections would count.
                probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
            if family == socket.AF_INET6:
                probe.setsockopt(socket.IPPROTO_IPV6, socket.IPV6_V6ONLY, 1)
            try:
                probe.bind((other, port))
            except OSError as error:
                if error.errno == errno.EADDRINUSE:
                    raise


class Listener:
    """On Windows, asyncio's own server closes for good if a client resets as it is accepted (cpython issue 93821)."""

    def __init__(self, sock: socket.socket, server: web.Server) -> None:
        self.host: str = sock.getsockname()[0]
        self.port: int = sock.getsockname()[1]
        self._socket = sock
        self._server = server
        self._adopting: set[asyncio.Task[None]] = set()
        sock.setblocking(False)
        self._accepting = asyncio.create_task(self._accept())

    async def close(self) -> None:
        self._accepting.cancel()
        await asyncio.wait([self._accepting, *self._adopting])
        self._socket.close()

    def drop_connections(self) -> None:
        for handler in self._server.connections:
            if handler.transport and handler.transport.get_extra_info("sockname") == (self.host, self.port):
                handler.transport.abort()

    async def _accept(self) -> None:
        while True:
            try:
                connection, _ = await asyncio.get_running_loop().sock_accept(self._socket)
            except OSError as error:
                is_exhausted = error.errno in (errno.EMFILE, errno.ENFILE, errno.ENOBUFS, errno.ENOMEM)
                if is_exhausted:
                    log.error("A connection could not be accepted: %s.", error.strerror)
                await asyncio.sleep(1 if is_exhausted else 0.01)
            else:
                self._adopting.add(task := asyncio.create_task(self._adopt(connection)))
                task.add_done_callback(self._adopting.discard)
                await asyncio.sleep(0)  # Accepting never waits while there is a queue, and the tables need their turn.

    async def _adopt(self, connection: socket.socket) -> None:
        with suppress(OSError):
            await asyncio.get_running_loop().connect_accepted_socket(self._server, connection)
