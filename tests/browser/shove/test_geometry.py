"""What must always be true of Shove's board, measured on every frame of play."""

from itertools import combinations

import pytest
from playwright.sync_api import expect

from tests.browser.players import look
from tests.browser.scenes import resize
from tests.browser.shove.player import ClumsyPlayer
from tests.browser.shove.positions import (
    busy,
    chains_of,
    crowd,
    draw,
    grow,
    ready_to_shove,
    start_chains,
    table,
)
from tests.browser.stage import Stage
from tests.browser.watch import Watch

pytestmark = pytest.mark.sweep

PHONES = ("small", "small-sideways")
TABLES = {
    "classic": ("Ann", "medium", {}),
    "across": ("Ann Bo Cy Di", "", {"across": True, "relay": True}),
    "six players": ("Ann Bartholomew Cy Dolores Ed", "medium", {"sets": 4}),
    "open box": ("Ann Bo", "", {"open_draw": True}),
    "grabber": ("Ann Bartholomew Cy Dolores", "", {"roles": "grabber"}),
    "heckler": ("Ann Bartholomew Cy Dolores", "", {"roles": "heckler"}),
}
BOXES = "(nodes) => nodes.map((node) => node.getBoundingClientRect().toJSON())"
COUNT_BOOMS = """() => {
    window.booms = 0;
    const count = () => { booms += document.querySelectorAll(".boom").length };
    new MutationObserver(count).observe(document.body, { subtree: true, childList: true });
}"""


@pytest.mark.real_time
@pytest.mark.parametrize("name", TABLES)
def test_a_round_with_mistakes_and_a_turned_phone_and_the_start_of_the_next(url, device, name):
    people, bots, settings = TABLES[name]
    stage = busy(table(url, people, bots, goal=4, fumble_ms=100, **settings), 4, 2).let_bots_play("Ann", level=None)
    phone = stage.show(device("small"))
    watch, player, first = Watch(phone), ClumsyPlayer(phone), stage.view.round
    stage.play(player, until=lambda view: player.moves >= 7 or view.result, ms_a_frame=600)
    assert watch.faults() == []
    phone.turn()
    # A turn moves everything, and the watch can measure between the new size and the first frame that is drawn for it.
    stage.drawn()
    watch = Watch(phone)
    stage.play(player, until=lambda view: player.moves >= 14 or view.result, ms_a_frame=1500)
    stage.let_bots_play().play(until=lambda view: view.round > first and view.chains, ms_a_frame=2500)
    assert watch.faults() == []
    assert watch.tiles_measured > 20


@pytest.mark.parametrize("size", PHONES)
@pytest.mark.parametrize("settings", [{}, {"across": True}, {"open_draw": True}, {"hand": 7}], ids=str)
def test_twelve_chains_a_side_are_all_in_reach(url, device, size, settings):
    stage = table(url, "Ann Bo Cy Di" if "across" in settings else "Ann Bo", sets=2, **settings)
    for name in ("Ann", "Bo"):
        start_chains(stage, name, 12)
    ends = look(stage.show(device(size)))["ends"]
    assert [end["at"]["reachable"] for end in ends] == [True] * (48 if "across" in settings else 24)


@pytest.mark.real_time
@pytest.mark.parametrize("size", PHONES)
@pytest.mark.parametrize("people", ["Ann Bo", "Ann Bo Cy Di Ed Flo"])
def test_a_chain_that_was_out_of_view_shows_once_it_is_one_short(url, device, size, people):
    stage = table(url, people, sets=4, goal=3, reach_ms=0)
    for name in people.split()[:0:-1]:
        start_chains(stage, name, 20 if name == "Bo" else 8)
    phone = stage.show(device(size))
    watch = Watch(phone)
    threat = grow(stage, "Bo", 2, among=lambda chain: chain.lane > 17)
    expect(phone.page.locator(f'.end[data-chain="{threat.id}"]')).to_be_in_viewport(ratio=0.99)
    ends = look(phone)["ends"]
    assert [end["at"]["reachable"] for end in ends if "of 2 tiles" in end["label"]] == [True]
    expect(
        phone.control(f"{sum(not end['at']['reachable'] for end in ends if 'Bo' in end['label'])} more chains")
    ).to_be_visible()
    assert watch.faults() == []


@pytest.mark.real_time
def test_the_cue_brings_every_hidden_chain_into_view_in_turn(url, device):
    stage = start_chains(table(url, sets=2, reach_ms=0), "Ann", 30)
    phone, seen = stage.show(device("small")), set()
    for _ in range(3):
        seen |= {end["selector"] for end in look(phone)["ends"] if end["at"]["reachable"]}
        phone.press("more chains")
    assert len(seen) == 30


@pytest.mark.real_time
@pytest.mark.parametrize("size", [*PHONES, "tv"])
def test_a_crash_hides_no_live_end_and_leaves_nothing_on_a_name(url, device, size):
    stage = table(url, "Ann Bo Cy Di Ed Flo" if size == "tv" else "Ann Bo", sets=2)
    shove = ready_to_shove(stage, "Ann", "Bo", 4)
    start_chains(stage, "Bo", 12)
    screen = stage.show(device(size), "tv" if size == "tv" else None)
    watch, page = Watch(screen), screen.page
    page.evaluate(COUNT_BOOMS)
    shove()
    expect(page.locator(".heap .tile")).to_have_count(5)
    expect(page.locator(".passing")).to_have_count(0)
    assert page.evaluate("booms") > 0
    assert watch.faults() == []
    for tile in page.locator(".heap .tile").evaluate_all(BOXES):
        for tag in page.locator(".tag").evaluate_all(BOXES):
            assert are_apart(tile, tag)


