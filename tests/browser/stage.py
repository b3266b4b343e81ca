"""A real room in the test's own process, on a virtual clock, with real pages as its screens.

Time moves only when the test moves it, so a busy position is reached at once, is the same in every run, and holds
still to be looked at. The pages' files come from a server, and their socket leads here.
"""

import json
import re
import time
from contextlib import suppress

from playwright.sync_api import Error, expect

from quickbones.bots.player import RemotePlayer
from quickbones.service.parsing import parse
from quickbones.service.routes import Ask, Routes
from quickbones.site.store import Store
from tests.browser.players import look
from tests.rooms import memory
from tests.site.tabs import Database, finish

OWN_REF = 10**6
"""Marks what the test does in a person's name, so that their page does not take the answer for one of its own."""
STEP_MS = 50
LONGEST_MS = 3_600_000
STALE_MS = 800
ON_A_HOME_NETWORK = {"local_only": False, "lan_url": "http://192.168.1.23:8765/"}


class Screen(memory.Device):
    """One member of the table. A page can show it, and a bot can play for it."""

    socket = bot = None

    def hear(self, message):
        super().hear(message)
        if self.bot:
            self.bot.hear(json.dumps(message), self.table.now)
        if self.socket and not self.table.is_skipping:
            self.tell_page(message)

    def tell_page(self, message):
        if message["type"] == "frame":
            # A page keeps real time, and would draw no motion for a frame that it took to be old.
            if (time.monotonic() - self.told[0]) * 1000 - (message["now"] - self.told[1]["now"]) > STALE_MS:
                self.socket.send(json.dumps(self.told[1] | {"now": message["now"], "events": [], "ack": None}))
            self.told = time.monotonic(), message
        self.socket.send(json.dumps(message))

    def catch_up(self):
        self.told = time.monotonic(), {"now": -LONGEST_MS}
        for kind in ("room", "frame", "tip") if self.match else ("room",):
            if message := self.latest.get(kind):
                self.tell_page(message | {"events": []} if kind == "frame" else message)

    def connect(self, socket):
        socket.on_message(lambda text: self._from_page(socket, text))

    def _from_page(self, socket, text):
        table, request = self.table, parse(text)
        if type(request).__name__ == "Join":
            self.socket = socket
            self.tell_page(self.latest["welcome"])
            self.catch_up()
        else:
            self.submit(request)
            table.wait(0)

    def submit(self, request):
        """An action waits for the judge, so time moves on until it has its answer."""
        table, heard = self.table, len(self.messages)
        table.carry_out(table.room.receive(self.connection, request, table.now))
        for _ in range(100 if type(request).__name__ == "Act" else 0):
            if any(request.ref == each.get("ack", each.get("ref")) for each in self.messages[heard:]):
                break
            table.wait(5)


