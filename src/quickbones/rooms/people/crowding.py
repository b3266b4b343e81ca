"""The limit on a table's people, and who is forgotten to stay within it."""

from quickbones.core.wording import phrase
from quickbones.protocol.messages import Denied
from quickbones.rooms.context import RoomContext
from quickbones.rooms.ids import ScreenId
from quickbones.rooms.people import roster
from quickbones.rooms.state import Person


def make_room(room: RoomContext, *, for_screen: bool = False, returning: Person | None = None) -> None:
    """For one more person, and perhaps their screen. Raises Denied."""
    state, limit = room.state, room.config.people_a_table
    own = {returning.id} if returning else set()
    while len({*state.people, *room.standings.last_seen} - own) >= limit or (
        for_screen and len(state.screens) >= limit
    ):
        if not (screen := _least_missed(room, returning.screen if returning else None)):
            why = phrase("This table is full: it takes {limit} people a night, bots included.", limit=limit)
            raise Denied("limit", why)
        roster.drop_screen(state, room.config, screen, room.has_played)


def _least_missed(room: RoomContext, keeping: ScreenId | None) -> ScreenId | None:
    """Passers-by go first. Then regulars, who can come back as themselves. Last the barred, whose bar it lifts."""
    state = room.state
    needed = [state.host, *state.lineup.seated, *(chair.person for chair in state.chairs), *room.standings.last_seen]
    spare = state.screens.keys() - room.present.keys() - {keeping, state.console, *map(state.screen_of, needed)}
    barred = {person.screen for person in state.people.values() if person.barred}
    regulars = {person.screen for person in state.people.values() if room.results.games[person.id]}
    return min(spare, key=lambda screen: (screen in barred, screen in regulars, screen), default=None)
