"""Reading a database. Each query is short, so that a long match can be read between other work."""

import sqlite3
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import msgspec

from quickbones.core.errors import RecordError, StorageError
from quickbones.core.wording import phrase
from quickbones.match.match import Entry
from quickbones.match.record import Record, read_record
from quickbones.rooms.night.results import Placing, Result
from quickbones.rooms.state import Night, RoomState
from quickbones.store.files import open_to_read

DAMAGE = (RecordError, msgspec.DecodeError, UnicodeError)
"""What reading one damaged table or match can raise."""

_read_state = msgspec.json.Decoder(RoomState).decode
_read_night = msgspec.json.Decoder(Night).decode
_read_block = msgspec.json.Decoder(list[Entry]).decode


class Reader:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._database: sqlite3.Connection | None = None

    def close(self) -> None:
        if self._database:
            self._database.close()

    def has_table(self, code: str) -> bool:
        return code.isascii() and bool(self.rows("SELECT 1 FROM tables WHERE code = ?", code))

    def is_closed(self, code: str) -> bool:
        return bool(self.rows("SELECT 1 FROM closed WHERE code = ?", code))

    def used_at(self, code: str) -> int | None:
        return next((date for (date,) in self.rows("SELECT used_at FROM tables WHERE code = ?", code)), None)

    def latest_tables(self, count: int) -> list[str]:
        # Each save replaces the row, so the last rows are the last used.
        return [code for (code,) in self.rows("SELECT code FROM tables ORDER BY rowid DESC LIMIT ?", count)]

    def count_tables(self) -> int:
        return int(self.rows("SELECT count(*) FROM tables")[0][0])

    def table_of(self, match: str) -> str | None:
        return next((code for (code,) in self.rows("SELECT table_code FROM results WHERE match = ?", match)), None)

    def room(self, code: str) -> RoomState | None:
        rows = self.rows("SELECT state FROM tables WHERE code = ?", code) if code.isascii() else []
        return next((_read_state(state) for (state,) in rows), None)

    def results(self, code: str) -> Iterator[Result]:
        """Oldest first, without those that are void."""
        return self._results("table_code = ?", code)

    def result(self, match: str) -> Result | None:
        return next(self._results("match = ?", match), None)

    def is_void(self, match: str) -> bool:
        return bool(self.rows("SELECT 1 FROM results WHERE match = ? AND is_void", match))

    def past_nights(self, code: str) -> dict[int, Night]:
        rows = self.rows("SELECT number, night FROM nights WHERE table_code = ?", code)
        return {number: _read_night(night) for number, night in rows}

    def is_finished(self, match: str) -> bool:
        return match.isascii() and bool(self.rows("SELECT 1 FROM matches WHERE id = ? AND finished", match))

    def finished_at(self, match: str) -> int | None:
        return next((date for (date,) in self.rows("SELECT finished_at FROM results WHERE match = ?", match)), None)

    def heading(self, match: str) -> Record:
        """It holds the seed, so a live match's must not leave the server."""
        return read_record(self._heading(match))

    def count_entries(self, match: str) -> int:
        last = self.rows("SELECT first + count FROM blocks WHERE match = ? ORDER BY first DESC LIMIT 1", match)
        return int(last[0][0]) if last else 0

    def entries(self, match: str, start: int = 0) -> Iterator[Entry]:
        for first, block in self._blocks(match, start):
            yield from _read_block(block)[max(0, start - first) :]

    def record_pieces(self, match: str) -> Iterator[bytes]:
        """The record's JSON, in order."""
        before, entries, after = self._heading(match).rpartition(b'"entries":[]')
        yield before + entries[:-1]
        for first, block in self._blocks(match, 0):
            yield b"," * bool(first) + block[1:-1]
        yield entries[-1:] + after

    def rows(self, query: str, *keys: object) -> list[Any]:
        try:
            self._database = self._database or open_to_read(self.path)
            return self._database.execute(query, keys).fetchall()
        except sqlite3.Error as error:
            raise StorageError(phrase("The server cannot read its saved games: {cause}.", cause=str(error))) from None

    def _results(self, which: str, key: str) -> Iterator[Result]:
        heads = f"SELECT match, game, finished_at, reason, night FROM results WHERE {which} AND NOT is_void ORDER BY id"
        chairs = f"SELECT {', '.join(Placing.__struct_fields__)} FROM placings WHERE match = ? ORDER BY chair"
        for match, game, finished_at, reason, night in self.rows(heads, key):
            placings = tuple(Placing(*row) for row in self.rows(chairs, match))
            yield Result(match, game, finished_at, reason, placings, night)

    def _heading(self, match: str) -> bytes:
        return b"".join(heading for (heading,) in self.rows("SELECT heading FROM matches WHERE id = ?", match))

    def _blocks(self, match: str, start: int) -> Iterator[tuple[int, bytes]]:
        """From the one that holds the entry numbered `start`."""
        query = "SELECT first, count, entries FROM blocks WHERE match = ? AND first <= ? ORDER BY first DESC LIMIT 1"
        end = self.count_entries(match)
        while start < end:
            first, count, block = next(iter(self.rows(query, match, start)), (0, 0, b""))
            if first + count <= start:
                raise RecordError(f"Entry {start + 1} of this record is missing.")
            yield first, block
            start = first + count
