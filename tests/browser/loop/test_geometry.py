"""What must always be true on screen, on every frame of Loop played well and badly."""

import pytest
from playwright.sync_api import expect

from quickbones.games.loop.finder import longest_ring
from tests.browser.loop.player import LoopPlayer
from tests.browser.loop.positions import NINE, SEVEN, call, centre, deal, ready, spot, table, tile_id
from tests.browser.players import look
from tests.browser.scenes import resize
from tests.browser.stage import Stage
from tests.browser.watch import Watch

pytestmark = pytest.mark.sweep
ALL_WHOLE = {"mayScroll": ""}
CENTRES = """() => [...document.querySelectorAll(".spot")].map((node) => {
    const { x, y, width, height } = node.getBoundingClientRect();
    return [node.dataset.id, x + width / 2, y + height / 2];
})"""


def rows_and_columns(device):
    tiles = device.page.evaluate(CENTRES)
    columns, rows = (sorted({round(tile[axis]) for tile in tiles}) for axis in (1, 2))
    return {id: (columns.index(round(x)), rows.index(round(y))) for id, x, y in tiles}


@pytest.mark.real_time
@pytest.mark.parametrize("size", ["small", "small-sideways"])
def test_a_clumsy_game(url, device, size):
    stage = table(url, lockout_beats=0, build_ms=20_000)
    phone = stage.show(device(size))
    watch = Watch(phone)
    for turn in range(2):
        ready(phone).double_tap("Loop!")
        expect(phone.page.locator(".building")).to_be_visible()
        ready(phone).press(spot(phone, stage, "1-4"))
        phone.double_tap(spot(phone, stage, "2-6"))
        expect(phone.page.locator("#announcer")).to_contain_text("fits neither end")
        phone.page.wait_for_function("() => !document.querySelector('.spot.pending')")
        phone.press("Undo")
        expect(phone.page.locator(".spot.linked")).to_have_count(0)
        phone.press("Give up")
        expect(phone.control("Loop!")).to_be_visible()
        if turn == 0:
            assert watch.faults() == []
            phone.turn()
            stage.drawn()
            watch = Watch(phone)
    stage.play(until=lambda view: view.flips >= 14, ms_a_frame=2000)
    stage.let_bots_play("Bo", level="easy").play(LoopPlayer(phone), until=lambda view: view.taken > 2, ms_a_frame=1000)
    assert watch.faults() == []
    assert watch.tiles_measured > 200


@pytest.mark.real_time
@pytest.mark.parametrize(("size", "top"), [("small", 6), ("small-sideways", 12)])
def test_twenty_tiles_fit_whichever_way_the_phone_is_held(url, device, size, top):
    stage = table(url, "Ann Bo Cy Di", top=top)
    phone = stage.show(device(size))
    watch = Watch(phone, **ALL_WHOLE)
    stage.play(until=lambda view: view.flips == 20, ms_a_frame=2000)
    call(stage, "Ann")
    assert watch.faults() == []
    stage.act("Ann", "link", tile=tile_id(stage, "1-4"))
    phone.turn()
    assert watch.faults() == []


@pytest.mark.real_time
def test_after_a_flood_the_tiles_that_are_left_all_show(url, device):
    stage = table(url, "Ann", top=9, count=34, flipper="player")
    phone = stage.show(device("small"))
    expect(phone.page.locator(".spots.scrolls")).to_be_visible()
    while len(tiles := stage.view.tiles) > 14:
        oldest = next(ring for count in range(len(tiles)) if (ring := longest_ring(tiles[: count + 1])))
        call(stage, "Ann", " ".join(map(str, oldest)))
    assert stage.view.spots[-1]
    stage.act("Ann", "flip")
    stage.drawn()
    assert Watch(phone, **ALL_WHOLE).faults() == []


@pytest.mark.parametrize("count", [9, 20])
def test_tiles_lie_alike_on_the_tv_and_on_phones(url, device, count):
    stage = table(url, count=count)
    screens = [stage.show(device("tv"), "tv"), stage.show(device("phone")), stage.show(device("sideways"), "watch")]
    call(stage, "Ann").drawn()
    tv, *phones = map(rows_and_columns, screens)
    assert len(tv) == count
    assert phones == [tv, tv]


@pytest.mark.parametrize(("size", "width"), [("small", 100), ("small-sideways", 100), ("tv", 250)])
def test_a_usual_game_has_large_tiles(url, device, size, width):
    screen = table(url).show(device(size), "tv" if size == "tv" else None)
    assert screen.page.locator(".spot .tile").first.evaluate("(tile) => tile.offsetWidth") >= width


