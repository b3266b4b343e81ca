"""A WebSocket client that remembers all it is told."""

import asyncio
import json
from collections.abc import Callable
from random import Random

import aiohttp
import msgspec

from benchmarks.load_players import MOVES
from tests.server.virtual_time import settle


class Client:
    def __init__(self, socket: aiohttp.ClientWebSocketResponse) -> None:
        self.socket = socket
        self.messages: list[dict] = []
        self.latest: dict[str, dict] = {}
        self.on_frame: Callable[[dict], None] = lambda frame: None
        self.answers_echoes = True
        self.reading = asyncio.create_task(self._read())

    async def _read(self) -> None:
        async for received in self.socket:
            if received.type is aiohttp.WSMsgType.TEXT:
                message = json.loads(received.data)
                self.messages.append(message)
                self.latest[message["type"]] = message
                if message["type"] == "frame":
                    self.on_frame(message)
                elif message["type"] == "echo" and self.answers_echoes:
                    await self.post("echo", nonce=message["nonce"])

    code = property(lambda self: self.latest["welcome"]["code"])
    token = property(lambda self: self.latest["welcome"]["token"])
    member = property(lambda self: self.latest["welcome"]["member"])
    room = property(lambda self: self.latest["room"])
    match = property(lambda self: self.room["match"])
    pause = property(lambda self: self.match["pause"] and self.match["pause"]["reason"])
    frame = property(lambda self: self.latest["frame"])
    view = property(lambda self: self.frame["view"])
    names = property(lambda self: [seat["name"] for seat in self.room["seats"]])
    is_closed = property(lambda self: self.reading.done())

    def all(self, kind: str) -> list[dict]:
        return [message for message in self.messages if message["type"] == kind]

    def events(self, kind: str) -> list[dict]:
        return [event for frame in self.all("frame") for event in frame["events"] if event["type"] == kind]

    def kinds(self, start: int = 0) -> list[str]:
        return [message["type"] for message in self.messages[start:] if message["type"] != "pings"]

    def seat_id(self, name: str) -> int:
        return next(seat["id"] for seat in self.room["seats"] if seat["name"] == name)

    async def post(self, kind: str, **fields) -> None:
        await self.socket.send_str(msgspec.json.encode({"type": kind, **fields}).decode())

    async def attempt(self, kind: str, **fields) -> dict | None:
        """The error that a request gets, if any."""
        before = len(self.all("error"))
        await self.post(kind, **fields)
        await settle()
        return next(iter(self.all("error")[before:]), None)

    async def ask(self, kind: str, **fields) -> None:
        assert await self.attempt(kind, **fields) is None

    async def act(self, seat: int, kind: str, *, ref: int | None = None, **fields) -> None:
        await self.post("act", seat=seat, action={"type": kind, **fields}, ref=ref)

    async def close(self) -> None:
        await self.socket.close()
        await settle()

    async def play(self, seat: int, pace: float = 0.3) -> None:
        """Play a seat until the match ends or the line drops. A pace of 1 is a person's."""
        decoder, choose = MOVES[self.match["game"]]
        chance = Random(seat)
        while not self.is_closed and not self.match["outcome"]:
            action, seconds = choose(decoder.decode(json.dumps(self.view)), seat)
            if action:
                try:
                    await self.post("act", seat=seat, action=action)
                except ConnectionError:
                    return
            await asyncio.sleep(seconds * pace * chance.uniform(0.5, 1.5))
