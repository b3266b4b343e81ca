"""What a game is: pure functions over frozen values, and the little that the lobby and the lab need to know."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from quickbones.core.bot import Bot, BotKind, BotMaker
from quickbones.core.chance import Chance
from quickbones.core.encoding import Encoding
from quickbones.core.errors import OptionError
from quickbones.core.guidance import Advice, Lesson, Preset, Review
from quickbones.core.options import BaseOptions, Option, Settings, declared, parse_settings
from quickbones.core.play import NEVER, Moment, Ms, Outcome, Refusal, Step
from quickbones.core.wording import Term, Wording, phrase

OptionsT = TypeVar("OptionsT", bound=BaseOptions)
StateT = TypeVar("StateT")
ViewT = TypeVar("ViewT")

STRENGTHS = ("easy", "medium", "hard")


@dataclass(frozen=True, kw_only=True, slots=True)
class Rules(Generic[OptionsT, StateT, ViewT]):
    actions: Any
    """The union of the game's Action classes."""
    events: Any
    """The union of its Event classes."""
    view_type: type[ViewT]
    start: Callable[[OptionsT, str], StateT]
    act: Callable[[StateT, int, Any, Ms], Step[StateT] | Refusal]
    due: Callable[[StateT], Ms]
    """When `expire` must next run, or NEVER."""
    expire: Callable[[StateT, Ms], Step[StateT]]
    view: Callable[[StateT, Sequence[int], Ms], ViewT]
    """What one screen may see at a time: it holds several seats, one, or none. With none, time changes nothing."""
    outcome: Callable[[StateT], Outcome | None]
    private: Callable[[ViewT, StateT, Sequence[int], Ms], ViewT] | None = None
    """If seats see different things: adds theirs to the view of no seat, or returns that if they have no secret."""
    long_fields: tuple[str, ...] = ()
    """Fields of the view that a server may encode once for all screens. `private` must not read them."""
    reveals: Callable[[StateT, Ms], Sequence[tuple[Ms, int]]] | None = None
    """The times after a given one at which a seat's view changes by itself. Nobody can race these."""
    delay: Callable[[OptionsT, int, Any], Ms] | None = None
    """How long a handicap holds an action back."""
    wins_ties: Callable[[StateT, int, Any], bool] | None = None
    """Whether a seat's action goes before the others of the same millisecond."""
    idle_ms: Callable[[OptionsT], Ms] | None = None
    """How long nobody may act before the table pauses."""
    races_off_screen: bool = False
    """Players react to real tiles, which all see at once, so the judge must not allow for a frame's travel time."""


@dataclass(frozen=True, slots=True)
class Levels:
    """How a night evens out unequal players, in milliseconds of the game's handicap."""

    ms: tuple[Ms, Ms, Ms, Ms]
    """For each level, from the Learner up. A Learner is never slowed, so theirs only sets how much the others are."""
    catch_up_ms: Ms
    """What scoring twice one's share of a game adds, and what scoring nothing takes off."""


@dataclass(frozen=True, kw_only=True, slots=True)
class Setup(Generic[OptionsT]):
    options: type[OptionsT]
    seats: range
    presets: tuple[Preset, ...]
    resolve: Callable[[OptionsT, Settings], OptionsT]
    """Fills in the defaults that depend on other options, and refuses what cannot work."""
    advice: Callable[[OptionsT], Iterable[Advice]]
    seat_label: Callable[[Settings, int], Wording | None] = lambda settings, seat: None
    handicap: str = ""
    """The option, set by seat and in milliseconds, that slows a player down."""
    levels: Levels | None = None
    teams: Callable[[OptionsT], Sequence[int]] = lambda options: range(options.seats)
    """Each seat's team, from 0."""
    official: Callable[[Settings], str | None] = lambda settings: None
    """The title of someone who acts but takes no seat. Their chair is the one after the last seat."""
    filled_seats: Callable[[Settings, int], int] = lambda settings, seats: seats
    """How many seats there are once bots have made up the numbers."""


@dataclass(frozen=True, kw_only=True, slots=True)
class SmallTables(Generic[OptionsT, StateT]):
    """How a crowd plays the game in an arena: in many short matches, side by side."""

    most_seats: int
    settings: Settings
    """They replace the host's."""
    crowd_above: Callable[[OptionsT], int]
    """The most people that one match suits."""
    idle_ms: Callable[[OptionsT], Ms] = lambda options: NEVER
    """Nobody who is playing goes so long without acting."""
    scores: Callable[[StateT], tuple[int, ...]]
    """By seat, so far."""
    progress: Callable[[StateT], Sequence[float]]
    """How near each side is to winning, from 0 to 1."""


@dataclass(frozen=True, kw_only=True, slots=True)
class AgainstTheClock(Generic[OptionsT, StateT]):
    """How one person plays the game for a time."""

    is_timed: Callable[[OptionsT], bool]
    done: Callable[[StateT], float]
    """From 0 to 1."""
    preset: str
    """The daily deal's, which has a par."""
    par_bot: str
    par_settings: Settings
    """What the bot needs in order to hurry as a person would."""


