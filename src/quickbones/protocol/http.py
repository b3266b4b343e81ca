"""What the HTTP routes answer."""

from typing import Any

from msgspec import Struct

from quickbones.core.guidance import Preset, Review
from quickbones.core.looks import Look
from quickbones.core.options import Option
from quickbones.core.play import Ms, Outcome
from quickbones.core.wording import Wording
from quickbones.match.frames import Frame
from quickbones.match.record import StandInSpell
from quickbones.match.timing import Timing
from quickbones.protocol.night import PastMatch


class Failure(Struct):
    """The body of every answer that is an error."""

    message: str
    wording: Wording


class Build(Struct):
    build: str


class BotInfo(Struct):
    name: str
    help: str


class GameInfo(Struct, kw_only=True):
    name: str
    title: str
    seats: tuple[int, int]
    options: list[Option]
    presets: tuple[Preset, ...]
    preset_options: list[Any]
    """For each preset, the options that a match of it has."""
    bots: list[BotInfo]
    ladder: tuple[str, ...]
    """The `levels` and the bots between them, weakest first. Any can be asked for."""
    practice: bool
    timed_preset: str | None
    """The one for a daily deal, if the game has one."""
    facts: dict[str, int]
    """Fixed figures of the rules, which a board shows."""
    handicap: str
    """The option that slows a player down, if there is one."""
    real_form_of: str | None


class Catalogue(Struct, kw_only=True):
    games: list[GameInfo]
    real_games: list[GameInfo]
    """Those played with real dominoes. They have no bots."""
    levels: tuple[str, ...]
    """The bots that every game has, weakest first."""
    name_length: int
    code_length: int
    build: str


class ReplayPlayer(Struct, omit_defaults=True):
    name: str
    bot: str | None
    look: Look
    stand_ins: tuple[StandInSpell, ...] = ()
    name_wording: Wording | None = None
    bot_share: float = 0.0
    """The part of their moves, from 0 to 1, that a stand-in made."""


class ReplaySummary(Struct, kw_only=True):
    """A replay without its frames, which come in pages."""

    game: str
    options: Any
    players: list[ReplayPlayer]
    outcome: Outcome
    review: Review
    timing: Timing | None
    """Of a game that was played alone, against the clock."""
    finished_at: int | None
    is_void: bool
    """The table's host has taken it out of the results."""
    entries: int
    duration: Ms
    page_entries: int
    """Page N begins with the table as it stood after N times this many entries."""
    page_times: list[Ms]
    """When each page begins."""


class ReplayPage(Struct):
    frames: list[Frame]
    """The first has no events, and shows what the page before it ended with."""


class Visited(Struct):
    code: str
    token: str


class Played(Struct, forbid_unknown_fields=True):
    """What a browser remembers, and wants checked."""

    matches: list[str] = []
    tables: list[Visited] = []


class StillThere(Struct):
    """The answer to `Played`: all of it that has not been deleted, voided, or undone by a restore."""

    matches: list[PastMatch]
    tables: list[str]
    """The codes of those that know their token."""
