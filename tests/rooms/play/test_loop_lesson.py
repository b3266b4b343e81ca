"""Loop's lesson follows what the learner does: well, badly, or not at all."""

import msgspec
import pytest

from quickbones.games.loop.finder import longest_ring
from quickbones.games.loop.options import Options
from quickbones.games.loop.view import View
from tests.rooms.memory import MemoryTable


class Learner:
    def __init__(self):
        self.table = MemoryTable("loop", mode="lesson")
        self.device = self.table.creator

    view = property(lambda self: msgspec.convert(self.device.frame["view"], View))
    tip = property(lambda self: self.device.latest["tip"])
    tips = property(lambda self: [each for each in self.device.messages if each["type"] == "tip"])
    loop = property(lambda self: longest_ring(self.view.tiles))

    def wait(self, until):
        for _ in range(6000):
            if until():
                return
            self.table.wait(100)
        raise AssertionError(f"Stuck at {self.tip}")

    def act(self, kind, **fields):
        self.device.ask("act", seat=0, action={"type": kind, **fields})
        self.table.wait(300)

    def call(self):
        self.act("call", taken=self.view.taken)

    def take(self, loops):
        for _ in range(loops):
            self.wait(lambda: self.loop and self.view.may_call(0))
            self.call()
            for tile in self.loop:
                self.act("link", tile=tile.id)
        return self

    def at_the_second_ring(self):
        self.take(3).wait(lambda: self.loop)
        self.other = next(tile for tile in self.view.tiles if tile.id not in {each.id for each in self.loop})
        return self


def test_the_second_ring_lies_among_other_tiles_and_is_never_pointed_out():
    learner = Learner().at_the_second_ring()
    assert (len(learner.loop), len(learner.view.tiles)) == (3, 5)
    told = len(learner.tips) - 1
    learner.take(1)
    assert not any(tip["marks"] for tip in learner.tips[told:])


def test_the_learner_meets_the_real_clock_and_the_penalty_and_can_still_clear_the_table():
    learner = Learner().take(4)
    assert (learner.tip["control"], learner.loop) == ("call", ())
    score = learner.view.scores[0]
    learner.call()
    assert learner.view.build.deadline - learner.device.frame["now"] <= Options(seats=1).build_ms
    assert "no loop" in learner.tip["text"]
    learner.wait(lambda: not learner.view.build)
    assert "smallest pile back" in learner.tip["text"]
    assert (learner.view.scores[0], learner.view.may_call(0)) == (score - 1, False)
    while not learner.view.ending:
        learner.take(1)
    assert learner.view.ending.reason == "cleared"
    assert all(tip["wording"]["id"] != "{text}" for tip in learner.tips)


def test_a_learner_who_makes_no_wrong_call_is_not_kept_waiting():
    assert Learner().take(8).view.ending.reason == "cleared"


def test_after_a_tile_that_leads_nowhere_the_tip_says_to_undo():
    learner = Learner().at_the_second_ring()
    learner.call()
    learner.act("link", tile=learner.other.id)
    assert (learner.tip["control"], learner.tip["marks"]) == ("undo", [])
    learner.act("undo")
    assert "prove it" in learner.tip["text"]


def test_after_a_bounce_the_tip_names_the_cost_and_the_open_ends():
    learner = Learner().at_the_second_ring()
    learner.call()
    first = next(tile for tile in learner.loop if not set(tile.pair) & set(learner.other.pair))
    learner.act("link", tile=first.id)
    learner.act("link", tile=learner.other.id)
    assert "cost a second" in learner.tip["text"]
    assert set(learner.tip["wording"]["params"].values()) == set(first.pair)


def test_a_stuck_learner_is_shown_one_tile_and_later_the_ring():
    learner = Learner().at_the_second_ring()
    stuck = learner.table.now
    learner.wait(lambda: learner.tip["marks"])
    assert len(learner.tip["marks"]) == 1 and learner.table.now - stuck > 10_000
    learner.wait(lambda: len(learner.tip["marks"]) == 3)


@pytest.mark.parametrize("failures", [1, 3])
def test_calling_too_soon_never_stalls_the_lesson(failures):
    learner = Learner()
    for _ in range(failures):
        learner.call()
        learner.act("give_up")
        assert "gave up" in learner.tip["text"]
        learner.wait(lambda: learner.view.may_call(0))
    while not learner.view.ending:
        learner.take(1)


def test_an_idle_learners_lesson_ends_and_says_what_was_missed():
    learner = Learner()
    learner.wait(lambda: learner.view.ending)
    assert "still there" in learner.tip["text"]
