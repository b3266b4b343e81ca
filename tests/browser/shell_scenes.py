"""The screens round the boards, in the gallery."""

from tests.browser.scenes import Scenes

SCENES = Scenes()


@SCENES.add("home")
def _(device, studio):
    device.page.goto(studio.url)
    device.control("Play Shove").wait_for()