class Stage(memory.MemoryTable):
    """A lobby of named people, in seat order, and then bots by level. The first person is the host."""

    device_type = Screen
    is_skipping = False
    game = property(lambda self: self.room.state.lineup.game)

    def __init__(self, url, game, people="Ann", bots="", preset=None, mode="friends", **settings):
        first, *others = people.split()
        self._unsaved, self._store = [], Store(Database(), "stage")
        self._routes = Routes(self._store)
        opening = {"mode": mode} if mode == "friends" else {"mode": mode, "preset": preset, **settings}
        super().__init__(game, first, save=self._unsaved.append, limits=ON_A_HOME_NETWORK, **opening)
        self.url = url
        self.screens = {first: self.creator}
        self.pages = []
        if mode == "friends":
            for name in others:
                self.screens[name] = self.join(name)
            for level in bots.split():
                self.creator.ask("add_seat", bot=level)
            self.creator.ask("configure", preset=preset, settings=settings)
        self.wait(1000)

    @property
    def match(self):
        return self.live.match

    @property
    def view(self):
        """The game's own view, as one who saw every seat's secrets would have it."""
        match = self.match
        return match.rules.view(match.state, range(match.options.seats), self.creator.frame["now"])

    def share(self, name, *names):
        """More people at one person's screen."""
        for each in names:
            self.screens[name].ask("add_seat", name=each)
        return self

    def show(self, device, name=None):
        """Open the table on a device: as one of the people, the host by default, or as "tv" or "watch"."""
        if name in ("tv", "watch"):
            self.screens[name] = self.join(role=name)
            self.wait(500)
        screen, page = self.screens[name] if name else self.creator, device.page
        page.goto("about:blank")
        page.route_web_socket("**/ws", screen.connect)
        page.route(re.compile("/api/(matches/|tables/|played)"), self._answer)
        page.goto(f"{self.url}#/{name if name in ('tv', 'watch') else 't'}/{self.room.state.code}")
        self.pages.append(page)
        device.stage = self
        self.drawn()
        return device

    def start(self, count_in=False):
        """Unless the count-in is wanted, play is open afterwards."""
        if not self.creator.match:
            self.creator.ask("start")
        if not count_in:
            self.skip(lambda _: self.creator.frame["now"] >= self.creator.match["opens"])
        return self.drawn()

    def let_bots_play(self, *names, level="medium"):
        """For these people, or for all. They stay people to the table. With no level, the bots stop."""
        for screen in [self.screens[name] for name in names or self.screens]:
            screen.bot = level and RemotePlayer(self.game.bots[level].make)
            for kind in ("welcome", "room", "frame") if level else ():
                if kind in screen.latest:
                    screen.bot.hear(json.dumps(screen.latest[kind]), self.now)
        return self

    def act(self, name, kind, nth=0, **fields):
        """An action in someone's name, or in that of the nth person at their screen."""
        screen = self.screens[name]
        screen.submit(memory.request("act", seat=screen.chairs[nth], action={"type": kind, **fields}, ref=OWN_REF))

    def run(self, ms):
        """Pages get every frame, with its events."""
        for start in range(0, ms, STEP_MS):
            self.wait(min(STEP_MS, ms - start))
            for screen in self.screens.values():
                for act in screen.bot.run(self.now) if screen.bot else ():
                    act.ref = OWN_REF
                    self.carry_out(self.room.receive(screen.connection, act, self.now))

    def skip(self, until, wait_for_pages=True):
        """Jump to the first moment at which `until(view)` holds. Pages see only that moment, with no motion."""
        self.is_skipping, limit = True, self.now + LONGEST_MS
        while not until(self.view):
            assert self.now < limit and not self.match.outcome, "The game never came to that."
            self.run(STEP_MS)
        self.is_skipping = False
        for screen in self.screens.values():
            if screen.socket:
                screen.catch_up()
        return self.drawn() if wait_for_pages else self

    def finish(self):
        """Bots play everyone's part to the end."""
        self.let_bots_play().skip(lambda _: self.match.outcome)
        for page in self.pages:
            expect(page.get_by_role("region", name="Result")).to_be_visible()
        return self

    def play(self, *players, until=None, ms_a_frame=STEP_MS):
        """Time passes with the first page's animation frames, and these players move, until `until(view)` holds."""
        limit = self.now + LONGEST_MS
        while not (until(self.view) if until else self.match.outcome):
            assert self.now < limit and not self.match.outcome, "The game never came to that."
            self.run(ms_a_frame)
            for player in players:
                player.step(look(player.device))
            if not players:
                self.pages[0].evaluate("new Promise(requestAnimationFrame)")
        return self

    def drawn(self):
        """Waits until every page shows the table as it stands."""
        match = None if self.creator.room["night"]["is_running"] else self.creator.match
        is_covered = match and (match["pause"] or self.creator.frame["now"] < match["opens"])
        for page in self.pages:
            page.locator(".board" if match else ".room > :is(.page, .screen)").wait_for()
            if match and not is_covered:
                page.locator(".curtain").wait_for(state="hidden")
            page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")
        return self

    def _answer(self, route):
        finish(self._store.save(self.room.state.code, self._unsaved))
        self._unsaved.clear()
        target, body = route.request.url.partition("/api/")[2], route.request.post_data_buffer or b""
        answer = finish(self._routes.answer(Ask(target, self.config.date(), body, is_owner=True)))
        with suppress(Error):  # The page may have gone.
            route.fulfill(status=answer.status, body=answer.body, content_type=answer.kind)
