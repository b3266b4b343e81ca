"""The door, where a newcomer says who they are before they get a seat, and knocks if that needs someone's yes."""

from msgspec.structs import asdict, replace

from quickbones.core.wording import phrase
from quickbones.protocol.messages import Denied, Door, KnockInfo
from quickbones.protocol.night import Face
from quickbones.protocol.requests import AnswerKnock, Create, Join, Knock
from quickbones.rooms.context import Caller, RoomContext
from quickbones.rooms.effects import Connection
from quickbones.rooms.ids import PersonId, ScreenId
from quickbones.rooms.people import arrivals, hosts, moving, names, roster
from quickbones.rooms.state import Person


def receive(room: RoomContext, connection: Connection, request: Create | Join) -> bool:
    """Returns whether they must wait here. Raises Denied."""
    state = room.state
    if isinstance(request, Create) or not request.waits or roster.screen_with(state, request.token):
        return False
    known = (*state.people.values(), *state.departed.values())
    own = [person.id for person in known if request.token and _was_held_by(person, request.token)]
    is_locked = hosts.is_still_locked(state, room.date)
    asks = not request.bot and (request.role == "play" or arrivals.returning(room, request))
    might_be = list(dict.fromkeys([*own, *(_absent(room) if asks and not is_locked else ())]))
    if not (is_locked or might_be):
        return False
    token = arrivals.token_for_newcomer(room, replace(request, if_unknown="use_token") if own else request)
    for other, caller in list(room.door.items()):
        if caller.token == token:
            del room.door[other]
            room.turn_away(other, Denied("replaced", arrivals.REPLACED))
    if len(room.door) >= room.config.people_a_table:
        raise Denied("busy", phrase("Too many people are waiting at this table’s door. Try again later."))
    room.callers += 1
    room.door[connection] = Caller(room.callers, request, token, might_be)
    return True


def knock(room: RoomContext, connection: Connection, request: Knock) -> None:
    """A locked table shows no names, so there a name that it knows counts as a claim to be that person."""
    caller, name = room.door[connection], names.clean(request.name, room.config.name_length)
    name = "" if room.state.made_up_names else name
    if room.trouble:
        raise Denied("storage", room.trouble)
    if request.id is not None and request.id not in caller.might_be:
        raise Denied("invalid", phrase("That is not a place that you can take."))
    may_claim = name and caller.request.role != "tv" and hosts.is_still_locked(room.state, room.date)
    named = roster.called(room.state, name) if may_claim else None
    claimed = request.id or (named.id if named and not (named.who.bot or named.barred) else None)
    room.callers += 1  # So that a yes to an earlier knock is no yes to this one.
    caller.number, caller.knock, caller.answer = room.callers, Knock(claimed, name), None


def answer_knock(room: RoomContext, sender: Connection, request: AnswerKnock) -> None:
    answer(room, request.id, agree=request.agree, by=sender.screen)


def answer(room: RoomContext, number: int, *, agree: bool, by: ScreenId | None) -> None:
    caller = next((each for each in room.door.values() if each.knock and each.number == number), None)
    if not caller:
        raise Denied("invalid", phrase("They are no longer at the door."))
    caller.answer, caller.answered_by = agree, by
    if not agree:
        caller.knock = None


def open_for_those_who_may_enter(room: RoomContext) -> list[Connection]:
    entered = []
    for connection, caller in list(room.door.items()):
        if caller.knock and not room.trouble and (caller.answer or _needs_no_yes(room, caller)):
            del room.door[connection]
            try:
                with room.all_or_nothing():
                    connection.screen = _enrol(room, caller)
            except Denied as denial:
                room.turn_away(connection, denial)
            else:
                arrivals.connect(room, connection, caller.token)
                entered.append(connection)
    return entered


def tell_callers(room: RoomContext) -> None:
    for connection, caller in room.door.items():
        told = Door(
            locked=hosts.is_still_locked(room.state, room.date),
            people=caller.told.people if caller.told else _faces(room, caller.might_be),
            knock=caller.number if caller.knock else None,
            refused=caller.answer is False,
            has_host=bool(room.roles.host),
        )
        if told != caller.told:
            caller.told = told
            room.answer(told, connection)


def knocks(room: RoomContext) -> list[KnockInfo]:
    found = []
    for caller in room.door.values():
        if caller.knock:
            person = _claimed(room, caller)
            name = person.who.name if person else caller.knock.name
            found.append(KnockInfo(id=caller.number, name=name, person=person.id if person else None))
    return sorted(found, key=lambda each: each.id)


def _absent(room: RoomContext) -> list[PersonId]:
    """Those whom a newcomer could be, if they have anything to lose by starting afresh."""
    state = room.state
    if len(state.screens) == 1 and not (state.matches or room.results.all):
        return []  # Its host has only gone to another app, to send the link.
    wanted = {state.host, *state.lineup.in_line, *room.playing}
    away = (each for each in state.people.values() if not (room.is_here(each.id) or each.who.bot or each.barred))
    return [*(each.id for each in away if each.id in wanted or room.results.games[each.id]), *state.departed]


def _faces(room: RoomContext, people: list[PersonId]) -> list[Face]:
    return [Face(id=person.id, **asdict(person.who)) for person in map(room.state.known, people) if person]


def _was_held_by(person: Person, token: str) -> bool:
    return bool(person.former_token) and person.former_token == roster.hashed(token)


def _claimed(room: RoomContext, caller: Caller) -> Person | None:
    return room.state.known(PersonId(caller.knock.id)) if caller.knock and caller.knock.id else None


def _needs_no_yes(room: RoomContext, caller: Caller) -> bool:
    state, person = room.state, _claimed(room, caller)
    is_locked = hosts.is_still_locked(state, room.date)
    if person and _was_held_by(person, caller.token):
        return not is_locked or person.id in state.people
    if is_locked or not person:
        return not is_locked
    # With nobody to ask, they could come in as someone new, act as the host, and agree to it themselves.
    could_host = not room.live or hosts.seconds_unhosted(state, room.date) >= hosts.ABANDONED_SECONDS
    return could_host and not (room.roles.host or (person.id in state.people and room.is_here(person.id)))


def _enrol(room: RoomContext, caller: Caller) -> ScreenId:
    assert caller.knock
    if person := _claimed(room, caller):
        moving.check_claim(person, caller.request.bot)
    request = replace(caller.request, name=caller.knock.name or caller.request.name)
    return arrivals.enrol(room, request, caller.token, person, caller.answered_by)
