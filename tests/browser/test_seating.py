"""The lobby, and every way to sit."""

import pytest
from playwright.sync_api import expect

from tests.browser.loop.player import LoopPlayer
from tests.browser.players import play_out
from tests.browser.shove.player import ShovePlayer
from tests.browser.tables import PLAYERS, begin, gather, ranking

pytestmark = [pytest.mark.sweep, pytest.mark.real_time]


@pytest.mark.parametrize("size", ["laptop", "tablet"])
@pytest.mark.parametrize("game", ["Loop", "Shove"])
def test_two_share_a_keyboard_or_a_tablet(url, device, game, size):
    screen = device(size)
    gather(url, game, screen)
    screen.add("Add a player here")
    screen.start()
    play_out(PLAYERS[game](screen, keyboard=size == "laptop"))
    screen.press("Review")
    rows = screen.page.locator(".figures tr:has(td)")
    expect(rows).to_have_count(2)
    timed = {"Loop": 4, "Shove": 2}[game]
    assert all(row.locator("td").all_inner_texts()[timed - 1].endswith(" s") for row in rows.all())


@pytest.mark.parametrize("game", ["Loop", "Shove"])
def test_a_tv_shows_the_table_and_phones_are_controllers(url, device, game):
    tv, ann, bo = device("tv"), device("phone"), device("small")
    gather(url, game, tv, ann, bo)
    tv.pick("Use this screen as the TV", "Be the TV")
    begin(ann, tv, bo, learners=(ann, bo))
    expect(tv.page.locator(".tv-join .code")).to_be_visible()
    expect(ann.page.locator(".board.controller")).to_be_visible()
    players = PLAYERS[game](ann), PLAYERS[game](bo)
    if game == "Loop":
        expect(tv.page.locator(".spot").first).to_be_visible()
        expect(ann.page.locator(".spot").first).to_be_hidden()
        assert ann.control("Loop!").bounding_box()["height"] > 600
        play_out(players[0], until=lambda sight: sight["building"])
        expect(ann.page.locator(".spot").first).to_be_visible()
        expect(bo.page.locator(".spot").first).to_be_hidden()
    play_out(*players)
    assert ranking(tv) == ranking(ann) == ranking(bo)


def test_a_spectator_sees_no_hand_and_a_late_arrival_plays_the_next_game(url, device):
    ann, watcher, late = device("phone"), device("tablet"), device("laptop")
    link = gather(url, "Shove", ann, hand=3)
    ann.add("Add a bot")
    watcher.join(link.replace("/t/", "/watch/"))
    begin(ann, watcher)
    late.join(link)
    expect(late.page.get_by_text("You play in the next game")).to_be_visible()
    expect(ann.page.locator(".rack .tile")).to_have_count(3)
    expect(watcher.page.locator(".holding .back")).to_have_count(2)
    assert watcher.page.locator(".dock, .holding .half").count() == 0
    play_out(ShovePlayer(ann))
    assert ranking(watcher) == ranking(ann)

    ann.press("Rematch")
    late.await_play()
    play_out(ShovePlayer(late))
    assert len(ranking(watcher)) == 3


def test_a_replay_has_a_link_with_play_pause_scrub_and_speed(url, device):
    ann, friend = device("laptop", permissions=["clipboard-read", "clipboard-write"]), device("phone")
    gather(url, "Loop", ann)
    ann.add("Add a bot")
    ann.start()
    play_out(LoopPlayer(ann))
    expect(ann.control("Even it out")).to_be_visible()
    ann.press("Review")
    ann.press(ann.page.locator(".moment", has_text="longest"))
    expect(ann.page.locator(".spot.marked").nth(2)).to_be_visible()
    with ann.page.expect_download() as download:
        ann.press("Download the moves")
    assert b"quickbones-record" in download.value.path().read_bytes()
    ann.press("Copy link")
    expect(ann.page.locator(".bubble")).to_contain_text("Copied")

    page = friend.page
    page.goto(ann.page.evaluate("navigator.clipboard.readText()"))
    total = "() => [...document.querySelectorAll('.score')].reduce((sum, node) => sum + +node.textContent, 0)"
    page.get_by_label("Position").press("End")
    page.wait_for_function(f"() => ({total})() === 15")
    page.get_by_label("Position").press("Home")
    page.wait_for_function(f"() => ({total})() === 0")
    # From the start: the linked moment may be so near the end that play stops before it can be paused.
    friend.press("Play")
    friend.press("Pause")
    page.get_by_label("Speed").select_option("8×")
    friend.press("Play")
    page.wait_for_function(f"() => ({total})() === 15")

    ann.page.go_back()
    ann.press("Even it out")
    ann.press(ann.page.get_by_text("More options"))
    ann.confirm("Do that")
    expect(ann.page.locator(".tag", has_text="Ann")).to_contain_text("slowed")
