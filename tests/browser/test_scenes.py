"""Every scene of the gallery, at its tightest sizes, obeys what must always be true on screen."""

from functools import cache, partial

import pytest

from scripts.client.languages import PSEUDO
from tests.browser.all_scenes import SCENES
from tests.browser.devices import SIZES, Device
from tests.browser.watch import still_faults

STILL = {name: scene for name, scene in SCENES.items() if scene.frozen_at is None}
TIGHTER = {"phone": "small", "sideways": "small-sideways"}
"""A larger phone is left to the gallery, which measures every size."""


@pytest.fixture(scope="module")
def devices(browser):
    """By size and language. They are kept from scene to scene, with the files that they have fetched."""
    return cache(partial(Device, browser))


def faults_of(scene, url, device):
    scene.show(url, device)
    faults = [*still_faults(device), *device.errors]
    device.errors.clear()
    device.page.close()
    return faults


def tight_sizes(scene):
    """The narrowest first."""
    return sorted((size for size in scene.sizes if TIGHTER.get(size) not in scene.sizes), key=SIZES.get)


@pytest.mark.sweep
@pytest.mark.parametrize("name", STILL)
def test_the_scene_has_no_fault(url, devices, name):
    """The narrowest size is measured below, with longer words."""
    scene = STILL[name]
    sizes = tight_sizes(scene)[1:] or tight_sizes(scene)
    assert {size: faults for size in sizes if (faults := faults_of(scene, url, devices(size)))} == {}


@pytest.mark.sweep
@pytest.mark.parametrize("name", STILL)
def test_in_the_pseudo_language_the_scene_has_no_english_and_fits_its_narrowest_size(url, devices, name):
    scene = STILL[name]
    assert faults_of(scene, url, devices(tight_sizes(scene)[0], PSEUDO)) == []
