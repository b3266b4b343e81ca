"""What one change or one page costs a table with ten times the people, or ten times the nights. It uses no sockets.

python -m benchmarks.growth
"""

import asyncio
import secrets
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import msgspec

from quickbones.rooms.config import RoomConfig
from quickbones.rooms.effects import Connection, Effect, Save
from quickbones.service.delivery import Courier
from quickbones.service.opening import new_room
from quickbones.service.parsing import parse
from quickbones.service.routes import Ask, Routes
from quickbones.store.writer import Store

REPEATS = 7
Cost = tuple[float, int]
"""Seconds of CPU, and bytes."""


def request(kind: str, **fields: object) -> Any:
    return parse(msgspec.json.encode({"type": kind, **fields}))


class Table:
    """A room, and the far end of all its connections."""

    def __init__(self, store: Store, game: str, *, as_pages: bool = True) -> None:
        token = secrets.token_hex
        config = RoomConfig(new_token=token, new_seed=token, new_match_id=token, date=time.time)
        self.store, self.now, self.sent, self.as_pages = store, 0, 0, as_pages
        create = request("create", game=game, takes_changes=as_pages)
        self.room, self.host = new_room(config, create), Connection(self)
        self.courier = Courier(self.room, lambda: self.now)
        self.carry_out(self.room.enter(self.host, create, self.now))

    def send(self, payload: bytes) -> None:
        self.sent += len(payload)

    def carry_out(self, effects: list[Effect]) -> None:
        for effect in effects:
            if isinstance(effect, Save):
                self.store.save(effect)
        self.courier.deliver(effects)

    def join(self, role: str, number: int) -> Connection:
        known = {"token": f"{number:022}", "if_unknown": "use_token"}
        join = request("join", code=self.room.state.code, role=role, takes_changes=self.as_pages, **known)
        self.carry_out(self.room.enter(connection := Connection(self), join, self.now))
        return connection

    def ask(self, kind: str, **fields: object) -> None:
        self.carry_out(self.room.receive(self.host, request(kind, **fields), self.now))

    def drop(self, connection: Connection) -> None:
        self.carry_out(self.room.disconnect(connection, self.now))

    def wait(self) -> None:
        self.now += 5000
        self.carry_out(self.room.wake(self.now))

    def cost(self, change: Callable[[], None]) -> Cost:
        self.wait()
        began, sent = time.process_time(), self.sent
        change()
        self.wait()
        return time.process_time() - began, self.sent - sent


async def crowd(store: Store, people: int, *, as_pages: bool) -> dict[str, Cost]:
    """Two in five are players."""
    table, who = Table(store, "loop", as_pages=as_pages), "pages" if as_pages else "clients without `changes`"
    for number in range(2, people):
        table.join("play" if number <= 0.4 * people else "watch", number)
    await store.write(())
    drops = [table.cost(partial(table.drop, table.join("watch", people))) for _ in range(REPEATS)]
    table.join("watch", people)
    names = [table.cost(partial(table.ask, "edit_seat", id=1, name=f"Ann {number}")) for number in range(REPEATS)]
    return {f"A watcher drops, {who}": min(drops), f"A player is renamed, {who}": min(names)}


async def club(store: Store, nights: int) -> dict[str, Cost]:
    """Thirty people, and one game a night."""
    table = Table(store, "real_loop")
    for number in range(29):
        table.join("play", number)
    for _ in range(nights):
        table.ask("start")
        table.ask("act", seat=0, action={"type": "finish", "step": 0})
        table.wait()
        table.ask("new_night")
    await store.write(())
    assert len(table.room.context.results.all) == nights
    pages = []
    for _ in range(REPEATS):
        began = time.process_time()
        answer = await Routes(store.reader).answer(Ask(f"tables/{table.room.state.code}", time.time()))
        pages.append((time.process_time() - began, len(answer.body)))
    names = [table.cost(partial(table.ask, "edit_seat", id=1, name=f"Ann {number}")) for number in range(REPEATS)]
    return {"A club's page, by nights": min(pages), "A player is renamed, by nights": min(names)}


async def main() -> None:
    print(f"{'':48}{'at 50':>22}{'at 500':>22}{'ratios':>16}")
    with tempfile.TemporaryDirectory() as folder:
        store = Store(Path(folder))
        for measure in (partial(crowd, as_pages=True), partial(crowd, as_pages=False), club):
            small, large = await measure(store, 50), await measure(store, 500)
            for name in small:
                costs = "".join(
                    f"{1000 * each[0]:9.1f} ms{each[1] / 1000:7.0f} KB" for each in (small[name], large[name])
                )
                print(f"{name:48}{costs}{large[name][0] / small[name][0]:8.1f}{large[name][1] / small[name][1]:8.1f}")
        store.close()


if __name__ == "__main__":
    asyncio.run(main())
