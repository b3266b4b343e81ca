"""Who may do what. A handler checks only what depends on whom or what its request names."""

from typing import Literal

from quickbones.core.wording import Wording, phrase
from quickbones.protocol import requests
from quickbones.protocol.messages import Denied, Right
from quickbones.rooms.context import RoomContext
from quickbones.rooms.effects import Connection
from quickbones.rooms.ids import PersonId
from quickbones.rooms.night import steering

Rank = Literal["anyone", "unbarred", "player", "lone_player", "host", "keeper"]
"""A screen has every rank that fits it. A player holds a chair, and a lone one shares the match only with bots.

The keeper holds the table's own host, or is its console. While that host is away, another has the rank "host".
"""

_ONLY_HOST = phrase("Only the host can do that.")
_ONLY_PLAYERS = phrase("Only a player in this match can do that.")

PERMISSIONS: dict[Right, tuple[set[Rank], Wording]] = {
    "look_after_self": ({"anyone"}, phrase("This connection has left the table.")),
    "sit": ({"unbarred"}, phrase("The host took your seat away. You can sit again when they let you back.")),
    "cheer": ({"unbarred"}, phrase("You can cheer again when the host lets you back.")),
    "act": ({"player"}, phrase("That seat is not yours.")),
    "pause": ({"host", "lone_player"}, phrase("Only the host can pause a match with other people in it.")),
    "resume": ({"host", "player"}, _ONLY_PLAYERS),
    "end_hosts_pause": ({"host"}, phrase("The host paused this match, and only the host can resume it.")),
    "seat_stand_in": ({"host", "player"}, _ONLY_PLAYERS),
    "set_up": ({"host"}, _ONLY_HOST),
    "start_and_stop": ({"host"}, _ONLY_HOST),
    "manage_people": ({"host"}, _ONLY_HOST),
    "hand_on_host": ({"keeper"}, phrase("Only the table’s own host can hand the role on.")),
}
"""Each right, with the ranks that have it and what the others are told."""

AT_A_PRIVATE_TABLE: set[Right] = {"look_after_self", "act", "pause", "resume", "start_and_stop"}
_NEVER_PRIVATE = (
    requests.SetRole,
    requests.RemoveSeat,
    requests.ToLobby,
    requests.FinishNight,
    requests.NewNight,
    requests.Void,
)
"""Requests that a private table refuses, though it grants their right."""


def _right_needed(room: RoomContext, sender: Connection, request: requests.Request) -> Right:
    def is_own(person: int) -> bool:
        return room.state.screen_of(PersonId(person)) == sender.screen

    match request:
        case requests.Act():
            return "act"
        case requests.SetRole(role="play") | requests.AddSeat(bot=None) | requests.Reclaim():
            return "sit"
        case requests.EditSeat(level="learner", bot=None, place=None, official=False) if not request.handicaps:
            return "manage_people"  # It is an advantage, so nobody may give it to themselves.
        case requests.EditSeat() if (
            not (request.bot or request.handicaps or request.official) and request.place is None
        ):
            return "look_after_self" if is_own(request.id) else "manage_people"
        case requests.RemoveSeat():
            return "look_after_self" if is_own(request.id) else "manage_people"
        case (
            requests.Configure() | requests.AddSeat() | requests.EditSeat() | requests.SetRota() | requests.SetCatchUp()
        ):
            return "set_up"
        case requests.Start() | requests.ToLobby() | requests.WalkOver() | requests.FinishNight() | requests.NewNight():
            return "start_and_stop"
        case requests.Void() | requests.AddTime() | requests.EndArena():
            return "start_and_stop"
        case requests.SetPause() if steering.is_for_all_tables(room, request):
            return "start_and_stop"
        case requests.SetPause(paused=True):
            return "pause"
        case requests.SetPause():
            return "end_hosts_pause" if (match := room.match_of(sender)) and match.state.hold == "host" else "resume"
        case requests.StandIn():
            return "seat_stand_in"
        case (
            requests.Remove()
            | requests.LetBack()
            | requests.SetLock()
            | requests.SetNames()
            | requests.AnswerReclaim()
            | requests.AnswerKnock()
        ):
            return "manage_people"
        case requests.SendCheer():
            return "cheer"
        case requests.MakeHost():
            return "hand_on_host"
        case (
            requests.Sync()
            | requests.Probe()
            | requests.SetRole()
            | requests.Leave()
            | requests.Ready()
            | requests.Watch()
            | requests.SetBreak()
        ):
            return "look_after_self"
    raise Denied("invalid", phrase("This connection is already at a table."))


def check(room: RoomContext, sender: Connection, request: requests.Request) -> None:
    right = _right_needed(room, sender, request)
    if room.format.is_private and (right not in AT_A_PRIVATE_TABLE or isinstance(request, _NEVER_PRIVATE)):
        raise Denied("not_allowed", phrase("This table’s set-up cannot be changed."))
    ordinary: set[Rank] = {"anyone"} if room.state.bar_on(sender.screen) else {"anyone", "unbarred"}
    holders, refusal = PERMISSIONS[right]
    if holders.isdisjoint(ordinary | _special_ranks(room, sender)):
        raise Denied("not_allowed", refusal)


def special_rights(room: RoomContext, connection: Connection) -> tuple[Right, ...]:
    """Those beyond what an ordinary visitor has, for a client to draw its controls from."""
    ranks, possible = _special_ranks(room, connection), AT_A_PRIVATE_TABLE if room.format.is_private else PERMISSIONS
    return tuple(right for right, (holders, _) in PERMISSIONS.items() if right in possible and holders & ranks)


def _special_ranks(room: RoomContext, connection: Connection) -> set[Rank]:
    screen, match = connection.screen, room.match_of(connection)
    fits: dict[Rank, bool] = {
        "player": bool(connection.chairs),
        "lone_player": bool(match and match.players == {screen}) and not room.state.lineup.rota.is_running,
        "host": screen in (room.roles.host, room.roles.leader),
        "keeper": screen in (room.state.console, room.state.screen_of(room.state.host)),
    }
    return {rank for rank, holds in fits.items() if holds}
