"""The host's control of who is at the table."""

from quickbones.core.wording import phrase
from quickbones.protocol import requests
from quickbones.protocol.messages import Denied
from quickbones.rooms.context import RoomContext
from quickbones.rooms.effects import Connection
from quickbones.rooms.ids import ScreenId
from quickbones.rooms.people import hosts, roster, seats
from quickbones.rooms.people.arrivals import REMOVED
from quickbones.rooms.state import RoomState


def remove(room: RoomContext, sender: Connection, request: requests.Remove) -> None:
    """It locks the table, since they could come back in any other window as someone new."""
    state, screen = room.state, _find_screen(room.state, request.member)
    if not hosts.outranks(state, sender.screen, screen):
        raise Denied("not_allowed", phrase("The table’s host cannot be removed."))
    # The host lets a screen back by a name, and a TV has none.
    people = state.people_on(screen) or [roster.add_person(state, room.config, screen=screen)]
    for person in people:
        person.was_in_line |= person.id in state.lineup.in_line
        person.barred = "table"
    seats.vacate(state, room.config, [person.id for person in people])
    state.screens[screen].reclaim, state.locked = None, True
    room.dismiss(screen, Denied("removed", REMOVED))


def let_back(room: RoomContext, sender: Connection, request: requests.LetBack) -> None:
    state, screen = room.state, _find_screen(room.state, request.member)
    if state.bar_on(screen):
        room.tell(screen, phrase("The host has let you back. You can take a seat."))
    for person in state.people_on(screen):
        if person.was_in_line:
            state.lineup.waiting.append(person.id)
        person.barred, person.was_in_line = None, False


def set_lock(room: RoomContext, sender: Connection, request: requests.SetLock) -> None:
    room.state.locked = request.locked


def set_names(room: RoomContext, sender: Connection, request: requests.SetNames) -> None:
    state = room.state
    state.made_up_names = request.made_up
    for person in (*state.people.values(), *state.departed.values()) if request.made_up else ():
        if person.who.named:
            roster.rename(state, room.config, person, person.who.name)


def make_host(room: RoomContext, sender: Connection, request: requests.MakeHost) -> None:
    """It goes to the screen's first person. A console that hands the table on gives up its own rights."""
    state, screen = room.state, _find_screen(room.state, request.member)
    person = next(iter(state.people_on(screen)), None)
    if not person or screen not in room.present or person.barred or person.who.bot or state.screens[screen].is_tv:
        raise Denied("invalid", phrase("Only a person who is here, and free to play, can be the host."))
    if sender.screen == state.console:
        state.console = None
    if screen != sender.screen:
        state.host = person.id
        room.tell(screen, phrase("You are the host now."))


def _find_screen(state: RoomState, member: int) -> ScreenId:
    if member not in state.screens:
        raise Denied("invalid", phrase("They are no longer at the table."))
    return ScreenId(member)
