"""The screens round the boards, in the gallery."""

from tests.browser.door_scenes import LONG_NAME
from tests.browser.night_scenes import CLASS
from tests.browser.scenes import FAR, PHONES, SHARED, Scenes

SCENES = Scenes()
TIGHT = ("small", "small-sideways")


@SCENES.add("home")
def _(device, studio):
    device.page.goto(studio.url)
    device.control("Play Shove").wait_for()


@SCENES.add("settings", ("small", "small-sideways", "laptop"))
def _(device, studio):
    device.page.goto(studio.url)
    device.press("Settings")
    device.page.get_by_label("Music on the beat").check()


@SCENES.add("no such table", ("small", "small-sideways", "laptop"))
def _(device, studio):
    device.page.goto(f"{studio.url}#/t/BBBBBB")
    device.control("Join").wait_for()


@SCENES.add("lobby alone", ("small", "sideways", "laptop"))
def _(device, studio):
    studio.stage("loop").show(device)


@SCENES.add("lobby of the host", PHONES + SHARED)
def _(device, studio):
    studio.stage("shove", "Ann Bo Margarethe", "hard", "teams").show(device)


@SCENES.add("lobby of a guest", ("small", "sideways", "laptop"))
def _(device, studio):
    studio.stage("shove", "Ann Bo Margarethe", "hard", top=6).show(device, "Bo")


@SCENES.add("lobby of a newcomer", ("small", "phone", "small-sideways"))
def _(device, studio):
    stage = studio.stage("loop", "Mum Max")
    stage.screens["new"] = stage.join(emblem=1)
    stage.show(device, "new")


@SCENES.add("lobby of a watcher", ("small",))
def _(device, studio):
    studio.stage("loop", "Ann Bo").show(device, "watch")


@SCENES.add("lobby of a class", ("small", "laptop"))
def _(device, studio):
    studio.stage("loop", CLASS).show(device)


@SCENES.add("emblems", TIGHT)
def _(device, studio):
    studio.stage("loop", "Ann Bo").show(device, "Bo").press("Pick an emblem")


@SCENES.add("more", (*TIGHT, "laptop"))
def _(device, studio):
    studio.stage("shove", "Ann Bo").show(device).pick()


@SCENES.add("ways to play", ("small", "laptop"))
def _(device, studio):
    studio.stage("loop", CLASS).show(device).open_set_up()


@SCENES.add("options", ("small", "laptop"))
def _(device, studio):
    studio.stage("shove", "Ann Bo", turns=True).show(device).open_set_up()
    device.press(device.page.get_by_text("More options"))
    device.page.locator(".handicaps select").select_option(index=2)
    device.page.locator(".handicaps").evaluate("(node) => node.scrollIntoView({ block: 'center' })")


@SCENES.add("who plays", ("small",))
def _(device, studio):
    studio.stage("shove", "Ann Bo Cy").show(device).press(device.page.locator(".choices button").last)


@SCENES.add("people", ("small", "laptop"))
def _(device, studio):
    stage = studio.stage("shove", f"Ann Bo {LONG_NAME} Di", "hard", "teams")
    stage.creator.ask("remove", member=stage.screens["Di"].member)
    stage.show(device).pick("People")


@SCENES.add("person", (*TIGHT, "laptop"))
def _(device, studio):
    studio.stage("shove", "Ann Bo").show(device).pick("People", "More for Bo")


@SCENES.add("which one is you", ("small",))
def _(device, studio):
    studio.stage("shove", f"Ann {LONG_NAME} Bo").show(device, "Bo").pick("I was here before")


@SCENES.add("invite", ("small", "laptop"))
def _(device, studio):
    studio.stage("shove", "Ann Bo").show(device).pick("Invite")


def welcome(device, stage):
    stage.show(device, "tv").page.locator(".example").wait_for()


@SCENES.add("welcome", ("small", "tablet", *FAR))
def _(device, studio):
    welcome(device, studio.stage("loop", "Mum Max Mia Margarethe", "easy"))


@SCENES.add("welcome teams", ("tv",))
def _(device, studio):
    welcome(device, studio.stage("shove", "Ann Bo Cy Di Ed Flo Gus", "medium", "teams"))


@SCENES.add("welcome crowd", ("tablet", "tv"))
def _(device, studio):
    welcome(device, studio.stage("loop", "Ann Bo Cy Di Ed Flo Gus", "easy " * 24, "big"))


@SCENES.add("welcome empty", ("tv",))
def _(device, studio):
    stage = studio.stage("shove")
    stage.creator.ask("set_role", role="tv")
    stage.show(device).page.locator(".example").wait_for()


@SCENES.add("menu", ("small", "small-sideways", "laptop"))
def _(device, studio):
    studio.stage("loop", "Ann Bo").start().show(device).press("Menu")


@SCENES.add("paused", ("small", "small-sideways", "tv"))
def _(device, studio):
    stage = studio.stage("shove", "Ann Bo").start()
    stage.creator.ask("set_pause", paused=True)
    stage.wait(500)
    stage.show(device, "Bo")


@SCENES.add("latecomer", ("small", "small-sideways"))
def _(device, studio):
    stage = studio.stage("shove", "Ann Bo").start().let_bots_play().skip(lambda view: len(view.chains) > 5)
    stage.screens["Cy"] = stage.join()
    stage.wait(500)
    stage.show(device, "Cy")
