"""What is saved of a room. A screen holds people, and a person sits in a chair for one match."""

from collections.abc import Container
from typing import Literal, NewType

from msgspec import Struct, field

from quickbones.core.game import AnyBaseGame
from quickbones.core.looks import Look
from quickbones.core.options import Value, parse_settings
from quickbones.games import ALL_GAMES, find_any_game
from quickbones.match.record import Player, StandInSpell
from quickbones.protocol.messages import Bar, PauseReason
from quickbones.protocol.night import Face, Level, Rota
from quickbones.protocol.requests import Mode

PersonId = NewType("PersonId", int)
ScreenId = NewType("ScreenId", int)

Hold = Literal["host", "asked", "idle"]
"""A pause that lasts until someone ends it."""


class Reclaim(Struct, frozen=True):
    """A screen's request to take over a person from another screen, perhaps in place of one of its own."""

    person: PersonId
    instead_of: PersonId | None


class Screen(Struct, omit_defaults=True):
    """A browser or a program, known by its token. The protocol calls it a member."""

    token_hash: str
    is_tv: bool = False
    bot: str | None = None
    """The label of the program that plays here."""
    barred: Bar | None = None
    reclaim: Reclaim | None = None
    regains_table: bool = False
    """It owned the table, and its person was moved to another screen while it was away. Returning makes it owner."""


class Person(Struct, omit_defaults=True):
    """Someone at this table, for as long as they stay. A bot that the server plays has no screen."""

    id: PersonId
    name: str
    named: bool = False
    """False while the name is one that the table made up."""
    screen: ScreenId | None = None
    bot: str | None = None
    handicaps: dict[str, int] = {}
    look: Look = Look()
    level: Level = "easygoing"
    catch_up: dict[str, int] = {}
    """By game, the milliseconds that tonight's results add to their level's."""


class Chair(Struct, omit_defaults=True):
    """A place in one match. It keeps its own copy of the name and look, since its person may leave."""

    person: PersonId | None
    """None for a bot that only makes up the numbers."""
    name: str
    named: bool = False
    bot: str | None = None
    by_screen: bool = False
    """Whether a screen plays it, and not the server."""
    stand_ins: list[StandInSpell] = []
    look: Look = Look()
    absent: bool = False
    """Set as the match ends, if its person made no move and is away."""

    @property
    def stand_in(self) -> str | None:
        """The bot that has taken over, if one has."""
        return self.stand_ins[-1].bot if self.stand_ins and self.stand_ins[-1].end is None else None


class MatchState(Struct, omit_defaults=True):
    """What the room saves of the match on show. The moves are saved separately."""

    id: str
    chairs: list[Chair]
    hold: Hold | None = None
    paused: PauseReason | None = None

    def players(self) -> tuple[Player, ...]:
        """As a record names them."""
        return tuple(Player(chair.name, chair.bot, tuple(chair.stand_ins), chair.look) for chair in self.chairs)


class Lineup(Struct, omit_defaults=True):
    """The next match."""

    game_name: str
    settings: dict[str, Value] = {}
    seated: list[PersonId] = []
    waiting: list[PersonId] = []
    official: PersonId | None = None
    rota: Rota = "together"

    def __post_init__(self) -> None:
        parse_settings(find_any_game(self.game_name).setup.options, self.settings)  # It may come from a damaged file.

    @property
    def game(self) -> AnyBaseGame:
        return ALL_GAMES[self.game_name]

    @property
    def official_title(self) -> str | None:
        return self.game.setup.official(self.settings)

    @property
    def in_line(self) -> list[PersonId]:
        """Everyone who wants to play: the seated, and then those who wait."""
        return [*self.seated, *self.waiting]

    @property
    def takes_turns(self) -> bool:
        """Whether a rota chooses who sits."""
        return self.rota != "together"

    @property
    def capacity(self) -> int:
        return self.game.setup.seats[-1] + bool(self.official_title)


class Decision(Struct, frozen=True):
    winner: PersonId
    match: str | None
    """None for a walkover."""


class Knockout(Struct, frozen=True):
    places: tuple[PersonId | None, ...]
    """The first round, two by two. None is a bye."""
    decided: dict[int, Decision] = {}
    """By the number of the tie."""
    undecided: tuple[str, ...] = ()
    """Its other matches: those that were drawn, and those whose ties were opened again."""


class Night(Struct, omit_defaults=True):
    """What is known of a night apart from its results."""

    number: int = 1
    is_finished: bool = False
    knockouts: list[Knockout] = []
    """Those that were won and put aside and, once the night is over, the one that it ended in."""
    faces: dict[PersonId, Face] = {}
    """Of those in them."""
    announced: dict[str, dict[PersonId, int]] = {}
    """By match, the points of a night that was over before database version 3, when they were counted another way."""


class RoomState(Struct, omit_defaults=True):
    code: str
    mode: Mode
    lineup: Lineup
    day: str | None = None
    people: dict[PersonId, Person] = {}
    screens: dict[ScreenId, Screen] = {}
    last_person: int = 0
    last_screen: int = 0
    owner: ScreenId | None = None
    """The host whenever it is connected."""
    unhosted_since: int | None = None
    """Unix seconds."""
    active_at: int | None = None
    """Unix seconds: when anything last changed."""
    locked: bool = False
    match: MatchState | None = None
    night: Night = field(default_factory=Night)
    catches_up: bool = False
    knockout: Knockout | None = None
    """From its first match on."""
    knockout_faces: dict[PersonId, Face] = {}
    """Those in the bracket, who stay on it after they leave."""
    ready: list[PersonId] | None = None
    """While the next game is being taught, those who have said that they are ready."""

    def __post_init__(self) -> None:
        holders = {person.screen for person in self.people.values()} - {None}
        if not (self.people.keys() >= set(self.lineup.in_line) and self.screens.keys() >= holders):
            raise ValueError("it names someone who is not at the table")  # It may come from a damaged file.

    def people_on(self, screen: ScreenId | None) -> list[Person]:
        return [person for person in self.people.values() if screen is not None and person.screen == screen]

    def is_away(self, person: PersonId, present: Container[ScreenId]) -> bool:
        """A bot that the server plays never is."""
        screen = self.people[person].screen
        return screen is not None and screen not in present

    def screen_of(self, person: PersonId | None) -> ScreenId | None:
        """None for a bot that the server plays, and for someone who has left or been put out."""
        screen = self.people[person].screen if person in self.people else None
        return None if screen is None or self.screens[screen].barred == "table" else screen
