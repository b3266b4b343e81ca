"""An arena, amid all that can befall a server. No one screen sees all its games, so it has a ledger of its own."""

import asyncio
import csv
from collections import Counter
from contextlib import suppress

import msgspec

from benchmarks.load_players import MOVES
from quickbones.games import ALL_GAMES
from quickbones.match.record import read_record, replay
from tests.simulation import audit, scoring
from tests.simulation.faults import expect, expect_same
from tests.simulation.server import Screen
from tests.simulation.world import Interrupted, World

SET_UPS = [("loop", {"top": 4, "beat_ms": 1000, "quiet_ms": 2000}), ("shove", {"goal": 6, "sets": 2})]
"""Their games last long enough for someone to be missed."""
UPSETS = 14
TURN_SECONDS = 0.5
LONGEST_WAIT_SECONDS = 300
"""For someone who has given a walkover, or whose screen's other person is in a game."""


class Arena:
    def __init__(self, world: World) -> None:
        self.world, self.code = world, ""
        self.tokens: list[str] = []
        """The first is the host's, who never leaves for good."""
        self.idle: set[str] = set()
        self.results: dict[str, dict] = {}
        """By id, each match that any screen saw finished."""
        self.has_played: set[int] = set()

    @property
    def room(self) -> dict:
        return self.world.screens[self.tokens[0]].latest["room"]

    @property
    def screens(self) -> dict[str, Screen]:
        return {token: self.world.screens[token] for token in self.tokens if self.world.is_on(token)}

    async def enter(self, request: dict) -> None:
        screen, error = await self.world.enter(request)
        expect(not error, "someone cannot get into an arena", screen.latest.get("error"))
        self.code, token = screen.latest["welcome"]["code"], screen.latest["welcome"]["token"]
        if token not in self.tokens:
            self.tokens.append(token)

    async def gather(self) -> None:
        for token in [token for token in self.tokens if not self.world.is_on(token)]:
            await self.enter({"type": "join", "code": self.code, "token": token, "if_unknown": "refuse"})

    async def ask(self, token: str, kind: str, **fields) -> None:
        request = {"type": kind, **fields}
        error = self.world.error_in(await self.world.screens[token].ask(request), request)
        self.world.note(f"arena: {kind} {'refused' if error else 'done'}", fields, error or "")

    async def play(self, seconds: float, until=lambda: False) -> bool:
        for _ in range(int(seconds / TURN_SECONDS)):
            for token, screen in self.screens.items():
                if token not in self.idle:
                    await _move(screen)
            await self.world.wait(TURN_SECONDS)
            self.listen()
            if until():
                return True
        return False

    def listen(self) -> None:
        for screen in self.world.screens.values():
            news, screen.news = screen.news, []
            for room in (each for each in news if each["type"] == "room" and each["code"] == self.code):
                self._see(room)

    def _see(self, room: dict) -> None:
        members = {each["id"]: each["member"] for each in room["people"]}
        tables = [{members.get(each) for each in match["people"]} - {None} for match in room["matches"]]
        expect_same(sum(map(len, tables)), len(set().union(*tables)), "a screen is at two tables")
        self.has_played |= set().union(*tables)
        if (match := room["match"]) and match["outcome"]:
            first = self.results.setdefault(match["id"], match)
            expect_same(match["outcome"], first["outcome"], "an outcome changed")
            if match["outcome"]["reason"] == "walkover" and first is match:
                self.world.note("a walkover in an arena")


async def _move(screen: Screen) -> None:
    match, member = screen.latest["room"]["match"], screen.latest["welcome"]["member"]
    for seat, player in enumerate(match["players"] if match and not match["outcome"] else ()):
        if player["member"] == member:
            decoder, choose = MOVES[match["game"]]
            if action := choose(decoder.decode(msgspec.json.encode(screen.latest["frame"]["view"])), seat)[0]:
                await screen.send({"type": "act", "seat": seat, "action": action})


async def hold_an_arena(world: World) -> None:
    world.model.tables.clear()
    arena, (game, settings) = Arena(world), world.chance.choice(SET_UPS)
    await arena.enter({"type": "create", "game": game, "name": world.new_name()})
    host = arena.tokens[0]
    for _ in range(world.chance.randint(2, 6)):
        await _arrive(arena)
    await arena.ask(host, "configure", settings=settings)
    await arena.ask(host, "set_rota", rota="arena", minutes=30)
    await arena.ask(host, "start")
    for upset in world.chance.choices(_UPSETS, k=UPSETS):
        world.reached[upset.__name__] += 1
        world.trail.append(f"arena: {upset.__name__}")
        await upset(arena)
        await arena.play(world.chance.choice([0.5, 2, 12]))
        expect(arena.room["night"]["is_running"], "an arena has stopped unasked")
    await _check_nobody_is_stuck(arena)
    await arena.ask(host, "end_arena")
    expect(await arena.play(600, lambda: arena.room["night"]["is_finished"]), "an arena has no podium", arena.room)
    await _check_results(arena)


def _guest(arena: Arena) -> str | None:
    return arena.world.chance.choice([token for token in arena.screens if token != arena.tokens[0]] or [None])


