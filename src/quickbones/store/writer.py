"""Saving. The event loop gathers writes into a batch, one thread commits it, and what waited for it then runs."""

import asyncio
import logging
import sqlite3
import threading
from collections.abc import Callable, Iterable
from pathlib import Path
from queue import SimpleQueue

from quickbones.core.wording import Wording, phrase
from quickbones.rooms.effects import DeleteMatch, Save, SaveEntry, SaveMatch, SaveResult, SaveRoom
from quickbones.rooms.state import RoomState
from quickbones.store import files, schema
from quickbones.store.journal import Journal
from quickbones.store.reader import Reader
from quickbones.store.schema import Write

RETRY_SECONDS = 1

log = logging.getLogger(__name__)


class Batch:
    """One transaction. Batches are saved in order, and one that fails is tried until it is saved."""

    __slots__ = ("rooms", "saved", "waiting", "writes")

    def __init__(self) -> None:
        self.writes: list[Write] = []
        self.rooms: dict[str, RoomState] = {}
        """Each is encoded once, as the batch closes, however often it changed."""
        self.waiting: list[Callable[[], object]] = []
        self.saved = False


class Store:
    def __init__(self, folder: Path) -> None:
        self.path, self._lock = files.claim(folder)
        try:
            self._database = files.open_to_write(self.path)
        except files.StorageError:
            self._lock.close()
            raise
        self.reader = Reader(self.path)
        self.trouble: Wording | None = None
        """Why nothing can be saved just now."""
        self.on_trouble: Callable[[], None] = lambda: None
        """Called when trouble begins, and when it ends."""
        self._loop = asyncio.get_running_loop()
        self._journal = Journal()
        self._open: Batch | None = None
        self._saving: Batch | None = None
        self._queue: SimpleQueue[Batch | None] = SimpleQueue()
        self._closed = False
        self._thread = threading.Thread(target=self._work, name="store", daemon=True)
        self._thread.start()

    @property
    def is_busy(self) -> bool:
        return bool(self._open or self._saving)

    def save(self, effect: Save) -> Batch:
        batch = self._open or self._begin()
        match effect:
            case SaveEntry():
                self._journal.add(effect.match, effect.number, effect.entry)
            case SaveRoom():
                batch.rooms[effect.state.code] = effect.state
            case SaveMatch(match, heading):
                batch.writes.append(schema.match_row(match, bool(heading.outcome), schema.encode(heading)))
                self._journal.file(match)
            case SaveResult(code, result):
                batch.writes += schema.result_rows(code, result)
            case DeleteMatch(match):
                batch.writes += schema.match_removal(match)
                self._journal.forget(match)
        return batch

    async def write(self, writes: Iterable[Write]) -> None:
        """Returns when they are saved."""
        batch, saved = self._open or self._begin(), asyncio.Event()
        batch.writes += writes
        batch.waiting.append(saved.set)
        await saved.wait()

    def close(self) -> None:
        self._closed = True
        self._queue.put(None)
        self._thread.join()
        for batch in (self._saving, self._open and self._seal(self._open)):
            if batch and self._commit(batch):
                break
        for part in (self.reader, self._database, self._lock):
            part.close()

    def _begin(self) -> Batch:
        self._open = Batch()
        if not self._saving:
            self._loop.call_soon(self._hand_over)
        return self._open

    def _seal(self, batch: Batch) -> Batch:
        batch.writes += self._journal.writes()
        batch.writes += [schema.table_row(code, schema.encode(state)) for code, state in batch.rooms.items()]
        batch.rooms.clear()
        return batch

    def _hand_over(self) -> None:
        if self._open and not self._saving and not self._closed:
            self._saving, self._open = self._seal(self._open), None
            self._queue.put(self._saving)

    def _work(self) -> None:
        while batch := self._queue.get():
            self._loop.call_soon_threadsafe(self._settle, batch, self._commit(batch))

    def _commit(self, batch: Batch) -> str | None:
        """Returns what went wrong, if anything did."""
        try:
            with self._database as database:
                if len(batch.writes) > 1:
                    database.execute("BEGIN")
                for statement, values in batch.writes:
                    database.execute(statement, values)
        except sqlite3.Error as error:
            return str(error)
        batch.writes = []
        return None

    def _settle(self, batch: Batch, failure: str | None) -> None:
        if self._closed:
            return
        if failure:
            self._loop.call_later(RETRY_SECONDS, self._queue.put, batch)
        else:
            batch.saved, self._saving = True, None
            self._hand_over()
            for callback in batch.waiting:
                try:
                    callback()
                except Exception:  # The other rooms in the batch are still owed their messages.
                    log.exception("Saved news could not be sent.")
            batch.waiting = []
        if bool(failure) != bool(self.trouble):
            self._report(failure)

    def _report(self, failure: str | None) -> None:
        if failure:
            log.error("Games cannot be saved in %s: %s. Play is paused until they can.", self.path, failure)
            self.trouble = phrase("The server cannot save games ({cause}). Play is paused until it can.", cause=failure)
        else:
            log.warning("Games are being saved again.")
            self.trouble = None
        self.on_trouble()
