"""People and screens coming, going and being named."""

import hashlib
from collections.abc import Container

from quickbones.core.looks import Look, free_look
from quickbones.core.wording import Wording, phrase
from quickbones.protocol.messages import Denied
from quickbones.rooms.config import RoomConfig
from quickbones.rooms.people import names
from quickbones.rooms.state import Person, PersonId, RoomState, Screen, ScreenId


def screen_with(state: RoomState, token: str | None) -> ScreenId | None:
    wanted = token and _hash(token)
    return next((number for number, screen in state.screens.items() if screen.token_hash == wanted), None)


def add_screen(state: RoomState, token: str, present: Container[ScreenId], config: RoomConfig) -> ScreenId:
    if len(state.screens) >= config.screens_a_table:
        _forget_a_watcher(state, present, config)
    state.last_screen += 1
    state.screens[ScreenId(state.last_screen)] = Screen(_hash(token))
    return ScreenId(state.last_screen)


def set_token(screen: Screen, token: str) -> None:
    screen.token_hash = _hash(token)


def drop_screen(state: RoomState, screen: ScreenId) -> None:
    for person in state.people_on(screen):
        drop_person(state, person.id)
    del state.screens[screen]
    if state.owner == screen:
        state.owner = None


def add_person(
    state: RoomState,
    config: RoomConfig,
    name: str = "",
    *,
    screen: ScreenId | None = None,
    bot: str | None = None,
    watching: bool = False,
    emblem: int | None = None,
) -> Person:
    """They have no seat yet. A screen that is a program holds only bots."""
    chairs = state.match.chairs if state.match else []
    person = Person(
        PersonId(state.last_person + 1),
        "",
        screen=screen,
        bot=state.screens[screen].bot if screen else bot,
        look=free_look([*(each.look for each in state.people.values()), *(each.look for each in chairs)], emblem),
    )
    rename(state, config, person, name, watching=watching)
    state.last_person += 1
    state.people[person.id] = person
    return person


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


def rename(state: RoomState, config: RoomConfig, person: Person, typed: str, *, watching: bool = False) -> None:
    """With nothing visible typed, the table makes a name up."""
    name = names.clean(typed, config.name_length)
    chairs = state.match.chairs if state.match else []
    own_chairs = [chair for chair in chairs if chair.person == person.id]
    taken = [other.name for other in state.people.values() if other.id != person.id]
    taken += [chair.name for chair in chairs if own_chairs and chair.person != person.id]
    if name:
        person.name = names.distinct(name, taken, config.name_length)
    else:
        ahead = [other for other in state.lineup.in_line if other != person.id]
        spare = (
            names.for_bots() if person.bot else names.for_watchers() if watching else names.for_players(len(ahead) + 1)
        )
        person.name = names.first_free(spare, taken)
    person.named = bool(name)
    for chair in own_chairs:
        chair.name, chair.named = person.name, person.named


def set_emblem(state: RoomState, person: Person, emblem: int) -> None:
    """They keep their colour, unless someone else has that very pair."""
    others = [each.look for each in state.people.values() if each is not person]
    wanted = Look(person.look.colour, emblem)
    person.look = free_look(others, emblem) if wanted in others else wanted


def _hash(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()


def _forget_a_watcher(state: RoomState, present: Container[ScreenId], config: RoomConfig) -> None:
    """Drops the oldest absent watcher, to make room. Barred screens go last, since forgetting one lifts its bar."""
    playing = [*state.lineup.seated, *(chair.person for chair in (state.match.chairs if state.match else ()))]
    needed = {state.owner, *map(state.screen_of, playing)}
    spare = [
        number
        for number, screen in state.screens.items()
        if number not in present and number not in needed and not screen.regains_table
    ]
    if not spare:
        raise Denied("limit", phrase("This table is full: it has {limit} screens.", limit=config.screens_a_table))
    drop_screen(state, min(spare, key=lambda number: state.screens[number].barred is not None))
