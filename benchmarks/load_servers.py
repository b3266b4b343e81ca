"""The two servers that the load benchmarks run, each in a process of its own on loopback."""

import multiprocessing
import socket
import tempfile
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

import psutil
from aiohttp import web

from quickbones.server import listen
from quickbones.server.config import ServerConfig
from quickbones.server.limits import Limits
from quickbones.server.sharing import ports

Serve = Callable[[socket.socket, Path], None]


def quickbones(listener: socket.socket, data: Path, limits: Limits = Limits()) -> None:  # noqa: B008
    listen.run(ServerConfig(data=data, limits=limits), listener, lambda started: None)


def relay(listener: socket.socket, data: Path) -> None:
    """It passes each message to everyone in the room, and does not even read it."""
    rooms: dict[str, list[web.WebSocketResponse]] = defaultdict(list)

    async def handle(request: web.Request) -> web.WebSocketResponse:
        sender = web.WebSocketResponse(compress=False)
        await sender.prepare(request)
        room = rooms[request.match_info["room"]]
        room.append(sender)
        async for message in sender:
            for each in room:
                try:  # noqa: SIM105  `suppress` would slow the yardstick down.
                    await each.send_str(message.data)
                except ConnectionError:
                    pass
        room.remove(sender)
        return sender

    async def health(request: web.Request) -> web.Response:
        return web.Response()

    app = web.Application()
    app.add_routes([web.get("/healthz", health), web.get("/{room}", handle)])
    web.run_app(app, sock=listener, print=None, access_log=None, backlog=ports.BACKLOG, shutdown_timeout=1)


def _on_cores(cores: list[int], serve: Serve, listener: socket.socket, data: Path) -> None:
    _pin(cores)
    serve(listener, data)


def _pin(cores: list[int]) -> None:
    with suppress(AttributeError):  # macOS cannot.
        psutil.Process().cpu_affinity(cores)


@contextmanager
def running(
    serve: Serve, prepare: Callable[[Path], object] = lambda data: None
) -> Iterator[tuple[int, psutil.Process, Path]]:
    """Its port, process and data folder. It gets one core for all its threads, and the players get the others."""
    listen.allow_many_sockets(Limits().connections)
    cores = getattr(psutil.Process(), "cpu_affinity", lambda: [0])()
    with tempfile.TemporaryDirectory() as data, ports.take_port("127.0.0.1", 0) as listener:
        prepare(Path(data))
        port = listener.getsockname()[1]
        arguments = cores[-1:], serve, listener, Path(data)
        server = multiprocessing.get_context("spawn").Process(target=_on_cores, args=arguments)
        server.start()
        try:
            _pin(cores[:-1] or cores)
            build_opener(ProxyHandler({})).open(f"http://127.0.0.1:{port}/healthz", timeout=30).close()
            yield port, psutil.Process(server.pid), Path(data)
        finally:
            _pin(cores)
            server.terminate()
            server.join()
