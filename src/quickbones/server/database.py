"""Finding, checking and opening the SQLite file."""

import sqlite3
from contextlib import closing
from itertools import count
from pathlib import Path

from quickbones.core.errors import QuickbonesError

APPLICATION_ID = int.from_bytes(b"QBon")
VERSION = 1
SCHEMA = f"""
BEGIN;
CREATE TABLE tables (code TEXT PRIMARY KEY, state BLOB NOT NULL);
CREATE TABLE matches (id TEXT PRIMARY KEY, finished INTEGER NOT NULL, record BLOB NOT NULL);
-- Entries as they happen, until their match's record is next written. With no index, a commit touches one page.
CREATE TABLE journal (id INTEGER PRIMARY KEY, match TEXT NOT NULL, number INTEGER NOT NULL, entry BLOB NOT NULL);
-- What the journal held when a server stopped.
CREATE TABLE recovered (match TEXT, number INTEGER, entry BLOB NOT NULL, PRIMARY KEY (match, number)) WITHOUT ROWID;
PRAGMA application_id = {APPLICATION_ID};
PRAGMA user_version = {VERSION};
COMMIT;
"""
TUNING = """
PRAGMA page_size = 2048;
PRAGMA journal_mode = WAL;
PRAGMA synchronous = NORMAL;  -- Survives any crash of the process. A power cut can cost the last moves, not the file.
PRAGMA wal_autocheckpoint = 4000;  -- Every table waits for a checkpoint's flush, so they are rare.
PRAGMA secure_delete = OFF;
"""
RECOVERY = """
BEGIN;
REPLACE INTO recovered SELECT match, number, entry FROM journal JOIN matches ON matches.id = match WHERE NOT finished;
DELETE FROM journal;
COMMIT;
"""
WAY_OUT = "It has not been changed. Move it and its -wal file away, or choose another folder with --data."


class StorageError(QuickbonesError):
    """Games cannot be saved or read back."""


def claim(folder: Path) -> tuple[Path, sqlite3.Connection]:
    """The folder's first database that no other server is using, and the lock that keeps it ours.

    The lock is SQLite's own, on a file beside the database: it works on every system and dies with the process.
    """
    try:
        folder.mkdir(parents=True, exist_ok=True, mode=0o700)
        for number in count(1):
            path = folder / ("quickbones.db" if number == 1 else f"quickbones-{number}.db")
            lock = sqlite3.connect(path.with_suffix(".lock"), timeout=0, isolation_level=None)
            try:
                lock.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
                break
            except sqlite3.Error as error:
                lock.close()
                if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                    raise
    except (OSError, sqlite3.Error) as error:
        raise StorageError(f"Games cannot be saved in {folder}: {error}. Choose another folder with --data.") from None
    return path, lock


def open_to_write(path: Path) -> sqlite3.Connection:
    is_new = not path.exists() or not _holds_games(path)
    try:
        database = sqlite3.connect(path, isolation_level=None, check_same_thread=False, timeout=1)
        database.executescript(TUNING)
        database.executescript(SCHEMA if is_new else RECOVERY)
    except sqlite3.Error as error:
        raise StorageError(f"Games cannot be saved in {path}: {error}.") from None
    return database


def open_to_read(path: Path) -> sqlite3.Connection:
    return sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True, isolation_level=None)


def _holds_games(path: Path) -> bool:
    """False if it is blank, and StorageError if it is unusable. Read-only: merely opening to write can change it."""
    try:
        # SQLite takes a file of under two bytes for a new one, and would throw its log away.
        size, log = path.stat().st_size, path.with_name(f"{path.name}-wal")
        if size == 1 or (size == 0 and log.exists() and log.stat().st_size):
            raise sqlite3.DatabaseError("it has been cut short")
        with closing(open_to_read(path)) as database:
            application, version, verdict = (
                database.execute(f"PRAGMA {name}").fetchone()[0]
                for name in ("application_id", "user_version", "quick_check(1)")
            )
            if verdict != "ok":
                raise sqlite3.DatabaseError(verdict.splitlines()[-1])
            if not application and not database.execute("SELECT 1 FROM sqlite_master").fetchone():
                return False
    except (sqlite3.OperationalError, OSError) as error:
        raise StorageError(f"The database {path} cannot be read: {error}. {WAY_OUT}") from None
    except (sqlite3.Error, UnicodeError) as error:
        raise StorageError(f"The database {path} is damaged: {error}. {WAY_OUT}") from None
    if application != APPLICATION_ID:
        raise StorageError(f"{path} is not a Quickbones database. {WAY_OUT}")
    if version != VERSION:
        raise StorageError(f"{path} has version {version}, and this Quickbones reads version {VERSION}. {WAY_OUT}")
    return True
