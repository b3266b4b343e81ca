"""Pauses, restored tables, reveals and bots that fail."""

import sys

import pytest

from quickbones.core.bot import Bot, Plan
from quickbones.core.errors import BotError
from quickbones.core.play import NEVER
from quickbones.games import GAMES
from quickbones.games.loop import Call
from quickbones.games.shove import Draw, Heckle, Play
from quickbones.match.frames import frame
from quickbones.match.record import replay
from quickbones.match.runner import Runner
from tests.games.playing import moments, new_table, play, record

HOUR = 3_600_000


class TestPausing:
    @pytest.mark.parametrize("game", GAMES)
    def test_a_pause_changes_nothing_in_the_match(self, game):
        table = new_table(game, ["medium", "hard"])
        table.pause(10_123)
        table.advance(10_123)
        assert (table.advance(HOUR), table.next_wake()) == ([], None)
        table.resume(HOUR, count_in=3000)
        assert table.next_wake() >= HOUR + 3000
        table.advance(NEVER)
        assert table.match.entries == play(game, ["medium", "hard"]).entries

    def test_actions_are_refused_in_a_pause_and_in_the_count_in(self):
        table = new_table("shove", [None, None])
        table.pause(100)
        table.submit(0, Draw(), 200)
        table.resume(5000, count_in=3000)
        table.submit(0, Draw(), 7999)
        assert [each.refusal.message for each in table.advance(7999)] == [
            "The game is paused.",
            "Wait for the count-in.",
        ]
        table.submit(0, Draw(), 8000)
        assert table.advance(8000)[0].at == 100

    @pytest.mark.parametrize("turns", [False, True])
    def test_shove_pauses_a_minute_after_the_last_action_and_timers_are_no_actions(self, turns):
        table = new_table("shove", [None, None], {"turns": turns})
        table.submit(0, Draw(), 5000)
        table.advance(64_999)
        assert not table.paused
        table.advance(HOUR)
        assert (table.paused, table.now) == (True, 65_000)
        table.resume(HOUR)
        table.advance(HOUR + 59_999)
        assert not table.paused


@pytest.mark.parametrize("stopped_at", [0, 4321, 30_000])
@pytest.mark.parametrize("game", GAMES)
def test_a_table_restored_from_its_record_plays_on_to_a_sound_result(game, stopped_at):
    first = new_table(game, ["medium"] * 2, pings=(20, 200))
    first.advance(stopped_at)
    table = Runner(replay(record(first.match), GAMES)[0])
    assert table.snapshot(table.now).state == first.match.state
    for seat in 0, 1:
        table.seat_bot(seat, GAMES[game].bot("hard"))
    table.resume(7, count_in=3000)
    table.advance(NEVER)
    assert table.match.outcome
    assert moments(table.match)[-1].after == table.match.state


def test_a_drawn_tile_is_sent_to_its_holder_alone_and_not_early():
    table = new_table("shove", [None, None])
    table.submit(1, Draw(), 100)
    drew, arrived = table.advance(5000)
    assert (drew.now, drew.only, arrived.now, arrived.only) == (100, None, 700, 1)
    assert [len(frame(table.match.rules, each, [1]).view.hands[1].tiles) for each in (drew, arrived)] == [0, 1]


def test_an_unseated_bot_stops_and_nobody_waits_for_its_link():
    table = new_table("shove", [None, "hard"], pings=(0, 200))
    table.unseat_bot(1)
    table.submit(0, Draw(), 100)
    table.advance(30_000)
    assert [(entry.seat, entry.lag) for entry in table.match.entries] == [(0, 0)]


def bot_that(decide):
    return type("Faulty", (Bot,), {"decide": lambda self, view, now, pending: decide(now)})


class TestFailingBots:
    @pytest.mark.parametrize("pings", [None, (20, 200)])
    @pytest.mark.parametrize(
        ("decide", "words"),
        [
            (lambda now: 1 / 0, "raised ZeroDivisionError"),
            (lambda now: sys.exit(), "raised SystemExit"),
            (lambda now: Draw(), "not a Plan"),
            (lambda now: Plan(0.5, Draw()), "whole number"),
            (lambda now: Plan(now, Call(0)), "not an action of this game"),
            (lambda now: Plan(now, Play(0, 0, 0, "left")), "not a well-formed action"),
            (lambda now: Plan(now, Heckle("lion")), "not a well-formed action"),
            (lambda now: Plan(now, Draw(object())), "not a well-formed action"),
        ],
    )
    def test_it_is_named_and_loses_its_seat_and_play_goes_on(self, decide, words, pings):
        table = new_table("shove", ["hard", bot_that(decide)], {"wins": 1}, pings=pings)
        with pytest.raises(BotError, match=f"Faulty in seat 2 .*{words}") as caught:
            table.advance(NEVER)
        assert caught.value.seat == 1
        table.advance(NEVER)
        assert table.match.outcome.winners == (0,)

    def test_one_that_cannot_be_made(self):
        def broken(seat, options, chance):
            raise ValueError("no brain")

        with pytest.raises(BotError, match="broken in seat 1 raised ValueError: no brain"):
            new_table("loop", [broken])

    @pytest.mark.parametrize("plan", [Plan(0), Plan(-5, Draw(7))])
    def test_one_that_never_rests_cannot_stop_the_clock(self, plan):
        table = new_table("shove", [None, bot_that(lambda now: plan)], {"idle_ms": 15_000})
        table.advance(NEVER)
        assert table.paused
