"""A table over all its nights: the regulars, each night's standings, and a night's awards."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

from msgspec.structs import replace

from quickbones.core.guidance import Award
from quickbones.core.wording import phrase
from quickbones.match.record import Player
from quickbones.protocol.night import Club, PastMatch, PastNight, Regular
from quickbones.rooms.night.progress import has_lapsed
from quickbones.rooms.night.results import Placing, Result
from quickbones.rooms.night.standings import Standings
from quickbones.rooms.state import Person, PersonId, RoomState

LISTED_WINNERS = 8

Reviewed = tuple[Result, Sequence[Player], Sequence[Award]]


def past_match(people: Mapping[PersonId, Person], result: Result) -> PastMatch:
    def credit(placing: Placing) -> str:
        name = people[placing.person].name if placing.person and placing.person in people else placing.name
        return name if placing.counts or placing.absent else str(phrase("{name}’s stand-in", name=name))

    winners = [credit(placing) for placing in result.placings if placing.share][:LISTED_WINNERS]
    return PastMatch(
        match=result.match, game=result.game, finished_at=result.finished_at, night=result.night, winners=winners
    )


def club_of(state: RoomState, nights: Iterable[Standings], date: float) -> Club:
    def is_over(standings: Standings) -> bool:
        night = standings.night
        return night.number != state.night.number or night.is_finished or has_lapsed(standings.results, date)

    told = [
        PastNight(
            number=standings.night.number,
            is_over=is_over(standings),
            standings=standings.table(state),
            matches=[past_match(state.people, result) for result in standings.results],
        )
        for standings in nights
    ]
    return Club(code=state.code, regulars=_regulars(told), nights=told[::-1])


def _regulars(nights: Sequence[PastNight]) -> list[Regular]:
    faces = {row.who.id: row.who for night in nights for row in night.standings}
    totals = {person: Counter[str]() for person in faces}
    for night in nights:
        has_champion = night.is_over and any(row.rank > 1 for row in night.standings)
        for row in night.standings:
            totals[row.who.id].update(titles=has_champion and row.rank == 1, nights=1, games=row.games, wins=row.wins)
    merits = {person: (total["titles"], total["wins"]) for person, total in totals.items()}
    best_first = sorted(merits.values(), reverse=True)
    regulars = [
        Regular(who=faces[person], rank=1 + best_first.index(merits[person]), **{k: int(n) for k, n in total.items()})
        for person, total in totals.items()
    ]
    return sorted(regulars, key=lambda regular: (regular.rank, regular.who.id))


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
