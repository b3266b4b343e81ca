"""Every scene of the gallery, at each of its sizes, obeys what must always be true on screen."""

import re
from functools import cache

import pytest

from scripts.client.languages import PSEUDO
from tests.browser.access import axe_faults
from tests.browser.all_scenes import SCENES
from tests.browser.devices import SIZES, Device
from tests.browser.scenes import resize
from tests.browser.watch import Watch, spills, still_faults

pytestmark = [pytest.mark.sweep, pytest.mark.real_time]

STILL = {name: scene for name, scene in SCENES.items() if scene.frozen_at is None}
NARROWEST = (320, 568)
LARGE_FONT = 24
PLAYING = "html[data-fit=board]"
BOARDS_FOR_AXE = {
    name for name in STILL if re.search("classic|controller$|keyboard|lesson|practice|puzzle|replay", name)
}
"""axe is slow on a full board, and the others have the same parts."""
FONT = "parseFloat(getComputedStyle(document.body).fontSize)"


@pytest.fixture(scope="module")
def devices(browser):
    """By size and language. They are kept from scene to scene, with the files that they have fetched."""
    made = []

    @cache
    def make(size, locale="en-US"):
        made.append(Device(browser, size, locale, bypass_csp=True))
        return made[-1]

    make.made = made
    return make


@pytest.fixture(autouse=True)
def _no_errors(devices):
    yield
    errors = [error for device in devices.made for error in device.errors]
    for device in devices.made:
        device.errors.clear()
        device.page.close()
    assert errors == []


def as_people_set_it_up(device, size):
    """With a large font, and then on the narrowest phone. A board is made for 360 px or more."""
    session = device.context.new_cdp_session(device.page)
    session.send("Page.setFontSizes", {"fontSizes": {"standard": LARGE_FONT}})
    resize(device, size)
    yield "a large font", [*Watch(device).faults(), *spills(device)]
    if not device.page.locator(".screen").count():
        yield "a font that is followed", [] if device.page.evaluate(FONT) >= LARGE_FONT else ["it is not"]
    session.send("Page.setFontSizes", {"fontSizes": {"standard": 16}})
    if size == "small" and not device.page.locator(".board").count():
        resize(device, NARROWEST)
        yield "320 px", [*Watch(device).faults(), *spills(device)]


@pytest.mark.parametrize("name", STILL)
def test_the_scene_has_no_fault(url, devices, name):
    found = {}
    for size, device in STILL[name].at_each_size(url, devices, STILL[name].sizes):
        found[size] = still_faults(device)
        if len(found) == 1 and not (name.startswith(("loop-", "shove-")) and name not in BOARDS_FOR_AXE):
            found["axe"] = axe_faults(device)
        if size in ("small", "laptop") and not device.page.locator(PLAYING).count():
            found |= {f"{size}, {how}": faults for how, faults in as_people_set_it_up(device, size)}
    assert {where: faults for where, faults in found.items() if faults} == {}


@pytest.mark.parametrize("name", STILL)
def test_in_the_pseudo_language_the_scene_has_no_english_and_fits_its_narrowest_size(url, devices, name):
    device = devices(min(STILL[name].sizes, key=SIZES.get), PSEUDO)
    STILL[name].show(url, device)
    assert still_faults(device) == []