@pytest.mark.real_time
def test_a_controller_obeys_the_same_rules(url, device):
    stage = table(url, lockout_beats=0)
    stage.screens["tv"] = stage.join(role="tv")
    stage.run(500)
    phone = stage.show(device("small"))
    watch = Watch(phone)
    stage.play(LoopPlayer(phone), until=lambda view: view.taken == 2, ms_a_frame=100)
    assert watch.faults() == []


FIRST_FRAME_OF_A_FLIP = """(id) => { window.firstFrame = new Promise((done) => {
    const look = () => {
        const tile = document.querySelector(`.spot[data-id="${id}"] .tile`);
        if (!tile) return requestAnimationFrame(look);
        const { width, height } = tile.getBoundingClientRect();
        const isCovered = Boolean(document.querySelector(".closing.central"));
        done({ shape: width / height, opacity: getComputedStyle(tile).opacity, isCovered });
    };
    look();
}) }"""


@pytest.mark.real_time
@pytest.mark.parametrize("flipper", ["auto", "player"])
def test_a_long_ring_takes_the_centre_and_is_gone_when_the_next_tile_shows_its_face(url, device, flipper):
    stage = table(url, tiles=f"{SEVEN} 2-5", flipper=flipper)
    phone = stage.show(device("small"))
    phone.page.evaluate(FIRST_FRAME_OF_A_FLIP, 8)
    phone.page.evaluate("() => { window.setTimeout = () => 0 }")
    call(stage, "Bo", SEVEN).drawn()
    ring = centre(phone.page.locator(".closing.central .ring"))
    middle = centre(phone.page.locator(".loop-table"))
    assert abs(ring["x"] - middle["x"]) < 10 and abs(ring["y"] - middle["y"]) < 50
    stage.act("Ann", "flip") if flipper == "player" else stage.run(2000)
    seen = phone.page.evaluate("firstFrame")
    assert (seen["opacity"], seen["isCovered"]) == ("1", False)
    assert 1.6 < seen["shape"] < 2.2


@pytest.mark.real_time
def test_a_double_leaves_the_table_clear(url, device):
    stage = table(url, tiles=NINE)
    phone = stage.show(device("small"))
    watch = Watch(phone, passing=".speck", overText=".closing")  # It flies past the status line, but over no tile.
    call(stage, "Bo", "3-3").drawn()
    expect(phone.page.locator(".status")).to_have_text("Bo took a double!")
    assert len(look(phone)["tiles"]) == 8
    assert watch.faults() == []


@pytest.mark.parametrize("size", ["tablet", "small"])
def test_at_a_shared_screen_the_callers_controls_never_lie_where_a_buzzer_was(url, device, size):
    stage = deal(Stage(url, "loop").share("Ann", "Bo"))
    screen = stage.show(device(size))
    buzzer = screen.page.locator(".buzzer").last.bounding_box()
    call(stage, "Ann", "1-4").drawn()
    expect(screen.control("Give up")).not_to_have_attribute("aria-disabled", "true")
    for share in (0.05, 0.5, 0.95):
        screen.press_at({"x": buzzer["x"] + buzzer["width"] * share, "y": buzzer["y"] + buzzer["height"] / 2})
    expect(screen.page.locator(".status")).to_contain_text("Someone else called first")
    assert len(stage.view.build.ring.tiles) == 1
    screen.press("Give up")
    expect(screen.page.locator(".status")).to_contain_text("gave up")


@pytest.mark.parametrize("people", ["Ann Bo", "Ann Bo Cy Di"])
def test_with_the_page_zoomed_in_the_tiles_and_the_buzzer_are_still_whole(url, device, people):
    phone = table(url, people, count=12).show(device("small"))
    resize(phone, (240, 427))
    for each in phone.page.locator(".buzzer, .spot").all():
        expect(each).to_be_in_viewport(ratio=0.99)


def test_on_a_tv_the_tiles_are_large_and_in_the_middle(url, device):
    boxes = [each.bounding_box() for each in table(url).show(device("tv"), "tv").page.locator(".spot").all()]
    left, right = min(box["x"] for box in boxes), max(box["x"] + box["width"] for box in boxes)
    assert abs((left + right) / 2 - 960) < 60 and boxes[0]["width"] > 250
