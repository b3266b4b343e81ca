"""Getting commits from the system's cache onto the disk, on a thread of its own, so that no other commit waits."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

from quickbones.store import disk

SOON_SECONDS = 0.5


class Flusher:
    def __init__(self, wal: Path, report: Callable[[str | None], None]) -> None:
        """`report` is told after each flush what went wrong, if anything did. One that fails is tried again."""
        self._wal = wal
        self._report = report
        self._loop = asyncio.get_running_loop()
        self._thread = ThreadPoolExecutor(1, "flusher")
        self._timer: asyncio.TimerHandle | None = None
        self._flushing: asyncio.Future[None] | None = None
        self._waiting: list[Callable[[], object]] = []
        self._is_wanted = False
        """Whether another flush must follow the one that is under way."""
        self._is_closed = False

    @property
    def is_busy(self) -> bool:
        return bool(self._flushing)

    def soon(self) -> None:
        self._timer = self._timer or self._loop.call_later(SOON_SECONDS, self._flush)

    def then(self, callback: Callable[[], object]) -> None:
        """It is called when all that has been committed so far is on the disk."""
        self._waiting.append(callback)
        self._flush()

    def close(self) -> None:
        self._is_closed = True
        if self._timer:
            self._timer.cancel()
        self._thread.shutdown()

    def _flush(self) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer, self._is_wanted = None, bool(self._flushing)
        if not self._flushing:
            served, self._waiting = self._waiting, []
            self._flushing = self._loop.run_in_executor(self._thread, disk.flush, self._wal)
            self._flushing.add_done_callback(partial(self._flushed, served))

    def _flushed(self, served: list[Callable[[], object]], flush: "asyncio.Future[None]") -> None:
        self._flushing, error = None, flush.exception()
        if self._is_closed:
            return
        if error:
            self._waiting[:0], served = served, []
            self.soon()
        elif self._is_wanted:
            self._flush()
        self._report(str(error) if error else None)
        for callback in served:
            callback()
