"""Shove in the gallery."""

from quickbones.games import GAMES
from tests.browser.scenes import Scenes, left_handed
from tests.browser.shove.positions import (
    CROWD,
    busy,
    crowd,
    draw,
    fumbling,
    grow,
    ready_to_shove,
    slowed,
    start_chains,
    table,
)

SCENES = Scenes()
SMALL = ("small", "small-sideways")

for preset in GAMES["shove"].setup.presets:
    is_plain = preset.name in ("gentle", "seven", "decisive")
    sizes = ("phone",) if is_plain else (*SMALL, "laptop")

    @SCENES.add(f"preset {preset.name}", (*sizes, "phone", "sideways", "tablet") if preset.name == "classic" else sizes)
    def _(device, studio, preset=preset):
        bots = "" if preset.name == "open" else "easy " * (preset.seats - 1)
        stage = table(studio.url, "Ann Bo" if preset.name == "open" else "Ann", bots, preset.name)
        busy(stage, *((4, 2) if preset.name == "quick" else (9, 3))).show(device)

    @SCENES.add(f"help {preset.name}", ("small",))
    def _(device, studio, preset=preset):
        table(studio.url, "Ann", "easy " * (preset.seats - 1), preset.name).show(device)
        device.press("How to play")
        device.page.locator(".example .tile").first.wait_for()


for preset in ("classic", "across", "open", "grabber"):

    @SCENES.add(f"tv {preset}", ("tv",))
    def _(device, studio, preset=preset):
        bots = "easy easy" if preset in ("across", "grabber") else ""
        busy(table(studio.url, "Ann Bo", bots, preset), 11, 4 if preset == "classic" else 3).show(device, "tv")


for players in (3, 6, 8):

    @SCENES.add(f"{players} players", (*SMALL, "laptop"))
    def _(device, studio, players=players):
        crowd(studio.url, players).show(device)

    @SCENES.add(f"tv {players} players", ("tv",))
    def _(device, studio, players=players):
        crowd(studio.url, players).show(device, "tv")


@SCENES.add("teams of four", SMALL)
def _(device, studio):
    busy(table(studio.url, CROWD, teams=True, relay=True, sets=4), 14).show(device)


for roles in ("grabber", "heckler"):

    @SCENES.add(f"role {roles}", SMALL)
    def _(device, studio, roles=roles):
        stage = busy(table(studio.url, "Ann Bartholomew Cy Dolores", roles=roles), 8)
        stage.skip(lambda view: roles == "heckler" or view.hands[0].slot).show(device, "Cy")


@SCENES.add("role placer", SMALL)
def _(device, studio):
    stage = busy(table(studio.url, "Ann Bartholomew Cy Dolores", roles="grabber"), 8)
    stage.skip(lambda view: view.hands[0].slot).show(device)


@SCENES.add("hand of seven with numerals", SMALL)
def _(device, studio):
    stage = table(studio.url, hand=7, top=12, **{"goal@2": 4})
    for each in ("Ann", "Bo"):
        grow(stage, each, 3)
    stage.show(device)


@SCENES.add("watcher", ("small", "tablet"))
def _(device, studio):
    busy(table(studio.url, hand=3), 6).show(device, "watch")


@SCENES.add("controller", SMALL)
def _(device, studio):
    stage = busy(table(studio.url), 12, 4)
    stage.join(role="tv")
    stage.show(device)


def sharing(studio, lengths=(3, 4)):
    stage = studio.stage("shove", "Ann", top=6, sets=2).share("Ann", "Bo").start()
    for nth, length in enumerate(lengths):
        grow(stage, "Ann", length, nth=nth)
        if not stage.view.result:
            draw(stage, "Ann", nth)
    return stage


@SCENES.add("flat tablet", ("tablet", "small"))
def _(device, studio):
    sharing(studio).show(device)


@SCENES.add("flat tablet round won", ("tablet",))
def _(device, studio):
    sharing(studio, (3, 5)).show(device)


@SCENES.add("three at one phone", ("small", "phone", "small-sideways", "tablet"))
def _(device, studio):
    crowded(studio, "Maximiliane", "Jo").show(device)


@SCENES.add("four at one phone", ("small", "small-sideways", "tablet"))
def _(device, studio):
    crowded(studio, "Maximiliane", "Jo", "Cy").show(device)


