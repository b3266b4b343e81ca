"""Players who look at the page and answer with real clicks, taps and keys."""

import re
import time
from pathlib import Path

from quickbones.games.loop.finder import longest_loop

SIGHT = (Path(__file__).parent / "sight.js").read_text().rstrip().rstrip(";")
PATIENCE_SECONDS = 150
LANE = re.compile(r"chain of (\d+) tiles?, live (\d+)(, for your partner)?")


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


class LoopPlayer(Player):
    """On a shared screen, the buzzers take turns."""

    calls = 0

    def move(self, sight):
        ring = longest_loop(tuple(tile["pair"]) for tile in sight["tiles"])
        ready = [buzzer["at"] for buzzer in sight["buzzers"] if buzzer["at"] and not buzzer["idle"]]
        if sight["ruling"]:
            self.press(sight["ruling"], "1")
        elif sight["building"]:
            self.build(sight["tiles"], ring)
        elif ring and ready:
            self.calls += 1
            index = self.calls % len(ready)
            self.press(ready[index], "Space" if len(sight["buzzers"]) == 1 else "AL"[index])
        elif sight["flip"] and not sight["calling"] and (not ring or sight["buzzers"]):
            self.press(sight["flip"], "F" if sight["buzzers"] else "Space")

    def build(self, tiles, ring):
        if not ring:
            return
        if self.keys:
            self.keys.type(" ".join(str(a) for a, _ in [*ring, ring[0]]))
            return
        scrolls = not all(tile["at"]["reachable"] for tile in tiles)
        for pair in ring:
            tile = next(tile for tile in tiles if sorted(tile["pair"]) == sorted(pair))
            tiles.remove(tile)
            if scrolls:
                self.device.press(self.device.page.locator(f'.spot[data-id="{tile["id"]}"]'))
            else:
                self.device.press_at(tile["at"])


class ShovePlayer(Player):
    """Extends its longest chain, unless it can shove one of `shoves_from` tiles or more."""

    def __init__(self, device, keyboard=False, shoves_from=9):
        super().__init__(device, keyboard)
        self.shoves_from = shoves_from
        self.shoves = 0

    def move(self, sight):
        for index, dock in enumerate(sight["docks"]):
            shared = len(sight["docks"]) > 1
            keys = ("X", "Z") if shared and index == 0 else ("ArrowDown" if shared else "Space", "ArrowLeft")
            if dock["busy"]:
                continue
            if dock["heckle"]:
                self.press(dock["heckle"], keys[0])
            elif "matching chain" in dock["prompt"]:
                self.lay(look(self.device), index, keys[1])
            elif dock["prompt"].startswith("Pick"):
                self.pick(dock, sight["ends"])
            elif dock["box"]:
                self.press(dock["box"], keys[0])

    def pick(self, dock, ends):
        tray = [tile for tile in dock["tray"] if self.keys or tile["at"]["reachable"]]
        if not tray:
            self.device.press(self.device.page.locator(".tray button:not(.taken)").first)
            return
        tile = next((tile for tile in tray if self.target(ends, tile["pair"], True)), tray[0])
        if self.keys:
            self.keys.type("".join(map(str, tile["pair"])))
        else:
            self.device.press_at(tile["at"])

    def target(self, ends, pair, sits_near):
        fits = []
        for end in ends:
            found = LANE.search(end["label"])
            if found and int(found[2]) in pair and not found[3]:
                length, own = int(found[1]), end["near"] == sits_near
                if (own or length >= self.shoves_from) and (self.keys or end["at"]["reachable"]):
                    fits.append(((not own, length), end))
        return max(fits, key=lambda fit: fit[0])[1] if fits else None

    def lay(self, sight, index, start_key):
        dock, shared = sight["docks"][index], len(sight["docks"]) > 1
        if not dock["tile"]:
            return
        sits_near = not shared or dock["seat"] % 2 == 0
        end = self.target(sight["ends"], dock["tile"], sits_near)
        if not end:
            self.press(dock["halves"][0], start_key)
            return
        self.shoves += end["near"] != sits_near
        if self.keys:
            self.keys.type(end["keys"][index].lower())
        elif shared:
            drag(self.device, (dock["halves"][0], end["at"]))
        else:
            self.device.press_at(end["at"])


def drag(device, *strokes, midway=lambda: None):
    """One finger for each stroke, all down at the same time."""
    touch = device.context.new_cdp_session(device.page)

    def send(kind, along):
        points = [
            {"id": finger, **{axis: a[axis] + (b[axis] - a[axis]) * along for axis in "xy"}}
            for finger, (a, b) in enumerate(strokes)
        ]
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [] if kind == "touchEnd" else points})

    send("touchStart", 0)
    send("touchMove", 0.5)
    midway()
    send("touchMove", 1)
    send("touchEnd", 1)
    touch.detach()
