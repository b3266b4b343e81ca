"""Two players go for the same thing. The second hears nothing of the first until they have both acted."""

import pytest
from playwright.sync_api import expect

from tests.browser.players import look, play_out
from tests.browser.shove.player import ShovePlayer
from tests.browser.tables import ANN_WAS_FIRST, begin, gather, ranking
from tests.browser.wire import Wire

pytestmark = [pytest.mark.sweep, pytest.mark.real_time]


def take(player, tile):
    player.page.keyboard.type(tile.replace("-", ""))
    expect(player.page.get_by_text("matching chain")).to_be_visible()


def play_on(player, whose):
    end = next(end for end in look(player)["ends"] if end["label"].startswith(whose))
    player.page.keyboard.press(end["keys"][0])


def one_short(url, device):
    """From an open box, Ann has built 0-1 1-2 and holds 2-3. Bo has built 4-5 5-6."""
    ann, bo = device("laptop"), device("laptop")
    wire = Wire(bo)
    gather(url, "Shove", ann, bo, open_draw=True)
    begin(ann, bo)
    for player, first, second in ((ann, "0-1", "1-2"), (bo, "4-5", "5-6")):
        take(player, first)
        player.page.keyboard.press("ArrowRight")
        expect(player.page.get_by_text("Pick a tile")).to_be_visible()
        take(player, second)
        play_on(player, "Your")
        expect(player.page.get_by_text("Pick a tile")).to_be_visible()
    take(ann, "2-3")
    return ann, bo, wire


@pytest.mark.parametrize(("tile", "chain"), [("6-7", "Your"), ("2-9", "Ann")], ids=["winning tile", "shove"])
def test_a_winning_tile_against_a_later_play(url, device, tile, chain):
    ann, bo, wire = one_short(url, device)
    take(bo, tile)
    wire.hold()
    play_on(ann, "Your")
    expect(ann.page.locator(".middle.felt")).to_have_text("You win the round!")
    play_on(bo, chain)
    wire.release()
    expect(bo.page.locator(".reason")).to_contain_text(ANN_WAS_FIRST)
    assert ranking(ann) == ranking(bo) == ["Ann1 round", "2Bo0 rounds"]
    assert bo.page.locator(".heap .tile").count() == 0


def test_a_shove_against_a_later_winning_tile(url, device):
    ann, bo, wire = one_short(url, device)
    ann.page.keyboard.press("ArrowLeft")
    expect(ann.page.get_by_text("Pick a tile")).to_be_visible()
    take(ann, "6-9")
    take(bo, "6-7")
    wire.hold()
    play_on(ann, "Bo")
    expect(ann.page.locator(".heap .tile")).to_have_count(3)
    play_on(bo, "Your")
    wire.release()
    expect(bo.page.locator(".reason")).to_contain_text(ANN_WAS_FIRST)
    expect(bo.page.locator(".heap .tile")).to_have_count(3)
    assert look(bo)["docks"][0]["tile"] == [6, 7]
    play_out(ShovePlayer(ann, keyboard=True))


def test_two_plays_at_once_on_different_chains_both_land(url, device):
    ann, bo, wire = one_short(url, device)
    take(bo, "2-9")
    ann.page.keyboard.press("ArrowRight")
    expect(ann.page.get_by_text("Pick a tile")).to_be_visible()
    take(ann, "6-9")
    wire.hold()
    play_on(ann, "Bo")
    play_on(bo, "Ann")
    wire.release()
    for player in (ann, bo):
        expect(player.page.locator(".heap .tile")).to_have_count(6)
