"""What every game's review needs."""

from collections.abc import Iterable
from itertools import chain, zip_longest

from quickbones.core.guidance import Highlight
from quickbones.core.play import Ms, Race

MOST_HIGHLIGHTS = 12
MOST_OF_A_KIND = 4

Ranked = tuple[float, Highlight]
"""A highlight, after how interesting it is among those of its kind."""


def best_highlights(found: Iterable[Ranked]) -> tuple[Highlight, ...]:
    """The best of every kind, then the second best, and so on, put back in time order."""
    kinds: dict[str, list[Highlight]] = {}
    for _, highlight in sorted(found, key=lambda ranked: -ranked[0]):
        kinds.setdefault(highlight.kind, []).append(highlight)
    in_turn = chain.from_iterable(zip_longest(*(each[:MOST_OF_A_KIND] for each in kinds.values())))
    chosen = [highlight for highlight in in_turn if highlight][:MOST_HIGHLIGHTS]
    return tuple(sorted(chosen, key=lambda highlight: (highlight.at, highlight.entries)))


def close_race(race: Race, verb: str, at: Ms, entries: int, marks: tuple[int, ...]) -> Ranked:
    text = f"{{0}} {verb} {race.margin} ms before {{1}}." if race.margin else "A dead heat went to {0} over {1}."
    return -race.margin, Highlight("close", text, at, entries, (race.winner, race.loser), marks)


def seconds(ms: float | None, digits: int = 1) -> str:
    return "–" if ms is None else f"{ms / 1000:.{digits}f} s"
