"""Keeping the score of a real match of Shove. Anyone may say who won a round."""

from typing import Annotated

from msgspec import Struct
from msgspec.structs import replace

from quickbones.core.options import BaseOptions, Option
from quickbones.core.play import Action, Event, Ms, Outcome, Race, Refusal, Step


class Options(BaseOptions, frozen=True, kw_only=True):
    wins: Annotated[int, Option("Rounds to win", "4 is best of seven, and 1 is a single round.", 1, 10)] = 4
    teams: Annotated[bool, Option("Teams", "Seats 1, 3, … play seats 2, 4, …, and share a score.")] = False
    sides: tuple[int, ...] = ()
    """By seat."""


class State(Struct, frozen=True):
    options: Options
    rounds: tuple[int, ...] = ()
    """The side that won each."""
    step: int = 0
    is_over: bool = False


class View(Struct, frozen=True, kw_only=True):
    step: int
    """It rises with each decision. An action names it, so that two phones cannot make the same one twice."""
    rounds: tuple[int, ...]
    wins: tuple[int, ...]
    """By side."""
    is_over: bool


class Win(Action, frozen=True):
    step: int
    side: int


class Undo(Action, frozen=True):
    step: int


class Finish(Action, frozen=True):
    step: int


class Won(Event, frozen=True):
    side: int


class Undone(Event, frozen=True):
    seat: int
    """Who pressed it."""


RealShoveAction = Win | Undo | Finish
RealShoveEvent = Won | Undone | Race


def act(state: State, seat: int, action: RealShoveAction, at: Ms) -> Step[State] | Refusal:
    """Reaching the goal does not end the match, so that a slip on the last round can be undone too."""
    if state.is_over:
        return Refusal("over", "The match is over.")
    if action.step != state.step:
        return Refusal("stale", "Someone else has just done that.")
    if isinstance(action, Finish):
        return Step(replace(state, is_over=True), ())
    if isinstance(action, Undo):
        if not state.rounds:
            return Refusal("nothing_done", "There is nothing to undo.")
        return Step(replace(state, rounds=state.rounds[:-1], step=state.step + 1), (Undone(seat),))
    if action.side not in state.options.sides or max(wins(state)) >= state.options.wins:
        return Refusal("impossible", "That side cannot win another round.")
    return Step(replace(state, rounds=(*state.rounds, action.side), step=state.step + 1), (Won(action.side),))


def wins(state: State) -> tuple[int, ...]:
    return tuple(state.rounds.count(side) for side in range(max(state.options.sides) + 1))


def view(state: State, seats: object, now: Ms) -> View:
    return View(step=state.step, rounds=state.rounds, wins=wins(state), is_over=state.is_over)


def outcome(state: State) -> Outcome | None:
    if not state.is_over:
        return None
    sides, by_side = state.options.sides, Outcome.by_highest("finished", wins(state))
    winners = tuple(seat for seat, side in enumerate(sides) if side in by_side.winners)
    scores, shares = tuple(by_side.scores[side] for side in sides), tuple(by_side.shares[side] for side in sides)
    return Outcome(by_side.reason, winners, scores, shares)
