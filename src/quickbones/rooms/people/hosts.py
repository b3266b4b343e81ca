"""Who runs a table. However its people come and go, it is never left with nobody who could."""

from collections.abc import Collection, Container, Iterable
from typing import NamedTuple

from quickbones.rooms.ids import PersonId, ScreenId
from quickbones.rooms.state import RoomState

ABANDONED_SECONDS = 3600
"""After this long with no host, anyone who wants to play may act as one."""
LOCK_LASTS_SECONDS = 14 * 24 * 3600
"""How long a lock holds with no host. A weekly club stays locked, but a host who has lost their token gets back in."""


class Roles(NamedTuple):
    """The screens through which the table is run just now. They follow from `RoomState.host` and `console`."""

    keeper: ScreenId | None = None
    """The console, or else the screen of the table's own host, connected or not."""
    host: ScreenId | None = None
    """The console while it is connected, and otherwise the leader."""
    leader: ScreenId | None = None
    """That of the host, or of whoever acts for them. With neither, the console."""


def settle_roles(state: RoomState, present: Container[ScreenId], playing: Collection[PersonId], date: int) -> Roles:
    """While the host is away, the player who came first acts for them: never a watcher, a bot or someone barred.

    During play only those in a match count, so that a latecomer cannot end it, until the table is abandoned.
    """
    lineup, console = state.lineup, state.console if state.console in present else None
    if not _eligible(state, [state.host]):
        state.host = None
    if not (state.host or state.console or _eligible(state, lineup.in_line)):
        _open_up(state)

    def first_here(people: Iterable[PersonId | None]) -> PersonId | None:
        return min((each for each in _eligible(state, people) if state.screen_of(each) in present), default=None)

    seated = lineup.in_line if console or lineup.rota.takes_turns else lineup.seated
    deputies = (not console and _eligible(state, playing)) or seated
    # A host with no seat may let their phone sleep. No player takes over then, beside a console or in an arena.
    if (console or lineup.running_arena) and state.host and state.host not in lineup.in_line:
        deputies = []
    acting = first_here([state.host]) or first_here(deputies)
    state.host = state.host or acting
    state.unhosted_since = None if acting or console else state.unhosted_since or date
    if seconds_unhosted(state, date) >= ABANDONED_SECONDS:
        acting = first_here(lineup.in_line)
    leader = state.screen_of(acting) or console
    return Roles(state.console or state.screen_of(state.host), console or leader, leader)


def outranks(state: RoomState, sender: ScreenId, other: ScreenId) -> bool:
    """Whether a host may bar or remove this screen's people. Only the console can do that to the table's own host."""
    return other not in (sender, state.console) and (sender == state.console or other != state.screen_of(state.host))


def seconds_unhosted(state: RoomState, date: int) -> int:
    return date - state.unhosted_since if state.unhosted_since else 0


def is_still_locked(state: RoomState, date: int) -> bool:
    return state.locked and seconds_unhosted(state, date) < LOCK_LASTS_SECONDS


def _eligible(state: RoomState, people: Iterable[PersonId | None]) -> list[PersonId]:
    known = (state.people.get(person) for person in people if person)
    return [person.id for person in known if person and not (person.barred or person.who.bot)]


def _open_up(state: RoomState) -> None:
    """The host has left and nobody can take over, so a lock or a bar on sitting could never be lifted."""
    state.locked = False
    for person in state.people.values():
        person.barred = None if person.barred == "seat" else person.barred
