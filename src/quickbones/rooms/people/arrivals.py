"""Opening a table, and letting a screen in to one."""

import re
from datetime import UTC, date, datetime, timedelta, timezone

from msgspec.structs import replace

from quickbones.core.errors import OptionError
from quickbones.core.game import AnyBaseGame
from quickbones.core.options import Settings, Value, parse_settings
from quickbones.core.wording import phrase
from quickbones.games import find_any_game
from quickbones.protocol.messages import Denied, Welcome
from quickbones.protocol.requests import Create, Join
from quickbones.rooms.config import RoomConfig
from quickbones.rooms.context import RoomContext
from quickbones.rooms.effects import Connection
from quickbones.rooms.formats import FORMATS
from quickbones.rooms.ids import ScreenId
from quickbones.rooms.night import progress
from quickbones.rooms.people import crowding, hosts, moving, names, roster, seats
from quickbones.rooms.state import Lineup, Person, RoomState

REMOVED = phrase("The host has removed you from this table.")
REPLACED = phrase("This seat is now open in another tab.")
_FIRST_SCREEN = ScreenId(1)
_EARLIEST_ZONE = timezone(timedelta(hours=14))
_STRONG_TOKEN = re.compile(r"[\w-]{22,64}", re.ASCII)


def new_table(config: RoomConfig, code: str, request: Create) -> RoomState:
    """A table as the request asks for it. Its first screen and person are reserved for the sender."""
    form = FORMATS[request.mode]
    try:
        game = find_any_game(request.game)
        preset = game.setup.presets[0] if request.preset is None else game.preset(request.preset)
    except OptionError as error:
        raise Denied("invalid", error.wording) from None
    if form.starts_at_once and (request.role == "tv" or not game.bots):
        raise Denied("invalid", phrase("A TV and real dominoes need a table for friends."))
    if form.chooses_bot:
        config.check_bot(game, request.bot)
    opening = form.opening(game, preset, request.bot)
    state = RoomState(code, request.mode, Lineup(game.name, dict(opening.settings)))
    if (request.day and not form.is_dated) or ((request.deal or request.settings) and not form.is_given_deal):
        raise Denied("invalid", phrase("Only a daily deal has a day, and only a challenge has a deal and settings."))
    if form.is_dated:
        state.day = _day_asked_for(config, request).isoformat()
    if form.is_given_deal:
        state.deal, state.lineup.settings = _challenge(game, request, opening.settings)
    screen = roster.add_screen(state, "", is_tv=request.role == "tv")
    if request.role == "tv":
        state.console = screen
    else:
        state.host = roster.add_person(state, config, request.name, screen=screen, emblem=request.emblem).id
        seats.sit(state, state.host)
    for strength in opening.bots:
        bot = roster.add_person(state, config, str(opening.bot_name or ""), bot=strength)
        bot.who = replace(bot.who, name_wording=opening.bot_name)
        seats.sit(state, bot.id)
    if form.is_coached:
        state.lineup.official = state.lineup.seated[-1]
    return state


def _day_asked_for(config: RoomConfig, request: Create) -> date:
    if request.day and request.day > datetime.fromtimestamp(config.date(), _EARLIEST_ZONE).date():
        raise Denied("invalid", phrase("That day has not come yet. Check this device’s date."))
    return request.day or datetime.fromtimestamp(config.date(), UTC).date()


def _challenge(game: AnyBaseGame, request: Create, usual: Settings) -> tuple[str, dict[str, Value]]:
    try:
        settings = parse_settings(game.setup.options, {**usual, **request.settings})
        options = game.configure(settings, 1)
    except OptionError as error:
        raise Denied("invalid", error.wording) from None
    if not (request.deal and game.against_the_clock and game.against_the_clock.is_timed(options)):
        raise Denied("invalid", phrase("A challenge needs a deal, and a game against the clock."))
    return request.deal, settings


def admit(room: RoomContext, connection: Connection, request: Create | Join) -> str:
    """Gives the connection its screen, and returns its token. Raises Denied."""
    state = room.state
    if isinstance(request, Create):
        connection.screen, token = _FIRST_SCREEN, room.config.new_token()
        state.screens[_FIRST_SCREEN].token_hash = roster.hashed(token)
        return token
    if request.token and (known := roster.screen_with(state, request.token)):
        if state.bar_on(known) == "table":
            raise Denied("removed", REMOVED)
        connection.screen = known
        return request.token
    token = token_for_newcomer(room, request)
    if hosts.is_still_locked(state, room.date):
        raise Denied("locked", phrase("This table is locked. Ask the host to unlock it."))
    connection.screen = enrol(room, request, token, returning(room, request))
    return token


def token_for_newcomer(room: RoomContext, request: Join) -> str:
    """Raises Denied for a request that no newcomer could make here."""
    if request.if_unknown == "refuse":
        raise Denied("unknown_token", phrase("You are no longer at this table."))
    if request.if_unknown == "use_token" and not _STRONG_TOKEN.fullmatch(request.token or ""):
        raise Denied("invalid", phrase("A token of your own needs 22 to 64 random letters, digits, - or _."))
    if room.format.is_private:
        raise Denied("not_allowed", phrase("That table is for one player."))
    if room.trouble:
        raise Denied("storage", room.trouble)
    names.clean(request.name, room.config.name_length)
    return (request.if_unknown == "use_token" and request.token) or room.config.new_token()


def returning(room: RoomContext, request: Join) -> Person | None:
    """Someone who left for good, by their name. For a client that cannot wait at the door, that is enough."""
    name = "" if request.bot or request.role == "tv" else names.clean(request.name, room.config.name_length)
    person = roster.called(room.state, name) if name else None
    return person if person and person.id in room.state.departed else None


def enrol(
    room: RoomContext, request: Join, token: str, person: Person | None, agreed_by: ScreenId | None = None
) -> ScreenId:
    """A new screen, for someone who was here before or else for someone new."""
    state = room.state
    crowding.make_room(room, for_screen=True, returning=person)
    screen = roster.add_screen(state, token, is_tv=request.role == "tv", bot=request.bot)
    if person:
        moving.move_person(room, person, screen, agreed_by)
    elif request.role != "tv":
        person = roster.add_person(state, room.config, request.name, screen=screen, emblem=request.emblem)
    is_content = not person or person.id == state.host or person.barred or person.id in state.lineup.in_line
    if person and request.role == "play" and not is_content:
        state.lineup.waiting.append(person.id)
    state.locked = hosts.is_still_locked(state, room.date)
    return screen


def connect(room: RoomContext, connection: Connection, token: str) -> None:
    state, screen = room.state, connection.screen
    room.dismiss(screen, Denied("replaced", REPLACED))
    room.present[screen] = connection
    hear_from(room, screen)
    if not (state.screens[screen].is_tv or state.people_on(screen)):
        roster.add_person(state, room.config, screen=screen)
    progress.reopen(room)
    room.answer(Welcome(state.code, token, screen, room.config.build), connection)


def hear_from(room: RoomContext, screen: ScreenId) -> bool:
    """Returns whether that is news to any match that has been interrupted."""
    is_news = [match.interruption.hear(screen) for match in room.matches.values() if match.interruption]
    return any(is_news)


def check_reader(state: RoomState, token: str | None, date: int, *, is_closed: bool) -> None:
    """Raises Denied for someone who may not read the table's past. Its code is enough only while it lets anyone in."""
    screen = roster.screen_with(state, token)
    if state.bar_on(screen) == "table":
        raise Denied("removed", REMOVED)
    if not screen and (is_closed or hosts.is_still_locked(state, date)):
        raise Denied("locked", phrase("Only the people at this table can see its games."))
