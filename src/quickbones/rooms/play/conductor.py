"""Runs an arena, or a knockout side by side. Each second it clears old results, and starts the matches that are due."""

from msgspec.structs import replace

from quickbones.core.errors import OptionError
from quickbones.core.play import NEVER, Ms
from quickbones.protocol.messages import Denied
from quickbones.rooms.context import RoomContext
from quickbones.rooms.ids import PersonId
from quickbones.rooms.night import steering, turns
from quickbones.rooms.play import starting
from quickbones.rooms.play.walkovers import Walkovers

BEAT_MS = 1000
CATCH_UP_MS = 100
"""The first beat comes this soon, and so does the next if more matches were due than may start at once."""
RESULT_MS = 5000
"""A finished match stays for so long, and its players are free after that."""
UNSAVED_MS = 10_000
"""The most that a crash can put an arena's clock back."""


class Conductor:
    def __init__(self, room: RoomContext) -> None:
        self.due: Ms = NEVER
        self._room = room
        self.walkovers = Walkovers(room)
        self._elapsed: Ms = 0
        """Since the last beat, without pauses."""
        self._saved_at: Ms = 0
        self._shown: dict[str, Ms] = {}
        """By finished match, for how long."""
        self._waits: dict[PersonId, Ms] = {}

    def keep_time(self, now: Ms) -> None:
        room, lineup = self._room, self._room.state.lineup
        if room.ticking_since is not None:
            passed, room.ticking_since = now - room.ticking_since, now
            self._elapsed += passed
            if arena := lineup.running_arena:
                lineup.rota = replace(arena, played_ms=arena.played_ms + passed)

    def follow(self, now: Ms) -> None:
        """After a change, which is about to be saved."""
        self._saved_at = now
        if self._may_tick():
            self._room.ticking_since, self.due = now, self.due if self.due < NEVER else now + CATCH_UP_MS
        else:
            self._room.ticking_since, self.due = None, NEVER
        if not self._room.state.lineup.rota.is_running:
            self._waits, self._elapsed, self.walkovers.held = {}, 0, {}

    def beat(self, now: Ms) -> bool:
        """The matches must have been played up to now. Returns whether there is anything to save and to tell."""
        room = self._room
        self.keep_time(now)
        elapsed, self._elapsed, self.due = self._elapsed, 0, now + BEAT_MS
        arena = room.state.lineup.running_arena
        is_time_up = bool(arena and not arena.left_ms)
        changes = [
            self._clear_results(elapsed),
            arena and self.walkovers.look(elapsed, is_time_up=is_time_up),
            self._start_matches(elapsed, now),
            arena and now - self._saved_at >= UNSAVED_MS,
        ]
        if is_time_up and not room.state.matches:
            steering.finish(room)
            return True
        return any(changes)

    def _may_tick(self) -> bool:
        """After an interruption, not until some screen has been heard from."""
        room, rota = self._room, self._room.state.lineup.rota
        if not (rota.is_running and room.present) or room.trouble or rota.is_paused:
            return False
        return all(match.interruption.heard & room.present.keys() for match in room.live if match.interruption)

    def _clear_results(self, elapsed: Ms) -> bool:
        room = self._room
        over = [key for key, match in room.matches.items() if match.is_over]
        self._shown = {key: self._shown[key] + elapsed if key in self._shown else 0 for key in over}
        old = [key for key in over if self._shown[key] >= RESULT_MS]
        for key in old:
            del room.state.matches[key]
        return bool(old)

    def _start_matches(self, elapsed: Ms, now: Ms) -> bool:
        room, state = self._room, self._room.state
        resting = {*state.lineup.arena.resting, *self.walkovers.held} if state.lineup.arena else ()
        free = [person for person in turns.free_of(room, state.matches.values()) if person not in resting]
        self._waits = {person: self._waits[person] + elapsed if person in self._waits else 0 for person in free}
        line_ups = state.lineup.rota.due(turns.scene_at(room, self._waits)) if free else []
        if len(line_ups) > starting.MOST_AT_ONCE:
            self.due = now + CATCH_UP_MS
        if line_ups:
            try:
                with room.all_or_nothing():
                    starting.deal(room, line_ups[: starting.MOST_AT_ONCE])
            except (Denied, OptionError) as error:
                state.lineup.rota = state.lineup.rota.wound_up()
                room.tell_all(error.wording)
        return bool(line_ups)
