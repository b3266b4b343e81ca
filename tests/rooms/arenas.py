"""Arenas in memory, with short games, in which each device plays unless a test stops it."""

from tests.rooms.memory import lobby

SHORT = {
    "loop": {"top": 4, "beat_ms": 600, "quiet_ms": 2000},
    "shove": {"top": 6, "goal": 3},
}
STEP_MS = 400


class Hall:
    def __init__(self, game, count, rota="arena", settings=None, starts=True, **fields):
        names = " ".join(f"P{number}" for number in range(count))
        self.table, *self.devices = lobby(game, names, **SHORT[game] if settings is None else settings)
        self.host, self.idle = self.devices[0], set()
        self.matches = {}
        """By id, each as its players last saw it."""
        self.host.ask("set_rota", rota=rota, **fields)
        if starts:
            self.host.ask("start")

    night = property(lambda self: self.host.room["night"])
    left_ms = property(lambda self: self.night["arena"]["left_ms"])
    results = property(lambda self: [match for match in self.matches.values() if match["outcome"]])

    def join(self, name, **fields):
        self.devices.append(self.table.join(name, **fields))
        return self.devices[-1]

    def rejoin(self, device):
        return self.join("", token=device.token)

    def rivals(self, device):
        return [each for each in self.devices if each is not device and own(each) and own(each) == own(device)]

    def step(self):
        for device in self.devices:
            if own(device) and device not in self.idle:
                device.move()
        self.table.wait(STEP_MS)
        for device in self.devices:
            for message in device.messages:
                if message["type"] == "room" and message["match"]:
                    self.matches[message["match"]["id"]] = message["match"]
            device.messages.clear()

    def run(self, seconds):
        for _ in range(int(seconds * 1000) // STEP_MS):
            self.step()

    def until(self, condition, most=600):
        """Returns the seconds that it took."""
        began = self.table.now
        while not condition():
            assert self.table.now - began < most * 1000, "It never came to that."
            self.step()
        return (self.table.now - began) / 1000

    def to_the_podium(self):
        return self.until(lambda: self.night["is_finished"])

    def games_of(self, name):
        """Who was at each of their tables, in order."""
        tables = ([player["name"] for player in match["players"]] for match in self.matches.values())
        return [table for table in tables if name in table]


def own(device):
    """The id of the match that it is playing."""
    is_playing = device.is_open and device.match and device.chairs and not device.match["outcome"]
    return device.match["id"] if is_playing else None