async def _arrive(arena: Arena) -> None:
    await arena.enter({"type": "join", "code": arena.code, "name": arena.world.new_name()})


async def _drop(arena: Arena) -> None:
    if guest := _guest(arena):
        await arena.world.screens[guest].close()


async def _come_back(arena: Arena) -> None:
    arena.idle.clear()
    await arena.gather()


async def _leave(arena: Arena) -> None:
    if guest := _guest(arena):
        await arena.ask(guest, "leave")
        arena.tokens.remove(guest)


async def _idle(arena: Arena) -> None:
    arena.idle.add(_guest(arena))


async def _ask(arena: Arena) -> None:
    chance, matches = arena.world.chance, [each["id"] for each in arena.room["matches"]]
    kind, fields = chance.choice(
        [
            *(("set_pause", {"paused": paused}) for paused in (True, False, False)),
            *(("set_break", {"on": on}) for on in (True, False)),
            ("add_time", {"minutes": 1}),
            ("add_seat", {}),
            ("add_seat", {"bot": "hard"}),
            ("watch", {"match": chance.choice(matches or ["none"])}),
            ("start", {}),
        ]
    )
    await arena.ask(chance.choice([arena.tokens[0], _guest(arena) or arena.tokens[0]]), kind, **fields)


async def _sleep(arena: Arena) -> None:
    left = arena.room["night"]["arena"]["left_ms"]
    asyncio.get_running_loop().jump(600)
    await arena.play(1)
    await arena.gather()
    expect(arena.room["night"]["arena"]["left_ms"] > left - 15_000, "an arena's clock ran while the server slept")


async def _kill_in_mid_write(arena: Arena) -> None:
    server = arena.world.server
    server.insides.disk.writes_left = arena.world.chance.randint(0, 8)
    with suppress(Interrupted):
        await arena.play(5)
    await server.kill(after_write=arena.world.maybe(0.5))
    arena.listen()
    await server.start()
    await arena.gather()


async def _fill_the_disk(arena: Arena) -> None:
    arena.world.server.insides.set_full(True)
    with suppress(Interrupted):
        await arena.play(5)
    await asyncio.sleep(20)
    arena.world.server.insides.set_full(False)
    await asyncio.sleep(1.1)


async def _close_and_reopen(arena: Arena) -> None:
    for method in ("PUT", "DELETE"):
        reply = await arena.world.as_owner(method, f"api/owner/tables/{arena.code}/closed")
        expect(reply.status < 300, "the owner cannot close and reopen an arena", reply.body)
    await arena.gather()


_UPSETS = [_arrive, _drop, _come_back, _leave, _idle, *[_ask] * 4]
_UPSETS += [_sleep, _kill_in_mid_write, _kill_in_mid_write, _fill_the_disk, _close_and_reopen]


async def _check_nobody_is_stuck(arena: Arena) -> None:
    await _come_back(arena)
    if arena.room["night"]["is_paused"]:
        await arena.ask(arena.tokens[0], "set_pause", paused=False)
    for token in arena.tokens:
        await arena.ask(token, "set_break", on=False)
    arena.listen()
    arena.has_played.clear()
    everyone = {screen.latest["welcome"]["member"] for screen in arena.screens.values()}
    expect(await arena.play(LONGEST_WAIT_SECONDS, lambda: everyone <= arena.has_played), "someone gets no game")


async def _check_results(arena: Arena) -> None:
    """Every result that was seen is in the CSV. Each of its games is replayed, and the points counted afresh."""
    world, rows = arena.world, {}
    text = (await audit.read(world, f"api/tables/{arena.code}/results.csv", "the CSV")).body.decode("utf-8-sig")
    for row in csv.DictReader(text.splitlines()):
        rows.setdefault(row["match"], []).append(row)
    expect(arena.results.keys() <= rows.keys(), "an arena has lost a result", arena.results.keys() - rows.keys())
    points = Counter()
    for key, own in rows.items():
        record = read_record((await audit.read(world, f"api/matches/{key}/record", "a record")).body)
        outcome, seen = replay(record, ALL_GAMES)[0].outcome, arena.results.get(key)
        if seen:
            expect_same(msgspec.json.decode(msgspec.json.encode(outcome)), seen["outcome"], "a replay ends otherwise")
        chairs = [
            scoring.Chair(
                person=int(row["person"] or 0),
                team=seat,
                won=seat in outcome.winners,
                score=outcome.scores[seat],
                is_scored=not seen["players"][seat]["absent"] if seen else row["points"] != "0",
            )
            for seat, row in enumerate(own)
        ]
        game = scoring.Game({}, 1, 0, chairs, None, bool(seen))
        points.update({chair.person: game.points(chair) for chair in game.scored})
    told = {row["who"]["id"]: row["points"] for row in arena.room["night"]["standings"]}
    expect_same(told, dict(points), "an arena has the wrong points")
    await audit.read(world, f"api/tables/{arena.code}/nights/1/awards", "an arena's awards")
    world.note("an arena reaches its podium")
