"""Every scene of the gallery, at its tightest sizes, obeys what must always be true on screen."""

import pytest

from tests.browser.all_scenes import SCENES
from tests.browser.devices import SIZES, Device
from tests.browser.watch import Watch, low_contrast

STILL = {name: scene for name, scene in SCENES.items() if scene.frozen_at is None}
TIGHTER = {"phone": "small", "sideways": "small-sideways"}
"""A larger phone is left to the gallery, which measures every size."""


@pytest.fixture(scope="module")
def devices(browser):
    """Kept from scene to scene, with the files that they have fetched."""
    return {size: Device(browser, size) for size in SIZES}


@pytest.mark.sweep
@pytest.mark.parametrize("name", STILL)
def test_the_scene_has_no_fault(url, devices, name):
    scene, found = STILL[name], {}
    for size in (size for size in scene.sizes if TIGHTER.get(size) not in scene.sizes):
        device = devices[size]
        scene.show(url, device)
        if faults := [*Watch(device).faults(), *low_contrast(device), *device.errors]:
            found[size] = faults
        device.errors.clear()
        device.page.close()
    assert found == {}
