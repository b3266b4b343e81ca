"""Opening a table, and who is let in to one."""

import re
from datetime import UTC, datetime

from quickbones.core.errors import OptionError
from quickbones.core.wording import phrase
from quickbones.games import find_any_game
from quickbones.protocol.messages import Denied
from quickbones.protocol.requests import Create, Join
from quickbones.rooms.config import RoomConfig
from quickbones.rooms.context import RoomContext
from quickbones.rooms.effects import Connection
from quickbones.rooms.formats import FORMATS
from quickbones.rooms.people import hosts, names, roster, seats
from quickbones.rooms.state import Lineup, RoomState, ScreenId

REMOVED = phrase("The host has removed you from this table.")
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
    day = datetime.fromtimestamp(config.date(), UTC).date().isoformat() if form.is_dated else None
    state = RoomState(code, request.mode, Lineup(game.name, dict(opening.settings)), day)
    state.owner = roster.add_screen(state, "", (), config)
    state.screens[state.owner].is_tv = request.role == "tv"
    if request.role == "play":
        seats.sit(state, roster.add_person(state, config, request.name, screen=state.owner, emblem=request.emblem).id)
    for bot in opening.bots:
        seats.sit(state, roster.add_person(state, config, opening.bot_name, bot=bot).id)
    if form.is_coached:
        state.lineup.official = state.lineup.seated[-1]
    return state


def admit(room: RoomContext, connection: Connection, request: Create | Join) -> str:
    """Gives the connection its screen, and returns its token. Raises Denied, with nothing changed."""
    state = room.state
    if isinstance(request, Create):
        assert state.owner
        connection.screen, token = state.owner, room.config.new_token()
        roster.set_token(state.screens[state.owner], token)
        return token
    if request.token and (known := roster.screen_with(state, request.token)):
        if state.screens[known].barred == "table":
            raise Denied("removed", REMOVED)
        connection.screen = known
        return request.token
    _check_newcomer(room, request)
    token = (request.if_unknown == "use_token" and request.token) or room.config.new_token()
    connection.screen = _enrol(room, request, token)
    state.locked = False  # If it was locked, the lock has lapsed.
    return token


def check_reader(state: RoomState, token: str | None, date: int, *, is_closed: bool) -> None:
    """Raises Denied for someone who may not read the table's past. Its code is enough only while it lets anyone in."""
    screen = roster.screen_with(state, token)
    if screen and state.screens[screen].barred == "table":
        raise Denied("removed", REMOVED)
    if not screen and (is_closed or hosts.is_still_locked(state, date)):
        raise Denied("locked", phrase("Only the people at this table can see its games."))


def connect(room: RoomContext, connection: Connection) -> None:
    state, screen = room.state, room.state.screens[connection.screen]
    room.dismiss(connection.screen, Denied("replaced", phrase("This seat is now open in another tab.")))
    room.present[connection.screen] = connection
    if room.interruption:
        room.interruption.heard.add(connection.screen)
    if screen.regains_table:
        state.owner, screen.regains_table, screen.barred = connection.screen, False, None
    if not (screen.is_tv or state.people_on(connection.screen)):
        roster.add_person(state, room.config, screen=connection.screen, watching=True)


def _check_newcomer(room: RoomContext, request: Join) -> None:
    if request.if_unknown == "refuse":
        raise Denied("unknown_token", phrase("You are no longer at this table."))
    if request.if_unknown == "use_token" and not _STRONG_TOKEN.fullmatch(request.token or ""):
        raise Denied("invalid", phrase("A token of your own needs 22 to 64 random letters, digits, - or _."))
    if room.format.is_private:
        raise Denied("not_allowed", phrase("That table is for one player."))
    if hosts.is_still_locked(room.state, int(room.config.date())):
        raise Denied("locked", phrase("This table is locked. Ask the host to unlock it."))
    if room.trouble:
        raise Denied("storage", room.trouble)
    names.clean(request.name, room.config.name_length)


def _enrol(room: RoomContext, request: Join, token: str) -> ScreenId:
    state = room.state
    screen = roster.add_screen(state, token, room.present, room.config)
    state.screens[screen].is_tv, state.screens[screen].bot = request.role == "tv", request.bot
    if request.role != "tv":
        watching, emblem = request.role == "watch", request.emblem
        person = roster.add_person(state, room.config, request.name, screen=screen, watching=watching, emblem=emblem)
        if request.role == "play":
            state.lineup.waiting.append(person.id)
    return screen
