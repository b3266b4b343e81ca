"""What people can ask of an arena while it runs. A knockout side by side can be paused too."""

from msgspec.structs import replace

from quickbones.core.wording import phrase
from quickbones.protocol import requests
from quickbones.protocol.messages import Denied
from quickbones.rooms.context import RoomContext
from quickbones.rooms.effects import Connection
from quickbones.rooms.night.rotas.arena import MINUTE, Arena


def is_for_all_tables(room: RoomContext, request: requests.Request) -> bool:
    """While a rota runs, no table pauses alone, though one can still go on by itself after an interruption."""
    rota = room.state.lineup.rota
    return isinstance(request, requests.SetPause) and rota.is_running and (request.paused or rota.is_paused)


def pause_all(room: RoomContext, *, paused: bool) -> None:
    room.state.lineup.rota = replace(room.state.lineup.rota, is_paused=paused)
    for match in room.live:
        match.state.hold = "host" if paused else None


def add_time(room: RoomContext, sender: Connection, request: requests.AddTime) -> None:
    arena = _arena(room)
    if (left := arena.left_ms + request.minutes * MINUTE) > requests.MOST_MINUTES * MINUTE:
        raise Denied("limit", phrase("An arena’s clock holds {limit} minutes at most.", limit=requests.MOST_MINUTES))
    room.state.lineup.rota = arena.with_left(left)


def end(room: RoomContext, sender: Connection, request: requests.EndArena) -> None:
    room.state.lineup.rota = _arena(room).wound_up()
    pause_all(room, paused=False)
    if request.at_once:
        finish(room)


def finish(room: RoomContext) -> None:
    """On to the podium, if any game was finished."""
    state = room.state
    state.matches.clear()
    state.lineup.rota, state.night.is_finished = state.lineup.rota.stopped(), bool(room.standings.last_seen)


def set_break(room: RoomContext, sender: Connection, request: requests.SetBreak) -> None:
    own = [person.id for person in room.state.people_on(sender.screen)]
    room.state.lineup.rota = _arena(room).with_break(own, on=request.on)


def _arena(room: RoomContext) -> Arena:
    if not (arena := room.state.lineup.running_arena):
        raise Denied("no_match", phrase("No arena is being played."))
    return arena
