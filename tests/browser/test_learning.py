"""Lessons, refusals, practice and the daily deal."""

import pytest
from playwright.sync_api import expect

from quickbones.games.loop.finder import longest_loop
from tests.browser.players import LoopPlayer, look, play_out
from tests.browser.tables import begin, gather


def open_lesson(url, phone, game):
    phone.page.goto(url)
    phone.press(phone.page.get_by_role("region", name=game).get_by_role("link", name="Learn in a minute"))
    return phone.page.locator(".coach p")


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


def test_following_shoves_lesson_starts_extends_shoves_and_wins(url, device):
    phone = device("small")
    tip = open_lesson(url, phone, "Shove")
    for words in ("tap the 5", "extend it", "shove it", "finishes it"):
        expect(tip).to_contain_text("Draw")
        phone.press("Draw")
        expect(tip).to_contain_text(words)
        phone.press("with 5 live" if "5" in words else phone.page.locator(".lane.marked .end"))
    expect(phone.result).to_contain_text("You’re ready!")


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


def test_a_second_tap_on_the_buzzer_does_not_give_up(url, device):
    ann, bo = device("phone"), device()
    gather(url, "Loop", ann, bo, build_ms=60_000)
    begin(ann, bo)
    box = ann.control("Loop!").bounding_box()
    ann.page.locator(".tools").evaluate("""(tools) => new MutationObserver(() => tools.lastChild.click())
        .observe(tools, { attributes: true })""")
    ann.press_at({"x": box["x"] + box["width"] - 30, "y": box["y"] + 30})
    expect(ann.control("Give up")).to_be_visible()
    ann.press_at(look(ann)["tiles"][0]["at"])
    expect(bo.page.locator(".status")).to_have_text("Ann took a double!")


def test_a_stray_tap_in_shove_says_what_to_do_and_home_leads_back(url, device):
    phone = device("phone")
    phone.page.goto(url)
    phone.press("Play Shove")
    phone.await_play()
    phone.press(phone.page.get_by_role("group", name="Your chains"))
    expect(phone.page.locator(".bubble")).to_have_text("Draw a tile")
    phone.press("Draw")
    expect(phone.page.locator(".held .half")).to_have_count(2)
    phone.press(phone.page.get_by_role("group", name="Your chains"))
    expect(phone.page.locator(".bubble")).to_contain_text("tap the half")
    held = look(phone)["docks"][0]["tile"]
    phone.page.go_back()
    phone.press("Back to your table")
    phone.await_play()
    assert look(phone)["docks"][0]["tile"] == held


def test_a_refusal_appears_beside_what_was_pressed(url, device):
    ann, bo = device("phone"), device()
    gather(url, "Loop", ann, bo, top=12, build_ms=20_000)
    begin(ann, bo)
    expect(ann.page.locator(".spot").nth(5)).to_be_visible()
    first = ann.page.locator(".spot").first
    ann.press(first)
    bubble = ann.page.locator(".bubble")
    expect(bubble).to_contain_text("Call “Loop!” first")
    assert abs(bubble.bounding_box()["y"] - first.bounding_box()["y"]) < 90

    ann.press("Loop!")
    expect(ann.page.locator(".building")).to_be_visible()
    tiles = [tile for tile in look(ann)["tiles"] if len(set(tile["pair"])) == 2]
    ann.press_at(tiles[0]["at"])
    ann.press_at(next(tile for tile in tiles if not set(tile["pair"]) & set(tiles[0]["pair"]))["at"])
    expect(bubble).to_contain_text("fits neither end")
    ann.page.keyboard.press("Backspace")
    expect(ann.page.locator(".spot.linked")).to_have_count(0)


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
        tiles = look(phone)["tiles"]
        counts.append(len(tiles))
        LoopPlayer(phone).build(tiles, longest_loop(tile["pair"] for tile in tiles))
        phone.press("Next level" if level < 5 else "Another like it")
    assert counts[0] < counts[-1]
    phone.page.reload()
    expect(phone.control(goal)).to_contain_text("Your best: level 4")


def test_the_daily_deal_is_the_same_for_everyone_and_a_best_time_is_kept(url, device):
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
    expect(ann.result).to_contain_text("That’s your best")
    ann.press("Leave")
    ann.press("Practice")
    expect(ann.control("Daily deal")).to_contain_text("Your best:")
