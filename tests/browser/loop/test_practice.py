"""Puzzles and the daily deal."""

import re

import pytest
from playwright.sync_api import expect

from quickbones.games.loop.finder import longest_loop
from tests.browser.access import forget, last_heard, tab_to
from tests.browser.loop.player import LoopPlayer
from tests.browser.loop.positions import ready
from tests.browser.players import look, play_out


@pytest.mark.sweep
@pytest.mark.parametrize("goal", ["Find a loop", "Find the longest"])
def test_puzzles_grow_harder_and_the_best_level_is_kept(url, device, goal):
    phone = device("phone")
    phone.page.goto(url)
    phone.press("Practice")
    phone.press(goal)
    counts = []
    for level in range(1, 6):
        expect(phone.page.get_by_role("heading", name=f"Level {level}")).to_be_visible()
        expect(phone.page.locator(".spot").first).to_be_visible()
        if level == 5:
            phone.press("Hint")
            phone.press("Hint")
            expect(phone.page.locator(".spot.marked")).to_have_count(1)
        tiles = look(ready(phone))["tiles"]
        counts.append(len(tiles))
        LoopPlayer(phone).build(tiles, longest_loop(tile["pair"] for tile in tiles))
        phone.press("Next level" if level < 5 else "Another like it")
    assert counts[0] < counts[-1]
    phone.page.reload()
    expect(phone.page.get_by_role("heading", name="Level 5")).to_be_visible()
    phone.press("All practice")
    expect(phone.control(goal)).to_contain_text("Your best: level 4")


@pytest.mark.real_time
@pytest.mark.sweep
def test_the_daily_deal_is_the_same_for_everyone_and_its_time_is_kept(url, device):
    ann, bo = device("phone"), device()
    for each in (ann, bo):
        each.page.goto(f"{url}#/practice/loop")
        each.press("Daily deal")
        each.await_play()
        play_out(
            LoopPlayer(each), until=lambda _, each=each: sum(line.startswith("Tile") for line in each.heard()) >= 6
        )
    first, second = ([line for line in each.heard() if line.startswith("Tile")][:6] for each in (ann, bo))
    assert first == second
    play_out(LoopPlayer(ann))
    expect(ann.result).to_contain_text(" par")
    ann.press("Leave")
    ann.press("Practice")
    expect(ann.control("Daily deal")).to_contain_text(" s today")


@pytest.mark.real_time
def test_loop_practice_by_ear(url, device):
    laptop = device()
    laptop.page.goto(f"{url}#/practice/loop")
    tab_to(laptop, "Find the longest")
    for level in (1, 2):
        tiles = re.findall(r"(\d+)-(\d+)", last_heard(laptop, f"Level {level}"))
        ring = longest_loop((int(a), int(b)) for a, b in tiles)
        laptop.page.keyboard.type(" ".join(str(a) for a, _ in [*ring, ring[0]]))
        assert last_heard(laptop, "Solved").startswith(f"Solved: a loop of {len(ring)}.")
        forget(laptop)
        laptop.page.keyboard.press("Enter")
