"""Checking and finding loops. With numbers as nodes and tiles as edges, a loop is a simple cycle."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache

from quickbones.core.errors import TileError
from quickbones.core.tiles import MAX_NUMBER, Pair, Tile

Graph = dict[int, set[int]]


def is_loop(tiles: Iterable[Pair]) -> bool:
    """Whether all the tiles together make one loop, in any order and either way round."""
    tiles = list(tiles)
    return len(longest_loop(tiles)) == len(tiles) > 0


def longest_loop(tiles: Iterable[Pair]) -> list[Pair]:
    """A longest loop among the tiles, in ring order, or []."""
    counts = Counter((min(pair), max(pair)) for pair in tiles)
    for a, b in counts:
        if a < 0 or b > MAX_NUMBER:
            raise TileError(f"Tile {a}-{b} is out of range: numbers run from 0 to {MAX_NUMBER}.")
    twins = [[a, b] for (a, b), count in counts.items() if a != b and count > 1]
    doubles = [[a] for a, b in counts if a == b]
    route = max([_longest_route(_core(counts)), *twins, *doubles], key=len)
    return list(zip(route, route[1:] + route[:1], strict=True))


def longest_ring(tiles: Sequence[Tile]) -> tuple[Tile, ...]:
    """As `longest_loop`, for tiles in play."""
    ring: list[Tile] = []
    for a, b in longest_loop(tile.pair for tile in tiles):
        used = {tile.id for tile in ring}
        ring.append(next(t for t in tiles if t.pair in ((a, b), (b, a)) and t.id not in used).leading(a))
    return tuple(ring)


def split_into_rings(tiles: Sequence[Tile]) -> tuple[tuple[Tile, ...], ...]:
    """Take longest loops until none is left."""
    rings = []
    while ring := longest_ring(tiles):
        rings.append(ring)
        gone = {tile.id for tile in ring}
        tiles = [tile for tile in tiles if tile.id not in gone]
    return tuple(rings)


def _core(pairs: Iterable[Pair]) -> Graph:
    """The graph without doubles and dead ends, which is all that a ring of three or more can use."""
    graph: Graph = {}
    for a, b in pairs:
        if a != b:
            graph.setdefault(a, set()).add(b)
            graph.setdefault(b, set()).add(a)
    while dead := [number for number, others in graph.items() if len(others) < 2]:
        for number in dead:
            for other in graph.pop(number):
                graph[other].discard(number)
    return graph


def _longest_route(graph: Graph) -> list[int]:
    """Held and Karp's search over subsets, whose time depends on the count of numbers and not of cycles."""
    numbers = sorted(graph)
    near = [[index for index, other in enumerate(numbers) if other in graph[number]] for number in numbers]
    best: list[int] = []
    for start in reversed(range(len(numbers))):
        if start < max(len(best), 2):
            break
        best = max(best, _longest_through(start, near), key=len)
    return [numbers[index] for index in reversed(best)]


def _longest_through(start: int, near: list[list[int]]) -> list[int]:
    """The longest cycle whose highest node is `start`.

    Bit S of `layers[k][v]` says that a path from `start` visits exactly the k + 1 nodes in subset S and ends at v.
    One big integer holds all subsets, so a shift extends every such path at once.
    """
    lower = [[other for other in near[node] if other < start] for node in range(start + 1)]
    lacking = _subsets_lacking(start)
    layers = [[1 << (1 << node) if node in lower[start] else 0 for node in range(start)]]
    while any(last := layers[-1]):
        layer = []
        for node in range(start):
            arriving = 0
            for other in lower[node]:
                arriving |= last[other]
            layer.append((arriving & lacking[node]) << (1 << node))
        layers.append(layer)

    depth = max((k for k in range(1, len(layers)) if any(layers[k][node] for node in lower[start])), default=0)
    if not depth:
        return []
    node = next(node for node in lower[start] if layers[depth][node])
    subset = layers[depth][node].bit_length() - 1
    route = [start, node]
    for layer in reversed(layers[:depth]):
        subset ^= 1 << node
        node = next(other for other in lower[node] if layer[other] >> subset & 1)
        route.append(node)
    return route


@cache
def _subsets_lacking(nodes: int) -> list[int]:
    """For each node, the bits of the subsets that it is not in."""
    return [int(("0" * (1 << node) + "1" * (1 << node)) * (1 << (nodes - node - 1)), 2) for node in range(nodes)]
