"""Shove's board in play."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.access import forget, last_heard, small_targets
from tests.browser.players import look, play_out
from tests.browser.shove.player import LANE, ShovePlayer, drag
from tests.browser.tables import begin, gather


@pytest.mark.real_time
def test_a_stray_tap_in_shove_says_what_to_do_and_home_leads_back(url, device):
    phone = device("phone")
    phone.page.goto(url)
    phone.press("Play Shove")
    phone.await_play()
    phone.press(phone.page.get_by_role("group", name="Your chains"))
    expect(phone.page.locator(".reason")).to_have_text("Draw a tile")
    phone.press("Draw")
    expect(phone.page.locator(".held .half")).to_have_count(2)
    phone.press(phone.page.get_by_role("group", name="Your chains"))
    expect(phone.page.locator(".reason")).to_contain_text("tap the half")
    held = look(phone)["docks"][0]["tile"]
    phone.page.go_back()
    phone.press("Back to your table")
    phone.await_play()
    assert look(phone)["docks"][0]["tile"] == held


@pytest.mark.real_time
def test_turn_based_shove_by_ear(url, device):
    laptop = device()
    gather(url, "Shove", laptop, turns=True)
    laptop.add("Add a bot", level="hard")
    laptop.start()
    played = set()
    while "Your turn" in last_heard(laptop, "Your turn|the round!"):
        forget(laptop)
        laptop.page.keyboard.press("Space")
        held, *chains = last_heard(laptop, "You hold").split(". ")
        fits = [chain for chain in chains if LANE.search(chain)[2] in re.findall(r"\d", held)]
        forget(laptop)
        laptop.page.keyboard.press(re.search(r"key (\w)", fits[0])[1] if fits else "ArrowLeft")
        played.add(bool(fits))
        assert "Fumble" not in last_heard(laptop, "You (started|built|shoved)|Fumble")
    assert played == {True, False}
    last_heard(laptop, "The first to a chain")
    last_heard(laptop, "wins?!")


@pytest.mark.real_time
@pytest.mark.sweep
@pytest.mark.parametrize(("size", "chains"), [("small", 12), ("laptop", 40)])
def test_many_chains_keep_their_places_and_each_has_a_key(url, device, size, chains):
    ann, bo = device(size), device("small")
    gather(url, "Shove", ann, bo, goal=5, reach_ms=0)
    begin(ann, bo)
    starter = ShovePlayer(ann, keyboard=True)
    starter.target = lambda *_: None
    play_out(starter, until=lambda sight: len(sight["ends"]) == 3)
    live_ends = """() => [...document.querySelectorAll(".lane .end")]
        .map((node) => node.getBoundingClientRect()).flatMap(({ x, y }) => [x, y])"""
    early = ann.page.evaluate(live_ends)
    play_out(starter, until=lambda sight: len(sight["ends"]) == chains)
    assert ann.page.evaluate(live_ends)[:6] == pytest.approx(early, abs=0.5)
    expect(bo.page.locator(".end")).to_have_count(chains)
    for each in (ann, bo):
        ends = look(each)["ends"]
        assert len({end["keys"][0] for end in ends}) == chains
        assert small_targets(each) == []
        assert chains > 12 or all(end["at"]["reachable"] for end in ends)
    last = bo.page.locator(".end:visible").last
    bo.press(last)
    expect(bo.page.locator(".reason")).to_contain_text("Draw a tile")


@pytest.mark.real_time
def test_two_fingers_drag_at_once_and_both_tiles_land(url, device):
    tablet = device("tablet")
    gather(url, "Shove", tablet, top=3, sets=4, goal=9, fumble_ms=0)
    tablet.add("Add a player here")
    tablet.start()
    player = ShovePlayer(tablet)

    def strokes(sight):
        aims = [(dock, player.target(sight["ends"], dock["tile"], dock["seat"] == 0)) for dock in sight["docks"]]
        return [(dock["halves"][0], end["at"]) for dock, end in aims if end]

    while len(strokes(sight := look(tablet))) < 2:
        for index, dock in enumerate(sight["docks"]):
            if dock["box"] and not sight["waiting"]:
                tablet.press_at(dock["box"])
            elif dock["tile"] and not sight["waiting"] and not strokes({**sight, "docks": [dock]}):
                tablet.press_at(sight["docks"][index]["halves"][0])
    laid = tablet.page.locator(".lane .tile")
    before = laid.count()
    drag(tablet, *strokes(sight), midway=lambda: expect(tablet.page.locator(".dragged")).to_have_count(2))
    expect(laid).to_have_count(before + 2)
    assert len(look(tablet)["ends"]) == len(sight["ends"])
