"""Shove's variants and handicaps, as small positions."""

import pytest

from quickbones.core.play import Race
from quickbones.games.shove import Draw, Heckle, Pass
from quickbones.games.shove.rounds import BREAK_MS
from tests.games.positions import Shove, kinds, spell

FOUR = "1-2 2-3 3-4 4-5"


def roles(game):
    return [hand.role for hand in game.view().hands]


def test_with_more_players_everyone_shoves_everyone():
    game = Shove(["2-9", "", "4-9"], ["2: 1-2", "1: 3-4"])
    assert kinds(game.play(0, 0) + game.play(2, 1)) == ["Shoved", "Shoved"]


@pytest.mark.parametrize(("seat", "wins"), [(0, False), (1, True), (3, True)])
def test_a_seats_goal_holds_for_its_team_alone(seat, wins):
    game = Shove(["4-5"] * 4, [f"{seat % 2}: 1-2 2-3 3-4"], teams=True, sets=4, **{"goal@2": 4})
    game.play(seat, 0)
    assert bool(game.state.result) == wins


class TestTurns:
    def test_each_draws_one_and_plays_one(self):
        game = Shove(["", "", ""], turns=True)
        for seat in 0, 1, 2, 0:
            assert game.draw((seat + 1) % 3).code == "not_your_turn"
            game.draw(seat)
            game.start(seat)
        assert len(game.chains) == 4

    def test_a_fumble_keeps_the_turn(self):
        game = Shove(["8-9", ""], ["1: 1-2"], turns=True)
        game.play(0, 0)
        assert game.state.turn == 0

    def test_the_first_turn_rotates(self):
        game = Shove(["8-9", "", "", ""], box="", turns=True, teams=True)
        game.start(0)
        game.wait(BREAK_MS)
        assert game.state.turn == 1

    def test_a_turn_that_runs_out_draws_and_starts_with_the_higher_half(self):
        game = Shove(["", ""], box="8-3 1-1", turns=True)
        assert game.wait(14_999) == ()
        assert kinds(game.wait(1)) == ["Drew", "Started"]
        assert (game.chains, game.state.turn, game.match.due) == (["0: 3-8"], 1, 30_000)

    def test_a_late_draw_is_not_shown_before_its_reach_is_over(self):
        game = Shove(["", ""], turns=True)
        game.wait(14_900)
        game.do(0, Draw())
        assert game.match.due == 15_500

    def test_a_seat_with_nothing_to_play_is_skipped(self):
        game = Shove(["1-1 2-2", "", "3-3"], box="", turns=True, hand=2)
        game.start(0)
        assert game.state.turn == 2


class TestTeams:
    def test_a_team_shares_its_chains_and_each_member_has_a_whole_win(self):
        game = Shove(["", "", "5-6", "", "", ""], [f"4: {FOUR}"], teams=True, wins=1)
        game.play(2, 0)
        assert game.match.outcome.shares == (1, 0, 1, 0, 1, 0)

    def test_a_partners_tile_is_private(self):
        assert Shove(["", "", "5-6", ""], teams=True).view(0).hands[2].tiles == ()

    def test_relay_needs_a_teammates_tile_to_build_on(self):
        game = Shove(["2-3", "", "2-2", ""], ["0: 1-2"], relay=True)
        assert game.play(0, 0).code == "relay"
        game.play(2, 0)
        game.play(0, 0)
        assert game.chains == ["0: 1-2 2-2 2-3"]

    def test_relay_leaves_starts_and_shoves_free(self):
        game = Shove(["2-3", "4-4", "", ""], ["1: 1-2"], relay=True)
        assert kinds(game.play(0, 0) + game.start(1)) == ["Shoved", "Started"]


class TestGrabber:
    def test_a_tile_goes_from_the_box_through_the_slot_to_the_table(self):
        game = Shove(["", "", "", ""], box="1-2 3-4 5-6", roles="grabber")
        assert roles(game) == ["placer", "placer", "grabber", "grabber"]
        assert game.draw(0).code == "slot_empty"
        game.draw(2)
        assert game.start(2).code == "not_your_part"
        game.do(2, Pass())
        assert [str(game.view(seat).hands[0].slot) for seat in range(4)] == ["1-2", "None", "1-2", "None"]
        game.draw(2)
        assert game.do(2, Pass()).code == "slot_full"
        game.do(0, Draw())
        game.do(2, Pass())
        assert game.do(0, Draw()).code == "hand_full"
        game.start(0)
        assert (game.chains, str(game.state.hands[0].slot)) == (["0: 1-2"], "3-4")

    def test_a_tile_in_the_slot_keeps_the_round_alive_until_the_hold_clock_plays_it(self):
        game = Shove(["", "7-7", "1-2", ""], box="", roles="grabber")
        game.do(2, Pass())
        assert kinds(game.start(1)) == ["Started"]
        assert kinds(game.wait(10_000)) == ["Drew", "Started", "Decided"]

    def test_partners_swap_each_round(self):
        game = Shove(["1-2", "", "", ""], box="", roles="grabber")
        game.start(0)
        game.wait(BREAK_MS)
        assert roles(game) == ["grabber", "grabber", "placer", "placer"]


