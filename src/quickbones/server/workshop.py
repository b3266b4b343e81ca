"""Work that takes long enough to be felt at other tables. It runs in a second process, since a thread would
share the interpreter's lock with them."""

import asyncio
import gzip
import io
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from typing import Any
from weakref import WeakValueDictionary

import msgspec
import segno

from quickbones.games import GAMES
from quickbones.table.frames import replay_frames
from quickbones.table.record import read_record, replay

KEPT_RESULTS = 32


def zipped_replay(saved: bytes) -> bytes:
    record = read_record(saved)
    match, moments = replay(record, GAMES)
    document = {
        "game": record.game,
        "options": match.options,
        "players": [{"name": player.name, "bot": player.bot} for player in record.players],
        "outcome": record.outcome,
        "frames": list(replay_frames(match.rules, moments, range(record.seats))),
        "review": match.game.review(match.options, moments),
    }
    return gzip.compress(msgspec.json.encode(document), 6, mtime=0)


def qr_svg(url: str) -> bytes:
    picture = io.BytesIO()
    segno.make_qr(url, error="m").save(picture, kind="svg", border=3, light="#fff", omitsize=True, xmldecl=False)
    return picture.getvalue()


class Workshop:
    """The process starts when it is first needed. Everyone at a table asks for the same thing, and it is made once."""

    def __init__(self) -> None:
        self._pool: ProcessPoolExecutor | None = None
        self._results: dict[object, asyncio.Task[bytes]] = {}
        self._turns: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self._closed = False

    async def make(self, job: Callable[[Any], bytes], material: str | bytes, address: str) -> bytes:
        """Each address has one job in hand at a time, so one that asks for many delays only itself."""
        async with self._turns.setdefault(address, asyncio.Lock()):
            return await self._make_once(job, material)

    def close(self) -> None:
        if self._pool:
            self._pool.shutdown(cancel_futures=True)
        self._closed = True

    async def _make_once(self, job: Callable[[Any], bytes], material: str | bytes) -> bytes:
        key = job, material
        task = self._results.pop(key) if key in self._results else asyncio.create_task(self._run(job, material))
        self._results[key] = task
        if len(self._results) > KEPT_RESULTS:
            del self._results[next(iter(self._results))]
        try:
            return await asyncio.shield(task)
        except Exception:
            self._results.pop(key, None)
            raise

    async def _run(self, job: Callable[[Any], bytes], material: str | bytes) -> bytes:
        if self._closed:
            raise BrokenExecutor
        pool = self._pool = self._pool or ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), _follow_server)
        try:
            return await asyncio.wrap_future(pool.submit(job, material))
        except BrokenExecutor:
            if self._pool is pool:
                self._pool = None
            raise


def _follow_server() -> None:
    """Leave Ctrl-C to the server, and end when it does, even if it is killed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)

    def end_with_server() -> None:
        if server := multiprocessing.parent_process():
            server.join()
            os._exit(0)

    threading.Thread(target=end_with_server, daemon=True).start()
