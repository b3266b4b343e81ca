"""The pictures of the gallery, which are also positions that the tests measure.

A scene is a function that brings a device to the screen that it is named for. Each game lists its own.
"""

from dataclasses import dataclass
from functools import partial
from itertools import groupby

from tests.browser.devices import SIZES, TOUCH
from tests.browser.languages import found_by_english
from tests.browser.stage import Stage

PHONES = ("small", "phone", "small-sideways", "sideways")
SHARED = ("tablet", "laptop")
FAR = ("laptop", "tv")
SETTLE = """async () => {
    const ends = (animation) => animation.effect.getComputedTiming().endTime;
    const isBrief = (animation) => animation.playState === "running" && ends(animation) < 1700;
    const SETTLING = "[aria-disabled]:not(.board *), .score-pad [aria-disabled], .spot[aria-disabled], .settling";
    const isSettling = () => document.querySelector(SETTLING);
    const isBusy = () => document.getAnimations().some(isBrief) || isSettling();
    for (const until = performance.now() + 2500; isBusy() && performance.now() < until; ) {
        await new Promise(requestAnimationFrame);
    }
}"""
PAINTED = "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"
FREEZE = """async (ms) => {
    await new Promise(requestAnimationFrame);
    for (let timer = setTimeout(() => {}); timer > 0; timer--) clearTimeout(timer);
    for (const animation of document.getAnimations()) {
        animation.pause();
        animation.currentTime = ms;
    }
}"""


@dataclass
class Scene:
    name: str
    arrange: object
    sizes: tuple
    frozen_at: int | None
    emulate: dict

    def show(self, url, device):
        """The device is given a new tab, so that the last scene leaves nothing behind."""
        device.page.close()
        device.page = device.new_tab()
        device.page.add_init_script("try { sessionStorage.seen ??= (localStorage.clear(), 1) } catch {}")
        device.page.emulate_media(**self.emulate)
        with found_by_english(device.locale):
            self.arrange(device, Studio(url))
        device.page.evaluate(SETTLE) if self.frozen_at is None else device.page.evaluate(FREEZE, self.frozen_at)

    def at_each_size(self, url, devices, sizes):
        """Yields each size with a device that shows the scene at it. All the touch screens share one loading."""
        for _, alike in groupby(sorted(sizes, key=list(SIZES).index), lambda size: size in TOUCH or size):
            first, *others = alike
            device = devices(first)
            self.show(url, device)
            yield first, device
            for size in others:
                if self.frozen_at is None:
                    resize(device, size)
                else:
                    self.show(url, device := devices(size))
                yield size, device


def resize(device, size):
    device.resize(size)
    device.page.evaluate(PAINTED)
    device.page.evaluate(SETTLE)


def left_handed(device):
    device.press("Settings")
    device.press(device.page.get_by_role("switch").nth(2))
    device.close_dialogs()


class Studio:
    def __init__(self, url):
        self.url = url
        self.stage = partial(Stage, url)


class Scenes(list):
    def add(self, name, sizes=tuple(SIZES), frozen_at=None, **emulate):
        """`frozen_at` stops the page that many milliseconds into the animations that have just begun."""

        def keep(arrange):
            self.append(Scene(name, arrange, sizes, frozen_at, emulate))
            return arrange

        return keep
