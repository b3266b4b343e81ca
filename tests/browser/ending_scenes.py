"""Results and reviews, in the gallery."""

from functools import cache

from playwright.sync_api import expect

from tests.browser.scenes import FAR, Scenes
from tests.browser.stage import Stage

SCENES = Scenes()
TIGHT = ("small", "small-sideways")
EIGHT = "Mum Max Mia Margarethe Bo Cy Di Grandad"
LONG = (
    "Wolfeschlegelsteinha Maximiliane-Theresia Bartholomew_the_Bold Oluwadamilola.Adebay "
    "Александра-Виктория Anantharamakrishnan Christopher-Jonathan Featherstonehaugh"
)


def lopsided(stage, winner="Ann"):
    """One person takes everything."""
    stage.start().let_bots_play(winner, level="hard")
    return stage.skip(lambda _: stage.match.outcome)


def with_stand_ins(stage):
    stage.start().let_bots_play("Ann", "Cy", "Di")
    stage.screens.pop("Bo").ask("leave")
    stage.run(25_000)
    stage.screens.pop("Di").ask("leave")
    return stage.finish()


def unplayed(stage):
    return stage.start().skip(lambda _: stage.match.outcome)


def played(stage):
    return stage.start().finish()


ENDINGS = {
    "loop of two": lambda url: played(Stage(url, "loop", "Ann Bo")),
    "loop of four": lambda url: played(Stage(url, "loop", "Ann Bo Cy", "easy")),
    "loop of eight": lambda url: played(Stage(url, "loop", EIGHT)),
    "loop long names": lambda url: played(Stage(url, "loop", LONG)),
    "loop lopsided eight": lambda url: lopsided(Stage(url, "loop", EIGHT), "Max"),
    "loop crowd": lambda url: played(Stage(url, "loop", "Ann", "easy " * 19, top=6)),
    "loop stand-ins": lambda url: with_stand_ins(Stage(url, "loop", "Ann Bo Cy Di")),
    "loop unplayed": lambda url: unplayed(Stage(url, "loop", EIGHT, top=4)),
    "loop alone": lambda url: played(Stage(url, "loop", preset="solo")),
    "loop daily": lambda url: played(Stage(url, "loop", mode="daily")),
    "loop lesson": lambda url: played(Stage(url, "loop", mode="lesson")),
    "shove against a bot": lambda url: lopsided(Stage(url, "shove", mode="bot")),
    "shove of two": lambda url: played(Stage(url, "shove", "Ann Bo", wins=2)),
    "shove of five": lambda url: played(Stage(url, "shove", "Ann Bo Cy Di Ed", goal=4, wins=2)),
    "shove teams": lambda url: played(Stage(url, "shove", EIGHT, preset="teams", wins=2)),
    "shove long teams": lambda url: played(Stage(url, "shove", LONG, preset="teams", wins=1)),
    "shove flat": lambda url: played(Stage(url, "shove", wins=2).share("Ann", "Bo")),
}


@cache
def finished(url, name):
    """Played once, and shown at every size."""
    return ENDINGS[name](url)


def show_result(device, url, name, who=None):
    stage = finished(url, name)
    stage.pages.clear()
    for screen in stage.screens.values():
        screen.socket = None
    stage.show(device, who)
    expect(device.result).to_be_visible()
    expect(device.page.locator(".result [aria-busy=true]")).to_have_count(0)
    return stage


def show_review(device, url, name):
    stage = show_result(device, url, name)
    device.press("Review")
    device.page.locator(".replay-view[aria-busy=false]").wait_for()
    return stage


def add_result(name, sizes, who=None):
    label = {None: "", "tv": " on a tv", "watch": " for a watcher"}.get(who, " for a guest")
    SCENES.add(f"result {name}{label}", sizes)(lambda device, studio: show_result(device, studio.url, name, who))


add_result("loop of two", ("phone", "sideways", "laptop"))
add_result("loop of two", ("tv",), "tv")
add_result("loop of four", ("small", "tablet"), "Cy")
add_result("loop of eight", (*TIGHT, "phone"))
add_result("loop of eight", FAR, "tv")
add_result("loop of eight", TIGHT, "watch")
add_result("loop long names", (*TIGHT, "tv"))
add_result("loop lopsided eight", (*TIGHT, "laptop"))
add_result("loop crowd", ("small", "tv"))
add_result("loop stand-ins", (*TIGHT, "tv"))
add_result("loop unplayed", (*TIGHT, "laptop"))
add_result("loop alone", (*TIGHT, "laptop"))
add_result("loop daily", ("small",))
add_result("loop lesson", (*TIGHT, "laptop"))
add_result("shove against a bot", TIGHT)
add_result("shove of five", ("small", "tv"))
add_result("shove teams", (*TIGHT, "tv"))
add_result("shove long teams", TIGHT)
add_result("shove flat", (*TIGHT, "tablet"))


@SCENES.add("result in forced colours", ("small",), forced_colors="active")
def _(device, studio):
    show_result(device, studio.url, "loop of four")


@SCENES.add("result arriving", ("small", "tv"), frozen_at=650)
def _(device, studio):
    stage = studio.stage("loop", "Ann Bo Cy Di", top=6).start()
    stage.show(device)
    stage.finish()


@SCENES.add("review loop", (*TIGHT, "phone", "laptop"))
def _(device, studio):
    show_review(device, studio.url, "loop of four")


@SCENES.add("review shove", ("small", "sideways", "tv"))
def _(device, studio):
    show_review(device, studio.url, "shove of two")


def show_figures(device, url, name):
    show_review(device, url, name)
    device.page.locator(".figures").evaluate("(node) => node.scrollIntoView()")


# On an upright phone the board has scrolled away, which would count as a fault. test_ending.py measures the rest.
for name in ("loop stand-ins", "shove long teams"):
    SCENES.add(f"review figures {name}", ("small",), frozen_at=0)(
        lambda device, studio, name=name: show_figures(device, studio.url, name)
    )
