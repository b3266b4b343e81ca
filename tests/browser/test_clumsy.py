"""A clumsy host double-taps, goes Back and Forward, reloads, opens second tabs and loses the link.

They never agree to anything that asks first. A second player, who speaks the protocol, judges every state of the room.
Set CLUMSY_SEEDS to try more seeds.
"""

import os
import random
from contextlib import suppress
from itertools import pairwise

import pytest
from playwright.sync_api import Error, expect

from tests.browser.players import play_out
from tests.browser.shove.player import ShovePlayer
from tests.browser.tables import gather
from tests.browser.wire import Wire

pytestmark = [pytest.mark.sweep, pytest.mark.real_time]

SEEDS = range(int(os.environ.get("CLUMSY_SEEDS", "1")))
TABLE = ".lobby, .match"
ERRANDS = {
    "lobby": [["More", "Leave the table"], ["More", "Just watch"], ["Shove"], ["People", "More for Bo", "Remove from"]],
    "match": [["Menu", "Leave the table"], ["Menu", "Stop, and change"], ["Menu", "People", "More for Bo"], ["Draw"]],
    "result": [["Leave"], ["Review"], ["Menu", "Leave the table"], ["Settings"]],
    "review": [["Back to the table"], ["Play"], ["Copy link"], ["How to play"]],
}
"""Controls to double-tap, one after another."""


class Clumsy:
    def __init__(self, device, seed):
        self.device, self.random, self.wire = device, random.Random(seed), Wire(device)
        self.link = ""

    def fumble(self, stage):
        """Every errand and every mishap once, in an order and at a pace that the seed decides."""
        mishaps = [self.go_back_and_forward, self.reload, self.open_second_tab, self.lose_link]
        steps = [*mishaps, *(lambda errand=errand: self.run(errand) for errand in ERRANDS[stage])]
        for step in self.random.sample(steps, len(steps)):
            self.find_way_to(stage)
            step()
            if self.random.random() < 0.25:
                self.random.choice([self.go_back_and_forward, self.reload])()
        self.find_way_to(stage)

    def run(self, errand):
        for name in errand:
            self.device.double_tap(name, gap_ms=self.random.choice([0, 60, 150]))

    def go_back_and_forward(self):
        for step in self.random.choice([["back"], ["back", "forward"], ["back", "forward", "back"]]):
            with suppress(Error):  # One step may overtake another.
                getattr(self.device.page, f"go_{step}")(wait_until="commit")

    def reload(self):
        with suppress(Error):  # Chromium drops a reload that comes in the middle of going Back.
            self.device.page.reload(wait_until=self.random.choice(["commit", "load"]))

    def open_second_tab(self):
        tab = self.device.new_tab()
        tab.goto(self.link.replace("/t/", self.random.choice(["/t/", "/watch/"])))
        expect(tab.locator(TABLE)).to_be_visible()
        tab.close()

    def lose_link(self):
        self.wire.cut()
        if self.random.random() < 0.5:
            self.reload()
        self.wire.mend()

    def find_way_to(self, stage):
        """Back to where the errands begin, by the controls that the page offers."""
        device, page = self.device, self.device.page
        device.close_dialogs()
        if page.url != self.link:
            page.goto(self.link)
        play_here = device.control("Play here")
        expect(page.locator(TABLE).or_(play_here)).to_be_visible()
        if play_here.count():
            device.double_tap(play_here)
        expect(page.locator(".offline")).to_be_hidden()
        expect(page.locator({"lobby": ".lobby", "match": ".board"}.get(stage, ".result"))).to_be_visible()
        if stage == "match":
            device.await_play()
        if stage == "review":
            device.press("Review")
            expect(page.locator(".review")).to_be_visible()


@pytest.mark.parametrize("seed", SEEDS)
def test_a_clumsy_host_harms_nobody(url, device, clients, seed):
    ann = device(["phone", "laptop", "small", "sideways"][seed % 4])
    clumsy = Clumsy(ann, seed)
    clumsy.link = gather(url, "Shove", ann, idle_ms=600_000)
    bo = clients.join(clumsy.link, "Bo")
    bo.until("Object.keys(room.settings).length === 5")
    first, *_ = rooms = bo.rooms[-1:]
    skipped = len(bo.rooms)

    clumsy.fumble("lobby")
    ann.double_tap("Start Shove")
    clumsy.fumble("match")
    play_out(ShovePlayer(ann))
    clumsy.fumble("result")
    clumsy.fumble("review")
    ann.press("Back to the table")
    ann.double_tap("Rematch")
    bo.until("room.match && !room.match.outcome")

    def holders(places):
        return [(each["name"], each["member"]) for each in places]

    rooms += bo.rooms[skipped:]
    for before, room in pairwise(rooms):
        assert holders(room["seats"]) == holders(room["people"]) == holders(first["seats"])
        assert (room["owner"], room["settings"]) == (first["owner"], first["settings"])
        if room["match"]:
            assert holders(room["match"]["players"]) == holders(first["seats"])
        if before["match"] and not before["match"]["outcome"]:
            assert room["match"] and room["match"]["id"] == before["match"]["id"], "The game was ended."
    assert len(rooms[-1]["results"]) == 1
