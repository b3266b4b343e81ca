"""How the bots play."""

from functools import partial

import pytest
from msgspec.structs import replace

from quickbones.core.chance import Chance
from quickbones.games import GAMES, loop, shove
from quickbones.games.loop.model import Disputed, Failed, Flipped
from quickbones.games.shove.human_bots import MEDIUM, Human
from quickbones.games.shove.model import Blocked, Extended, Heckled, Shoved
from tests.games.playing import averages, moments, new_table, play
from tests.games.positions import Loop, Shove

FOUR = "1-2 2-3 3-4 4-5"
ONE_ROUND = {"wins": 1}


def events(match, kind):
    return [event for moment in moments(match) for event in moment.events if isinstance(event, kind)]


def human(**traits):
    return partial(Human, style=replace(MEDIUM, **traits))


SHARP = human(own_attention=1, rival_attention=1, lag_ms=0, slips=0, spite=0, foresight=3, box_attention=1)


def move(game, maker, seat=0):
    """The first action that a bot takes in a position."""
    bot, now = maker(seat, game.match.options, Chance("move")), game.now
    while not (plan := bot.decide(game.view(seat), now, None)).action:
        now = plan.at
    return plan.action


@pytest.mark.parametrize("bots", [("medium", "easy"), ("hard", "medium")])
@pytest.mark.parametrize(("game", "settings"), [("loop", {}), ("shove", ONE_ROUND)])
def test_each_level_beats_the_one_below(game, settings, bots):
    assert averages(game, bots, 100, settings)["win_rate"] >= 0.7


class TestLoop:
    def test_calling_blind_does_not_pay(self):
        assert averages("loop", ["blind", "medium"], 100)["win_rate"] < 0.35

    def test_people_like_bots_sometimes_call_wrongly_and_pay(self):
        fails = [fail for seed in range(20) for fail in events(play("loop", ["easy", "easy"], seed=seed), Failed)]
        assert 0 < len(fails) < 40
        assert any(fail.returned for fail in fails)

    def test_perfect_calls_on_time_and_builds_the_longest(self):
        game = Loop("3-3 1-2 2-4 4-1 4-5 5-1")
        bot = GAMES["loop"].bot("perfect:250")(0, game.match.options, Chance(0))
        while not game.state.piles:
            plan = bot.decide(game.view(0), game.now, None)
            game.wait(plan.at - game.now)
            game.do(0, plan.action)
        assert (game.now, game.state.scores) == (250 + 4 * 100, (4, 0))

    @pytest.mark.parametrize("bot", ["easy", "perfect"])
    def test_a_stand_in_undoes_a_ring_that_leads_nowhere(self, bot):
        game = Loop("3-3 1-2")
        game.take("1-2")
        assert move(game, GAMES["loop"].bot(bot)) == loop.Undo()

    def test_a_bot_in_the_judges_chair_flips_every_tile_and_rules(self):
        match = play("loop", ["hard", "hard"], {"flipper": "judge"})
        acts = [type(entry.action) for entry in match.entries if entry.seat == 2]
        assert acts.count(loop.Flip) == len(events(match, Flipped))
        assert acts.count(loop.Rule) == len(events(match, Disputed)) > 0

    def test_a_crowd_clears_the_table(self):
        assert play("loop", ["medium"] * 200).outcome.reason == "cleared"


class TestShove:
    def test_two_medium_bots_play_rounds_of_a_good_length(self):
        figures = averages("shove", ["medium"] * 2, 200, ONE_ROUND)
        assert figures["dry_rate"] <= 0.3
        assert 45 <= figures["round_seconds"] <= 150

    @pytest.mark.parametrize(("bot", "seconds"), [("easy", 4), ("medium", 2.7), ("hard", 1.8)])
    def test_pace(self, bot, seconds):
        figures = averages("shove", [bot] * 2, 20, ONE_ROUND)
        assert 2 * figures["round_seconds"] / figures["tiles_drawn"] == pytest.approx(seconds, rel=0.12)

    @pytest.mark.parametrize(
        ("chains", "chosen"),
        [
            ([f"1: {FOUR}", f"0: {FOUR}"], 1),
            (["0: 3-4 4-5", "1: 1-3 3-4 4-5", "1: 0-1 1-2 2-3 3-9"], 2),
            (["1: 3-4 4-5", "0: 4-5", "0: 1-2 2-9", "0: 1-3 3-5"], 2),
            (["1: 3-4 4-5"], None),
        ],
    )
    def test_guard_wins_then_shoves_then_extends_the_oldest_longest_then_starts_high(self, chains, chosen):
        game = Shove(["9-5", ""], chains)
        expected = shove.Start(game.state.hands[0].tiles[0].id, 9) if chosen is None else game.aim(0, chosen)
        assert move(game, GAMES["shove"].bot("guard:3")) == expected

    def test_a_change_is_seen_late(self):
        game = Shove(["5-9", ""], [f"1: {FOUR}"])
        assert move(game, SHARP) == game.aim(0, 0)
        assert isinstance(move(game, human(rival_attention=1, slips=0, lag_ms=60_000)), shove.Start)

    def test_with_a_hand_it_plans_a_run(self):
        game = Shove(["2-9 2-7 7-8", ""], ["0: 1-2"], box="", hand=3)
        assert move(game, SHARP) == game.aim(0, 0, tile=1)

    @pytest.mark.parametrize("owner", [0, 1])
    def test_from_an_open_box_it_picks_the_tile_that_wins_or_denies(self, owner):
        game = Shove(["", ""], [f"{owner}: {FOUR}"], box="0-0 0-1 5-9 7-8", open_draw=True)
        assert move(game, SHARP) == shove.Draw(game.state.box[2].id)

    def test_in_relay_it_leaves_its_own_end_to_a_partner(self):
        game = Shove(["2-9", "", "", ""], ["0: 0-1 1-2", "2: 3-2"], relay=True)
        assert move(game, SHARP) == game.aim(0, 1)

    def test_across_it_blocks_and_topples(self):
        match = play("shove", ["hard"] * 4, {"across": True})
        assert len(events(match, Blocked)) > len(events(match, Shoved)) > 0

    def test_an_attacker_shoves_and_a_defender_builds(self):
        match = play("shove", ["attacker", "medium", "defender", "medium"], {"teams": True, "sets": 2, "wins": 10})
        shoves, builds = ([event.seat for event in events(match, kind)] for kind in (Shoved, Extended))
        assert shoves.count(0) > 3 * shoves.count(2)
        assert builds.count(2) > 1.2 * builds.count(0)

    def test_heckles_slow_it_down(self):
        def seconds_a_tile(bot):
            figures = averages("shove", [bot] * 4, 10, {"roles": "heckler", "wins": 1})
            return 2 * figures["round_seconds"] / figures["tiles_drawn"]

        assert seconds_a_tile(human(distraction_ms=1500)) > seconds_a_tile(human(distraction_ms=0)) + 0.3

    def test_hecklers_let_a_table_pause_when_its_players_have_gone(self):
        table = new_table("shove", [None, None, "medium", "medium"], {"roles": "heckler"})
        table.advance(600_000)
        assert table.paused
        assert len(events(table.match, Heckled)) == 2
