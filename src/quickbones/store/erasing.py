"""Deleting tables and matches for good."""

import sqlite3
from contextlib import closing, suppress
from pathlib import Path

from quickbones.store import files, schema
from quickbones.store.reader import Reader
from quickbones.store.schema import Write

# Version 1 kept no dates, but all that it saved is older than the first result that has one.
_FIRST_DATE = "(SELECT min(finished_at) FROM results)"
_TO_SCRUB: Write = "REPLACE INTO unscrubbed VALUES (1)", ()


def table_removal(code: str) -> list[Write]:
    """With all its matches."""
    statements = (
        "DELETE FROM blocks WHERE match IN (SELECT id FROM matches WHERE table_code = ?)",
        "DELETE FROM placings WHERE match IN (SELECT match FROM results WHERE table_code = ?)",
        "DELETE FROM matches WHERE table_code = ?",
        "DELETE FROM results WHERE table_code = ?",
        "DELETE FROM nights WHERE table_code = ?",
        "DELETE FROM tables WHERE code = ?",
        "DELETE FROM closed WHERE code = ?",
    )
    return [*((statement, (code,)) for statement in statements), _TO_SCRUB]


def match_removal(match: str) -> list[Write]:
    return [
        *schema.match_removal(match),
        ("DELETE FROM results WHERE match = ?", (match,)),
        ("DELETE FROM placings WHERE match = ?", (match,)),
        _TO_SCRUB,
    ]


def scrub(database: sqlite3.Connection) -> None:
    """Rebuilds the file if anything has been deleted, so that no trace is left in it or in its log.

    Nothing else is saved meanwhile. If the disk is too full, or a backup is being made, it is left for the next call.
    """
    with suppress(sqlite3.Error):
        if database.execute("SELECT 1 FROM unscrubbed").fetchall():
            try:
                files.empty_log(database)  # For the room.
                database.execute("VACUUM")
            finally:
                is_empty = files.empty_log(database)
            if is_empty:
                database.execute("DELETE FROM unscrubbed")


def older_than(path: Path, date: float) -> tuple[list[str], list[str]]:
    """The tables last used, and the matches finished, before then."""
    with closing(Reader(path)) as reader:
        tables = reader.rows(f"SELECT code FROM tables WHERE coalesce(used_at, {_FIRST_DATE}) < ?", date)
        matches = reader.rows(f"SELECT match FROM results WHERE coalesce(finished_at, {_FIRST_DATE}) < ?", date)
    return [code for (code,) in tables], [match for (match,) in matches]
