"""Finished matches, kept by person."""

from collections import Counter
from collections.abc import Iterable, Mapping

from msgspec import Struct
from msgspec.structs import replace

from quickbones.core.identity import Identity
from quickbones.match.record import STAND_IN_LIMIT
from quickbones.rooms.ids import PersonId


class Placing(Struct, frozen=True, gc=False):
    """How one chair did."""

    person: PersonId | None
    who: Identity
    score: int | None
    """None for an official."""
    share: float
    """Of the win, from 0 to 1."""
    bot_share: float
    """Of the chair's moves, the part that a stand-in made."""
    team: int
    absent: bool = False
    """They gave a walkover, or made no move and were away at the end."""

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

    def credited(self, aliases: Mapping[PersonId, PersonId]) -> "Result":
        """With each alias's placing given to its person, unless they played this game as well."""
        if not any(placing.person in aliases for placing in self.placings):
            return self
        played = {placing.person for placing in self.placings if placing.counts}
        owners: dict[PersonId | None, PersonId] = {alias: own for alias, own in aliases.items() if own not in played}
        placings = (replace(each, person=owners.get(each.person, each.person)) for each in self.placings)
        return replace(self, placings=tuple(placings))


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
