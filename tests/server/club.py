"""A real server and its clients, all in the test's own event loop."""

import asyncio
import json
import socket
from pathlib import Path
from typing import NamedTuple

import aiohttp

from quickbones.server.app import OWNER_KEY, REACH, REGISTRY, create_app
from quickbones.server.config import ServerConfig
from quickbones.server.limits import Limits
from quickbones.server.listen import runner_for
from tests.server.clients import Client
from tests.server.virtual_time import settle

SEED = "a-seed-that-must-stay-secret"
COUNT_IN = 3.01
DATE = 1_800_000_000
"""15 January 2027."""


class Reply(NamedTuple):
    status: int
    headers: dict
    body: bytes

    @property
    def json(self):
        return json.loads(self.body)


class Club:
    def __init__(self, data: Path) -> None:
        self.data = data
        self.date = DATE
        self.disk_is_slow = False
        self.registry = None
        self._runner = None
        self._session = None
        self._fetches = 0

    def is_busy(self) -> bool:
        store = self.registry and self.registry.store
        is_working = store and (store.is_busy or self.registry._restoring) and not (store.trouble or self.disk_is_slow)
        return bool(self._fetches or is_working)

    async def open(self, config=None, **limits) -> None:
        """Start a server, in place of any that is running. The first client starts one with the defaults."""
        await self.close()
        loop = asyncio.get_running_loop()
        fixed = {"new_seed": lambda: SEED, "date": lambda: self.date + loop.time()}
        app = create_app(ServerConfig(data=self.data, limits=Limits(**limits), **fixed | (config or {})))
        self.registry = app[REGISTRY]
        self._runner = runner_for(app, Limits(**limits))
        await self._runner.setup()
        listener = socket.create_server(("127.0.0.1", 0), backlog=1024)
        self.port, self.key = listener.getsockname()[1], app[OWNER_KEY]
        app[REACH].start(listener, self._runner.server)
        self._session = aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0))

    async def close(self) -> None:
        if self._runner:
            self.registry = None
            await self._runner.cleanup()
            await self._session.close()
            self._runner = None

    async def connect(self, *, address: str | None = None, port: int | None = None, **options) -> Client:
        if not self._runner:
            await self.open()
        headers = {"X-Forwarded-For": address} if address else {}
        url = f"http://127.0.0.1:{port or self.port}/ws"
        return Client(await self._session.ws_connect(url, headers=headers, **options))

    async def enter(self, kind: str, *, address: str | None = None, **fields) -> Client:
        client = await self.connect(address=address)
        await client.post(kind, **fields)
        await settle()
        return client

    async def create(self, game: str = "loop", **fields) -> Client:
        return await self.enter("create", game=game, **fields)

    async def join(self, other: Client, name: str = "", **fields) -> Client:
        return await self.enter("join", code=other.code, name=name, **fields)

    async def rejoin(self, client: Client) -> Client:
        return await self.join(client, token=client.token)

    async def lobby(self, game: str, names: str = "Ann Bob", **settings) -> list[Client]:
        first, *others = names.split()
        host = await self.create(game, name=first)
        guests = [await self.join(host, name) for name in others]
        await host.ask("configure", settings=settings)
        return [host, *guests]

    async def playing(self, game: str, names: str = "Ann Bob", **settings) -> list[Client]:
        clients = await self.lobby(game, names, **settings)
        await clients[0].ask("start")
        await asyncio.sleep(COUNT_IN)
        return clients

    async def fetch(self, path: str, method: str = "GET", **options) -> Reply:
        if not self._runner:
            await self.open()
        self._fetches += 1
        try:
            async with self._session.request(method, f"http://127.0.0.1:{self.port}{path}", **options) as response:
                return Reply(response.status, response.headers, await response.read())
        finally:
            self._fetches -= 1

    async def replayed(self, match: str) -> list[dict]:
        """All the frames of a finished match."""
        pages = len((await self.fetch(f"/api/matches/{match}/summary")).json["page_times"])
        return joined([(await self.fetch(f"/api/matches/{match}/pages/{number}")).json for number in range(pages)])

    async def as_owner(self, method: str, path: str) -> Reply:
        return await self.fetch(f"/api/owner/{path}", method, headers={"Authorization": f"Bearer {self.key}"})


def joined(pages: list[dict]) -> list[dict]:
    """Each page begins with the frame that the one before it ended with."""
    return [pages[0]["frames"][0], *(frame for page in pages for frame in page["frames"][1:])]


async def play_out(*clients: Client) -> None:
    async with asyncio.timeout(3600):
        await asyncio.gather(*(client.play(seat) for seat, client in enumerate(clients)))
