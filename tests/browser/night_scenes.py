"""A night's screens, in the gallery."""

from tests.browser.scenes import Scenes

SCENES = Scenes()
PHONES = ("small", "small-sideways")
EIGHT = "Mum Max Mia Margarethe Grandpa Bo Yusuf Zoë"
SIXTEEN = f"{EIGHT} Ann Cy Dolores Ed Flo Gus Hana Ivo"
THIRTY = f"{SIXTEEN} Jo Kit Lena Mo Nia Otto Pia Quinn Ravi Sam Tess Uma Vic Wim"
CLASS = (
    f"{SIXTEEN} Fatima George Alexander Charlotte Mohammed Isabella Theodore Priyanka Oliver Amelia Hiroshi Valentina"
)


def after_games(studio, games=3, people=EIGHT):
    stage = studio.stage("loop", people, top=4, beat_ms=600).let_bots_play()
    stage.creator.ask("edit_seat", id=2, level="sharp")
    stage.creator.ask("set_catch_up", on=True)
    for _ in range(games):
        stage.creator.ask("start")
        stage.skip(lambda _: stage.match.outcome)
    return stage


def between_games(stage):
    stage.creator.ask("to_lobby")
    stage.wait(1000)
    return stage


def taking_turns(studio, rota, people, games):
    """The matches are kept for a real table, which is quickest."""
    stage = studio.stage("real_shove", people)
    stage.creator.ask("set_rota", rota=rota)
    for number in range(games):
        stage.creator.ask("start")
        stage.wait(4000)
        name = stage.creator.match["players"][0]["name"]
        stage.act(name, "win", step=0, side=number % 3 // 2)
        stage.act(name, "finish", step=1)
        stage.wait(500)
    stage.creator.ask("configure", game="shove")
    return between_games(stage)


def finished(stage):
    stage.creator.ask("finish_night")
    stage.wait(1000)
    return stage


for game, who, sizes in (("loop", "Mum", PHONES), ("loop", "tv", ("tv",)), ("shove", "tv", ("tablet",))):

    @SCENES.add(f"teaching {game} to {who}", sizes)
    def _(device, studio, game=game, who=who):
        stage = studio.stage(game, EIGHT)
        stage.join(role="tv")
        stage.creator.ask("start", teach=True)
        for name in ("Max", "Bo", "Grandpa"):
            stage.screens[name].ask("ready")
        stage.show(device, who).page.locator(".example").wait_for()


@SCENES.add("result", PHONES)
def _(device, studio):
    after_games(studio, 1).show(device).page.locator(".award").first.wait_for()


@SCENES.add("standings for the host", (*PHONES, "laptop"))
def _(device, studio):
    between_games(after_games(studio)).show(device)


@SCENES.add("levels", ("small",))
def _(device, studio):
    between_games(after_games(studio, 1, "Mum Max Margarethe")).show(device).pick("Levels")


@SCENES.add("a guest between games", (*PHONES, "phone", "laptop"))
def _(device, studio):
    between_games(after_games(studio)).show(device, "Margarethe")


@SCENES.add("all the standings", ("small",))
def _(device, studio):
    between_games(after_games(studio)).show(device, "Bo").pick("Standings")


@SCENES.add("standings of a class", ("tablet", "tv"))
def _(device, studio):
    between_games(after_games(studio, 1, CLASS)).show(device, "tv")


@SCENES.add("standings on the TV", ("tablet", "tv"))
def _(device, studio):
    stage = between_games(after_games(studio))
    stage.join("Latecomer")
    stage.show(device, "tv")
    stage.screens["Max"].ask("cheer", cheer="well_played")


@SCENES.add("winner stays on", ("tv",))
def _(device, studio):
    taking_turns(studio, "winner_stays", SIXTEEN, 17).show(device, "tv")


for people, games, sizes in ((EIGHT[:-10], 0, ("tv",)), (SIXTEEN, 10, ("tablet", "tv")), (THIRTY, 5, ("tv",))):

    @SCENES.add(f"bracket of {len(people.split())}", sizes)
    def _(device, studio, people=people, games=games):
        taking_turns(studio, "knockout", people, games).show(device, "tv")


@SCENES.add("knockout on a phone", ("small",))
def _(device, studio):
    taking_turns(studio, "knockout", SIXTEEN, 0).show(device, "Bo")


@SCENES.add("knockout for its host", ("small",))
def _(device, studio):
    taking_turns(studio, "knockout", SIXTEEN, 3).show(device).pick("Standings")


@SCENES.add("knockout watched", ("small", "tv"))
def _(device, studio):
    stage = taking_turns(studio, "knockout", SIXTEEN, 2).start().let_bots_play()
    stage.skip(lambda view: len(view.chains) > 4).show(device, "tv" if device.size == "tv" else "Zoë")


@SCENES.add("choosing a game to void", ("small",))
def _(device, studio):
    taking_turns(studio, "knockout", EIGHT, 4).show(device).pick("Wrong result?")
    device.page.locator(".voidable button").first.wait_for()


@SCENES.add("result of a final", ("small",))
def _(device, studio):
    stage = taking_turns(studio, "knockout", "Mum Max Margarethe", 1)
    stage.creator.ask("configure", preset="quick")
    stage.start().show(device).stage.finish()


@SCENES.add("podium", (*PHONES, "tv"))
def _(device, studio):
    finished(after_games(studio)).show(device, "tv" if device.size == "tv" else None)
    device.page.locator(".award").first.wait_for()


@SCENES.add("podium of a knockout", ("tv",))
def _(device, studio):
    finished(taking_turns(studio, "knockout", SIXTEEN, 15)).show(device, "tv")


@SCENES.add("club", ("small", "laptop"))
def _(device, studio):
    stage = finished(after_games(studio, 2, "Mum Max Margarethe Bo"))
    stage.creator.ask("start")
    stage.skip(lambda _: stage.match.outcome)
    between_games(stage).show(device).pick("All nights")
    device.page.get_by_role("table").wait_for()


@SCENES.add("home with a past", ("small", "laptop"))
def _(device, studio):
    after_games(studio, 1).show(device)
    device.page.goto(f"{studio.url}#/")
    device.page.get_by_role("region", name="Your games").scroll_into_view_if_needed()
