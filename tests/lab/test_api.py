from functools import partial

import numpy as np
import pytest

import quickbones
from quickbones import Match, OptionError, SimulationError, TileError, is_loop, longest_loop, simulate
from quickbones.games import GAMES, loop, shove
from quickbones.match.record import read_record, replay


def test_promised_names_stay():
    promised = """Bot BotError Estimate Match OptionError Outcome Plan QuickbonesError Refusal Result SimulationError
        Tile TileError is_loop longest_loop parse_tiles simulate"""
    assert all(hasattr(quickbones, name) and name in quickbones.__all__ for name in promised.split())


def test_tiles_may_be_text_or_any_pairs():
    assert is_loop("1-4 4-5 5-1") and is_loop(iter([[4, 1], (5, 4), (5, 1)]))
    assert longest_loop([(9, 9), (5, 4), (1, 4), (1, 5)]) == [(5, 4), (4, 1), (1, 5)]


@pytest.mark.parametrize("tile", [(1, 2, 3), (1.0, 2), 7, "14", (1, 16), (-1, 2)])
def test_what_is_not_a_tile_is_refused(tile):
    with pytest.raises(TileError):
        is_loop([tile])


@pytest.mark.parametrize("game", GAMES)
def test_stepping_a_match_is_the_same_as_simulating_it(game):
    match = Match(game, ["hard", "easy"], seed="7/0")
    while not match.outcome:
        match.wait()
    metrics = simulate(game, ["hard", "easy"], games=1, seed=7).metrics
    assert (match.now / 1000, match.outcome.shares[0]) == (metrics["seconds"].mean, metrics["win_rate_1"].mean)
    assert replay(read_record(match.record()), GAMES)[0].outcome == match.outcome


def test_a_seat_sees_its_tile_after_the_reach_and_nobody_else_does():
    match = Match("shove", [None, None], seed=1)
    assert match.act(0, shove.Draw()) is None
    assert match.act(0, shove.Draw()).code == "hand_full"
    assert not match.view(0).hands[0].tiles
    match.wait()
    assert match.now == match.options.reach_ms
    assert [len(match.view(seat).hands[0].tiles) for seat in (0, 1, None)] == [1, 0, 0]


def test_a_handicapped_action_gets_its_answer():
    match = Match("loop", [None, None], {"call_delay_ms@2": 500}, seed=1)
    assert match.act(1, loop.Call(0)) is None
    assert (match.now, match.view().build.seat) == (500, 1)


def test_waiting_for_ever_is_an_error_and_play_can_go_on():
    match = Match("shove", [None, None])
    with pytest.raises(SimulationError, match="paused"):
        match.wait()
    assert match.act(1, shove.Draw()) is None
    match.wait(250)
    assert match.now == match.options.idle_ms + 250


def test_acting_after_the_end_is_refused():
    match = Match("loop", [None, "perfect"], seed=1)
    match.wait(10**6)
    assert match.act(0, loop.Call(0)).code == "over"


def test_matches_differ_unless_seeded():
    assert Match("loop", [None]).record() != Match("loop", [None]).record()


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: Match("chess", [None]), "no game 'chess'"),
        (lambda: Match("loop", "easy"), "not the text 'easy'"),
        (lambda: simulate("loop", "easy,hard"), "not the text"),
        (lambda: simulate("loop", [None]), "its name or its class"),
        (lambda: Match("loop", [None]).act(0, shove.Draw()), "not an action of Loop"),
        (lambda: Match("loop", [None]).act(1, loop.Undo()), "no seat 1"),
        (lambda: Match("loop", [None]).view(-1), "no seat -1"),
        (lambda: Match("loop", [None]).wait(0.5), "whole number"),
    ],
)
def test_wrong_calls(call, cause):
    with pytest.raises(OptionError, match=cause):
        call()


@pytest.mark.parametrize("action", [loop.SetBeat(500.5), loop.SetBeat("x"), loop.Link(None), loop.Call([])])
def test_an_ill_formed_action_is_refused_and_the_record_stays_readable(action):
    match = Match("loop", [None], {"flipper": "player"}, seed=1)
    with pytest.raises(OptionError, match="not a well-formed action"):
        match.act(0, action)
    assert match.act(0, loop.SetBeat(np.int64(500))) is None
    assert replay(read_record(match.record()), GAMES)[0].actions == 1


@pytest.mark.parametrize(("name", "game"), [("loop", loop), ("shove", shove)])
def test_a_subclass_of_human_plays_as_the_level_does_until_it_chooses_otherwise(name, game):
    class Twin(game.Human):
        pass

    class Idler(game.Human):
        def choose(self, view, more):
            usual = super().choose(view, more)
            if name == "loop":
                return ()
            return shove.Start(usual.tile, view.hands[0].tiles[0].a) if isinstance(usual, shove.Play) else usual

    def played(bot):
        return simulate(name, [bot, "easy"], games=3)

    assert played(Twin) == played("medium") and played(partial(Twin, style="hard")) == played("hard")
    assert played(Idler).metrics["win_rate_1"].mean == 0


def test_hard_calls_first_when_a_loop_must_be_there_and_gains_by_it():
    assert simulate("loop", ["hard", "hard:counts=false"], games=60).metrics["win_rate_1"].low > 0.6
