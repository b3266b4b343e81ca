"""Seats people by the table's rota."""

from collections.abc import Iterable, Mapping

from quickbones.core.play import Ms
from quickbones.rooms.context import RoomContext
from quickbones.rooms.ids import PersonId
from quickbones.rooms.night.rotas.rota import Scene
from quickbones.rooms.people import seats
from quickbones.rooms.play.lineup import game_in_turn, smallest_contest
from quickbones.rooms.state import MatchState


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


def scene_at(room: RoomContext, waits: Mapping[PersonId, Ms] | None = None) -> Scene:
    state, playing, standings = room.state, room.playing, room.standings
    entrants = [state.people[person] for person in sorted(state.lineup.in_line)]
    small_tables = game_in_turn(state.lineup).small_tables
    return Scene(
        entrants={person.id: person.who for person in entrants},
        here=[person.id for person in entrants if person.id in playing or room.is_here(person.id)],
        screens={person.id: person.screen for person in state.people.values()},
        playing=[match.state.people for match in room.live],
        tonight=room.tonight,
        points=standings.points,
        games=standings.played,
        rivals=standings.rivals,
        waits=waits or {},
        most_seats=small_tables.most_seats if small_tables else 2,
        teams=smallest_contest(state.lineup),
    )


def free_of(room: RoomContext, matches: Iterable[MatchState]) -> list[PersonId]:
    """Those who are here to play, with nobody of their screen in any of these."""
    state, busy = room.state, {person for match in matches for person in match.people}
    screens = set(map(state.screen_of, busy)) - {None}
    return [
        person
        for person in state.lineup.in_line
        if room.is_here(person) and person not in busy and state.screen_of(person) not in screens
    ]
