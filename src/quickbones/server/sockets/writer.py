"""The sending half of one WebSocket, and its round trip."""

import asyncio
import sys
from collections.abc import Callable

import msgspec
from aiohttp import WSCloseCode, WSMsgType, web

from quickbones.core.play import Ms
from quickbones.protocol.messages import Denied, EchoAsked
from quickbones.server.limits import Limits
from quickbones.server.sockets.round_trips import FIRST_TRIPS, RoundTrips

PROXY_GAP_MS = 15
GOODBYE_SECONDS = 5
UNREAD_BYTES = 65536
"""A message this long is not even read, so the connection cannot go on."""


def new_socket() -> web.WebSocketResponse:
    """Pongs are passed on, so that they can be timed, and a send never waits for the client to read."""
    return web.WebSocketResponse(
        compress=False, autoping=False, max_msg_size=UNREAD_BYTES, writer_limit=sys.maxsize, timeout=GOODBYE_SECONDS
    )


class SocketWriter:
    def __init__(
        self, socket: web.WebSocketResponse, transport: asyncio.Transport, limits: Limits, now: Callable[[], Ms]
    ) -> None:
        self.closed = False
        self.is_welcomed = False
        self.is_held_up = False
        """The server has stopped reading for now, so an unanswered ping is not the client's fault."""
        self.reading: asyncio.Timeout | None = None
        self._socket = socket
        self._transport = transport
        self._limits = limits
        self._now = now
        self._status = WSCloseCode.OK
        self._pings = RoundTrips()
        self._echoes: RoundTrips | None = None

    @property
    def round_trip(self) -> Ms:
        """By pings where they can be believed, since a busy page is slow to answer an echo."""
        return self._echoes.median if self._echoes and self._is_proxied else self._pings.median

    def send(self, payload: bytes) -> None:
        """A message from the room, whose first is the welcome."""
        self.write(payload)
        if not self.is_welcomed:
            self.is_welcomed = True
            self._ask_echo(self._now())

    def write(self, payload: bytes, kind: WSMsgType = WSMsgType.TEXT) -> None:
        """Returns at once, with the message sent or buffered. A client that has too much buffered is dropped."""
        if self.closed:
            return
        try:
            # With no compression and no `writer_limit`, `send_frame` has nothing to wait for, so one step ends it.
            # A queue and a task would send later than the room is told, and the room times reactions from the sending.
            self._socket.send_frame(payload, kind).send(None)
            raise RuntimeError("aiohttp made a send wait.")
        except StopIteration:
            pass
        except ConnectionError:  # The reading half is about to find out too.
            return
        if self._transport.get_write_buffer_size() > self._limits.unsent_bytes:
            self.drop()

    def expect_echoes(self) -> None:
        """They begin with the welcome."""
        self._echoes = RoundTrips()

    def ping(self, now: Ms) -> None:
        self._ask_ping(now)
        self._ask_echo(now)

    def keep_alive(self, now: Ms, round_trips: bytes) -> None:
        pings, echoes = self._pings, self._echoes
        # A page that its browser has frozen answers only pings, and keeps its place if they can be believed.
        asked = echoes if echoes and self._is_proxied else pings
        if max(pings.waited(now), asked.waited(now)) >= self._limits.silent_seconds * 1000 and not self.is_held_up:
            self.drop()
            return
        if not pings.nonce:
            self._ask_ping(now)
        if echoes and not echoes.nonce:
            self._ask_echo(now)
        if self.is_welcomed:
            self.write(round_trips)

    def take_pong(self, payload: bytes, now: Ms) -> RoundTrips | None:
        """What it added to, if it answers the latest ping."""
        if not self._pings.answer(payload, now):
            return None
        if len(self._pings.times) < FIRST_TRIPS:
            self._ask_ping(now)
        return self._pings

    def take_echo(self, nonce: str, now: Ms) -> RoundTrips | None:
        if not (self._echoes and self._echoes.answer(nonce.encode(), now)):
            return None
        if len(self._echoes.times) < FIRST_TRIPS:
            self._ask_echo(now)
        return self._echoes

    def dismiss(self, why: Denied, ref: int | None = None, status: WSCloseCode = WSCloseCode.POLICY_VIOLATION) -> None:
        self.write(msgspec.json.encode(why.answer(ref, fatal=True)))
        self.close(status)

    def close(self, status: WSCloseCode = WSCloseCode.OK) -> None:
        """Nothing more is sent or read. The request's handler then calls `say_goodbye`."""
        if not self.closed:
            self.closed, self._status = True, status
            if self.reading:
                self.reading.reschedule(0)

    async def say_goodbye(self) -> None:
        """Waits for the closing handshake, since cutting the line at once could lose the last message."""
        await self._socket.close(code=self._status, drain=False)
        if error := self._socket.exception():  # Its traceback would keep the connection until a full collection.
            error.__traceback__ = error.__context__ = None
        if self._transport.get_write_buffer_size():
            self._transport.abort()  # Or it would stay open for as long as the client does not read.

    def drop(self) -> None:
        self.close()
        self._transport.abort()

    def go_away(self) -> None:
        """The server is stopping, and cannot wait for a handshake."""
        self.write(WSCloseCode.GOING_AWAY.to_bytes(2), WSMsgType.CLOSE)
        self.drop()

    @property
    def _is_proxied(self) -> bool:
        """Whether something nearer than the client answers the pings: even the quickest echo is much slower."""
        return bool(self._echoes and min(self._echoes.times, default=0) > self._pings.median + PROXY_GAP_MS)

    def _ask_ping(self, now: Ms) -> None:
        self.write(self._pings.ask(now), WSMsgType.PING)

    def _ask_echo(self, now: Ms) -> None:
        if self._echoes and self.is_welcomed:
            self.write(msgspec.json.encode(EchoAsked(self._echoes.ask(now).decode())))
