"""What one night's results add up to, and the order that this puts people in."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import groupby
from math import inf

from msgspec.structs import asdict, replace

from quickbones.core.identity import Identity
from quickbones.protocol.night import Face, Standing
from quickbones.rooms.ids import PersonId
from quickbones.rooms.night.points import points_of
from quickbones.rooms.night.results import Placing, Result
from quickbones.rooms.state import Night, RoomState


class Standings:
    def __init__(self, night: Night, results: Iterable[Result] = ()) -> None:
        self.night = night
        self.results: list[Result] = []
        self.games = 0
        self.points: Counter[PersonId] = Counter()
        self.last_seen: dict[PersonId, Placing] = {}
        """Of everyone who has played."""
        self.played: Counter[PersonId] = Counter()
        self.rivals: dict[PersonId, frozenset[PersonId]] = {}
        """The people of each one's last game."""
        self._wins: Counter[PersonId] = Counter()
        self._latest: Mapping[PersonId, int] = {}
        for result in results:
            self.add(result)

    def earned(self, result: Result) -> Mapping[PersonId, int]:
        return self.night.announced.get(result.match) or points_of(result)

    def add(self, result: Result) -> None:
        self.results.append(result)
        if not result.is_contest:
            return
        self.games += 1
        self._latest = self.earned(result)
        self.points.update(self._latest)
        met = frozenset(placing.person for placing in result.players if placing.person)
        for placing in result.players:
            if (person := placing.person) is not None and placing.counts:
                self.played[person] += 1
                self.rivals[person] = met
                self._wins[person] += result.is_won_by(placing)
                self.last_seen[person] = placing

    def table(self, state: RoomState) -> list[Standing]:
        """Best first. Someone who has left goes by the name that they last played under."""
        (places, faces), rows = self._places(state), list[Standing]()

        def standing(person: PersonId) -> tuple[float, int]:
            """Less is better. Those whom a knockout put out in the same round are equal, whatever their points."""
            place = places.get(person, inf)
            return place, -self.points[person] if place == inf else 0

        # A knockout's champion may have had only byes and walkovers.
        listed = self.last_seen.keys() | [person for person, place in places.items() if not place]
        for _, equals in groupby(sorted(listed, key=lambda each: (standing(each), -self.points[each], each)), standing):
            rank = len(rows) + 1
            for person in equals:
                known = state.known(person) or self.last_seen.get(person)
                rows.append(
                    Standing(
                        who=Face(id=person, **asdict(known.who if known else faces[person])),
                        rank=rank,
                        points=self.points[person],
                        latest=self._latest.get(person, 0),
                        games=self.played[person],
                        wins=self._wins[person],
                    )
                )
        return rows

    def _places(self, state: RoomState) -> tuple[Mapping[PersonId, int], Mapping[PersonId, Identity]]:
        """By the rota that the last game was part of, if it gives any. Standings that were announced went by points."""
        current = [state.lineup.rota] if state.night.number == self.night.number else []
        for rota in [*self.night.rotas, *current] if self.results and not self.night.announced else ():
            if places := rota.places(self.results[-1].match):
                return _merged(places, state.aliases, min), rota.faces()
        return {}, {}


def by_night(state: RoomState, results: Sequence[Result], past: Mapping[int, Night]) -> Iterator[Standings]:
    """Oldest first. `past` need hold only the nights with rotas or announced points."""
    matches = {result.match for result in results}
    for number, played in groupby(results, lambda result: result.night):
        night = state.night if number == state.night.number else past.get(number) or Night(number)
        rotas = [rota.resting_on(matches) for rota in night.rotas]
        announced = {match: _merged(points, state.aliases, max) for match, points in night.announced.items()}
        yield Standings(replace(night, rotas=rotas, announced=announced), played)


def _merged(
    figures: Mapping[PersonId, int], aliases: Mapping[PersonId, PersonId], better: Callable[[int, int], int]
) -> dict[PersonId, int]:
    merged: dict[PersonId, int] = {}
    for person, figure in figures.items():
        own = aliases.get(person, person)
        merged[own] = better(figure, merged.get(own, figure))
    return merged
