"""A whole night in Chromium, on a real server."""

import csv
import io

import pytest
from playwright.sync_api import expect

from tests.browser.players import play_out
from tests.browser.tables import PLAYERS

pytestmark = [pytest.mark.sweep, pytest.mark.real_time]


def mixed_night_of_eight(night):
    tv, ann, bo = night.screens
    for phone, name, emblem in ((ann, "Ann", "Owl"), (bo, "Bo", "Rocket")):
        phone.page.goto(f"{night.server.url}#/t/{night.code}")
        phone.rename(name)
        phone.press("Pick an emblem")
        phone.confirm(emblem)
        expect(tv.page.locator(".arrivals")).to_contain_text(name)
    night.arrive("Cy", "Di", "Ed", "Flo", "Gus")
    night.until("room.people[0].look.emblem === 8 && room.people[1].look.emblem === 6")

    night.choose("Loop", quiet_ms=2000)
    ann.press("Start Loop")
    night.be_taught("Loop", ann, bo)
    night.arrive("Hana")
    play_out(PLAYERS["Loop"](bo))
    night.standings()
    expect(tv.page.locator(".arrivals")).to_have_text("Hana")
    bo.press("Well played!")
    expect(tv.page.locator("#announcer")).to_contain_text("Bo says: Well played!")

    night.guests.evaluate("guests.areIdle = true")
    night.choose("Shove", sets=3)
    ann.press("Start Shove")
    night.be_taught("Shove", ann, bo)
    ann.press("Menu")
    ann.press("Pause for everyone")
    expect(tv.page.locator(".curtain")).to_contain_text("The host has paused")
    night.kill_and_restart()
    expect(ann.page.locator(".offline")).to_be_hidden()
    night.until("room.people.every(({ connected }) => connected) && room.members.length === 9")
    ann.press("Play on")
    night.guests.evaluate("guests.areIdle = false")
    night.standings()

    night.guests.evaluate("guests.leave('Di')")
    night.until("!room.people.some(({ name }) => name === 'Di')")
    night.switch_dominoes()
    ann.press("Start Real Shove")
    night.be_taught("Real Shove", ann, bo)
    for name in ("Hana won it", "Finish…", "Yes, finish"):
        press_when_ready(bo, name)
    night.standings()
    expected = night.check_standings()
    shown = tv.page.locator(".standings li").evaluate_all(
        "(rows) => rows.map((row) => [row.querySelector('bdi').textContent, +row.querySelector('.points').textContent])"
    )
    assert dict(shown) == expected and len(expected) == 8
    night.finish(expected)


def press_when_ready(phone, name):
    expect(phone.page.locator(".curtain")).to_be_hidden()
    expect(phone.control(name)).to_be_enabled()
    phone.press(name)


def knockout_of_sixteen(night):
    tv, ann, bo = night.screens
    ann.press("New night")
    ann.confirm("New night")
    night.arrive(*["Ivo", "Jo", "Kit", "Lena", "Mo", "Nia", "Otto", "Pia", "Quinn"])
    night.switch_dominoes()
    night.choose("Shove", top=4)
    ann.press("Who plays")
    ann.press("Knockout")
    expect(tv.page.locator(".bracket .side .avatar")).to_have_count(16)
    expect(bo.page.locator(".standing")).to_contain_text("You play next, against")
    night.guests.evaluate("guests.areIdle = true")
    ann.press("Start Shove")
    night.until("room.matches.length === 8")
    expect(tv.page.locator(".race .board")).to_be_visible()
    night.kill_and_restart()
    expect(ann.page.locator(".offline")).to_be_hidden()
    night.guests.evaluate("guests.areIdle = false")
    expect(bo.control("Watch a game").or_(bo.page.locator(".result"))).to_be_visible(timeout=120_000)
    night.until("!room.night.is_running")
    night.standings()
    expect(tv.page.locator(".up-next")).to_contain_text("wins the knockout!")
    expect(bo.page.locator(".standing")).to_contain_text("You are out of the knockout")
    night.finish(night.check_standings(since=3))


def next_week(night):
    bo = night.bo
    bo.page.goto(night.server.url)
    expect(bo.page.get_by_role("region", name="Your games")).to_contain_text("Real Shove: Hana won")
    bo.press(bo.page.get_by_role("region", name="Your tables").get_by_role("link"))
    bo.press("All nights")
    expect(bo.page.locator(".past-night")).to_have_count(2)
    with bo.page.expect_download() as download:
        bo.press("Results for a spreadsheet")
    rows = list(csv.DictReader(io.StringIO(download.value.path().read_text(encoding="utf-8-sig"))))
    assert len(rows) == sum(len(match["players"]) for match in night.guests.evaluate("guests.results()"))
    bo.press(bo.page.locator(".past-night .results a").first)
    expect(bo.page.locator(".review")).to_be_visible()
    bo.page.go_back()
    bo.page.go_back()
    expect(bo.page.get_by_role("region", name="Podium")).to_be_visible()


@pytest.mark.timeout(600)
def test_a_mixed_night_and_a_knockout_reach_their_podiums(night):
    mixed_night_of_eight(night)
    knockout_of_sixteen(night)
    next_week(night)


def test_one_phone_keeps_a_real_game_of_loop_through_slips(url, device):
    phone = device("small")
    phone.page.goto(url)
    phone.press("With real dominoes")
    phone.rename("Ann")
    phone.press("Add a player on this screen")
    phone.rename("Bo", nth=1)
    phone.press("Start Real Loop")
    prompt, scores = phone.page.locator(".prompt"), phone.page.locator(".tallies .score")

    def press(*names):
        for name in names:
            press_when_ready(phone, name)

    press("Faster", "Start the beat")
    expect(prompt.locator(".beat-count")).to_contain_text("Beat")
    press("Bo: Loop!")
    expect(phone.control("4 tiles")).to_be_enabled()
    phone.double_tap("4 tiles")
    expect(scores).to_have_text(["0", "4"])
    press("Bo: Loop!", "Someone else called", "Ann", "Check the tiles", *"1445")
    expect(prompt).to_contain_text("1 and 5 are open ends")
    press(*"51", "Score it")
    expect(scores).to_have_text(["3", "4"])
    press("Bo: Loop!", "No loop")
    expect(prompt).to_contain_text("Bo puts back a pile of 4")
    phone.page.reload()
    phone.turn()
    press("Undo")
    expect(scores).to_have_text(["3", "4"])
    press("1 tile", "Finish…", "Play on", "Finish…", "Yes, finish")
    expect(phone.result).to_contain_text("Bo wins!")
    phone.press("Review")
    expect(phone.page.locator(".review")).to_contain_text("Longest ring")
