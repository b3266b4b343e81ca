"""The options, state, actions and events of Loop with real dominoes. No tile's numbers are known, only counts."""

from typing import Annotated

from msgspec import Meta, Struct

from quickbones.core.options import BaseOptions, Option
from quickbones.core.play import Action, Event, Ms, Race
from quickbones.core.tiles import MAX_NUMBER, Pair, full_set
from quickbones.core.wording import Wording

FASTEST_BEAT_MS = 500
SLOWEST_BEAT_MS = 10_000


class Options(BaseOptions, frozen=True, kw_only=True):
    top: Annotated[int, Option("Highest number", "6 is a Double-6 set.", 3, MAX_NUMBER)] = 6
    sets: Annotated[int, Option("Sets", "How many sets you have mixed together.", 1, 4)] = 1
    beat_ms: Annotated[
        int, Option("Beat", "Time between flips. It can be changed during the game.", FASTEST_BEAT_MS, SLOWEST_BEAT_MS)
    ] = 2000
    last_loop_cap: Annotated[
        bool, Option("Cap the last loop", "The loop that takes the last tiles scores 2 at most.")
    ] = False
    call_delay_ms: Annotated[
        int, Option("Call delay", "A handicap: calls count this much later.", 0, 10_000, kind="house", per_seat=True)
    ] = 0

    @property
    def tiles(self) -> int:
        return len(full_set(self.top, self.sets))


class Pile(Struct, frozen=True):
    seat: int
    size: int
    score: int


class Penalty(Struct, frozen=True):
    seat: int
    returned: int
    """The size of the pile that goes back, or 0."""


class Ruling(Struct, frozen=True):
    """On the tiles that somebody has tapped in."""

    tiles: tuple[Pair, ...]
    is_loop: bool
    why: Wording


class Position(Struct, frozen=True):
    """All that Undo puts back."""

    piles: tuple[Pile, ...] = ()
    caller: int | None = None
    penalty: Penalty | None = None
    """Until the beat goes on."""


class State(Struct, frozen=True, kw_only=True):
    options: Options
    tempo: Ms
    next_beat: Ms | None = None
    """None while the beat is stopped."""
    beats: int = 0
    step: int = 0
    position: Position = Position()
    before: tuple[Position, ...] = ()
    called_at: Ms = 0
    ruling: Ruling | None = None
    is_over: bool = False


class View(Struct, frozen=True, kw_only=True):
    step: int
    """It rises with each decision. An action names it, so that two phones cannot make the same one twice."""
    tempo: Ms
    next_beat: Ms | None
    beats: int
    piles: tuple[Pile, ...]
    scores: tuple[int, ...]
    tiles_left: int
    caller: int | None
    sizes: tuple[int, ...]
    """Those that the caller's loop could have."""
    ruling: Ruling | None
    penalty: Penalty | None
    can_undo: bool
    is_over: bool


class Call(Action, frozen=True):
    step: int


class NameCaller(Action, frozen=True, tag="name_caller"):
    """The call was really someone else's."""

    step: int
    seat: int


class Take(Action, frozen=True):
    step: int
    size: int


class Fail(Action, frozen=True):
    step: int


class Check(Action, frozen=True):
    step: int
    tiles: tuple[Pair, ...]


class Undo(Action, frozen=True):
    step: int


class Run(Action, frozen=True):
    """Start the beat, or stop it."""

    on: bool


class SetBeat(Action, frozen=True, tag="set_beat"):
    ms: Annotated[int, Meta(ge=FASTEST_BEAT_MS, le=SLOWEST_BEAT_MS)]


class Finish(Action, frozen=True):
    step: int


RealLoopAction = Call | NameCaller | Take | Fail | Check | Undo | Run | SetBeat | Finish


class Beat(Event, frozen=True):
    pass


class Called(Event, frozen=True):
    seat: int


class Took(Event, frozen=True):
    pile: Pile


class Failed(Event, frozen=True):
    penalty: Penalty


class Undone(Event, frozen=True):
    seat: int
    """Who pressed it."""


RealLoopEvent = Beat | Called | Took | Failed | Undone | Race
