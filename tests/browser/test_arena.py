"""A class's arena in Chromium, on a real server."""

import csv
import io
from collections import Counter

import pytest
from playwright.sync_api import expect

from tests.browser.players import play_out
from tests.browser.tables import PLAYERS
from tests.rooms.evenings import count_by_hand

pytestmark = [pytest.mark.sweep, pytest.mark.real_time]

PUPILS = [f"Pupil {letter}" for letter in "ABCDEFGHIJKLMNOPQRSTUVWX"]


def counted(matches):
    """A walkover is a win for whoever stayed, and nothing for the other."""
    points = Counter()
    for match in matches:
        outcome, players = match["outcome"], match["players"]
        scores = outcome["shares"] if outcome["reason"] == "walkover" else outcome["scores"]
        earned = count_by_hand([{seat: (seat, score) for seat, score in enumerate(scores)}])
        for seat, player in enumerate(players):
            if not player["bot"] and (outcome["reason"] != "walkover" or scores[seat]):
                points[player["name"]] += earned[seat]
    return points


@pytest.mark.timeout(400)
def test_a_class_reaches_its_podium_through_an_arrival_a_departure_a_pause_and_a_kill(night):
    tv, ann, bo = night.screens
    players = [PLAYERS["Shove"](phone) for phone in (ann, bo)]
    for phone, name in ((ann, "Ann"), (bo, "Bo")):
        phone.page.goto(f"{night.server.url}#/t/{night.code}")
        phone.rename(name)
    night.guests.evaluate("guests.paceMs = 500")
    night.arrive("Cy", *PUPILS)
    ann.press(ann.page.locator(".game-card", has_text="Shove"))
    ann.press("Play an arena")
    ann.set_options(top=6, goal=3)

    def play_until(condition):
        play_out(*players, until=lambda _: night.guests.evaluate(f"((room) => {condition})(guests.named.Cy.room)"))

    ann.press("Start the arena")
    expect(tv.page.locator(".runners li")).to_have_count(27)
    expect(bo.page.locator(".board.play")).to_be_visible()
    night.arrive("Late")
    play_until("room.night.games > 10")
    night.guests.evaluate("guests.leave('Pupil A')")
    play_until("room.night.standings.some(({ who }) => who.name === 'Late')")

    play_out(*players, until=lambda sight: not sight["waiting"])
    ann.pick("Pause all")
    night.until("room.night.is_paused")
    left = night.room["night"]["arena"]["left_ms"]
    night.kill_and_restart()
    expect(ann.page.locator(".offline")).to_be_hidden()
    night.until("room.members.length === 28 && room.people.every(({ connected }) => connected)")
    assert night.room["night"]["arena"]["left_ms"] == left
    ann.pick("Play on")
    play_until(f"room.night.games > {night.room['night']['games'] + 15}")

    play_out(*players, until=lambda sight: not sight["waiting"])
    ann.pick("End early", "End early")
    play_until("room.night.is_finished")
    with ann.page.expect_download() as download:
        ann.press("Save results")
    rows = list(csv.DictReader(io.StringIO(download.value.path().read_text(encoding="utf-8-sig"))))
    seen = {match["id"]: match for match in night.guests.evaluate("guests.results()")}
    played = {row["match"] for row in rows}
    assert seen.keys() <= played
    # No guest was at a table that had only the phones or a bot.
    expected = counted(seen.get(key) or night.summary(key) for key in played)
    assert {row["who"]["name"]: row["points"] for row in night.room["night"]["standings"]} == expected
    assert {"Ann", "Bo", "Late"} < expected.keys()
    podium, best = tv.page.get_by_role("region", name="Podium"), max(expected.values())
    expect(podium).to_contain_text(f"{best} points")
    assert tv.page.evaluate("touches") == 0
