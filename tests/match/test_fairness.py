"""The faster player wins, whatever the links."""

import math
from itertools import pairwise
from statistics import fmean

import pytest

from quickbones.games.loop import Call
from quickbones.games.loop.model import Called
from quickbones.games.shove import Draw
from quickbones.match.frames import Update
from quickbones.match.judge import CAP_MS, Link
from tests.games.playing import averages, moments, new_table, play

NEAR, FAR = 20, 200


@pytest.mark.parametrize(
    ("bots", "pings"), [(["perfect:300", "perfect:280"], (NEAR, FAR)), (["perfect:280", "perfect:300"], (FAR, NEAR))]
)
def test_the_slow_link_wins_its_races_when_it_is_20_ms_faster(bots, pings):
    played = [moment for seed in range(40) for moment in moments(play("loop", bots, {}, seed, pings))]
    callers = [event.seat for moment in played for event in moment.events if isinstance(event, Called)]
    assert callers.count(pings.index(FAR)) >= 0.99 * len(callers) > 400


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("game", "bot", "settings"),
    [
        ("loop", "perfect", {}),
        ("loop", "medium", {}),
        ("shove", "guard:3", {"wins": 1}),
        ("shove", "medium", {"wins": 1}),
    ],
)
def test_equal_players_win_equally(game, bot, settings):
    """Each deal is played from both seats, so that its luck cancels."""
    near_first, far_first = (averages(game, [bot] * 2, 500, settings, pings) for pings in ((NEAR, FAR), (FAR, NEAR)))
    assert 0.47 <= (near_first["win_rate"] + 1 - far_first["win_rate"]) / 2 <= 0.53


def test_a_distant_player_draws_as_often():
    """To half a millisecond a tile: bots that keep in step give every race to one that drifts ahead at all."""
    gaps = [], []
    for seed in range(150):
        entries = play("shove", ["guard:3"] * 2, {"wins": 1, "dry_limit": 1}, seed, (NEAR, FAR)).entries
        for seat, found in enumerate(gaps):
            draws = [entry.at for entry in entries if entry.seat == seat and entry.action == Draw()]
            found += [gap for a, b in pairwise(draws) if (gap := b - a) < 1300]
    near, far = map(fmean, gaps)
    assert far == pytest.approx(near, abs=0.5)
    assert far <= 300 + 600 + 300


def table_with_links(*round_trips):
    """A game of Loop whose first frame left at 1000."""
    table = new_table("loop", [None] * len(round_trips), {"beat_ms": 10_000})
    table.judge.links += [Link(round_trip) for round_trip in round_trips]
    table.advance(1000)
    return table, table.judge.links, table.snapshot(1000).seq


def first_call(table):
    return next(news for news in table.advance(5000) if isinstance(news, Update))


@pytest.mark.parametrize(("round_trip", "allowance"), [(20, 60), (200, 240), (2000, CAP_MS)])
@pytest.mark.parametrize("claimed", [0, -5, -1e300, 1e300, math.nan, math.inf, -math.inf])
def test_a_liar_gains_no_more_than_its_links_allowance(claimed, round_trip, allowance):
    table, links, seq = table_with_links(round_trip, 20)
    table.submit(0, Call(0), 3000, links[0], (seq, claimed))
    assert first_call(table).at == (3000 - allowance if claimed <= 0 else 3000)


@pytest.mark.parametrize("seen", [None, (999, 0), (-1, 0)])
def test_a_frame_that_was_never_sent_earns_nothing(seen):
    table, links, _ = table_with_links(200, 20)
    table.submit(0, Call(0), 3000, links[0], seen)
    assert first_call(table).at == 3000


def test_nobody_acts_before_the_frame_that_they_name():
    table, links, seq = table_with_links(200, 20)
    table.submit(0, Call(0), 1010, links[0], (seq, -100))
    assert first_call(table).at == 1000


@pytest.mark.parametrize(("others", "wait"), [((), 0), ((1,), 41), ((200, 20), 240), ((2000,), CAP_MS)])
def test_an_action_waits_only_for_the_slowest_other_link_and_never_past_the_cap(others, wait):
    table, links, _ = table_with_links(100, *others)
    table.submit(0, Call(0), 3000, links[0])
    assert first_call(table).now == 3000 + wait


@pytest.mark.parametrize("game", ["loop", "shove"])
def test_a_two_second_link_delays_nobody_past_the_cap_in_a_whole_match(game):
    assert max(entry.lag for entry in play(game, ["hard"] * 2, {}, 0, (NEAR, 2000)).entries) == CAP_MS


def test_a_call_made_in_time_beats_a_timer_that_ran_out_while_it_travelled():
    table, links, seq = table_with_links(200, 20)
    table.submit(0, Call(0), 10_190, links[0], (seq, 8990))
    assert table.advance(11_000)[0].events == (Called(0),)
    assert table.match.state.flips == 1


def test_a_call_delay_counts_against_the_caller():
    table = new_table("loop", [None, None], {"call_delay_ms@1": 500})
    table.submit(0, Call(0), 100)
    table.submit(1, Call(0), 590)
    table.advance(1000)
    assert table.match.state.build.seat == 1
