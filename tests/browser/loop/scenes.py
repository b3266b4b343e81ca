"""Loop in the gallery."""

from quickbones.games import GAMES
from tests.browser.scenes import Scenes

SCENES = Scenes()

for preset in GAMES["loop"].setup.presets:

    @SCENES.add(f"preset {preset.name}")
    def _(device, studio, preset=preset):
        bots = "easy " * (preset.seats - 1 + (preset.name == "judge"))
        stage = studio.stage("loop", "Ann", bots, preset.name).start().let_bots_play(level="easy")
        stage.skip(lambda view: view.flips >= 14 and not view.build).show(device)
