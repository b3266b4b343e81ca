"""The result and the review."""

from collections import Counter

import pytest
from playwright.sync_api import expect

from tests.browser.ending_scenes import EIGHT, TIGHT, lopsided, show_figures, show_result, show_review
from tests.browser.scenes import SETTLE
from tests.browser.stage import Stage
from tests.browser.tables import ranking
from tests.browser.watch import Watch

pytestmark = pytest.mark.sweep

PLACES = """(root) => [...root.querySelectorAll("h2, .ranking .name, .ranking strong, .award, button")]
    .map((node) => [node.textContent, ...["x", "y"].map((axis) => Math.round(node.getBoundingClientRect()[axis]))])"""
IS_IN_VIEW = """(node) => {
    const { left, top, right, bottom } = node.getBoundingClientRect();
    return [top + 2, bottom - 2].every((y) => node.contains(document.elementFromPoint((left + right) / 2, y)));
}"""
TURNS = """(node) => {
    let turns = 0;
    for (; node; node = node.parentElement) turns += getComputedStyle(node).rotate === "180deg";
    return turns % 2;
}"""


def places(device):
    device.page.evaluate(SETTLE)
    return set(map(tuple, device.result.evaluate(PLACES)))


@pytest.mark.real_time
@pytest.mark.parametrize("size", ["small", pytest.param("small-sideways", marks=pytest.mark.sweep)])
def test_an_offer_that_comes_late_or_is_withdrawn_moves_nothing(url, device, size):
    stage, phone, held = Stage(url, "loop", "Ann Bo Cy", top=6).start(), device(size), []
    stage.show(phone).page.route("**/summary", lambda route: held.append(route))
    lopsided(stage, "Bo")
    expect(phone.result).to_be_visible()
    before, watch = places(phone), Watch(phone)
    phone.page.evaluate("""new MutationObserver(() => {
        const offer = [...document.querySelectorAll("button")].find((each) => each.textContent === "Even it out");
        if (offer) window.wasLiveAtOnce ??= offer.ariaDisabled !== "true";
    }).observe(document.body, { childList: true, subtree: true })""")
    held[0].fallback()
    expect(phone.control("Even it out")).to_be_visible()
    offered = places(phone)
    assert before <= offered
    assert phone.page.evaluate("wasLiveAtOnce") is False
    stage.screens.pop("Bo").ask("leave")
    stage.wait(500)
    expect(phone.control("Even it out")).to_be_hidden()
    assert {each for each in offered if each[0] != "Even it out"} <= places(phone)
    assert watch.faults() == []


def test_a_losing_team_comes_second(url, device):
    phone = device("small")
    show_result(phone, url, "shove teams")
    assert Counter(row[0] for row in ranking(phone) if row[0].isdigit()) == {"2": 4}


@pytest.mark.parametrize("size", TIGHT)
@pytest.mark.parametrize("name", ["loop of eight", "loop lopsided eight", "loop long names", "shove long teams"])
def test_eight_fit_a_small_phone_with_no_scrolling(url, device, name, size):
    phone = device(size)
    show_result(phone, url, name)
    phone.page.evaluate(SETTLE)
    assert phone.result.locator(".ranking .name").count() == 8
    assert phone.result.locator(".award").count() > 0
    parts = phone.result.locator("h2, .name, strong, .award, button").all()
    assert [part.text_content() for part in parts if not part.evaluate(IS_IN_VIEW)] == []


def test_on_a_tv_the_result_fills_the_screen_and_several_people_have_an_award(url, device):
    tv = device("tv")
    show_result(tv, url, "loop of eight", "tv")
    box = tv.result.bounding_box()
    assert box["width"] * box["height"] > 0.8 * (0.9 * 1920) * (0.9 * 1080)  # Of the part that no TV crops.
    assert len(set(tv.result.locator(".award .name").all_text_contents()) & set(EIGHT.split())) > 2
    words = tv.result.locator(".name, strong, .award b")
    assert min(words.evaluate_all("(all) => all.map((each) => parseFloat(getComputedStyle(each).fontSize))")) >= 26


@pytest.mark.parametrize(("size", "turns"), [("tablet", [0, 1]), ("laptop", [0])])
def test_two_at_a_flat_tablet_can_each_read_who_won(url, device, size, turns):
    screen = device(size)
    show_result(screen, url, "shove flat")
    titles = screen.page.locator(".result-layer").get_by_text("wins!").all()
    assert sorted(title.evaluate(TURNS) for title in titles) == turns


def test_the_review_opens_on_the_best_moment_and_shows_each_kind_once(url, device):
    phone = device("small")
    show_review(phone, url, "loop of four")
    moments = phone.page.locator(".moment")
    kinds = moments.evaluate_all("(all) => all.map((each) => each.className)")
    assert len(kinds) == len(set(kinds)) > 2
    expect(moments.first).to_contain_text("the longest of the game")
    expect(moments.first).to_have_attribute("aria-pressed", "true")
    assert moments.first.evaluate(IS_IN_VIEW)


@pytest.mark.real_time
@pytest.mark.parametrize("size", TIGHT)
def test_the_figures_can_be_read_on_a_phone(url, device, size):
    phone = device(size)
    show_figures(phone, url, "shove long teams")
    phone.page.locator(".holder").evaluate("(board) => board.inert = true")
    assert Watch(phone).faults() == []
    expect(phone.page.get_by_role("rowheader")).to_have_count(8)
    assert phone.page.locator(".figures").evaluate("(node) => node.scrollWidth <= node.clientWidth")
