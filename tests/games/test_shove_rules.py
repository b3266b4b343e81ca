"""The plain game of Shove, with its rulings and guards, as small positions."""

import pytest

from quickbones.core.play import Race
from quickbones.games.shove import Draw, Play, Start
from quickbones.games.shove.rounds import BREAK_MS
from tests.games.positions import Shove, kinds, spell

FOUR = "1-2 2-3 3-4 4-5"


def run_dry(game):
    """Play out a round with nothing but starts."""
    while not game.state.result:
        game.draw(0)
        game.start(0)
    game.wait(BREAK_MS)


def win_round(game, seat):
    """Lay everything on a chain if it fits, alone, until a round is won."""
    wins = game.state.wins
    while game.state.wins == wins:
        game.draw(seat)
        tile = game.state.hands[seat].tiles[0]
        chain = max((chain for chain, _ in game.view().matches(tile)), key=lambda c: len(c.tiles), default=None)
        game.do(seat, chain.play(tile) if chain else Start(tile.id, tile.b))
    game.wait(BREAK_MS)


class TestDrawing:
    def test_a_tile_must_be_played_before_the_next_is_drawn(self):
        game = Shove(["", ""])
        assert game.do(0, Start(500, 0)).code == "draw_first"
        game.draw(0)
        assert game.draw(0).code == "hand_full"
        game.start(0)
        assert kinds(game.draw(0)) == ["Drew"]

    @pytest.mark.parametrize(("seat", "reach"), [(0, 1200), (1, 600)])
    def test_a_tile_is_neither_seen_nor_playable_until_the_reach_is_over(self, seat, reach):
        game = Shove(["", ""], box="4-7 1-1", **{"reach_ms@1": 1200})
        game.do(seat, Draw())
        game.wait(reach - 1)
        assert game.view(seat).hands[seat].tiles == ()
        assert game.start(seat).code == "reaching"
        game.wait(1)
        assert spell(game.view(seat).hands[seat].tiles) == "4-7"
        assert game.view(1 - seat).hands[seat].tiles == game.view().hands[seat].tiles == ()
        assert kinds(game.start(seat)) == ["Started"]

    def test_a_face_down_box_offers_no_choice(self):
        game = Shove(["", ""])
        assert game.view(0).open_box is None
        assert game.draw(0, game.state.box[2].id).code == "face_down"

    def test_an_empty_box(self):
        assert Shove(["", "1-2"], box="").draw(0).code == "box_empty"


class TestPlaying:
    @pytest.mark.parametrize(("live", "chain"), [(2, "0: 7-2"), (7, "0: 2-7")])
    def test_the_starter_picks_the_live_half_even_if_the_tile_fits_elsewhere(self, live, chain):
        game = Shove(["2-7", ""], ["0: 1-2"])
        assert game.start(0, 3).code == "no_half"
        game.start(0, live)
        assert game.chains == ["0: 1-2", chain]

    @pytest.mark.parametrize(("tile", "chain"), [("2-7", "0: 1-2 2-7"), ("7-2", "0: 1-2 2-7"), ("2-2", "0: 1-2 2-2")])
    def test_either_half_extends_and_a_double_lies_in_line(self, tile, chain):
        game = Shove([tile, ""], ["0: 1-2"])
        game.play(0, 0)
        assert (game.chains, game.hand(0)) == ([chain], "")

    def test_a_shove_takes_the_whole_chain_and_the_shoving_tile_to_the_floor(self):
        game = Shove(["9-5", ""], [f"1: {FOUR}", "1: 8-5"])
        (shoved,) = game.play(0, 0)
        assert (spell(shoved.fall.tiles), shoved.fall.length) == (f"{FOUR} 5-9", 4)
        assert (game.chains, game.hand(0)) == (["1: 8-5"], "")

    def test_a_new_chain_takes_the_first_empty_lane(self):
        game = Shove(["2-9", "7-7"], ["1: 1-2", "1: 3-4"])
        game.play(0, 0)
        game.start(1)
        assert [chain.lane for chain in game.state.chains] == [1, 0]

    @pytest.mark.parametrize("owner", [0, 1])
    def test_only_the_live_end_counts_and_a_miss_is_a_fumble(self, owner):
        game = Shove(["1-9", ""], [f"{owner}: 1-2"])
        assert game.play(0, 0, end=1).code == "no_end"
        assert kinds(game.play(0, 0)) == ["Fumbled"]
        game.wait(699)
        assert game.start(0).code == "busy"
        game.wait(1)
        assert kinds(game.start(0)) == ["Started"]

    def test_a_play_on_a_changed_chain_costs_nothing_even_if_it_still_fits(self):
        game = Shove(["2-9", "2-2"], ["1: 1-2"])
        shove = game.aim(0, 0)
        game.play(1, 0)
        game.wait(30)
        assert game.do(0, shove).race == Race(1, 0, 30)
        assert kinds(game.play(0, 0)) == ["Shoved"]

    def test_a_play_on_a_fallen_chain_keeps_the_tile(self):
        game = Shove(["2-9", "2-3"], ["1: 1-2"])
        game.play(0, 0)
        assert game.play(1, 0).code == "fallen"
        assert kinds(game.start(1)) == ["Started"]

    def test_unknown_tiles_and_chains_are_refused(self):
        game = Shove(["2-9", "2-3"], ["1: 1-2"])
        assert game.do(0, game.aim(1, 0)).code == "no_tile"
        assert game.do(0, Play(game.aim(0, 0).tile, 7, 0)).code == "no_chain"


