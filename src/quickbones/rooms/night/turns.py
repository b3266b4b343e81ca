"""Seats people by the table's rota. The rules of each are in `seats`, `winner_stays` and `knockout`."""

from collections.abc import Callable, Mapping

from quickbones.protocol.night import Face, Rota
from quickbones.rooms.context import RoomContext
from quickbones.rooms.night.rotas import knockout, winner_stays
from quickbones.rooms.people import seats
from quickbones.rooms.play.lineup import smallest_table
from quickbones.rooms.state import PersonId, RoomState

LineUps = list[list[PersonId]]


def seat_next(room: RoomContext) -> None:
    """It runs after every change. While a match is in play, the seats stay with its players."""
    lineup, everyone = room.state.lineup, entrants(room.state)
    if lineup.rota not in ROTAS:
        room.line_ups = []
        seats.first_come_first_seated(room.state, room.present)
        return
    playing = room.playing
    here = [person for person in everyone if person in playing or room.is_here(person)]
    room.line_ups = ROTAS[lineup.rota](room, here, playing)
    lineup.seated = room.line_ups[0] if room.line_ups else []
    in_order = dict.fromkeys([*(person for later in room.line_ups for person in later), *everyone])
    lineup.waiting = [person for person in in_order if person not in lineup.seated]


def entrants(state: RoomState) -> list[PersonId]:
    """Everyone who wants to play, in the order that they came."""
    return sorted(state.lineup.in_line)


def _winner_stays(room: RoomContext, here: list[PersonId], playing: list[PersonId]) -> LineUps:
    teams = smallest_table(room.state.lineup)
    line_ups = winner_stays.line_ups(here, room.tonight, teams)
    if not playing:
        return line_ups
    line = [person for each in line_ups for person in each if person not in playing]
    return [[person for person in playing if person in here], *winner_stays.challengers(line, teams)]


def _knockout(room: RoomContext, here: list[PersonId], playing: list[PersonId]) -> LineUps:
    state, everyone = room.state, entrants(room.state)
    if state.knockout:
        bracket = knockout.follow(state.knockout, everyone, playing)
        for person in here:
            bracket = knockout.let_in(bracket, person, playing)
        # A latecomer may have been drawn against someone who has left.
        state.knockout = bracket = knockout.follow(bracket, everyone, playing)
    else:  # Until the first match, the draw follows people's coming and going.
        seeded = sorted(here[: knockout.MOST_ENTRANTS], key=lambda person: -room.standings.points[person])
        bracket = knockout.draw(seeded)
    room.bracket = bracket
    faces = {each.id: Face(each.id, each.name, each.look, each.bot) for each in state.people.values()}
    faces = state.knockout_faces | faces
    state.knockout_faces = {person: faces[person] for person in bracket.places if person}
    left = knockout.to_play(bracket, here)
    ties = sorted(left, key=lambda tie: not (playing and set(tie.people) == set(playing)))
    return [[person for person in tie.people if person in everyone] for tie in ties]


ROTAS: Mapping[Rota, Callable[[RoomContext, list[PersonId], list[PersonId]], LineUps]] = {
    "winner_stays": _winner_stays,
    "knockout": _knockout,
}
