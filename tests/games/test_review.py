"""What a review finds in a match."""

from statistics import fmean

import pytest

from quickbones.core.play import Moment, Refusal, Step
from quickbones.games.loop import Call
from quickbones.games.loop.finder import is_loop
from quickbones.games.shove import Draw
from tests.games.playing import moments, play
from tests.games.positions import Loop, Shove

TRIANGLE = "1-4 4-5 5-1"


def by_seat(review):
    return list(zip(*(map(str, figure.cells) for figure in review.figures), strict=True))


class Filmed:
    """Keeps a position's moments, each shown `lag` after it happened."""

    def __init__(self, game, lag=0):
        self.moments, self.match, self.lag = [], game.match, lag
        act, expire = game.match.act, game.match.expire
        game.match.act = lambda seat, action, at: self._keep(at, seat, action, lambda: act(seat, action, at))
        game.match.expire = lambda: self._keep(game.match.due, None, None, expire)

    def _keep(self, at, seat, action, make):
        before, result = self.match.state, make()
        step = Step(before, (result.race,)) if isinstance(result, Refusal) else result
        self.moments.append(Moment(at, at + self.lag, seat, action, before, step.state, step.events))
        return result

    def review(self, kind):
        review = self.match.game.review(self.match.options, self.moments)
        titles = [str(figure.title) for figure in review.figures]
        rows = [dict(zip(titles, row, strict=True)) for row in by_seat(review)]
        return rows, [each for each in review.highlights if each.kind == kind]

    def awards(self, kind):
        review = self.match.game.review(self.match.options, self.moments)
        return [(each.seat, each.merit, str(each.figure)) for each in review.awards if each.kind == kind]


class TestLoop:
    def test_reactions_count_from_when_the_tile_was_shown(self):
        game = Loop("", stock="1-1 2-2 3-3")
        film = Filmed(game, lag=200)
        for wait, double in (2900, "1-1"), (2600, "2-2"), (3500, "3-3"):
            game.wait(wait)
            game.take(double)
        rows, (fastest,) = film.review("fastest")
        assert [(row["Usual reaction"], row["Fastest"]) for row in rows] == [("0.70 s", "0.40 s"), ("–", "–")]
        assert (fastest.text, fastest.entries, fastest.marks) == ("{0} called the double 2 in 0.40 s.", 4, (1,))
        assert film.awards("quickest_call") == [(0, -400, "0.40 s")]
        assert film.awards("most_doubles") == [(0, 3, "3 doubles")]
        assert film.awards("longest_streak") == [(0, 3, "3 loops in a row")]
        assert film.awards("longest_ring") == []

    def test_a_close_call(self):
        game = Loop("", stock="1-1")
        film = Filmed(game)
        game.wait(2500)
        game.call(1)
        game.wait(40)
        game.do(0, Call(0))
        game.tap("1-1")
        (close,) = film.review("close")[1]
        assert (close.text, close.seats, close.entries) == ("{0} called 40 ms before {1}.", (1, 0), 1)
        assert list(map(str, close.to_reader)) == ["You called 40 ms before {1}.", "{0} called 40 ms before you."]
        assert film.awards("closest_race") == [(1, -40, "First by 40 ms")]

    def test_a_longer_loop_broken_up_and_loops_left_at_the_end(self):
        game = Loop("", stock=f"{TRIANGLE} 5-3 3-1 6-6")
        film = Filmed(game)
        game.wait(10_500)
        game.take(TRIANGLE)
        game.wait(60_000)
        broken, left = film.review("missed")[1]
        assert (sorted(broken.marks), broken.entries) == ([0, 1, 3, 4], 5)
        assert (left.text, left.entries) == ("Nobody ever called the double 6.", len(film.moments))
        assert film.awards("longest_ring") == [(0, 3, "3 tiles")]

    @pytest.mark.parametrize(
        ("wait", "texts"), [(5000, []), (9000, ["Everyone missed the double 1 for 7.0 s, until {0} saw it."])]
    )
    def test_a_loop_that_lay_unseen(self, wait, texts):
        game = Loop("", stock="1-1")
        film = Filmed(game)
        game.wait(wait)
        game.take("1-1")
        assert [each.text for each in film.review("missed")[1]] == texts


