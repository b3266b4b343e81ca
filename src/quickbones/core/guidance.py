"""What a game tells players outside its rules: presets, advice, lessons and reviews."""

from collections.abc import Callable, Sequence
from typing import Any, Literal

from msgspec import Struct

from quickbones.core.bot import BotMaker
from quickbones.core.options import Value
from quickbones.core.play import NEVER, Event, Ms
from quickbones.core.wording import Wording

Picture = Literal["ring", "stopwatch", "flag", "eye", "double", "flame", "bolt", "fall", "shield", "target", "star"]
"""The drawings that a screen has for awards and highlights."""

PUPIL = 0
"""The seat of whoever takes a lesson."""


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
    wording: Wording
    settings: dict[str, Value]

    @staticmethod
    def of(wording: Wording, settings: dict[str, Value] | None = None) -> "Advice":
        return Advice(str(wording), wording, settings or {})


class Tip(Struct, frozen=True):
    """What the coach says now. `marks` are ids of tiles or chains, and `control` names a button."""

    text: Wording
    marks: tuple[int, ...] = ()
    control: str = ""
    lasts_ms: Ms = NEVER
    """If nothing happens for so long, there is another tip."""
    is_learnt: bool = True
    """At the end: whether they did, with no help, what the lesson teaches."""


class Pointed(Event, frozen=True):
    """Among a lesson's events: the coach marked these."""

    marks: tuple[int, ...]


class Lesson(Struct, frozen=True):
    """A guided first game. The teacher has the chair after the pupil's."""

    settings: dict[str, Value]
    seats: int
    seed: str
    teacher: BotMaker
    tip: Callable[[Any, Any, Sequence[Event], Ms], Tip]
    """From the options, the pupil's view, the latest events, and the time since the last. A restart forgets those."""


class Handicap(Advice, frozen=True, kw_only=True):
    """Advice after a lopsided match. `{0}`, `{1}`, ... in its text stand for the names of those seats.

    A parameter of its wording that holds them stands for the list of those names.
    """

    seats: tuple[int, ...]
    """Those whom it would change."""
    to_reader: tuple[Wording, ...]
    """The same sentence with "you", if it changes only one seat."""


class Highlight(Struct, frozen=True, kw_only=True):
    """A moment worth seeing again."""

    kind: str
    text: str
    """`{0}`, `{1}`, ... stand for the names in `seats`, which only the client fills in."""
    at: Ms
    entries: int
    """How many of the record's entries had been played when the table stood like this."""
    seats: tuple[int, ...]
    marks: tuple[int, ...]
    """Ids of the tiles or chains to point out."""
    wording: Wording
    """The text. A parameter that holds `{0}`, `{1}`, ... stands for that name."""
    to_reader: tuple[Wording, ...]
    """The same sentence with "you", for each of `seats`."""
    title: Wording
    """Of its kind."""
    picture: Picture
    rank: int = 0
    """Its place, from 0, when the best come first."""


class Award(Struct, frozen=True, kw_only=True):
    """One seat's best figure of one kind."""

    kind: str
    seat: int
    title: Wording
    """For the award with the highest `merit` of its kind: "Longest ring"."""
    mention: Wording
    """For the others of its kind: "Ring maker"."""
    figure: Wording
    picture: Picture
    merit: int
    """More is better. It compares with any award of its kind, from any match of the game."""
    start: int
    end: int
    """The counts of entries before and after the feat. A person gets no credit if their stand-in played between."""


class Figure(Struct, frozen=True):
    """One of a review's columns."""

    title: Wording
    cells: tuple[Wording, ...]
    """By seat."""
    best: tuple[int, ...] = ()
    """The seats that did best. It is empty for a count of mistakes."""


class Reaction(Struct, frozen=True):
    """One seat's median time to call the loops of one length that it took."""

    seat: int
    tiles: int
    ms: Ms


class Missed(Struct, frozen=True):
    """A loop that lay whole on the table, and that nobody took."""

    start: int
    end: int
    """It was there once `start` entries had been played, and gone once `end` had."""
    tiles: tuple[int, ...]
    """Their ids, in ring order."""


class Review(Struct, frozen=True):
    figures: tuple[Figure, ...]
    """The first is the score."""
    highlights: tuple[Highlight, ...]
    """In time order."""
    handicap: Handicap | None
    awards: tuple[Award, ...]
    """The most notable kind comes first."""
    reactions: tuple[Reaction, ...] = ()
    missed: tuple[Missed, ...] = ()
    """Only Loop has these two."""
