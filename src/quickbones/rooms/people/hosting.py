"""The host's control of who is at the table, and giving someone their place back on a new device."""

from quickbones.core.wording import phrase
from quickbones.protocol import requests
from quickbones.protocol.messages import Denied
from quickbones.rooms.context import RoomContext
from quickbones.rooms.effects import Connection
from quickbones.rooms.people import roster, seats
from quickbones.rooms.people.arrivals import REMOVED
from quickbones.rooms.state import PersonId, Reclaim, RoomState, ScreenId


def remove(room: RoomContext, sender: Connection, request: requests.Remove) -> None:
    state, screen = room.state, _find_screen(room.state, request.member)
    if screen in (sender.screen, state.owner) or state.screens[screen].regains_table:
        raise Denied("not_allowed", phrase("The table’s host cannot be removed."))
    if not state.people_on(screen):  # The host lets a screen back by a name, and a TV has none.
        roster.add_person(state, room.config, screen=screen, watching=True)
    seats.vacate(state, room.config, [person.id for person in state.people_on(screen)])
    state.screens[screen].barred, state.screens[screen].reclaim = "table", None
    room.dismiss(screen, Denied("removed", REMOVED))


def let_back(room: RoomContext, sender: Connection, request: requests.LetBack) -> None:
    screen = _find_screen(room.state, request.member)
    if room.state.screens[screen].barred:
        room.state.screens[screen].barred = None
        room.tell(screen, phrase("The host has let you back. You can take a seat."))


def set_lock(room: RoomContext, sender: Connection, request: requests.SetLock) -> None:
    room.state.locked = request.locked


def make_host(room: RoomContext, sender: Connection, request: requests.MakeHost) -> None:
    state, screen = room.state, _find_screen(room.state, request.member)
    chosen = state.screens[screen]
    if screen not in room.present or chosen.barred or chosen.bot or chosen.is_tv:
        raise Denied("invalid", phrase("Only a person who is here, and free to play, can be the host."))
    if screen != state.owner:
        state.owner = screen
        for each in state.screens.values():
            each.regains_table = False
        room.tell(screen, phrase("You are the host now."))


def reclaim(room: RoomContext, sender: Connection, request: requests.Reclaim) -> None:
    asked = None
    if request.id is not None:
        instead_of = None if request.instead_of is None else roster.find_person(room.state, request.instead_of).id
        asked = Reclaim(roster.find_person(room.state, request.id).id, instead_of)
        _check_reclaim(room, sender.screen, asked)
    room.state.screens[sender.screen].reclaim = asked


def answer_reclaim(room: RoomContext, sender: Connection, request: requests.AnswerReclaim) -> None:
    state, asker = room.state, _find_screen(room.state, request.member)
    asked = state.screens[asker].reclaim
    if not asked or asked.person != request.id:
        raise Denied("invalid", phrase("They are no longer asking for that place."))
    name = state.people[asked.person].name
    if request.agree:
        _check_reclaim(room, asker, asked)
        is_stranger = not any(room.has_played(person.id) for person in state.people_on(asker))
        if asker == sender.screen and asker != state.owner and not is_stranger:
            raise Denied("not_allowed", phrase("You have a place of your own, so another host must agree to that."))
        _move_person(room, asked, asker, sender.screen)
        room.tell(asker, phrase("Welcome back, {name}.", name=name))
    else:
        state.screens[asker].reclaim = None
        room.tell(asker, phrase("The host did not give you {name}’s place.", name=name))


def _find_screen(state: RoomState, member: int) -> ScreenId:
    if member not in state.screens:
        raise Denied("invalid", phrase("They are no longer at the table."))
    return ScreenId(member)


def _check_reclaim(room: RoomContext, asker: ScreenId, asked: Reclaim) -> None:
    state, wanted = room.state, room.state.people[asked.person]
    own = [person.id for person in state.people_on(asker)]
    if not wanted.screen or wanted.screen == asker or wanted.bot != state.screens[asker].bot:
        raise Denied("invalid", phrase("That is not a place that you can take."))
    if state.screens[wanted.screen].barred:
        raise Denied("not_allowed", phrase("The host must let {name} back first.", name=wanted.name))
    if asked.instead_of is None and len(own) >= (limit := room.config.people_a_screen):
        raise Denied("limit", phrase("One screen can hold {limit} players at most.", limit=limit))
    if asked.instead_of is not None and asked.instead_of not in own:
        raise Denied("not_allowed", phrase("That seat is not yours."))
    if asked.instead_of in room.playing:
        raise Denied("in_play", phrase("You are playing in this match. Ask again when it is over."))


def _move_person(room: RoomContext, asked: Reclaim, asker: ScreenId, host: ScreenId) -> None:
    state, person = room.state, room.state.people[asked.person]
    old, person.screen = person.screen, asker
    assert old
    roster.cancel_reclaims(state, person.id)
    if asked.instead_of:
        _give_way(room, asked.instead_of, person.id)
    if state.people_on(old) or state.screens[old].is_tv:
        return
    was_owner = old == state.owner
    room.dismiss(old, Denied("moved", phrase("Your place at this table has moved to another device.")))
    if was_owner and old != host:
        # The owner did not agree to this, so their token can still take the table back.
        state.screens[old].regains_table = True
    else:
        roster.drop_screen(state, old)
    if was_owner:
        state.owner = asker


def _give_way(room: RoomContext, newcomer: PersonId, returning: PersonId) -> None:
    """Drops the person that the asker joined as. The returning person takes its place in line, if they have none."""
    lineup = room.state.lineup
    if returning not in lineup.in_line:
        for line in (lineup.seated, lineup.waiting):
            line[:] = [returning if each == newcomer else each for each in line]
    seats.vacate(room.state, room.config, [newcomer])
    roster.drop_person(room.state, newcomer)
