"""In an arena, nobody waits for a rival who has gone, or who has put their phone down."""

from collections import Counter
from collections.abc import Iterable

from quickbones.core.play import Ms
from quickbones.match.match import WALKOVER
from quickbones.rooms.context import RoomContext
from quickbones.rooms.ids import PersonId
from quickbones.rooms.play.live_match import LiveMatch

AWAY_MS = 10_000
"""Long enough to reload a page."""
USUAL_MS = 60_000
"""What a match is taken to last, until one has been played out."""


class Walkovers:
    def __init__(self, room: RoomContext) -> None:
        self.held: dict[PersonId | None, Ms] = {}
        """Those who gave one, and how much longer their match would have lasted. Or quitting a lost game would pay."""
        self._room = room
        self._away = Counter[tuple[str, int]]()
        """By match and chair, how long its screen has been missing."""
        self._usual_ms: dict[str, Ms] = {}
        """By game, a running average."""

    def look(self, elapsed: Ms, *, is_time_up: bool) -> bool:
        """Ends the matches that have lost their rivals, and returns whether there were any.

        One that all its people have left keeps nobody waiting, so it is kept for them until the arena's time is up.
        """
        room, has_ended = self._room, False
        watched = [match for match in room.live if is_time_up or match.state.paused in (None, "idle")]
        self.held = {person: ms - elapsed for person, ms in self.held.items() if ms > elapsed}
        self._away = Counter(
            {
                (match.state.id, index): self._away[match.state.id, index] + elapsed
                for match in watched
                for index, chair in enumerate(match.state.chairs)
                if room.is_missing(chair)
            }
        )
        for match in watched:
            idle, chairs = self._idle(match), range(len(match.state.chairs))
            staying = [index for index in chairs if index not in idle and not self._has_gone(match, index)]
            if len(staying) < 2:
                self._send_on_break(match, idle)
                self._end(match, next(iter(staying), None))
                has_ended = True
        return has_ended

    def note_result(self, match: LiveMatch) -> None:
        """Where a game cannot tell who is idle, a whole match without a press does."""
        game, outcome = match.match.game.name, match.match.outcome
        if outcome and outcome.reason != WALKOVER:
            self._usual_ms[game] = (3 * self._usual_ms.get(game, match.match.clock) + match.match.clock) // 4
            unpressed = [index for index in range(len(match.state.chairs)) if index not in match.acted_at]
            self._send_on_break(match, (index for index in unpressed if not match.counts.has_moved(index)))

    def _has_gone(self, match: LiveMatch, index: int) -> bool:
        chair = match.state.chairs[index]
        has_left = chair.by_screen and not self._room.state.screen_of(chair.person)
        return has_left or self._away[match.state.id, index] >= AWAY_MS

    def _idle(self, match: LiveMatch) -> list[int]:
        """If the game has paused itself for want of any move, that is everyone."""
        small_tables, runner = match.match.game.small_tables, match.runner
        assert small_tables
        since = runner.now - small_tables.idle_ms(match.match.options)
        return [
            index
            for index, chair in enumerate(match.state.chairs)
            if chair.by_screen
            and (match.state.hold == "idle" or max(match.acted_at.get(index, 0), runner.opens) <= since)
        ]

    def _send_on_break(self, match: LiveMatch, chairs: Iterable[int]) -> None:
        """It takes a press to end one. Someone who is away needs none, and a bot could not make it."""
        room, state = self._room, self._room.state
        if arena := state.lineup.running_arena:
            seated = (match.state.chairs[index] for index in chairs)
            people = [
                chair.person
                for chair in seated
                if chair.person and not chair.who.bot and state.screen_of(chair.person) in room.present
            ]
            state.lineup.rota = arena.with_break(people, on=True)

    def _end(self, match: LiveMatch, winner: int | None) -> None:
        """With no person left to win it, or no move to show for it, it has no result."""
        rest = self._usual_ms.get(match.match.game.name, USUAL_MS) - match.runner.now
        for index, chair in enumerate(match.state.chairs):
            if index != winner:
                chair.absent, self.held[chair.person] = True, rest
        if winner is not None and match.state.chairs[winner].person and match.counts.entries:
            match.match.walk_over(winner)
        else:
            del self._room.state.matches[match.state.id]
