"""The receiving half of one WebSocket (RFC 6455, with no extensions), after aiohttp has made the handshake.

Each message is handled as its bytes arrive. Through aiohttp's queue, each would wake a task and its whole stack of
handlers, which took a tenth of a busy server's time.
"""

import asyncio

from quickbones.protocol.requests import Create, Join
from quickbones.server.limits import Limits
from quickbones.server.sockets.client import Client, too_big
from quickbones.server.sockets.writer import BINARY, CLOSE, FINAL, PING, PONG, TEXT

UNREAD_BYTES = 65536
"""A message this long is not even read, so the connection cannot go on."""
MASKED = 0x80
PROTOCOL_ERROR, TOO_BIG = 1002, 1009

_buffer = memoryview(bytearray(16384))
"""Every socket reads into this, and takes its bytes out at once."""


class SocketReader(asyncio.BufferedProtocol):
    def __init__(self, transport: asyncio.Transport, client: Client, limits: Limits) -> None:
        self._transport = transport
        self._http = transport.get_protocol()
        self._client = client
        self._limits = limits
        self._unread = b""
        self._begun: tuple[int, bytes] | None = None
        """The kind and the start of a message that comes in fragments."""
        self._greeting: Create | Join | None = None
        self._is_deaf = self._is_lost = False
        self._unheard_bytes = 0
        self._stirred = asyncio.Event()

    async def run(self) -> None:
        """Until the connection ends."""
        self._transport.set_protocol(self)
        patience = asyncio.get_running_loop().call_later(self._limits.greeting_seconds, self._client.writer.close)
        try:
            while not self._is_lost:
                await self._stirred.wait()
                self._stirred.clear()
                if self._greeting:
                    patience.cancel()
                    await self._client.greet(self._greeting)
                    self._greeting = None
                    self._transport.resume_reading()
                    self._read_frames()
        finally:
            patience.cancel()
            self._client.disconnect()

    def get_buffer(self, sizehint: int) -> memoryview:
        return _buffer

    def buffer_updated(self, nbytes: int) -> None:
        if self._client.writer.closed:
            self._unheard_bytes += nbytes
            if self._unheard_bytes > 4 * UNREAD_BYTES:
                self._transport.abort()
        if not self._is_deaf:
            self._unread += _buffer[:nbytes]
            self._read_frames()

    def connection_lost(self, exc: Exception | None) -> None:
        self._is_lost = self._client.writer.closed = True
        self._stirred.set()
        self._transport.set_protocol(self._http)
        self._http.connection_lost(exc)

    def _read_frames(self) -> None:
        data, writer = self._unread, self._client.writer
        while len(data) >= 2 and not (self._greeting or self._is_deaf):
            size, start = data[1] & ~MASKED, 6
            if size > 125:
                start = 8 if size == 126 else 14
                size = int.from_bytes(data[2 : start - 4])
            if not data[1] & MASKED:
                self._give_up(PROTOCOL_ERROR)
            elif size > UNREAD_BYTES:
                self._give_up(TOO_BIG)
            elif len(data) < start + size:
                break
            else:
                mask = data[start - 4 : start] * (size // 4 + 1)
                payload = (int.from_bytes(data[start : start + size]) ^ int.from_bytes(mask[:size])).to_bytes(size)
                self._take_frame(data[0], payload)
                data = data[start + size :]
        self._unread = data
        if writer.closed and not self._greeting:
            self._client.disconnect()

    def _take_frame(self, kind: int, payload: bytes) -> None:
        """`kind` is the frame's whole first byte."""
        if (kind in (TEXT, BINARY) and not self._begun) or (kind in (PING, PONG) and len(payload) < 126):
            if not self._client.writer.closed and (greeting := self._client.receive(kind, payload)):
                self._greeting = greeting  # Whatever follows it waits until its table is ready.
                self._transport.pause_reading()
                self._stirred.set()
        elif kind == CLOSE:
            self._is_deaf = True
            self._client.writer.close()
            self._transport.close()
        elif kind | FINAL in (TEXT, BINARY) and not self._begun:
            self._begun = kind | FINAL, payload
        elif kind in (0, FINAL) and self._begun and self._client.charge_fragment():
            self._begun = first, whole = self._begun[0], self._begun[1] + payload
            if len(whole) > UNREAD_BYTES:
                self._give_up(TOO_BIG)
            elif kind == FINAL:
                self._begun = None
                self._take_frame(first, whole)
        else:
            self._give_up(PROTOCOL_ERROR)

    def _give_up(self, status: int) -> None:
        self._is_deaf = True
        if status == TOO_BIG:
            self._client.writer.dismiss(too_big(self._limits.message_bytes), status=status)
        self._client.writer.close(status)
