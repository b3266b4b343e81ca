"""The values that pass between a game and whatever drives it. Seats count from 0."""

from typing import Any, Generic, TypeVar

from msgspec import Struct

from quickbones.core.wording import Wording

Ms = int
NEVER: Ms = 2**62
"""Later than any match, so that "no timer" needs no special case in a comparison."""

S = TypeVar("S")


class Action(Struct, frozen=True, tag=str.lower, forbid_unknown_fields=True, omit_defaults=True, gc=False):
    """Something that a player asks to do."""


class Event(Struct, frozen=True, tag=str.lower, gc=False):
    """Something that everyone at the table saw happen."""


class Race(Event, frozen=True):
    """Two players went for the same thing."""

    winner: int
    loser: int
    margin: Ms


class Refusal(Struct, frozen=True, omit_defaults=True, gc=False):
    """An action that changed nothing and cost nothing."""

    code: str
    message: str
    """A literal, so that Babel extracts it and a screen can translate it. For one with parameters, use `of`."""
    race: Race | None = None
    wording: Wording | None = None
    """Of a message with parameters."""

    @classmethod
    def of(cls, code: str, wording: Wording) -> "Refusal":
        return cls(code, str(wording), None, wording)


class Step(Struct, Generic[S], frozen=True, gc=False):
    state: S
    events: tuple[Event, ...]


class Outcome(Struct, frozen=True):
    """How a match ended. `scores` and `shares` (of the win, from 0 to 1) go by seat."""

    reason: str
    winners: tuple[int, ...]
    scores: tuple[int, ...]
    shares: tuple[float, ...]

    @classmethod
    def by_highest(cls, reason: str, scores: tuple[int, ...]) -> "Outcome":
        """Equal scores share the win."""
        best = max(scores)
        winners = tuple(seat for seat, score in enumerate(scores) if score == best)
        return cls(reason, winners, scores, tuple((score == best) / len(winners) for score in scores))


class Moment(Struct, Generic[S], frozen=True):
    """One entry of a record, played again. A timer has no seat and no action."""

    at: Ms
    shown: Ms
    """When its frame left the server: reaction times count from here."""
    seat: int | None
    action: Any
    before: S
    after: S
    events: tuple[Event, ...]


def lost_race(code: str, message: str, *, winner: int, won_at: Ms, loser: int, at: Ms) -> Refusal:
    """A refusal that says who was first and by how much, unless the player only raced themselves."""
    return Refusal(code, message, Race(winner, loser, at - won_at) if winner != loser else None)


def with_item(items: tuple[S, ...], index: int, item: S) -> tuple[S, ...]:
    changed = list(items)
    changed[index] = item
    return tuple(changed)
