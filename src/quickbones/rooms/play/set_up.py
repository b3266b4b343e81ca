"""The next match's game, settings, handicaps and order of seats."""

from collections.abc import Mapping
from typing import Any

from msgspec.structs import replace

from quickbones.core.game import AnyBaseGame
from quickbones.core.options import Value, parse_settings
from quickbones.core.wording import phrase
from quickbones.games import find_any_game
from quickbones.protocol import requests
from quickbones.protocol.messages import Denied
from quickbones.rooms.config import USUAL_BOT
from quickbones.rooms.context import RoomContext
from quickbones.rooms.effects import Connection
from quickbones.rooms.people import roster, seats
from quickbones.rooms.play.lineup import FILLER, in_chair_order, without_official
from quickbones.rooms.state import Person, RoomState

Changes = Mapping[str, Value | None]
"""None resets a setting."""


def configure(room: RoomContext, sender: Connection, request: requests.Configure) -> None:
    state = room.state
    lineup = state.lineup
    if lineup.running_arena:
        raise Denied("in_play", phrase("That must wait until this game is over."))
    if request.game is not None:
        _choose_game(state, find_any_game(request.game))
    if request.preset is not None:
        lineup.settings = dict(lineup.game.preset(request.preset).settings)
    for key, value in _parse(lineup.game, request.settings).items():
        name, _, number = key.partition("@")
        if number:
            person = _person_numbered(room, key, int(number), request.match)
            person.handicaps = _with(person.handicaps, name, value)
        else:
            lineup.settings = _with(lineup.settings, name, value)
            seats.keep_an_official(state)
    seats.trim_to_fit(state)
    state.ready = None


def edit_seat(room: RoomContext, sender: Connection, request: requests.EditSeat) -> None:
    state = room.state
    lineup, person = state.lineup, roster.find_person(state, request.id)
    if request.bot is not None:
        if person.screen:
            raise Denied("invalid", phrase("That seat is a person’s. Remove it, and add a bot."))
        room.config.check_bot(lineup.game, request.bot)
        person.who = replace(person.who, bot=request.bot)
    for key, value in _parse(lineup.game, {f"{name}@1": value for name, value in request.handicaps.items()}).items():
        person.handicaps = _with(person.handicaps, key.partition("@")[0], value)
    if lineup.rota.takes_turns and (request.place is not None or request.official):
        raise Denied("invalid", phrase("Seats cannot be chosen while people take turns."))
    if request.place is not None:
        _swap(state, person, request.place)
    if request.official:
        if not lineup.official_title:
            raise Denied("invalid", phrase("These settings call for no official."))
        if person.id not in lineup.seated:
            raise Denied("invalid", phrase("{name} has no seat.", name=person.who.called))
        lineup.official = person.id
    if request.level is not None and request.level != person.level:
        person.level, person.catch_up = request.level, {}
    if request.emblem is not None:
        roster.set_emblem(state, room.config, person, request.emblem)
    if request.name is not None:
        if state.made_up_names and person.screen:
            raise Denied("not_allowed", phrase("This table has made-up names only."))
        roster.rename(state, room.config, person, request.name)
        if person.screen and person.screen != sender.screen:
            room.tell(person.screen, phrase("The host has changed your name to {name}.", name=person.who.called))


def _choose_game(state: RoomState, game: AnyBaseGame) -> None:
    if game is not state.lineup.game:
        for person in state.people.values():
            person.handicaps = {}
            if game.bots and not person.screen and person.who.bot not in game.bots:
                person.who = replace(person.who, bot=USUAL_BOT)
    state.lineup.game_name, state.lineup.settings = game.name, {}


def _person_numbered(room: RoomContext, key: str, number: int, match_id: str | None) -> Person:
    """Whom `name@number` means: a seat of the next match, or a chair of the one with that id."""
    state, shown = room.state, room.matches.get(match_id or "")
    if match_id is None:
        players = without_official(state, in_chair_order(state))
        if number > len(players):
            why = phrase("{key} names a seat that is not there: the last is seat {last}.", key=key, last=len(players))
            raise Denied("invalid", why)
        return players[number - 1]
    if not shown or shown.match.game is not state.lineup.game:
        raise Denied("no_match", phrase("That was for a match that has been put away."))
    person = shown.state.chairs[number - 1].person if number <= shown.match.options.seats else None
    if person is None or person not in state.lineup.seated:
        raise Denied("invalid", phrase("That player is not in the next match."))
    return state.people[person]


def _swap(state: RoomState, person: Person, place: int) -> None:
    lineup = state.lineup
    chairs = in_chair_order(state)
    order = [each.id for each in chairs if each.id != FILLER]
    if not 0 <= place < len(order):
        raise Denied("invalid", phrase("Places run from 0 to {last}.", last=len(order) - 1))
    other = order[place]
    if person.id in lineup.waiting:
        seats.take_seat_of(state, person.id, other)
    elif person.id in order:
        if lineup.official_title and chairs[-1].id in (person.id, other):
            lineup.official = other if chairs[-1].id == person.id else person.id
        order[order.index(person.id)], order[place] = other, person.id
        lineup.seated = order
    else:
        raise Denied("invalid", phrase("{name} has not asked for a seat.", name=person.who.called))


def _parse(game: AnyBaseGame, changes: Changes) -> Changes:
    parsed: dict[str, Value | None] = {}
    for key, value in changes.items():
        # A reset's key is checked like any other, with the default for a value.
        option = game.options.get(key.strip().partition("@")[0])
        checked = parse_settings(game.setup.options, {key: option.default if value is None and option else value})
        parsed |= dict.fromkeys(checked) if value is None else checked
    return parsed


def _with(values: Mapping[str, Any], name: str, value: Value | None) -> dict[str, Any]:
    return {key: each for key, each in {**values, name: value}.items() if each is not None}
