"""From version 2, in which a room had one match, screens held the roles, and points were counted another way."""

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
    "ALTER TABLE placings RENAME TO old_placings",
    """CREATE TABLE placings (
        match TEXT NOT NULL, chair INTEGER NOT NULL, name TEXT NOT NULL, bot TEXT, person INTEGER, who BLOB NOT NULL,
        score INTEGER, share REAL NOT NULL, bot_share REAL NOT NULL, team INTEGER NOT NULL, absent INTEGER NOT NULL,
        PRIMARY KEY (match, chair)) WITHOUT ROWID""",
    """CREATE TABLE nights (
        table_code TEXT NOT NULL, number INTEGER NOT NULL, night BLOB NOT NULL, PRIMARY KEY (table_code, number))""",
    "CREATE TABLE unscrubbed (id INTEGER PRIMARY KEY)",
    "INSERT INTO unscrubbed VALUES (1)",  # What version 2 deleted is still in the free pages.
    "PRAGMA user_version = 3",
)


def migrate(database: sqlite3.Connection, date: float) -> None:
    for statement in CHANGES:
        database.execute(statement)
    for old in _rows(database, "SELECT * FROM old_placings"):
        values = old | {"who": encode(old_formats.upgrade_placing(old)["who"])}
        columns = ":match, :chair, :name, :bot, :person, :who, :score, :share, :bot_share, :team, 0"
        database.execute(f"INSERT INTO placings VALUES ({columns})", values)
    for (code,) in database.execute("SELECT code FROM tables").fetchall():
        with suppress(*DAMAGE):
            _upgrade_table(database, code, date)
    database.execute("DROP TABLE old_placings")


def _upgrade_table(database: sqlite3.Connection, code: str, date: float) -> None:
    state = json.loads(database.execute("SELECT state FROM tables WHERE code = ?", (code,)).fetchone()[0])
    if shown := state.get("match"):
        database.execute("UPDATE matches SET table_code = ? WHERE id = ?", (code, shown["id"]))
    for night in old_formats.upgrade_table(state, list(_results(database, code)), date):
        database.execute("INSERT INTO nights VALUES (?, ?, ?)", (code, night["number"], encode(night)))
    database.execute("UPDATE tables SET state = ? WHERE code = ?", (encode(state), code))


def _results(database: sqlite3.Connection, code: str) -> Iterator[Json]:
    for result in _rows(database, "SELECT * FROM results WHERE table_code = ? ORDER BY id", code):
        yield result | {
            "placings": list(_rows(database, "SELECT * FROM old_placings WHERE match = ?", result["match"]))
        }


def _rows(database: sqlite3.Connection, query: str, *keys: str) -> Iterator[Json]:
    cursor = database.execute(query, keys)
    return (dict(sqlite3.Row(cursor, row)) for row in cursor)
