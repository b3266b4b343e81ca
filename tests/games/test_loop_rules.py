"""Loop's rules, rulings, guards and variants, each as a small position."""

import pytest

from quickbones.core.play import Race
from quickbones.games.loop import Call, Flip, GiveUp, Link, Rule, SetBeat, Undo
from quickbones.games.loop.model import Failed, Shout, Tempo
from tests.games.positions import Loop, kinds, spell

TRIANGLE = "1-4 4-5 5-1"


class TestFlipping:
    @pytest.mark.parametrize(("top", "beat", "build"), [(6, 2000, 4000), (7, 3000, 6000), (12, 3000, 6000)])
    def test_clocks_are_slower_above_double_six(self, top, beat, build):
        game = Loop("", top=top)
        assert game.wait(beat - 1) == ()
        assert kinds(game.wait(1)) == ["Flipped"]
        game.call()
        assert game.state.build.deadline == beat + build

    def test_a_beat_that_was_asked_for_is_kept(self):
        assert len(Loop("", top=12, beat_ms=2000).wait(4000)) == 2

    def test_tiles_keep_their_places_and_new_ones_fill_gaps(self):
        game = Loop("1-2 3-3 4-5")
        game.take("3-3")
        assert spell(game.state.spots) == "1-2 _ 4-5"
        game.wait(4000)
        assert spell(game.state.spots) == "1-2 0-6 4-5 1-6"

    def test_flipping_stops_for_a_call_and_goes_on_a_whole_beat_after(self):
        game = Loop("3-3")
        game.wait(1900)
        game.call()
        assert game.wait(3000) == ()
        game.tap("3-3")
        assert game.wait(1999) == ()
        assert kinds(game.wait(1)) == ["Flipped"]


class TestCalling:
    def test_losing_the_race_costs_nothing_and_says_by_how_much(self):
        game = Loop(TRIANGLE)
        game.call(1)
        game.wait(40)
        before = game.state
        assert game.call(0).race == Race(1, 0, 40)
        assert game.state is before

    def test_calling_twice_is_no_race(self):
        game = Loop(TRIANGLE)
        game.call()
        assert game.call().race is None

    def test_a_call_made_before_the_taking_was_known_is_dropped(self):
        game = Loop("3-3 1-2", piles=["2-2"])
        game.take("3-3", seat=1)
        assert game.do(0, Call(taken=0)).code == "stale"
        assert (game.state.scores, game.state.fails) == ((1, 1), (0, 0))

    @pytest.mark.parametrize("action", [Link(500), Undo(), GiveUp()])
    def test_only_the_caller_builds(self, action):
        game = Loop("3-3")
        assert game.do(0, action).code == "not_caller"
        game.call(1)
        assert game.do(0, action).code == "not_caller"


class TestBuilding:
    @pytest.mark.parametrize("loop", ["2-2", TRIANGLE, "1-4 4-5 5-3 3-1"])
    def test_any_loop_may_be_built(self, loop):
        game = Loop("2-2 1-4 4-5 5-1 5-3 3-1")
        assert kinds(game.take(loop)) == ["Took"]
        assert game.state.scores == (len(loop.split()), 0)

    def test_tiles_join_at_either_end_and_turn_themselves(self):
        game = Loop("1-2 3-2 1-0 0-3")
        game.take("1-2 3-2 1-0")
        assert spell(game.state.build.ring.tiles) == "0-1 1-2 2-3"

    @pytest.mark.parametrize(("tile", "why"), [("5-6", "neither end"), ("4-4", "double"), ("4-2", "already has a 2")])
    def test_a_misfit_bounces_and_costs_a_second(self, tile, why):
        game = Loop("1-2 2-3 3-4 5-6 4-4 4-2")
        game.take("1-2 2-3 3-4")
        before = game.state.build
        assert why in game.tap(tile)[0].why
        assert (game.state.build.ring, game.state.build.deadline) == (before.ring, before.deadline - 1000)

    def test_a_bounce_in_the_last_second_fails_the_call_at_once(self):
        game = Loop("1-2 3-4")
        game.take("1-2")
        game.wait(5000)
        game.tap("3-4")
        assert game.match.due == 5000
        assert game.wait(0) == (Failed(0, "time", 0, 3),)

    def test_undo_is_free_and_only_a_new_greatest_length_adds_time(self):
        game = Loop("1-2 2-3 0-1 3-4")
        game.take("1-2 2-3")
        assert game.state.build.deadline == 7000
        game.do(0, Undo())
        game.tap("0-1")
        assert (spell(game.state.build.ring.tiles), game.state.build.deadline) == ("0-1 1-2", 7000)
        game.do(0, Undo())
        assert spell(game.state.build.ring.tiles) == "1-2"
        game.tap("2-3 3-4")
        assert game.state.build.deadline == 8500

    def test_taps_that_mean_nothing_are_refused(self):
        game = Loop(TRIANGLE)
        game.call()
        assert game.do(0, Undo()).code == game.do(0, Link(0)).code == "no_tile"
        assert game.tap("1-4 1-4").code == "in_ring"

    def test_time_to_build_can_be_a_handicap(self):
        for seat, deadline in (0, 4000), (1, 10_000):
            game = Loop("", **{"build_ms@2": 10_000})
            game.call(seat)
            assert game.state.build.deadline == deadline


