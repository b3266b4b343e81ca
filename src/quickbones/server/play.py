"""A match in a room: it drives the table from the clock, saves each entry, and sends each screen its frames."""

import asyncio
import logging
from collections.abc import Callable, Collection, Iterable
from functools import partial

from msgspec import Struct

from quickbones.core.errors import BotError
from quickbones.core.play import Ms
from quickbones.server.connection import Connection, packet
from quickbones.server.house import GENTLE_BOT, House
from quickbones.server.limits import Denied
from quickbones.server.outbox import Outbox
from quickbones.server.protocol import Act, MatchInfo, Notice, Pause, PlayerInfo, RefusedInfo, TipInfo
from quickbones.server.store import Store
from quickbones.table.bot_seats import action_decoder
from quickbones.table.frames import Refused, Update, frame, own_frame
from quickbones.table.judge import Link
from quickbones.table.match import Match
from quickbones.table.record import Player, Record, record_of
from quickbones.table.table import Table

COUNT_IN_MS = 3000
RECORD_EVERY_MS = 30_000
TICK_MS = 3
"""All rooms' timers ring on the same ticks, so that they share a commit. It delays frames, and never reorders."""
TEACHER = "teacher"

log = logging.getLogger(__name__)


class Chair(Struct):
    name: str
    member: int | None
    bot: str | None
    stand_in: str | None = None


class Sitting(Struct):
    """What a room saves of its match, beside the record."""

    id: str
    chairs: list[Chair]
    is_lesson: bool = False
    paused: Pause | None = None


class Stage(Struct):
    """What a match needs of its room."""

    house: House
    store: Store
    outbox: Outbox
    present: dict[int, Connection]
    """By member."""
    changed: Callable[[], None]
    """Saves the room, and tells everyone how it stands."""


