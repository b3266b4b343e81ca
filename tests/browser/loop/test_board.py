"""Loop's board in play."""

import pytest
from playwright.sync_api import expect

from tests.browser.access import small_targets
from tests.browser.loop.player import LoopPlayer
from tests.browser.loop.positions import call, centre, deal, hold_timers, ready, spot, table
from tests.browser.players import look, play_out
from tests.browser.stage import Stage
from tests.browser.tables import begin, gather, ranking


@pytest.mark.real_time
def test_a_second_tap_on_the_buzzer_does_not_give_up(url, device):
    stage = table(url)
    ann = stage.show(device("phone"))
    box = ann.control("Loop!").bounding_box()
    hold_timers(ann)
    for _ in range(2):
        ann.press_at({"x": box["x"] + box["width"] - 30, "y": box["y"] + 30})
        expect(ann.control("Give up")).to_be_visible()
    ann.press_at(centre(spot(ann, stage, "3-3")))
    expect(ann.page.locator(".status")).to_have_text("You took a double!")


def test_a_refusal_says_why_and_marks_what_was_pressed(url, device):
    stage = table(url)
    ann = stage.show(device("small"))
    status, first = ann.page.locator(".status"), spot(ann, stage, "1-4")
    hold_timers(ann)
    ann.press(first)
    expect(status).to_contain_text("Call “Loop!” first")
    assert abs(first.get_by_text("Call first").bounding_box()["y"] - first.bounding_box()["y"]) < 20

    call(stage, "Ann", "1-4").drawn()
    for _ in range(2):
        ann.press(spot(ann, stage, "2-6"))
        expect(status).to_contain_text("fits neither end")
    expect(spot(ann, stage, "2-6")).to_contain_text("−1 s")
    assert sum("fits neither end" in line for line in ann.heard()) == 1
    ann.page.keyboard.press("Backspace")
    expect(ann.page.locator(".spot.linked")).to_have_count(0)


def test_twenty_tiles_fit_the_smallest_phone_in_large_numerals_and_keep_their_places(url, device):
    stage = Stage(url, "loop", top=12)
    phone = stage.show(device("small"))
    assert small_targets(phone) == []
    deal(stage, count=20)
    twenty = look(ready(phone))["tiles"]
    assert [tile["at"]["reachable"] for tile in twenty] == [True] * 20
    assert small_targets(phone) == []
    size = "node => parseFloat(getComputedStyle(node, '::after').fontSize)"
    assert phone.page.locator(".spot .half").first.evaluate(size) >= 24
    stage.skip(lambda view: view.flips == 31)
    expect(phone.page.locator(".spots.scrolls")).to_be_visible()
    assert [tile["at"] | {"reachable": True} for tile in look(phone)["tiles"][:20]] == [tile["at"] for tile in twenty]


@pytest.mark.real_time
@pytest.mark.sweep
def test_all_91_tiles_can_be_played_on_a_phone(url, device):
    stage = table(url, "Ann", count=91, top=12, flipper="player", build_ms=60_000)
    phone = stage.show(device("small"))
    assert len(look(phone)["tiles"]) == 91
    play_out(LoopPlayer(phone), until=lambda sight: len(sight["tiles"]) < 91)
    expect(phone.page.locator(".score")).to_have_text("13")


@pytest.mark.real_time
@pytest.mark.sweep
def test_the_judge_sees_the_times_and_rules_on_a_close_call(url, device):
    stage = Stage(url, "loop", "Jo Ann", flipper="judge", top=4, beat_ms=300).share("Ann", "Cy").start()
    judge, shared = stage.show(device("phone")), stage.show(device("laptop"), "Ann")
    shared.page.keyboard.type("al")
    shared.page.wait_for_function("() => !document.querySelector('.pending')")
    stage.run(200)
    expect(judge.page.locator(".ruling button")).to_have_count(2)
    expect(judge.page.locator(".ruling")).to_contain_text("ms later")
    judge.press(judge.page.locator(".ruling button").last)
    expect(shared.page.locator(".status")).to_have_text("Cy called Loop!")
    shared.page.keyboard.press("Escape")

    expect(judge.page.locator("#announcer")).to_contain_text("Cy gave up")
    expect(judge.control("Flip")).to_be_visible()
    judge.page.get_by_label("Beat").select_option("300")
    stage.play(LoopPlayer(shared, keyboard=True), LoopPlayer(judge), ms_a_frame=300)
    assert len(ranking(judge)) == 2


@pytest.mark.real_time
@pytest.mark.sweep
def test_a_crowd_of_200_still_shows_the_leaders_and_you(url, device):
    phone, tv = device("small"), device("tv")
    tv.join(gather(url, "Loop", phone).replace("/t/", "/watch/"))
    phone.press("People")
    for count in range(2, 201):
        phone.control("Add a bot").dispatch_event("click")
        if count % 20 == 0:
            expect(phone.page.get_by_role("heading", name=f"Players ({count})")).to_be_visible()
            # A script presses faster than one connection may send, so it goes on with a new one.
            phone.close_dialogs()
            phone.page.reload()
            phone.press("People")
    phone.close_dialogs()
    begin(phone, tv)
    expect(phone.page.locator(".scores li")).to_have_count(4)
    expect(phone.page.locator(".scores .mine")).to_contain_text("Ann")
    assert tv.page.locator(".scores li").count() == 8
    play_out(LoopPlayer(phone))
    assert look(phone)["over"]
    assert any("Ann" in row for row in ranking(phone))
    assert len(ranking(tv)) == 6
