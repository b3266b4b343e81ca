"""The sending half of one WebSocket, and its round trip.

Frames go straight to the transport. Awaiting a send would let one client that stops reading stall its table.
"""

import asyncio
import os
import struct

import msgspec

from quickbones.core.play import Ms
from quickbones.protocol.messages import Denied
from quickbones.server.limits import Limits

FINAL = 0x80
TEXT, BINARY, CLOSE, PING, PONG = (FINAL | opcode for opcode in (1, 2, 8, 9, 10))
"""The first byte of a frame that is a whole message."""
CHECK_EVERY_BYTES = 16384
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
    __slots__ = ("_limits", "_nonce", "_pinged_at", "_transport", "_trips", "_unchecked", "closed", "is_welcomed")

    def __init__(self, transport: asyncio.Transport, limits: Limits) -> None:
        self.closed = False
        self.is_welcomed = False
        self._transport = transport
        self._limits = limits
        self._trips: list[Ms] = []
        self._unchecked = 0
        self._nonce = b""
        self._pinged_at: Ms = 0

    @property
    def is_newly_measured(self) -> bool:
        return len(self._trips) == FIRST_PINGS

    def send(self, payload: bytes) -> None:
        """A message from the room, whose first is the welcome."""
        self.is_welcomed = True
        size = len(payload)
        self.write(_medium(TEXT, 126, size) + payload if 125 < size < 65536 else wrap(payload))

    def write(self, data: bytes) -> None:
        if self.closed or self._transport.is_closing():
            return
        self._transport.write(data)
        self._unchecked += len(data)
        if self._unchecked > CHECK_EVERY_BYTES:
            self._unchecked = 0
            if self._transport.get_write_buffer_size() > self._limits.unsent_bytes:
                self.drop()

    def ping(self, now: Ms, along_with: bytes = b"") -> None:
        """Its payload cannot be guessed, so it cannot be answered early. Any earlier ping is forgotten."""
        self._nonce, self._pinged_at = os.urandom(4), now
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
        """The median of the link's last round trips, if this answers the latest ping."""
        if not self._nonce or payload != self._nonce:
            return None
        self._nonce = b""
        self._trips = [*self._trips[1 - KEPT_TRIPS :], now - self._pinged_at]
        if len(self._trips) < FIRST_PINGS:
            self.ping(now)
        return sorted(self._trips)[(len(self._trips) - 1) // 2]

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