class Play:
    def __init__(self, stage: Stage, sitting: Sitting, match: Match) -> None:
        """It stands still until `resume`."""
        self.sitting = sitting
        self.match = match
        self._stage = stage
        self._decode = action_decoder(match.rules.actions).decode
        self._loop = asyncio.get_running_loop()
        self._table = Table(match)
        self._table.paused = True
        self._saved = len(match.entries)
        self._recorded_at = self._table.now
        self._finished = bool(match.outcome)
        self._timer: asyncio.TimerHandle | None = None
        self._wake: Ms | None = None
        for index in range(len(sitting.chairs)):
            self._seat_bot(index)
        for connection in stage.present.values():
            self.attach(connection)

    @property
    def record(self) -> Record:
        return record_of(self.match, (Player(chair.name, chair.bot) for chair in self.sitting.chairs))

    @property
    def people(self) -> set[int]:
        return {chair.member for chair in self.sitting.chairs if chair.member}

    def info(self) -> MatchInfo:
        sitting, match, present = self.sitting, self.match, self._stage.present
        return MatchInfo(
            id=sitting.id,
            game=match.game.name,
            options=match.options,
            players=[
                PlayerInfo(
                    name=chair.name,
                    member=chair.member,
                    bot=chair.bot,
                    connected=bool(chair.bot) or chair.member in present,
                    stand_in=chair.stand_in,
                )
                for chair in sitting.chairs
            ],
            opens=self._table.opens,
            paused=sitting.paused,
            outcome=match.outcome,
        )

    def attach(self, connection: Connection) -> None:
        chairs = self.sitting.chairs
        connection.chairs = tuple(index for index, chair in enumerate(chairs) if chair.member == connection.member)
        connection.link = Link(connection.round_trip or 0) if connection.chairs else None
        if connection.link:
            self._table.judge.links.append(connection.link)
        for index in connection.chairs:
            chairs[index].stand_in = None
            self._table.unseat_bot(index)

    def detach(self, connection: Connection) -> None:
        if connection.link:
            self._table.judge.links.remove(connection.link)
        connection.link, connection.chairs = None, ()

    def hand_to_bot(self, index: int, bot: str) -> None:
        self.sitting.chairs[index].stand_in = bot
        self._seat_bot(index)

    def act(self, connection: Connection, request: Act) -> None:
        if request.seat not in connection.chairs:
            raise Denied("not_allowed", "That seat is not yours.")
        action = self._decode(request.action)
        seen = None if request.seen is None or request.after is None else (request.seen, request.after)
        if request.seen == connection.last_frame[0]:
            # The judge forgets old frames, and other screens' syncs must not cost this one its credit.
            self._table.mark_sent(*connection.last_frame)
        now = self._now()
        self._table.submit(request.seat, action, now, connection.link, seen, request.ref)
        self.advance(now)

    def pause(self, reason: Pause) -> None:
        self.advance()
        if not self.match.outcome:
            self._table.paused = True
            self._announce_pause(reason)

    def resume(self) -> None:
        self._table.resume(self._now(), 0 if self.sitting.is_lesson else COUNT_IN_MS)
        self._announce_pause(None)

    def show(self, recipients: Collection[Connection]) -> None:
        """Call `advance` first, so that the snapshot is not ahead of frames that are still to be sent."""
        self._send_frames(self._table.snapshot(self._now()), recipients)

    def stop(self) -> None:
        self._set_timer(None)
        for index in range(len(self.sitting.chairs)):
            self._table.unseat_bot(index)  # A bot and its table refer to each other: see `collector`.
        for connection in self._stage.present.values():
            self.detach(connection)

    def advance(self, now: Ms | None = None) -> None:
        now = self._now() if now is None else now
        try:
            news = self._table.advance(now)
        except BotError as error:
            self._replace_bot(error)
            self.advance(now)
            self._stage.changed()
            return
        if news:
            self._publish(news)
        if self._table.paused and not self.sitting.paused and not self._finished:
            self._announce_pause("idle")
        self._set_timer(self._table.next_wake())

    def _publish(self, news: Iterable[Update | Refused]) -> None:
        stage, entries = self._stage, self.match.entries
        while self._saved < len(entries):
            stage.outbox.behind = stage.store.add_entry(self.sitting.id, self._saved, entries[self._saved])
            self._saved += 1
        ended = self.match.outcome and not self._finished
        if ended or self._table.now - self._recorded_at >= RECORD_EVERY_MS:
            self._finished = bool(self.match.outcome)
            self._save_record()
        for item in news:
            if isinstance(item, Refused):
                claim, refusal = item.claim, item.refusal
                if claim.link:
                    answer = RefusedInfo(claim.ref, claim.seat, refusal.code, refusal.message, refusal.race)
                    stage.outbox.send(answer, [each for each in self._holder(claim.seat) if each.link is claim.link])
            else:
                self._send_frames(item, stage.present.values() if item.only is None else self._holder(item.only))
        if ended:
            stage.changed()

    def _save_record(self) -> None:
        self._recorded_at = self._table.now
        self._stage.outbox.behind = self._stage.store.save_match(self.sitting.id, self.record)

    def _holder(self, chair: int) -> tuple[Connection, ...]:
        connection = self._stage.present.get(self.sitting.chairs[chair].member or 0)
        return (connection,) if connection else ()

    def _send_frames(self, update: Update, recipients: Iterable[Connection]) -> None:
        rules, claim = self.match.rules, update.claim
        sender, ref = (claim.link, claim.ref) if claim else (None, None)
        public, public_data = frame(rules, update, ()), b""
        post = []
        for connection in recipients:
            ack = ref if connection.link is sender else None
            if ack is not None or (rules.private and connection.chairs):
                data = packet(own_frame(rules, public, update, connection.chairs, ack))
            else:
                data = public_data = public_data or packet(public)
            if self.sitting.is_lesson:
                data += self._tip(update, connection)
            post.append((connection, data))
        self._stage.outbox.when_saved(partial(self._deliver, update.seq, post))

    def _tip(self, update: Update, learner: Connection) -> bytes:
        match = self.match
        tip = match.game.lesson.tip(match.options, frame(match.rules, update, learner.chairs).view)
        return packet(TipInfo(tip.text, tip.marks, tip.control))

    def _deliver(self, seq: int, post: Iterable[tuple[Connection, bytes]]) -> None:
        stamp = seq, self._now()
        self._table.mark_sent(*stamp)
        for connection, data in post:
            connection.last_frame = stamp
            connection.write(data)

    def _announce_pause(self, reason: Pause | None) -> None:
        self.sitting.paused = reason
        if reason:
            self._save_record()
        self._stage.changed()
        self.show(self._stage.present.values())
        self._set_timer(self._table.next_wake())

    def _seat_bot(self, index: int) -> None:
        chair, game = self.sitting.chairs[index], self.match.game
        name = chair.stand_in or chair.bot
        if not name or self.match.outcome:
            return
        try:
            teaches = self.sitting.is_lesson and name == TEACHER
            self._table.seat_bot(index, game.lesson.teacher if teaches else self._stage.house.bot(game, name))
        except Denied:
            self._replace_bot(BotError(f"The bot {name} in seat {index + 1} is no longer on this server", index))
        except BotError as error:
            self._replace_bot(error)

    def _replace_bot(self, error: BotError) -> None:
        assert error.seat is not None
        log.error("%s", error, exc_info=error.__cause__)
        message = f"{str(error)[:300].rstrip('.')}."
        if self.sitting.chairs[error.seat].stand_in != GENTLE_BOT:
            self.hand_to_bot(error.seat, GENTLE_BOT)
            message += f" The {GENTLE_BOT} bot takes its place."
        self._stage.outbox.send(Notice(message), self._stage.present.values())

    def _now(self) -> Ms:
        return int(self._loop.time() * 1000)

    def _set_timer(self, wake: Ms | None) -> None:
        wake = None if wake is None else wake + -wake % TICK_MS
        if wake != self._wake:
            if self._timer:
                self._timer.cancel()
            self._wake = wake
            self._timer = None if wake is None else self._loop.call_at(wake / 1000, self._ring, wake)

    def _ring(self, wake: Ms) -> None:
        self._timer = self._wake = None
        self.advance(max(wake, self._now()))  # A coarse clock can ring a little early.
