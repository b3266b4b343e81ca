"""Loop in the gallery."""

from playwright.sync_api import expect

from quickbones.games import GAMES
from tests.browser.loop.positions import NINE, SEVEN, call, close_call, deal, leftovers, table
from tests.browser.loop.test_puzzles import open_map, solve
from tests.browser.scenes import Scenes, left_handed

SCENES = Scenes()
SMALLEST = ("small", "small-sideways")
EXTREMES = (*SMALLEST, "tv")
FOUR = "Ann Bo Maximiliane Di"


def show(stage, device, name=None):
    """A TV is nobody's seat."""
    return stage.show(device, "tv" if device.size == "tv" else name)


def midgame(stage, flips=16):
    stage.start().let_bots_play(level="easy").skip(lambda view: view.flips >= flips and not view.build)
    return stage.let_bots_play(level=None)


for preset in GAMES["loop"].setup.presets:

    @SCENES.add(f"preset {preset.name}", **({} if preset.name == "classic" else {"sizes": EXTREMES}))
    def _(device, studio, preset=preset):
        bots = "easy " * (preset.seats - 1 + (preset.name == "judge"))
        flips = {"big": 50, "gentle": 11}.get(preset.name, 21)
        show(midgame(studio.stage("loop", "Ann", bots, preset.name), flips), device)

    @SCENES.add(f"help {preset.name}", ("small",), reduced_motion="reduce")
    def _(device, studio, preset=preset):
        bots = "easy " * (preset.seats - 1 + (preset.name == "judge"))
        studio.stage("loop", "Ann", bots, preset.name).start().show(device).press("How to play")
        expect(device.page.locator(".example").first).to_be_visible()


@SCENES.add("watcher", ("small", "small-sideways", "laptop"))
def _(device, studio):
    table(studio.url, FOUR, count=20).show(device, "watch")


for name, caller in (("controller", None), ("controller building", "Ann"), ("controller beaten", "Bo")):

    @SCENES.add(name, SMALLEST)
    def _(device, studio, caller=caller):
        stage = table(studio.url)
        stage.screens["tv"] = stage.join(role="tv")
        stage.run(500)
        (call(stage, caller, "1-4") if caller else stage).show(device)


for names, sizes in ((("Bo",), ("small-sideways", "tablet")), (("Bo", "Cy", "Di"), ("small", "tablet", "laptop"))):

    @SCENES.add(f"{len(names) + 1} at one screen", sizes)
    def _(device, studio, names=names):
        stage = call(deal(studio.stage("loop").share("Ann", *names)), "Ann", "3-3")
        call(stage, "Ann", nth=1).act("Ann", "give_up", 1)
        stage.show(device)


@SCENES.add("judge with a close call", (*SMALLEST, "laptop"))
def _(device, studio):
    close_call(table(studio.url, "Jo Ann Bo Cy", flipper="judge"), "Ann", "Cy", "Bo").show(device)


@SCENES.add("playing flipper", (*SMALLEST, "laptop"))
def _(device, studio):
    table(studio.url, flipper="player").show(device)


@SCENES.add("handicaps", SMALLEST)
def _(device, studio):
    table(studio.url, FOUR, **{"call_delay_ms@1": 500, "build_ms@2": 10_000}).show(device)


for name, count in (("twenty tiles", 20), ("past twenty", 45)):

    @SCENES.add(name, EXTREMES)
    def _(device, studio, count=count):
        show(table(studio.url, FOUR, top=12, count=count), device)


@SCENES.add("crowd", EXTREMES)
def _(device, studio):
    show(midgame(studio.stage("loop", "Ann", "easy " * 24, "big"), 30), device)


@SCENES.add("shout", (*EXTREMES, "phone", "tablet"))
def _(device, studio):
    show(call(table(studio.url, FOUR), "Maximiliane"), device)


@SCENES.add("shout arriving", EXTREMES, frozen_at=160)
def _(device, studio):
    stage = table(studio.url)
    show(stage, device)
    call(stage, "Bo").drawn()


@SCENES.add("building", (*EXTREMES, "laptop"))
def _(device, studio):
    show(call(table(studio.url, FOUR), "Ann", "1-4 4-5 2-5"), device)


@SCENES.add("wrong tile", (*SMALLEST, "laptop"), frozen_at=400)
def _(device, studio):
    stage = table(studio.url)
    stage.show(device)
    call(stage, "Ann", "1-4 2-6").drawn()


