"""Everyone has a chance. These deals are not the ones that the levels were tuned on."""

from itertools import combinations

import pytest

from benchmarks.levels import CROWD, shares

pytestmark = pytest.mark.sweep


def by_skill(row):
    """Equals are pooled, so that a short run is enough."""
    return [row[0], sum(row[1:4]) / 3, sum(row[4:]) / 4]


def test_levels_share_out_loops_tiles():
    [row] = shares("loop", CROWD, 150, levelled=True, seed="test")
    assert all(0.08 <= share <= 0.18 for share in row), row


def test_the_catch_up_alone_does_so_from_the_fourth_game():
    first, _, _, *later = map(by_skill, shares("loop", CROWD, 100, 6, seed="test"))
    assert first[0] > 0.4
    assert all(0.08 <= share <= 0.18 for row in later for share in row), later


@pytest.mark.parametrize("pair", list(combinations(("hard", "medium", "easy"), 2)))
def test_any_two_levels_are_close_in_shove(pair):
    [(share, _)] = shares("shove", pair, 50, levelled=True, seed="test")
    assert 0.4 <= share <= 0.6
