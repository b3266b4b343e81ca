"""The guided first game."""

from playwright.sync_api import expect

from tests.browser.loop.player import LoopPlayer
from tests.browser.players import look, play_out
from tests.browser.tables import open_lesson


def test_loops_lesson_points_out_each_kind_of_loop_once(url, device):
    phone = device("small")
    tip = open_lesson(url, phone, "Loop")
    for words, tiles in (("A double is a loop", 1), ("all the way round", 3), ("when you see it", 0)):
        expect(tip).to_contain_text(words)
        expect(phone.page.locator(".spot.marked")).to_have_count(tiles)
        shown = len(look(phone)["tiles"])
        play_out(LoopPlayer(phone), until=lambda sight, shown=shown: len(sight["tiles"]) < shown)
    play_out(LoopPlayer(phone))
    phone.press("Play Loop")
    expect(phone.page.get_by_text("easy bot")).to_be_visible()
