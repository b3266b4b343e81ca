"""Real games over real sockets, with recording on, beside a bare aiohttp relay that is sent the same messages.

    python -m benchmarks.load [--tables 100 1000] [--games loop shove] [--warm-up 30] [--seconds 20]

"Added" is the time from sending an action to reading its answer, less the judge's deliberate wait. It includes
both trips through loopback and the players' own delay in reading, so the relay's is not zero either.
"""

import argparse
import asyncio
import gc
from collections import deque
from dataclasses import dataclass
from statistics import quantiles
from time import monotonic

import msgspec
import psutil

from benchmarks import load_servers
from benchmarks.load_players import Diary, Player, Socket

SEATS = 4


@dataclass
class Cost:
    diary: Diary
    seconds: float
    cpu_seconds: float
    bytes_a_connection: float

    @property
    def microseconds_an_action(self) -> float:
        return self.cpu_seconds / len(self.diary.sent) * 1e6

    def figures(self) -> dict[str, float]:
        return {
            "added, median (ms)": percentile(self.diary.added_ms, 50),
            "added, p99 (ms)": percentile(self.diary.added_ms, 99),
            "CPU an action (µs)": self.microseconds_an_action,
            "share of a core (%)": 100 * self.cpu_seconds / self.seconds,
            "KB a connection": self.bytes_a_connection / 1000,
        }


def cpu_seconds(process: psutil.Process) -> float:
    times = process.cpu_times()
    return float(times.user + times.system)


def percentile(values: list[float], which: int) -> float:
    return quantiles(values, n=100)[which - 1]


async def play(port: int, server: psutil.Process, tables: int, plan: argparse.Namespace) -> Cost:
    diary, empty = Diary(), server.memory_info().rss
    players: list[Player] = []

    async def open_table(table: int) -> None:
        # Spread out, so that the window finds matches at different stages.
        await asyncio.sleep(table / tables * plan.warm_up * 0.75)
        game = plan.games[table % len(plan.games)]
        greeting = {"type": "create", "game": game}
        for seat in range(SEATS):
            players.append(player := Player(table * SEATS + seat, SEATS, game, diary))
            await player.open(port)
            player.send(msgspec.json.encode(greeting))
            greeting = {"type": "join", "code": await player.code}

    await asyncio.gather(asyncio.sleep(plan.warm_up), *map(open_table, range(tables)))
    diary.is_open, before = True, cpu_seconds(server)
    await asyncio.sleep(plan.seconds)
    diary.is_open, spent, grown = False, cpu_seconds(server) - before, server.memory_info().rss - empty
    dropped = sum(player.transport.is_closing() for player in players)
    for player in players:
        player.transport.abort()
    if diary.errors or dropped:
        raise SystemExit(f"The run does not count: {dropped} players were dropped, and errors were {diary.errors[:3]}")
    return Cost(diary, plan.seconds, spent, grown / len(players))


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
    for at, number, message in diary.sent:
        await asyncio.sleep(at + shift - monotonic())
        players[number].waiting.append((message, monotonic()))
        players[number].send(message)
    await asyncio.sleep(0.2)
    spent, grown = cpu_seconds(server) - before, server.memory_info().rss - empty
    for player in players:
        player.transport.abort()
    return Cost(diary, played.seconds, spent, grown / len(players))


def report(tables: int, ours: Cost, relay: Cost) -> None:
    diary = ours.diary
    print(f"\n{tables} tables of {SEATS}: {len(diary.sent) / ours.seconds:.0f} actions/s, {diary.refused} refused")
    print(f"{'':24}{'Quickbones':>12}{'relay':>10}{'ratio':>8}")
    for (label, mine), bare in zip(ours.figures().items(), relay.figures().values(), strict=True):
        print(f"{label:24}{mine:12.1f}{bare:10.1f}{mine / bare:8.1f}")
    print(f"The judge's wait: median {percentile(diary.judge_ms, 50):.0f} ms, p99 {percentile(diary.judge_ms, 99):.0f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--tables", type=int, nargs="+", default=[100, 1000])
    parser.add_argument("--games", nargs="+", choices=["loop", "shove"], default=["loop", "shove"])
    parser.add_argument("--warm-up", type=float, default=30)
    parser.add_argument("--seconds", type=float, default=20)
    plan = parser.parse_args()
    gc.disable()  # In the players only: their pauses would be counted against the server.
    costs = []
    for tables in plan.tables:
        with load_servers.running(load_servers.quickbones) as (port, server, _):
            ours = asyncio.run(play(port, server, tables, plan))
        with load_servers.running(load_servers.relay) as (port, server, _):
            report(tables, ours, asyncio.run(repeat(port, server, tables, ours)))
        costs.append(ours.microseconds_an_action)
    if len(costs) > 1:
        print(f"\nCPU an action at {plan.tables[-1]} tables is {costs[-1] / costs[0]:.2f} of that at {plan.tables[0]}.")


if __name__ == "__main__":
    main()
