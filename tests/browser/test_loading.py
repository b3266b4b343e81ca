"""A page that cannot start says why."""

import pytest
from playwright.sync_api import expect

from tests.browser.fronts import FRONTS, behind
from tests.browser.stage import Stage

pytestmark = pytest.mark.sweep

LACK = """{
  const supports = CSS.supports;
  CSS.supports = (name, value) => (%s)(name, value) ?? supports(name, value);
}"""
OLD_BROWSERS = {
    "Safari 15": LACK % "(name) => name === 'container-type' ? false : null",
    "Chrome 107": LACK % "(_, value) => value === '1dvh' ? false : null",
    "Firefox 114": LACK % "(name) => name === '-moz-appearance' || null" + "delete Array.prototype.toSorted",
    "no CSS.supports": "delete window.CSS",
}
BREAKS = {
    "the script is lost": ("**/main.js", None),
    "its syntax is too new": ("**/main.js", "export const a = b |> c(%);"),
    "it throws": ("**/main.js", "[].tooNew();"),
    "the style sheet is lost": ("**/main.css", None),
}


def lose(page, pattern):
    page.route(pattern, lambda route: route.abort())


@pytest.mark.parametrize("name", OLD_BROWSERS)
def test_an_old_browser_is_told_what_it_needs(url, device, name):
    page = device("small").page
    page.add_init_script(OLD_BROWSERS[name])
    page.goto(url)
    expect(page.get_by_role("heading")).to_have_text("This browser is too old for Quickbones.")
    expect(page.get_by_role("main")).to_contain_text("Safari 16 (iOS 16), Chrome 108 or Firefox 115")


@pytest.mark.parametrize("name", BREAKS)
def test_a_broken_start_says_so_and_can_be_tried_again(url, device, name):
    phone, (pattern, code) = device("small"), BREAKS[name]
    if code:
        phone.page.route(pattern, lambda route: route.fulfill(body=code, content_type="text/javascript"))
    else:
        lose(phone.page, pattern)
    phone.page.goto(f"{url}#/kept")
    expect(phone.page.get_by_role("heading")).to_contain_text("could not be loaded")
    phone.page.unroute(pattern)
    phone.errors.clear()
    phone.press("Try again")
    expect(phone.control("Play Shove")).to_be_visible()
    assert phone.page.url.endswith("#/kept")


@pytest.mark.parametrize("name", FRONTS)
def test_what_a_host_adds_to_the_page_does_not_stop_the_game(url, device, name):
    phone = device("small")
    with behind(phone, url, FRONTS[name]):
        phone.press("Play Loop")
        phone.await_play()
        expect(phone.page.locator(".trouble")).to_have_count(0)


def test_a_style_sheet_that_is_lost_after_the_client_has_started_is_still_noticed(url, device):
    laptop, held = device(), []
    laptop.page.route("**/main.css", lambda route: held.append(route))
    laptop.page.goto(url, wait_until="commit")
    laptop.page.locator("main a").first.wait_for(state="attached")
    held[0].abort()
    expect(laptop.page.get_by_role("heading", name="could not be loaded")).to_be_visible()
    laptop.errors.clear()


def test_with_no_script_at_all_the_page_is_not_blank(url, device):
    phone = device("small")
    lose(phone.page, "**/*.js")
    phone.page.goto(url)
    expect(phone.page.get_by_text("reload this page")).to_have_css("opacity", "1")
    phone.errors.clear()


def test_a_page_whose_code_does_not_arrive_says_so(url, device):
    phone = device("small")
    lose(phone.page, "**/later-pages-*.js")
    phone.page.goto(f"{url}#/me")
    expect(phone.page.get_by_role("heading")).to_contain_text("could not be loaded")
    phone.page.unroute("**/later-pages-*.js")
    phone.errors.clear()
    phone.press("Try again")
    expect(phone.control("Save a file")).to_be_visible()


def test_once_it_has_started_a_table_needs_no_other_file(url, device):
    laptop = Stage(url, "shove", "Ann Bo").start().show(device())
    lose(laptop.page, "**/web/*.{js,css}")
    laptop.pick("People", "Close")
    laptop.press("How to play")
    expect(laptop.page.locator(".example .tile").first).to_be_attached()
