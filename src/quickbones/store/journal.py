"""Entries reach the disk twice: at once in the journal, which is cheap to add to, and later in their match's blocks."""

import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import groupby

import msgspec

from quickbones.match.match import Entry
from quickbones.store.schema import BLOCK_ENTRIES, Write, block_rows, encode

KEPT_ROWS = 20_000
"""A slow match is filed when it has held back the journal's trimming for this many commits."""
TRIM = "DELETE FROM journal WHERE id < min(?, (SELECT min(id) FROM journal) + 2000)"  # A little at a time.

_read_row = msgspec.json.Decoder(list[tuple[str, int, msgspec.Raw]]).decode


class _Unfiled(msgspec.Struct):
    """A match's entries that are in no block yet."""

    row: int
    """Of the journal, where they begin."""
    first: int
    entries: list[Entry]


class Journal:
    def __init__(self) -> None:
        self._row = 1
        self._coming: list[tuple[str, int, Entry]] = []
        self._unfiled: dict[str, _Unfiled] = {}
        """Oldest first."""
        self._due: set[str] = set()

    def add(self, match: str, number: int, entry: Entry) -> None:
        self._coming.append((match, number, entry))
        unfiled = self._unfiled.get(match) or self._unfiled.setdefault(match, _Unfiled(self._row, number, []))
        unfiled.entries.append(entry)
        if len(unfiled.entries) >= BLOCK_ENTRIES:
            self._due.add(match)

    def file(self, match: str) -> None:
        """A match must be filed before it is read back: the journal is read only at start-up."""
        self._due.add(match)

    def forget(self, match: str) -> None:
        self._unfiled.pop(match, None)
        self._due.add(match)

    def writes(self) -> Iterator[Write]:
        """For the next commit."""
        if self._coming:
            yield "INSERT INTO journal VALUES (?, ?)", (self._row, encode(self._coming))
            self._row, self._coming = self._row + 1, []
        for match, oldest in self._unfiled.items():
            if oldest.row < self._row - KEPT_ROWS:
                self._due.add(match)
            break
        if self._due:
            for match in self._due:
                if unfiled := self._unfiled.pop(match, None):
                    yield from block_rows(match, unfiled.first, unfiled.entries)
            self._due.clear()
            yield TRIM, (next((each.row for each in self._unfiled.values()), self._row),)


def recover(database: sqlite3.Connection) -> None:
    """File what the last server left in the journal."""
    entries = []
    for (row,) in database.execute("SELECT entries FROM journal ORDER BY id"):
        with suppress(msgspec.DecodeError):  # The matches in a damaged row are found out when they are read.
            entries += _read_row(row)
    _file_entries(database, entries)
    database.execute("DELETE FROM journal")


def _file_entries(database: sqlite3.Connection, entries: Iterable[tuple[str, int, msgspec.Raw]]) -> None:
    """Each has its match and its number. Those that are filed already, or whose match is over or gone, are dropped."""
    by_match: dict[str, dict[int, msgspec.Raw]] = {}
    for match, number, entry in entries:
        by_match.setdefault(match, {})[number] = entry
    for match, numbered in by_match.items():
        if database.execute("SELECT 1 FROM matches WHERE id = ? AND NOT finished", (match,)).fetchone():
            (filed,) = database.execute("SELECT total(count) FROM blocks WHERE match = ?", (match,)).fetchone()
            for run in _runs(sorted(number for number in numbered if number >= filed)):
                for write in block_rows(match, run[0], [numbered[number] for number in run]):
                    database.execute(*write)


def _runs(numbers: list[int]) -> Iterator[list[int]]:
    """A gap is kept as one, so that the reader can tell."""
    for _, run in groupby(enumerate(numbers), lambda pair: pair[1] - pair[0]):
        yield [number for _, number in run]
