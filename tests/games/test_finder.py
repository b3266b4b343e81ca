"""What a loop is: the finder against networkx, and against the engine's own building."""

import itertools

import networkx as nx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from quickbones.core.errors import TileError
from quickbones.core.play import Step
from quickbones.core.tiles import Tile, full_set
from quickbones.games.loop import Link, rules, sight
from quickbones.games.loop.finder import is_loop, longest_loop, longest_ring
from quickbones.games.loop.model import Linked, Took
from tests.games.positions import Loop, pairs

EXAMPLES = {
    "3-3": True,
    "1-4 4-5 5-1": True,
    "2-0 0-4 4-5 5-2": True,
    "1-4 4-4 4-5 5-1": False,
    "0-1 1-2 2-0 0-3 3-4 4-0": False,
    "1-2 2-3 3-1 4-5 5-6 6-4": False,
    "2-5 5-2": True,
    "3-3 3-3": False,
    "1-2": False,
    "1-2 2-3 3-4": False,
    "2-5 5-2 2-5": False,
}
tables = st.lists(st.tuples(st.integers(0, 7), st.integers(0, 7)), max_size=16)


def cycle_lengths(tiles):
    return [len(cycle) for cycle in nx.simple_cycles(nx.MultiGraph(tiles))]


def assert_is_a_ring_from(ring, tiles):
    assert all(tile.b == after.a for tile, after in zip(ring, ring[1:] + ring[:1], strict=True))
    assert len({tile.a for tile in ring}) == len({tile.id for tile in ring}) == len(ring)
    assert all(sorted(tile.pair) == sorted(tiles[tile.id].pair) for tile in ring)


@pytest.mark.parametrize(("text", "expected"), EXAMPLES.items())
def test_examples_in_every_order(text, expected):
    """The finder agrees, and so does building: only a loop can be taken whole by tapping in some order."""
    orders = list(itertools.permutations(text.split()))
    assert {is_loop(pairs(" ".join(order))) for order in orders} == {expected}

    def takes_all(order):
        game = Loop(text, sets=3)
        game.call()
        for tile in order:
            if game.state.build:
                game.tap(tile)
        return game.state.scores[0] == len(order)

    assert any(map(takes_all, orders)) == expected


def test_no_tiles_are_no_loop():
    assert not is_loop([])
    assert longest_loop([]) == []


@pytest.mark.parametrize("tile", [(0, 16), (-1, 3)])
def test_a_number_out_of_range_names_the_tile(tile):
    with pytest.raises(TileError, match=f"{tile[0]}-{tile[1]} is out of range"):
        longest_loop([tile])


@pytest.mark.parametrize(("top", "length"), [(6, 7), (12, 13), (15, 16)])
def test_longest_loop_in_a_full_set(top, length):
    assert len(longest_loop(full_set(top))) == length


@pytest.mark.parametrize(("top", "size"), [(6, 28), (9, 55), (12, 91)])
def test_sizes_of_sets(top, size):
    assert len(set(full_set(top))) == size
    assert len(full_set(top, 2)) == 2 * size


@pytest.mark.parametrize(("top", "count"), [(4, 42), (6, 1179)])
def test_count_of_loops_that_can_be_built_from_a_full_set(top, count):
    game = Loop(" ".join(f"{a}-{b}" for a, b in full_set(top)), top=top)
    game.call()
    loops, begun, states = set(), set(), [game.state]
    while states:
        state = states.pop()
        for tile in game.view().tiles:
            step = rules.act(state, 0, Link(tile.id), 0)
            event = step.events[0] if isinstance(step, Step) else None
            if isinstance(event, Took):
                loops.add(frozenset(tile.id for tile in event.pile.tiles))
            elif isinstance(event, Linked) and (path := frozenset(step.state.build.ring.order)) not in begun:
                begun.add(path)
                states.append(step.state)
    assert len(loops) == count


@given(tables)
@settings(derandomize=True, max_examples=400, deadline=None, database=None)
def test_finder_and_sight_agree_with_networkx(table):
    lengths = cycle_lengths(table)
    tiles = tuple(Tile(id, a, b) for id, (a, b) in enumerate(table))
    for ring, expected in (longest_ring(tiles), max), (sight.plainest(tiles), min):
        assert len(ring) == expected(lengths, default=0)
        assert_is_a_ring_from(ring, tiles)
    assert is_loop(table) == (len(table) in lengths)


@given(st.lists(st.sampled_from(full_set(15)), min_size=14, max_size=26))
@settings(derandomize=True, max_examples=100, deadline=None, database=None)
def test_finder_agrees_with_networkx_on_sparse_tables_of_big_sets(table):
    assert len(longest_loop(table)) == max(cycle_lengths(table), default=0)
