"""The parts of messages and of HTTP answers that tell of a night, or of a table's past nights."""

from typing import Literal

from msgspec import Struct

from quickbones.core.guidance import Award
from quickbones.core.identity import Identity
from quickbones.core.play import Ms
from quickbones.core.wording import Wording

Level = Literal["learner", "easygoing", "keen", "sharp"]
Rota = Literal["together", "winner_stays", "knockout", "arena"]
Cheer = Literal["well_played", "so_close", "wow", "again"]


class Face(Identity, frozen=True, kw_only=True):
    """Enough to draw a person, who may have left."""

    id: int


class Standing(Struct, kw_only=True):
    who: Face
    rank: int
    """From 1. Equals have the same. A night that ends with a knockout is ranked by its bracket."""
    points: int
    latest: int
    """The points from the last game."""
    games: int
    wins: int


class TieInfo(Struct, kw_only=True):
    sides: tuple[Face | None, Face | None]
    """None for a bye, and for a side that is not yet known."""
    winner: int | None
    match: str | None
    """None for a bye or a walkover."""


class ArenaInfo(Struct, kw_only=True):
    minutes: int
    both_games: bool
    left_ms: Ms
    """As this was sent. At 0, the games in play finish and no more begin."""
    is_ticking: bool
    """It stands in a pause, and while nobody is connected."""
    resting: list[int]
    """The people who are taking a break."""


class NightInfo(Struct, kw_only=True):
    number: int
    games: int
    is_finished: bool
    standings: list[Standing]
    """While a crowd of over 32 is running, only the first ten, and the people of the recipient's match."""
    catch_up: bool
    rota: Rota
    line_ups: list[list[int]]
    """Unless all play together: the people of each match in play or of the next, and those known for each after it."""
    side_by_side: bool
    is_running: bool
    """Matches start by themselves, as their players come free."""
    is_paused: bool
    """The host has paused them all."""
    arena: ArenaInfo | None
    suggested: Rota | None
    """For more people than the game suits."""
    bracket: list[list[TieInfo]]
    """A knockout's rounds, from the first."""
    learning: list[int] | None
    """While a game is being taught, the people who are not ready yet."""


class PastMatch(Struct, kw_only=True):
    match: str
    game: str
    finished_at: int | None
    """Unix seconds. Database version 1 kept no dates."""
    night: int
    winners: list[str]
    """The first few names."""
    winner_wordings: list[Wording]


class PastNight(Struct, kw_only=True):
    number: int
    is_over: bool
    standings: list[Standing]
    matches: list[PastMatch]


class Regular(Struct, kw_only=True):
    who: Face
    rank: int
    titles: int
    """Nights won."""
    nights: int
    games: int
    wins: int


class Club(Struct, kw_only=True):
    code: str
    regulars: list[Regular]
    """By titles, and then by wins."""
    nights: list[PastNight]
    """Newest first, and a page at a time."""
    before: int | None
    """If there are earlier nights, what to ask for the next page with."""


class NightAwards(Struct):
    awards: list[Award]
    """Each person's best of each kind. Here `seat` is a person's id."""
