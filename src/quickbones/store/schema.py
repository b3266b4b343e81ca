"""The tables of the database, and the rows that values become."""

from collections.abc import Iterator, Sequence

import msgspec

from quickbones.match.record import Record
from quickbones.rooms.night.results import Result
from quickbones.rooms.state import Night, RoomState

APPLICATION_ID = int.from_bytes(b"QBon")
VERSION = 3
BLOCK_ENTRIES = 100

SCHEMA = (
    # `state` is a RoomState, as JSON. Dates are Unix seconds.
    "CREATE TABLE tables (code TEXT PRIMARY KEY, used_at INTEGER, state BLOB NOT NULL)",
    # `heading` is the match's record without its entries.
    "CREATE TABLE matches (id TEXT PRIMARY KEY, finished INTEGER NOT NULL, heading BLOB NOT NULL, table_code TEXT)",
    "CREATE INDEX matches_by_table ON matches (table_code)",
    # The entries, as JSON lists that are never rewritten. So no step's cost grows with a match's length.
    """CREATE TABLE blocks (
        match TEXT NOT NULL, first INTEGER NOT NULL, count INTEGER NOT NULL, entries BLOB NOT NULL,
        PRIMARY KEY (match, first))""",
    # Every match's entries of one commit, until they are in blocks. With no index, a commit touches one page.
    "CREATE TABLE journal (id INTEGER PRIMARY KEY, entries BLOB NOT NULL)",
    # Version 1 kept no dates, and knew a finished match's table only while it was on show.
    """CREATE TABLE results (
        id INTEGER PRIMARY KEY, match TEXT NOT NULL UNIQUE, table_code TEXT, game TEXT NOT NULL,
        finished_at INTEGER, reason TEXT NOT NULL, night INTEGER NOT NULL, is_void INTEGER NOT NULL DEFAULT 0)""",
    "CREATE INDEX results_by_table ON results (table_code)",
    # Who played. `person` is an id at the result's table. `who` is an Identity, repeated in part for queries.
    """CREATE TABLE placings (
        match TEXT NOT NULL, chair INTEGER NOT NULL, name TEXT NOT NULL, bot TEXT, person INTEGER, who BLOB NOT NULL,
        score INTEGER, share REAL NOT NULL, bot_share REAL NOT NULL, team INTEGER NOT NULL, absent INTEGER NOT NULL,
        PRIMARY KEY (match, chair)) WITHOUT ROWID""",
    # A past Night, as JSON, if there is more to it than its results.
    """CREATE TABLE nights (
        table_code TEXT NOT NULL, number INTEGER NOT NULL, night BLOB NOT NULL, PRIMARY KEY (table_code, number))""",
    # Tables that the owner has closed.
    "CREATE TABLE closed (code TEXT PRIMARY KEY) WITHOUT ROWID",
    # It has a row while deleted text may be left in the file's free space.
    "CREATE TABLE unscrubbed (id INTEGER PRIMARY KEY)",
    f"PRAGMA application_id = {APPLICATION_ID}",
    f"PRAGMA user_version = {VERSION}",
)

Write = tuple[str, tuple[object, ...]]
"""A statement and its values."""

encode = msgspec.json.Encoder().encode


def table_row(state: RoomState) -> Write:
    return "REPLACE INTO tables VALUES (?, ?, ?)", (state.code, state.active_at, encode(state))


def state_change(state: RoomState) -> Write:
    """For a change that is no use of the table."""
    return "UPDATE tables SET state = ? WHERE code = ?", (encode(state), state.code)


def night_row(code: str, night: Night) -> Write:
    return "REPLACE INTO nights VALUES (?, ?, ?)", (code, night.number, encode(night))


def voiding(match: str) -> Write:
    return "UPDATE results SET is_void = 1 WHERE match = ?", (match,)


def closed_row(code: str, is_closed: bool) -> Write:
    return "REPLACE INTO closed VALUES (?)" if is_closed else "DELETE FROM closed WHERE code = ?", (code,)


def match_row(code: str, match: str, heading: Record) -> Write:
    return "REPLACE INTO matches VALUES (?, ?, ?, ?)", (match, bool(heading.outcome), encode(heading), code)


def block_rows(match: str, first: int, entries: Sequence[object]) -> Iterator[Write]:
    for start in range(0, len(entries), BLOCK_ENTRIES):
        block = entries[start : start + BLOCK_ENTRIES]
        yield "REPLACE INTO blocks VALUES (?, ?, ?, ?)", (match, first + start, len(block), encode(block))


def result_rows(code: str, result: Result) -> Iterator[Write]:
    heading = result.match, code, result.game, result.finished_at, result.reason, result.night
    yield "REPLACE INTO results VALUES (NULL, ?, ?, ?, ?, ?, ?, 0)", heading
    for chair, placing in enumerate(result.placings):
        person, who, *rest = msgspec.structs.astuple(placing)
        values = result.match, chair, who.name, who.bot, person, encode(who), *rest
        yield "REPLACE INTO placings VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", values


def match_removal(match: str) -> Iterator[Write]:
    yield "DELETE FROM matches WHERE id = ?", (match,)
    yield "DELETE FROM blocks WHERE match = ?", (match,)
