"""The guided first game."""

import pytest
from playwright.sync_api import expect

from tests.browser.shove.positions import grow
from tests.browser.stage import Stage
from tests.browser.tables import open_lesson


@pytest.mark.real_time
def test_following_shoves_lesson_starts_extends_shoves_and_wins(url, device):
    phone = device("small")
    tip = open_lesson(url, phone, "Shove")
    for words in ("pick the 5", "extend it", "shove it", "finishes it"):
        expect(tip).to_contain_text("Draw")
        phone.press("Draw")
        expect(tip).to_contain_text(words)
        phone.press("with 5 live" if "5" in words else phone.page.locator(".lane.marked .end"))
    expect(phone.result).to_contain_text("You’re ready!")


@pytest.mark.real_time
def test_an_idle_learner_is_told_what_to_press_and_one_who_never_shoves_is_not_ready(url, device):
    stage, phone = Stage(url, "shove", mode="lesson").start(), device("small")
    phone.page.clock.install()
    stage.show(phone)
    phone.page.clock.fast_forward(8000)
    expect(phone.page.locator(".reason")).to_contain_text("gold Draw button")
    grow(stage, "Ann", 3)
    expect(phone.result).to_contain_text("never shoved")
    expect(phone.control("Try the lesson again")).to_be_visible()
