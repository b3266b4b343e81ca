"""People and screens coming, going and being named."""

import hashlib
from collections.abc import Callable

from msgspec.structs import replace

from quickbones.core.identity import Identity
from quickbones.core.looks import Look, free_look
from quickbones.core.wording import Wording, phrase
from quickbones.protocol.messages import Denied
from quickbones.rooms.config import RoomConfig
from quickbones.rooms.ids import PersonId, ScreenId
from quickbones.rooms.people import names
from quickbones.rooms.state import Person, RoomState, Screen


def hashed(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()


def screen_with(state: RoomState, token: str | None) -> ScreenId | None:
    wanted = token and hashed(token)
    return next((number for number, screen in state.screens.items() if screen.token_hash == wanted), None)


def add_screen(state: RoomState, token: str, *, is_tv: bool = False, bot: str | None = None) -> ScreenId:
    state.last_screen += 1
    state.screens[ScreenId(state.last_screen)] = Screen(hashed(token), is_tv, bot)
    return ScreenId(state.last_screen)


def drop_screen(state: RoomState, config: RoomConfig, screen: ScreenId, has_played: Callable[[PersonId], bool]) -> None:
    for person in state.people_on(screen):
        let_go(state, config, person, has_played(person.id))
    del state.screens[screen]
    if state.console == screen:
        state.console = None


def add_person(
    state: RoomState,
    config: RoomConfig,
    name: str = "",
    *,
    screen: ScreenId | None = None,
    bot: str | None = None,
    emblem: int | None = None,
) -> Person:
    """They have no seat yet. A screen that is a program holds only bots."""
    shown = [person.who for person in state.people.values()] + [chair.who for chair in state.chairs]
    look = free_look((who.look for who in shown), emblem)
    bot = state.screens[screen].bot if screen else bot
    who = Identity(name="", named=False, name_wording=None, look=look, bot=bot)
    person = Person(PersonId(state.last_person + 1), who, screen)
    rename(state, config, person, name)
    state.last_person += 1
    state.people[person.id] = person
    return person


def let_go(state: RoomState, config: RoomConfig, person: Person, has_played: bool) -> None:
    """Someone who has played can come back as themselves."""
    drop_person(state, person.id)
    if has_played and person.screen and not (person.who.bot or person.barred):
        token = state.screens[person.screen].token_hash
        state.departed[person.id] = replace(person, screen=None, former_token=token)
    if len(state.departed) > config.departed_a_table:
        del state.departed[next(iter(state.departed))]


def drop_person(state: RoomState, person: PersonId) -> None:
    del state.people[person]
    step_out(state, person)
    cancel_reclaims(state, person)


def cancel_reclaims(state: RoomState, person: PersonId) -> None:
    """Every request that names this person."""
    for screen in state.screens.values():
        if screen.reclaim and person in (screen.reclaim.person, screen.reclaim.instead_of):
            screen.reclaim = None


def step_out(state: RoomState, person: PersonId) -> None:
    """Out of the seats and of the waiting line."""
    lineup = state.lineup
    lineup.seated = [each for each in lineup.seated if each != person]
    lineup.waiting = [each for each in lineup.waiting if each != person]


def find_person(state: RoomState, number: int) -> Person:
    if number in state.people:
        return state.people[PersonId(number)]
    if number == 0 and (title := state.lineup.official_title):
        why = phrase("This bot is the {title} only until there is someone else to do it.", title=Wording(title))
        raise Denied("invalid", why)
    raise Denied("invalid", phrase("That seat is no longer at the table."))


def called(state: RoomState, name: str) -> Person | None:
    """Whoever has typed this name here, whether or not they have left."""
    known = (*state.people.values(), *state.departed.values())
    return next((each for each in known if each.who.named and names.are_alike(each.who.name, name)), None)


def rename(state: RoomState, config: RoomConfig, person: Person, typed: str) -> None:
    """With nothing visible typed, the table makes a name up."""
    is_made_up = state.made_up_names and (person.screen or not person.who.bot)
    name, wording = "" if is_made_up else names.clean(typed, config.name_length), None
    own_chairs = [chair for chair in state.chairs if chair.person == person.id]
    taken = [other.who.name for other in (*state.people.values(), *state.departed.values()) if other.id != person.id]
    taken += [chair.who.name for chair in state.chairs if own_chairs and chair.person != person.id]
    if name:
        shown = names.distinct(name, taken, config.name_length)
    elif person.who.bot:
        shown = names.first_free(names.for_bots(), taken)
    else:
        shown = str(wording := names.after_emblem(person.who.look.emblem, taken))
    person.who = replace(person.who, name=shown, named=bool(name), name_wording=wording)
    for chair in own_chairs:
        chair.who = replace(person.who, look=chair.who.look, bot=chair.who.bot)


def set_emblem(state: RoomState, config: RoomConfig, person: Person, emblem: int) -> None:
    """They keep their colour, unless someone else has that very pair."""
    others = [each.who.look for each in state.people.values() if each is not person]
    wanted = Look(person.who.look.colour, emblem)
    person.who = replace(person.who, look=free_look(others, emblem) if wanted in others else wanted)
    if not (person.who.named or person.who.bot):
        rename(state, config, person, "")
