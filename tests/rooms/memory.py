"""A room driven in memory: no sockets, no event loop, and a clock that moves only when a test moves it."""

import json
from itertools import count

import msgspec

from benchmarks.load_players import MOVES
from quickbones.protocol.messages import Denied
from quickbones.rooms import effects
from quickbones.rooms.config import RoomConfig
from quickbones.rooms.people.arrivals import new_table
from quickbones.rooms.room import Room
from quickbones.service.delivery import Courier
from quickbones.service.parsing import parse

COUNT_IN = 3000
DATE = 1_800_000_000


def request(kind, **fields):
    return parse(msgspec.json.encode({"type": kind, **fields}))


def changed(room, changes):
    """As docs/protocol.md tells a client to apply them."""
    room = dict(room)
    for change in changes:
        *way, last = change["path"]
        holder = room
        for name in way:
            holder[name] = dict(holder[name])
            holder = holder[name]
        start, end = change.get("span") or (None, None)
        holder[last] = change["value"] if start is None else holder[last][:start] + change["value"] + holder[last][end:]
    return room


class Device:
    """One connection, and all that it was told."""

    def __init__(self, table):
        self.table = table
        self.connection = effects.Connection(self)
        self.messages = []
        self.latest = {}
        self.is_open = True
        self.received = 0

    token = property(lambda self: self.latest["welcome"]["token"])
    member = property(lambda self: self.latest["welcome"]["member"])
    room = property(lambda self: self.latest["room"])
    match = property(lambda self: self.room["match"])
    door = property(lambda self: None if "welcome" in self.latest else self.latest["door"])
    frame = property(lambda self: self.latest["frame"])
    names = property(lambda self: [seat["name"] for seat in self.room["seats"]])
    waiting = property(lambda self: [each["name"] for each in self.room["people"] if each["place"] == "waiting"])
    notices = property(lambda self: [each["message"] for each in self.messages if each["type"] == "notice"])
    pause = property(lambda self: self.match["pause"] and self.match["pause"]["reason"])
    is_host = property(lambda self: self.member in (self.room["host"], self.room["leader"]))
    ending = property(lambda self: None if self.is_open else self.latest.get("error", {}).get("code"))
    chairs = property(
        lambda self: [index for index, each in enumerate(self.match["players"]) if each["member"] == self.member]
    )

    def person(self, name):
        return next(each for each in self.room["people"] if each["name"] == name)

    def id(self, name):
        return self.person(name)["id"]

    def send(self, payload):
        self.received += len(payload)
        message = json.loads(payload)
        self.hear(changed(self.room, message["changes"]) if message["type"] == "changes" else message)

    def close(self):
        self.is_open = False

    def hear(self, message):
        if self.is_open:
            self.messages.append(message)
            self.latest[message["type"]] = message

    def attempt(self, kind, **fields):
        """The code of the error that a request gets, if any."""
        heard = len(self.messages)
        self.table.carry_out(self.table.room.receive(self.connection, request(kind, **fields), self.table.now))
        errors = (each for each in self.messages[heard:] if each["type"] == "error" and not each["fatal"])
        return next(errors, {}).get("code")

    def ask(self, kind, **fields):
        assert self.attempt(kind, **fields) is None, self.latest["error"]

    def drop(self):
        self.is_open = False
        self.table.carry_out(self.table.room.disconnect(self.connection, self.table.now))

    def move(self):
        decoder, choose = MOVES[self.match["game"]]
        for chair in self.chairs:
            if action := choose(decoder.decode(json.dumps(self.frame["view"])), chair)[0]:
                self.ask("act", seat=chair, action=action)


class MemoryTable:
    device_type = Device
    live = property(lambda self: next(iter(self.room.context.matches.values()), None))

    def __init__(self, game="loop", name="Ann", save=lambda effect: None, limits=None, **create):
        numbers = count(1)
        self.now = 5000
        self.date = DATE
        self.save = save
        self.config = RoomConfig(
            new_token=lambda: f"token-{next(numbers):016}",
            new_seed=lambda: f"seed-{next(numbers)}",
            new_match_id=lambda: f"match-{next(numbers)}",
            date=lambda: self.date + self.now / 1000,
            **limits or {},
        )
        opening = request("create", game=game, name=name, **create)
        self.open(Room(self.config, new_table(self.config, "BBBBBB", opening)))
        self.creator = self._enter(opening)

    def open(self, room):
        self.room, self.courier = room, Courier(room, lambda: self.now)

    def join(self, name="", **fields):
        return self._enter(request("join", code="BBBBBB", name=name, **fields))

    def rejoin(self, device):
        return self.join(token=device.token, if_unknown="refuse")

    def wait(self, ms):
        until = self.now + ms
        while self.room.next_wake <= until:
            self.now = max(self.now, self.room.next_wake)
            self.carry_out(self.room.wake(self.now))
        self.now = until

    def play_out(self, *devices):
        for _ in range(10_000):
            if devices[0].match["outcome"]:
                return
            for device in devices:
                device.move()
            self.wait(350)
        raise AssertionError("The match did not end.")

    def carry_out(self, answer):
        for effect in answer:
            if isinstance(effect, effects.StartBot):
                effect.connection.peer = Device(self)
            if isinstance(effect, effects.Save | effects.StartBot | effects.Log):
                self.save(effect)
        self.courier.deliver(answer)

    def _enter(self, greeting):
        device = self.device_type(self)
        try:
            self.carry_out(self.room.enter(device.connection, greeting, self.now))
        except Denied as denial:
            device.hear(json.loads(msgspec.json.encode(denial.answer(fatal=True))))
            device.is_open = False
        return device


def lobby(game, names="Ann Bob", **settings):
    first, *others = names.split()
    table = MemoryTable(game, first)
    table.creator.ask("configure", settings=settings)
    devices = [table.creator, *map(table.join, others)]
    table.wait(1000)
    return table, *devices


def playing(game, names="Ann Bob", **settings):
    table, *devices = lobby(game, names, **settings)
    devices[0].ask("start")
    table.wait(COUNT_IN)
    return table, *devices
