"""How long the loop finder takes on the hardest Double-12 tables, beside listing cycles with networkx.

    python -m benchmarks.finder

The finder is slowest where a table is dense and yet has no ring through every number, so that it cannot stop early.
The first tables are made to be so, and a hill climb looks for a worse one.
"""

import platform
import time
from collections.abc import Callable, Iterable
from functools import partial
from itertools import combinations, product

import networkx

from quickbones.core.chance import Chance
from quickbones.core.tiles import Pair, full_set
from quickbones.games.loop.finder import longest_loop

TARGET_SECONDS = 0.05
PATIENCE_SECONDS = 5
CLIMB_STEPS = 1500


def cliques(*groups: Iterable[int]) -> list[Pair]:
    return sorted({pair for group in groups for pair in combinations(group, 2)})


def finder_seconds(tiles: list[Pair], tries: int = 7) -> float:
    return min(timed(lambda: len(longest_loop(tiles)))[1] for _ in range(tries))


def timed(search: Callable[[], int | None]) -> tuple[int | None, float]:
    began = time.perf_counter()
    return search(), time.perf_counter() - began


def by_listing_cycles(tiles: list[Pair]) -> int | None:
    """It too stops at a ring through every number. None if it runs out of patience."""
    graph, longest, deadline = networkx.Graph(tiles), 0, time.perf_counter() + PATIENCE_SECONDS
    for cycle in networkx.simple_cycles(graph):
        longest = max(longest, len(cycle))
        if longest == len(graph):
            break
        if time.perf_counter() > deadline:
            return None
    return longest


def climbed(start: list[Pair]) -> list[Pair]:
    chance, worst, slowest = Chance("climb"), start, finder_seconds(start)
    for _ in range(CLIMB_STEPS):
        tiles = sorted({*worst} ^ {chance.choice(full_set(12))})
        if finder_seconds(tiles, 1) > slowest and (seconds := finder_seconds(tiles)) > slowest:
            worst, slowest = tiles, seconds
    return worst


def main() -> None:
    tables = {
        "the full set": list(full_set(12)),
        "6 numbers each joined to the other 7": list(product(range(6), range(6, 13))),
        "the same, and the 6 to each other": [*product(range(6), range(6, 13)), *cliques(range(6))],
        "two full sets of 7 that share one": cliques(range(7), range(6, 13)),
        "a full set of 11, and a triangle": cliques(range(11), range(10, 13)),
    }
    tables["the worst of a hill climb"] = climbed(max(tables.values(), key=finder_seconds))
    print(f"Python {platform.python_version()} on {platform.machine()}, networkx {networkx.__version__}")
    print(f"{'Table':38}{'tiles':>6}{'loop':>5}{'finder':>10}{'networkx':>13}{'ratio':>9}")
    for name, tiles in tables.items():
        length, ours = len(longest_loop(tiles)), finder_seconds(tiles)
        listed, theirs = timed(partial(by_listing_cycles, tiles))
        assert listed in (None, length), f"networkx finds a loop of {listed} in {name}"
        over = ">" * (listed is None)
        figures = f"{ours * 1000:7.2f} ms{f'{over}{theirs * 1000:.1f} ms':>13}{f'{over}{theirs / ours:.1f}':>9}"
        print(f"{name:38}{len(tiles):6}{length:5}{figures}")
    slowest = max(map(finder_seconds, tables.values()))
    print(f"The slowest takes {slowest / TARGET_SECONDS:.1%} of the {TARGET_SECONDS * 1000:.0f} ms that is allowed.")


if __name__ == "__main__":
    main()
