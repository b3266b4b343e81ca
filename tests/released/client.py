"""A client of the released protocol. It checks the shape of all that it hears, and ignores what it does not know."""

import asyncio
import json
from contextlib import asynccontextmanager, suppress
from itertools import count

import aiohttp

from . import shapes
from .program import PATIENCE, run
from .shapes import released

RETRY_SECONDS = 0.1
TRY_AGAIN = ("paused", "too_fast", "reaching", "busy")
"""Refusals that end with time alone, of which no frame need tell."""
LOST_RACE = ("beaten", "stale", "changed", "fallen", "over")

# Short games that no guard's timer ends, whatever the defaults become.
LOOP = {"top": 3, "beat_ms": 300, "build_ms": 120_000, "quiet_ms": 600_000, "lockout_beats": 1}
SHOVE = {"top": 3, "goal": 3, "wins": 1, "dry": "longest", "dry_limit": 1, "reach_ms": 0, "fumble_ms": 0}
SHOVE |= {"hold_ms": 600_000, "turn_ms": 600_000, "idle_ms": 3_600_000}


class Client:
    def __init__(self, socket):
        self.socket = socket
        self.log = []
        self.errors = []
        self.welcome = self.room = self.frame = None
        self.closed = False
        self._refs = count(1)
        self._news = asyncio.Event()
        self.reader = asyncio.create_task(self._read())

    @property
    def member(self):
        return self.welcome["member"]

    @property
    def match(self):
        return self.room["match"]

    @property
    def view(self):
        return self.frame["view"]

    @property
    def chairs(self):
        return [chair for chair, player in enumerate(self.match["players"]) if player["member"] == self.member]

    @property
    def roles(self):
        return {member["id"]: member["role"] for member in self.room["members"]}

    def seats(self, field):
        return [seat[field] for seat in self.room["seats"]]

    def players(self, field):
        return [player[field] for player in self.match["players"]]

    def heard(self, kind):
        return [message for message in self.log if message["type"] == kind]

    def events(self, kind):
        return [event for frame in self.heard("frame") for event in frame["events"] if event["type"] == kind]

    async def _read(self):
        try:
            async for received in self.socket:
                if received.type != aiohttp.WSMsgType.ERROR:
                    assert received.type == aiohttp.WSMsgType.TEXT
                    self._hear(received.json())
                    self._wake()
        finally:
            self.closed = True
            self._wake()

    def _wake(self):
        self._news.set()
        self._news = asyncio.Event()

    def _hear(self, message):
        kind = message["type"]
        if kind == "frame":
            assert self.room and self.match, "A frame came before the room that announces its match."
            message = released(message, shapes.FRAMES[self.match["game"]], kind)
            assert not self.frame or message["seq"] >= self.frame["seq"], "seq fell within a match."
            self.frame = message
        elif kind in shapes.MESSAGES:
            message = {"type": kind} | released(message, shapes.MESSAGES[kind], kind)
        else:
            return
        if kind == "welcome":
            self.welcome = message
        elif kind == "error":
            self.errors.append(message)
        elif kind == "room":
            assert self.welcome, "The room came before the welcome."
            before, after = self.room and self.match, message["match"]
            if not (before and after and before["id"] == after["id"]):
                self.frame = None
            elif after["outcome"] and not before["outcome"]:
                assert self.view.get("ending") or self.view.get("result"), "The result came before the last frame."
            self.room = message
        self.log.append(message)

    async def until(self, condition):
        async with asyncio.timeout(PATIENCE):
            while not (found := condition()):
                assert not self.errors, f"An unexpected error: {self.errors}"
                if self.closed:
                    await self.reader
                    raise AssertionError("The server closed the connection.")
                await self._news.wait()
        return found

    async def send(self, kind, **fields):
        await self.socket.send_json({"type": kind, **fields})

    async def ask(self, kind, condition, **fields):
        await self.send(kind, **fields)
        await self.until(condition)

    async def error(self):
        await self.until(lambda: self.errors)
        return self.errors.pop(0)

    async def denied(self, kind, **fields):
        """The code of the error that a request meets. It must not be fatal."""
        await self.send(kind, **fields)
        error = await self.error()
        assert (error["fatal"], error["ref"]) == (False, fields.get("ref"))
        return error["code"]

    async def dismissed(self):
        """The code of a fatal error, once the socket has closed."""
        error = await self.error()
        assert error["fatal"]
        await self.until(lambda: self.closed)
        return error["code"]

    async def sync(self):
        start = len(self.log)
        wanted = ["room", "frame"] if self.match else ["room"]
        await self.ask("sync", lambda: shapes.in_order(wanted, [each["type"] for each in self.log[start:]]))

    async def configure(self, settings):
        shared = {name: value for name, value in settings.items() if "@" not in name}
        await self.ask("configure", lambda: shared.items() <= self.room["values"].items(), settings=settings)

    async def start(self, *others):
        old = self.match and self.match["id"]
        await self.send("start")
        for client in (self, *others):
            await client.until(lambda client=client: client.frame and client.match["id"] != old)

    async def submit(self, seat, action, **fields):
        ref = next(self._refs)
        await self.send("act", seat=seat, action=action, ref=ref, **fields)
        return ref

    async def answer(self, ref):
        """The frame that acknowledges an action, or its refusal."""
        return await self.until(lambda: next((m for m in self.log if ref in (m.get("ack"), m.get("ref"))), None))

    async def attempt(self, seat, action, **fields):
        async with asyncio.timeout(PATIENCE):
            while (answer := await self.answer(await self.submit(seat, action, **fields))).get("code") in TRY_AGAIN:
                with suppress(TimeoutError):
                    await asyncio.wait_for(self._news.wait(), RETRY_SECONDS)
        return answer

    async def act(self, seat, kind, /, **fields):
        answer = await self.attempt(seat, {"type": kind, **fields})
        assert answer["type"] == "frame", f"{kind} {fields} met {answer}"
        return answer

    def next_move(self):
        choose = {"loop": loop_move, "shove": shove_move}[self.match["game"]]
        return next(((seat, action) for seat in self.chairs if (action := choose(self.view, seat))), None)

    async def move(self):
        answer = await self.attempt(*await self.until(self.next_move))
        assert answer["type"] == "frame" or answer["code"] in LOST_RACE, answer

    async def play(self, stop=lambda: False):
        """Plays this screen's chairs until the result, or until `stop`."""

        def done():
            return self.match["outcome"] or stop()

        async with asyncio.timeout(PATIENCE):
            while await self.until(lambda: done() or self.next_move()) and not done():
                await self.move()


