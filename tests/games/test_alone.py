"""Playing alone: the flip limit, pace and par, a day's and a challenge's table, and Shove for one."""

from datetime import UTC, date, datetime
from functools import partial

import msgspec
import pytest

from benchmarks import daily
from quickbones.core.errors import OptionError
from quickbones.games import GAMES, loop
from quickbones.games.shove.practice import practise
from quickbones.match.match import Match
from quickbones.match.timing import par, timing
from quickbones.protocol.messages import Denied
from tests.games.playing import moments, play
from tests.rooms.memory import COUNT_IN, DATE, MemoryTable

LOOP = GAMES["loop"]
SOLO = LOOP.preset("solo").settings
TODAY = datetime.fromtimestamp(DATE, UTC).date()


def full_table(**settings):
    match = Match(LOOP, LOOP.configure(SOLO | settings, 1), "seed")
    answers = [match.act(0, loop.Flip(), 200 * count) for count in range(8)]
    return match, answers[-1]


def test_no_eighth_tile_can_be_flipped_by_hand_or_on_a_beat():
    match, eighth = full_table()
    assert eighth.code == "table_full"
    match.act(0, loop.SetBeat(300), 2000)
    while not match.outcome:
        match.expire()
    assert (match.state.flips, match.outcome.reason) == (7, "quiet")


def test_a_lockout_at_a_full_table_still_runs_out():
    match, _ = full_table()
    for action in (loop.Call(0), loop.GiveUp()):
        match.act(0, action, 2000)
    for _ in range(3):
        match.expire()
    assert LOOP.rules.view(match.state, (0,), match.clock).may_call(0)
    assert match.due > match.clock + 50_000


def test_the_memorised_recipe_reaches_par_only_with_no_flip_limit():
    recipe, days = daily.FIRST_RECIPES[0], daily.deals(3, date(2027, 1, 1))
    assert (daily.share_at_par(recipe, days, {"flip_limit": False}), daily.share_at_par(recipe, days)) == (1, 0)


@pytest.mark.sweep
def test_no_recipe_that_a_short_search_finds_reaches_par():
    [(_, best), *_] = daily.search(40, daily.deals(6, date(2020, 1, 1)))
    assert daily.share_at_par(best, daily.deals(100, date(2027, 1, 1))) <= 0.01


def test_par_follows_the_deal_and_is_the_same_every_time():
    pars = [par(LOOP, deal) for deal in "abcdefa"]
    assert pars[0] == pars[-1] and len(set(pars)) > 2
    assert all(30_000 < each < 90_000 for each in pars)


@pytest.mark.parametrize("seed", range(6))
def test_a_pace_marks_when_each_four_tiles_were_held_for_good(seed):
    match = play("loop", [partial(loop.Human, style="easy", false_alarms=0.2)], SOLO, seed)
    played = moments(match)
    found = timing(match, played)
    lacking = [[each for each in played if each.before.scores[0] < 4 * mark] for mark in range(1, 8)]
    assert found.pace == tuple(each[-1].at for each in lacking)[: match.outcome.scores[0] // 4]
    assert (found.deal, found.par) == (str(seed), par(LOOP, str(seed)))


def test_only_a_game_alone_is_timed_and_only_the_usual_one_has_a_par():
    pair, odd = play("loop", ["hard", "hard"]), play("loop", ["hard"], {"top": 5})
    assert timing(pair, moments(pair)) is None
    assert (len(timing(odd, moments(odd)).pace), timing(odd, moments(odd)).par) == (7, None)


def first_tile(**create):
    table = MemoryTable("loop", preset="solo", **create)
    table.wait(COUNT_IN)
    table.creator.ask("act", seat=0, action={"type": "flip"})
    table.wait(500)
    return table.creator.room["deal"], table.live.match.state.stock


def test_a_day_has_the_same_tiles_whenever_it_is_played_and_so_has_its_challenge():
    today, long_ago = first_tile(mode="daily"), first_tile(mode="daily", day="2026-01-01")
    assert today == first_tile(mode="daily", day=str(TODAY)) != long_ago
    assert long_ago == first_tile(mode="challenge", deal="daily-2026-01-01")


@pytest.mark.parametrize(
    ("game", "create", "why"),
    [
        ("loop", {"mode": "daily", "day": "2099-01-01"}, "not come yet"),
        ("loop", {"mode": "daily", "settings": {"top": 3}}, "only a challenge"),
        ("loop", {"mode": "friends", "deal": "known"}, "only a challenge"),
        ("loop", {"mode": "bot", "day": "2026-01-01"}, "Only a daily"),
        ("loop", {"mode": "challenge"}, "needs a deal"),
        ("loop", {"mode": "challenge", "deal": "a", "settings": {"flipper": "judge"}}, "against the clock"),
        ("loop", {"mode": "challenge", "deal": "a", "settings": {"top": 99}}, "from 3 to 15"),
        ("shove", {"mode": "challenge", "deal": "a"}, "2 to 8 players"),
    ],
)
def test_a_table_that_cannot_be_is_refused(game, create, why):
    with pytest.raises(Denied) as refused:
        MemoryTable(game, **create)
    assert why in str(refused.value.wording)


@pytest.mark.parametrize("deal", ["a", "daily-2027-01-15"])
def test_each_position_of_a_run_has_a_plain_answer_and_a_chain_that_only_looks_like_one(deal):
    run = practise({"deal": deal})
    for position in run.positions:
        [tile], near = position.view.hands[0].tiles, [each for each in position.view.chains if len(each.tiles) == 4]
        own, theirs = (
            [each.id for each in near if each.side == side and tile.has(each.ends[0].number)] for side in (0, 1)
        )
        assert (list(position.right), position.wins) == (own or theirs, bool(own))
        assert position.right and len(near) > len(own + theirs)
    chains = [len(position.view.chains) for position in run.positions]
    assert chains == sorted(chains) and chains[0] <= 9 and chains[-1] >= 19
    assert 15 <= sum(position.wins for position in run.positions) <= 35
    assert msgspec.json.encode(run) != msgspec.json.encode(practise({"deal": f"{deal}x"}))


@pytest.mark.parametrize("asked", [{}, {"deal": ""}, {"deal": "x" * 65}, {"deal": 3}, {"deal": "a", "level": 1}])
def test_a_request_that_is_no_run_is_refused(asked):
    with pytest.raises(OptionError, match="not a run"):
        practise(asked)
