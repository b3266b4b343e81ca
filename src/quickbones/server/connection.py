"""The sending half of one WebSocket, and its round trip.

Frames go straight to the transport. Awaiting a send would let one client that stops reading stall its table.
"""

import asyncio
import secrets
import struct
from statistics import median_low

import msgspec

from quickbones.server.limits import Limits
from quickbones.server.protocol import Error
from quickbones.table.judge import Link

TEXT, CLOSE, PING, PONG = 0x81, 0x88, 0x89, 0x8A
FIRST_PINGS = 3
KEPT_TRIPS = 5
GOODBYE_SECONDS = 5

encode = msgspec.json.Encoder().encode
_short, _medium, _long = (struct.Struct(layout).pack for layout in ("!BB", "!BBH", "!BBQ"))


def wrap(payload: bytes, kind: int = TEXT) -> bytes:
    size = len(payload)
    if size < 126:
        return _short(kind, size) + payload
    return (_medium(kind, 126, size) if size < 65536 else _long(kind, 127, size)) + payload


def packet(message: object) -> bytes:
    return wrap(encode(message))


class Connection:
    def __init__(self, transport: asyncio.Transport, limits: Limits) -> None:
        self.closed = False
        self.member = 0
        self.chairs: tuple[int, ...] = ()
        self.link: Link | None = None
        self.last_frame = (0, 0)
        """Its `seq`, and when it left."""
        self._transport = transport
        self._limits = limits
        self._trips: list[int] = []
        self._nonce = b""
        self._pinged_at = 0.0

    @property
    def round_trip(self) -> int | None:
        return median_low(self._trips) if self._trips else None

    def write(self, data: bytes) -> None:
        transport = self._transport
        if self.closed or transport.is_closing():
            return
        transport.write(data)
        if transport.get_write_buffer_size() > self._limits.unsent_bytes:
            self.drop()

    def ping(self, now: float, along_with: bytes = b"") -> None:
        """One ping is out at a time, and its payload cannot be guessed, so it cannot be answered early."""
        if not self._nonce:
            self._nonce, self._pinged_at = secrets.token_bytes(4), now
            self.write(wrap(self._nonce, PING) + along_with)
        elif now - self._pinged_at >= self._limits.silent_seconds:
            self.drop()
        else:
            self.write(along_with)

    def take_pong(self, payload: bytes, now: float) -> bool:
        """Whether this pong completes the first measure of the link."""
        if not self._nonce or payload != self._nonce:
            return False
        self._nonce = b""
        self._trips = [*self._trips[1 - KEPT_TRIPS :], round((now - self._pinged_at) * 1000)]
        if self.link:
            self.link.measure(median_low(self._trips))
        if len(self._trips) < FIRST_PINGS:
            self.ping(now)
        return len(self._trips) == FIRST_PINGS

    def dismiss(self, code: str, message: str) -> None:
        self.write(packet(Error(code, message, fatal=True)))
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
