"""Two players at once: exactly one result, and the loser is told why and by how much."""

import pytest

from quickbones.core.play import Race
from quickbones.games.loop import Call
from quickbones.games.shove import Draw, Start
from quickbones.match.frames import Refused, Update
from quickbones.match.judge import Link
from quickbones.match.runner import Runner
from tests.games.positions import Loop, Shove, kinds

FOUR = "1-2 2-3 3-4 4-5"
ROUND_TRIPS = (20, 200)


def race(game, actions, delays, seed=0):
    """Seat 0 is near and seat 1 far. Each acts its delay after seeing the table. Gives the events and refusals."""
    game.match.seed = str(seed)
    table = Runner(game.match)
    links = [Link(round_trip) for round_trip in ROUND_TRIPS]
    table.judge.links += links
    for seat in sorted((0, 1), key=lambda seat: delays[seat] + ROUND_TRIPS[seat]):
        table.submit(seat, actions[seat], delays[seat] + ROUND_TRIPS[seat], links[seat], (0, delays[seat]))
    news = table.advance(1500)
    events = [event for each in news if isinstance(each, Update) for event in each.events]
    return events, [each.refusal for each in news if isinstance(each, Refused)]


FIRST = pytest.mark.parametrize(("winner", "delays"), [(0, (500, 530)), (1, (530, 500))])


@FIRST
def test_two_calls_on_the_last_loop(winner, delays):
    game = Loop("3-3", stock="")
    events, (refusal,) = race(game, [Call(0)] * 2, delays)
    assert (kinds(events), game.state.build.seat) == (["Called", "Race"], winner)
    assert refusal.race == events[1] == Race(winner, 1 - winner, 30)


@FIRST
@pytest.mark.parametrize("wins", [1, 4])
def test_two_fifth_tiles(winner, delays, wins):
    game = Shove(["5-6", "5-7"], [f"0: {FOUR}", f"1: {FOUR}"], wins=wins)
    events, (refusal,) = race(game, [game.aim(0, 0), game.aim(1, 1)], delays)
    assert (kinds(events), game.state.wins) == (["Extended", "Decided", "Race"], (1 - winner, winner))
    assert (refusal.message, refusal.race) == ("The round was just won.", Race(winner, 1 - winner, 30))


@FIRST
def test_a_fifth_tile_against_a_shove(winner, delays):
    game = Shove(["5-6", "5-7"], [f"0: {FOUR}"])
    events, (refusal,) = race(game, [game.aim(0, 0), game.aim(1, 0)], delays)
    assert kinds(events) == (["Shoved", "Race"] if winner else ["Extended", "Decided", "Race"])
    assert refusal.race == Race(winner, 1 - winner, 30)
    assert game.hand(1 - winner)


@pytest.mark.parametrize("builder", [0, 1])
def test_an_exact_tie_goes_to_the_builder(builder):
    for seed in range(12):
        game = Shove(["5-6", "5-7"], [f"{builder}: {FOUR}"])
        race(game, [game.aim(0, 0), game.aim(1, 0)], (500, 500), seed)
        assert game.state.result.side == builder


def test_other_ties_go_by_lot():
    winners = [race(Loop("3-3"), [Call(0)] * 2, (500, 500), seed)[0][0].seat for seed in range(100)]
    assert 35 < sum(winners) < 65


@FIRST
def test_two_hands_on_one_open_tile(winner, delays):
    game = Shove(["", ""], open_draw=True)
    _, (refusal,) = race(game, [Draw(game.state.box[2].id)] * 2, delays)
    assert (game.hand(winner), refusal.race) == ("0-2", Race(winner, 1 - winner, 30))


@pytest.mark.parametrize("delays", [(500, 500), (500, 501), (501, 500)])
def test_plays_on_different_chains_both_land(delays):
    game = Shove(["2-6", "4-7"], ["0: 1-2", "0: 3-4"])
    events, refusals = race(game, [game.aim(0, 0), game.aim(1, 1)], delays)
    assert (sorted(kinds(events)), refusals) == (["Extended", "Shoved"], [])


def test_a_draw_sent_behind_a_play_stays_behind_it():
    for seed in range(8):
        game = Shove(["2-6", ""])
        game.match.seed = str(seed)
        table, link = Runner(game.match), Link(200)
        table.judge.links += [link, Link(200)]
        table.submit(0, Start(game.state.hands[0].tiles[0].id, 2), 700, link, (0, 500))
        table.submit(0, Draw(), 700, link, (0, 480))
        table.submit(1, Draw(), 700, table.judge.links[1], (0, 500))
        assert not any(isinstance(each, Refused) for each in table.advance(1000))


def test_in_a_crowd_every_loser_is_told_but_only_the_nearest_are_shown():
    table = Runner(Loop("3-3", seats=50).match)
    for seat in range(50):
        table.submit(seat, Call(0), 100 + seat)
    news = table.advance(1000)
    assert [each.refusal.race.margin for each in news if isinstance(each, Refused)] == list(range(1, 50))
    assert [each.events[0].loser for each in news[1:] if isinstance(each, Update)] == [1, 2, 3]
