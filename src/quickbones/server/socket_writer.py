"""The sending half of one WebSocket, and its round trip.

Frames go straight to the transport. Awaiting a send would let one client that stops reading stall its table.
"""

import asyncio
import secrets
import struct
from statistics import median_low

import msgspec

from quickbones.core.play import Ms
from quickbones.protocol.messages import Denied
from quickbones.server.limits import Limits

TEXT, CLOSE, PING, PONG = 0x81, 0x88, 0x89, 0x8A
FIRST_PINGS = 3
KEPT_TRIPS = 5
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
    __slots__ = ("_limits", "_nonce", "_pinged_at", "_transport", "_trips", "closed", "is_welcomed")

    def __init__(self, transport: asyncio.Transport, limits: Limits) -> None:
        self.closed = False
        self.is_welcomed = False
        self._transport = transport
        self._limits = limits
        self._trips: list[Ms] = []
        self._nonce = b""
        self._pinged_at: Ms = 0

    @property
    def is_newly_measured(self) -> bool:
        return len(self._trips) == FIRST_PINGS

    def send(self, payload: bytes) -> None:
        """A message from the room, whose first is the welcome."""
        self.is_welcomed = True
        self.write(wrap(payload))

    def write(self, data: bytes) -> None:
        transport = self._transport
        if self.closed or transport.is_closing():
            return
        transport.write(data)
        if transport.get_write_buffer_size() > self._limits.unsent_bytes:
            self.drop()

    def ping(self, now: Ms, along_with: bytes = b"") -> None:
        """Its payload cannot be guessed, so it cannot be answered early. Any earlier ping is forgotten."""
        self._nonce, self._pinged_at = secrets.token_bytes(4), now
        self.write(wrap(self._nonce, PING) + along_with)

    def keep_alive(self, now: Ms, round_trips: bytes) -> None:
        along_with = round_trips if self.is_welcomed else b""
        if not self._nonce:
            self.ping(now, along_with)
        elif now - self._pinged_at >= self._limits.silent_seconds * 1000:
            self.drop()
        else:
            self.write(along_with)

    def take_pong(self, payload: bytes, now: Ms) -> Ms | None:
        """The link's round trip, if this answers the latest ping."""
        if not self._nonce or payload != self._nonce:
            return None
        self._nonce = b""
        self._trips = [*self._trips[1 - KEPT_TRIPS :], now - self._pinged_at]
        if len(self._trips) < FIRST_PINGS:
            self.ping(now)
        return median_low(self._trips)

    def dismiss(self, why: Denied, ref: int | None = None) -> None:
        self.write(packet(why.answer(ref, fatal=True)))
        self.close(1008)

    def close(self, status: int = 1000) -> None:
        """Begin the closing handshake. Cutting the line at once could lose the last message."""
        if not self.closed:
            self.write(wrap(status.to_bytes(2), CLOSE))
            self.closed = True
            asyncio.get_running_loop().call_later(GOODBYE_SECONDS, self._transport.abort)

    def drop(self) -> None:
        self.closed = True
        self._transport.abort()
