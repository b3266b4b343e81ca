"""One of a room's matches: it feeds the runner, saves each entry, and makes each connection's frames.

Three clocks meet here. The driver's, `now`, is any count of milliseconds that only goes up. The runner's is that less
an offset, and stands still in a pause. The rules' is the time that the latest move counts from, a little behind the
runner's while the judge waits. Frames carry the last two, as `now` and `at`.
"""

from collections.abc import Container, Iterable, Mapping, Sequence
from typing import Any

import msgspec
from msgspec.structs import replace

from quickbones.core.errors import BotError
from quickbones.core.guidance import PUPIL
from quickbones.core.play import NEVER, Ms
from quickbones.core.wording import Wording, phrase, verbatim
from quickbones.match.bot_seats import action_decoder
from quickbones.match.frames import Frame, Refused, Update
from quickbones.match.judge import Link
from quickbones.match.match import Match
from quickbones.match.record import MoveCounts, StandInSpell, record_of
from quickbones.match.runner import Runner
from quickbones.protocol.messages import Denied, RefusedInfo
from quickbones.protocol.requests import Act
from quickbones.rooms.config import GENTLE_BOT, RoomConfig
from quickbones.rooms.effects import Close, Connection, Effect, Log, ReportSent, SaveEntry, SaveMatch, Send, StartBot
from quickbones.rooms.formats import TEACHER, Format
from quickbones.rooms.ids import ScreenId
from quickbones.rooms.play.coach import Coach, lesson_of
from quickbones.rooms.play.encoded_fields import EncodedFields
from quickbones.rooms.play.pausing import Interruption
from quickbones.rooms.state import MatchState


def no_room_for(bot: str, chair: int) -> Wording:
    return phrase("The server has no room to run the bot {bot} in seat {seat}.", bot=bot, seat=chair + 1)


