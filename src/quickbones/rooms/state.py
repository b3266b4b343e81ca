"""What is saved of a room. A screen holds people, and a person sits in a chair for one match."""

from collections.abc import Container, Iterator
from typing import Literal

from msgspec import Struct, field

from quickbones.core.game import AnyBaseGame
from quickbones.core.identity import Identity
from quickbones.core.options import Value, parse_settings
from quickbones.games import ALL_GAMES, find_any_game
from quickbones.match.record import Player, StandInSpell
from quickbones.protocol.messages import Bar, PauseReason
from quickbones.protocol.night import Level
from quickbones.protocol.requests import Mode
from quickbones.rooms.ids import PersonId, ScreenId
from quickbones.rooms.night.rotas import AnyRota
from quickbones.rooms.night.rotas.arena import Arena
from quickbones.rooms.night.rotas.rota import Together

Hold = Literal["host", "asked", "idle"]
"""A pause that lasts until someone ends it."""


class Reclaim(Struct, frozen=True):
    """A screen's request to take over a person from another screen, perhaps in place of one of its own."""

    person: PersonId
    instead_of: PersonId | None


class Screen(Struct, omit_defaults=True):
    """A browser or a program, known by its token. It is only how its people are here."""

    token_hash: str
    is_tv: bool = False
    bot: str | None = None
    """The label of the program that plays here."""
    reclaim: Reclaim | None = None


class Person(Struct, omit_defaults=True):
    """Someone at this table. A bot that the server plays has no screen."""

    id: PersonId
    who: Identity
    screen: ScreenId | None = None
    handicaps: dict[str, int] = {}
    level: Level = "easygoing"
    catch_up: dict[str, int] = {}
    """By game, the milliseconds that tonight's results add to their level's."""
    barred: Bar | None = None
    was_in_line: bool = False
    """When they were removed, so that they are again when they are let back."""
    former_token: str | None = None
    """The hash of the one that they left with, or were moved from without its consent. It can have them back."""


class Chair(Struct, omit_defaults=True):
    """A place in one match."""

    person: PersonId | None
    """None for a bot that only makes up the numbers."""
    who: Identity
    """A copy, since its person may leave."""
    by_screen: bool = False
    """Whether a screen plays it, and not the server."""
    stand_ins: list[StandInSpell] = []
    absent: bool = False
    """Set as the match ends, if its person gave a walkover, or made no move and is away."""

    @property
    def stand_in(self) -> str | None:
        """The bot that has taken over, if one has."""
        return self.stand_ins[-1].bot if self.stand_ins and self.stand_ins[-1].end is None else None


class MatchState(Struct, omit_defaults=True):
    """What the room saves of a match that is in play, or whose result is still up. The moves are saved separately."""

    id: str
    chairs: list[Chair]
    hold: Hold | None = None
    paused: PauseReason | None = None

    @property
    def people(self) -> list[PersonId]:
        return [chair.person for chair in self.chairs if chair.person]

    def players(self) -> tuple[Player, ...]:
        """As a record names them."""
        return tuple(
            Player(each.who.name, each.who.bot, tuple(each.stand_ins), each.who.look, each.who.name_wording)
            for each in self.chairs
        )


class Lineup(Struct, omit_defaults=True):
    """The next match."""

    game_name: str
    settings: dict[str, Value] = {}
    seated: list[PersonId] = []
    waiting: list[PersonId] = []
    official: PersonId | None = None
    rota: AnyRota = Together()

    def __post_init__(self) -> None:
        parse_settings(find_any_game(self.game_name).setup.options, self.settings)  # It may come from a damaged file.

    @property
    def game(self) -> AnyBaseGame:
        return ALL_GAMES[self.game_name]

    @property
    def arena(self) -> Arena | None:
        return self.rota if isinstance(self.rota, Arena) else None

    @property
    def running_arena(self) -> Arena | None:
        return self.arena if self.rota.is_running else None

    @property
    def official_title(self) -> str | None:
        return self.game.setup.official(self.settings)

    @property
    def in_line(self) -> list[PersonId]:
        """Everyone who wants to play: the seated, and then those who wait."""
        return [*self.seated, *self.waiting]

    @property
    def capacity(self) -> int:
        return self.game.setup.seats[-1] + bool(self.official_title)


class Night(Struct, omit_defaults=True):
    """What is known of a night apart from its results."""

    number: int = 1
    is_finished: bool = False
    rotas: list[AnyRota] = []
    """Those that may give it its places: knockouts that were won and put aside, and the one that it ended in."""
    announced: dict[str, dict[PersonId, int]] = {}
    """By match, the points of a night that was over before database version 3, when they were counted another way."""


class RoomState(Struct, omit_defaults=True):
    code: str
    mode: Mode
    lineup: Lineup
    day: str | None = None
    deal: str | None = None
    """A challenge's seed."""
    people: dict[PersonId, Person] = {}
    departed: dict[PersonId, Person] = {}
    """Those who have results and have left. They can come back as themselves."""
    aliases: dict[PersonId, PersonId] = {}
    """Newcomers who played, and then turned out to be someone who was here before."""
    screens: dict[ScreenId, Screen] = {}
    last_person: int = 0
    last_screen: int = 0
    host: PersonId | None = None
    """They run the table whenever they are here, with a seat or without."""
    console: ScreenId | None = None
    """The TV that opened the table, or that the host's own screen became. It has the host's rights too."""
    unhosted_since: int | None = None
    """Unix seconds."""
    active_at: int | None = None
    """Unix seconds: when anything last changed."""
    locked: bool = False
    made_up_names: bool = False
    matches: dict[str, MatchState] = {}
    """Oldest first."""
    starts: tuple[int, int] = (0, 0)
    """A day's number, and how many matches were started on it."""
    night: Night = field(default_factory=Night)
    catches_up: bool = False
    ready: list[PersonId] | None = None
    """While the next game is being taught, those who have said that they are ready."""

    def __post_init__(self) -> None:
        holders = {person.screen for person in self.people.values()} - {None}
        if not (self.people.keys() >= set(self.lineup.in_line) and self.screens.keys() >= holders):
            raise ValueError("it names someone who is not at the table")  # It may come from a damaged file.

    @property
    def known_deal(self) -> str | None:
        """The seed of every match here, if the player has chosen it."""
        return f"daily-{self.day}" if self.day else self.deal

    @property
    def chairs(self) -> Iterator[Chair]:
        return (chair for match in self.matches.values() for chair in match.chairs)

    def known(self, person: PersonId | None) -> Person | None:
        """Whether or not they have left."""
        return None if person is None else self.people.get(person) or self.departed.get(person)

    def people_on(self, screen: ScreenId | None) -> list[Person]:
        return [person for person in self.people.values() if screen is not None and person.screen == screen]

    def bar_on(self, screen: ScreenId | None) -> Bar | None:
        """A screen's people are barred together, or one of them could play for another."""
        return next((person.barred for person in self.people_on(screen) if person.barred), None)

    def is_away(self, person: PersonId, present: Container[ScreenId]) -> bool:
        """A bot that the server plays never is."""
        screen = self.people[person].screen
        return screen is not None and screen not in present

    def screen_of(self, person: PersonId | None) -> ScreenId | None:
        """None for a bot that the server plays, and for someone who has left or been put out."""
        known = None if person is None else self.people.get(person)
        return known.screen if known and known.barred != "table" else None
