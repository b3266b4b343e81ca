"""Who sits with whom in an arena. The longer someone has waited, the less particular it is."""

from collections.abc import Collection, Sequence
from functools import partial
from math import ceil, inf
from typing import NamedTuple

from quickbones.core.play import Ms
from quickbones.rooms.ids import PersonId, ScreenId

NEAR = 0.5
"""In points a game, how far a rival's form may be from that of someone who has just come free."""
WIDENS_A_SECOND = 0.5
PATIENCE: Ms = 15_000
"""After so long anyone will do: a rival from the last game, or else a bot."""


class Waiter(NamedTuple):
    person: PersonId
    screen: ScreenId | None
    form: float
    waited: Ms
    last_rivals: Collection[PersonId]


Party = list[Waiter]
"""People who share a screen, and so cannot be at two tables."""


def tables(waiting: Sequence[Waiter], most: int, more_will_come: bool) -> list[list[PersonId]]:
    """`waiting` is in order of their claim. Those who are left out do better to wait."""
    pool, found = _parties(waiting, most, more_will_come), []
    while pool:
        first = pool.pop(0)
        takes_anyone = first[0].waited >= PATIENCE or not more_will_come
        reach = inf if takes_anyone else NEAR + WIDENS_A_SECOND * first[0].waited / 1000
        near = sorted((party for party in pool if _gap(first, party) <= reach), key=partial(_gap, first))
        size = _even_size(len(first) + sum(map(len, pool)), most)
        table = _filled(first, near, size, most, takes_rematch=False)
        if len(table) == 1 and takes_anyone:
            table = _filled(first, near, size, most, takes_rematch=True)
        if len(table) > 1 or takes_anyone:
            found.append([each.person for each in table])
            pool = [party for party in pool if party[0] not in table]
    return found


def _filled(table: Party, candidates: list[Party], size: int, most: int, *, takes_rematch: bool) -> Party:
    for party in candidates:
        fits = len(table) < size and len(table) + len(party) <= most
        if fits and (takes_rematch or not _have_just_met(table, party)):
            table = table + party
    return table


def _parties(waiting: Sequence[Waiter], most: int, more_will_come: bool) -> list[Party]:
    """If a screen's people fill a table and have just met, half of them play someone else while the rest wait."""
    by_screen: dict[object, Party] = {}
    for each in waiting:
        by_screen.setdefault(each.screen or -each.person, []).append(each)
    has_others = more_will_come or len(by_screen) > 1
    return [party[: most // 2 if _would_repeat(party, most) and has_others else most] for party in by_screen.values()]


def _would_repeat(party: Party, most: int) -> bool:
    return len(party) >= most and party[0].waited < PATIENCE and _have_just_met(party[:1], party[1:most])


def _even_size(people: int, most: int) -> int:
    """Five sit as three and two, and not as four and one."""
    return ceil(people / ceil(people / most))


def _gap(table: Party, party: Party) -> float:
    return abs(table[0].form - party[0].form)


def _have_just_met(table: Party, party: Party) -> bool:
    return any(one.person in other.last_rivals or other.person in one.last_rivals for one in table for other in party)