class TestFailing:
    def test_the_newest_of_the_smallest_piles_goes_back(self):
        game = Loop("", piles=["2-2", "3-3", TRIANGLE])
        assert game.fail() == (Failed(0, "gave_up", 1, 3),)
        assert [spell(pile.tiles) for pile in game.state.piles] == ["2-2", TRIANGLE]
        assert game.state.scores == (4, 0)
        assert sorted(sorted(pair) for pair in game.state.stock) == [[0, 6], [1, 6], [2, 6], [3, 3]]

    def test_the_stock_is_shuffled_again(self):
        stock = " ".join(f"{a}-6" for a in range(7))
        game = Loop("", stock=stock, piles=["3-3"])
        game.fail()
        assert [min(pair) for pair in game.state.stock if 6 in pair] != list(range(7))

    def test_nobody_pays_for_another_players_call(self):
        game = Loop("", piles=["2-2"])
        assert game.fail(1)[0].returned == 0
        assert game.state.scores == (1, 0)

    def test_a_returned_tile_is_flipped_even_if_the_stock_was_empty_and_under_a_new_id(self):
        game = Loop(TRIANGLE, stock="", piles=["2-2"])
        old = game.state.piles[0].tiles[0]
        game.fail()
        (flipped,) = game.wait(2000)
        assert flipped.tile.pair == old.pair
        assert flipped.tile.id != old.id

    def test_lockouts_grow_and_a_success_does_not_reset_them(self):
        game = Loop("1-1 2-2 3-3 4-4", stock="", seats=1)
        for beats, double in (3, "1-1"), (6, "2-2"), (9, "3-3"):
            assert game.fail()[0].barred == beats
            game.wait(2000 * beats - 1)
            assert game.call().code == "barred"
            game.wait(1)
            assert kinds(game.take(double)) == ["Took"]

    def test_the_lockout_can_be_turned_off(self):
        game = Loop("3-3", lockout_beats=0)
        game.fail()
        assert kinds(game.call()) == ["Called"]


class TestEnding:
    def test_most_tiles_win_and_not_most_loops(self):
        game = Loop(TRIANGLE, stock="", piles=["2-2", "3-3"])
        assert kinds(game.take(TRIANGLE, seat=1)) == ["Took", "Ended"]
        assert (game.match.outcome.reason, game.match.outcome.winners) == ("cleared", (1,))
        assert game.call().code == "over"

    def test_equal_scores_share_the_win(self):
        game = Loop("1-1", stock="", piles=["2-2"], seats=3)
        game.take("1-1", seat=2)
        assert game.match.outcome.shares == (0.5, 0, 0.5)

    def test_an_odd_set_ends_when_no_loop_is_left(self):
        game = Loop("1-2", stock="3-4", top=9)
        assert kinds(game.wait(3000)) == ["Flipped", "Ended"]
        assert game.match.outcome.reason == "no_loops"

    @pytest.mark.parametrize(
        ("table", "loop", "stock", "cap", "score"),
        [
            (TRIANGLE, TRIANGLE, "", True, 2),
            (TRIANGLE, TRIANGLE, "", False, 3),
            ("3-3", "3-3", "", True, 1),
            (TRIANGLE, TRIANGLE, "3-3", True, 3),
            (TRIANGLE + " 3-3", TRIANGLE, "", True, 3),
        ],
    )
    def test_the_cap_holds_only_for_the_loop_that_empties_the_game(self, table, loop, stock, cap, score):
        game = Loop(table, stock=stock, last_loop_cap=cap)
        game.take(loop)
        assert game.state.scores[0] == score

    def test_a_quiet_table_ends_and_shows_the_loops_left(self):
        game = Loop(TRIANGLE, stock="3-3")
        game.wait(2000 + 19_999)
        assert not game.match.outcome
        ending = game.wait(1)[-1].ending
        assert (ending.reason, sorted(map(len, ending.loops_left))) == ("quiet", [1, 3])

    def test_a_taken_loop_restarts_the_quiet_timer(self):
        game = Loop("1-1 2-2", stock="")
        game.wait(15_000)
        game.take("1-1")
        assert game.view().quiet_deadline == 35_000

    def test_a_failed_call_holds_the_quiet_timer_and_does_not_restart_it(self):
        game = Loop("1-1", stock="")
        game.wait(19_000)
        game.call()
        assert kinds(game.wait(4000)) == ["Failed"]
        assert game.view().quiet_deadline == 24_000

    def test_the_quiet_timer_waits_while_everyone_is_barred(self):
        game = Loop("1-1", stock="")
        game.wait(19_000)
        game.fail(0)
        game.fail(1)
        assert game.view().quiet_deadline is None
        assert kinds(game.wait(6000)) == ["Beat"] * 3
        assert game.view().quiet_deadline == 26_000


