"""The guided first game."""

from playwright.sync_api import expect

from tests.browser.tables import open_lesson


def test_following_shoves_lesson_starts_extends_shoves_and_wins(url, device):
    phone = device("small")
    tip = open_lesson(url, phone, "Shove")
    for words in ("pick the 5", "extend it", "shove it", "finishes it"):
        expect(tip).to_contain_text("Draw")
        phone.press("Draw")
        expect(tip).to_contain_text(words)
        phone.press("with 5 live" if "5" in words else phone.page.locator(".lane.marked .end"))
    expect(phone.result).to_contain_text("You’re ready!")
