"""Loop's state, actions and events."""

from typing import Literal

from msgspec import Struct

from quickbones.core.play import Action, Event, Ms, Race
from quickbones.core.tiles import Pair, Tile
from quickbones.core.wording import Wording
from quickbones.games.loop.options import Options

Spots = tuple[Tile | None, ...]
"""The face-up tiles. A tile keeps its spot until it is taken."""


class Ring(Struct, frozen=True):
    """A loop in the making: `tiles` in a line, each `b` touching the next `a`."""

    tiles: tuple[Tile, ...] = ()
    order: tuple[int, ...] = ()
    """Their ids, in the order that they were linked."""


class Build(Struct, frozen=True):
    seat: int
    deadline: Ms
    ring: Ring = Ring()
    longest: int = 0


class Shout(Struct, frozen=True):
    seat: int
    at: Ms


class Dispute(Struct, frozen=True):
    """Calls before a human judge. Until it is `closed`, more may join."""

    shouts: tuple[Shout, ...]
    deadline: Ms
    closed: bool = False


class Pile(Struct, frozen=True):
    seat: int
    tiles: tuple[Tile, ...]
    score: int


class Ending(Struct, frozen=True):
    reason: Literal["cleared", "no_loops", "quiet"]
    at: Ms
    loops_left: tuple[tuple[Tile, ...], ...]


class State(Struct, frozen=True, kw_only=True):
    options: Options
    seed: str
    stock: tuple[Pair, ...]
    """Face down, and without ids: a tile gets a new one each time it is flipped."""
    scores: tuple[int, ...]
    fails: tuple[int, ...]
    barred_until: tuple[int, ...]
    """By seat, the count of beats from which it may call again."""
    tempo: Ms | None
    """None while a person flips by tapping."""
    next_beat: Ms
    quiet_left: Ms
    quiet_since: Ms | None = None
    """None while the quiet timer waits."""
    spots: Spots = ()
    piles: tuple[Pile, ...] = ()
    beats: int = 0
    flips: int = 0
    flipped_at: Ms | None = None
    taken: int = 0
    last_call: Shout | None = None
    build: Build | None = None
    dispute: Dispute | None = None
    ending: Ending | None = None


def face_up(spots: Spots) -> list[Tile]:
    return [tile for tile in spots if tile]


class Call(Action, frozen=True):
    taken: int
    """The view's `taken`, which shows whether the caller knew of the last loop to go."""


class Link(Action, frozen=True):
    tile: int


class Undo(Action, frozen=True):
    pass


class GiveUp(Action, frozen=True, tag="give_up"):
    pass


class Flip(Action, frozen=True):
    pass


class SetBeat(Action, frozen=True, tag="set_beat"):
    ms: int


class Rule(Action, frozen=True):
    seat: int


LoopAction = Call | Link | Undo | GiveUp | Flip | SetBeat | Rule


class Flipped(Event, frozen=True):
    tile: Tile


class Beat(Event, frozen=True):
    """A beat on which no tile can be flipped."""


class Called(Event, frozen=True):
    seat: int


class Linked(Event, frozen=True):
    seat: int
    tile: Tile


class Unlinked(Event, frozen=True):
    seat: int
    tile: int


class Bounced(Event, frozen=True):
    seat: int
    tile: Tile
    why: str
    wording: Wording


class Took(Event, frozen=True):
    pile: Pile


class Failed(Event, frozen=True):
    seat: int
    reason: Literal["gave_up", "time"]
    returned: int
    barred: int


class Disputed(Event, frozen=True):
    shouts: tuple[Shout, ...]


class Tempo(Event, frozen=True):
    ms: Ms
    handed_over: bool = False


class Ended(Event, frozen=True):
    ending: Ending


LoopEvent = Flipped | Beat | Called | Linked | Unlinked | Bounced | Took | Failed | Disputed | Tempo | Ended | Race
