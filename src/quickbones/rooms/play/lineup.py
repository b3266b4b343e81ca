"""From the seated people to the chairs and options of a match. This is where a handicap becomes `name@N`."""

from collections.abc import Container, Sequence
from contextlib import suppress
from copy import copy
from typing import Any, NamedTuple

from quickbones.core.errors import OptionError
from quickbones.core.game import AnyBaseGame
from quickbones.core.guidance import Advice
from quickbones.core.identity import Identity
from quickbones.core.looks import free_look
from quickbones.core.options import Value
from quickbones.core.wording import Wording, counted, phrase
from quickbones.games import GAMES
from quickbones.rooms.config import GENTLE_BOT, USUAL_BOT
from quickbones.rooms.ids import PersonId, ScreenId
from quickbones.rooms.night import levels
from quickbones.rooms.people import names
from quickbones.rooms.state import Lineup, Person, RoomState

NEAREST_SEATS = 8
"""The most seats to try when looking for a number of players that the settings allow."""
FILLER = PersonId(0)
"""The id of any bot that only makes up the numbers, or officiates when no person can be spared."""


class Preview(NamedTuple):
    """What the lobby shows of the next match."""

    options: Any
    values: dict[str, Value]
    """Of every option."""
    problem: Wording | None
    """Why it cannot start."""
    advice: list[Advice]


def in_chair_order(state: RoomState) -> list[Person]:
    """An official comes last."""
    lineup = state.lineup
    people = [state.people[person] for person in lineup.seated]
    if not lineup.official_title:
        return people
    if len(people) > 1 and lineup.official in lineup.seated:
        return sorted(people, key=lambda person: person.id == lineup.official)
    return [*people, _filler(state, ())]


def without_official(state: RoomState, chairs: list[Person]) -> list[Person]:
    return chairs[: -1 if state.lineup.official_title else None]


def game_in_turn(lineup: Lineup) -> AnyBaseGame:
    """The table's own, unless an arena has gone on to another."""
    if not (lineup.arena and lineup.game_name in GAMES):
        return lineup.game
    games = list(GAMES)
    return GAMES[games[(games.index(lineup.game_name) + lineup.arena.turn) % len(games)]]


def with_seated(state: RoomState, people: list[PersonId]) -> RoomState:
    """A shallow copy of the state, in which these would play the next match."""
    planned, game = copy(state), game_in_turn(state.lineup)
    lineup = planned.lineup = copy(state.lineup)
    lineup.seated = people
    if lineup.arena and game.small_tables:
        chosen = lineup.settings if game is lineup.game else game.setup.presets[0].settings
        lineup.game_name, lineup.settings = game.name, {**chosen, **game.small_tables.settings}
    return planned


def next_match(state: RoomState, present: Container[ScreenId]) -> tuple[Any, list[Person]]:
    """The options and chairs of a match that started now. Raises OptionError if none could."""
    game, settings = state.lineup.game, state.lineup.settings
    chairs = in_chair_order(state)
    players = without_official(state, chairs)
    _check_line_up(state, present)
    while len(players) < max(game.setup.filled_seats(settings, len(players)), 2 if state.lineup.arena else 0):
        chairs.insert(len(players), _filler(state, chairs))
        players = without_official(state, chairs)
    handicaps = {
        f"{name}@{number}": value
        for number, person in enumerate(players, 1)
        for name, value in person.handicaps.items()
        if name in game.options
    }
    return game.configure(settings | levels.handicaps(game, settings, players) | handicaps, len(players)), chairs


def _check_line_up(state: RoomState, present: Container[ScreenId]) -> None:
    lineup, rota = state.lineup, state.lineup.rota
    teams = smallest_contest(lineup) if rota.takes_turns else ()
    absent = next((state.people[person] for person in lineup.seated if state.is_away(person, present)), None)
    why, fewest = rota.problem(teams), 1 if lineup.arena else len(teams)
    if lineup.arena and not lineup.game.small_tables:
        why = phrase("An arena is played on screen.")
    elif not lineup.game.bots and any(state.people[person].who.bot for person in lineup.seated):
        why = phrase("A bot cannot hold real dominoes. Remove it, or play on screen.")
    elif not why and len(lineup.seated) < fewest:
        why = counted("This needs {count} player who is here.", "This needs {count} players who are here.", fewest)
    elif not why and absent and not (rota.allows_stand_ins and lineup.game.bots):
        why = phrase("{name} is away.", name=absent.who.called)
    if why:
        raise OptionError(why)


def smallest_contest(lineup: Lineup) -> Sequence[int]:
    """Each seat's team, in the smallest contest that the settings allow."""
    for seats in range(2, NEAREST_SEATS + 1):
        with suppress(OptionError):
            return tuple(lineup.game.setup.teams(lineup.game.configure(lineup.settings, seats)))
    return 0, 1


def suits(lineup: Lineup, seated: int) -> bool:
    """Whether the settings can be played with this many seated, whoever they are."""
    players = max(1, seated - 1) if lineup.official_title else seated
    try:
        lineup.game.configure(lineup.settings, lineup.game.setup.filled_seats(lineup.settings, players))
    except OptionError:
        return False
    return True


def preview(state: RoomState, present: Container[ScreenId]) -> Preview:
    if state.lineup.arena:  # Any two will do for an example.
        state = with_seated(state, [each for each in state.lineup.in_line if not state.is_away(each, present)][:2])
    game = state.lineup.game
    try:
        options, chairs = next_match(state, present)
    except OptionError as error:
        values = {name: option.default for name, option in game.options.items()} | state.lineup.settings
        return Preview(_nearest_options(state.lineup), values, error.wording, [])
    advice = list(game.setup.advice(options))
    if fillers := sum(person.id == FILLER for person in without_official(state, chairs)):
        text = counted("A bot will make up the numbers.", "{count} bots will make up the numbers.", fillers)
        advice.insert(0, Advice.of(text))
    return Preview(options, {name: getattr(options, name) for name in game.options}, None, advice)


def _filler(state: RoomState, others: Sequence[Person]) -> Person:
    everyone = (*state.people.values(), *others)
    name = names.first_free(names.for_bots(), (person.who.name for person in everyone))
    look = free_look(person.who.look for person in everyone)
    strength = GENTLE_BOT if state.lineup.arena else USUAL_BOT  # Being the odd one out should cost nobody a game.
    return Person(FILLER, Identity(name=name, named=False, name_wording=None, look=look, bot=strength))


def _nearest_options(lineup: Lineup) -> Any:
    """For a set-up that cannot start: its options at the nearest number of seats that works, to explain its rules."""
    game = lineup.game
    for seats in sorted(game.setup.seats[:NEAREST_SEATS], key=lambda seats: abs(seats - len(lineup.seated))):
        with suppress(OptionError):
            return game.configure(lineup.settings, seats)
    return game.preset_options(game.setup.presets[0])
