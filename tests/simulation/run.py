"""Running one seed."""

import asyncio
import logging
import tempfile
import traceback
from collections import Counter
from pathlib import Path
from typing import NamedTuple

from tests.simulation import arenas, audit, devices, mishaps, owner, people
from tests.simulation.faults import Fault, expect_same
from tests.simulation.internals import Loop, taking_turns
from tests.simulation.world import World

STEPS_A_SEED = 40
SEEDS_AN_ARENA = 3
SHOWN_LINES = 40
IN_MEMORY = Path("/dev/shm")
"""Where flushes cost nothing."""


class Report(NamedTuple):
    seed: int
    trail: list[str]
    reached: Counter[str]
    fault: Fault | None

    def __str__(self) -> str:
        again = f"python -m tests.simulation {self.seed} 1"
        return "\n".join([f"Seed {self.seed} ({again}) ended:", *self.trail[-SHOWN_LINES:], f"=> {self.fault}"])


class _Tracebacks(logging.Handler):
    def __init__(self, world: World) -> None:
        super().__init__()
        self._world, self._first = world, None

    def emit(self, record: logging.LogRecord) -> None:
        if record.exc_info and not (self._first or self._world.server.is_dying):
            self._first = Fault(f"a traceback is logged: {record.exc_info[0].__name__}", self.format(record))

    def check(self) -> None:
        if self._first:
            raise self._first


def run(seed: int) -> Report:
    with (
        tempfile.TemporaryDirectory(dir=IN_MEMORY if IN_MEMORY.is_dir() else None) as folder,
        taking_turns(),
        asyncio.Runner(loop_factory=Loop) as runner,
    ):
        return runner.run(_run(seed, Path(folder)))


async def _run(seed: int, folder: Path) -> Report:
    world, fault = World(seed, folder), None
    logging.root.addHandler(tracebacks := _Tracebacks(world))
    try:
        try:
            await _live(world, tracebacks)
            if seed % SEEDS_AN_ARENA == 0:
                await arenas.hold_an_arena(world)
        finally:
            await world.server.stop()
            tracebacks.check()
    except Fault as error:
        fault = error
    except Exception as error:
        place = traceback.extract_tb(error.__traceback__)[-1].name
        fault = Fault(f"{type(error).__name__} in {place}", traceback.format_exc())
    finally:
        logging.root.removeHandler(tracebacks)
    return Report(seed, world.trail, world.reached, fault)


async def _live(world: World, tracebacks: _Tracebacks) -> None:
    tables = world.chance.choice([2, 2, 3])
    await world.server.start()
    for _ in range(STEPS_A_SEED):
        while len(world.model.tables) < tables:
            await people.open_table(world)
        await world.take_step()
        await world.wait(0.05)
        _check_all_are_told_alike(world)
        tracebacks.check()
    for table in list(world.model.tables.values()):
        if table.is_closed:
            await world.take(owner.reopen_table, table)
        await world.take(devices.change_device, table)
        await world.take(people.get_a_game_going, table)
    world.trail.append("the last stop")
    await mishaps.stop_cleanly(world, None)
    for table in world.model.tables.values():
        await world.attend(table)
    await audit.check_everything(world, most_games=None)


def _check_all_are_told_alike(world: World) -> None:
    for table in world.model.tables.values():
        for token in world.here(table):
            told, seen = (room | {"match": None} for room in (world.screens[token].latest["room"], table.room))
            expect_same(told, seen, "screens are told different things")
