"""Figures from a separate model of the rules, and what follows from the rules by argument."""

from collections import Counter
from statistics import fmean, stdev

import pytest

from quickbones.core.tiles import Tile
from quickbones.games.loop.finder import split_into_rings
from quickbones.games.loop.model import Failed, face_up
from tests.games.playing import Monkey, averages, moments, play


def within_sampling_error(expected, deviation, samples):
    return pytest.approx(expected, abs=3 * deviation / samples**0.5)


@pytest.mark.parametrize(("top", "games", "loops", "deviation"), [(6, 600, 12.70, 0.53), (12, 200, 31.20, 1.31)])
def test_loops_in_a_game_when_each_is_taken_at_once(top, games, loops, deviation):
    states = [play("loop", ["perfect"], {"top": top}, seed).state for seed in range(games)]
    counts = [state.taken for state in states]
    assert fmean(counts) == within_sampling_error(loops, deviation, games)
    assert stdev(counts) == pytest.approx(deviation, rel=0.15)
    assert not any(face_up(state.spots) for state in states)


def test_double_nine_leaves_five_to_nine_tiles():
    left = {len(face_up(play("loop", ["perfect"], {"top": 9}, seed).state.spots)) for seed in range(100)}
    assert left <= {5, 6, 7, 8, 9}
    assert len(left) > 2


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("bot", "games", "dry", "drawn", "shoves"),
    [("guard:3", 200, 0.216, 38.3, 3.88), ("guard:2", 130, 0.471, 44.6, 8.63)],
)
def test_rounds_of_shove_in_turns(bot, games, dry, drawn, shoves):
    rounds = [each for seed in range(games) for each in play("shove", [bot] * 2, {"turns": True}, seed).state.rounds]
    for expected, samples in [
        (dry, [each.how == "dry" for each in rounds]),
        (drawn, [each.drawn for each in rounds]),
        (shoves, [each.shoves for each in rounds]),
    ]:
        assert fmean(samples) == within_sampling_error(expected, stdev(samples), len(samples))


def test_without_the_lockout_calling_blind_wins_every_game():
    assert averages("loop", ["blind", "medium"], 30, {"lockout_beats": 0})["win_rate"] == 1


@pytest.mark.parametrize(("top", "sets"), [(4, 1), (6, 1), (8, 1), (4, 3), (5, 2)])
def test_the_tiles_not_yet_taken_always_split_into_loops(top, sets):
    penalties = 0
    for seed in range(6):
        match = play("loop", ["blind", "easy", Monkey], {"top": top, "sets": sets, "lockout_beats": 1}, seed)
        for moment in moments(match):
            state = moment.after
            if state.piles != moment.before.piles:
                penalties += isinstance(moment.events[0], Failed)
                untaken = [*state.stock, *(tile.pair for tile in face_up(state.spots))]
                rings = split_into_rings([Tile(id, *pair) for id, pair in enumerate(untaken)])
                assert Counter(tile.id for ring in rings for tile in ring) == Counter(range(len(untaken)))
    assert penalties
