"""Around the board: double taps, addresses, silence, upgrades and second tabs."""

import os
import re
import signal

import pytest
from playwright.sync_api import expect

from tests.browser.loop.player import LoopPlayer
from tests.browser.players import play_out
from tests.browser.serving import Server
from tests.browser.tables import begin, gather
from tests.browser.wire import Wire

pytestmark = pytest.mark.sweep

TIME_THE_WORD = """() => {
    addEventListener("pointerdown", () => { window.pressed = performance.now(); }, true);
    const word = document.querySelector(".offline");
    new MutationObserver(() => { window.waited ??= word.hidden ? undefined : performance.now() - pressed; })
        .observe(word, { attributes: true });
}"""


@pytest.mark.parametrize("control", ["Stop, and change the game", "Leave the table"])
def test_a_double_tap_does_not_pass_a_confirmation(url, device, clients, control):
    ann = device("phone")
    bo = clients.join(gather(url, "Shove", ann), "Bo")
    ann.start()
    ann.press("Menu")
    ann.double_tap(control, gap_ms=0)
    assert bo.room["match"] and bo.seated == ["Ann", "Bo"]
    dangerous = ann.page.get_by_role("dialog").locator(".danger")
    ann.press("Cancel")
    ann.press("Menu")
    assert ann.control(control).evaluate("(node) => (node.click(), document.querySelector('.danger').disabled)")
    ann.press(dangerous)
    bo.until("!room.match || room.seats.every(({ name }) => name !== 'Ann')")


def test_a_second_tap_does_not_land_on_what_the_first_brought(url, device):
    ann = device("phone")
    ann.host(url, "Loop", "Ann")
    # A dialog's backdrop comes under the first, and Start under the second.
    while not ann.double_tap("Settings"):
        ann.page.keyboard.press("Escape")
    expect(ann.page.get_by_role("dialog")).to_be_visible()
    ann.press("Close")
    while not ann.double_tap("Add a bot instead"):
        ann.host(url, "Loop", "Ann")
    ann.press("More for Ann")


def test_a_second_start_and_the_chosen_tab_do_nothing(url, device, clients):
    ann = device("phone")
    wire = Wire(ann)
    bo = clients.join(gather(url, "Shove", ann), "Bo")
    bo.until("Object.keys(room.settings).length === 4")
    ann.press(ann.page.locator(".tabs").get_by_role("button", name="Shove"))
    wire.hold()
    ann.double_tap("Start Shove")
    wire.release()
    ann.await_play()
    assert ann.page.locator(".toast").count() == 0
    assert [message["type"] for message in wire.sent].count("start") == 1
    assert bo.room["match"]["options"]["goal"] == 3


def test_a_press_that_goes_unanswered_says_so_within_two_seconds(url, device, clients):
    ann = device("phone")
    wire = Wire(ann)
    clients.join(gather(url, "Shove", ann), "Bo")
    ann.start()
    ann.page.evaluate(TIME_THE_WORD)
    wire.hold()
    ann.press("Draw")
    expect(ann.page.locator(".offline")).to_be_visible()
    assert ann.page.evaluate("waited") < 2000
    wire.release()
    expect(ann.page.locator(".offline")).to_be_hidden()
    expect(ann.page.locator(".held .half")).to_have_count(2)


def test_a_pasted_link_joins_and_nonsense_gets_plain_words(url, device, clients):
    ann, bo = clients.create("loop", "Ann"), device("phone")
    bo.page.goto(url)
    bo.page.get_by_label("Got a code?").fill("???")
    bo.press("Join")
    expect(bo.page.get_by_role("alert")).to_contain_text("has 6 letters")
    bo.page.goto(f"{url}#/t/???")
    expect(bo.page.get_by_role("heading")).to_contain_text("has 6 letters")
    bo.page.get_by_label("Got a code?").focus()
    bo.page.keyboard.insert_text(f"Come and play! {url}#/t/{ann.welcome['code']}")
    bo.press("Join")
    ann.until("room.seats.length === 2")


