"""What an arena of 200 costs its server, its phones, and a quiet table beside it.

    python -m benchmarks.arena_load [--people 200] [--seconds 120]

The players act at a human pace, and take `changes` as the pages do. The window holds the start and a pause.
"""

import argparse
import asyncio
import json
from time import monotonic
from typing import Any

import psutil

from benchmarks import load_servers
from benchmarks.load_players import Diary, Player, QuietTable
from quickbones.games import GAMES


class Phone(Player):
    def __init__(self, number: int, game: str, diary: Diary) -> None:
        super().__init__(number, 0, game, diary)
        self.received = 0
        self._room: dict[str, Any] = {}

    def take(self, message: bytes) -> None:
        self.received += len(message)
        if message.startswith(b'{"type":"room"'):
            self._room = json.loads(message)
        elif not message.startswith(b'{"type":"changes"'):
            return super().take(message)
        elif b'"path":["match"' in message:
            self._change_match(json.loads(message)["changes"])
        players = self._room["match"]["players"] if self._room["match"] else []
        own = (index for index, chair in enumerate(players) if chair["member"] == self.welcome.result()["member"])
        self._seat = next(own, None)
        return None

    def _change_match(self, changes: list[dict[str, Any]]) -> None:
        for change in (each for each in changes if each["path"][0] == "match"):
            holder, last = self._room["match"] if len(change["path"]) > 1 else self._room, change["path"][-1]
            if "span" in change:
                holder[last][slice(*change["span"])] = change["value"]
            else:
                holder[last] = change["value"]

    def ask(self, kind: str, **fields: object) -> None:
        self.send(json.dumps({"type": kind, **fields}).encode())


async def measure(game: str, people: int, seconds: float, port: int, server: psutil.Process) -> str:
    diary, waits = Diary(), list[float]()
    host, *guests = phones = [Phone(number, game, diary) for number in range(people)]
    await host.open(port)
    host.ask("create", game=game, takes_changes=True)
    for guest in guests:
        await guest.open(port)
        guest.ask("join", code=(await host.welcome)["code"], takes_changes=True)
        await guest.welcome
    host.ask("set_rota", rota="arena")
    await (quiet := QuietTable(waits)).open(port)
    asking = asyncio.create_task(quiet.keep_asking(0.05))
    await asyncio.sleep(2)

    waits.clear()
    for phone in phones:
        phone.received = 0
    diary.is_open, began, used = True, monotonic(), sum(server.cpu_times()[:2])
    host.ask("start")
    for paused in (True, False):
        await asyncio.sleep(seconds / 3 if paused else 1)
        host.ask("set_pause", paused=paused)
    await asyncio.sleep(seconds * 2 / 3)
    took, used = monotonic() - began, sum(server.cpu_times()[:2]) - used
    asking.cancel()
    for each in (*phones, quiet):
        each.transport.abort()
    assert not diary.errors, diary.errors[:3]
    rates = sorted(phone.received / took / 1000 for phone in phones)
    return (
        f"{game}: {len(diary.sent) / took:.0f} actions a second, {used / took:.2f} of a core; "
        f"{rates[people // 2]:.1f} KB a second to the median phone, and {rates[-1]:.1f} at most; "
        f"the quiet table waits {sorted(waits)[len(waits) // 2]:.0f} ms, and {max(waits):.0f} at worst"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--people", type=int, default=200)
    parser.add_argument("--seconds", type=float, default=120)
    parser.add_argument("--games", nargs="+", choices=GAMES, default=list(GAMES))
    flags = parser.parse_args()
    for game in flags.games:
        with load_servers.running(load_servers.quickbones) as (port, server, _):
            print(asyncio.run(measure(game, flags.people, flags.seconds, port, server)), flush=True)


if __name__ == "__main__":
    main()
