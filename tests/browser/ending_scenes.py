"""Results and reviews, in the gallery."""

from tests.browser.scenes import Scenes

SCENES = Scenes()


@SCENES.add("loop result")
def _(device, studio):
    stage = studio.stage("loop", "Ann Bo Cy", "easy").start()
    stage.show(device)
    stage.finish()
