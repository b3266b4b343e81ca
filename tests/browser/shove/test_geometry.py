"""What must always be true of Shove's board, measured on every frame of play."""

import pytest
from playwright.sync_api import expect

from tests.browser.players import look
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
    expect(phone.page.locator(f'.end[data-chain="{threat.id}"]')).to_be_in_viewport(ratio=1)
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
            assert any(a[low] >= b[high] for a, b in ((tile, tag), (tag, tile)) for low, high in SIDES)


SIDES = (("left", "right"), ("top", "bottom"))


@pytest.mark.parametrize("players", [5, 6, 7, 8])
def test_a_tv_gives_everyone_an_equal_panel_with_large_tiles(url, device, players):
    stage = crowd(url, players)
    page = stage.show(device("tv"), "tv").page
    panels = page.locator(".lanes").evaluate_all(BOXES)
    assert len(panels) == players
    assert all(max(box[way] for box in panels) - min(box[way] for box in panels) < 2 for way in ("width", "height"))
    assert min(box["width"] for box in page.locator(LIVE).evaluate_all(BOXES)) >= 56


LIVE = ".lane .live"


@pytest.mark.parametrize("size", PHONES)
def test_on_a_crowded_phone_your_own_ends_are_the_largest(url, device, size):
    page = crowd(url, 6).show(device(size)).page
    own, rivals = (page.locator(f"{row} {LIVE}").evaluate_all(BOXES) for row in (".near", ".far"))
    assert min(box["width"] for box in own) >= max(box["width"] for box in rivals)


@pytest.mark.parametrize("size", PHONES)
def test_a_longer_chain_is_always_drawn_longer(url, device, size):
    stage = table(url, sets=4)
    grow(stage, "Ann", 4)
    start_chains(stage, "Ann", 12)
    page = stage.show(device(size)).page
    extent = """(end) => {
        const boxes = [...end.closest(".lane").querySelectorAll(".tile, .piece")].map((n) => n.getBoundingClientRect());
        return Math.max(...boxes.map((box) => box.bottom)) - Math.min(...boxes.map((box) => box.top));
    }"""
    ends = {chain.id: page.locator(f'.end[data-chain="{chain.id}"]') for chain in chains_of(stage, "Ann")}
    drawn = [(len(chain.tiles), ends[chain.id].evaluate(extent)) for chain in chains_of(stage, "Ann")]
    assert all(size_a + 5 < size_b for a, size_a in drawn for b, size_b in drawn if a < b)
    expect(page.locator(".lane .length", has_text="4")).to_be_visible()


def test_opening_the_settings_leaves_the_held_tile_as_it_was(url, device):
    stage = table(url)
    draw(stage, "Ann")
    phone = stage.show(device("small"))
    tile = phone.page.locator(".held .tile")
    before = tile.evaluate("(node) => node.offsetWidth")
    phone.press("Settings")
    phone.page.get_by_role("switch").first.wait_for()
    assert tile.evaluate("(node) => node.offsetWidth") == before