class LiveMatch:
    def __init__(
        self,
        config: RoomConfig,
        code: str,
        form: Format,
        state: MatchState,
        match: Match,
        counts: MoveCounts,
        effects: list[Effect],
    ) -> None:
        """It stands still until `resume`. `counts` covers the entries that are saved already."""
        self.state = state
        self.match = match
        self.counts = counts
        self.runner = Runner(match)
        self.runner.paused = True
        self.viewers: tuple[Connection, ...] = ()
        """The screens that are attached to it, and the owner's bots."""
        self.screens: tuple[Connection, ...] = ()
        self.players: set[ScreenId] = set()
        """The screens of its people, connected or not."""
        self.interruption: Interruption | None = None
        self.notices: list[Wording] = []
        """News of bots that have failed and been replaced. The room saves the change, and then sends these."""
        self.acted_at: dict[int, Ms] = {}
        """By chair, on the runner's clock. A refused action counts, since it shows that someone is there."""
        self.has_result = bool(match.outcome)
        """Whether the room has recorded how it ended."""
        self._config = config
        self._code = code
        self._format = form
        self._effects = effects
        self._decode = action_decoder(match.rules.actions).decode
        self._encoded = EncodedFields(match.rules.long_fields)
        self._coach = Coach(match) if self._format.is_coached else None
        self._public: tuple[Any, Any] = None, None
        """The latest state to be shown, and its view for no seat."""
        self._holders: dict[int, Connection] = {}
        self._hosted: dict[int, Connection] = {}
        self._bots_seated = False
        self._shows_again_at: Ms = NEVER
        """When a count-in ends, for clients that act only on frames, or a lesson has a new tip."""
        match.entries.clear()

    @property
    def next_wake(self) -> Ms:
        wake = self.runner.next_wake()
        return wake if wake is not None and wake < self._shows_again_at else self._shows_again_at

    @property
    def is_over(self) -> bool:
        return self.match.outcome is not None

    @property
    def hosted_bots(self) -> Iterable[Connection]:
        return self._hosted.values()

    def come_back(self) -> None:
        """It has been read back from the disk."""
        if not (self.is_over or self.state.hold or self.state.paused == "away"):
            self.interruption = Interruption("closed" if self.state.paused == "closed" else "restart")

    def finish(self) -> None:
        self.has_result = True
        self.save_heading()
        self._dismiss_bots()

    def close(self) -> None:
        self._dismiss_bots()
        self.release_screens(keeping=())

    def save_heading(self) -> None:
        self._effects.append(SaveMatch(self._code, self.state.id, record_of(self.match, self.state.players())))

    def release_screens(self, keeping: Container[Connection]) -> None:
        for connection in self.screens:
            if connection not in keeping:
                self._hold(connection, ())
                connection.match = None
        self.screens = tuple(connection for connection in self.screens if connection.match)

    def attach_screens(self, chairs: Mapping[Connection, tuple[int, ...]]) -> list[Connection]:
        """Takes each screen's chairs, once no other match holds it. Returns those that are new or have changed."""
        changed = [
            connection for connection, held in chairs.items() if held != connection.chairs or not connection.match
        ]
        for connection in changed:
            connection.match, connection.last_frame = self.state.id, (0, 0)
            self._hold(connection, ())
        for connection in changed:
            for index in chairs[connection]:
                self._end_stand_in(index)
            self._hold(connection, chairs[connection])
        self.screens = tuple(chairs)
        self._list_viewers()
        return changed

    def hand_to_bot(self, index: int, bot: str) -> None:
        if not self.match.game.bots:  # At a real table they play on without their phone.
            return
        self._end_stand_in(index)
        self.state.chairs[index].stand_ins.append(StandInSpell(bot, self.counts.entries))
        if self._bots_seated:
            self._seat_bot(index)

    def act(self, connection: Connection, request: Act, now: Ms) -> None:
        try:
            action = self._decode(request.action)
        except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
            raise Denied.unreadable(error) from None
        seen = None if request.seen is None or request.after is None else (request.seen, request.after)
        if request.seen == connection.last_frame[0]:
            # The judge remembers only the latest frames, and other screens' syncs may have pushed this one out.
            self.runner.mark_sent(*connection.last_frame)
        self.runner.submit(request.seat, action, now, connection.link, seen, request.ref)
        self.acted_at[request.seat] = self.runner.now

    def advance(self, now: Ms) -> None:
        while True:
            try:
                news = self.runner.advance(now)
                break
            except BotError as error:
                self._replace_failed(error)
        if news:
            self._publish(news)
            self._await_next_tip(now)
        if now >= self._shows_again_at:
            self._shows_again_at = NEVER
            self.show(self.viewers, now)

    def pause(self) -> None:
        self.runner.paused = True
        self._shows_again_at = NEVER
        self.save_heading()

    def resume(self, now: Ms) -> None:
        count_in = self._config.count_in_ms if self._format.counts_in and not self.match.game.real_form_of else 0
        self.runner.resume(now, count_in)
        self.interruption = None
        self._shows_again_at = now + count_in if count_in else NEVER
        if not self._bots_seated:
            self._bots_seated = True
            for index in range(len(self.state.chairs)):
                self._seat_bot(index)

    def show(self, recipients: Sequence[Connection], now: Ms) -> None:
        """Call `advance` first, so that the snapshot is not ahead of frames that are still to be sent."""
        if recipients:
            self._send_frames(self.runner.snapshot(now), recipients)
            self._await_next_tip(now)

    def bot_failed(self, connection: Connection, why: Wording) -> None:
        if connection in self._hosted.values():
            self._replace_bot(connection.chairs[0], why)

    def _await_next_tip(self, now: Ms) -> None:
        if self._coach and not self.runner.paused:
            self._shows_again_at = min(now + self._coach.next_tip_in, NEVER)

    def _dismiss_bots(self) -> None:
        """It also frees the runner at once, since a bot and its runner refer to each other."""
        for index in range(len(self.state.chairs)):
            self._unseat_bot(index)

    def _hold(self, connection: Connection, chairs: tuple[int, ...]) -> None:
        if connection.link:
            self.runner.judge.links.remove(connection.link)
        for index in connection.chairs:
            del self._holders[index]
        connection.chairs = chairs
        connection.link = Link(connection.round_trip or 0) if chairs else None
        if connection.link:
            self.runner.judge.links.append(connection.link)
        self._holders |= dict.fromkeys(chairs, connection)

    def _list_viewers(self) -> None:
        self.viewers = (*self.screens, *self._hosted.values())

    def _end_stand_in(self, index: int) -> None:
        chair = self.state.chairs[index]
        self._unseat_bot(index)
        if chair.stand_in and not self.match.outcome:
            spell = chair.stand_ins.pop()
            if spell.start < self.counts.entries:
                chair.stand_ins.append(replace(spell, end=self.counts.entries))

    def _seat_bot(self, index: int) -> None:
        chair, game = self.state.chairs[index], self.match.game
        name = chair.stand_in or (None if chair.by_screen else chair.who.bot)
        if name is None:
            return
        is_hosted = name in self._config.hosted_bots.get(game.name, ())
        if is_hosted and len(self._hosted) >= self._config.hosted_bots_a_match:
            self._replace_bot(index, no_room_for(name, index))
        elif is_hosted:
            connection = self._hosted[index] = Connection()
            connection.match = self.state.id
            self._hold(connection, (index,))
            self._list_viewers()
            self._effects.append(StartBot(connection, game.name, name, index))
        elif name == TEACHER or name in game.bots:
            try:
                self.runner.seat_bot(index, lesson_of(game).teacher if name == TEACHER else game.bot(name))
            except BotError as error:
                self._replace_failed(error)
        else:
            why = phrase("The bot {bot} in seat {seat} is no longer on this server.", bot=name, seat=index + 1)
            self._replace_bot(index, why)

    def _unseat_bot(self, index: int) -> None:
        self.runner.unseat_bot(index)
        if connection := self._hosted.pop(index, None):
            self._hold(connection, ())
            self._list_viewers()
            self._effects.append(Close(connection))

    def _replace_failed(self, error: BotError) -> None:
        assert error.seat is not None
        self._replace_bot(error.seat, verbatim(f"{str(error)[:300].rstrip('.')}."), error.__cause__)

    def _replace_bot(self, index: int, why: Wording, cause: BaseException | None = None) -> None:
        self._effects.append(Log(str(why), cause))
        if self.state.chairs[index].stand_in != GENTLE_BOT:
            self.hand_to_bot(index, GENTLE_BOT)
            why = phrase(
                "{failure} The {bot} bot takes its place.", failure=why, bot=Wording(GENTLE_BOT, context="bot")
            )
        self.notices.append(why)

    def _publish(self, news: Iterable[Update | Refused]) -> None:
        effects, entries, chairs = self._effects, self.match.entries, self.state.chairs
        for entry in entries:
            effects.append(SaveEntry(self.state.id, self.counts.entries, entry))
            self.counts.add(entry, chairs)
        entries.clear()  # However long a match is, it takes no more memory.
        for item in news:
            if isinstance(item, Refused):
                claim, refusal = item.claim, item.refusal
                if claim.link and (holder := self._holders.get(claim.seat)) and holder.link is claim.link:
                    wording = refusal.wording or Wording(refusal.message)
                    answer = RefusedInfo(claim.ref, claim.seat, refusal.code, refusal.message, refusal.race, wording)
                    effects.append(Send(answer, (holder,)))
            elif item.only is None:
                self._send_frames(item, self.viewers)
            elif holder := self._holders.get(item.only):
                self._send_frames(item, (holder,))

    def _send_frames(self, update: Update, recipients: Sequence[Connection]) -> None:
        effects, match, claim = self._effects, self.match, update.claim
        rules = match.rules
        sender, ref = (claim.link, claim.ref) if claim else (None, None)
        seq, at, now, state, events = update.seq, update.at, update.now, update.state, update.events
        seen_at, private, onlookers = max(now, at), rules.private, []
        if state is not self._public[0]:
            self._public = state, self._encoded.put_into(rules.view(state, (), seen_at))
        public = self._public[1]
        for connection in recipients:
            ack = ref if connection.link is sender else None
            own = private(public, state, connection.chairs, seen_at) if private else public
            if own is public and ack is None:
                onlookers.append(connection)
            else:
                effects.append(Send(Frame(seq, at, now, events, own, ack), (connection,)))
        if onlookers:
            effects.append(Send(Frame(seq, at, now, events, public), onlookers))
        if self._coach:
            effects.append(Send(self._coach.tip(update, rules.view(state, (PUPIL,), seen_at)), recipients))
        effects.append(ReportSent(self.state.id, update.seq, recipients))
