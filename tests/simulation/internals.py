"""Every reach into the server. Its threads and processes are made to take turns, so that a seed always runs alike."""

import asyncio
import sqlite3
import sys
import threading
from collections import deque
from collections.abc import Iterator
from concurrent.futures import Executor, Future
from contextlib import contextmanager
from pathlib import Path
from queue import SimpleQueue
from unittest.mock import patch

from aiohttp import web

from quickbones.server.app import OWNER_KEY, REACH, REGISTRY
from quickbones.server.workers import pool as workers
from quickbones.store import folder, writer
from tests.server.virtual_time import VirtualLoop

FREED_PAGES = 4


class Loop(VirtualLoop):
    def __init__(self) -> None:
        super().__init__(is_busy=lambda: False)

    def run_in_executor(self, executor, job, *arguments):
        return asyncio.wrap_future(_Worker().submit(job, *arguments), loop=self)

    def jump(self, seconds: float) -> None:
        self._jumper.now += seconds


class _Worker(Executor):
    """In place of a worker process."""

    def __init__(self, *_) -> None:
        self._modules = set()

    def submit(self, job, *arguments):
        self._modules.add(sys.modules.get(getattr(job, "__module__", None)))
        future = Future()
        try:
            future.set_result(job(*arguments))
        except Exception as error:
            future.set_exception(error)
        return future

    def shutdown(self, *_, **__) -> None:
        """What a process has cached, open files included, ends with it."""
        for module in filter(None, self._modules):
            for each in vars(module).values():
                if hasattr(each, "cache_clear"):
                    each.cache_clear()


class Disk:
    """In place of the queue of the store's thread. The event loop waits while that thread works."""

    def __init__(self) -> None:
        self.writes_left = float("inf")
        """When they run out, the disk stalls."""
        self._held, self._passed, self._idle = deque(), SimpleQueue(), threading.Semaphore(0)

    @property
    def is_stalled(self) -> bool:
        return bool(self._held) and self.writes_left <= 0

    def put(self, job) -> None:
        if job is None:  # The store is closing.
            while self._held:
                self.write_one()
            self._passed.put(None)
        else:
            self._held.append(job)
            asyncio.get_running_loop().call_soon(self._take_turn)

    def get(self):
        self._idle.release()
        return self._passed.get()

    def write_one(self) -> None:
        with self._idle:
            self._passed.put(self._held.popleft())
            if not self._idle.acquire(timeout=60):
                raise TimeoutError("The store's thread has died or hung.")

    def _take_turn(self) -> None:
        if self._held and self.writes_left > 0:
            self.writes_left -= 1
            self.write_one()


@contextmanager
def taking_turns() -> Iterator[None]:
    with (
        patch.object(workers, "ProcessPoolExecutor", _Worker),
        patch.object(writer, "SimpleQueue", Disk),
    ):
        yield


@contextmanager
def with_no_room(data: Path) -> Iterator[None]:
    """A database that is opened meanwhile cannot grow, until the server gives up the room that it has set aside."""
    connect = sqlite3.connect

    def limited(path, *arguments, **options):
        database = connect(path, *arguments, **options)
        if path == data / folder.DATABASE and (data / folder.RESERVE).exists():
            database.execute("PRAGMA max_page_count = 1")
        return database

    with patch.object(sqlite3, "connect", limited):
        yield


class Insides:
    """Of one running server."""

    def __init__(self, app: web.Application) -> None:
        self.key, self.listen = app[OWNER_KEY], app[REACH].start
        self._store = app[REGISTRY].store
        self.disk: Disk = self._store._jobs
        commit, reserve = self._store._commit, self._store.path.with_name(folder.RESERVE)
        self._had_reserve = False

        def commit_with_any_room_freed(writes):
            if self._had_reserve and not reserve.exists():
                self._had_reserve = False
                ((pages,),) = self._store._database.execute("PRAGMA page_count")
                self._store._database.execute(f"PRAGMA max_page_count = {pages + FREED_PAGES}")
            return commit(writes)

        self._store._commit = commit_with_any_room_freed

    @property
    def cannot_save(self) -> bool:
        return bool(self._store.trouble)

    def set_full(self, is_full: bool) -> None:
        """A full database cannot grow, but can use the room that it has, and a little once the reserve is given up."""
        self._had_reserve = is_full
        self._store._database.execute(f"PRAGMA max_page_count = {1 if is_full else 1_000_000}")