class TestRounds:
    def test_the_fifth_tile_wins_and_a_fresh_round_follows(self):
        game = Shove(["5-6", "1-1"], [f"0: {FOUR}"])
        assert kinds(game.play(0, 0)) == ["Extended", "Decided"]
        assert game.start(1).code == "over"
        assert kinds(game.wait(BREAK_MS)) == ["Dealt"]
        view = game.view(0, 1)
        assert (view.wins, view.box, view.chains, view.floor, view.hands[1].count) == ((1, 0), 55, (), (), 0)

    def test_the_fourth_does_not(self):
        assert kinds(Shove(["4-5", ""], ["0: 1-2 2-3 3-4"]).play(0, 0)) == ["Extended"]

    def test_a_late_play_raced_nobody_unless_it_contested_the_win(self):
        game = Shove(["5-6", "8-9"], [f"0: {FOUR}", "1: 7-8"])
        game.play(0, 0)
        assert game.play(1, 1).race is None

    def test_the_very_last_tile_can_win(self):
        game = Shove(["5-6", ""], [f"0: {FOUR}"], box="")
        assert game.play(0, 0)[-1].result.how == "goal"

    def test_a_round_is_dry_only_when_the_hands_are_empty_too(self):
        game = Shove(["7-7", "8-8"], [f"0: {FOUR}"], box="")
        assert kinds(game.start(0)) == ["Started"]
        assert game.start(1)[-1].result.how == "dry"
        game.wait(BREAK_MS)
        assert (game.state.wins, game.state.round, game.match.outcome) == ((0, 0), 1, None)

    @pytest.mark.parametrize(("settings", "needed"), [({}, 4), ({"wins": 7}, 7), ({"wins": 1}, 1)])
    def test_match_lengths(self, settings, needed):
        game = Shove(["", ""], box="1-2 2-3 3-4", goal=3, **settings)
        for seat in [1, 0] * (needed - 1):
            win_round(game, seat)
        assert not game.match.outcome
        win_round(game, 0)
        assert (game.match.outcome.scores, game.match.outcome.winners) == ((needed, needed - 1), (0,))

    def test_ten_dry_rounds_draw_a_level_match(self):
        game = Shove(["", ""], top=3)
        for _ in range(10):
            assert not game.match.outcome
            run_dry(game)
        assert (game.match.outcome.reason, game.match.outcome.shares) == ("drawn", (0.5, 0.5))

    def test_dry_rounds_count_only_in_a_row_and_end_on_the_score_so_far(self):
        game = Shove(["", ""], goal=3, dry_limit=2)
        run_dry(game)
        win_round(game, 1)
        run_dry(game)
        assert not game.match.outcome
        run_dry(game)
        assert (game.match.outcome.reason, game.match.outcome.winners) == ("dry_limit", (1,))


class TestHoldClock:
    def test_a_tile_may_be_held_for_ever_while_the_box_has_more(self):
        assert Shove(["1-2", ""]).wait(3_600_000) == ()

    def test_it_runs_from_when_the_box_empties_and_leaves_the_higher_half_live(self):
        game = Shove(["8-3", ""], box="1-2")
        game.wait(30_000)
        game.do(1, Draw())
        assert game.wait(9999) == ()
        assert game.wait(1)[0].forced
        assert game.chains == ["0: 3-8"]
        assert kinds(game.wait(600)) == ["Started", "Decided"]

    def test_fumbling_does_not_restart_it(self):
        game = Shove(["8-3", "4-4"], ["0: 1-2"], box="")
        game.wait(9900)
        game.play(0, 0)
        assert kinds(game.wait(100)) == ["Started", "Started", "Decided"]
