"""Players for the load benchmarks. Thousands share one core, so they read a frame only when they are about to act."""

import asyncio
import base64
import os
import struct
from collections.abc import Callable
from random import Random
from time import monotonic
from typing import Any

import msgspec

from quickbones.core.play import Action
from quickbones.games import loop, shove
from quickbones.games.loop.finder import longest_ring

TEXT, PING, PONG = 0x81, 0x89, 0x8A
AFTER_THE_FRAME_MS = 1e6
"""Later than any arrival, so that the judge gives no credit that could hide the server's own delay."""


class Socket(asyncio.Protocol):
    """The least WebSocket client that will do: aiohttp's costs as much as the server under test."""

    def __init__(self, path: str) -> None:
        self._path = path
        self._unread = b""
        self.ready = asyncio.get_running_loop().create_future()

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        assert isinstance(transport, asyncio.Transport)
        self.transport = transport
        key = base64.b64encode(os.urandom(16)).decode()
        upgrade = f"Upgrade: websocket\r\nConnection: upgrade\r\nSec-WebSocket-Version: 13\r\nSec-WebSocket-Key: {key}"
        transport.write(f"GET {self._path} HTTP/1.1\r\nHost: localhost\r\n{upgrade}\r\n\r\n".encode())

    def data_received(self, data: bytes) -> None:
        data = self._unread + data
        if not self.ready.done() and b"\r\n\r\n" in data:
            data = data.partition(b"\r\n\r\n")[2]
            self.ready.set_result(None)
        while self.ready.done() and len(data) >= 2:
            start, size = (4, int.from_bytes(data[2:4])) if data[1] == 126 else (2, data[1])
            if data[1] == 127:
                start, size = 10, int.from_bytes(data[2:10])
            if len(data) < start + size:
                break
            if data[0] == PING:
                self.send(data[start : start + size], PONG)
            elif data[0] == TEXT:
                self.take(data[start : start + size])
            data = data[start + size :]
        self._unread = data

    def send(self, payload: bytes, kind: int = TEXT) -> None:
        size = len(payload)
        header = struct.pack("!BB", kind, 128 + size) if size < 126 else struct.pack("!BBH", kind, 254, size)
        self.transport.write(header + b"\0\0\0\0" + payload)

    def take(self, message: bytes) -> None:
        raise NotImplementedError

    async def open(self, port: int) -> None:
        await asyncio.get_running_loop().create_connection(lambda: self, "127.0.0.1", port)
        await self.ready


class Frame(msgspec.Struct):
    seq: int
    at: int
    now: int
    view: msgspec.Raw


class Diary:
    """What was sent while the measuring window was open, and how long the answers took."""

    def __init__(self) -> None:
        self.is_open = False
        self.sent: list[tuple[float, int, bytes]] = []
        """When, by which player, and what."""
        self.returns: list[tuple[float, int]] = []
        """When which player came back on a new connection."""
        self.added_ms: list[float] = []
        self.judge_ms: list[float] = []
        self.refused = 0
        self.errors: list[bytes] = []


def shove_move(view: shove.View, seat: int) -> tuple[Action | None, float]:
    """An action, and the seconds until the next look. A tile takes 2.7 s, as it does the medium bot."""
    hand = view.hands[seat]
    if hand.move == "draw":
        return shove.Draw(), 2.3
    if hand.move != "play" or not hand.tiles:
        return None, 0.7
    tile = hand.tiles[0]
    fits = [chain for chain, _ in view.matches(tile) if chain.side == seat or len(chain.tiles) > 3]
    if fits:
        return max(fits, key=lambda chain: len(chain.tiles)).play(tile), 0.4
    return shove.Start(tile.id, tile.b), 0.4


def loop_move(view: loop.View, seat: int) -> tuple[Action | None, float]:
    ring = longest_ring(view.tiles)
    if view.build and view.build.seat == seat:
        return loop.Link(ring[len(view.build.ring.tiles)].id), 0.5
    if ring and view.may_call(seat):
        return loop.Call(view.taken), 0.7
    return (loop.Flip() if view.flipper == seat and view.stock else None), 4


MOVES: dict[str, tuple[msgspec.json.Decoder[Any], Callable[[Any, int], tuple[Action | None, float]]]] = {
    "loop": (msgspec.json.Decoder(loop.View), loop_move),
    "shove": (msgspec.json.Decoder(shove.View), shove_move),
}
read_frame = msgspec.json.Decoder(Frame).decode