class TestFlipper:
    JUDGE = 2

    def test_nothing_is_flipped_until_the_flipper_taps(self):
        game = Loop("", flipper="judge")
        assert game.wait(10_000) == ()
        assert game.do(0, Flip()).code == "not_flipper"
        assert kinds(game.do(self.JUDGE, Flip())) == ["Flipped"]
        assert game.do(self.JUDGE, Flip()).code == "too_fast"

    def test_nobody_flips_for_the_computer(self):
        assert Loop("").do(0, Flip()).code == "not_flipper"

    def test_the_flipper_can_set_a_beat_and_take_it_back_by_tapping(self):
        game = Loop("", flipper="judge")
        assert game.do(self.JUDGE, SetBeat(1)).code == "bad_beat"
        game.do(self.JUDGE, SetBeat(500))
        assert kinds(game.wait(700)) == ["Flipped"]
        game.do(self.JUDGE, Flip())
        assert game.wait(5000) == ()

    def test_setting_the_beat_again_does_not_put_it_off(self):
        game = Loop("", flipper="player")
        game.do(0, SetBeat(1000))
        game.wait(900)
        game.do(0, SetBeat(10_000))
        assert kinds(game.wait(100)) == ["Flipped"]

    def test_an_idle_flipper_hands_over_to_the_computer(self):
        game = Loop("", flipper="judge")
        assert game.wait(19_999) == ()
        assert game.wait(1)[0] == Tempo(2000, handed_over=True)
        game.wait(2000)
        assert game.state.flips == 2

    def test_a_flipper_who_plays_may_call_but_not_flip_during_a_call(self):
        game = Loop("3-3", flipper="player")
        assert kinds(game.call(0)) == ["Called"]
        assert game.do(0, Flip()).code == "calling"

    def test_beats_go_on_by_themselves_once_a_tapped_stock_is_empty(self):
        game = Loop("", stock="3-3", flipper="player")
        game.do(0, Flip())
        game.fail(1)
        game.wait(6000)
        assert game.do(0, Flip()).code == "no_stock"
        assert kinds(game.call(1)) == ["Called"]

    def test_the_judge_does_not_call(self):
        assert Loop("3-3", flipper="judge").call(self.JUDGE).code == "no_seat"

    def test_a_lone_call_needs_no_ruling(self):
        game = Loop("3-3", flipper="judge")
        game.call(1)
        assert kinds(game.wait(201)) == ["Called"]
        assert game.call(0).race == Race(1, 0, 201)

    def dispute(self):
        game = Loop("3-3", flipper="judge", seats=3)
        game.call(1)
        game.wait(80)
        game.call(0)
        assert game.do(3, Rule(0)).code == "no_dispute"
        assert game.wait(120)[0].shouts == (Shout(1, 0), Shout(0, 80))
        return game

    def test_the_judge_may_rule_for_either_close_caller_and_nobody_else(self):
        game = self.dispute()
        assert game.call(2).code == "beaten"
        assert game.do(3, Rule(2)).code == "no_dispute"
        assert game.do(0, Rule(0)).code == "not_flipper"
        game.do(3, Rule(0))
        assert game.state.build.seat == 0

    def test_a_silent_judge_leaves_it_to_the_measured_times(self):
        game = self.dispute()
        game.wait(5000)
        assert (game.state.build.seat, game.state.build.deadline) == (1, game.now + 4000)

    def test_a_barred_player_cannot_join_a_dispute(self):
        game = Loop("3-3", flipper="judge")
        game.call(0)
        game.wait(4200)
        game.call(1)
        assert game.call(0).code == "barred"
