"""Points and places, worked from docs/night.md apart from the product's code."""

from dataclasses import dataclass, field
from fractions import Fraction
from typing import NamedTuple


class Tie(NamedTuple):
    sides: tuple[int | None, int | None]
    winner: int | None
    match: str | None

    @property
    def is_decided(self) -> bool:
        """Whether it has put someone out, which a bye does not."""
        return bool(self.winner) and all(self.sides)


Bracket = dict[tuple[int, int], Tie]
"""By round and place in it, from 0."""


def read_bracket(rounds: list[list[dict]]) -> Bracket:
    return {
        (number, place): Tie(tuple(side and side["id"] for side in tie["sides"]), tie["winner"], tie["match"])
        for number, ties in enumerate(rounds)
        for place, tie in enumerate(ties)
    }


def champion(bracket: Bracket) -> int | None:
    return bracket[max(bracket)].winner if bracket else None


def without(bracket: Bracket, match: str) -> Bracket:
    """Its tie is open again, and so is each later one that followed from it."""
    left = dict(bracket)
    for (number, place), tie in bracket.items():
        if tie.match == match:
            left[number, place] = Tie(tie.sides, None, None)
            while later := left.get((number + 1, place // 2)):
                sides = (later.sides[0], None) if place % 2 else (None, later.sides[1])
                number, place = number + 1, place // 2
                left[number, place] = Tie(sides, None, None)
    return left


@dataclass
class Knockout:
    brackets: dict[int, Bracket] = field(default_factory=dict)
    """As each of its nights left it."""

    def decides(self, games: list["Game"], night: int) -> bool:
        """Whether it gives the places of a night with these games."""
        bracket = self.brackets.get(night, {})
        is_last = bool(games) and games[-1].knockout is self
        return is_last and bool(champion(bracket))

    @property
    def bracket(self) -> Bracket:
        return self.brackets[max(self.brackets)] if self.brackets else {}


class Chair(NamedTuple):
    person: int | None
    team: int
    won: bool
    score: int
    is_scored: bool


@dataclass
class Game:
    match: dict
    """As the room showed it at its end."""
    night: int
    finished_at: int
    chairs: list[Chair]
    knockout: Knockout | None
    was_watched: bool
    """Whether its end was seen as it happened."""
    is_void: bool = False

    @property
    def counts(self) -> bool:
        return len({chair.team for chair in self.chairs}) > 1

    @property
    def scored(self) -> list[Chair]:
        return [chair for chair in self.chairs if chair.person and chair.is_scored and self.counts]

    def is_win(self, chair: Chair) -> bool:
        return chair.won and not all(each.won for each in self.chairs)

    def points(self, own: Chair) -> int:
        rivals = [(each.won, each.score) for each in self.chairs if each.team != own.team]
        beaten = sum(each < (own.won, own.score) for each in rivals)
        level = rivals.count((own.won, own.score)) if own.score else 0
        share = Fraction(2 * beaten + level, 2 * len(rivals))
        return {0: 1, 1: 10}.get(share) or min(max(int(1 + 9 * share + Fraction(1, 2)), 2), 9)


def standings(games: list[Game], bracket: Bracket) -> dict[int, dict[str, int]]:
    """Of one night, by person. The bracket is empty unless it gives the places."""
    rows: dict[int, dict[str, int]] = {}
    for game in filter(lambda game: game.counts, games):
        for row in rows.values():
            row["latest"] = 0
        for chair in game.scored:
            row = rows.setdefault(chair.person, {"points": 0, "games": 0, "wins": 0})
            row["latest"] = game.points(chair)
            row["points"] += row["latest"]
            row["games"] += 1
            row["wins"] += game.is_win(chair)
    if champion(bracket) and any(game.counts for game in games):  # Byes and walkovers can make a champion.
        rows.setdefault(champion(bracket), {"points": 0, "latest": 0, "games": 0, "wins": 0})
    merits = {person: _merit(person, row["points"], bracket) for person, row in rows.items()}
    return {
        person: row | {"rank": 1 + sum(other > merits[person] for other in merits.values())}
        for person, row in rows.items()
    }


def _merit(person: int, points: int, bracket: Bracket) -> tuple[int, int]:
    """The champion; those put out, by round; and then the rest, by points."""
    ties = [(number, tie) for (number, _), tie in bracket.items() if person in tie.sides]
    lost_in = [number for number, tie in ties if tie.winner not in (None, person)]
    return (1, lost_in[0]) if lost_in else (2 if ties else 0, points)
