"""What one night's results add up to, and the order that this puts people in."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from itertools import groupby
from math import inf

from quickbones.protocol.night import Face, Standing
from quickbones.rooms.night.points import points_of
from quickbones.rooms.results import Placing, Result
from quickbones.rooms.state import Night, Person, PersonId


class Standings:
    def __init__(self, night: Night, results: Iterable[Result] = ()) -> None:
        self.night = night
        self.results: list[Result] = []
        self.games = 0
        self.points: Counter[PersonId] = Counter()
        self.last_seen: dict[PersonId, Placing] = {}
        """Of everyone who has played."""
        self._played: Counter[PersonId] = Counter()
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
        for placing in result.players:
            if (person := placing.person) is not None and placing.counts:
                self._played[person] += 1
                self._wins[person] += result.is_won_by(placing)
                self.last_seen[person] = placing

    def table(self, people: Mapping[PersonId, Person]) -> list[Standing]:
        """Best first. Someone who has left goes by the name that they last played under."""
        rows: list[Standing] = []
        best_first = sorted(self._listed(people), key=lambda each: (self._standing(each), -self.points[each], each))
        for _, equals in groupby(best_first, self._standing):
            rank = len(rows) + 1
            for person in equals:
                known = people.get(person) or self.last_seen[person]
                rows.append(
                    Standing(
                        who=Face(person, known.name, known.look, known.bot),
                        rank=rank,
                        points=self.points[person],
                        latest=self._latest.get(person, 0),
                        games=self._played[person],
                        wins=self._wins[person],
                    )
                )
        return rows

    @property
    def _places(self) -> Mapping[PersonId, int]:
        """Standings that were announced went by points alone."""
        return {} if self.night.announced else self.night.places

    def _listed(self, people: Mapping[PersonId, Person]) -> set[PersonId]:
        """Those who have played, and a knockout's champion, who may have had only byes and walkovers."""
        still_in = {person for person, place in self._places.items() if not place}
        champion = still_in & people.keys() if len(still_in) == 1 and self.games else set()
        return self.last_seen.keys() | champion

    def _standing(self, person: PersonId) -> tuple[float, int]:
        """Less is better. Those whom a knockout put out in the same round are equal, whatever their points."""
        place = self._places.get(person, inf)
        return place, -self.points[person] if place in (0, inf) else 0


def by_night(results: Iterable[Result], nights: Mapping[int, Night]) -> Iterator[Standings]:
    """Oldest first. `nights` need hold only those with places or announced points."""
    for number, played in groupby(results, lambda result: result.night):
        yield Standings(nights.get(number) or Night(number), played)
