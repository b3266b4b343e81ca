"""What goes round a lesson, and the rules."""

from playwright.sync_api import expect

from tests.browser.players import look
from tests.browser.tables import open_lesson


def test_a_lesson_can_be_skipped(url, device):
    phone = device("phone")
    open_lesson(url, phone, "Shove")
    phone.press("Skip")
    expect(phone.page.get_by_text("easy bot")).to_be_visible()


def test_a_lone_game_waits_while_the_rules_are_open(url, device):
    phone = device("phone")
    phone.page.goto(f"{url}#/new/loop/bot")
    phone.await_play()
    phone.press("How to play")
    expect(phone.page.locator(".curtain.paused")).to_be_visible()
    flipped = len(look(phone)["tiles"])
    phone.press("Close")
    expect(phone.page.locator(".spot").nth(flipped)).to_be_visible()
