"""A table as people know it: a code, those who have joined, the next line-up, and its matches.

Each public method takes one thing that happened, with the time, and returns the effects. All have the same three
steps: play the matches up to now, make the change, and `_settle` whatever follows from it.
"""

from collections.abc import Iterable, Mapping, Sequence

from quickbones.core.play import NEVER, Ms
from quickbones.core.wording import Wording, phrase
from quickbones.match.record import Replayer
from quickbones.protocol.messages import Denied, Done, Notice, Pings
from quickbones.protocol.requests import Act, Create, Join, Knock, Probe, Request, SendCheer, Sync
from quickbones.rooms import handlers, permissions
from quickbones.rooms.announcer import Announcer
from quickbones.rooms.config import RoomConfig
from quickbones.rooms.context import RoomContext
from quickbones.rooms.effects import Connection, Effect, ReportSent, SaveRoom, Send, SendNow, ShowPaused
from quickbones.rooms.night import progress, turns
from quickbones.rooms.night.results import Results
from quickbones.rooms.people import arrivals, door, hosts, seats
from quickbones.rooms.play import pausing, settling, starting
from quickbones.rooms.play.conductor import Conductor
from quickbones.rooms.play.live_match import LiveMatch
from quickbones.rooms.state import RoomState


class Room:
    def __init__(
        self,
        config: RoomConfig,
        state: RoomState,
        results: Results | None = None,
        replayed: Mapping[str, Replayer] | None = None,
        trouble: Wording | None = None,
    ) -> None:
        """For a room that was saved, `replayed` has each match played up to its last entry. They come back paused.

        The table opens without any match that could not be read back.
        """
        results, replayed = results or Results(), replayed or {}
        progress.follow_results(state, results.all)
        self.context = RoomContext(config, state, results)
        self.context.trouble = trouble
        self.announcer = Announcer(self.context)
        self._conductor = Conductor(self.context)
        self._wakes: dict[LiveMatch, Ms] = {}
        """When each match must next be played on. Asking every one after every action would cost too much."""
        self._settle_at: Ms = NEVER
        """When time alone will change the host or a pause."""
        self._has_lost_match = bool(state.matches.keys() - replayed.keys() - {each.match for each in results.all})
        state.matches = {key: match for key, match in state.matches.items() if key in replayed}
        for key, replayer in replayed.items():
            settling.open_match(self.context, key, replayer.match, replayer.counts).come_back()

    @property
    def state(self) -> RoomState:
        return self.context.state

    @property
    def connections(self) -> Sequence[Connection]:
        """Those of screens and of callers at the door, without the owner's bots."""
        return (*self.context.present.values(), *self.context.door)

    @property
    def next_wake(self) -> Ms:
        """When `wake` must next be called, or NEVER. Any call can change it."""
        return min(self._settle_at, self.announcer.due, self._conductor.due, *self._wakes.values())

    def enter(self, connection: Connection, request: Create | Join, now: Ms) -> list[Effect]:
        """A `create` is for a room from `arrivals.new_table`. Raises Denied, with nothing changed."""
        context = self.context
        connection.takes_changes = request.takes_changes
        with context.all_or_nothing():
            token = None if door.receive(context, connection, request) else arrivals.admit(context, connection, request)
        self._play(now)
        if token:
            arrivals.connect(context, connection, token)
        if isinstance(request, Create) and context.format.starts_at_once:
            starting.begin_matches(context)
        self._settle(now, coming_or_going=connection)
        if token and context.trouble:
            self._tell_of_trouble((connection,))
        if token and self._has_lost_match:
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
            self._conductor.keep_time(now)
            self._handle(connection, request, now)
        except Denied as denial:
            return self.deny(connection, denial, request.ref)
        return context.take_effects() if isinstance(request, Probe) else self._confirm(connection, request)

    def deny(self, connection: Connection, denial: Denied, ref: int | None = None) -> list[Effect]:
        """Sends an error, in order with the room's other messages."""
        self.context.answer(denial.answer(ref), connection)
        return self.context.take_effects()

    def wake(self, now: Ms) -> list[Effect]:
        self._play(now, [match for match, wake in self._wakes.items() if wake <= now])
        if now >= self._conductor.due:
            self._play(now)
            if self._conductor.beat(now) and not self._play(now):  # A walkover's result is taken like any other.
                self._settle(now)
        if now >= self._settle_at:
            self._play(now)
            self._settle(now)
        if now >= self.announcer.due:
            self.announcer.announce(now)
        return self.context.take_effects()

    def disconnect(self, connection: Connection, now: Ms) -> list[Effect]:
        context = self.context
        if context.is_present(connection) or connection in context.door:
            self._play(now)
            if not context.door.pop(connection, None):
                del context.present[connection.screen]
            self._settle(now, coming_or_going=connection)
        return context.take_effects()

    def measured(self, connection: Connection, round_trip: Ms, now: Ms) -> list[Effect]:
        """A ping has been answered, which also shows that someone is there."""
        context = self.context
        connection.round_trip = round_trip
        if connection.link:
            connection.link.measure(round_trip)
        if match := context.match_of(connection):
            self._wakes[match] = match.next_wake
        if context.is_present(connection) and arrivals.hear_from(context, connection.screen):
            self._settle(now)
        return context.take_effects()

    def slept(self, since: Ms, now: Ms) -> list[Effect]:
        """The driver did not run between these times. Call this before anything else, and then ping everyone."""
        context = self.context
        self._play(since)
        self._conductor.keep_time(since)
        context.ticking_since = None
        for match in context.live:
            if match.interruption or not match.state.paused:
                match.interruption = pausing.Interruption(match.interruption.reason if match.interruption else "sleep")
        if context.live or self.state.lineup.rota.is_running:
            self._settle(now)
        return context.take_effects()

    def storage_changed(self, trouble: Wording | None, now: Ms) -> list[Effect]:
        """`trouble` says why nothing can be saved."""
        context = self.context
        self._play(now)
        context.trouble = trouble
        if context.live or context.door or self.state.lineup.rota.is_running:
            self._settle(now)
        if trouble:
            self._tell_of_trouble(tuple(context.present.values()))
        return context.take_effects()

    def reconfigure(self, config: RoomConfig, now: Ms) -> list[Effect]:
        """The server's addresses have changed."""
        self._play(now)
        self.context.config = config
        self.announcer.note_change(now, is_urgent=True)
        return self.context.take_effects()

    def bot_failed(self, connection: Connection, why: Wording, now: Ms) -> list[Effect]:
        self._play(now)
        if (match := self.context.match_of(connection)) and not match.is_over:
            match.bot_failed(connection, why)
            self._play(now)
        return self.context.take_effects()

    def match_deleted(self, match: str, now: Ms) -> list[Effect]:
        """A finished one, by the server's owner."""
        progress.drop_result(self.context, match)
        self._settle(now)
        return self.context.take_effects()

    def let_in(self, knock: int, now: Ms) -> list[Effect]:
        """By the server's owner. Raises Denied."""
        door.answer(self.context, knock, agree=True, by=None)
        self._play(now)
        self._settle(now)
        return self.context.take_effects()

    def frame_left(self, sent: ReportSent, now: Ms) -> None:
        if match := self.context.matches.get(sent.match):
            stamp = sent.seq, now
            match.runner.mark_sent(*stamp)
            for connection in sent.to:
                connection.last_frame = stamp

    def round_trips(self) -> Pings:
        present = self.context.present
        return Pings({screen: each.round_trip for screen, each in present.items() if each.round_trip is not None})

    def close(self, *, by_owner: bool = False) -> list[Effect]:
        """The room leaves memory. A match that was running comes back as interrupted."""
        context = self.context
        for match in context.live:
            match.save_heading()
            if by_owner and not match.state.paused:
                match.state.paused = "closed"
                context.effects.append(SaveRoom(context.state))
        for match in context.matches.values():
            match.close()
        context.matches, context.present, context.door, self._wakes = {}, {}, {}, {}
        # Woken again, it would save itself over what has come since.
        self._settle_at = self.announcer.due = self._conductor.due = NEVER
        return context.take_effects()

    def _act(self, connection: Connection, request: Act, now: Ms) -> None:
        if not (match := self.context.match_of(connection)):
            raise Denied("no_match", phrase("No match is being played."))
        if request.seat not in connection.chairs:
            raise Denied("not_allowed", permissions.PERMISSIONS["act"][1])
        match.act(connection, request, now)
        self._play(now, (match,))

    def _handle(self, connection: Connection, request: Request, now: Ms) -> None:
        context = self.context
        if isinstance(request, Probe) and (context.is_present(connection) or connection in context.door):
            context.answer(Done(request.ref), connection)
        elif connection in context.door:
            if isinstance(request, Knock):
                door.knock(context, connection, request)
                self._settle(now)
            elif not isinstance(request, Sync):
                raise Denied("not_allowed", phrase("You have not been let in yet."))
        elif not context.is_present(connection):
            raise Denied("not_allowed", permissions.PERMISSIONS["look_after_self"][1])
        elif isinstance(request, Sync) and context.trouble:
            self._tell_of_trouble((connection,))
        elif isinstance(request, Sync):
            self.announcer.show((connection,), now)
        else:
            handlers.handle(context, connection, request)
            if not isinstance(request, SendCheer):  # It changes nothing.
                self._settle(now)

    def _confirm(self, connection: Connection, request: Request) -> list[Effect]:
        context = self.context
        if request.ref is not None:
            # It comes last, unless the request has ended this very connection.
            is_open = context.is_present(connection) or connection in context.door
            context.effects.insert(len(context.effects) if is_open else 0, Send(Done(request.ref), (connection,)))
        return context.take_effects()

    def _play(self, now: Ms, only: Iterable[LiveMatch] | None = None) -> bool:
        """Let the matches run up to now, and follow up whatever they did by themselves. Returns whether it settled."""
        has_changed, ended = False, []
        for match in self.context.matches.values() if only is None else only:
            match.advance(now)
            self._wakes[match] = match.next_wake
            if match.has_result:
                continue
            if match.is_over:
                ended.append(match)
            elif match.runner.paused and not (match.state.paused or match.interruption):
                match.state.hold, has_changed = "idle", True
            elif match.notices:
                has_changed = True
        if not (has_changed or ended):
            return False
        if only is not None and ended:  # Settling may pause any of them.
            return self._play(now)
        for match in ended:
            progress.take_result(self.context, match)
            match.finish()
            self._conductor.walkovers.note_result(match)
        self._settle(now, ended=ended)
        return True

    def _settle(self, now: Ms, *, coming_or_going: Connection | None = None, ended: Sequence[LiveMatch] = ()) -> None:
        """Bring matches, seats, chairs, roles and pauses into line with a change. Then save it, and tell everyone."""
        context, state, roles = self.context, self.state, self.context.roles
        self._conductor.keep_time(now)
        if context.door:
            self._settle_roles()  # Whether it opens depends on whether there is a host.
        newcomers = door.open_for_those_who_may_enter(context)
        settling.open_and_close_matches(context)
        turns.seat_next(context)
        reseated = settling.attach_screens(context)
        self._settle_roles()
        seats.keep_an_official(state)
        door.tell_callers(context)
        stirred = [match for match in context.live if settling.pause_or_resume(context, match, now)]
        self._settle_at = self._next_settling(now)
        self._wakes = {match: match.next_wake for match in context.matches.values()}
        self._conductor.follow(now)
        if context.present or (coming_or_going and coming_or_going.screen):  # Calling at the door is no use of it.
            state.active_at = context.date
        context.effects.append(SaveRoom(state))

        is_minor = coming_or_going is not None and roles == context.roles and self._is_onlooker(coming_or_going)
        if coming_or_going and context.is_present(coming_or_going):
            newcomers.append(coming_or_going)
        # Where matches run side by side, one's start or end is pressing only to those who are attached to it.
        is_running = state.lineup.rota.is_running
        shown = [*stirred, *ended] if is_running else stirred
        owed = [*reseated, *newcomers, *(each for match in shown for each in match.viewers)]
        self.announcer.note_change(now, owed, is_urgent=bool(stirred or ended) and not is_running, is_minor=is_minor)
        for match in context.matches.values():
            while match.notices:
                context.effects.append(Send(Notice.of(match.notices.pop(0)), match.screens))

    def _settle_roles(self) -> None:
        context = self.context
        context.roles = hosts.settle_roles(context.state, context.present, context.playing, context.date)

    def _next_settling(self, now: Ms) -> Ms:
        context = self.context
        left = hosts.ABANDONED_SECONDS - hosts.seconds_unhosted(context.state, context.date)
        abandoned_at = now + 1000 * left if self.connections and not context.roles.host and left > 0 else NEVER
        return min([abandoned_at, *(each.interruption.ends_at or NEVER for each in context.live if each.interruption)])

    def _is_onlooker(self, connection: Connection) -> bool:
        state, screen = self.state, self.state.screens.get(connection.screen)
        own = {person.id for person in state.people_on(connection.screen)}
        return not (screen and screen.is_tv) and own.isdisjoint([*state.lineup.in_line, *self.context.playing])

    def _tell_of_trouble(self, recipients: Sequence[Connection]) -> None:
        assert self.context.trouble
        self.context.effects += ShowPaused(recipients), SendNow(Notice.of(self.context.trouble), recipients)