def test_two_tabs_keep_each_others_settings(url, device):
    ann = device()
    first, second = ann.page, ann.new_tab()
    for tab in (first, second):
        tab.goto(url)
        expect(tab.get_by_role("button", name="Settings")).to_be_visible()
    second.get_by_role("button", name="Settings").click()
    second.get_by_label("Always numerals").check()
    ann.press("Sound")
    first.reload()
    ann.press("Settings")
    expect(first.get_by_label("Always numerals")).to_be_checked()
    expect(second.locator("[data-key=sound]")).to_have_attribute("aria-pressed", "false")


def test_after_an_upgrade_the_page_reloads_once_and_not_in_play(url, device, clients):
    ann, loads = device(), []
    ann.page.on("load", loads.append)
    # Every load of the page seems to be of an older build than the server's.
    ann.page.route("**/api/games", lambda route: route.fulfill(json=route.fetch().json() | {"build": "older"}))
    ann.page.clock.install()
    bo = clients.create("shove", "Bo")
    ann.join(f"{url}#/t/{bo.welcome['code']}")
    bo.send("start")
    ann.await_play()

    def loads_after_a_while():
        ann.page.clock.fast_forward(5000)
        ann.press("Sound")
        return len(loads)

    assert loads_after_a_while() == 1
    bo.send("to_lobby")
    expect(ann.page.locator(".lobby")).to_be_visible()
    ann.press("How to play")
    ann.page.clock.fast_forward(5000)
    ann.press("Close")
    with ann.page.expect_event("load"):
        ann.page.clock.fast_forward(5000)
    expect(ann.page.locator(".seats li")).to_have_count(2)
    assert loads_after_a_while() == loads_after_a_while() == 2


def test_the_review_has_its_own_address_and_outlasts_a_rematch(url, device):
    ann, bo = device(), device("phone")
    gather(url, "Loop", ann, bo)
    begin(ann, bo)
    play_out(LoopPlayer(ann))
    expect(ann.control("Even it out")).to_be_visible()
    bo.press("Review")
    expect(bo.page).to_have_url(re.compile(r"#/replay/[\w-]+/\d+$"))
    bo.page.get_by_label("Position").press("Home")
    expect(bo.page).to_have_url(re.compile("/[01]$"))
    start = bo.page.url
    bo.press(bo.page.locator(".moment", has_text="longest"))
    expect(bo.page).not_to_have_url(start)
    bo.page.reload()
    expect(bo.page.locator(".moment[aria-pressed=true]")).to_contain_text("longest")
    expect(bo.page.locator(".spot.marked").nth(2)).to_be_visible()

    ann.press("Rematch")
    expect(bo.page.get_by_role("alert")).to_contain_text("A new game has started, and you are in it")
    expect(bo.page.locator(".review")).to_be_visible()
    expect(ann.page.locator(".tag", has_text="Bo")).not_to_contain_text(re.compile("away|bot"))
    bo.press("Go to the table")
    expect(bo.control("Loop!")).to_be_visible()

    ann.press("Menu")
    ann.press("Stop, and change the game")
    ann.confirm("End the game")
    expect(bo.page.locator(".seats li").first).to_contain_text("1 win")
    bo.press("Loop: Ann won")
    expect(bo.page.locator(".review h2")).to_have_text("Ann wins!")
    bo.press("Back to the table")
    expect(bo.page.locator(".lobby")).to_be_visible()


@pytest.mark.skipif(os.name == "nt", reason="There is no SIGSTOP.")
def test_a_sleep_and_a_restart_are_told_as_they_are(tmp_path, device):
    server = Server(tmp_path)
    ann, bo = device(), device("phone")
    curtain = ann.page.locator(".curtain")
    try:
        gather(server.url, "Shove", ann, bo)
        begin(ann, bo)
        server.process.send_signal(signal.SIGSTOP)
        bo.page.close()
        ann.press("Draw")
        expect(ann.page.locator(".offline")).to_contain_text("Connection lost")
        server.process.send_signal(signal.SIGCONT)
        expect(curtain).to_contain_text("was asleep")
        server.kill()
        server = Server(tmp_path, port=server.port)
        expect(curtain).to_contain_text("The server restarted")
        expect(curtain).to_contain_text(re.compile(r"Play goes on in \d seconds, with or without Bo"))
        expect(curtain).to_contain_text("in 1 second,")
        expect(curtain).to_be_hidden(timeout=4000)
    finally:
        ann.page.close()
        ann.errors = [error for error in ann.errors if "WebSocket" not in error]
        server.kill()
