"""The sending half of one WebSocket, and its round trip.

Frames go straight to the transport. Awaiting a send would let one client that stops reading stall its table.
"""

import asyncio
import struct
from collections.abc import Callable

import msgspec

from quickbones.core.play import Ms
from quickbones.protocol.messages import Denied, EchoAsked
from quickbones.server.limits import Limits
from quickbones.server.sockets.round_trips import FIRST_TRIPS, RoundTrips

FINAL = 0x80
TEXT, BINARY, CLOSE, PING, PONG = (FINAL | opcode for opcode in (1, 2, 8, 9, 10))
"""The first byte of a frame that is a whole message."""
CHECK_EVERY_BYTES = 16384
PROXY_GAP_MS = 15
GOODBYE_SECONDS = 5

_short, _medium, _long = (struct.Struct(layout).pack for layout in ("!BB", "!BBH", "!BBQ"))


def wrap(payload: bytes, kind: int = TEXT) -> bytes:
    size = len(payload)
    if size < 126:
        return _short(kind, size) + payload
    return (_medium(kind, 126, size) if size < 65536 else _long(kind, 127, size)) + payload


def packet(message: object) -> bytes:
    return wrap(msgspec.json.encode(message))


class SocketWriter:
    __slots__ = ("_echoes", "_limits", "_now", "_pings", "_transport", "_unchecked", "closed", "is_welcomed")

    def __init__(self, transport: asyncio.Transport, limits: Limits, now: Callable[[], Ms]) -> None:
        self.closed = False
        self.is_welcomed = False
        self._transport = transport
        self._limits = limits
        self._now = now
        self._unchecked = 0
        self._pings = RoundTrips()
        self._echoes: RoundTrips | None = None

    @property
    def round_trip(self) -> Ms:
        """By pings where they can be believed, since a busy page is slow to answer an echo."""
        return self._echoes.median if self._echoes and self._is_proxied else self._pings.median

    def send(self, payload: bytes) -> None:
        """A message from the room, whose first is the welcome."""
        size = len(payload)
        self.write(_medium(TEXT, 126, size) + payload if 125 < size < 65536 else wrap(payload))
        if not self.is_welcomed:
            self.is_welcomed = True
            self.write(self._next_echo(self._now()))

    def write(self, data: bytes) -> None:
        if self.closed or self._transport.is_closing():
            return
        self._transport.write(data)
        self._unchecked += len(data)
        if self._unchecked > CHECK_EVERY_BYTES:
            self._unchecked = 0
            if self._transport.get_write_buffer_size() > self._limits.unsent_bytes:
                self.drop()

    def expect_echoes(self) -> None:
        """They begin with the welcome."""
        self._echoes = RoundTrips()

    def ping(self, now: Ms) -> None:
        self.write(self._next_ping(now) + self._next_echo(now))

    def keep_alive(self, now: Ms, round_trips: bytes) -> None:
        pings, echoes = self._pings, self._echoes
        # A page that its browser has frozen answers only pings, and keeps its place if they can be believed.
        asked = echoes if echoes and self._is_proxied else pings
        if max(pings.waited(now), asked.waited(now)) >= self._limits.silent_seconds * 1000:
            self.drop()
            return
        ping = b"" if pings.nonce else self._next_ping(now)
        echo = b"" if not echoes or echoes.nonce else self._next_echo(now)
        self.write(ping + echo + (round_trips if self.is_welcomed else b""))

    def take_pong(self, payload: bytes, now: Ms) -> RoundTrips | None:
        """What it added to, if it answers the latest ping."""
        if not self._pings.answer(payload, now):
            return None
        if len(self._pings.times) < FIRST_TRIPS:
            self.write(self._next_ping(now))
        return self._pings

    def take_echo(self, nonce: str, now: Ms) -> RoundTrips | None:
        if not (self._echoes and self._echoes.answer(nonce.encode(), now)):
            return None
        if len(self._echoes.times) < FIRST_TRIPS:
            self.write(self._next_echo(now))
        return self._echoes

    def dismiss(self, why: Denied, ref: int | None = None, status: int = 1008) -> None:
        self.write(packet(why.answer(ref, fatal=True)))
        self.close(status)

    def close(self, status: int = 1000) -> None:
        """Begin the closing handshake. Cutting the line at once could lose the last message."""
        if not self.closed:
            self.write(wrap(status.to_bytes(2), CLOSE))
            self.closed = True
            asyncio.get_running_loop().call_later(GOODBYE_SECONDS, self._transport.abort)

    def drop(self) -> None:
        self.closed = True
        self._transport.abort()

    @property
    def _is_proxied(self) -> bool:
        """Whether something nearer than the client answers the pings: even the quickest echo is much slower."""
        return bool(self._echoes and min(self._echoes.times, default=0) > self._pings.median + PROXY_GAP_MS)

    def _next_ping(self, now: Ms) -> bytes:
        return wrap(self._pings.ask(now), PING)

    def _next_echo(self, now: Ms) -> bytes:
        return packet(EchoAsked(self._echoes.ask(now).decode())) if self._echoes and self.is_welcomed else b""
