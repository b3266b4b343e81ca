"""Taking a port, and serving on it until told to stop."""

import asyncio
import errno
import signal
import socket
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from aiohttp import web

from quickbones.core.errors import QuickbonesError
from quickbones.server.app import COLLECTOR, REGISTRY, create_app
from quickbones.server.config import ServerConfig

DEFAULT_PORT = 8765
NEARBY_PORTS = 10
BACKLOG = 1024


class ListenError(QuickbonesError):
    """An address or port that cannot be used."""


def take_port(host: str, port: int | None) -> socket.socket:
    """With no port asked for, the first free one from the default up, so that a restart finds the same again."""
    candidates = [port] if port is not None else [*range(DEFAULT_PORT, DEFAULT_PORT + NEARBY_PORTS), 0]
    for candidate in candidates:
        try:
            family = socket.AF_INET6 if ":" in host else socket.AF_INET
            return socket.create_server((host, candidate), family=family, backlog=BACKLOG)
        except (OSError, TypeError) as error:
            code = getattr(error, "errno", None)
            if code not in (errno.EADDRINUSE, errno.EACCES):
                raise ListenError(f"Cannot listen on '{host}': it is not an address of this machine.") from None
    why = "is in use" if code == errno.EADDRINUSE else "needs more rights than this user has"
    raise ListenError(f"Port {port} {why}. Choose another with --port, or leave --port out.")


def run(config: ServerConfig, listener: socket.socket, on_ready: Callable[[Path], None]) -> None:
    """Serve until Ctrl-C or SIGTERM. `on_ready` is given the database's path."""
    allow_many_sockets(config.limits.connections)
    with listener, suppress(KeyboardInterrupt):
        asyncio.run(_serve(config, listener, on_ready))


async def _serve(config: ServerConfig, listener: socket.socket, on_ready: Callable[[Path], None]) -> None:
    stop = asyncio.Event()
    if sys.platform != "win32":
        for number in (signal.SIGINT, signal.SIGTERM):
            asyncio.get_running_loop().add_signal_handler(number, stop.set)
    app = create_app(config)
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=1, keepalive_timeout=75)
    await runner.setup()
    collector = asyncio.create_task(app[COLLECTOR].run())
    try:
        await web.SockSite(runner, listener, backlog=BACKLOG).start()
        on_ready(app[REGISTRY].store.path)
        await stop.wait()
    finally:
        collector.cancel()
        await runner.cleanup()


def allow_many_sockets(connections: int) -> None:
    """Systems start a process with as few as 256 open files, and let it ask for more."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = connections + 200 if hard == resource.RLIM_INFINITY else min(2 * connections, hard)
        if 0 <= soft < wanted:
            with suppress(OSError, ValueError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
