"""Finished matches, kept by person."""

from collections import Counter
from collections.abc import Iterable, Sequence

from msgspec import Struct

from quickbones.core.play import Outcome
from quickbones.rooms.state import MatchState, PersonId
from quickbones.table.record import MOSTLY


class Placing(Struct, frozen=True, gc=False):
    """How one chair did."""

    person: PersonId | None
    name: str
    bot: str | None
    score: int | None
    """None for an official."""
    share: float
    """Of the win, from 0 to 1."""
    bot_share: float
    """Of the chair's moves, the part that a stand-in made."""

    @property
    def counts(self) -> bool:
        """Whether they played enough of the match for it to be theirs."""
        return self.bot_share < MOSTLY


class Result(Struct, frozen=True):
    match: str
    game: str
    finished_at: int | None
    """Unix seconds. Database version 1 kept no dates."""
    reason: str
    placings: tuple[Placing, ...]
    """By chair."""


def result_of(match: MatchState, game: str, outcome: Outcome, bot_shares: Sequence[float], date: int) -> Result:
    scores, shares = dict(enumerate(outcome.scores)), dict(enumerate(outcome.shares))
    placings = (
        Placing(chair.person, chair.name, chair.bot, scores.get(index), shares.get(index, 0.0), bot_shares[index])
        for index, chair in enumerate(match.chairs)
    )
    return Result(match.id, game, date, outcome.reason, tuple(placings))


class Results:
    """A room's results, oldest first, and what they add up to for each person."""

    def __init__(self, results: Iterable[Result] = ()) -> None:
        self.all: list[Result] = []
        self.games: Counter[PersonId] = Counter()
        self.wins: Counter[PersonId] = Counter()
        for result in results:
            self.add(result)

    def add(self, result: Result) -> None:
        """A game counts for someone who made most of their moves, and a win only if somebody lost."""
        self.all.append(result)
        players = [placing for placing in result.placings if placing.score is not None]
        has_loser = any(not placing.share for placing in players)
        for placing in players:
            if placing.person is not None and placing.counts:
                self.games[placing.person] += 1
                self.wins[placing.person] += has_loser and placing.share > 0
