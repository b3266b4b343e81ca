"""The guided first game."""

import pytest
from playwright.sync_api import expect

from tests.browser.loop.player import LoopPlayer
from tests.browser.stage import Stage


@pytest.mark.real_time
@pytest.mark.sweep
def test_loops_lesson_points_out_each_kind_of_loop_once_and_shows_the_penalty(url, device):
    stage = Stage(url, "loop", mode="lesson").start()
    phone = stage.show(device("small"))
    tip, learner = phone.page.locator(".coach p"), LoopPlayer(phone)
    steps = (("A double is a loop", 2, 1), ("all the way round", 5, 3), ("you see it", 6, 0), ("you see it", 10, 0))
    for taken, (words, flips, marked) in enumerate(steps):
        stage.skip(lambda view, flips=flips: view.flips == flips)
        expect(tip).to_contain_text(words)
        expect(phone.page.locator(".spot.marked")).to_have_count(marked)
        stage.play(learner, until=lambda view, taken=taken: view.taken > taken)
    expect(tip).to_contain_text("what a wrong call costs")
    phone.press(phone.page.locator(".buzzer.marked"))
    stage.skip(lambda view: view.barred_until[0] > 0)
    expect(tip).to_contain_text("puts your smallest pile back")
    stage.finish()
    expect(phone.result).to_contain_text("You’re ready!")
    # The next game is on the real server, which this tab's socket does not lead to.
    address = phone.control("Play Loop").evaluate("(link) => link.href")
    phone.page = phone.new_tab()
    phone.page.goto(address)
    expect(phone.page.get_by_text("easy bot")).to_be_visible()


@pytest.mark.real_time
def test_an_idle_learner_is_not_ready(url, device):
    stage = Stage(url, "loop", mode="lesson").start()
    stage.wait(1_500_000)
    phone = stage.show(device("small"))
    expect(phone.result).to_contain_text("Try that once more")
    expect(phone.result).not_to_contain_text("ready")
