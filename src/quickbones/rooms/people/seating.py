"""Taking a seat, and giving one up."""

from quickbones.core.wording import Wording, phrase
from quickbones.protocol import requests
from quickbones.protocol.messages import Denied, Done
from quickbones.rooms.context import RoomContext
from quickbones.rooms.effects import Close, Connection, Send
from quickbones.rooms.night import turns
from quickbones.rooms.people import names, roster, seats
from quickbones.rooms.state import Person, RoomState, ScreenId


def add_seat(room: RoomContext, sender: Connection, request: requests.AddSeat) -> None:
    state, lineup, config = room.state, room.state.lineup, room.config
    if request.bot is not None:
        config.check_bot(lineup.game, request.bot)
    elif len(_in_line(state, sender.screen)) >= config.people_a_screen:
        raise Denied("limit", phrase("One screen can hold {limit} players at most.", limit=config.people_a_screen))
    _check_room(state)
    if request.bot is not None:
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
    if sender.screen in (room.host, room.leader):
        roster.step_out(state, person.id)
    else:
        seats.vacate(state, room.config, [person.id])
    plays_on = person.id in room.playing
    if not screen or (len(state.people_on(screen)) > 1 and not plays_on):
        roster.drop_person(state, person.id)
    if not screen or screen == sender.screen:
        return
    if _in_line(state, screen) or screen == state.owner:
        room.tell(screen, phrase("The host took away {name}’s seat in the next game.", name=person.name))
    else:
        state.screens[screen].barred, state.screens[screen].reclaim = "seat", None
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
        roster.add_person(state, room.config, screen=sender.screen, watching=True)
    state.screens[sender.screen].is_tv = request.role == "tv"


def leave(room: RoomContext, sender: Connection, request: requests.Leave) -> None:
    state = room.state
    seats.vacate(state, room.config, [person.id for person in state.people_on(sender.screen)])
    if state.screens[sender.screen].barred:
        state.screens[sender.screen].barred = "table"  # Or leaving and joining again would lift the bar.
    else:
        roster.drop_screen(state, sender.screen)
    del room.present[sender.screen]
    if request.ref is not None:
        room.effects.append(Send(Done(request.ref), (sender,)))
    room.effects.append(Close(sender))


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

    With `is_new`, an unknown name adds a person. It does not rename a watcher who has a name or results.
    """
    state, config = room.state, room.config
    name, in_line, own = names.clean(typed, config.name_length), _in_line(state, screen), state.people_on(screen)
    watching = [person for person in own if person not in in_line]
    if same := next((person for person in watching if person.name == name), None):
        return same
    person = next(
        (each for each in watching if not (is_new and name) or not (each.named or room.has_played(each.id))), None
    )
    if not person and len(own) >= 2 * config.people_a_screen:
        raise Denied("limit", phrase("This screen has too many people. Add one of them again, by name."))
    if not person:
        return roster.add_person(state, config, name, screen=screen)
    if name or not (person.named or room.has_played(person.id)):
        roster.rename(state, config, person, name)
    return person