def crowded(studio, *others):
    stage = studio.stage("shove", "Ann")
    for name in others:
        stage.share("Ann", name)
    grow(stage.start(), "Ann", 2, nth=1)
    draw(stage, "Ann", 1)
    return stage


@SCENES.add("two at a keyboard", ("laptop",))
def _(device, studio):
    sharing(studio).show(device)


for name, settings in (("", {}), (" across", {"across": True}), (" open box", {"open_draw": True})):

    @SCENES.add(f"12 chains a side{name}", SMALL if name else (*SMALL, "laptop"))
    def _(device, studio, settings=settings):
        stage = table(studio.url, "Ann Bo Cy Di" if "across" in settings else "Ann Bo", sets=2, **settings)
        for each in ("Ann", "Bo"):
            grow(stage, each, 2)
            start_chains(stage, each, 12)
        stage.show(device)


@SCENES.add("past 12 chains", (*SMALL, "laptop"))
def _(device, studio):
    stage = table(studio.url, sets=4)
    for each in ("Ann", "Bo"):
        start_chains(stage, each, 18)
        grow(stage, each, 4, among=lambda chain: chain.lane > 15)
    stage.show(device)


@SCENES.add("one short each", ("small", "sideways"))
def _(device, studio):
    stage = table(studio.url)
    grow(stage, "Ann", 4)
    grow(stage, "Bo", 4)
    draw(stage, "Ann")
    stage.show(device)


@SCENES.add("no warnings", ("small", "laptop"))
def _(device, studio):
    busy(table(studio.url, warnings=False), 10, 4).show(device)


@SCENES.add("learner", ("small", "tablet"))
def _(device, studio):
    stage = table(studio.url, **{"learner@1": True})
    start_chains(stage, "Ann", 3)
    ready_to_shove(stage, "Ann", "Bo", 3)
    stage.show(device)


@SCENES.add("left-handed", ("small-sideways",))
def _(device, studio):
    left_handed(busy(table(studio.url), 8).show(device))


@SCENES.add("forced colours", ("small",), forced_colors="active")
def _(device, studio):
    stage = table(studio.url)
    grow(stage, "Ann", 4)
    grow(stage, "Bo", 4)
    draw(stage, "Ann")
    stage.show(device)


for length, ms in ((4, 160), (4, 400), (4, 800), (3, 800), (2, 600)):

    @SCENES.add(f"crash of {length} at {ms} ms", ("small", "tv"), frozen_at=ms)
    def _(device, studio, length=length):
        stage = table(studio.url)
        grow(stage, "Ann", 3)
        shove = ready_to_shove(stage, "Ann", "Bo", length)
        stage.show(device, "tv" if device.size == "tv" else None)
        shove()
        device.page.locator(".heap .tile").first.wait_for(state="attached")


@SCENES.add("round won", (*SMALL, "tv"))
def _(device, studio):
    stage = table(studio.url).let_bots_play().skip(lambda view: view.result and view.result.how == "goal")
    stage.show(device, "tv" if device.size == "tv" else None)


@SCENES.add("dry round", ("small",))
def _(device, studio):
    table(studio.url, top=5, goal=9).let_bots_play().skip(lambda view: view.result).show(device)


@SCENES.add("slowed by quick starts", SMALL, frozen_at=1000)
def _(device, studio):
    slowed(table(studio.url, start_ms=10_000), "Ann").show(device)


@SCENES.add("slowed by fumbles", SMALL)
def _(device, studio):
    fumbling(table(studio.url, refumble_ms=10_000, idle_ms=600_000), "Ann", 5).show(device)


@SCENES.add("count-in", SMALL)
def _(device, studio):
    studio.stage("shove", "Ann Bo Cy Di", across=True, relay=True).start(count_in=True).show(device)


@SCENES.add("lesson", SMALL)
def _(device, studio):
    stage = studio.stage("shove", mode="lesson").start()
    start_chains(stage, "Ann", 1)
    draw(stage, "Ann")
    stage.show(device)


@SCENES.add("replay", ("small", "laptop"))
def _(device, studio):
    stage = table(studio.url, wins=1)
    stage.show(device)
    stage.finish()
    device.press("Review")
    device.page.locator(".board.replay .lane").first.wait_for()