class _Chair(msgspec.Struct):
    member: int | None


class _Match(msgspec.Struct):
    players: list[_Chair]
    outcome: dict[str, Any] | None


class _Room(msgspec.Struct):
    host: int | None
    seats: list[msgspec.Raw]
    match: _Match | None


_read_room = msgspec.json.Decoder(_Room).decode


class Player(Socket):
    """One connection of a person who plays at a human pace. As host, they start a match whenever there is none."""

    def __init__(self, number: int, seats: int, game: str, diary: Diary) -> None:
        super().__init__("/ws")
        self.welcome: asyncio.Future[dict[str, Any]] = asyncio.get_running_loop().create_future()
        self._number, self._seats, self._game, self._diary = number, seats, game, diary
        self._seat: int | None = None
        self._chance = Random(number)
        self._frame = b""
        self._ref = 0
        self._acted_at: float | None = None
        self._has_started = False

    def take(self, message: bytes) -> None:
        diary = self._diary
        if message.startswith(b'{"type":"frame"'):
            if not self._frame:
                asyncio.get_running_loop().call_later(3 * self._chance.random(), self._look)
            self._frame = message
            if self._acted_at and b'"ack":' in message[-20:]:
                took, frame = (monotonic() - self._acted_at) * 1000, read_frame(message)
                self._acted_at = None
                if diary.is_open:
                    diary.judge_ms.append(frame.now - frame.at)
                    diary.added_ms.append(took - (frame.now - frame.at))
        elif message.startswith(b'{"type":"room"'):
            self._take_room(_read_room(message))
        elif not message.startswith(b'{"type":"pings"'):
            self._take_rare(msgspec.json.decode(message))

    def _take_room(self, room: _Room) -> None:
        member, match = self.welcome.result()["member"], room.match
        chairs = enumerate(match.players if match else ())
        self._seat = next((index for index, chair in chairs if chair.member == member), None)
        if match and not match.outcome:
            self._has_started = False
        elif room.host == member and len(room.seats) == self._seats and not self._has_started:
            self._has_started = True
            self.send(b'{"type":"start"}')

    def _take_rare(self, message: dict[str, Any]) -> None:
        if message["type"] == "welcome":
            self.welcome.set_result(message)
        elif message["type"] == "refused":
            self._acted_at = None
            self._diary.refused += self._diary.is_open
        elif message.get("code") == "not_allowed":  # The host, or a match, changed while a request was on its way.
            self._acted_at, self._has_started = None, False
        else:
            self._diary.errors.append(msgspec.json.encode(message))

    def _look(self) -> None:
        if self.transport.is_closing():
            return
        decoder, choose = MOVES[self._game]
        frame = read_frame(self._frame)
        action, seconds = (None, 2) if self._seat is None else choose(decoder.decode(frame.view), self._seat)
        if action and not self._acted_at:
            self._ref += 1
            timing = {"ref": self._ref, "seen": frame.seq, "after": AFTER_THE_FRAME_MS}
            message = msgspec.json.encode({"type": "act", "seat": self._seat, "action": action, **timing})
            self._acted_at = monotonic()
            self.send(message)
            if self._diary.is_open:
                self._diary.sent.append((self._acted_at, self._number, message))
        asyncio.get_running_loop().call_later(seconds * self._chance.uniform(0.6, 1.4), self._look)


class QuietTable(Socket):
    """Someone alone in a lobby, who times a change that must be saved before it is answered."""

    def __init__(self, waits_ms: list[float]) -> None:
        super().__init__("/ws")
        self._waits_ms = waits_ms
        self._answered = asyncio.Event()

    def take(self, message: bytes) -> None:
        if message.startswith(b'{"type":"room"'):
            self._answered.set()

    async def keep_asking(self, every: float) -> None:
        request = b'{"type":"create","game":"loop"}'
        while True:
            asked_at = monotonic()
            self._answered.clear()
            self.send(request)
            await self._answered.wait()
            self._waits_ms.append((monotonic() - asked_at) * 1000)
            request = b'{"type":"edit_seat","id":1,"name":"Quiet"}'
            await asyncio.sleep(asked_at + every - monotonic())
