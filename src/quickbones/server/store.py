"""Tables and matches on disk. One thread commits whatever is queued, and what waited for it then goes out."""

import asyncio
import logging
import sqlite3
import threading
from collections.abc import Callable
from pathlib import Path
from queue import SimpleQueue
from typing import Any

import msgspec
from msgspec.structs import replace

from quickbones.server import database
from quickbones.server.database import StorageError
from quickbones.table.match import Entry
from quickbones.table.record import Record, read_record

RETRY_SECONDS = 1
TRIM_JOURNAL = "DELETE FROM journal WHERE id < min(?, (SELECT min(id) FROM journal) + 5000)"  # A little at a time.

log = logging.getLogger(__name__)
_encode = msgspec.json.Encoder().encode


class Batch:
    """One transaction. Batches are saved in order, and one that fails is tried until it is saved."""

    __slots__ = ("saved", "waiting", "writes")

    def __init__(self) -> None:
        self.writes: list[tuple[str, tuple[object, ...]]] = []
        self.waiting: list[Callable[[], None]] = []
        self.saved = False


class Store:
    def __init__(self, folder: Path) -> None:
        self.path, self._lock = database.claim(folder)
        try:
            self._writer = database.open_to_write(self.path)
        except StorageError:
            self._lock.close()
            raise
        self._reader = database.open_to_read(self.path)
        self.trouble: str | None = None
        """Why nothing can be saved just now, in words for players."""
        self.on_trouble: Callable[[], None] = lambda: None
        """Called when trouble begins, and when it ends."""
        self._loop = asyncio.get_running_loop()
        self._journal_end = 0
        self._needed_from: dict[str, int] = {}
        """By match, oldest first: its first row of the journal that its saved record lacks."""
        self._open = Batch()
        self._saving: Batch | None = None
        self._queue: SimpleQueue[Batch | None] = SimpleQueue()
        self._closed = False
        self._thread = threading.Thread(target=self._work, name="store", daemon=True)
        self._thread.start()

    def save_table(self, code: str, state: object) -> Batch:
        return self._write("REPLACE INTO tables VALUES (?, ?)", code, _encode(state))

    def begin_match(self, match: str, record: Record) -> Batch:
        return self._write("INSERT INTO matches VALUES (?, 0, ?)", match, _encode(record))

    def add_entry(self, match: str, number: int, entry: Entry) -> Batch:
        self._journal_end += 1
        self._needed_from.setdefault(match, self._journal_end)
        return self._write("INSERT INTO journal VALUES (?, ?, ?, ?)", self._journal_end, match, number, _encode(entry))

    def save_match(self, match: str, record: Record) -> Batch:
        """A match must be saved like this before it leaves memory: the journal is read only at start-up."""
        finished = bool(record.outcome)
        self._write("UPDATE matches SET finished = ?, record = ? WHERE id = ?", finished, _encode(record), match)
        return self._release_entries(match)

    def abandon_match(self, match: str) -> Batch:
        self._write("DELETE FROM matches WHERE id = ?", match)
        return self._release_entries(match)

    def table(self, code: str) -> bytes | None:
        return next(iter(self._read("SELECT state FROM tables WHERE code = ?", code)), None)

    def finished_record(self, match: str) -> bytes | None:
        return next(iter(self._read("SELECT record FROM matches WHERE id = ? AND finished", match)), None)

    def record_so_far(self, match: str) -> Record:
        """It holds the seed, so it must not leave the server."""
        record = read_record(b"".join(self._read("SELECT record FROM matches WHERE id = ?", match)))
        query = "SELECT entry FROM recovered WHERE match = ? AND number >= ? ORDER BY number"
        rows = self._read(query, match, len(record.entries))
        return replace(record, entries=record.entries + tuple(msgspec.json.decode(row, type=Entry) for row in rows))

    def close(self) -> None:
        self._closed = True
        self._queue.put(None)
        self._thread.join()
        for batch in (self._saving, self._open):
            if batch and not batch.saved and self._commit(batch):
                break
        for connection in (self._reader, self._writer, self._lock):
            connection.close()

    def _release_entries(self, match: str) -> Batch:
        self._needed_from.pop(match, None)
        oldest = next(iter(self._needed_from.values()), self._journal_end + 1)
        self._write(TRIM_JOURNAL, oldest)
        return self._write("DELETE FROM recovered WHERE match = ?", match)

    def _read(self, query: str, *keys: object) -> list[Any]:
        try:
            return [value for (value,) in self._reader.execute(query, keys)]
        except sqlite3.Error as error:
            log.error("%s cannot be read: %s.", self.path, error)
            raise StorageError(f"The server cannot read its saved games: {error}.") from None

    def _write(self, statement: str, *values: object) -> Batch:
        batch = self._open
        if not batch.writes and not self._saving:
            self._loop.call_soon(self._hand_over)
        batch.writes.append((statement, values))
        return batch

    def _hand_over(self) -> None:
        if self._open.writes and not self._saving and not self._closed:
            self._saving, self._open = self._open, Batch()
            self._queue.put(self._saving)

    def _work(self) -> None:
        while batch := self._queue.get():
            self._loop.call_soon_threadsafe(self._settle, batch, self._commit(batch))

    def _commit(self, batch: Batch) -> str | None:
        """Returns what went wrong, if anything did."""
        try:
            with self._writer as writer:
                writer.execute("BEGIN")
                for statement, values in batch.writes:
                    writer.execute(statement, values)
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
                callback()
            batch.waiting = []
        if bool(failure) != bool(self.trouble):
            self._report(failure)

    def _report(self, failure: str | None) -> None:
        if failure:
            log.error("Games cannot be saved in %s: %s. Play is paused until they can.", self.path, failure)
        else:
            log.warning("Games are being saved again.")
        self.trouble = failure and f"The server cannot save games ({failure}). Play is paused until it can."
        self.on_trouble()
