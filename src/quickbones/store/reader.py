"""Reading a database. Each query is short, so that a long match can be read between other work."""

import sqlite3
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Any

import msgspec

from quickbones.core.errors import RecordError, StorageError
from quickbones.core.identity import Identity
from quickbones.core.wording import phrase
from quickbones.match.match import Entry
from quickbones.match.record import read_record
from quickbones.protocol.messages import Denied
from quickbones.rooms.codes import no_table
from quickbones.rooms.night.results import Placing, Result
from quickbones.rooms.state import Night, RoomState
from quickbones.service.storage import NO_FINISHED_MATCH, SavedMatch, SavedTable
from quickbones.store.files import open_to_read

_read_state = msgspec.json.Decoder(RoomState).decode
_read_night = msgspec.json.Decoder(Night).decode
_read_who = msgspec.json.Decoder(Identity).decode
_read_block = msgspec.json.Decoder(list[Entry]).decode


class Reader:
    """It is the service's `Storage`, and answers the server's own smaller questions."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._database: sqlite3.Connection | None = None

    def close(self) -> None:
        if self._database:
            self._database.close()

    async def table(self, code: str) -> SavedTable:
        if not (state := self.room(code)):
            raise Denied("no_table", no_table(code))
        rows = self.rows("SELECT number, night FROM nights WHERE table_code = ?", code)
        nights = {number: _read_night(night) for number, night in rows}
        return SavedTable(state, self.is_closed(code), nights, self.results(code))

    async def match(self, match: str) -> SavedMatch:
        query = "SELECT heading, finished_at, is_void FROM matches m LEFT JOIN results ON match = m.id WHERE m.id = ?"
        for heading, finished_at, is_void in self.rows(query, match):
            entries_from = partial(self._entries, match)
            return SavedMatch(read_record(heading), self.count_entries(match), entries_from, finished_at, bool(is_void))
        raise Denied("no_match", NO_FINISHED_MATCH)

    async def result(self, match: str) -> Result | None:
        return next(self._results("match = ?", match), None)

    def has_table(self, code: str) -> bool:
        return bool(self.rows("SELECT 1 FROM tables WHERE code = ?", code))

    def is_closed(self, code: str) -> bool:
        return bool(self.rows("SELECT 1 FROM closed WHERE code = ?", code))

    def is_finished(self, match: str) -> bool:
        return bool(self.rows("SELECT 1 FROM matches WHERE id = ? AND finished", match))

    def used_at(self, code: str) -> int | None:
        return next((date for (date,) in self.rows("SELECT used_at FROM tables WHERE code = ?", code)), None)

    def latest_tables(self, count: int) -> list[str]:
        # Each save replaces the row, so the last rows are the last used.
        return [code for (code,) in self.rows("SELECT code FROM tables ORDER BY rowid DESC LIMIT ?", count)]

    def count_tables(self) -> int:
        return int(self.rows("SELECT count(*) FROM tables")[0][0])

    def table_of(self, match: str) -> str | None:
        return next((code for (code,) in self.rows("SELECT table_code FROM matches WHERE id = ?", match)), None)

    def room(self, code: str) -> RoomState | None:
        return next((_read_state(row) for (row,) in self.rows("SELECT state FROM tables WHERE code = ?", code)), None)

    def results(self, code: str) -> Iterator[Result]:
        """Oldest first, without those that are void."""
        return self._results("table_code = ?", code)

    def count_entries(self, match: str) -> int:
        last = self.rows("SELECT first + count FROM blocks WHERE match = ? ORDER BY first DESC LIMIT 1", match)
        return int(last[0][0]) if last else 0

    def rows(self, query: str, *keys: object) -> list[Any]:
        if any(isinstance(key, str) and not key.isascii() for key in keys):
            return []  # No key is, and SQLite would refuse a lone surrogate from a URL.
        try:
            self._database = self._database or open_to_read(self.path)
            return self._database.execute(query, keys).fetchall()
        except sqlite3.Error as error:
            raise StorageError(phrase("The server cannot read its saved games: {cause}.", cause=str(error))) from None

    def _results(self, which: str, key: str) -> Iterator[Result]:
        heads = f"SELECT match, game, finished_at, reason, night FROM results WHERE {which} AND NOT is_void ORDER BY id"
        chairs = f"SELECT {', '.join(Placing.__struct_fields__)} FROM placings WHERE match = ? ORDER BY chair"
        for match, game, finished_at, reason, night in self.rows(heads, key):
            placings = tuple(Placing(person, _read_who(who), *rest) for person, who, *rest in self.rows(chairs, match))
            yield Result(match, game, finished_at, reason, placings, night)

    def _entries(self, match: str, start: int) -> Iterator[Entry]:
        query = "SELECT first, count, entries FROM blocks WHERE match = ? AND first <= ? ORDER BY first DESC LIMIT 1"
        end = self.count_entries(match)
        while start < end:
            first, count, block = next(iter(self.rows(query, match, start)), (0, 0, b""))
            if first + count <= start:
                raise RecordError(f"Entry {start + 1} of this record is missing.")
            yield from _read_block(block)[start - first :]
            start = first + count