def find_loop(view):
    """A loop's tiles in ring order. The same table always gives the same loop, so a call can be carried on."""
    tiles = [tile for tile in view["spots"] if tile]
    paths = [([tile], [tile[1], tile[2]]) for tile in tiles]
    for path, numbers in paths:
        if numbers[0] == numbers[-1]:
            return path
        for tile in tiles:
            _, a, b = tile
            if tile not in path and numbers[-1] in (a, b) and (far := a + b - numbers[-1]) not in numbers[1:]:
                paths.append(([*path, tile], [*numbers, far]))
    return []


def loop_move(view, seat):
    build, dispute = view["build"], view["dispute"]
    if view["ending"] or (build and build["seat"] != seat):
        return None
    if dispute:
        rules = dispute["closed"] and view["flipper"] == seat
        return {"type": "rule", "seat": dispute["shouts"][0]["seat"]} if rules else None
    loop = find_loop(view)
    if build:
        return {"type": "link", "tile": next(tile[0] for tile in loop if tile[0] not in build["ring"]["order"])}
    if loop and seat < len(view["scores"]) and view["barred_until"][seat] <= view["beats"]:
        return {"type": "call", "taken": view["taken"]}
    if not loop and view["flipper"] == seat and view["stock"] and not view["tempo"]:
        return {"type": "flip"}
    return None


