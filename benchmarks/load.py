"""Real games over real sockets, with recording on, beside a bare aiohttp relay that is sent the same messages.

    python -m benchmarks.load [--tables 100 1000] [--games loop shove] [--warm-up 30] [--seconds 30] [--stay 180]

Players come and go throughout: a connection lasts `--stay` seconds on average, and one in ten is then given up for
good, with someone new taking the seat. The relay sees the same connections. After the timed window, play goes on
while one very long match is read back and another is replayed.

"Added" is the time from sending an action to reading its answer, less the judge's deliberate wait. It includes
both trips through loopback and the players' own delay in reading, so the relay's is not zero either.
"""

import argparse
import asyncio
import gc
from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass, field
from random import Random
from statistics import quantiles
from time import monotonic

import msgspec
import psutil

from benchmarks import load_heavy, load_servers
from benchmarks.load_players import Diary, Player, QuietTable, Socket

SEATS = 4
FOR_GOOD = 0.1
QUIET_TABLES = 2
QUIET_SECONDS = 0.06
"""As often as a connection may ask. Two in turn see any stall to within 30 ms."""


@dataclass
class Cost:
    diary: Diary
    seconds: float
    cpu_seconds: float
    bytes_a_connection: float
    notes: Sequence[str] = ()

    @property
    def microseconds_an_action(self) -> float:
        return self.cpu_seconds / len(self.diary.sent) * 1e6

    def figures(self) -> dict[str, float]:
        return {
            "added, median (ms)": percentile(self.diary.added_ms, 50),
            "added, p99 (ms)": percentile(self.diary.added_ms, 99),
            "added, worst (ms)": max(self.diary.added_ms),
            "CPU an action (µs)": self.microseconds_an_action,
            "share of a core (%)": 100 * self.cpu_seconds / self.seconds,
            "KB a connection": self.bytes_a_connection / 1000,
        }


def cpu_seconds(process: psutil.Process) -> float:
    times = process.cpu_times()
    return float(times.user + times.system)


def percentile(values: list[float], which: int) -> float:
    return quantiles(values, n=100)[which - 1]


@dataclass
class Run:
    stay: float
    diary: Diary = field(default_factory=Diary)
    players: dict[int, Player] = field(default_factory=dict)
    dropped: int = 0


async def come_and_go(port: int, number: int, game: str, greeting: dict[str, str], run: Run) -> None:
    chance = Random(f"stays {number}")
    while True:
        player = run.players[number] = Player(number, SEATS, game, run.diary)
        await player.open(port)
        player.send(msgspec.json.encode(greeting))
        welcome = await player.welcome
        await asyncio.sleep(chance.expovariate(1 / run.stay))
        run.dropped += player.transport.is_closing()
        greeting = {"type": "join", "code": welcome["code"], "token": welcome["token"]}
        if chance.random() < FOR_GOOD:
            player.send(b'{"type":"leave"}')
            del greeting["token"]
        player.transport.close()
        await asyncio.sleep(chance.uniform(0.5, 2))
        if run.diary.is_open:
            run.diary.returns.append((monotonic(), number))


async def play(port: int, server: psutil.Process, tables: int, plan: argparse.Namespace) -> Cost:
    run, empty = Run(plan.stay), server.memory_info().rss
    diary, tasks = run.diary, []
    waits_ms: list[float] = []

    async def open_table(table: int) -> None:
        # Spread out, so that the window finds matches at different stages.
        await asyncio.sleep(table / tables * plan.warm_up * 0.75)
        game = plan.games[table % len(plan.games)]
        greeting = {"type": "create", "game": game}
        for number in range(table * SEATS, (table + 1) * SEATS):
            tasks.append(asyncio.create_task(come_and_go(port, number, game, greeting, run)))
            await asyncio.sleep(0)
            greeting = {"type": "join", "code": (await run.players[number].welcome)["code"]}

    await asyncio.gather(asyncio.sleep(plan.warm_up), *map(open_table, range(tables)))
    diary.is_open, before = True, cpu_seconds(server)
    await asyncio.sleep(plan.seconds)
    diary.is_open, spent, grown = False, cpu_seconds(server) - before, server.memory_info().rss - empty
    # The relay has no counterpart to these, so they begin after the window.
    for _ in range(QUIET_TABLES):
        await (quiet := QuietTable(waits_ms)).open(port)
        tasks.append(asyncio.create_task(quiet.keep_asking(QUIET_SECONDS)))
        await asyncio.sleep(QUIET_SECONDS / QUIET_TABLES)
    await asyncio.sleep(plan.seconds / 3)
    worst_in_play = max(waits_ms)
    waits_ms.clear()
    heavy = await load_heavy.restore_and_replay(port, server)
    for task in tasks:
        task.cancel()
    for player in run.players.values():
        player.transport.abort()
    if diary.errors or run.dropped:
        raise SystemExit(f"The run does not count: {run.dropped} were dropped, and errors were {diary.errors[:3]}")
    waits = f"A quiet table's worst wait: {worst_in_play:.0f} ms in play, {max(waits_ms):.0f} ms during what follows."
    return Cost(diary, plan.seconds, spent, grown / len(run.players), [waits, *heavy])


