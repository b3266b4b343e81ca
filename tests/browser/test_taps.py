"""Taps that were not meant for what they land on."""

import pytest
from playwright.sync_api import expect

from tests.browser.players import look
from tests.browser.stage import Stage

pytestmark = pytest.mark.sweep


@pytest.mark.real_time
@pytest.mark.parametrize("control", ["Stop, and change the game", "Leave the table"])
def test_a_double_tap_does_not_pass_a_confirmation(url, device, control):
    stage = Stage(url, "shove", "Ann Bo").start()
    ann, bo = stage.show(device("phone")), stage.screens["Bo"]
    ann.press("Menu")
    ann.double_tap(control, gap_ms=0)
    expect(ann.control("Cancel")).to_be_visible()
    assert bo.match and bo.names == ["Ann", "Bo"]


@pytest.mark.real_time
def test_a_second_tap_does_not_land_on_what_the_first_brought(url, device):
    stage = Stage(url, "loop")
    ann = stage.show(device("phone"))
    # A dialog's backdrop comes under the first, and Start under the second.
    ann.double_tap("More")
    ann.confirm("Close")
    ann.double_tap("Add a bot instead")
    expect(ann.control("Start Loop")).to_be_enabled()
    assert len(stage.creator.names) == 2 and not stage.creator.match


@pytest.mark.real_time
def test_drumming_on_draw_past_the_end_opens_nothing(url, device):
    stage, phone = Stage(url, "shove", "Ann Bo", wins=1).start(), device("small")
    phone.page.clock.install()
    stage.show(phone)
    box = look(phone)["docks"][0]["box"]
    phone.page.clock.pause_at(phone.page.evaluate("Date.now()") / 1000 + 1)
    phone.press_at(box)
    stage.let_bots_play().skip(lambda _: stage.match.outcome, wait_for_pages=False)
    under = set()
    for _ in range(12):
        phone.page.clock.run_for(400)
        under.add(
            phone.page.evaluate("({ x, y }) => document.elementFromPoint(x, y).closest('button')?.innerText", box)
        )
        phone.press_at(box)
    assert under & {"Review", "Rematch", "Change game"}
    assert "#/t/" in phone.page.url and stage.creator.match["outcome"]
    phone.page.clock.resume()
    phone.press("Review")
    expect(phone.page.locator(".review")).to_be_visible()


def test_back_closes_a_dialog_and_the_focus_returns(url, device):
    laptop = Stage(url, "loop", "Ann Bo").show(device())
    address = laptop.page.url
    laptop.pick("People", "More for Bo")
    laptop.page.go_back()
    expect(laptop.control("More for Bo")).to_be_focused()
    laptop.page.go_back()
    expect(laptop.page.locator("dialog")).to_have_count(0)
    assert laptop.page.url == address