def shove_move(view, seat):
    """For tables without teams, where a chair is its own side."""
    hand = view["hands"][seat]
    if hand["move"] == "draw":
        return {"type": "draw"}
    if hand["move"] != "play" or len(hand["tiles"]) < hand["count"]:
        return None
    tile, a, b = hand["tiles"][0]
    for chain in view["chains"]:
        if chain["side"] == seat and chain["ends"][0]["number"] in (a, b):
            return {"type": "play", "tile": tile, "chain": chain["id"], "version": chain["version"]}
    return {"type": "start", "tile": tile, "live": a}


async def play_out(*clients):
    await asyncio.gather(*(client.play() for client in clients))
    outcome = clients[0].match["outcome"]
    assert all(client.match["outcome"] == outcome for client in clients)
    view = clients[0].view
    assert outcome["scores"] == view.get("scores", view.get("wins"))
    assert outcome["winners"] == [seat for seat, n in enumerate(outcome["scores"]) if n == max(outcome["scores"])]
    assert [share > 0 for share in outcome["shares"]] == [n == max(outcome["scores"]) for n in outcome["scores"]]
    return outcome


class Site:
    def __init__(self, url, session):
        self.url = url
        self.session = session
        self.clients = []

    async def connect(self, headers=None):
        self.clients.append(Client(await self.session.ws_connect(self.url + "ws", headers=headers)))
        return self.clients[-1]

    async def enter(self, kind, **fields):
        client = await self.connect()
        await client.send(kind, **fields)
        await client.until(lambda: client.room and (client.frame or not client.match))
        return client

    async def create(self, game, name="Ada", **fields):
        return await self.enter("create", game=game, name=name, **fields)

    async def join(self, host, name, **fields):
        client = await self.enter("join", code=host.welcome["code"], name=name, **fields)
        await host.until(lambda: client.member in host.roles)
        return client

    async def rejoin(self, welcome):
        client = await self.enter("join", code=welcome["code"], token=welcome["token"])
        assert client.welcome == welcome
        return client

    async def pair(self, game, settings):
        """Two people, in a match that has just started."""
        ada = await self.create(game)
        ben = await self.join(ada, "Ben")
        await ada.configure(settings)
        await ada.start(ben)
        return ada, ben

    async def screen(self, game, settings, *names):
        """Ada and others at one screen, in a match that has just started."""
        ada = await self.create(game)
        for name in names:
            await ada.ask("add_seat", lambda name=name: name in ada.seats("name"), name=name)
        await ada.configure(settings)
        await ada.start()
        return ada

    async def fetch(self, path, status=200, method="GET", **options):
        async with self.session.request(method, self.url + path, **options) as response:
            body = await response.read()
            assert response.status == status, f"{path}: {body[:200]}"
            if status >= 400:
                released(json.loads(body), {"message": str})
            return response, body

    async def json(self, path, shape, **options):
        response, body = await self.fetch(path, **options)
        assert response.content_type == "application/json"
        return released(json.loads(body), shape, path)

    async def record(self, match):
        """A finished match's record, which must replay to the match's outcome."""
        _, body = await self.fetch(f"api/matches/{match['id']}/record")
        checked = await asyncio.to_thread(run, "replay", "-", "--json", stdin=body.decode())
        assert checked.returncode == 0, checked.stderr
        verdict = released(json.loads(checked.stdout), shapes.VERDICT)
        assert (verdict["game"], verdict["outcome"]) == (match["game"], match["outcome"])
        assert verdict["players"] == [player["name"] for player in match["players"]]
        return released(json.loads(body), shapes.RECORD)

    async def replay(self, match):
        return await self.json(f"api/matches/{match['id']}/replay", shapes.REPLAYS[match["game"]])


@asynccontextmanager
async def visiting(url):
    async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as session:
        site = Site(url, session)
        try:
            yield site
        finally:
            for client in site.clients:
                await client.socket.close()
            await asyncio.gather(*(client.reader for client in site.clients))


def run_together(url, scenarios):
    """Each scenario's exception, or None, by name."""

    async def one(scenario):
        async with asyncio.timeout(2 * PATIENCE), visiting(url) as site:
            await scenario(site)

    async def every():
        return await asyncio.gather(*map(one, scenarios.values()), return_exceptions=True)

    return dict(zip(scenarios, asyncio.run(every()), strict=True))
