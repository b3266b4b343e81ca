"""The tips of Shove's lesson follow what the learner does."""

import pytest

from tests.rooms.memory import MemoryTable, request


class Learner:
    def __init__(self):
        self.table = MemoryTable("shove", "Ann", mode="lesson")
        self.screen = self.table.creator
        self.table.wait(100)

    @property
    def tip(self):
        return self.screen.latest["tip"]

    @property
    def view(self):
        return self.screen.frame["view"]

    @property
    def tile(self):
        return self.view["hands"][0]["tiles"][0]

    def act(self, kind, **fields):
        act = request("act", seat=0, action={"type": kind, **fields})
        self.table.carry_out(self.table.room.receive(self.screen.connection, act, self.table.now))
        self.table.wait(3000)

    def start(self, half=max):
        self.act("start", tile=self.tile[0], live=half(self.tile[1:]))

    def play(self, chain):
        self.act("play", tile=self.tile[0], chain=chain["id"], version=chain["version"])

    def obey(self):
        if self.tip["control"] == "draw":
            self.act("draw")
        elif self.tip["control"] == "start":
            self.start()
        elif self.tip["marks"]:
            self.play(next(chain for chain in self.view["chains"] if chain["id"] in self.tip["marks"]))
        else:
            self.table.wait(3000)

    def obey_to_the_end(self):
        for _ in range(200):
            if self.screen.match["outcome"]:
                return
            self.obey()
        raise AssertionError(f"The lesson is stuck at {self.tip}")


def test_every_tip_is_a_marked_sentence():
    learner = Learner()
    learner.obey_to_the_end()
    sentences = {each["wording"]["id"] for each in learner.screen.messages if each["type"] == "tip"}
    assert len(sentences) > 7 and "{text}" not in sentences


def test_a_fumble_is_named_and_the_right_chain_is_marked():
    learner = Learner()
    for _ in range(3):
        learner.obey()
    own, rival = learner.view["chains"]
    missed = rival["ends"][0]["number"]
    learner.play(rival)
    assert f"your tile has no {missed}" in learner.tip["text"]
    assert learner.tip["marks"] == [own["id"]]


def test_the_tip_names_the_half_that_was_really_chosen():
    learner = Learner()
    learner.obey()
    lower = min(learner.tile[1:])
    learner.start(min)
    assert f"{lower} is its live end" in learner.tip["text"]


def test_a_missed_match_is_pointed_out():
    learner = Learner()
    for _ in range(3):
        learner.obey()
    learner.start()
    assert "fitted your chain" in learner.tip["text"]


@pytest.mark.parametrize("half", [min, max])
@pytest.mark.parametrize("wrong", [{0}, {1}, {2}, {3}, {0, 1}, {1, 2}, {2, 3}, {0, 1, 2, 3}], ids=str)
def test_after_any_early_mistakes_the_tips_still_lead_to_a_shove_and_a_win(wrong, half):
    learner = Learner()
    for turn in range(4):
        learner.obey()
        learner.start(half) if turn in wrong else learner.obey()
    learner.obey_to_the_end()
    assert learner.screen.match["outcome"]["winners"] == [0]
    assert "You won the round" in learner.tip["text"] and learner.view["floor"]


def test_a_learner_who_only_starts_chains_is_told_why_the_round_ran_dry_and_the_rival_plays_on():
    learner = Learner()
    while not learner.view.get("result"):
        learner.start() if learner.view["hands"][0]["tiles"] else learner.obey()
    assert "tiles ran out" in learner.tip["text"]
    learner.table.wait(4000)
    learner.obey()
    learner.obey()
    assert [chain["side"] for chain in learner.view["chains"]] == [0, 1]
