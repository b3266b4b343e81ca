"""The heaviest things that one visitor can ask of a server: to read back a very long match, and to replay one."""

import asyncio
import json
from functools import cache
from pathlib import Path
from time import monotonic
from urllib.request import ProxyHandler, build_opener

import psutil

from benchmarks.load_players import Socket
from benchmarks.long_match import play_long_match, save_table
from quickbones.match.paged_replay import count_pages
from quickbones.match.record import Record

LONG_ENTRIES = 169_000
LEFT, FINISHED = "BBBBBB", "CCCCCC"


@cache
def _records() -> tuple[Record, Record]:
    return play_long_match(LONG_ENTRIES, goal=6, dry_limit=100, wins=10), play_long_match(wins=10, dry_limit=100)


def prepare(data: Path) -> None:
    left, finished = _records()
    asyncio.run(save_table(data, LEFT, left, entries=len(left.entries) - 1))
    asyncio.run(save_table(data, FINISHED, finished))


class _Returner(Socket):
    def __init__(self) -> None:
        super().__init__("/ws")
        self.shown = asyncio.Event()

    def take(self, message: bytes) -> None:
        if message.startswith(b'{"type":"frame"'):
            self.shown.set()


async def _restore(port: int) -> str:
    await (returner := _Returner()).open(port)
    began = monotonic()
    returner.send(json.dumps({"type": "join", "code": LEFT, "role": "watch"}).encode())
    await asyncio.wait_for(returner.shown.wait(), 300)
    returner.transport.abort()
    return f"A match of {len(_records()[0].entries):,} entries was read back in {monotonic() - began:.1f} s."


def _replay(port: int) -> str:
    """Every page of it, and not compressed, which is the most work for the server."""
    began, size, link = monotonic(), 0, f"http://127.0.0.1:{port}/api/matches/long{FINISHED}"
    for page in range(count_pages(len(_records()[1].entries))):
        with build_opener(ProxyHandler({})).open(f"{link}/pages/{page}") as answer:
            size += len(answer.read())
    return f"A replay of {len(_records()[1].entries):,} entries, {size / 1e6:.0f} MB, took {monotonic() - began:.0f} s."


async def restore_and_replay(port: int, server: psutil.Process) -> list[str]:
    before, grown, workers = server.memory_info().rss, 0, 0
    both = asyncio.gather(_restore(port), asyncio.to_thread(_replay, port))
    while not both.done():
        grown = max(grown, server.memory_info().rss - before)
        workers = max(workers, sum(child.memory_info().rss for child in server.children()))
        await asyncio.wait([both], timeout=0.5)
    return [
        *both.result(),
        f"Meanwhile the server grew by {grown / 1e6:.0f} MB, and its worker held {workers / 1e6:.0f}.",
    ]