class Echo(Socket):
    """Times its own messages' way back from the relay."""

    def __init__(self, room: int, diary: Diary) -> None:
        super().__init__(f"/{room}")
        self.waiting: deque[tuple[bytes, float]] = deque()
        self._diary = diary

    def take(self, message: bytes) -> None:
        if self.waiting and message == self.waiting[0][0]:
            self._diary.added_ms.append((monotonic() - self.waiting.popleft()[1]) * 1000)


async def repeat(port: int, server: psutil.Process, tables: int, played: Cost) -> Cost:
    diary, empty = Diary(), server.memory_info().rss
    diary.sent = played.diary.sent
    players = [Echo(number // SEATS, diary) for number in range(tables * SEATS)]
    for player in players:
        await player.open(port)
    before, shift = cpu_seconds(server), monotonic() - diary.sent[0][0]

    async def come_back() -> None:
        for at, number in played.diary.returns:
            await asyncio.sleep(at + shift - monotonic())
            await (again := Echo(number // SEATS, diary)).open(port)
            players[number], gone = again, players[number]
            gone.transport.close()

    returning = asyncio.create_task(come_back())
    for at, number, message in diary.sent:
        await asyncio.sleep(at + shift - monotonic())
        players[number].waiting.append((message, monotonic()))
        players[number].send(message)
    await returning
    await asyncio.sleep(0.2)
    spent, grown = cpu_seconds(server) - before, server.memory_info().rss - empty
    for player in players:
        player.transport.abort()
    return Cost(diary, played.seconds, spent, grown / len(players))


def report(tables: int, ours: Cost, relay: Cost) -> None:
    diary = ours.diary
    print(f"\n{tables} tables of {SEATS}: {len(diary.sent) / ours.seconds:.0f} actions/s, {diary.refused} refused")
    print(f"{len(diary.returns) / ours.seconds:.0f} players a second come back on a new connection")
    print(f"{'':24}{'Quickbones':>12}{'relay':>10}{'ratio':>8}")
    for (label, mine), bare in zip(ours.figures().items(), relay.figures().values(), strict=True):
        print(f"{label:24}{mine:12.1f}{bare:10.1f}{mine / bare:8.1f}")
    print(f"The judge's wait: median {percentile(diary.judge_ms, 50):.0f} ms, p99 {percentile(diary.judge_ms, 99):.0f}")
    print(*ours.notes, sep="\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--tables", type=int, nargs="+", default=[100, 1000])
    parser.add_argument("--games", nargs="+", choices=["loop", "shove"], default=["loop", "shove"])
    parser.add_argument("--warm-up", type=float, default=30)
    parser.add_argument("--seconds", type=float, default=30)
    parser.add_argument("--stay", type=float, default=180)
    plan = parser.parse_args()
    gc.disable()  # In the players only: their pauses would be counted against the server.
    costs = []
    for tables in plan.tables:
        with load_servers.running(load_servers.quickbones, load_heavy.prepare) as (port, server, _):
            ours = asyncio.run(play(port, server, tables, plan))
        with load_servers.running(load_servers.relay) as (port, server, _):
            report(tables, ours, asyncio.run(repeat(port, server, tables, ours)))
        costs.append(ours.microseconds_an_action)
    if len(costs) > 1:
        print(f"\nCPU an action at {plan.tables[-1]} tables is {costs[-1] / costs[0]:.2f} of that at {plan.tables[0]}.")


if __name__ == "__main__":
    main()