def are_apart(one, other):
    sides = (("left", "right"), ("top", "bottom"))
    return any(a[low] >= b[high] for a, b in ((one, other), (other, one)) for low, high in sides)


@pytest.mark.parametrize("players", [5, 6, 7, 8])
def test_a_tv_gives_everyone_an_equal_panel_with_large_tiles(url, device, players):
    stage = crowd(url, players)
    page = stage.show(device("tv"), "tv").page
    panels = page.locator(".lanes").evaluate_all(BOXES)
    assert len(panels) == players
    assert all(max(box[way] for box in panels) - min(box[way] for box in panels) < 2 for way in ("width", "height"))
    assert min(box["width"] for box in page.locator(LIVE).evaluate_all(BOXES)) >= 44


LIVE = ".lane .live"


@pytest.mark.parametrize("size", PHONES)
def test_on_a_crowded_phone_your_own_ends_are_the_largest(url, device, size):
    page = crowd(url, 6).show(device(size)).page
    own, rivals = (page.locator(f"{row} {LIVE}").evaluate_all(BOXES) for row in (".near", ".far"))
    assert min(box["width"] for box in own) >= max(box["width"] for box in rivals)


@pytest.mark.parametrize("size", ["small", "tablet", "tv"])
def test_a_chain_is_dominoes_that_advance_on_the_rival_and_its_target_stays_put(url, device, size):
    stage = start_chains(table(url, top=3, sets=4), "Ann", 1)
    page = stage.show(device(size), "tv" if size == "tv" else None).page
    [chain], middle = chains_of(stage, "Ann"), page.locator(".far .lanes").bounding_box()
    lane = page.locator(f'.lane:has([data-chain="{chain.id}"])')
    gaps, targets = [], []
    for length in range(1, 5):
        grow(stage, "Ann", length, among=lambda each: each.id == chain.id)
        expect(lane.locator(".tile")).to_have_count(length)
        live = lane.locator(".live").bounding_box()
        gaps.append(live["y"] - middle["y"] if size == "small" else middle["x"] - live["x"])
        targets.append(lane.locator(".end").bounding_box())
        assert lane.locator(".live").evaluate(PRESSES_ITS_CHAIN)
    sides = [sorted((box["width"], box["height"])) for box in lane.locator(".tile").evaluate_all(BOXES)]
    assert gaps == sorted(set(gaps), reverse=True) and targets == targets[:1] * 4
    assert all(long == pytest.approx(2 * short, abs=0.5) for short, long in sides)
    assert size == "small" or min(short for short, _ in sides) == pytest.approx(live["width"], abs=0.5)


PRESSES_ITS_CHAIN = """(live) => {
    const { x, y, width, height } = live.getBoundingClientRect();
    return live.closest(".lane").contains(document.elementFromPoint(x + width / 2, y + height / 2).closest(".end"));
}"""


@pytest.mark.parametrize("warnings", [True, False])
def test_a_table_can_switch_the_warnings_off(url, device, warnings):
    stage = table(url, warnings=warnings)
    for name in ("Ann", "Bo"):
        grow(stage, name, 4)
    page = stage.show(device("laptop")).page
    assert page.locator(".alarm, .promise, .length:visible, .middle:has-text('one tile from')").count() == 5 * warnings


def test_an_open_box_shows_as_many_tiles_as_fit(url, device):
    stage = table(url, "Ann Bo Cy Di Ed Flo", open_draw=True, reach_ms=0)
    page = stage.show(device("small")).page
    tiles = page.locator(".tray button:not(.taken)")
    room = tiles.count()
    start_chains(stage, "Bo", 33)
    expect(page.locator(".supply")).to_contain_text("22 left")
    assert tiles.count() == room >= 12


def test_two_players_key_caps_can_be_read_and_keep_apart(url, device):
    stage = Stage(url, "shove", "Ann", start_ms=0).share("Ann", "Bo").start()
    laptop = start_chains(stage, "Ann", 12).show(device())
    resize(laptop, (1280, 720))
    caps = laptop.page.locator(".end kbd")
    boxes = caps.evaluate_all(BOXES)
    assert len(boxes) == 24 and all(are_apart(a, b) for a, b in combinations(boxes, 2))
    assert caps.first.evaluate("(cap) => parseFloat(getComputedStyle(cap).fontSize)") >= 16


def test_tapping_an_end_that_fits_another_held_tile_says_to_choose_it_and_costs_nothing(url, device):
    stage = table(url, hand=3, top=6)
    start_chains(stage, "Bo", 8)
    chosen, *others = stage.view.hands[0].tiles
    number, chain = next(
        (number, chain)
        for chain in stage.view.chains
        if not chosen.has(number := chain.ends[0].number) and any(tile.has(number) for tile in others)
    )
    phone = stage.show(device("small"))
    phone.press(phone.page.locator(f'.end[data-chain="{chain.id}"]'))
    expect(phone.page.locator(".reason")).to_have_text(f"First choose your tile with the {number}.")
    assert stage.view.hands[0].fumbles == 0


def test_opening_the_settings_leaves_the_held_tile_as_it_was(url, device):
    stage = table(url)
    draw(stage, "Ann")
    phone = stage.show(device("small"))
    tile = phone.page.locator(".held .tile")
    before = tile.evaluate("(node) => node.offsetWidth")
    phone.press("Settings")
    phone.page.get_by_role("switch").first.wait_for()
    assert tile.evaluate("(node) => node.offsetWidth") == before
