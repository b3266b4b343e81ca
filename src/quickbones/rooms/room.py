"""A table as people know it: a code, those who have joined, the next line-up, and the match on show.

Each public method takes one thing that happened, with the time, and returns the effects. All have the same three
steps: play the match up to now, make the change, and `_settle` whatever follows from it.
"""

from collections.abc import Sequence

from msgspec.structs import replace

from quickbones.core.play import NEVER, Ms
from quickbones.core.wording import Wording, phrase
from quickbones.games import ALL_GAMES
from quickbones.match.record import Record, Replayer
from quickbones.protocol.messages import Denied, Done, Notice, PauseInfo, PauseReason, Pings, RoomInfo, Welcome
from quickbones.protocol.requests import Act, Create, Join, Probe, Request, SendCheer, Sync
from quickbones.rooms import permissions
from quickbones.rooms.config import RoomConfig
from quickbones.rooms.context import RoomContext
from quickbones.rooms.describe import room_info
from quickbones.rooms.effects import Connection, Effect, ReportSent, SaveRoom, Send, SendNow
from quickbones.rooms.handlers import obey
from quickbones.rooms.night import progress, turns
from quickbones.rooms.night.results import Results
from quickbones.rooms.people import arrivals, hosts, seats
from quickbones.rooms.play import pausing, settling
from quickbones.rooms.state import MatchState, RoomState

CROWD = 16
"""With more screens than this, changes are gathered and announced together, after CROWD_MS_EACH for each screen."""
CROWD_MS_EACH = 4


def replayer_for(saved: MatchState, heading: Record) -> Replayer:
    """For a saved match's entries. The players come from the room, which also knows the latest stand-ins."""
    return Replayer(replace(heading, players=saved.players()), ALL_GAMES)


