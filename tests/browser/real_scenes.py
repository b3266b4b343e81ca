"""The screens for real dominoes, in the gallery."""

from tests.browser.scenes import Scenes

SCENES = Scenes()
PHONES = ("small", "small-sideways")


def do(stage, name, kind, **fields):
    stage.act(name, kind, step=stage.view.step, **fields)


def under_way(studio, people="Mum Max Margarethe Bo", **settings):
    stage = studio.stage("real_loop", people, **settings).start()
    for name, size in (("Max", 3), ("Mum", 1), ("Max", 4)):
        do(stage, name, "call")
        do(stage, name, "take", size=size)
    stage.wait(4500)
    return stage


@SCENES.add("lobby", ("small",))
def _(device, studio):
    studio.stage("real_loop").show(device)


@SCENES.add("loop on the beat", (*PHONES, "tv"))
def _(device, studio):
    under_way(studio).show(device, "tv" if device.size == "tv" else "Max")


@SCENES.add("loop before the beat", PHONES)
def _(device, studio):
    studio.stage("real_loop", "Mum Max Mia Bo").start().show(device)


@SCENES.add("loop on one phone", PHONES)
def _(device, studio):
    stage = studio.stage("real_loop", "Mum").share("Mum", "Max", "Mia", "Margarethe", "Bo", "Grandpa").start()
    stage.act("Mum", "run", on=True)
    stage.show(device)


for top in (6, 12):

    @SCENES.add(f"loop call with double {top}", PHONES)
    def _(device, studio, top=top):
        stage = under_way(studio, top=top)
        do(stage, "Margarethe", "call")
        stage.show(device)


@SCENES.add("loop check", PHONES)
def _(device, studio):
    stage = under_way(studio)
    do(stage, "Bo", "call")
    stage.show(device).press("Check the tiles")
    for number in "1445523":
        key = device.page.locator(".pad").get_by_role("button", name=number, exact=True)
        device.press(key)


@SCENES.add("loop penalty", ("small",))
def _(device, studio):
    stage = under_way(studio)
    do(stage, "Max", "call")
    do(stage, "Max", "fail")
    stage.show(device)


@SCENES.add("loop help", ("small",))
def _(device, studio):
    under_way(studio).show(device).press("How to play")
    device.page.locator(".example").wait_for()


@SCENES.add("shove", (*PHONES, "tv"))
def _(device, studio):
    stage = studio.stage("real_shove", "Mum Max Margarethe Bo", preset="teams").start()
    for side in (0, 1, 1):
        do(stage, "Mum", "win", side=side)
    stage.show(device, "tv" if device.size == "tv" else None)
