"""Seats people by the table's rota."""

from quickbones.rooms.context import RoomContext
from quickbones.rooms.night.rotas.rota import Scene
from quickbones.rooms.people import seats
from quickbones.rooms.play.lineup import smallest_contest


def seat_next(room: RoomContext) -> None:
    """It runs after every change. While a match is in play, the seats stay with its players."""
    lineup = room.state.lineup
    if not lineup.rota.takes_turns:
        room.line_ups = []
        seats.first_come_first_seated(room.state, room.present)
        return
    scene = scene_at(room)
    lineup.rota, room.line_ups = lineup.rota.arranged(scene)
    lineup.seated = room.line_ups[0] if room.line_ups else []
    in_order = dict.fromkeys([*(person for later in room.line_ups for person in later), *scene.entrants])
    lineup.waiting = [person for person in in_order if person not in lineup.seated]


def scene_at(room: RoomContext) -> Scene:
    state, playing = room.state, room.playing
    entrants = [state.people[person] for person in sorted(state.lineup.in_line)]
    return Scene(
        entrants={person.id: person.who for person in entrants},
        here=[person.id for person in entrants if person.id in playing or room.is_here(person.id)],
        screens={person.id: person.screen for person in state.people.values()},
        playing=[match.state.people for match in room.live],
        tonight=room.tonight,
        points=room.standings.points,
        teams=smallest_contest(state.lineup),
    )
