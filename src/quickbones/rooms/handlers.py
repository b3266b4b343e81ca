"""What each request does to a room. A handler that refuses has its changes undone."""

from collections.abc import Callable
from typing import Any

from quickbones.core.errors import OptionError
from quickbones.core.wording import phrase
from quickbones.protocol import requests
from quickbones.protocol.messages import Denied
from quickbones.rooms import permissions
from quickbones.rooms.context import RoomContext
from quickbones.rooms.effects import Connection
from quickbones.rooms.night import running, steering
from quickbones.rooms.people import door, hosting, moving, seating
from quickbones.rooms.play import set_up, starting

HANDLERS: dict[type[requests.Request], Callable[[RoomContext, Connection, Any], None]] = {
    requests.Configure: set_up.configure,
    requests.EditSeat: set_up.edit_seat,
    requests.AddSeat: seating.add_seat,
    requests.RemoveSeat: seating.remove_seat,
    requests.SetRole: seating.set_role,
    requests.Leave: seating.leave,
    requests.Start: starting.start,
    requests.ToLobby: starting.to_lobby,
    requests.SetPause: starting.set_pause,
    requests.StandIn: starting.stand_in,
    requests.Remove: hosting.remove,
    requests.LetBack: hosting.let_back,
    requests.SetLock: hosting.set_lock,
    requests.SetNames: hosting.set_names,
    requests.MakeHost: hosting.make_host,
    requests.Reclaim: moving.reclaim,
    requests.AnswerReclaim: moving.answer_reclaim,
    requests.AnswerKnock: door.answer_knock,
    requests.Watch: starting.watch,
    requests.Ready: starting.ready,
    requests.SetRota: running.set_rota,
    requests.AddTime: steering.add_time,
    requests.EndArena: steering.end,
    requests.SetBreak: steering.set_break,
    requests.WalkOver: running.walk_over,
    requests.Void: running.void,
    requests.SetCatchUp: running.set_catch_up,
    requests.FinishNight: running.finish_night,
    requests.NewNight: running.new_night,
    requests.SendCheer: running.cheer,
}


def handle(room: RoomContext, sender: Connection, request: requests.Request) -> None:
    """Raises Denied, with nothing changed."""
    if room.trouble and not isinstance(request, requests.Leave):
        raise Denied("storage", room.trouble)
    needs_match = isinstance(request, requests.SetPause | requests.StandIn)
    if needs_match and not (steering.is_for_all_tables(room, request) or room.match_of(sender) in room.live):
        raise Denied("no_match", phrase("No match is being played."))
    permissions.check(room, sender, request)
    try:
        with room.all_or_nothing():
            HANDLERS[type(request)](room, sender, request)
    except OptionError as error:
        raise Denied("invalid", error.wording) from None
