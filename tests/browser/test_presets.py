"""Every preset and every role, played to a result."""

import pytest
from playwright.sync_api import expect

from quickbones.games import GAMES
from tests.browser.players import LoopPlayer, ShovePlayer, look, play_out
from tests.browser.tables import PLAYERS, QUICK, begin, gather, ranking

PRESETS = {f"{game.name}-{preset.name}": (game, preset) for game in GAMES.values() for preset in game.setup.presets}


@pytest.mark.parametrize("name", PRESETS)
def test_a_phone_plays_the_preset_against_bots(url, device, name):
    game, preset = PRESETS[name]
    phone = device("phone")
    phone.host(url, game.title)
    phone.add("Add a bot", preset.seats - 1 + (preset.name == "judge"), level="hard")
    phone.choose(preset.name)
    phone.set_options(**{name: value for name, value in QUICK[game.title].items() if name not in preset.settings})
    phone.start()
    play_out(PLAYERS[game.title](phone))
    assert len(ranking(phone)) == (preset.seats if preset.seats > 1 else 0)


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


def test_the_judge_sees_the_times_and_rules_on_a_close_call(url, device):
    judge, shared = device("phone"), device("laptop")
    gather(url, "Loop", judge, shared, preset="judge")
    shared.add("Add a player here")
    shared.rename("Cy", nth=1)
    begin(judge, shared)
    shared.page.keyboard.type("al")
    expect(judge.page.locator(".ruling button")).to_have_count(2)
    expect(judge.page.locator(".ruling")).to_contain_text("ms later")
    overruled = judge.page.locator(".ruling button").last
    name = overruled.inner_text().split()[0]
    judge.press(overruled)
    expect(shared.page.locator(".status")).to_have_text(f"{name} called Loop!")
    shared.page.keyboard.press("Escape")

    expect(judge.page.locator("#announcer")).to_contain_text(f"{name} gave up")
    expect(judge.control("Flip")).to_be_visible()
    judge.page.get_by_label("Beat").select_option("300")
    expect(judge.page.locator(".spot").first).to_be_visible()
    play_out(LoopPlayer(shared, keyboard=True), LoopPlayer(judge))
    assert len(ranking(judge)) == 2


def test_a_crowd_of_200_still_shows_the_leaders_and_you(url, device):
    phone, tv = device("small"), device("tv")
    tv.join(gather(url, "Loop", phone).replace("/t/", "/watch/"))
    for count in range(2, 201):
        phone.control("Add a bot").dispatch_event("click")
        if count % 20 == 0:
            expect(phone.page.get_by_role("heading", name=f"Players ({count})")).to_be_visible()
    begin(phone, tv)
    expect(phone.page.locator(".scores li")).to_have_count(4)
    expect(phone.page.locator(".scores .mine")).to_contain_text("Ann")
    assert tv.page.locator(".scores li").count() >= 10
    play_out(LoopPlayer(phone))
    assert look(phone)["over"]
    assert any("Ann" in row for row in ranking(phone))
    assert len(ranking(tv)) == 6
