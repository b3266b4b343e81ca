"""What must always be true on screen, measured by geometry on every animation frame.

- A tile that matters is whole and uncovered, unless it has scrolled away and a cue says so.
- A target does not move, and one that replaces another ignores presses at first. Either may be `aria-disabled`.
- Targets are at least 44 px. Text is not cut off or covered, and is in a player's words.

`low_contrast` adds WCAG's AA contrast, from the pixels of a screenshot.
"""

from base64 import b64decode
from io import BytesIO

from PIL import Image

from tests.browser.languages import english_seen
from tests.browser.loop import watched as loop
from tests.browser.players import script
from tests.browser.shove import watched as shove

SHELL = {
    # Tiles and halves that must be whole. Those in `mayScroll` may be out of view while one of `cues` shows.
    "matters": "",
    "mayScroll": "",
    "neverHidden": "",
    "cues": "",
    # What flies over the table for a moment.
    "passing": ".speck",
    # What may lie over text, though not over a tile.
    "overText": ".bubble, .toast, .cheer, .offline, .lobby-foot, .in-sight",
    # Controls that must keep their places, and those of them that may be live as soon as they replace another.
    "still": ".board, .result, .curtain",
    "mayReplace": "",
    # What is meant to cover the board. Only the top one is measured.
    "layers": ".curtain, .result-layer",
    # Boxes whose text may scroll sideways, and text that is only part of a picture.
    "mayPan": "",
    "decoration": ".demo",
}
SELECTORS = {
    key: ", ".join(filter(None, (each.get(key) for each in (SHELL, loop.WATCHED, shove.WATCHED)))) for key in SHELL
}


class Watch:
    """It starts at once, and lasts until the page is loaded again."""

    def __init__(self, device, **selectors):
        self.page = device.page
        self.page.evaluate(script("watch.js"), SELECTORS | selectors)

    def faults(self):
        """All so far, down to the frames being drawn now."""
        frames = self.page.evaluate("watch.frames")
        self.page.wait_for_function("(frames) => watch.frames > frames + 2", arg=frames)
        return [f"{what} {detail}" for what, detail in self.page.evaluate("watch.faults").items()]

    @property
    def tiles_measured(self):
        return self.page.evaluate("watch.measured")


def low_contrast(device):
    """Text whose colour is too near to that of the pixels behind it. Call it while nothing moves."""
    page = device.page
    texts = page.evaluate(script("inks.js"), SELECTORS)
    shot = page.context.new_cdp_session(page).send("Page.captureScreenshot", {"optimizeForSpeed": True})
    behind = Image.open(BytesIO(b64decode(shot["data"]))).convert("RGB")
    page.evaluate("showInks()")
    faults = []
    for text in texts:
        *ink, alpha = text["ink"]
        grounds = [behind.getpixel((min(x, behind.width - 1), min(y, behind.height - 1))) for x, y in text["points"]]
        inks = ([alpha * a + (1 - alpha) * b for a, b in zip(ink, ground, strict=True)] for ground in grounds)
        ratios = sorted(map(contrast, inks, grounds))
        if (ratio := ratios[len(ratios) // 2]) < (3 if text["isLarge"] else 4.5):
            faults.append(f"low contrast: “{text['words']}” has {ratio:.1f}")
    return faults


def spills(device):
    """A control past the screen's edge, text that is wider than its control, or a name broken in mid-word."""
    return device.page.evaluate(script("spills.js"), device.page.viewport_size["width"])


def cropped(device):
    """Words, tiles or a QR code in the outer 5% of a TV's picture."""
    return device.page.evaluate(script("cropped.js"))


def still_faults(device):
    """All that is wrong with a screen on which nothing moves."""
    return [*Watch(device).faults(), *spills(device), *cropped(device), *low_contrast(device), *english_seen(device)]


def contrast(*colours):
    darker, lighter = sorted(map(_luminance, colours))
    return (lighter + 0.05) / (darker + 0.05)


def _luminance(colour):
    linear = (part / 255 / 12.92 if part <= 10 else ((part / 255 + 0.055) / 1.055) ** 2.4 for part in colour)
    return sum(part * weight for part, weight in zip(linear, (0.2126, 0.7152, 0.0722), strict=True))
