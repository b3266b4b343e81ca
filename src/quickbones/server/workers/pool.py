"""Work that takes long enough to be felt at other tables. It runs in another process, since a thread would share
the interpreter's lock with them."""

import asyncio
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import suppress
from typing import Any, TypeVar
from weakref import WeakValueDictionary

T = TypeVar("T")


class Worker:
    """One process, which starts when it is first needed."""

    def __init__(self, niceness: int) -> None:
        """A nicer process leaves more of a shared core to the tables."""
        self._niceness = niceness
        self._pool: ProcessPoolExecutor | None = None
        self._lifeline, self._held_end = multiprocessing.Pipe(duplex=False)
        self._turns: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    async def run(self, address: str, job: Callable[..., T], *arguments: object) -> T:
        """Each address has one job in hand at a time, so one that asks for many delays only itself."""
        async with self._turns.setdefault(address, asyncio.Lock()):
            if self._held_end.closed:
                raise BrokenExecutor
            pool = self._pool = self._pool or self._start()
            try:
                return await asyncio.wrap_future(pool.submit(job, *arguments))
            except BrokenExecutor:
                if self._pool is pool:
                    self._pool = None
                raise

    def close(self) -> None:
        self._held_end.close()
        if self._pool:
            self._pool.shutdown(cancel_futures=True)
        self._lifeline.close()

    def _start(self) -> ProcessPoolExecutor:
        others = set(multiprocessing.active_children())
        pool = ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), _follow_server, (self._lifeline,))
        pool.submit(int)  # The first job starts the process.
        for process in set(multiprocessing.active_children()) - others:
            lower_priority(process.pid, self._niceness)
        return pool


def lower_priority(pid: int | None, niceness: int) -> None:
    """From outside, since a new process is at its busiest before any of our code runs in it."""
    if pid and sys.platform != "win32":
        with suppress(OSError):
            os.setpriority(os.PRIO_PROCESS, pid, os.getpriority(os.PRIO_PROCESS, 0) + niceness)


def _follow_server(lifeline: Any) -> None:
    """Leave Ctrl-C to the server, and end when it does, even if it is killed or a job is running."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)

    def end_with_server() -> None:
        with suppress(EOFError, OSError):
            lifeline.recv()
        os._exit(0)

    threading.Thread(target=end_with_server, daemon=True).start()