class TestShove:
    def almost_won(self, hands, box):
        """Seat 0 lays the fourth tile of a chain that ends in 5."""
        game = Shove(hands, ["0: 1-2 2-3 3-4"], box=box, wins=1)
        film = Filmed(game)
        game.play(0, 0)
        return game, film

    @pytest.mark.parametrize(("wait", "misses"), [(100, 0), (2000, 1)])
    def test_a_missed_shove_counts_once_there_was_time_to_see_it(self, wait, misses):
        game, film = self.almost_won(["4-5", "5-9"], "5-6")
        game.wait(wait)
        game.start(1)
        game.draw(0)
        game.play(0, 0)
        rows, missed = film.review("missed_shove")
        assert [row["Missed shoves"] for row in rows] == ["0", str(misses)]
        text = "{0} held 5-9, which would have shoved a chain of 4 that went on to win."
        assert [(each.text, each.entries, each.marks) for each in missed] == [(text, 1, (game.first[0].id,))] * misses

    def test_a_missed_win_a_fumble_and_the_best_shove(self):
        game, film = self.almost_won(["4-5", "7-8"], "5-6 5-9")
        game.draw(0)
        game.start(0)
        game.play(1, 0)
        game.wait(700)
        game.start(1)
        game.do(1, Draw())
        game.wait(700)
        game.play(1, 0)
        rows, (best,) = film.review("best_shove")
        assert [(row["Missed wins"], row["Fumbles"], row["Shoves"]) for row in rows] == [
            ("1", "0", "0"),
            ("0", "1", "1"),
        ]
        assert [row["Time a tile"] for row in rows] == ["0.3 s", "1.0 s"]
        assert (best.text, best.seats, best.entries) == ("{0} sent a chain of 4 to the floor.", (1,), 6)
        assert best.rank == 0
        assert film.awards("biggest_shove") == [(1, 4, "A chain of 4")]
        assert film.awards("quickest_save") == [(1, -2000, "Within 2.0 s")]

    @pytest.mark.parametrize("turns", [False, True])
    def test_the_reference_bots_pace_is_known_and_it_misses_no_win(self, turns):
        match = play("shove", ["guard:3"] * 2, {"turns": turns})
        rows = by_seat(match.game.review(match.options, moments(match)))
        assert {(row[1], row[4]) for row in rows} == {("1.2 s", "0")}


def handicap(*args):
    match = play(*args)
    return match.game.review(match.options, moments(match)).handicap


@pytest.mark.parametrize("bots", [("medium", "easy"), ("hard", "medium")])
@pytest.mark.parametrize(("game", "rematch"), [("loop", {}), ("shove", {"wins": 1})])
def test_the_offered_handicap_roughly_evens_a_lopsided_match(game, rematch, bots):
    offers = [offer for seed in range(20) if (offer := handicap(game, bots, {}, seed))]
    assert len(offers) > 12
    played = [
        play(game, bots, offer.settings | rematch, f"{n}/{m}") for n, offer in enumerate(offers) for m in range(6)
    ]
    assert 0.25 < fmean(match.outcome.shares[0] for match in played) < 0.75


@pytest.mark.parametrize(("game", "name"), [("loop", "call_delay_ms@1"), ("shove", "reach_ms@1")])
def test_a_handicap_that_went_too_far_is_eased(game, name):
    assert handicap(game, ["hard"] * 2, {name: 3000}).settings[name] < 3000


def test_without_a_gap_in_pace_the_goal_is_shortened():
    offers = [handicap("shove", ["guard:3"] * 2, {}, seed) for seed in range(15)]
    assert None in offers
    assert {tuple(offer.settings.items()) for offer in offers if offer} == {(("goal@1", 4),), (("goal@2", 4),)}


@pytest.mark.parametrize("game", ["loop", "shove"])
def test_a_match_can_be_reviewed_wherever_a_walkover_cuts_it_short(game):
    for seed in range(3):
        match = play(game, ["easy"] * 2, {"goal": 3, "wins": 2} if game == "shove" else {}, seed)
        played = moments(match)
        for count in range(1, len(played)):
            assert len(match.game.review(match.options, played[:count]).figures[0].cells) == 2


@pytest.mark.parametrize(("ms", "is_awarded"), [(4000, True), (6000, False)])
def test_a_slow_call_earns_no_award_though_it_was_the_quickest(ms, is_awarded):
    match = play("loop", [f"perfect:{ms}"], {"beat_ms": 10_000})
    kinds = {award.kind for award in match.game.review(match.options, moments(match)).awards}
    assert ("quickest_call" in kinds) == is_awarded


@pytest.mark.parametrize("seed", range(5))
def test_a_missed_loop_was_whole_for_just_as_long_as_it_says_and_was_never_taken(seed):
    match = play("loop", ["easy", "easy"], {"beat_ms": 700, "sets": 1 + seed % 2}, seed)
    played = moments(match)
    review = match.game.review(match.options, played)
    tables = [{}, *({tile.id: tile.pair for tile in each.after.spots if tile} for each in played)]
    taken = [{tile.id for tile in pile.tiles} for each in played for pile in each.after.piles]
    assert review.missed
    for loop in review.missed:
        whole = [entries for entries, table in enumerate(tables) if table.keys() >= set(loop.tiles)]
        assert whole == list(range(loop.start, loop.end))
        assert is_loop(map(tables[loop.start].get, loop.tiles)) and set(loop.tiles) not in taken
