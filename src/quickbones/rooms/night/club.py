"""A table over all its nights: the regulars, each night's standings, and a night's awards."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import groupby
from math import inf

from msgspec.structs import replace

from quickbones.core.guidance import Award
from quickbones.core.wording import Wording, phrase
from quickbones.match.record import Player
from quickbones.protocol.night import Club, PastMatch, PastNight, Regular
from quickbones.rooms.night.progress import has_lapsed
from quickbones.rooms.night.results import Placing, Result
from quickbones.rooms.night.standings import Standings
from quickbones.rooms.state import RoomState

LISTED_WINNERS = 8
NIGHTS_A_PAGE = 10

Reviewed = tuple[Result, Sequence[Player], Sequence[Award]]


def past_match(state: RoomState | None, result: Result) -> PastMatch:
    """With the table's state, winners go by the names that they have now."""

    def credit(placing: Placing) -> Wording:
        name = ((state and state.known(placing.person)) or placing).who.called
        return name if placing.counts or placing.absent else phrase("{name}’s stand-in", name=name)

    rivals = result.placings if len(result.placings) > 1 else ()  # Nobody wins a game alone.
    winners = [credit(placing) for placing in rivals if placing.share][:LISTED_WINNERS]
    return PastMatch(
        match=result.match,
        game=result.game,
        finished_at=result.finished_at,
        night=result.night,
        winners=list(map(str, winners)),
        winner_wordings=winners,
    )


def club_of(state: RoomState, nights: Iterable[Standings], date: float, before: float = inf) -> Club:
    """The regulars of all its nights, and a page of those whose numbers are below `before`."""

    def is_over(standings: Standings) -> bool:
        night = standings.night
        return night.number != state.night.number or night.is_finished or has_lapsed(standings.results, date)

    told = [
        (each, PastNight(number=each.night.number, is_over=is_over(each), standings=each.table(state), matches=[]))
        for each in nights
    ]
    earlier = [(standings, night) for standings, night in reversed(told) if night.number < before]
    page = [
        replace(night, matches=[past_match(state, result) for result in standings.results])
        for standings, night in earlier[:NIGHTS_A_PAGE]
    ]
    return Club(
        code=state.code,
        regulars=_regulars([night for _, night in told]),
        nights=page,
        before=page[-1].number if len(earlier) > len(page) else None,
    )


def _regulars(nights: Sequence[PastNight]) -> list[Regular]:
    faces = {row.who.id: row.who for night in nights for row in night.standings}
    totals = {person: Counter[str]() for person in faces}
    for night in nights:
        has_champion = night.is_over and any(row.rank > 1 for row in night.standings)
        for row in night.standings:
            is_champion = int(has_champion and row.rank == 1)
            totals[row.who.id].update(titles=is_champion, nights=1, games=row.games, wins=row.wins)

    def merit(person: int) -> tuple[int, int]:
        return -totals[person]["titles"], -totals[person]["wins"]

    regulars: list[Regular] = []
    for _, equals in groupby(sorted(sorted(faces), key=merit), merit):
        regulars += [Regular(who=faces[person], rank=len(regulars) + 1, **totals[person]) for person in equals]
    return regulars


def night_awards(matches: Iterable[Reviewed]) -> list[Award]:
    """Each person's best of each kind, without what stand-ins did. The most notable kinds come first."""
    best: dict[tuple[str, int], Award] = {}
    places: dict[str, int] = {}
    for result, players, awards in matches:
        kinds = list(dict.fromkeys(award.kind for award in awards))
        for award in awards:
            # A match may lack some kinds, so a kind's true place is the latest at which it is seen.
            places[award.kind] = max(places.get(award.kind, 0), kinds.index(award.kind))
            person, spells = result.placings[award.seat].person, players[award.seat].stand_ins
            if not person or any(each.start < award.end and award.start < (each.end or award.end) for each in spells):
                continue
            if (award.kind, person) not in best or award.merit > best[award.kind, person].merit:
                best[award.kind, person] = replace(award, seat=person)
    return sorted(best.values(), key=lambda award: (places[award.kind], award.kind, -award.merit))
