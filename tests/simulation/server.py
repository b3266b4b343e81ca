"""A real server on loopback that can be started, stopped and killed, and the screens that connect to it."""

import asyncio
import shutil
import socket
from contextlib import suppress
from pathlib import Path
from random import Random

import aiohttp
import msgspec
from aiohttp import web

from quickbones.server.app import create_app
from quickbones.server.config import ServerConfig
from quickbones.server.limits import Limits, Rate
from tests.server.club import DATE, Reply
from tests.server.virtual_time import settle
from tests.simulation.internals import Insides

AMPLE = Rate(1e9, 1e9)
LIMITS = Limits(messages=AMPLE, wrong_codes=AMPLE, idle_seconds=5)
IDLE_OUT_SECONDS = 16
PATIENCE_SECONDS = 3


class Screen:
    def __init__(self, link: aiohttp.ClientWebSocketResponse) -> None:
        self.latest: dict[str, dict] = {}
        self.news: list[dict] = []
        """The rooms and frames that nobody has taken yet."""
        self.answers: dict[int | None, dict] = {}
        self._link, self._refs = link, 0
        self._reading = asyncio.create_task(self._read())

    @property
    def is_open(self) -> bool:
        return not self._reading.done()

    async def send(self, request: dict) -> int:
        self._refs += 1
        with suppress(ConnectionError):
            await self._link.send_str(msgspec.json.encode(request | {"ref": self._refs}).decode())
        return self._refs

    async def ask(self, request: dict) -> dict | None:
        """Its `done` or `error`, unless that has to wait."""
        ref = await self.send(request)
        await settle()
        return self.answers.get(ref)

    def deafen(self) -> None:
        self._reading.cancel()

    async def close(self) -> None:
        await self._link.close()
        await settle()

    async def _read(self) -> None:
        async for received in self._link:
            if received.type is aiohttp.WSMsgType.TEXT:
                message = msgspec.json.decode(received.data)
                self.latest[message["type"]] = message
                if message["type"] in ("room", "frame"):
                    self.news.append(message)
                elif message["type"] in ("done", "error"):
                    self.answers[message["ref"]] = message


class Server:
    def __init__(self, data: Path, secrets: Random) -> None:
        self.data = data
        self.days_skipped = 0.0
        self.is_dying = False
        """What is left of a killed server is being cleared away."""
        self._secrets = secrets
        self._loop = asyncio.get_running_loop()
        self._runner = None
        self._screens: list[Screen] = []

    def date(self) -> float:
        return DATE + 86_400 * self.days_skipped + self._loop.time()

    async def start(self, keep_days: int | None = None) -> None:
        def secret() -> str:
            return self._secrets.randbytes(12).hex()

        seeded = {"new_token": secret, "new_seed": secret, "new_match_id": lambda: secret()[:16], "date": self.date}
        app = create_app(ServerConfig(data=self.data, limits=LIMITS, keep_days=keep_days, build="0", **seeded))
        self.insides = Insides(app)
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=1)
        await self._runner.setup()
        listener = socket.create_server(("127.0.0.1", 0))
        self.url = f"http://127.0.0.1:{listener.getsockname()[1]}/"
        self.insides.listen(listener, self._runner.server)
        self.session = aiohttp.ClientSession()
        await settle()

    async def stop(self) -> None:
        if runner := self._runner:
            self._runner = None
            await runner.cleanup()
            await settle()
            for screen in self._screens:
                screen.deafen()
            self._screens.clear()
            await self.session.close()

    async def kill(self, *, after_write: bool = False) -> None:
        """The files are left as they are now, or after the write that has stalled. Nobody hears any more."""
        for screen in self._screens:
            screen.deafen()
        if after_write and self.insides.disk.is_stalled:
            self.insides.disk.write_one()
        left = shutil.copytree(self.data, self.data.with_name("killed"))
        self.is_dying = True
        await self.stop()
        self.is_dying = False
        shutil.rmtree(self.data)
        shutil.move(left, self.data)

    async def connect(self) -> Screen:
        self._screens.append(Screen(await self.session.ws_connect(self.url + "ws")))
        return self._screens[-1]

    async def fetch(self, path: str, method: str = "GET", bearer: str | None = None) -> Reply | None:
        """None if no answer comes."""
        headers = {"Authorization": f"Bearer {bearer}"} if bearer else {}
        with suppress(TimeoutError):
            async with (
                asyncio.timeout(PATIENCE_SECONDS),
                self.session.request(method, self.url + path, headers=headers) as response,
            ):
                return Reply(response.status, response.headers, await response.read())
        return None
