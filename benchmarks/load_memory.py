"""The server's memory over many finished games, each at a new table, over real sockets and with recording on.

    python -m benchmarks.load_memory [--games 10000]

The games are the shortest that the rules allow, played flat out by one screen. So that the run need not outlast
the idle limit many times over, an empty table leaves memory at its next heartbeat and not after a minute.
"""

import argparse
import asyncio
from functools import partial
from pathlib import Path

import msgspec
import psutil

from benchmarks import load_servers
from benchmarks.load_players import MOVES, Socket, read_frame
from quickbones.server.limits import Limits

AT_ONCE = 400
READINGS = 10
SET_UPS = {
    "loop": [{"type": "configure", "settings": {"top": 4, "flipper": "player"}}, {"type": "add_seat", "bot": "easy"}],
    "shove": [
        {
            "type": "configure",
            "settings": {"top": 3, "goal": 3, "wins": 1, "reach_ms": 0, "start_ms": 0, "dry_limit": 1},
        },
        {"type": "add_seat"},
    ],
}


class Sprinter(Socket):
    def __init__(self) -> None:
        super().__init__("/ws")
        self._frame = self._error = b""
        self._answered = True
        self._over = False

    def take(self, message: bytes) -> None:
        if message.startswith(b'{"type":"frame"'):
            self._frame = message
        elif message.startswith(b'{"type":"room"'):
            self._over = b'"outcome":{' in message
        elif message.startswith(b'{"type":"error"'):
            self._error = message
        self._answered |= message.startswith(b'{"type":"refused"') or b'"ack":' in message[-20:]

    async def play(self, game: str) -> None:
        for request in ({"type": "create", "game": game}, *SET_UPS[game], {"type": "start"}):
            self.send(msgspec.json.encode(request))
        await asyncio.sleep(3)
        while not self._over:
            if self._error or self.transport.is_closing():
                raise SystemExit(f"The run does not count: a player was dropped or refused. {self._error.decode()}")
            if self._frame and self._answered:
                self._move(game)
            await asyncio.sleep(0.03)
        self.transport.close()

    def _move(self, game: str) -> None:
        decoder, choose = MOVES[game]
        view = decoder.decode(read_frame(self._frame).view)
        for seat in range(2 if game == "shove" else 1):
            if action := choose(view, seat)[0]:
                self.send(msgspec.json.encode({"type": "act", "seat": seat, "action": action, "ref": 1}))
                self._answered = False
                return


async def measure(port: int, server: psutil.Process, data: Path, games: int) -> list[float]:
    to_play, finished, readings = iter(range(games + AT_ONCE)), 0, []
    database = data / "quickbones.db"

    async def keep_playing(lane: int) -> None:
        nonlocal finished
        await asyncio.sleep(4 * lane / AT_ONCE)
        for number in to_play:
            await (player := Sprinter()).open(port)
            await player.play(list(SET_UPS)[number % len(SET_UPS)])
            finished += 1
            if finished % (games // READINGS) == 0 and finished <= games:
                readings.append(server.memory_info().rss / 1e6)
                on_disk = database.stat().st_size / 1e6
                print(f"{finished:7} games {readings[-1]:7.1f} MB in memory {on_disk:7.1f} MB on disk", flush=True)

    await asyncio.gather(*map(keep_playing, range(AT_ONCE)))
    return readings


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--games", type=int, default=10_000)
    games = parser.parse_args().games
    with load_servers.running(partial(load_servers.quickbones, limits=Limits(idle_seconds=0))) as server:
        readings = asyncio.run(measure(*server, games))
    print(f"Memory at the end is {readings[-1] / readings[1]:.2f} of that after a fifth of the games.")


if __name__ == "__main__":
    main()
