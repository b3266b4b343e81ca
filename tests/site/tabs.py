"""The site's driver with its page and database in memory. Pyodide runs this file too, so it imports little."""

import hashlib
from dataclasses import replace
from itertools import count

import msgspec

from quickbones.games import GAMES
from quickbones.site.answers import Answers
from quickbones.site.assembly import site_config
from quickbones.site.driver import Driver
from quickbones.site.store import Store


def finish(coroutine):
    """Nothing in memory has to wait, so no event loop is needed."""
    try:
        coroutine.send(None)
    except StopIteration as stop:
        return stop.value
    raise AssertionError("It waited for something.")


class Database:
    def __init__(self):
        self.rows = {}
        self.is_broken = False
        self.numbers = count(1)

    async def read(self, prefix):
        if self.is_broken:
            raise OSError
        return msgspec.json.encode({key: row for key, row in self.rows.items() if key.startswith(prefix)})

    async def write(self, changes, guard_key, guard_text):
        if self.is_broken:
            raise OSError
        if guard_key and self.rows.get(guard_key, guard_text) != guard_text:
            return False
        for key, text in msgspec.json.decode(changes):
            if text is None:
                self.rows = {other: row for other, row in self.rows.items() if not other.startswith(key)}
            else:
                self.rows[key] = text
        return True


class Tab:
    def __init__(self, database=None):
        self.database = database = database or Database()
        self.time, self.socket = 1000, 1
        self.messages, self.latest, self.logged = [], {}, []
        self.log = self.logged.append
        numbered = lambda: f"{next(database.numbers):032}"  # noqa: E731
        config = replace(
            site_config("test"), new_token=numbered, new_seed=numbered, new_match_id=numbered, date=lambda: 1.8e9
        )
        store = Store(database, numbered(), config.date)
        self.driver, self.answers = Driver(config, store, self), Answers(config, store)

    match = property(lambda self: self.latest["room"]["match"])
    pause = property(lambda self: self.match["pause"] and self.match["pause"]["reason"])
    code = property(lambda self: self.latest["welcome"]["code"])

    def now(self):
        return self.time

    def send(self, socket, text):
        self.messages.append(message := msgspec.json.decode(text))
        self.latest[message["type"]] = message

    def close(self, socket):
        self.socket += 1

    def ask(self, kind, **fields):
        finish(self.driver.receive(self.socket, msgspec.json.encode({"type": kind, **fields}).decode()))
        return self

    def rejoin(self, other):
        return self.ask("join", code=other.code, token=other.latest["welcome"]["token"], if_unknown="refuse")

    def get(self, path, body=b""):
        return finish(self.answers.answer(path, body))

    def json(self, path, body=b""):
        return msgspec.json.decode(self.get(path, body)[1])

    def wait(self, ms):
        until = self.time + ms
        while self.driver.next_wake <= until:
            self.time = max(self.time, self.driver.next_wake)
            finish(self.driver.wake())
        self.time = until

    def watch_bots(self, game, preset=None, **settings):
        preset = GAMES[game].preset(preset) if preset else GAMES[game].setup.presets[0]
        self.ask("create", game=game, role="tv", preset=preset.name).ask("configure", settings=settings)
        for _ in range(preset.seats + (preset.name == "judge")):
            self.ask("add_seat", bot="hard")
        return self.ask("start")

    def play_out(self):
        for _ in range(3600):
            if self.match["outcome"]:
                return self.get(f"matches/{self.match['id']}/record")[1]
            self.wait(1000)
        raise AssertionError("The match did not end.")


def play_every_preset():
    """For each, digests of its record, its review, its night, and its record as opened from a UTF-16 file."""
    digests = {}
    for game in GAMES.values():
        for preset in game.setup.presets:
            tab = Tab().watch_bots(game.name, preset.name, **({"wins": 1} if game.name == "shove" else {}))
            record, match, table = tab.play_out(), f"matches/{tab.match['id']}", f"tables/{tab.code}"
            paths = (f"{match}/summary", f"{match}/pages/0", table, f"{table}/results.csv", f"{table}/nights/1/awards")
            answers = [*map(tab.get, paths), tab.get("records", record.decode().encode("utf-16"))]
            assert {status for status, _ in answers} == {200}, answers
            bodies = [record, *(body for _, body in answers)]
            digests[f"{game.name} {preset.name}"] = [hashlib.sha256(body).hexdigest() for body in bodies]
    return digests
