"""Shove in the gallery."""

from quickbones.games import GAMES
from tests.browser.scenes import Scenes

SCENES = Scenes()

for preset in GAMES["shove"].setup.presets:

    @SCENES.add(f"preset {preset.name}")
    def _(device, studio, preset=preset):
        stage = studio.stage("shove", "Ann", "easy " * (preset.seats - 1), preset.name).start().let_bots_play()
        stage.skip(lambda view: len(view.chains) >= 6 and not view.result).show(device)
