"""Players who look at the page and answer with real clicks, taps and keys."""

import time
from pathlib import Path


def script(name):
    """A file beside this one that holds a JavaScript function, as an expression."""
    return f"({(Path(__file__).parent / name).read_text().rstrip().rstrip(';')})"


SIGHT = f"() => {script('sight.js')}([{script('loop/sight.js')}, {script('shove/sight.js')}])"
PATIENCE_SECONDS = 150


def look(device):
    """After the next paint, so that a loop of looks waits on the page and not on a clock."""
    return device.page.evaluate(f"async () => {{ await new Promise(requestAnimationFrame); return ({SIGHT})(); }}")


def play_out(*players, until=lambda sight: sight["over"]):
    """Each player moves in turn, until the condition holds on the first one's screen."""
    patience = time.monotonic() + PATIENCE_SECONDS
    while not until(sight := look(players[0].device)):
        assert time.monotonic() < patience, f"Play got stuck at {sight}"
        players[0].step(sight)
        for player in players[1:]:
            player.step()


class Player:
    def __init__(self, device, keyboard=False):
        self.device = device
        self.keys = device.page.keyboard if keyboard else None

    def step(self, sight=None):
        sight = sight or look(self.device)
        if not sight["over"] and not sight["waiting"]:
            self.move(sight)

    def press(self, point, key):
        if self.keys:
            self.keys.press(key)
        else:
            self.device.press_at(point)
