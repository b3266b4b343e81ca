"""Running a night: who plays next, the catch-up, cheering, and the podium."""

from quickbones.core.wording import phrase
from quickbones.protocol import requests
from quickbones.protocol.messages import Cheered, Denied
from quickbones.rooms.context import RoomContext
from quickbones.rooms.effects import Connection, Send, VoidResult
from quickbones.rooms.night import progress
from quickbones.rooms.night.rotas import ROTAS
from quickbones.rooms.people import roster

CHEER_GAP_SECONDS = 1
TABLES_CHEER_GAP_SECONDS = 0.1
"""Each one goes to every screen, so a crowd's are thinned out."""


def set_rota(room: RoomContext, sender: Connection, request: requests.SetRota) -> None:
    _check_between_games(room)
    state, lineup = room.state, room.state.lineup
    if lineup.rota.is_over:
        state.night.rotas.append(lineup.rota)
    lineup.rota, lineup.official, state.ready = ROTAS[request.rota].chosen(request), None, None


def walk_over(room: RoomContext, sender: Connection, request: requests.WalkOver) -> None:
    lineup, person = room.state.lineup, roster.find_person(room.state, request.id)
    if person.id in room.playing or not lineup.rota.is_side_by_side:
        _check_between_games(room)
    is_due, rota = person.id in lineup.seated or lineup.rota.is_side_by_side, lineup.rota.without(person.id)
    if not is_due or rota == lineup.rota:
        raise Denied("invalid", phrase("{name} is not in the knockout’s next match.", name=person.who.called))
    if room.is_here(person.id):
        raise Denied("invalid", phrase("{name} is back, and can play.", name=person.who.called))
    lineup.rota = rota


def void(room: RoomContext, sender: Connection, request: requests.Void) -> None:
    _check_between_games(room)
    if not any(result.match == request.match for result in room.tonight):
        raise Denied("no_match", phrase("That is not one of tonight’s games."))
    decisive = _ties_played(room)
    progress.drop_result(room, request.match)
    # Later ties that the wrong winner had reached are played again, and must not count twice.
    later = sorted(decisive - _ties_played(room) - {request.match})
    for match in later:
        progress.drop_result(room, match)
    room.state.ready = None
    room.effects += map(VoidResult, [request.match, *later])
    room.tell_others(sender.screen, phrase("The host has voided a game, so it no longer counts."))


def set_catch_up(room: RoomContext, sender: Connection, request: requests.SetCatchUp) -> None:
    state = room.state
    if request.on == state.catches_up:
        return
    state.catches_up = request.on
    progress.reset_catch_up(state)
    if request.on and room.tonight:  # It is usually the last game that made someone reach for the switch.
        progress.catch_up(state, room.tonight[-1])


def finish_night(room: RoomContext, sender: Connection, request: requests.FinishNight) -> None:
    _check_between_games(room)
    if not room.standings.last_seen:
        raise Denied("invalid", phrase("No game has been played tonight."))
    room.state.matches.clear()
    room.state.lineup.rota = room.state.lineup.rota.stopped()
    room.state.night.is_finished, room.state.ready = request.finished, None


def new_night(room: RoomContext, sender: Connection, request: requests.NewNight) -> None:
    _check_between_games(room)
    if room.tonight:
        room.state.matches.clear()
        progress.begin_night(room)
    else:  # A knockout can be won by walkovers alone.
        room.state.lineup.rota = room.state.lineup.rota.next_night(was_finished=False)


def cheer(room: RoomContext, sender: Connection, request: requests.SendCheer) -> None:
    _check_between_games(room)
    own, now = room.state.people_on(sender.screen), room.config.date()
    if not own:
        raise Denied("invalid", phrase("A TV cannot cheer."))
    if abs(now - sender.cheered_at) >= CHEER_GAP_SECONDS and abs(now - room.cheered_at) >= TABLES_CHEER_GAP_SECONDS:
        sender.cheered_at = room.cheered_at = now
        room.effects.append(Send(Cheered(own[0].id, request.cheer), tuple(room.present.values())))


def _ties_played(room: RoomContext) -> set[str]:
    return {tie.match for ties in room.state.lineup.rota.rounds() for tie in ties if tie.match}


def _check_between_games(room: RoomContext) -> None:
    if room.live or room.state.lineup.running_arena:
        raise Denied("in_play", phrase("That must wait until this game is over."))
