"""Saving. The event loop gathers writes into a batch, one thread commits it, and what waited for it then runs."""

import asyncio
import logging
import shutil
import sqlite3
import threading
import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import partial
from pathlib import Path
from queue import SimpleQueue

from quickbones.core.errors import StorageError
from quickbones.core.wording import Wording, phrase
from quickbones.protocol.messages import Denied
from quickbones.rooms.effects import (
    DeleteMatch,
    Save,
    SaveEntry,
    SaveMatch,
    SaveNight,
    SaveResult,
    SaveRoom,
    VoidResult,
)
from quickbones.rooms.state import RoomState
from quickbones.store import disk, erasing, files, folder, schema
from quickbones.store.flusher import Flusher
from quickbones.store.journal import Journal
from quickbones.store.reader import Reader
from quickbones.store.schema import Write

RETRY_SECONDS = 1

Failure = str | None
Job = tuple[Callable[[], Failure], Callable[[Failure], object]]
"""What to do on the store's thread, and whom to tell on the event loop."""

log = logging.getLogger(__name__)


class Gate:
    """Something to wait behind, such as a commit."""

    __slots__ = ("is_open", "waiting")

    def __init__(self) -> None:
        self.is_open = False
        self.waiting: list[Callable[[], object]] = []

    def open(self) -> None:
        self.is_open, waiting, self.waiting = True, self.waiting, []
        for callback in waiting:
            try:
                callback()
            except Exception:  # The other rooms are still owed their messages.
                log.exception("Saved news could not be sent.")


class _Batch(Gate):
    """One transaction. Batches are saved in order, and one that fails is tried until it is saved."""

    __slots__ = ("rooms", "writes")

    def __init__(self) -> None:
        super().__init__()
        self.writes: list[Write] = []
        self.rooms: dict[str, RoomState] = {}
        """Each is encoded once, as the batch closes, however often it changed."""


