"""A player of Shove, who reads the page and answers with real clicks, taps and keys."""

import re

from tests.browser.players import Player, look

LANE = re.compile(r"chain of (\d+) tiles?, live (\d+)(, for your partner)?")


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
            elif "matching" in dock["prompt"]:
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


class ClumsyPlayer(ShovePlayer):
    """Every third move it taps something, whatever it holds: a chain, or a half of its tile.

    Every fourth, it taps twice.
    """

    def __init__(self, device):
        super().__init__(device, shoves_from=3)
        self.moves = 0

    def move(self, sight):
        self.moves += 1
        dock = sight["docks"][0]
        spots = [end["at"] for end in sight["ends"]] + ([] if dock["tile"] else dock["halves"])
        if self.moves % 3 == 0 and (spots := [spot for spot in spots if spot and spot["reachable"]]):
            self.device.press_at(spots[self.moves * 7 % len(spots)])
        else:
            super().move(sight)

    def press(self, point, key):
        for _ in range(2 if self.moves % 4 == 0 else 1):
            super().press(point, key)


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
