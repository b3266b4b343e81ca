"""Runs the one room that a page has open. As on a server, nothing is sent before it is saved."""

from collections.abc import Callable, Sequence
from traceback import format_exception
from typing import NamedTuple, Protocol

import msgspec

from quickbones.core.play import NEVER, Ms
from quickbones.core.wording import phrase
from quickbones.protocol.messages import Denied, Notice
from quickbones.protocol.requests import Create, Join
from quickbones.rooms import codes
from quickbones.rooms.config import RoomConfig
from quickbones.rooms.effects import Connection, Effect, Log, Save
from quickbones.rooms.room import Room
from quickbones.service import opening, parsing
from quickbones.service.delivery import Courier
from quickbones.site.store import Store, TakenOver

WATCH_MS = 500
SLEEP_MS = 2000
"""The driver is woken at least every WATCH_MS, so a gap this long means that the device was not running it."""


class Page(Protocol):
    """Each of the page's sockets has a number."""

    now: Callable[[], Ms]
    send: Callable[[int, str], None]
    close: Callable[[int], None]
    log: Callable[[str], None]


class _Socket(NamedTuple):
    page: Page
    number: int

    def send(self, payload: bytes) -> None:
        self.page.send(self.number, payload.decode())

    def close(self) -> None:
        self.page.close(self.number)


class _Visit(NamedTuple):
    room: Room
    connection: Connection
    courier: Courier


class Driver:
    def __init__(self, config: RoomConfig, store: Store, page: Page) -> None:
        self._config = config
        self._store = store
        self._page = page
        self._visit: _Visit | None = None
        self._ran_at: Ms = 0
        self._is_hidden = False
        self._has_warned = False

    @property
    def next_wake(self) -> Ms:
        return min(self._visit.room.next_wake, self._ran_at + WATCH_MS) if self._visit else NEVER

    async def receive(self, socket: int, text: str) -> None:
        ref = None
        try:
            request = parsing.parse(text)
            ref, now = request.ref, await self._now()
            if self._visit and self._visit.connection.peer.number == socket:
                await self._carry_out(self._visit.room.receive(self._visit.connection, request, now))
            elif isinstance(request, Create | Join):
                await self._greet(socket, request)
            else:
                raise parsing.not_at_a_table()
        except Denied as denial:
            self._send(denial.answer(ref), socket)

    async def hang_up(self, socket: int) -> None:
        now = await self._now()
        if self._visit and self._visit.connection.peer.number == socket:
            await self._carry_out(self._visit.room.disconnect(self._visit.connection, now))
            self._visit = None

    async def wake(self) -> None:
        now = await self._now()
        if self._visit:
            await self._carry_out(self._visit.room.wake(now))

    async def set_hidden(self, is_hidden: bool) -> None:
        """Everyone who plays is at this screen, so a match waits while it cannot be seen."""
        now, self._is_hidden = await self._now(), is_hidden
        await (self._interrupt(now, now) if is_hidden else self._attend(now))

    async def _now(self) -> Ms:
        since, self._ran_at = self._ran_at, self._page.now()
        if self._ran_at - since > SLEEP_MS:
            await self._interrupt(since, self._ran_at)
        return self._ran_at

    async def _interrupt(self, since: Ms, now: Ms) -> None:
        if self._visit:
            await self._carry_out(self._visit.room.slept(since, now))
        if not self._is_hidden:
            await self._attend(now)

    async def _attend(self, now: Ms) -> None:
        if self._visit:
            await self._carry_out(self._visit.room.measured(self._visit.connection, 0, now))

    async def _greet(self, socket: int, request: Create | Join) -> None:
        if self._visit:
            await self.hang_up(self._visit.connection.peer.number)
        room, connection = await self._open(request), Connection(_Socket(self._page, socket))
        effects = room.enter(connection, request, now := await self._now())
        self._visit = _Visit(room, connection, Courier(room, self._page.now))
        await self._carry_out(effects)
        await (self._interrupt(now, now) if self._is_hidden else self._attend(now))

    async def _open(self, request: Create | Join) -> Room:
        store = self._store
        if isinstance(request, Join):
            if await store.has_table(code := codes.tidy(request.code)):
                await store.claim(code)
            return await opening.restore(self._config, store, code)
        while await store.has_table((room := opening.new_room(self._config, request)).state.code):
            pass
        await store.claim(room.state.code)
        return room

    async def _carry_out(self, effects: Sequence[Effect]) -> None:
        assert self._visit
        room, connection, courier = self._visit
        try:
            await self._store.save(room.state.code, [each for each in effects if isinstance(each, Save)])
        except TakenOver:
            self._visit = None
            denial = Denied("replaced", phrase("This seat is now open in another tab."))
            self._send(denial.answer(fatal=True), connection.peer.number)
            return
        courier.deliver(effects)
        for each in effects:
            if isinstance(each, Log):
                self._page.log("".join([each.text, "\n", *(format_exception(each.cause) if each.cause else ())]))
        if self._store.is_failing and not self._has_warned:
            warning = phrase("This browser is not saving your games. They last until you close or reload the page.")
            self._send(Notice.of(warning), connection.peer.number)
        self._has_warned = self._store.is_failing

    def _send(self, message: object, socket: int) -> None:
        self._page.send(socket, msgspec.json.encode(message).decode())