class TestHeckler:
    def test_one_heckle_every_six_seconds(self):
        game = Shove(["", "", "", ""], roles="heckler")
        assert kinds(game.do(2, Heckle("duck"))) == ["Heckled"]
        game.wait(5999)
        assert game.do(2, Heckle("horn")).code == "busy"
        game.wait(1)
        assert kinds(game.do(2, Heckle("horn"))) == ["Heckled"]

    def test_a_heckle_hides_and_blocks_nothing(self):
        game = Shove(["", "2-3", "", ""], ["1: 1-2"], roles="heckler")
        before = game.view(1)
        game.do(2, Heckle("bee"))
        assert (game.view(1).hands[1], game.view(1).chains) == (before.hands[1], before.chains)
        assert kinds(game.play(1, 0)) == ["Extended"]

    def test_each_keeps_to_their_part(self):
        game = Shove(["", "", "", ""], roles="heckler")
        assert game.draw(2).code == game.do(0, Heckle("bee")).code == game.do(0, Pass()).code == "not_your_part"
        assert Shove(["", ""]).do(0, Heckle("bee")).code == "not_your_part"


class TestAcross:
    def test_either_partner_plays_either_end(self):
        game = Shove(["1-7", "", "8-2", ""], ["0: 1-2"], across=True)
        game.play(0, 0, end=1)
        game.play(2, 0, end=0)
        assert game.chains == ["0: 7-1 1-2 2-8"]
        assert [end.number for end in game.state.chains[0].ends] == [8, 7]

    def test_a_chain_falls_only_when_both_ends_are_blocked(self):
        game = Shove(["2-5", "2-9", "", "1-8"], ["0: 1-2"], across=True)
        assert kinds(game.play(1, 0)) == ["Blocked"]
        assert game.play(0, 0).code == game.play(3, 0).code == "blocked"
        assert spell(game.play(3, 0, end=1)[0].fall.tiles) == "1-2 2-9 1-8"

    def test_a_block_does_not_count_and_the_open_end_can_still_win(self):
        game = Shove(["0-1", "5-9", "", ""], [f"0: {FOUR}"], across=True)
        assert kinds(game.play(1, 0)) == ["Blocked"]
        assert game.play(0, 0, end=1)[-1].result.side == 0

    def test_relay_applies_to_each_end_apart(self):
        game = Shove(["1-3", "", "2-3", ""], ["0: 1-2"], across=True, relay=True)
        game.play(2, 0)
        assert game.play(0, 0, end=1).code == "relay"
        assert kinds(game.play(0, 0, end=0)) == ["Extended"]

    def test_a_bot_makes_the_fourth(self):
        filled = Shove(["", ""]).match.game.setup.filled_seats
        assert (filled({"across": True}, 3), filled({}, 3)) == (4, 3)


class TestOpenDraw:
    def test_everyone_sees_the_box_and_the_first_touch_takes_the_tile(self):
        game = Shove(["", ""], box="1-2 3-4 5-6", open_draw=True)
        wanted = game.view().open_box[1].id
        game.do(1, Draw(wanted))
        game.wait(25)
        assert game.do(0, Draw(wanted)).race == Race(1, 0, 25)
        assert (game.hand(1), spell(game.view().open_box)) == ("3-4", "1-2 5-6")

    def test_a_tile_must_be_named(self):
        game = Shove(["", ""], open_draw=True)
        assert game.draw(0).code == game.draw(0, 7).code == "pick_a_tile"


class TestHands:
    def test_play_any_one_then_draw_one(self):
        game = Shove(["7-7 2-3 8-8", "4-4 5-5 6-6"], ["0: 1-2"], box="9-9 0-0", hand=3)
        assert game.draw(0).code == "hand_full"
        game.play(0, 0, tile=1)
        assert game.start(0).code == "draw_first"
        game.draw(0)
        assert game.hand(0) == "7-7 8-8 9-9"
        assert (game.view(1).hands[0].count, game.view(1).hands[0].tiles) == (3, ())

    def test_hands_are_dealt_full(self):
        game = Shove(["1-1", ""], box="", hand=5)
        game.start(0)
        game.wait(BREAK_MS)
        assert ([hand.count for hand in game.view().hands], game.view().box) == ([5, 5], 45)

    def test_the_hold_clock_plays_the_oldest_tile_and_starts_again(self):
        game = Shove(["1-2 3-4 5-6", ""], box="", hand=3)
        game.wait(19_999)
        assert game.chains == ["0: 1-2"]
        game.wait(1)
        assert game.hand(0) == "5-6"


@pytest.mark.parametrize(
    ("chains", "side"),
    [
        (["0: 1-2 2-3", "0: 4-5 5-6", "1: 1-3 3-5 5-7"], 1),
        (["0: 1-2 2-3", "0: 4-5 5-6", "1: 1-3 3-5", "1: 7-7", "1: 8-8"], 0),
        (["0: 1-2 2-3", "1: 1-3 3-5"], 0),
        (["0: 1-2 2-3", "1: 1-3 3-5", "1: 7-7"], None),
    ],
)
def test_dry_longest_compares_chain_by_chain(chains, side):
    game = Shove(["9-9", ""], chains, box="", dry="longest")
    result = game.start(0)[-1].result
    assert (result.side, result.how) == (side, "dry" if side is None else "longest")
    assert sum(game.state.wins) == (side is not None)
