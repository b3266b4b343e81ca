"""Taking a seat, and giving one up."""

from quickbones.core.wording import Wording, phrase
from quickbones.protocol import requests
from quickbones.protocol.messages import Bar, Denied
from quickbones.rooms.context import RoomContext
from quickbones.rooms.effects import Close, Connection
from quickbones.rooms.ids import ScreenId
from quickbones.rooms.night import turns
from quickbones.rooms.people import crowding, hosts, moving, names, roster, seats
from quickbones.rooms.state import Person, RoomState


def add_seat(room: RoomContext, sender: Connection, request: requests.AddSeat) -> None:
    state, lineup, config = room.state, room.state.lineup, room.config
    if request.bot is not None:
        config.check_bot(lineup.game, request.bot)
    elif len(_in_line(state, sender.screen)) >= config.people_a_screen:
        raise Denied("limit", phrase("One screen can hold {limit} players at most.", limit=config.people_a_screen))
    _check_room(state)
    if request.bot is not None:
        crowding.make_room(room)
        person = roster.add_person(state, config, request.name, bot=request.bot)
    else:
        person = _next_to_sit(room, sender.screen, request.name, is_new=True)
    # Someone who waits may fit together with this one, and then sits first.
    if lineup.waiting:
        lineup.waiting.append(person.id)
        turns.seat_next(room)
    if person.id not in lineup.seated and (not person.screen or len(lineup.seated) < lineup.capacity):
        seats.sit(state, person.id)


def remove_seat(room: RoomContext, sender: Connection, request: requests.RemoveSeat) -> None:
    state = room.state
    person = roster.find_person(state, request.id)
    screen = person.screen
    if screen and person not in _in_line(state, screen):
        raise Denied("invalid", phrase("That seat is no longer at the table."))
    if sender.screen in (room.roles.host, room.roles.leader):
        roster.step_out(state, person.id)
    else:
        seats.vacate(state, room.config, [person.id])
    plays_on = person.id in room.playing
    if not screen or (len(state.people_on(screen)) > 1 and not plays_on):
        roster.let_go(state, room.config, person, room.has_played(person.id))
        if screen and state.host == person.id:
            state.host = state.people_on(screen)[0].id
    if not screen or screen == sender.screen:
        return
    if _in_line(state, screen) or not hosts.outranks(state, sender.screen, screen):
        room.tell(screen, phrase("The host took away {name}’s seat in the next game.", name=person.who.called))
    else:
        _bar(state, screen, "seat")
        if plays_on:
            news = phrase("The host took away your seat in the next game. You can finish this one.")
        else:
            news = phrase("The host took your seat away. You can watch, and sit again when they let you back.")
        room.tell(screen, news)


def set_role(room: RoomContext, sender: Connection, request: requests.SetRole) -> None:
    state, own = room.state, _in_line(room.state, sender.screen)
    if request.role != "play":
        seats.vacate(state, room.config, [person.id for person in own])
    elif not any(person.id in state.lineup.seated for person in own):
        if not request.wait:
            _check_room(state)
        if not own:
            state.lineup.waiting.append(_next_to_sit(room, sender.screen, request.name).id)
    if request.role == "watch" and not state.people_on(sender.screen):
        roster.add_person(state, room.config, screen=sender.screen)
    state.screens[sender.screen].is_tv = request.role == "tv"
    # Nobody should have to walk to a TV, so while the host's screen is one, the first phone to come is the host.
    if request.role == "tv" and sender.screen == room.roles.keeper:
        state.console, state.host = sender.screen, state.host if state.console else None
    elif sender.screen == state.console:
        state.console, state.host = None, state.people_on(sender.screen)[0].id


def leave(room: RoomContext, sender: Connection, request: requests.Leave) -> None:
    state = room.state
    seats.vacate(state, room.config, [person.id for person in state.people_on(sender.screen)])
    if state.bar_on(sender.screen):
        _bar(state, sender.screen, "table")  # Or leaving and joining again would lift the bar.
    else:
        roster.drop_screen(state, room.config, sender.screen, room.has_played)
    del room.present[sender.screen]
    room.effects.append(Close(sender))


def _bar(state: RoomState, screen: ScreenId, bar: Bar) -> None:
    state.screens[screen].reclaim = None
    for person in state.people_on(screen):
        person.barred = bar


def _in_line(state: RoomState, screen: ScreenId) -> list[Person]:
    """The screen's people who have a seat or wait for one."""
    in_line = state.lineup.in_line
    return [person for person in state.people_on(screen) if person.id in in_line]


def _check_room(state: RoomState) -> None:
    game = state.lineup.game
    if len(state.lineup.seated) >= state.lineup.capacity:
        raise Denied(
            "limit",
            phrase(
                "{game} has room for {limit} players.",
                game=Wording(game.title, context="game"),
                limit=game.setup.seats[-1],
            ),
        )


def _next_to_sit(room: RoomContext, screen: ScreenId, typed: str, *, is_new: bool = False) -> Person:
    """Someone on the screen who was watching, with their results and handicaps, or else a new person.

    With `is_new`, an unknown name adds a person. Nobody who has a name or results is renamed.
    """
    state, config = room.state, room.config
    name, in_line, own = names.clean(typed, config.name_length), _in_line(state, screen), state.people_on(screen)
    watching = [person for person in own if person not in in_line]
    if same := next((person for person in watching if person.who.name == name), None):
        return same
    blank = [person for person in watching if not (person.who.named or room.has_played(person.id))]
    if person := next(iter(blank if is_new and name else watching), None):
        if person in blank:
            roster.rename(state, config, person, name)
        return person
    if len(own) >= 2 * config.people_a_screen:
        raise Denied("limit", phrase("This screen has too many people. Add one of them again, by name."))
    crowding.make_room(room)
    if (
        name
        and not state.screens[screen].bot
        and (person := roster.called(state, name))
        and person.id in state.departed
    ):
        moving.move_person(room, person, screen, screen)
        return person
    return roster.add_person(state, config, name, screen=screen)
