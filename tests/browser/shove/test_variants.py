"""Roles, teams and crowds."""

import pytest
from playwright.sync_api import expect

from tests.browser.players import play_out
from tests.browser.shove.player import ShovePlayer
from tests.browser.tables import begin, gather, ranking

pytestmark = [pytest.mark.sweep, pytest.mark.real_time]


@pytest.mark.parametrize(
    ("roles", "first", "second"), [("grabber", "Take", "Draw"), ("heckler", "Draw", "Send a duck")]
)
def test_two_people_play_both_parts_and_swap(url, device, roles, first, second):
    ann, bo = device("phone"), device("tablet")
    link = gather(url, "Shove", ann, preset=roles, wins=2)
    ann.add("Add a bot")
    bo.join(link, "Bo")
    ann.add("Add a bot")
    begin(ann, bo)
    players = ShovePlayer(ann), ShovePlayer(bo)
    expect(ann.control(first)).to_be_visible()
    expect(bo.control(second)).to_be_visible()
    if roles == "heckler":
        bo.press(second)
        expect(ann.page.locator(".far .runner")).to_be_attached()
    play_out(*players, until=lambda _: bo.control(first).is_visible())
    expect(ann.control(second)).to_be_visible()
    play_out(*players)
    assert ranking(ann) == ranking(bo)


def test_relay_shows_whose_turn_an_end_is(url, device):
    phone = device("phone")
    gather(url, "Shove", phone, relay=True)
    phone.add("Add a bot", 3, level="hard")
    phone.start()
    player = ShovePlayer(phone)
    play_out(player, until=lambda sight: any("for your partner" in end["label"] for end in sight["ends"]))
    play_out(player)
    assert len(ranking(phone)) == 4


def test_a_bot_is_the_fourth_across_and_blocks_are_seen(url, device):
    ann, bo, cy = device("laptop"), device("phone"), device("tablet")
    gather(url, "Shove", ann, bo, cy, preset="across", goal=6, sets=2)
    begin(ann, bo, cy)
    blocker = ShovePlayer(ann, keyboard=True, shoves_from=1)
    play_out(blocker, ShovePlayer(bo), until=lambda sight: any("blocked" in end["label"] for end in sight["ends"]))
    expect(cy.page.locator(".tile.block").first).to_be_visible()
    play_out(ShovePlayer(ann), ShovePlayer(bo), ShovePlayer(cy))
    assert len(ranking(cy)) == 4


def test_eight_play_shove_on_a_phone(url, device):
    phone = device("phone")
    gather(url, "Shove", phone, sets=4)
    phone.add("Add a bot", 7)
    phone.start()
    play_out(ShovePlayer(phone, shoves_from=2))
    assert len(ranking(phone)) == 8
