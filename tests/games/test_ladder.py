"""The ladder of bots. benchmarks/ladder.py measures it on more games."""

from itertools import pairwise

import pytest

from benchmarks.ladder import wins_and_draws
from quickbones.core.game import STRENGTHS
from quickbones.games import GAMES
from tests.rooms.memory import MemoryTable

STEPS = [(game.name, *pair) for game in GAMES.values() for pair in pairwise(game.ladder)]
GAMES_A_STEP = {"loop": 400, "shove": 120}


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_the_ladder_runs_through_the_levels(game):
    assert tuple(bot for bot in game.ladder if bot in STRENGTHS) == STRENGTHS
    assert (game.ladder[0], game.ladder[-1]) == ("easy", "hard")


@pytest.mark.sweep
@pytest.mark.parametrize(("game", "lower", "upper"), STEPS)
def test_each_rung_beats_the_one_below_in_60_to_80_percent_of_games(game, lower, upper):
    wins, _ = wins_and_draws(game, upper, lower, GAMES_A_STEP[game])
    assert 0.6 <= wins <= 0.8


@pytest.mark.parametrize("game", GAMES)
def test_a_table_seats_a_rung(game):
    table = MemoryTable(game, "Ann", mode="bot", bot="medium+1")
    assert [player["bot"] for player in table.creator.match["players"]] == [None, "medium+1"]
