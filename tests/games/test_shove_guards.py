"""The guards against playing unseen."""

from pathlib import Path

import msgspec
import pytest

from quickbones import Match, simulate
from quickbones.core.errors import RecordError
from quickbones.games import GAMES
from quickbones.games.shove import Pass
from quickbones.match.record import read_record, replay
from tests.games.positions import Shove

UNGUARDED = {"refumble_ms": 0, "start_ms": 0}
QUICK = {"top": 6, "goal": 3, "wins": 1}
BOX = " ".join(["0-0"] * 30)


def fumble(table):
    """What it costs, once that has been waited out."""
    began = table.now
    table.play(0, 0)
    table.wait(table.state.hands[0].busy_until - began)
    return table.now - began


def flood(table, seat=0):
    """How long the draw took."""
    began = table.now
    table.draw(seat)
    took, slowed = table.now - began, table.view().hands[seat].slowed
    table.start(seat)
    return took, slowed


def test_each_fumble_in_a_run_costs_more_up_to_a_limit():
    table = Shove(["1-2", ""], ["0: 3-4"])
    assert [fumble(table) for _ in range(7)] == [700, 2200, 3700, 5200, 6700, 6700, 6700]
    assert [hand.fumbles for hand in table.view().hands] == [7, 0]


@pytest.mark.parametrize(("pause", "cost"), [(10_000, 2200), (10_001, 700)])
def test_a_slip_is_forgiven_by_time_and_not_by_a_play(pause, cost):
    table = Shove(["1-2", ""], ["0: 3-4"])
    fumble(table)
    table.start(0)
    table.draw(0)
    table.wait(pause - 600)
    assert fumble(table) == cost


@pytest.mark.parametrize(("settings", "cost"), [({"refumble_ms": 0}, 700), ({"fumble_ms": 0}, 0)])
def test_the_rise_can_be_turned_off(settings, cost):
    table = Shove(["1-2", ""], ["0: 3-4"], **settings)
    assert [fumble(table) for _ in range(3)] == [cost] * 3


def test_a_run_of_quick_starts_slows_that_players_draws_and_starting_stays_legal():
    table = Shove(["", ""], box=BOX)
    assert [flood(table) for _ in range(7)] == [(600, False)] * 4 + [(700, True)] + [(2500, True)] * 2
    assert len(table.chains) == 7
    assert flood(table, seat=1) == (600, False)


def test_a_slowed_tile_stays_unseen_until_it_arrives():
    match = Match("shove", ["flooder", None], seed=1)
    while not match.view().hands[0].slowed:
        match.wait()
    hand = match.view(0).hands[0]
    assert hand.ready_at - match.now > match.options.reach_ms and (hand.count, hand.tiles) == (1, ())


def test_a_pause_earns_the_quick_starts_back():
    table = Shove(["", ""], box=BOX)
    for _ in range(8):
        flood(table)
    table.wait(10_000)
    assert [flood(table) for _ in range(4)] == [(600, False)] * 4


def test_another_play_between_the_starts_does_not_clear_the_run():
    table = Shove(["", ""], ["0: 1-0"], box=BOX)
    for _ in range(8):
        flood(table)
    table.draw(0)
    table.play(0, 0)
    flood(table)
    assert flood(table)[1]


def test_a_placer_is_slowed_at_the_slot():
    table, draws = Shove(["", "", "", ""], box=BOX, roles="grabber"), []
    for _ in range(8):
        table.draw(2)
        table.do(2, Pass())
        draws.append(flood(table))
    assert draws[0] == (0, False) and draws[-1] == (1900, True)


@pytest.mark.parametrize("settings", [{"turns": True}, {"start_ms": 0}])
def test_nobody_is_slowed_in_turn_play_or_with_the_guard_off(settings):
    table = Shove(["", ""], box=BOX, **settings)
    assert {flood(table, turn % 2) for turn in range(24)} == {(600, False)}


def test_a_record_from_before_the_guards_replays_without_them():
    match = Match("shove", ["tapper", "flooder"], {"wins": 1, **UNGUARDED}, seed=1)
    while not match.outcome:
        match.wait()
    record = read_record(match.record())
    earlier = {name: value for name, value in record.options.items() if name not in UNGUARDED}
    assert replay(msgspec.structs.replace(record, options=earlier), GAMES)[0].outcome == match.outcome
    for name in UNGUARDED:
        guarded = record.options | {name: GAMES["shove"].options[name].default}
        with pytest.raises(RecordError, match="does not replay"):
            replay(msgspec.structs.replace(record, options=guarded), GAMES)


def test_a_released_record_keeps_the_guards_off_when_it_is_saved_again():
    record = read_record((Path(__file__).parents[1] / "released/data/bc7573e/v1-shove.json").read_bytes())
    assert replay(record, GAMES)[0].options.settings().items() >= (record.options | UNGUARDED).items()


def rate(metric, bots, settings, games):
    return simulate("shove", bots, settings, games=games).metrics[metric]


@pytest.mark.parametrize(("settings", "games", "most"), [({}, 25, 0.35), (QUICK, 300, 0.5)])
def test_tapping_unseen_wins_without_the_guards_and_loses_with_them(settings, games, most):
    bots = ["tapper:press_ms=100", "medium"]
    assert rate("win_rate_1", bots, settings | UNGUARDED, games).low > 0.5
    assert rate("win_rate_1", bots, settings, games).high < most


def test_in_turn_play_tapping_unseen_wins_unless_fumbles_use_up_the_turn():
    bots = ["flooder:press_ms=100:tries=2:shove_within=2:run=2:waits=true", "easy"]
    assert rate("win_rate_1", bots, {"turns": True}, 30).low > 0.5
    assert rate("win_rate_1", bots, GAMES["shove"].preset("turns").settings, 30).mean < 0.5


def test_flooding_dries_most_rounds_without_the_guards_and_few_with_them():
    bots, one_deal = ["flooder:press_ms=100", "medium"], {"wins": 1, "dry_limit": 1}
    assert rate("dry_rate", bots, one_deal | UNGUARDED, 60).low > 0.6
    assert rate("dry_rate", bots, one_deal, 100).high < 0.3


@pytest.mark.sweep
@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
def test_honest_play_hardly_notices(level):
    one_deal = {"wins": 1, "dry_limit": 1}
    on, off = (simulate("shove", [level] * 2, one_deal | each, games=400).metrics for each in ({}, UNGUARDED))
    assert on["round_seconds"].mean == pytest.approx(off["round_seconds"].mean, rel=0.1)
    assert on["dry_rate"].mean == pytest.approx(off["dry_rate"].mean, abs=0.05)


def test_the_metrics_say_how_rounds_were_decided():
    settings = {"dry": "longest", "top": 6, "wins": 1}
    metrics = simulate("shove", ["medium"] * 3, settings, games=60).metrics
    shares = [metrics[f"{how}_rate"].mean for how in ("goal", "longest", "dry")]
    assert sum(shares) == pytest.approx(1) and shares[1] > 0.7 > 0.15 > shares[2]
