"""Moving a person to another screen. Their seat, their results and their role all go with them."""

from quickbones.core.wording import phrase
from quickbones.protocol import requests
from quickbones.protocol.messages import Denied
from quickbones.rooms.context import RoomContext
from quickbones.rooms.effects import Connection
from quickbones.rooms.ids import PersonId, ScreenId
from quickbones.rooms.night.results import Results
from quickbones.rooms.people import roster, seats
from quickbones.rooms.state import Person, Reclaim


def check_claim(person: Person, bot: str | None) -> None:
    """`bot` is the label of the program that asks, if one does."""
    if person.who.bot != bot or (person.who.bot and not person.screen):
        raise Denied("invalid", phrase("That is not a place that you can take."))
    if person.barred:
        raise Denied("not_allowed", phrase("The host must let {name} back first.", name=person.who.called))


def move_person(room: RoomContext, person: Person, screen: ScreenId, agreed_by: ScreenId | None) -> None:
    """A screen that is left with nobody loses its token."""
    state, old = room.state, person.screen
    state.people[person.id] = state.departed.pop(person.id, person)
    had_no_say = old and old != agreed_by and state.screens[screen].token_hash != person.former_token
    person.screen, person.former_token = screen, state.screens[old].token_hash if old and had_no_say else None
    roster.cancel_reclaims(state, person.id)
    if old and not (state.people_on(old) or state.screens[old].is_tv):
        room.dismiss(old, Denied("moved", phrase("Your place at this table has moved to another device.")))
        roster.drop_screen(state, room.config, old, room.has_played)


def reclaim(room: RoomContext, sender: Connection, request: requests.Reclaim) -> None:
    """From a screen that is in already."""
    asked = None
    if request.id is not None:
        instead_of = None if request.instead_of is None else roster.find_person(room.state, request.instead_of).id
        asked = Reclaim(roster.find_person(room.state, request.id).id, instead_of)
        _check_reclaim(room, sender.screen, asked)
    room.state.screens[sender.screen].reclaim = asked


def answer_reclaim(room: RoomContext, sender: Connection, request: requests.AnswerReclaim) -> None:
    state, asker = room.state, ScreenId(request.member)
    asked = state.screens[asker].reclaim if asker in state.screens else None
    if not asked or asked.person != request.id:
        raise Denied("invalid", phrase("They are no longer asking for that place."))
    person = state.people[asked.person]
    if not request.agree:
        state.screens[asker].reclaim = None
        room.tell(asker, phrase("The host did not give you {name}’s place.", name=person.who.called))
        return
    _check_reclaim(room, asker, asked)
    is_stranger = not any(room.has_played(each.id) for each in state.people_on(asker))
    if asker == sender.screen and asker not in (state.console, state.screen_of(state.host)) and not is_stranger:
        raise Denied("not_allowed", phrase("You have a place of your own, so another host must agree to that."))
    move_person(room, person, asker, sender.screen)
    if asked.instead_of:
        _merge(room, asked.instead_of, person.id)
    room.tell(asker, phrase("Welcome back, {name}.", name=person.who.called))


def _check_reclaim(room: RoomContext, asker: ScreenId, asked: Reclaim) -> None:
    state, wanted = room.state, room.state.people[asked.person]
    own = [person.id for person in state.people_on(asker)]
    check_claim(wanted, state.screens[asker].bot)
    if wanted.screen == asker:
        raise Denied("invalid", phrase("That is not a place that you can take."))
    if asked.instead_of is None and len(own) >= (limit := room.config.people_a_screen):
        raise Denied("limit", phrase("One screen can hold {limit} players at most.", limit=limit))
    if asked.instead_of is not None and asked.instead_of not in own:
        raise Denied("not_allowed", phrase("That seat is not yours."))
    matches = [match for match in room.live if not {wanted.id, *own}.isdisjoint(match.state.people)]
    if asked.instead_of in room.playing or len(matches) > 1:
        raise Denied("in_play", phrase("You are playing in this match. Ask again when it is over."))


def _merge(room: RoomContext, newcomer: PersonId, returning: PersonId) -> None:
    """The person that the asker joined as goes, and the returning one gets whatever they had."""
    state, lineup = room.state, room.state.lineup
    if returning not in lineup.in_line:
        for line in (lineup.seated, lineup.waiting):
            line[:] = [returning if each == newcomer else each for each in line]
    seats.vacate(state, room.config, [newcomer], even_in_lobby=True)
    roster.drop_person(state, newcomer)
    if state.host == newcomer:
        state.host = returning
    if room.results.games[newcomer]:
        state.aliases = {alias: returning if own == newcomer else own for alias, own in state.aliases.items()}
        state.aliases[newcomer] = returning
        room.results = Results(result.credited(state.aliases) for result in room.results.all)
        room.count_tonight()
