"""The rules by which screens keep a game that is played with real dominoes."""

import random

import msgspec
import pytest

from quickbones.core.play import Refusal
from quickbones.games import ALL_GAMES, REAL_GAMES
from quickbones.games.real_loop.referee import rule_on
from quickbones.match.judge import Link
from quickbones.match.match import Match
from quickbones.match.record import Player, read_record, record_of, replay
from quickbones.match.runner import Runner


class Kept:
    def __init__(self, name="real_loop", seats=3, **settings):
        self.game = REAL_GAMES[name]
        self.match = Match(self.game, self.game.configure(settings, seats), "unused")

    view = property(lambda self: self.game.rules.view(self.match.state, (), self.match.clock))

    def action(self, kind, **fields):
        stepped = {} if kind in ("run", "set_beat") else {"step": self.view.step}
        return msgspec.convert({"type": kind, **stepped, **fields}, self.game.rules.actions)

    def do(self, kind, by=0, **fields):
        """The code of the refusal, if there is one."""
        answer = self.match.act(by, self.action(kind, **fields), self.match.clock)
        return answer.code if isinstance(answer, Refusal) else None

    def take(self, seat, *sizes):
        for size in sizes:
            assert (self.do("call", seat), self.do("take", size=size)) == (None, None)


def test_the_beat_waits_to_be_started_stops_at_a_call_and_goes_on_a_whole_beat_after_it():
    game = Kept(beat_ms=1500)
    assert game.view.next_beat is None
    game.do("run", on=True)
    game.match.expire()
    assert (game.view.beats, game.view.next_beat) == (1, 3000)
    game.do("call", 1)
    assert game.view.next_beat is None and game.do("run", on=True) == "calling" and game.do("call", 2) == "beaten"
    game.do("take", 2, size=3)
    assert (game.view.scores, game.view.next_beat) == ((0, 3, 0), game.match.clock + 1500)


def test_a_failed_call_costs_the_smallest_pile_and_undo_gives_it_back():
    game = Kept()
    game.take(0, 4, 3, 5)
    game.take(1, 1)
    game.do("call", 0)
    game.do("fail")
    assert (game.view.scores, game.view.penalty.returned, game.view.tiles_left) == ((9, 1, 0), 3, 18)
    assert game.view.next_beat is None
    game.do("undo")
    assert (game.view.scores, game.view.caller) == ((12, 1, 0), 0)
    game.do("name_caller", seat=2)
    game.do("fail")
    assert (game.view.scores, game.view.penalty.returned) == ((12, 1, 0), 0)


def test_two_phones_cannot_do_the_same_thing_twice():
    game = Kept()
    game.take(0, 3, 4)
    seen = game.view.step
    assert [game.do("undo", by, step=seen) for by in (0, 1)] == [None, "stale"]
    assert game.view.scores == (3, 0, 0)


def test_only_loops_that_the_set_allows_are_scored_and_the_last_may_be_capped():
    game = Kept(top=4, last_loop_cap=True)
    game.do("call")
    assert [game.do("take", size=size) for size in (0, 2, 6)] == ["impossible"] * 3
    assert game.do("check", tiles=[[1, 5]]) == game.do("name_caller", seat=3) == "impossible"
    game.do("take", size=5)
    game.take(1, 5, 5)
    assert (game.view.scores, game.view.next_beat, game.match.outcome) == ((5, 7, 0), None, None)
    game.do("finish")
    assert game.match.outcome.winners == (1,)


@pytest.mark.parametrize(
    ("tiles", "sets", "why"),
    [
        ("33", 1, "A double is a loop."),
        ("14 51 45", 1, "A loop of 3."),
        ("25 52", 2, "A loop of 2."),
        ("25 52", 1, "Your set does not have 2 of 2-5."),
        ("14 45", 1, "Not closed: 1 and 5 are open ends."),
        ("14 44 45 51", 1, "A double is a loop by itself, never part of a ring."),
        ("01 12 20 03 34 40", 1, "0 stands at more than one join."),
        ("12 23 31 45 56 64", 1, "That is more than one loop."),
    ],
)
def test_a_ring_in_doubt_gets_a_reason(tiles, sets, why):
    ruling = rule_on(tuple((int(a), int(b)) for a, b in tiles.split()), sets)
    assert (str(ruling.why), ruling.is_loop) == (why, why.startswith("A loop") or why == "A double is a loop.")


@pytest.mark.parametrize("sooner", [0, 1])
def test_the_sooner_buzzer_wins_from_either_link_though_both_saw_the_tile_at_once(sooner):
    game, round_trips = Kept(seats=2), (20, 200)
    table = Runner(game.match)
    table.judge.links += map(Link, round_trips)
    pressed = [1000 + 20 * (seat != sooner) for seat in (0, 1)]
    for seat, trip in enumerate(round_trips):
        painted = trip // 2
        table.submit(
            seat, game.action("call"), pressed[seat] + trip // 2, table.judge.links[seat], (0, pressed[seat] - painted)
        )
    table.advance(2000)
    assert game.view.caller == sooner


def test_shoves_score_goes_by_team_and_the_last_round_can_be_undone():
    game = Kept("real_shove", 4, teams=True, wins=2)
    assert [game.do("win", side=side) for side in (2, 1, 0, 1, 0)] == ["impossible", None, None, None, "impossible"]
    assert [game.do("undo"), game.do("win", side=0), game.do("finish"), game.do("undo")] == [None, None, None, "over"]
    assert (game.match.outcome.winners, game.match.outcome.shares) == ((0, 2), (1, 0, 1, 0))


@pytest.mark.parametrize("seed", range(20))
def test_any_presses_keep_the_count_of_tiles_and_replay(seed):
    chance, game = random.Random(seed), Kept(top=4)
    for _ in range(150):
        kind, fields = chance.choice(
            [
                *[("call", {}), ("take", {"size": chance.randint(0, 6)})] * 3,
                *[("fail", {}), ("undo", {}), ("run", {"on": chance.random() < 0.8})],
                (
                    "check",
                    {"tiles": [[chance.randint(0, 4), chance.randint(0, 4)] for _ in range(chance.randint(0, 5))]},
                ),
            ]
        )
        game.do(kind, chance.randrange(3), **fields)
        if game.view.next_beat is not None:
            game.match.expire()
        assert sum(game.view.scores) + game.view.tiles_left == 15 and game.view.tiles_left >= 0
    game.do("finish")
    saved = msgspec.json.encode(record_of(game.match, map(Player, "ABC")))
    again, moments = replay(read_record(saved), ALL_GAMES)
    assert again.outcome == game.match.outcome
    score, *_ = game.game.review(again.options, moments).figures
    assert tuple(int(str(cell)) for cell in score.cells) == tuple(game.view.scores)