@dataclass(frozen=True, kw_only=True, slots=True)
class BaseGame(Generic[OptionsT, StateT, ViewT]):
    """All that a table needs. A game with real dominoes has no more than this."""

    name: str
    title: str
    rules: Rules[OptionsT, StateT, ViewT]
    setup: Setup[OptionsT]
    bots: Mapping[str, BotKind]
    """A game on screen has the STRENGTHS, which can take any chair, an official's too."""
    ladder: tuple[str, ...] = ()
    """The STRENGTHS and the bots between them, weakest first."""
    review: Callable[[OptionsT, Sequence[Moment[StateT]]], Review]
    facts: Mapping[str, int]
    """Fixed figures of the rules that a board shows, so that it need not repeat them."""
    small_tables: SmallTables[OptionsT, StateT] | None = None
    against_the_clock: AgainstTheClock[OptionsT, StateT] | None = None
    practice: Callable[[Mapping[str, object]], object] | None = None
    real_form_of: str | None = None
    """If it is played with real dominoes: the name of the same game on screen."""

    def configure(self, given: Mapping[str, object], seats: int) -> OptionsT:
        """The one check of a set-up, so the lobby, the command line and Python refuse in the same words."""
        settings = parse_settings(self.setup.options, given)
        allowed = self.setup.seats
        if seats not in allowed:
            title = Term(self.title, Wording(self.title, context="game"))
            raise OptionError(
                phrase(
                    "{game} needs {least} to {most} players, not {seats}.",
                    game=title,
                    least=allowed[0],
                    most=allowed[-1],
                    seats=seats,
                )
            )
        handicaps = {key: int(value) for key, value in settings.items() if "@" in key}
        for key in handicaps:
            if int(key.partition("@")[2]) > seats:
                raise OptionError(f"{key} names a seat that is not there: the last is seat {seats}.")
        shared = {key: value for key, value in settings.items() if key not in handicaps}
        return self.setup.resolve(self.setup.options(seats=seats, handicaps=handicaps, **shared), settings)

    def configure_as_recorded(self, recorded: Mapping[str, object], seats: int) -> OptionsT:
        """A record names every option of its day, so one that it lacks did not exist yet."""
        former = {name: option.formerly for name, option in self.options.items() if option.formerly is not None}
        return self.configure({**former, **recorded}, seats)

    @property
    def options(self) -> dict[str, Option]:
        kind: type = self.setup.options
        return declared(kind)

    def chairs(self, options: OptionsT) -> int:
        """How many can act: the seats, and the official if there is one."""
        return options.seats + (self.setup.official(options.settings()) is not None)

    def preset_options(self, preset: Preset) -> OptionsT:
        return self.configure(preset.settings, preset.seats)

    def preset(self, name: str) -> Preset:
        presets = {preset.name: preset for preset in self.setup.presets}
        if name not in presets:
            raise OptionError(f"{self.title} has no preset '{name[:40]}'. Its presets are {', '.join(presets)}.")
        return presets[name]

    def bot(self, spec: str) -> BotMaker:
        """The bot that a name such as `hard` or `guard:3` stands for."""
        name, colon, text = spec.strip().partition(":")
        kind = self.bots.get(name)
        if kind is None:
            raise OptionError(f"{self.title} has no bot '{spec[:40]}'. Its bots are {', '.join(self.bots)}.")
        if kind.number is None:
            if colon:
                raise OptionError(f"The bot {name} takes no number, so leave out ':{text[:40]}'.")
            return kind.make
        if colon and not (text.isdecimal() and len(text) < 10 and int(text) in kind.numbers):
            limits = f"from {kind.numbers[0]} to {kind.numbers[-1]}"
            raise OptionError(f"The bot {name} takes a whole number {limits}, not '{text[:40]}'.")
        number = int(text) if colon else kind.number

        def make(seat: int, options: Any, chance: Chance, **traits: object) -> Bot[Any, Any]:
            return kind.make(seat, options, chance, number, **traits)

        make.__name__ = name  # Errors name a bot by its maker.
        return make


@dataclass(frozen=True, kw_only=True, slots=True)
class Game(BaseGame[OptionsT, StateT, ViewT]):
    """A game on screen, which can also be taught, simulated and learnt."""

    metrics: Callable[[StateT], Mapping[str, tuple[float, float]]]
    """A finished match's figures, each as a total and the count that it is averaged over.

    None is negative. One that lies between 0 and 1 is named `..._rate` or `..._share`, with a seat after it if need be.
    """
    metric_titles: Mapping[str, str]
    """In words, for reports. One that goes by seat is named without it."""
    lesson: Lesson
    encoding: Encoding[OptionsT, ViewT]


AnyBaseGame = BaseGame[Any, Any, Any]
AnyGame = Game[Any, Any, Any]
