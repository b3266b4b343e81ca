"""What all screens share: people's looks, the TV's welcome, and tiles that can be read without their colours."""

from io import BytesIO
from itertools import combinations

import pytest
from PIL import Image, ImageChops, ImageStat
from playwright.sync_api import expect

from quickbones.core.looks import COLOURS, EMBLEMS
from tests.browser.bundles import bundle
from tests.browser.stage import Stage
from tests.browser.watch import Watch, contrast

DRAW_TILES = """(count) => {
    const app = document.getElementById("app");
    app.replaceChildren(...Array.from({ length: count }, (_, n) => kit.tileFace(n, n)));
    app.style.cssText = "--u: 40px; display: flex; flex-wrap: wrap; gap: 9px; padding: 9px";
}"""


def draw_tiles(url, device, count):
    """Each double, on a page that has the client's styles."""
    kit = bundle("web/kit/tiles.js", "--global-name=kit").decode()
    device.page.goto(url)
    device.control("Play Loop").wait_for()
    device.page.evaluate(f"() => {{ {kit}; window.kit = kit }}")
    device.page.evaluate(DRAW_TILES, count)


def pictures(device, selector):
    """Each element's pixels, in shades of grey."""
    whole = Image.open(BytesIO(device.page.screenshot())).convert("L")
    boxes = device.page.locator(selector).evaluate_all("(all) => all.map((node) => node.getBoundingClientRect())")
    return [whole.crop([round(box[side]) for side in ("left", "top", "right", "bottom")]) for box in boxes]


def least_difference(images):
    """Of the two that are most alike in black and white, as a share of their pixels."""
    inks = [image.point(lambda shade: 255 * (shade < 150)) for image in images]
    return min(ImageStat.Stat(ImageChops.difference(a, b)).mean[0] / 255 for a, b in combinations(inks, 2))


@pytest.mark.parametrize("faces", ["pips", "numerals"])
def test_in_greyscale_every_number_stands_out_and_has_a_shape_of_its_own(url, device, faces):
    laptop = device()
    draw_tiles(url, laptop, 16)
    paths = laptop.page.locator(".half:first-child path").evaluate_all("(all) => all.map((it) => it.getAttribute('d'))")
    assert [path.count("M") for path in paths] == list(range(16))
    laptop.page.evaluate("(faces) => { document.documentElement.dataset.faces = faces }", faces)
    halves = [half.crop((3, 3, 37, 37)) for half in pictures(laptop, ".half:first-child")]
    assert least_difference(halves) > 0.015
    for half in halves[1:]:
        darkest, lightest = half.getextrema()
        assert contrast([darkest] * 3, [lightest] * 3) >= 3


def test_under_forced_colours_a_tile_keeps_its_edge_and_its_bar(url, device):
    laptop = device(forced_colors="active")
    draw_tiles(url, laptop, 1)
    [blank] = pictures(laptop, ".tile")
    face = blank.getpixel((20, 20))
    for marked in ((0, 20), (20, 0), (79, 20), (20, 39), (40, 20)):
        assert abs(blank.getpixel(marked) - face) > 150, marked


def test_every_emblem_has_a_shape_of_its_own_and_every_colour_carries_it(url, device):
    laptop = Stage(url, "loop", bots="easy " * (max(COLOURS, EMBLEMS) - 1)).show(device())
    laptop.page.set_viewport_size({"width": 1440, "height": 1200})
    laptop.pick("People")
    laptop.page.locator("dialog").evaluate("(dialog) => { dialog.style.height = '1100px' }")
    discs = [disc.crop((5, 5, 27, 27)) for disc in pictures(laptop, "dialog .avatar")]
    assert least_difference(discs) > 0.08
    assert all(contrast(*([shade] * 3 for shade in disc.getextrema())) >= 4.5 for disc in discs)
    colours = laptop.page.locator("dialog .avatar").evaluate_all("(all) => all.map((node) => node.style.cssText)")
    assert len(set(colours)) == COLOURS


@pytest.mark.real_time
def test_a_tv_welcomes_people_and_shows_the_chosen_game_with_no_form(url, device):
    stage = Stage(url, "loop")
    stage.creator.ask("set_role", role="tv")
    tv = stage.show(device("tv"))
    page, watch = tv.page, Watch(tv)
    expect(page.get_by_text("Nobody is here yet")).to_be_visible()
    assert page.locator(".code").bounding_box()["height"] > 100
    for name in ("Mum", "Max", "Mia", "Margarethe", "Bo", "Cy", "Di", "Ed"):
        stage.join(name)
    stage.wait(1000)
    expect(page.locator(".arrivals li")).to_have_count(8)
    assert "Margarethe has joined." in tv.heard()
    stage.creator.ask("configure", game="shove")
    stage.wait(1000)
    expect(page.get_by_role("region", name="Game").get_by_role("heading").first).to_contain_text("Shove")
    expect(page.locator(".example .tile:visible").first).to_be_visible()
    expect(page.locator("input, select, code")).to_have_count(0)
    expect(page.get_by_text("Waiting for Mum")).to_be_in_viewport(ratio=1)
    assert watch.faults() == []


@pytest.mark.real_time
def test_copied_is_seen_over_the_menu(url, device):
    phone = Stage(url, "loop", "Ann Bo").start().show(device("phone", permissions=["clipboard-write"]))
    phone.pick("Invite")
    watch = Watch(phone)
    phone.press("Copy link")
    expect(phone.page.locator("dialog .bubble")).to_have_text("Copied")
    expect(phone.page.locator(".bubble")).to_be_in_viewport(ratio=1)
    assert watch.faults() == []
