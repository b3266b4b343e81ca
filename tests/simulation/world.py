"""One seed's server, screens and model, and the ways in which a step speaks to them."""

import asyncio
from collections import Counter
from collections.abc import Awaitable, Callable
from pathlib import Path
from random import Random
from string import ascii_lowercase
from typing import NamedTuple

from tests.server.club import Reply
from tests.simulation.faults import Fault, expect, expect_same
from tests.simulation.model import Model, Table
from tests.simulation.server import Screen, Server


class Step(NamedTuple):
    take: Callable[["World", Table], Awaitable[None]]
    weight: float
    is_brief: bool
    """It only makes requests, so a kill or a full disk may cut it short."""
    needs: Callable[[Table], object]


STEPS: list[Step] = []


def step(weight: float, needs: Callable[[Table], object] = lambda table: True, *, is_brief: bool = True):
    def add(take):
        STEPS.append(Step(take, weight, is_brief, needs))
        return take

    return add


class Interrupted(Exception):
    """No answer will come, because the disk has stalled or is full."""


class Backup(NamedTuple):
    path: Path
    content: bytes
    model: Model


class World:
    def __init__(self, seed: int, folder: Path) -> None:
        self.chance = Random(f"steps {seed}")
        self.folder = folder
        self.server = Server(folder / "data", Random(f"secrets {seed}"))
        self.model = Model()
        self.backups: list[Backup] = []
        self.screens: dict[str, Screen] = {}
        """By token."""
        self.is_shaky = False
        """A kill or a full disk is on its way."""
        self.latest_table: Table | None = None
        self.trail: list[str] = []
        self.reached: Counter[str] = Counter()

    @property
    def is_held_up(self) -> bool:
        return self.server.insides.disk.is_stalled or self.server.insides.cannot_save

    def note(self, what: str, *details: object) -> None:
        self.reached[what] += 1
        self.trail.append(" ".join(["   ", what, *map(str, details)]))

    def maybe(self, odds: float) -> bool:
        return self.chance.random() < odds

    def new_name(self) -> str:
        """One that could be in a file for no other reason."""
        return "".join(self.chance.choices(ascii_lowercase, k=8)).title()

    async def take_step(self, *, brief: bool = False) -> None:
        table = self.chance.choice(list(self.model.tables.values()))
        steps = [each for each in STEPS if each.needs(table) and (each.is_brief or not brief)]
        (chosen,) = self.chance.choices(steps, [each.weight for each in steps])
        await self.take(chosen.take, table)

    async def take(self, action: Callable[["World", Table], Awaitable[None]], table: Table) -> None:
        self.reached[action.__name__] += 1
        self.trail.append(f"{action.__name__} at {table.code}")
        self.latest_table = table
        await action(self, table)

    def is_on(self, token: str) -> bool:
        return token in self.screens and self.screens[token].is_open

    def here(self, table: Table) -> list[str]:
        return [token for token in table.members if self.is_on(token)]

    def away(self, table: Table) -> list[str]:
        return [token for token in table.members if not self.is_on(token)]

    def host(self, table: Table) -> str | None:
        return next((token for token in self.here(table) if table.members[token] == table.room["leader"]), None)

    def hear(self, table: Table) -> None:
        """Bring the model up to what the table's witness has been told."""
        if witness := self.screens.get(table.witness):
            news, witness.news = witness.news, []
            for message in news:
                if message["type"] == "room":
                    table.see_room(message, self.server.date())
                else:
                    table.see_frame(message)

    def hear_all(self) -> None:
        for table in self.model.tables.values():
            self.hear(table)

    async def wait(self, seconds: float) -> None:
        await asyncio.sleep(seconds)
        self.hear_all()
        if self.is_held_up:
            raise Interrupted

    async def skip_days(self, days: float) -> None:
        """The date moves on, as it does for a computer that sleeps."""
        self.server.days_skipped += days
        await self.wait(0.3)

    async def enter(self, request: dict) -> tuple[Screen, str | None]:
        """With the code of the error, if they are not let in."""
        screen = await self.server.connect()
        answer = await screen.ask(request)
        if "welcome" in screen.latest:
            self.screens[screen.latest["welcome"]["token"]] = screen
        return screen, self.error_in(answer, request)

    async def attend(self, table: Table) -> None:
        """Have the witness at the table."""
        self.hear(table)
        if self.is_on(table.witness):
            return
        request = {"type": "join", "code": table.code, "token": table.witness, "if_unknown": "refuse"}
        table.is_returning = True
        screen, error = await self.enter(request)
        expect(not error, f"a table cannot be opened: {error}", screen.latest.get("error"))
        self.hear(table)
        table.entered_at, table.request, table.may_be_ahead, table.is_returning = self.server.date(), None, False, False
        if table.live and any(each["member"] and not each["stand_in"] for each in table.live["players"]):
            self.note("a match comes back")
            expect(table.live["pause"], "a match plays on with nobody there")

    async def ask(self, table: Table, token: str, kind: str, **fields) -> str | None:
        """The code of the error, if it is refused. Then it must have changed nothing."""
        self.hear(table)
        before, request = table.room, {"type": kind, **fields}
        self.trail.append(f"    member {table.members[token]} asks {request}")
        table.request = request | {"by": table.members[token]}
        error = self.error_in(await self.screens[token].ask(request), request)
        self.note(f"{kind} {'refused' if error else 'done'}", error or "")
        if error:
            table.request = None
            await self._check_unchanged(table, before)
        elif kind == "void":
            table.void(fields["match"])
        self.hear(table)
        table.request = None
        return error

    async def insist(self, table: Table, kind: str, **fields) -> None:
        """For a request of the host's that must be granted."""
        token = self.host(table)
        if error := await self.ask(table, token, kind, **fields):
            expect(False, f"`{kind}` is refused: {error}", self.screens[token].latest["error"]["message"])

    async def sync(self, table: Table) -> dict:
        witness = self.screens[table.witness]
        self.error_in(await witness.ask({"type": "sync"}), {"type": "sync"})
        return witness.latest["room"]

    async def as_owner(self, method: str, path: str) -> Reply:
        reply = await self.server.fetch(path, method, self.server.insides.key)
        if not reply and self.server.insides.disk.is_stalled:
            raise Interrupted
        expect(reply, f"the owner's {method} gets no answer", path)
        return reply

    async def _check_unchanged(self, table: Table, before: dict) -> None:
        after = await self.sync(table)
        was_running = before["match"] and not before["match"]["outcome"]
        # Time may end a match or a pause, whatever was asked.
        if not (was_running and after["match"] and after["match"]["outcome"]):
            timeless = [room | {"match": room["match"] and room["match"] | {"pause": None}} for room in (after, before)]
            expect_same(*timeless, "a refusal changed the table")

    def error_in(self, answer: dict | None, request: dict) -> str | None:
        if self.server.insides.cannot_save or (not answer and self.is_held_up):
            raise Interrupted
        if not answer:
            raise Fault(f"`{request['type']}` gets no answer")
        expect(answer.get("code") not in ("internal", "storage"), f"the server fails at `{request['type']}`", answer)
        return answer.get("code")
