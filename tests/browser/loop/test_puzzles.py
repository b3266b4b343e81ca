"""The map of levels, and puzzles played badly."""

import json

import pytest
from playwright.sync_api import expect

from quickbones.games.loop.finder import longest_loop
from tests.browser.loop.player import LoopPlayer
from tests.browser.loop.positions import centre, hold_timers, ready
from tests.browser.players import look
from tests.browser.watch import Watch

pytestmark = pytest.mark.sweep


def open_map(url, device, levels=None, times=None):
    for key, value in (("levels", levels), ("times", times)):
        if value:
            device.page.add_init_script(f"localStorage['quickbones.loop.{key}'] ??= '{json.dumps(value)}'")
    device.page.goto(f"{url}#/practice/loop")
    expect(device.page.locator(".practice-menu")).to_be_visible()
    return device


def solve(device):
    expect(device.page.locator(".spot").first).to_be_visible()
    tiles = look(ready(device))["tiles"]
    LoopPlayer(device).build(tiles, longest_loop(tile["pair"] for tile in tiles))


@pytest.mark.real_time
def test_a_double_tap_on_next_level_spends_no_hint(url, device):
    phone = open_map(url, device("small"))
    phone.press("Find a loop")
    watch = Watch(phone)
    solve(phone)
    onward = phone.control("Next level")
    onward.tap(trial=True)
    hold_timers(phone)
    phone.press(onward)
    expect(phone.page.get_by_role("heading", name="Level 2")).to_be_visible()
    expect(phone.page.locator(".spot").first).to_be_visible()
    phone.press_at(centre(phone.control("Hint")))
    phone.page.evaluate("releaseTimers()")
    expect(phone.control("Hint")).to_contain_text("won’t count")
    solve(phone)
    expect(phone.control("Next level")).to_be_visible()
    assert watch.faults() == []


def test_the_last_level_has_an_ending_and_old_bests_are_on_the_map(url, device):
    phone = open_map(url, device("phone"), {"any": 29, "longest": 3}, {"6x1 tapped": 61_200})
    expect(phone.control("Against the clock")).to_contain_text("61.2 s")
    expect(phone.page.get_by_role("link", name="Level")).to_have_count(30 + 4 + 2)
    phone.press("Find a loop")
    expect(phone.page.get_by_role("heading", name="Level 30")).to_be_visible()
    solve(phone)
    phone.press("Finish")
    expect(phone.page.get_by_role("heading", name="All 30 levels solved!")).to_be_visible()
    phone.press("Back to the map")
    expect(phone.control("Find a loop")).to_contain_text("All 30 levels solved")


def test_a_puzzle_can_be_tried_again_when_the_server_is_back(url, device):
    phone = open_map(url, device("phone"))
    phone.page.route("**/practice", lambda route: route.abort())
    phone.press("Find a loop")
    expect(phone.page.locator(".board")).to_contain_text("cannot be reached")
    phone.page.unroute("**/practice")
    phone.press("Try again")
    solve(phone)
    expect(phone.control("Next level")).to_be_visible()
    phone.errors.clear()  # The browser logs the failed request.
