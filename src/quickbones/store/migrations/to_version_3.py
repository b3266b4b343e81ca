"""From version 2, which had no nights, no voiding, and other points."""

import json
import sqlite3
from collections.abc import Iterator
from contextlib import suppress

from quickbones import old_formats
from quickbones.store.migrations.to_version_2 import DAMAGE, Json, encode

CHANGES = (
    "ALTER TABLE matches ADD COLUMN table_code TEXT",
    "UPDATE matches SET table_code = (SELECT table_code FROM results WHERE match = matches.id)",
    "CREATE INDEX matches_by_table ON matches (table_code)",
    "ALTER TABLE results ADD COLUMN is_void INTEGER NOT NULL DEFAULT 0",
    "ALTER TABLE placings ADD COLUMN absent INTEGER NOT NULL DEFAULT 0",
    """CREATE TABLE nights (
        table_code TEXT NOT NULL, number INTEGER NOT NULL, night BLOB NOT NULL, PRIMARY KEY (table_code, number))""",
    "CREATE TABLE unscrubbed (id INTEGER PRIMARY KEY)",
    "INSERT INTO unscrubbed VALUES (1)",  # What version 2 deleted is still in the free pages.
    "PRAGMA user_version = 3",
)


def migrate(database: sqlite3.Connection, date: float) -> None:
    for statement in CHANGES:
        database.execute(statement)
    for (code,) in database.execute("SELECT code FROM tables").fetchall():
        with suppress(*DAMAGE):
            _upgrade_table(database, code, date)


def _upgrade_table(database: sqlite3.Connection, code: str, date: float) -> None:
    state = json.loads(database.execute("SELECT state FROM tables WHERE code = ?", (code,)).fetchone()[0])
    if shown := state.get("match"):
        database.execute("UPDATE matches SET table_code = ? WHERE id = ?", (code, shown["id"]))
    for night in old_formats.upgrade_table(state, _results(database, code), date):
        database.execute("INSERT INTO nights VALUES (?, ?, ?)", (code, night["number"], encode(night)))
    database.execute("UPDATE tables SET state = ? WHERE code = ?", (encode(state), code))


def _results(database: sqlite3.Connection, code: str) -> Iterator[Json]:
    rows = database.cursor()
    rows.row_factory = lambda cursor, row: dict(sqlite3.Row(cursor, row))
    for result in rows.execute("SELECT * FROM results WHERE table_code = ? ORDER BY id", (code,)).fetchall():
        yield result | {
            "placings": rows.execute("SELECT * FROM placings WHERE match = ?", (result["match"],)).fetchall()
        }
