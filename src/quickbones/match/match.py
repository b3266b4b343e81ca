"""A game's state, and the log that led to it."""

from typing import Any

from msgspec import Struct

from quickbones.core.game import AnyBaseGame
from quickbones.core.play import NEVER, Ms, Outcome, Refusal, Step

WALKOVER = "walkover"


class Entry(Struct, frozen=True, array_like=True, gc=False):
    """An action, a narrowly lost race or, with no seat, a timer."""

    at: Ms
    lag: Ms
    """How long the judge held it before anyone was shown."""
    seat: int | None
    action: Any


class Match:
    def __init__(self, game: AnyBaseGame, options: Any, seed: str) -> None:
        self.game = game
        self.rules = game.rules
        self.options = options
        self.seed = seed
        self.entries: list[Entry] = []
        self.clock: Ms = 0
        self.actions = 0
        self.state = self.rules.start(options, seed)
        self.due = self.rules.due(self.state)
        self.outcome = self.rules.outcome(self.state)

    def act(self, seat: int, action: Any, at: Ms, lag: Ms = 0) -> Step[Any] | Refusal:
        if self.outcome and self.outcome.reason == WALKOVER:
            return Refusal("over", "The game is over.")
        result = self.rules.act(self.state, seat, action, at)
        if isinstance(result, Step):
            self.actions += 1
            self._enter(Entry(at, lag, seat, action), result.state)
        return result

    def expire(self, lag: Ms = 0) -> Step[Any]:
        step = self.rules.expire(self.state, self.due)
        self._enter(Entry(self.due, lag, None, None), step.state)
        return step

    def note_race(self, seat: int, action: Any, at: Ms, lag: Ms) -> None:
        """Log an action that lost a race, so that replays and reviews can show the margin."""
        if not self.outcome:
            self._enter(Entry(at, lag, seat, action), self.state)

    def walk_over(self, winner: int) -> None:
        """Ends it as it stands, for the one player who has stayed."""
        assert self.game.small_tables
        shares = tuple(float(seat == winner) for seat in range(self.options.seats))
        self.outcome = Outcome(WALKOVER, (winner,), self.game.small_tables.scores(self.state), shares)
        self.due = NEVER

    def _enter(self, entry: Entry, state: Any) -> None:
        self.entries.append(entry)
        self.clock = entry.at
        self.state = state
        self.due = self.rules.due(state)
        self.outcome = self.rules.outcome(state)
