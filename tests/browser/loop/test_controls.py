"""Presses and keys that must do what the player meant, and no more."""

import pytest
from playwright.sync_api import expect

from tests.browser.loop.positions import (
    SEVEN,
    call,
    centre,
    close_call,
    deal,
    hold_timers,
    leftovers,
    spot,
    table,
)
from tests.browser.stage import Stage

pytestmark = pytest.mark.sweep


def judged(url):
    """The first person to arrive is the judge."""
    return table(url, "Jo Ann Bo", flipper="judge")


def status(device):
    return device.page.locator(".status")


@pytest.mark.parametrize(("top", "typed"), [(6, "3 3"), (12, "1 4 5 1")])
def test_a_space_after_the_last_number_is_no_call(url, device, top, typed):
    stage = table(url, top=top)
    laptop = stage.show(device())
    laptop.page.evaluate("() => { const now = performance.now(); performance.now = () => now }")
    laptop.page.keyboard.press("Space")
    expect(laptop.page.locator(".building")).to_be_visible()
    laptop.page.keyboard.type(typed)
    expect(status(laptop)).to_contain_text("You took")
    laptop.page.keyboard.press("Space")
    assert stage.drawn().view.build is None
    laptop.page.keyboard.press("Space")
    expect(laptop.page.locator(".building")).to_be_visible()


def test_a_first_1_is_shown_explained_and_erased(url, device):
    stage = table(url, top=12)
    laptop = call(stage, "Ann").show(device())
    hold_timers(laptop)
    laptop.page.keyboard.type("4 1")
    expect(laptop.page.locator(".route")).to_contain_text("4 1")
    expect(status(laptop)).to_contain_text("10 to 12")
    laptop.page.keyboard.press("Backspace")
    laptop.page.evaluate("releaseTimers()")
    expect(laptop.page.locator(".route")).to_have_text("4")
    assert stage.drawn().view.build.ring.tiles == ()


@pytest.mark.real_time
def test_undo_works_at_once_and_give_up_waits(url, device):
    stage = table(url)
    phone = stage.show(device("small"))
    hold_timers(phone)
    call(stage, "Ann", "1-4").drawn()
    assert phone.control("Give up").get_attribute("aria-disabled") == "true"
    phone.press_at(centre(phone.control("Give up")))
    phone.press_at(centre(phone.control("Undo")))
    expect(phone.page.locator(".spot.linked")).to_have_count(0)
    assert stage.view.build


@pytest.mark.real_time
def test_a_second_tap_on_give_up_is_no_call(url, device):
    stage = table(url, lockout_beats=0)
    phone = call(stage, "Ann").show(device("small"))
    phone.control("Give up").tap(trial=True)
    point = centre(phone.control("Give up"))
    hold_timers(phone)
    stage.act("Ann", "give_up")
    stage.drawn()
    phone.press_at(point)
    assert stage.drawn().view.build is None


@pytest.mark.real_time
def test_a_second_tap_on_a_controllers_buzzer_takes_no_tile(url, device):
    stage = table(url)
    stage.screens["tv"] = stage.join(role="tv")
    stage.run(500)
    phone = stage.show(device("small"))
    hold_timers(phone)
    call(stage, "Ann").drawn()
    phone.press_at(centre(spot(phone, stage, "1-4")))
    assert stage.drawn().view.build.ring.tiles == ()


@pytest.mark.real_time
def test_a_tap_meant_for_flip_is_no_ruling(url, device):
    stage = judged(url)
    judge = stage.show(device("phone"))
    point = centre(judge.control("Flip"))
    hold_timers(judge)
    close_call(stage, "Ann", "Bo").drawn()
    judge.press_at(point)
    assert stage.drawn().view.dispute


def test_a_close_call_tells_each_what_concerns_them(url, device):
    stage = judged(url)
    judge, ann = stage.show(device("phone")), stage.show(device("small"), "Ann")
    hold_timers(ann)
    close_call(call(stage, "Bo", "3-3"), "Ann", "Bo").drawn()
    expect(status(ann)).to_have_text("Too close! Jo decides…")
    expect(status(judge)).to_have_text("Too close! Who called first?")
    expect(judge.page.locator(".ruling button")).to_have_count(2)
    expect(judge.page.locator(".ruling")).to_contain_text("ms later")
    judge.press(judge.page.locator(".ruling button").last)
    expect(status(ann)).to_have_text("Jo gave the call to Bo. You lose nothing.")
    expect(status(judge)).to_have_text("Bo called Loop!")


def test_the_judge_is_never_told_to_call(url, device):
    stage = Stage(url, "loop", "Jo Ann Bo", flipper="judge").start(count_in=True)
    judge = stage.show(device("phone"))
    expect(judge.page.locator(".curtain")).to_contain_text("Flip")
    expect(judge.page.locator(".curtain")).not_to_contain_text("Loop!")
    stage.start().act("Jo", "set_beat", ms=2000)
    stage.drawn()
    expect(status(judge)).not_to_contain_text("Call")


@pytest.mark.real_time
def test_the_flipper_picks_a_beat_keeps_the_keys_and_goes_back_to_flipping_by_hand(url, device):
    stage = table(url, flipper="player")
    laptop = stage.show(device())
    beat = laptop.page.get_by_label("Beat")
    expect(beat.locator("option:checked")).to_have_text("By hand")
    beat.focus()
    beat.select_option(label="Every 3 s")
    assert stage.drawn().view.tempo == 3000
    beat.select_option(label="By hand")
    assert stage.drawn().view.tempo is None
    stage.run(200)
    for key, happened in (("f", laptop.page.locator(".spot").nth(10)), ("Space", laptop.page.locator(".building"))):
        beat.focus()
        laptop.page.keyboard.press(key)
        expect(happened).to_be_visible()


@pytest.mark.real_time
def test_the_daily_deal_is_covered_until_play_resumes_and_its_clocks_stand_still(url, device):
    stage = Stage(url, "loop", mode="daily", preset="solo")
    phone = call(deal(stage, SEVEN), "Ann").show(device("small"))
    phone.press("Menu")
    expect(phone.page.locator(".curtain.paused")).to_be_attached()
    stage.drawn()
    stopwatch = phone.page.locator(".board time").text_content()
    stage.run(5000)
    phone.press("Close")
    expect(phone.page.locator(".curtain .count")).to_be_visible()
    seen = phone.page.evaluate("""() => ({
        ground: getComputedStyle(document.querySelector(".curtain")).backgroundColor,
        bar: document.querySelector(".board .clock i").getAnimations().map((each) => each.playState),
        stopwatch: document.querySelector(".board time").textContent,
    })""")
    assert seen.pop("ground").startswith("rgb(")
    assert seen == {"bar": ["paused"], "stopwatch": stopwatch}


def test_the_result_counts_points_under_the_cap_and_shows_big_numbers_as_numerals(url, device):
    stage = leftovers(url)
    phone = stage.show(device("phone"))
    expect(phone.result).to_contain_text(f"{stage.view.scores[0]} points")
    expect(phone.result.locator(".left-over .half").first).to_be_attached()
    expect(phone.result.locator(".left-over .half svg").first).to_be_hidden()
