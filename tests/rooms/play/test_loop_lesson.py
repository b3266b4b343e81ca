"""Loop's lesson follows what the pupil does: well, badly, or not at all."""

import msgspec
import pytest

from quickbones.games.loop.finder import longest_ring
from quickbones.games.loop.options import Options
from quickbones.games.loop.view import View
from tests.rooms.memory import MemoryTable


class Pupil:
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
    pupil = Pupil().at_the_second_ring()
    assert (len(pupil.loop), len(pupil.view.tiles)) == (3, 5)
    told = len(pupil.tips) - 1
    pupil.take(1)
    assert not any(tip["marks"] for tip in pupil.tips[told:])


def test_the_pupil_meets_the_real_clock_and_the_penalty_and_can_still_clear_the_table():
    pupil = Pupil().take(4)
    assert (pupil.tip["control"], pupil.loop) == ("call", ())
    score = pupil.view.scores[0]
    pupil.call()
    assert pupil.view.build.deadline - pupil.device.frame["now"] <= Options(seats=1).build_ms
    assert "no loop" in pupil.tip["text"]
    pupil.wait(lambda: not pupil.view.build)
    assert "smallest pile back" in pupil.tip["text"]
    assert pupil.view.scores[0] == score - 1
    while not pupil.view.ending:
        pupil.take(1)
    assert pupil.view.ending.reason == "cleared"
    assert all(tip["wording"]["id"] != "{text}" for tip in pupil.tips)


def test_a_pupil_who_makes_no_wrong_call_is_not_kept_waiting():
    pupil = Pupil().take(8)
    assert (pupil.view.ending.reason, pupil.tip["is_learnt"]) == ("cleared", True)
    assert any("Blank is 0" in tip["text"] for tip in pupil.tips)


def test_timing_out_leaves_the_same_tiles_and_brings_more_help():
    pupil = Pupil().at_the_second_ring()
    tiles, marks = pupil.view.tiles, []
    for _ in range(3):
        pupil.call()
        pupil.wait(lambda: not pupil.view.build)
        pupil.table.wait(8000)
        marks.append(len(pupil.tip["marks"]))
    assert (pupil.view.tiles, marks) == (tiles, [1, 3, 3])


def test_a_pupil_who_waits_for_every_mark_meets_no_more_tiles_and_is_not_ready():
    pupil = Pupil()
    while not pupil.view.ending:
        pupil.wait(lambda: pupil.loop and len(pupil.tip["marks"]) == len(pupil.loop))
        assert len(pupil.view.tiles) <= 5
        pupil.take(1)
    assert (pupil.view.ending.reason, pupil.tip["is_learnt"]) == ("cleared", False)


def test_after_a_tile_that_leads_nowhere_the_tip_says_to_undo():
    pupil = Pupil().at_the_second_ring()
    pupil.call()
    pupil.act("link", tile=pupil.other.id)
    assert (pupil.tip["control"], pupil.tip["marks"]) == ("undo", [])
    pupil.act("undo")
    assert "prove it" in pupil.tip["text"]


def test_after_a_bounce_the_tip_names_the_cost_and_the_open_ends():
    pupil = Pupil().at_the_second_ring()
    pupil.call()
    first = next(tile for tile in pupil.loop if not set(tile.pair) & set(pupil.other.pair))
    pupil.act("link", tile=first.id)
    pupil.act("link", tile=pupil.other.id)
    assert "cost a second" in pupil.tip["text"]
    assert set(pupil.tip["wording"]["params"].values()) == set(first.pair)


def test_a_stuck_pupil_is_shown_one_tile_and_later_the_ring():
    pupil = Pupil().at_the_second_ring()
    stuck = pupil.table.now
    pupil.wait(lambda: pupil.tip["marks"])
    assert len(pupil.tip["marks"]) == 1 and pupil.table.now - stuck > 10_000
    pupil.wait(lambda: len(pupil.tip["marks"]) == 3)


@pytest.mark.parametrize("failures", [1, 3])
def test_calling_too_soon_never_stalls_the_lesson(failures):
    pupil = Pupil()
    for _ in range(failures):
        pupil.call()
        pupil.act("give_up")
        assert "gave up" in pupil.tip["text"]
        pupil.wait(lambda: pupil.view.may_call(0))
    while not pupil.view.ending:
        pupil.take(1)


def test_an_idle_pupils_lesson_ends_and_says_what_was_missed():
    pupil = Pupil()
    pupil.table.wait(1_500_000)
    assert "still there" in pupil.tip["text"] and not pupil.tip["is_learnt"]
