"""Who the host is. However its people come and go, a table is never left with nobody who could run it."""

from collections.abc import Collection, Container, Iterable

from quickbones.rooms.state import RoomState, ScreenId

ABANDONED_SECONDS = 3600
"""After this long with no host, anyone who wants to play may become it."""
LOCK_LASTS_SECONDS = 14 * 24 * 3600
"""How long a lock holds with no host. A weekly club stays locked, but a host who has lost their token gets back in."""


def settle_host(
    state: RoomState, present: Container[ScreenId], in_live_match: Collection[ScreenId], date: int
) -> ScreenId | None:
    """The owner or, while they are away, the player who came first. It is never a watcher, a bot or someone barred.

    In a live match only its own players count, so that a latecomer cannot end it, until the table is abandoned.
    """
    lineup = state.lineup
    wanting = [state.screen_of(person) for person in lineup.in_line]
    if not state.owner and not _eligible(state, wanting):
        _open_up(state)

    def first_here(screens: Iterable[ScreenId | None]) -> ScreenId | None:
        return min((screen for screen in _eligible(state, screens) if screen in present), default=None)

    seated = wanting if lineup.takes_turns else wanting[: len(lineup.seated)]
    host = state.owner if state.owner in present else first_here(in_live_match or seated)
    state.owner = state.owner or host
    state.unhosted_since = None if host else state.unhosted_since or date
    return first_here(wanting) if seconds_unhosted(state, date) >= ABANDONED_SECONDS else host


def leader(state: RoomState, present: Container[ScreenId], host: ScreenId | None) -> ScreenId | None:
    """Nobody should have to walk to a TV, so the first phone that wants to play shares its rights."""
    if not (host and state.screens[host].is_tv):
        return host
    wanting = map(state.screen_of, state.lineup.in_line)
    return min((screen for screen in _eligible(state, wanting) if screen in present), default=host)


def seconds_unhosted(state: RoomState, date: int) -> int:
    return date - state.unhosted_since if state.unhosted_since else 0


def is_still_locked(state: RoomState, date: int) -> bool:
    return state.locked and seconds_unhosted(state, date) < LOCK_LASTS_SECONDS


def _eligible(state: RoomState, screens: Iterable[ScreenId | None]) -> list[ScreenId]:
    return [each for each in screens if each and not (state.screens[each].barred or state.screens[each].bot)]


def _open_up(state: RoomState) -> None:
    """The owner has left and nobody can become host, so a lock or a bar on sitting could never be lifted."""
    state.locked = False
    for screen in state.screens.values():
        screen.barred = None if screen.barred == "seat" else screen.barred
