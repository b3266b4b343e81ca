"""What the board says is true for this table, this seat and this input, and waits while the table does."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.players import look
from tests.browser.shove.positions import draw, draw_until, grow, play, start_chains, table
from tests.browser.stage import Stage

pytestmark = pytest.mark.sweep

FOUR = "Ann Bo Cy Di"


@pytest.mark.parametrize(
    ("people", "settings", "counted_in", "helped"),
    [
        (FOUR, {"across": True}, "both ends", "blocks"),
        (FOUR, {"relay": True}, "teammate", "teammate laid"),
        (FOUR, {"roles": "grabber"}, "placer", "swap"),
        ("Ann Bo", {"turns": True}, "turns", "15 s"),
        ("Ann Bo", {"goal": 7, "goal@1": 4}, "chain of 4", "Bo needs a chain of 7"),
    ],
    ids=str,
)
def test_the_count_in_and_the_help_give_this_tables_rules(url, device, people, settings, counted_in, helped):
    phone = Stage(url, "shove", people, **settings).start(count_in=True).show(device("small"))
    assert counted_in in phone.page.locator(".curtain").inner_text()
    phone.press("How to play")
    rules = phone.page.locator("dialog .rule")
    rules.first.wait_for()
    assert helped in " ".join(rules.all_inner_texts())


def test_across_asks_for_an_end_and_not_a_chain(url, device):
    stage = table(url, FOUR, across=True)
    draw(stage, "Ann")
    assert "matching end" in look(stage.show(device("small")))["docks"][0]["prompt"]


def test_an_open_box_has_no_draw_button_and_every_tile_can_be_reached(url, device):
    phone, seen = table(url, open_draw=True).show(device("small")), set()
    assert not phone.control("Draw").is_visible()
    for _ in range(4):
        seen |= {tuple(tile["pair"]) for tile in look(phone)["docks"][0]["tray"] if tile["at"]["reachable"]}
        phone.press("More tiles")
    assert len(seen) == 55


def test_roles_and_their_swap_are_named_and_the_passed_tile_is_shown(url, device):
    stage = table(url, FOUR, roles="grabber")
    tile = draw(stage, "Cy")
    stage.act("Cy", "pass")
    page = stage.show(device("small")).page
    assert page.locator(".near .role").all_inner_texts() == ["Placer", "Grabber"]
    shown = page.locator(".dock .box .half").evaluate_all("(all) => all.map((half) => Number(half.dataset.number))")
    assert shown == [tile.a, tile.b]
    stage.let_bots_play().skip(lambda view: view.result)
    expect(page.locator(".prompt")).to_contain_text("swap")
    stage.skip(lambda view: view.round == 1)
    expect(page.locator(".near .role")).to_have_text(["Grabber", "Placer"])


def test_two_at_a_keyboard_are_each_told_their_own_keys(url, device):
    stage = start_chains(Stage(url, "shove").share("Ann", "Bo").start(), "Ann", 1)
    draw(stage, "Ann")
    laptop = stage.show(device())
    ann, bo = (dock["prompt"] for dock in look(laptop)["docks"])
    assert re.search("Z or C", ann) and "↓" in bo and not re.search("Drag|tap", ann)
    owners = laptop.page.locator(".end kbd .avatar").evaluate_all("(all) => all.map((each) => each.outerHTML)")
    assert len(set(owners)) == 2


def test_a_flat_tablet_tells_both_players_who_won_the_round(url, device):
    stage = Stage(url, "shove", goal=3).share("Ann", "Bo").start()
    grow(stage, "Ann", 3)
    page = stage.show(device("tablet")).page
    is_upside_down = "(all) => all.map((each) => Boolean(each.closest('.upside-down')))"
    assert sorted(page.locator(".board").get_by_text("Ann wins the round").evaluate_all(is_upside_down)) == [
        False,
        True,
    ]


@pytest.mark.real_time
def test_a_fumble_and_its_reason_outlast_a_pause(url, device):
    stage = start_chains(table(url, fumble_ms=9000), "Ann", 1)
    [chain] = stage.view.chains
    tile = draw_until(stage, "Ann", lambda tile: not tile.has(chain.ends[0].number))
    phone = device("small")
    phone.page.clock.install()
    stage.show(phone)
    play(stage, "Ann", tile, chain)
    expect(phone.page.locator(".dock.busy")).to_be_visible()
    stage.creator.ask("set_pause", paused=True)
    expect(phone.page.locator(".curtain")).to_be_visible()
    phone.page.clock.fast_forward(10_000)
    [dock] = look(phone)["docks"]
    assert dock["busy"] and f"has no {chain.ends[0].number}" in dock["reason"]


@pytest.mark.real_time
def test_a_reload_in_a_fumble_still_says_why_the_player_waits(url, device):
    stage = start_chains(table(url, fumble_ms=9000), "Ann", 1)
    [chain] = stage.view.chains
    play(stage, "Ann", draw_until(stage, "Ann", lambda tile: not tile.has(chain.ends[0].number)), chain)
    assert "fumble" in look(stage.show(device("small")))["docks"][0]["reason"].lower()


@pytest.mark.real_time
def test_the_turn_clock_stands_still_while_the_help_is_open(url, device):
    phone = table(url, "Ann", "easy", "calm").show(device("small"))
    phone.press("How to play")
    expect(phone.page.locator(".curtain.paused")).to_be_visible()
    bar = phone.page.locator(".dock > .clock i")
    assert bar.evaluate("(node) => node.getAnimations().map((each) => each.playState)") == ["paused"]
