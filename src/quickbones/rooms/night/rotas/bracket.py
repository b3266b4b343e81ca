"""A knockout's bracket, as pure functions of its draw and of the ties that have been decided.

Ties are numbered as in a heap: the final is 1, and the winners of ties 2n and 2n + 1 meet in tie n.
"""

from collections.abc import Collection, Container, Sequence
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from quickbones.rooms.ids import PersonId
from quickbones.rooms.night.results import Result

MOST_ENTRANTS = 32


class Decision(Struct, frozen=True):
    winner: PersonId
    match: str | None
    """None for a walkover."""


class Bracket(Struct, frozen=True):
    places: tuple[PersonId | None, ...] = ()
    """The first round, two by two. None is a bye."""
    decided: dict[int, Decision] = {}
    """By the number of the tie."""
    undecided: tuple[str, ...] = ()
    """Its other matches: those that were drawn, and those whose ties were opened again."""


class Tie(NamedTuple):
    number: int
    sides: tuple[PersonId | None, PersonId | None]
    """None for a bye, and for a side that is not yet known."""
    winner: PersonId | None

    @property
    def people(self) -> list[PersonId]:
        return [side for side in self.sides if side]

    @property
    def can_be_played(self) -> bool:
        return not self.winner and all(self.sides)


def draw(best_first: Sequence[PersonId]) -> Bracket:
    """The best get the byes, and meet each other last."""
    seeds = [0, 1]
    while len(seeds) < min(len(best_first), MOST_ENTRANTS):
        seeds = [each for seed in seeds for each in (seed, 2 * len(seeds) - 1 - seed)]
    return Bracket(tuple(best_first[seed] if seed < len(best_first) else None for seed in seeds))


def ties(bracket: Bracket) -> list[Tie]:
    """Round by round, from the first."""
    found, through = [], list(bracket.places)
    while (count := len(through) // 2) > 0:
        for index in range(count):
            sides, decision = (through[2 * index], through[2 * index + 1]), bracket.decided.get(count + index)
            has_bye = len(through) == len(bracket.places) > 2 and sides[1] is None
            found.append(Tie(count + index, sides, decision.winner if decision else sides[0] if has_bye else None))
        through = [tie.winner for tie in found[-count:]]
    return found


def champion(bracket: Bracket) -> PersonId | None:
    return ties(bracket)[-1].winner


def to_play(bracket: Bracket, here: Collection[PersonId]) -> list[Tie]:
    """The ties that are left, in order. One with somebody away waits until no other can be played."""
    left = [tie for tie in ties(bracket) if not tie.winner]
    return sorted(left, key=lambda tie: (not tie.can_be_played, any(each not in here for each in tie.people)))


def places(bracket: Bracket) -> dict[PersonId, int]:
    """0 is the champion, 1 lost the final, 2 a semi-final. It is empty until there is a champion."""
    lost = {
        person: tie.number.bit_length()
        for tie in ties(bracket)
        for person in tie.people
        if tie.winner not in (None, person)
    }
    return {person: lost.get(person, 0) for person in bracket.places if person} if champion(bracket) else {}


def includes(bracket: Bracket, match: str) -> bool:
    return match in bracket.undecided or any(decision.match == match for decision in bracket.decided.values())


def after_result(bracket: Bracket, result: Result, entrants: Collection[PersonId]) -> tuple[Bracket, Result]:
    """A drawn tie is played again. Nobody is put out by a stand-in, or by someone who has since left.

    The result comes back with whoever goes through as its winner, so that the two never disagree.
    """
    players = {placing.person: placing for placing in result.players}
    tie = next((tie for tie in ties(bracket) if tie.can_be_played and set(tie.sides) == players.keys()), None)
    claims = {each: (each in entrants, players[each].counts, players[each].share) for each in tie.people} if tie else {}
    if not tie or len(set(claims.values())) == 1:  # An earlier tie may have been opened again meanwhile.
        return replace(bracket, undecided=(*bracket.undecided, result.match)), result
    winner = max(claims, key=claims.__getitem__)
    placings = tuple(replace(placing, share=float(placing.person == winner)) for placing in result.placings)
    return _decide(bracket, tie, winner, result.match), replace(result, placings=placings)


def resting_on(bracket: Bracket, matches: Container[str]) -> Bracket:
    """A tie that any other match decided is open again, and so are the later ties that its winner had reached."""
    kept = replace(bracket, decided={})
    for number, decision in sorted(bracket.decided.items(), reverse=True):
        tie = next(tie for tie in ties(kept) if tie.number == number)
        if tie.can_be_played and (decision.match is None or decision.match in matches):
            kept = _decide(kept, tie, decision.winner, decision.match)
        elif decision.match:
            kept = replace(kept, undecided=(*kept.undecided, decision.match))
    return kept


def walk_over(bracket: Bracket, loser: PersonId) -> Bracket:
    """Nothing happens until their opponent is known."""
    for tie in ties(bracket):
        if tie.can_be_played and loser in tie.sides:
            return _decide(bracket, tie, next(each for each in tie.people if each != loser), None)
    return bracket


def follow(bracket: Bracket, entrants: Container[PersonId], playing: Collection[PersonId]) -> Bracket:
    """Those who are no longer `entrants` give walkovers, once they are not `playing`."""
    while gone := [
        each
        for tie in ties(bracket)
        if tie.can_be_played and set(tie.people).isdisjoint(playing)
        for each in tie.people
        if each not in entrants
    ]:
        bracket = walk_over(bracket, gone[0])
    return bracket


def let_in(bracket: Bracket, latecomer: PersonId, playing: Collection[PersonId]) -> Bracket:
    """They meet someone who had a bye and has not played yet, if there is anyone."""
    first, size = list(bracket.places), len(bracket.places)
    for index in reversed(range(1, size, 2) if size > 2 and latecomer not in first else ()):
        if first[index] is None and (size + index) // 4 not in bracket.decided and first[index - 1] not in playing:
            first[index] = latecomer
            return replace(bracket, places=tuple(first))
    return bracket


def _decide(bracket: Bracket, tie: Tie, winner: PersonId, match: str | None) -> Bracket:
    return replace(bracket, decided={**bracket.decided, tie.number: Decision(winner, match)})
