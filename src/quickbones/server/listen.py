"""Serving on a port until told to stop."""

import asyncio
import gc
import signal
import socket
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from aiohttp import web
from aiohttp.typedefs import Handler

from quickbones.server import client_faults
from quickbones.server.app import OWNER_KEY, REACH, REGISTRY, create_app
from quickbones.server.config import ServerConfig
from quickbones.server.limits import Limits
from quickbones.server.sharing.reach import Reach


class Started(NamedTuple):
    database: Path
    owner_key: str
    reach: Reach


def run(config: ServerConfig, listener: socket.socket, on_ready: Callable[[Started], None]) -> None:
    """Serve until Ctrl-C or SIGTERM."""
    allow_many_sockets(config.limits.connections)
    client_faults.silence()
    with listener, suppress(KeyboardInterrupt):
        asyncio.run(_serve(config, listener, on_ready))


async def _serve(config: ServerConfig, listener: socket.socket, on_ready: Callable[[Started], None]) -> None:
    stop = asyncio.Event()
    if sys.platform != "win32":
        for number in (signal.SIGINT, signal.SIGTERM):
            asyncio.get_running_loop().add_signal_handler(number, stop.set)
    app = create_app(config)
    runner = runner_for(app, config.limits)
    await runner.setup()
    assert runner.server
    app[REACH].start(listener, runner.server)
    # A collection stops every table. So it skips what was loaded at start-up, looks at young objects while they are
    # few, and seldom looks at the rest.
    gc.freeze()
    gc.set_threshold(200, 1, 2000)
    try:
        on_ready(Started(app[REGISTRY].store.path, app[OWNER_KEY], app[REACH]))
        await stop.wait()
    finally:
        await runner.cleanup()


def runner_for(app: web.Application, limits: Limits) -> web.AppRunner:
    """It gives up on a client that never sends a whole request. aiohttp times only the wait for the headers."""

    @web.middleware
    async def wait_for_body(request: web.Request, handler: Handler) -> web.StreamResponse:
        if not request.content.is_eof():
            try:
                async with asyncio.timeout(limits.request_seconds):
                    await request.read()
            except TimeoutError:
                raise web.HTTPRequestTimeout from None
        return await handler(request)

    app.middlewares.append(wait_for_body)
    return web.AppRunner(app, access_log=None, shutdown_timeout=1, keepalive_timeout=limits.request_seconds)


def allow_many_sockets(connections: int) -> None:
    """Systems start a process with as few as 256 open files, and let it ask for more."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = connections + 200 if hard == resource.RLIM_INFINITY else min(2 * connections, hard)
        if 0 <= soft < wanted:
            with suppress(OSError, ValueError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
