"""Finished matches, kept by person."""

from collections import Counter
from collections.abc import Iterable, Sequence

from msgspec import Struct

from quickbones.core.looks import Look
from quickbones.match.match import Match
from quickbones.match.record import STAND_IN_LIMIT
from quickbones.rooms.state import MatchState, PersonId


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
    team: int
    colour: int
    emblem: int
    absent: bool = False
    """They made no move, and were away at the end."""

    @property
    def look(self) -> Look:
        return Look(self.colour, self.emblem)

    @property
    def counts(self) -> bool:
        """Whether they played enough of the match for it to be theirs."""
        return not self.absent and self.bot_share < STAND_IN_LIMIT


class Result(Struct, frozen=True):
    match: str
    game: str
    finished_at: int | None
    """Unix seconds. Database version 1 kept no dates."""
    reason: str
    placings: tuple[Placing, ...]
    """By chair."""
    night: int
    """From 1. Results from database version 1 have 0."""

    @property
    def players(self) -> list[Placing]:
        """Without the official."""
        return [placing for placing in self.placings if placing.score is not None]

    @property
    def is_contest(self) -> bool:
        """False if nobody had a rival."""
        return len({placing.team for placing in self.players}) > 1

    @property
    def has_loser(self) -> bool:
        """False for a draw between all, and for a game played alone. Neither counts as a win."""
        return any(not placing.share for placing in self.players)

    def is_won_by(self, placing: Placing) -> bool:
        return placing.counts and placing.share > 0 and self.has_loser


def result_of(shown: MatchState, match: Match, bot_shares: Sequence[float], date: int, night: int) -> Result:
    assert match.outcome
    outcome, teams = match.outcome, dict(enumerate(match.game.setup.teams(match.options)))
    scores, shares = dict(enumerate(outcome.scores)), dict(enumerate(outcome.shares))
    placings = (
        Placing(
            person=chair.person,
            name=chair.name,
            bot=chair.bot,
            score=scores.get(index),
            share=shares.get(index, 0.0),
            bot_share=bot_shares[index],
            team=teams.get(index, index),
            colour=chair.look.colour,
            emblem=chair.look.emblem,
            absent=chair.absent,
        )
        for index, chair in enumerate(shown.chairs)
    )
    return Result(shown.id, match.game.name, date, outcome.reason, tuple(placings), night)


class Results:
    """A room's results, oldest first, and what they add up to for each person."""

    def __init__(self, results: Iterable[Result] = ()) -> None:
        self.all: list[Result] = []
        self.games: Counter[PersonId] = Counter()
        self.wins: Counter[PersonId] = Counter()
        self.has_played: set[tuple[PersonId, str]] = set()
        """People, each with a game's name."""
        for result in results:
            self.add(result)

    def add(self, result: Result) -> None:
        self.all.append(result)
        for placing in result.players:
            if placing.person is not None and placing.counts:
                self.games[placing.person] += 1
                self.has_played.add((placing.person, result.game))
                self.wins[placing.person] += result.is_won_by(placing)
