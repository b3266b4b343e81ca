"""What every game's review needs."""

from bisect import insort
from collections.abc import Callable, Iterable, Sequence
from decimal import Decimal
from itertools import chain, zip_longest
from math import inf
from typing import NamedTuple

from msgspec.structs import replace

from quickbones.core.guidance import Award, Figure, Handicap, Highlight, Picture
from quickbones.core.options import Value
from quickbones.core.play import Ms, Race
from quickbones.core.wording import Wording, phrase, verbatim

MOST_HIGHLIGHTS = 12
MOST_OF_A_KIND = 4
PHOTO_FINISH_MS = 500

FIRST, SECOND = "{0}", "{1}"
"""In a highlight's wording, the names of its seats."""

Ranked = tuple[float, Highlight]
"""How interesting a highlight is among those of its kind, and the highlight."""
Said = tuple[Wording, ...]
"""A sentence that names people, followed by a version with "you" for each of them."""


class MomentKind(NamedTuple):
    name: str
    title: Wording
    picture: Picture

    def highlight(self, said: Said, at: Ms, entries: int, seats: tuple[int, ...], marks: tuple[int, ...]) -> Highlight:
        return Highlight(
            kind=self.name,
            text=str(said[0]),
            at=at,
            entries=entries,
            seats=seats,
            marks=marks,
            wording=said[0],
            to_reader=said[1:],
            title=self.title,
            picture=self.picture,
        )


class AwardKind(NamedTuple):
    name: str
    title: Wording
    mention: Wording
    picture: Picture
    figure: Callable[[int], Wording]
    sign: int = 1
    """-1 where a smaller figure is better."""
    worst: float = inf
    """With a sign of -1, the greatest figure that still deserves praise."""


CLOSE = MomentKind("close", phrase("Close race"), "flag")
CLOSEST_RACE = AwardKind(
    "closest_race",
    phrase("Photo finish"),
    phrase("Narrow win"),
    "flag",
    lambda ms: phrase("First by {ms} ms", ms=ms),
    -1,
    worst=PHOTO_FINISH_MS,
)


class Bests:
    """Each seat's best figure of each kind. It keeps nothing else, so a long match costs no memory."""

    def __init__(self, *kinds: AwardKind) -> None:
        self._kinds = kinds
        self._bests: dict[str, dict[int, tuple[int, int, int]]] = {kind.name: {} for kind in kinds}

    def note(self, kind: AwardKind, seat: int, figure: int, start: int, end: int) -> None:
        bests, merit = self._bests[kind.name], kind.sign * figure
        if figure <= kind.worst and (seat not in bests or merit > bests[seat][0]):
            bests[seat] = merit, start, end

    def note_race(self, race: Race, entries: int) -> None:
        """The winner's move is the one after `entries`."""
        if race.margin > 0:
            self.note(CLOSEST_RACE, race.winner, race.margin, entries, entries + 1)

    def awards(self) -> tuple[Award, ...]:
        return tuple(
            Award(
                kind=kind.name,
                seat=seat,
                title=kind.title,
                mention=kind.mention,
                figure=kind.figure(kind.sign * merit),
                picture=kind.picture,
                merit=merit,
                start=start,
                end=end,
            )
            for kind in self._kinds
            for seat, (merit, start, end) in sorted(self._bests[kind.name].items())
        )


def best_highlights(found: Iterable[Ranked], most_notable_first: Sequence[MomentKind]) -> tuple[Highlight, ...]:
    """The best of every kind, then the second best, and so on, put back in time order."""
    kept: list[Ranked] = []
    for ranked in found:
        insort(kept, ranked, key=lambda each: -each[0])
        alike = [index for index, (_, each) in enumerate(kept) if each.kind == ranked[1].kind]
        if len(alike) > MOST_OF_A_KIND:
            del kept[alike[-1]]
    kinds: dict[str, list[Highlight]] = {}
    for _, highlight in kept:
        kinds.setdefault(highlight.kind, []).append(highlight)
    chosen = [each for each in chain.from_iterable(zip_longest(*kinds.values())) if each][:MOST_HIGHLIGHTS]
    names = [kind.name for kind in most_notable_first]
    # A moment with nothing to point out makes a poor picture.
    best_first = sorted(range(len(chosen)), key=lambda n: (not chosen[n].marks, names.index(chosen[n].kind)))
    placed = (replace(each, rank=best_first.index(index)) for index, each in enumerate(chosen))
    return tuple(sorted(placed, key=lambda highlight: (highlight.at, highlight.entries)))


def close_race(race: Race, said: Said, at: Ms, entries: int, marks: tuple[int, ...]) -> Ranked:
    """`said` is for a race that was not a dead heat."""
    if not race.margin:
        said = (
            phrase("A dead heat went to {winner} over {loser}.", winner=FIRST, loser=SECOND),
            phrase("A dead heat went to you over {loser}.", loser=SECOND),
            phrase("A dead heat went to {winner} over you.", winner=FIRST),
        )
    return -race.margin, CLOSE.highlight(said, at, entries, (race.winner, race.loser), marks)


def handicap(said: Said, option: str, seats: Sequence[int], value: int) -> Handicap:
    settings: dict[str, Value] = {f"{option}@{seat + 1}": value for seat in seats}
    to_reader = said[1:] if len(seats) == 1 else ()
    return Handicap(str(said[0]), said[0], settings, seats=tuple(seats), to_reader=to_reader)


def names_of(seats: Iterable[int]) -> str:
    """For a handicap's wording. A screen makes its own list of them, so this "and" is only the English text's."""
    return " and ".join(f"{{{seat}}}" for seat in seats)


def counts(title: Wording, by_seat: Sequence[int], *, is_good: bool = False) -> Figure:
    best = _seats_with(max(by_seat), by_seat) if is_good else ()
    return Figure(title, tuple(verbatim(str(count)) for count in by_seat), best)


def times(title: Wording, by_seat: Sequence[float | None], digits: int) -> Figure:
    cells = tuple(verbatim("–") if ms is None else in_seconds(ms, digits) for ms in by_seat)
    known = [ms for ms in by_seat if ms is not None]
    # Compare the rounded times, so that two which read the same are both marked.
    return Figure(title, cells, _seats_with(in_seconds(min(known), digits), cells) if known else ())


def _seats_with(best: object, by_seat: Sequence[object]) -> tuple[int, ...]:
    """Nobody is best where all are alike."""
    seats = tuple(seat for seat, each in enumerate(by_seat) if each == best)
    return seats if len(seats) < len(by_seat) else ()


def in_seconds(ms: float, digits: int = 1) -> Wording:
    return phrase("{seconds} s", seconds=seconds(ms, digits))


def seconds(ms: float, digits: int = 1) -> Decimal:
    return Decimal(f"{ms / 1000:.{digits}f}")