class Room:
    def __init__(
        self,
        config: RoomConfig,
        state: RoomState,
        results: Results | None = None,
        replayed: Replayer | None = None,
        trouble: Wording | None = None,
    ) -> None:
        """For a room that was saved, `replayed` has played its match's entries. That match comes back paused.

        If the match could not be read back, the table opens without it.
        """
        results = results or Results()
        progress.follow_results(state, results.all)
        self.context = RoomContext(config, state, results)
        self._has_lost_match = False
        self.context.trouble = trouble
        self._announce_at: Ms = NEVER
        self._settle_at: Ms = NEVER
        """When time alone will change the host or the pause."""
        if replayed and state.match:
            self.context.show_match(replayed.match, replayed.counts)
            if not (replayed.match.outcome or state.match.hold or state.match.paused == "away"):
                reason: PauseReason = "closed" if state.match.paused == "closed" else "restart"
                self.context.interruption = pausing.Interruption(reason)
        elif state.match:
            self._has_lost_match = all(result.match != state.match.id for result in results.all)
            state.match = None
        self.last_told: RoomInfo | None = room_info(self.context, 0) if trouble else None
        """The latest `room` message to have left. A driver whose saves can fail keeps it up to date."""

    @property
    def state(self) -> RoomState:
        return self.context.state

    @property
    def connections(self) -> Sequence[Connection]:
        """Those of screens, without the owner's bots."""
        return tuple(self.context.present.values())

    @property
    def next_wake(self) -> Ms:
        """When `wake` must next be called, or NEVER. Any call can change it."""
        match = self.context.match
        return min(match.next_wake if match else NEVER, self._settle_at, self._announce_at)

    def enter(self, connection: Connection, request: Create | Join, now: Ms) -> list[Effect]:
        """A `create` is for a room from `arrivals.new_table`. Raises Denied, with nothing changed."""
        context = self.context
        token = arrivals.admit(context, connection, request)
        self._play(now)
        arrivals.connect(context, connection)
        progress.reopen(context)
        welcome = Welcome(context.state.code, token, connection.screen, context.config.build)
        context.answer(welcome, connection)
        if isinstance(request, Create) and context.format.starts_at_once:
            context.start_match()
        self._settle(now, newcomer=connection)
        if context.trouble:
            self._tell_of_trouble((connection,))
        if self._has_lost_match:
            self._has_lost_match = False
            context.tell(connection.screen, phrase("The game in play was damaged. All the finished ones are safe."))
        return self._confirm(connection, request)

    def receive(self, connection: Connection, request: Request, now: Ms) -> list[Effect]:
        context = self.context
        try:
            if type(request) is Act:
                self._act(connection, request, now)
                return context.take_effects()
            self._play(now)
            self._obey(connection, request, now)
        except Denied as denial:
            return self.deny(connection, denial, request.ref)
        return context.take_effects() if isinstance(request, Probe) else self._confirm(connection, request)

    def deny(self, connection: Connection, denial: Denied, ref: int | None = None) -> list[Effect]:
        """Sends an error, in order with the room's other messages."""
        context = self.context
        context.answer(denial.answer(ref), connection)
        return context.take_effects()

    def wake(self, now: Ms) -> list[Effect]:
        context = self.context
        self._play(now)
        if now >= self._settle_at:
            self._settle(now)
        if now >= self._announce_at:
            self._announce(now)
        return context.take_effects()

    def disconnect(self, connection: Connection, now: Ms) -> list[Effect]:
        context = self.context
        if context.is_present(connection):
            self._play(now)
            del context.present[connection.screen]
            self._settle(now)
        return context.take_effects()

    def measured(self, connection: Connection, round_trip: Ms, now: Ms) -> list[Effect]:
        """A ping has been answered, which also shows that someone is there."""
        context = self.context
        connection.round_trip = round_trip
        if connection.link:
            connection.link.measure(round_trip)
        interruption = context.interruption
        if interruption and context.is_present(connection) and connection.screen not in interruption.heard:
            interruption.heard.add(connection.screen)
            self._settle(now)
        return context.take_effects()

    def slept(self, since: Ms, now: Ms) -> list[Effect]:
        """The driver did not run between these times. Call this before anything else, and then ping everyone."""
        context = self.context
        self._play(since)
        if match := context.live:
            if context.interruption:
                context.interruption = pausing.Interruption(context.interruption.reason)
            elif not match.state.paused:
                context.interruption = pausing.Interruption("sleep")
            self._settle(now)
        return context.take_effects()

    def storage_changed(self, trouble: Wording | None, now: Ms) -> list[Effect]:
        """`trouble` says why nothing can be saved."""
        context = self.context
        self._play(now)
        context.trouble = trouble
        if context.live:
            self._settle(now)
        if trouble:
            self._tell_of_trouble(self.connections)
        return context.take_effects()

    def reconfigure(self, config: RoomConfig, now: Ms) -> list[Effect]:
        """The server's addresses have changed."""
        self._play(now)
        self.context.config = config
        self._announce(now)
        return self.context.take_effects()

    def bot_failed(self, connection: Connection, why: Wording, now: Ms) -> list[Effect]:
        self._play(now)
        if match := self.context.live:
            match.bot_failed(connection, why)
            self._play(now)
        return self.context.take_effects()

    def frame_left(self, sent: ReportSent, now: Ms) -> None:
        match = self.context.match
        if match and match.state.id == sent.match:
            stamp = sent.seq, now
            match.runner.mark_sent(*stamp)
            for connection in sent.to:
                connection.last_frame = stamp

    def round_trips(self) -> Pings:
        present = self.context.present
        return Pings({screen: each.round_trip for screen, each in present.items() if each.round_trip is not None})

    def match_deleted(self, match: str, now: Ms) -> list[Effect]:
        """A finished one, by whoever runs the server."""
        progress.drop_result(self.context, match)
        self._settle(now)
        return self.context.take_effects()

    def close(self, *, by_owner: bool = False) -> list[Effect]:
        """The room leaves memory. A match that was running comes back as interrupted."""
        context = self.context
        if match := context.live:
            match.save_heading()
            if by_owner and not match.state.paused:
                match.state.paused = "closed"
                context.effects.append(SaveRoom(context.state))
        self._announce_at = self._settle_at = NEVER  # Woken again, it would save itself over what has come since.
        context.present.clear()
        context.hide_match()
        return context.take_effects()

    def _act(self, connection: Connection, request: Act, now: Ms) -> None:
        match = self.context.match
        if not match:
            raise Denied("no_match", phrase("No match is being played."))
        if request.seat not in connection.chairs:
            raise Denied("not_allowed", permissions.PERMISSIONS["act"][1])
        match.act(connection, request, now)
        self._play(now)

    def _obey(self, connection: Connection, request: Request, now: Ms) -> None:
        context = self.context
        if not context.is_present(connection):
            raise Denied("not_allowed", permissions.PERMISSIONS["look_after_self"][1])
        if isinstance(request, Probe):
            context.answer(Done(request.ref), connection)
        elif isinstance(request, Sync) and context.trouble:
            self._tell_of_trouble((connection,))
        elif isinstance(request, Sync):
            self._show((connection,), now)
        else:
            obey(context, connection, request)
            if not isinstance(request, SendCheer):  # It changes nothing.
                self._settle(now)

    def _confirm(self, connection: Connection, request: Request) -> list[Effect]:
        context = self.context
        if request.ref is not None and context.is_present(connection):
            context.effects.append(Send(Done(request.ref), (connection,)))
        return context.take_effects()

    def _play(self, now: Ms) -> None:
        """Let the match run up to now, and follow up whatever it did by itself."""
        context = self.context
        if not (match := context.match):
            return
        match.advance(now)
        if match.has_result:
            return
        if match.match.outcome:
            match.has_result = True
            progress.take_result(context, match)
            match.save_heading()
            match.dismiss_bots()
            self._settle(now, at_once=True)
        elif match.runner.paused and not (match.state.paused or context.interruption):
            match.state.hold = "idle"
            self._settle(now)
        elif match.notices:
            self._settle(now)

    def _settle(self, now: Ms, *, newcomer: Connection | None = None, at_once: bool = False) -> None:
        """Bring seats, chairs, the host and the pause into line with a change. Then save it, and tell everyone."""
        context, state = self.context, self.state
        turns.seat_next(context)
        reseated = settling.seat_screens(context)
        self._settle_host(now)
        seats.keep_an_official(state)
        paused_or_resumed = settling.pause_or_resume(context, now)
        if context.interruption and context.interruption.ends_at:
            self._settle_at = min(self._settle_at, context.interruption.ends_at)
        state.active_at = int(context.config.date())
        context.effects.append(SaveRoom(state))
        owed_a_frame = list(dict.fromkeys([*reseated, *filter(None, [newcomer])]))
        if match := context.match:
            owed_a_frame += [each for each in match.viewers if not each.screen and each.last_frame == (0, 0)]
        if paused_or_resumed or at_once or len(context.present) <= CROWD:
            self._announce(now)
            if match:
                match.show(match.viewers if paused_or_resumed else owed_a_frame, now)
        else:
            # N arrivals, each told to N screens in a message that lists N people, would cost N cubed.
            self._announce_at = min(self._announce_at, now + CROWD_MS_EACH * len(context.present))
            self._show(owed_a_frame, now)
        while match and match.notices:
            context.effects.append(Send(Notice.of(match.notices.pop(0)), self.connections))

    def _settle_host(self, now: Ms) -> None:
        context, date = self.context, int(self.context.config.date())
        context.host = hosts.settle_host(context.state, context.present, context.players if context.live else (), date)
        context.leader = hosts.leader(context.state, context.present, context.host)
        left = hosts.ABANDONED_SECONDS - hosts.seconds_unhosted(context.state, date)
        self._settle_at = now + 1000 * left if context.present and not context.host and left > 0 else NEVER

    def _announce(self, now: Ms) -> None:
        context = self.context
        self._announce_at = NEVER
        if recipients := context.match.viewers if context.match else self.connections:
            context.effects.append(Send(room_info(context, now), recipients))

    def _show(self, recipients: Sequence[Connection], now: Ms) -> None:
        context = self.context
        if recipients:
            context.effects.append(Send(room_info(context, now), recipients))
            if context.match:
                context.match.show(recipients, now)

    def _tell_of_trouble(self, recipients: Sequence[Connection]) -> None:
        """This overtakes messages that wait for the disk, so it shows the table as it was last saved, and paused."""
        context, told = self.context, self.last_told
        assert context.trouble
        if told and told.match and not told.match.outcome:
            paused = replace(told.match, pause=PauseInfo(reason="storage", awaited=[], ends_in=None))
            context.effects.append(SendNow(replace(told, match=paused), recipients))
        context.effects.append(SendNow(Notice.of(context.trouble), recipients))