for name, tiles, ring in (("3", NINE, "1-4 4-5 5-1"), ("7", f"{SEVEN} 2-5 1-4", SEVEN), ("1", NINE, "3-3")):

    @SCENES.add(f"ring of {name}", EXTREMES, frozen_at=700)
    def _(device, studio, tiles=tiles, ring=ring):
        stage = table(studio.url, tiles=tiles)
        show(stage, device).page.evaluate("() => { window.setTimeout = () => 0 }")
        call(stage, "Bo", ring).drawn()


@SCENES.add("failed call", EXTREMES, frozen_at=200)
def _(device, studio):
    stage = call(call(table(studio.url), "Ann", "3-3"), "Ann", "1-4 4-5")
    show(stage, device)
    stage.act("Ann", "give_up")
    stage.drawn()


@SCENES.add("count in", EXTREMES, reduced_motion="reduce")
def _(device, studio):
    device.page.add_init_script("performance.now = () => 0")  # The count stands still to be measured.
    show(studio.stage("loop", "Ann Bo", sets=2, last_loop_cap=True).start(count_in=True), device)


@SCENES.add("lesson", SMALLEST)
def _(device, studio):
    stage = studio.stage("loop", mode="lesson").start().let_bots_play(level="hard")
    stage.skip(lambda view: view.flips == 5).show(device)


@SCENES.add("practice map", ("small", "small-sideways", "laptop"))
def _(device, studio):
    open_map(studio.url, device, {"any": 11, "longest": 2}, {"6x1 tapped": 61_200})


@SCENES.add("puzzle", (*SMALLEST, "laptop"))
def _(device, studio):
    open_map(studio.url, device, {"longest": 24}).press("Find the longest")
    device.press("Hint")
    device.press(device.page.locator(".spot").first)
    expect(device.page.locator(".spot.linked")).to_be_visible()


@SCENES.add("practice ending", SMALLEST)
def _(device, studio):
    open_map(studio.url, device, {"any": 29}).press("Find a loop")
    solve(device)
    device.press("Finish")


WHY = {
    "dots and lines": ("1", "145"),
    "taking loops": ("2", "01201"),
    "the guess": ("3", ""),
    "seven tiles": ("4", "01122334455660"),
}
for name, (part, dots) in WHY.items():

    @SCENES.add(f"why {name}", EXTREMES if part in "23" else ("small",))
    def _(device, studio, part=part, dots=dots):
        open_why(studio.url, device, part).page.keyboard.type(dots, delay=20)


@SCENES.add("why double five", SMALLEST)
def _(device, studio):
    open_why(studio.url, device, "3").press(device.page.locator(".explanation > .row .button").first)
    expect(device.page.locator(".dot .odd")).to_have_count(6)


def open_why(url, device, part):
    device.page.goto(url)
    device.press("Rules")
    device.press("Why it works")
    device.press(device.page.locator(".parts button", has_text=part))
    return device


@SCENES.add("learner building", SMALLEST)
def _(device, studio):
    call(table(studio.url, **{"learner@1": True}), "Ann", "1-4").show(device)


@SCENES.add("two at one screen building", ("small", "small-sideways", "tablet"))
def _(device, studio):
    call(deal(studio.stage("loop").share("Ann", "Bo")), "Ann", "1-4").show(device)


@SCENES.add("left-handed", ("small-sideways",))
def _(device, studio):
    left_handed(table(studio.url).show(device))


@SCENES.add("replay as dots", (*SMALLEST, "laptop"))
def _(device, studio):
    leftovers(studio.url, top=6).show(device).press("Review")
    device.press(device.page.locator(".moment.missed"))
    device.press(device.page.get_by_role("switch"))
    expect(device.page.locator(".diagram .tile-row .tile").first).to_be_attached()


@SCENES.add("forced colours", ("small", "laptop"), forced_colors="active")
def _(device, studio):
    call(call(table(studio.url), "Ann", "3-3"), "Ann", "1-4").show(device)


@SCENES.add("leftovers", ("small",))
def _(device, studio):
    leftovers(studio.url).show(device)
    expect(device.result).to_be_visible()


@SCENES.add("replay", (*SMALLEST, "laptop"))
def _(device, studio):
    stage = studio.stage("loop", "Ann", "easy").start()
    stage.show(device)
    stage.finish()
    device.press("Review")
    device.press(device.page.locator(".moment").first)
    expect(device.page.locator(".spot.marked").first).to_be_visible()
