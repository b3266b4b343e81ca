"""An arena's screens, and those of a knockout side by side, in the gallery."""

from tests.browser.night_scenes import CLASS, EIGHT, PHONES, SIXTEEN
from tests.browser.scenes import Scenes

SCENES = Scenes()


def running(studio, game, people, seconds, rota="arena", **fields):
    """The first person has no seat."""
    stage = studio.stage(game, f"Teacher {people}", preset="quick" if game == "shove" else None).let_bots_play()
    stage.creator.ask("set_role", role="watch")
    stage.creator.ask("set_rota", rota=rota, **fields)
    stage.creator.ask("start")
    stage.run(seconds * 1000)
    return stage


def until(stage, condition):
    while not condition():
        stage.run(250)
    return stage


def in_play(screen):
    return screen.match and not screen.match["outcome"] and screen.frame["now"] > 5000


@SCENES.add("a crowd is offered an arena", ("small",))
def _(device, studio):
    studio.stage("shove", CLASS).show(device)


@SCENES.add("choosing an arena", ("small",))
def _(device, studio):
    stage = studio.stage("loop", EIGHT)
    stage.creator.ask("set_rota", rota="arena")
    stage.show(device).press(device.page.locator(".choices button").last)


for game, people, sizes in (("shove", CLASS, ("tablet", "tv")), ("loop", EIGHT, ("tv",))):

    @SCENES.add(f"arena of {game} on the TV", sizes)
    def _(device, studio, game=game, people=people):
        stage = running(studio, game, people, 40 if game == "shove" else 20)
        until(stage, lambda: in_play(stage.creator)).show(device, "tv")


@SCENES.add("arena in play", ("small",))
def _(device, studio):
    stage = running(studio, "shove", EIGHT, 9)
    until(stage, lambda: stage.screens["Max"].chairs and in_play(stage.screens["Max"])).show(device, "Max")


@SCENES.add("arena result", PHONES)
def _(device, studio):
    stage = running(studio, "shove", EIGHT, 1)
    stage.show(device, "Margarethe")
    until(stage, lambda: stage.screens["Margarethe"].match["outcome"])
    device.result.wait_for()


@SCENES.add("arena on a break", PHONES)
def _(device, studio):
    stage = running(studio, "shove", EIGHT, 30)
    stage.screens["Zoë"].ask("set_break", on=True)
    until(stage, lambda: not stage.screens["Zoë"].chairs).show(device, "Zoë")


@SCENES.add("arena for its teacher", (*PHONES, "laptop"))
def _(device, studio):
    running(studio, "shove", EIGHT, 40).show(device)


@SCENES.add("knockout side by side", ("small", "tv"))
def _(device, studio):
    stage = running(studio, "shove", SIXTEEN, 12, "knockout", side_by_side=True)
    until(stage, lambda: in_play(stage.creator)).show(device, "tv" if device.size == "tv" else None)