class Store:
    def __init__(self, data: Path, date: Callable[[], float] = time.time) -> None:
        self.path = data / folder.DATABASE
        self._lock = folder.claim(data)
        try:
            self._database = _open(self.path, date())
        except StorageError:
            self._lock.close()
            raise
        self.reader = Reader(self.path)
        self.trouble: Wording | None = None
        """Why nothing can be saved just now."""
        self.on_trouble: Callable[[], None] = lambda: None
        """Called when trouble begins, and when it ends."""
        self._loop = asyncio.get_running_loop()
        self._journal = Journal()
        self._flusher = Flusher(Path(f"{self.path.resolve()}-wal"), partial(self._note_failure, "flush"))
        self._failures: dict[str, Failure] = {}
        self._gathering: _Batch | None = None
        self._saving: _Batch | None = None
        self._awaited: set[asyncio.Event] = set()
        self._chores: set[asyncio.Future[Failure]] = set()
        self._jobs: SimpleQueue[Job | None] = SimpleQueue()
        self._closed = False
        self._thread = threading.Thread(target=self._work, name="store", daemon=True)
        self._thread.start()

    @property
    def is_busy(self) -> bool:
        return bool(self._gathering or self._saving or self._chores or self._flusher.is_busy)

    def save(self, effect: Save) -> Gate:
        """The gate opens when it is committed, and so would outlast a crash of the process."""
        batch = self._gathering or self._begin()
        match effect:
            case SaveEntry():
                self._journal.add(effect.match, effect.number, effect.entry)
            case SaveRoom():
                batch.rooms[effect.state.code] = effect.state
            case SaveMatch(code, match, heading):
                batch.writes.append(schema.match_row(code, match, heading))
                self._journal.file(match)
            case SaveResult(code, result):
                batch.writes += schema.result_rows(code, result)
            case VoidResult(match):
                batch.writes.append(schema.voiding(match))
            case SaveNight(code, night):
                batch.writes.append(schema.night_row(code, night))
            case DeleteMatch(match):
                batch.writes += schema.match_removal(match)
                self._journal.forget(match)
        return batch

    def flushed(self) -> Gate:
        """It opens when all that has been saved so far would outlast a power cut too."""
        gate = Gate()
        (self._gathering or self._begin()).waiting.append(partial(self._flusher.then, gate.open))
        return gate

    def check_room(self) -> None:
        """Before a new table or match. The last of the disk is left for those in play, and for other programs."""
        if self.trouble or shutil.disk_usage(self.path.parent).free < disk.SPARE_BYTES:
            raise Denied(
                "storage", self.trouble or phrase("The server’s disk is nearly full, so no new game can start.")
            )

    async def write(self, writes: Iterable[Write]) -> None:
        """After all that has been saved so far. Returns when they are on the disk, or else held up by trouble."""
        self._seal(self._gathering or self._begin()).writes += writes
        if not self.trouble:
            self._awaited.add(done := asyncio.Event())
            self.flushed().waiting.append(done.set)
            try:
                await done.wait()
            finally:
                self._awaited.remove(done)

    async def delete(self, deletions: list[Write]) -> None:
        await self.write(deletions)
        await self.make_room(deletions)  # They may have been the first to find the disk full.

    async def make_room(self, deletions: list[Write]) -> None:
        """On a full disk, commits them ahead of the saves that are stuck. The caller must still `delete` them."""

        def delete() -> Failure:
            disk.spend_reserve(self.path.parent)
            return self._commit(deletions)

        if self.trouble and (failure := await asyncio.shield(self._chore(delete))):
            raise StorageError(phrase("The disk is too full even to delete that ({cause}).", cause=failure))

    async def scrub(self) -> None:
        """See `erasing.scrub`."""
        await asyncio.shield(self._chore(self._tidy))

    def close(self) -> None:
        """Afterwards the database's own file holds everything."""
        self._closed = True
        self._jobs.put(None)
        self._thread.join()
        self._flusher.close()
        self.reader.close()
        unsaved = [write for batch in (self._saving, self._gathering) if batch for write in self._seal(batch).writes]
        if self._commit(unsaved):
            disk.spend_reserve(self.path.parent)
            self._commit(unsaved)
        erasing.scrub(self._database)
        with suppress(sqlite3.Error):
            files.empty_log(self._database)
        self._database.close()
        self.path.with_name(folder.ADDRESS).unlink(missing_ok=True)
        self._lock.close()

    def _begin(self) -> _Batch:
        self._gathering = _Batch()
        if not self._saving:
            self._loop.call_soon(self._hand_over)
        return self._gathering

    def _seal(self, batch: _Batch) -> _Batch:
        if batch is self._gathering:
            batch.writes += self._journal.writes()
            batch.writes += map(schema.table_row, batch.rooms.values())
            batch.rooms.clear()
        return batch

    def _hand_over(self) -> None:
        if self._gathering and not self._saving and not self._closed:
            self._saving, self._gathering = self._seal(self._gathering), None
            self._jobs.put((partial(self._commit_batch, self._saving), self._committed))

    def _try_again(self) -> None:
        """With all that has come since, so that a deletion never lands later than the rows that it must undo."""
        assert self._saving
        if later := self._gathering:
            self._saving.writes += self._seal(later).writes
            self._saving.waiting.append(later.open)
        self._gathering, self._saving = self._saving, None
        self._hand_over()

    def _chore(self, chore: Callable[[], Failure]) -> "asyncio.Future[Failure]":
        """It runs on the store's thread, between commits."""
        self._chores.add(done := self._loop.create_future())
        done.add_done_callback(self._chores.remove)
        self._jobs.put((chore, done.set_result))
        return done

    def _tidy(self) -> None:
        erasing.scrub(self._database)
        disk.keep_reserve(self.path.parent)

    def _work(self) -> None:
        while job := self._jobs.get():
            self._loop.call_soon_threadsafe(job[1], job[0]())

    def _commit_batch(self, batch: _Batch) -> Failure:
        if not (failure := self._commit(batch.writes)):
            batch.writes = []
        return failure

    def _commit(self, writes: list[Write]) -> Failure:
        try:
            with self._database as database:
                if len(writes) > 1:
                    database.execute("BEGIN")
                for statement, values in writes:
                    database.execute(statement, values)
        except sqlite3.Error as error:
            with suppress(sqlite3.Error):
                files.empty_log(self._database)  # On a full disk, that may be room enough for the next try.
            return str(error)
        return None

    def _committed(self, failure: Failure) -> None:
        if self._closed:
            return
        if failure:
            self._loop.call_later(RETRY_SECONDS, self._try_again)
        else:
            assert self._saving
            batch, self._saving = self._saving, None
            self._hand_over()
            self._flusher.soon()
            batch.open()
        if failure or self.trouble:
            self._note_failure("commit", failure)

    def _note_failure(self, step: str, failure: Failure) -> None:
        self._failures[step] = failure
        cause = next(filter(None, self._failures.values()), None)
        if bool(cause) == bool(self.trouble):
            return
        if cause:
            log.error("Games cannot be saved in %s: %s. Play is paused until they can.", self.path, cause)
            self.trouble = phrase("The server cannot save games ({cause}). Play is paused until it can.", cause=cause)
            for done in self._awaited:
                done.set()
        else:
            log.warning("Games are being saved again.")
            self.trouble = None
            self._chore(self._tidy)
        self.on_trouble()


def _open(path: Path, date: float) -> sqlite3.Connection:
    try:
        database = files.open_to_write(path, date)
    except StorageError:  # A full disk shows itself in many ways, and a second try does no harm.
        disk.spend_reserve(path.parent)
        database = files.open_to_write(path, date)
    erasing.scrub(database)
    disk.keep_reserve(path.parent)
    return database
