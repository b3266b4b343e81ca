"""Runs the one room that a page has open. As on a server, nothing is sent before it is saved."""

from collections.abc import Callable, Sequence
from random import Random
from traceback import format_exception
from typing import NamedTuple, Protocol

import msgspec

from quickbones.core.errors import RecordError
from quickbones.core.play import NEVER, Ms
from quickbones.core.wording import phrase
from quickbones.match.record import Replayer
from quickbones.protocol.messages import Denied, Notice
from quickbones.protocol.requests import AnyRequest, Create, Join, Request
from quickbones.rooms import codes
from quickbones.rooms.config import RoomConfig
from quickbones.rooms.effects import Close, Connection, Effect, Log, ReportSent, Save, Send, SendNow
from quickbones.rooms.night.results import Results
from quickbones.rooms.people.arrivals import new_table
from quickbones.rooms.room import Room, replayer_for
from quickbones.rooms.state import MatchState
from quickbones.site.store import Store, TakenOver

WATCH_MS = 500
SLEEP_MS = 2000
"""The driver is woken at least every WATCH_MS, so a gap this long means that the device was not running it."""
DAMAGE = (RecordError, msgspec.DecodeError)
DAMAGED = phrase("This table’s saved game is damaged, so it cannot be opened.")

_decode = msgspec.json.Decoder(AnyRequest).decode


class Page(Protocol):
    """Each of the page's sockets has a number."""

    now: Callable[[], Ms]
    send: Callable[[int, str], None]
    close: Callable[[int], None]
    log: Callable[[str], None]


class _Visit(NamedTuple):
    room: Room
    connection: Connection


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
            request = _parse(text)
            ref, now = request.ref, await self._now()
            if self._visit and self._visit.connection.peer == socket:
                await self._carry_out(self._visit.room.receive(self._visit.connection, request, now))
            elif isinstance(request, Create | Join):
                await self._greet(socket, request)
            else:
                raise Denied("invalid", phrase("The first message must be create or join."))
        except Denied as denial:
            self._send(denial.answer(ref), socket)

    async def hang_up(self, socket: int) -> None:
        now = await self._now()
        if self._visit and self._visit.connection.peer == socket:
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
            await self.hang_up(self._visit.connection.peer)
        try:
            room = await (self._create(request) if isinstance(request, Create) else self._restore(request))
        except DAMAGE as error:
            self._page.log(str(error))
            raise Denied("storage", DAMAGED) from None
        connection, now = Connection(socket), await self._now()
        effects = room.enter(connection, request, now)
        self._visit = _Visit(room, connection)
        await self._carry_out(effects)
        await (self._interrupt(now, now) if self._is_hidden else self._attend(now))

    async def _create(self, request: Create) -> Room:
        chance, code = Random(self._config.new_token()), ""
        while not code or await self._store.room(code):
            code = "".join(chance.choices(codes.CODE_LETTERS, k=codes.CODE_LENGTH))
        state = new_table(self._config, code, request)
        await self._store.claim(code)
        return Room(self._config, state)

    async def _restore(self, request: Join) -> Room:
        store, code = self._store, codes.tidy(request.code)
        if await store.room(code):
            await store.claim(code)
        if not (state := await store.room(code)):
            raise no_table_here()
        results = Results(await store.results(code))
        return Room(self._config, state, results, await self._replay(state.match) if state.match else None)

    async def _replay(self, saved: MatchState) -> Replayer | None:
        try:
            if not (record := await self._store.record(saved.id)):
                raise RecordError("The table's match is missing.")
            replayed = replayer_for(saved, record)
            for entry in record.entries:
                replayed.play(entry)
            replayed.check_ending()
        except DAMAGE as error:
            self._page.log(str(error))
            return None
        return replayed

    async def _carry_out(self, effects: Sequence[Effect]) -> None:
        assert self._visit
        room, connection = self._visit
        try:
            await self._store.save(room.state.code, [each for each in effects if isinstance(each, Save)])
        except TakenOver:
            self._visit = None
            denial = Denied("replaced", phrase("This seat is now open in another tab."))
            return self._send(denial.answer(fatal=True), connection.peer)
        for effect in effects:
            if isinstance(effect, Send | SendNow):
                for recipient in effect.to:
                    self._send(effect.message, recipient.peer)
            elif isinstance(effect, ReportSent):
                room.frame_left(effect, self._page.now())
            elif isinstance(effect, Close):
                self._page.close(effect.connection.peer)
            elif isinstance(effect, Log):
                self._page.log("".join([effect.text, "\n", *(format_exception(effect.cause) if effect.cause else ())]))
        if self._store.is_failing and not self._has_warned:
            warning = phrase("This browser is not saving your games. They last until you close or reload the page.")
            self._send(Notice.of(warning), connection.peer)
        self._has_warned = self._store.is_failing
        return None

    def _send(self, message: object, socket: int) -> None:
        self._page.send(socket, msgspec.json.encode(message).decode())


def no_table_here() -> Denied:
    return Denied("no_table", phrase("That table is not in this browser. This page cannot join other devices."))


def _parse(text: str) -> Request:
    try:
        request: Request = _decode(text)
    except (msgspec.DecodeError, UnicodeError) as error:
        raise Denied.unreadable(error) from None
    return request
