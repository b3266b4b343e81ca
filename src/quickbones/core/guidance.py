"""What a game tells players outside its rules: presets, advice, lessons and reviews."""

from collections.abc import Callable, Sequence
from typing import Any

from msgspec import Struct

from quickbones.core.bot import BotMaker
from quickbones.core.options import Value
from quickbones.core.play import Event, Ms
from quickbones.core.wording import Wording


class Preset(Struct, frozen=True):
    name: str
    title: str
    blurb: str
    settings: dict[str, Value] = {}
    seats: int = 2
    """A number of seats that suits it."""
    house: bool = False


class Advice(Struct, frozen=True):
    """A remark on a table's set-up, with the settings that would follow it, if any."""

    text: str
    settings: dict[str, Value] = {}


class Tip(Struct, frozen=True):
    """What the coach says now. `marks` are ids of tiles or chains, and `control` names a button."""

    text: Wording
    marks: tuple[int, ...] = ()
    control: str = ""


class Lesson(Struct, frozen=True):
    """A guided first game: the learner has seat 0, and the teacher the chair after it."""

    settings: dict[str, Value]
    seats: int
    seed: str
    teacher: BotMaker
    tip: Callable[[Any, Any, Sequence[Event]], Tip]
    """From the options, the learner's view, and the latest events, oldest first. A restart forgets the events."""


class Highlight(Struct, frozen=True):
    """A moment worth seeing again."""

    kind: str
    text: str
    """`{0}`, `{1}`, ... stand for the names in `seats`, which only the client fills in."""
    at: Ms
    entries: int
    """How many of the record's entries had been played when the table stood like this."""
    seats: tuple[int, ...] = ()
    marks: tuple[int, ...] = ()
    """Ids of the tiles or chains to point out."""


class Review(Struct, frozen=True):
    """`rows` has one row of text for each seat, under `columns`."""

    columns: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]
    highlights: tuple[Highlight, ...]
    handicap: Advice | None = None
    """After a lopsided match. `{0}`, `{1}`, ... in its text stand for the names of those seats."""
