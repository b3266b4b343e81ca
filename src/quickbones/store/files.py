"""Checking, opening and upgrading the SQLite file."""

import filecmp
import os
import re
import sqlite3
from collections.abc import Iterable
from contextlib import ExitStack, closing
from itertools import count
from pathlib import Path

from quickbones.core.errors import StorageError
from quickbones.store import disk, folder, journal
from quickbones.store.migrations import second_servers, to_version_2, to_version_3
from quickbones.store.schema import APPLICATION_ID, SCHEMA, VERSION

TUNING = """
PRAGMA page_size = 2048;
PRAGMA journal_mode = WAL;
PRAGMA synchronous = NORMAL;  -- A commit does not wait for the disk. `flusher` does that, on a thread of its own.
PRAGMA fullfsync = ON;
PRAGMA wal_autocheckpoint = 4000;  -- Every table waits for a checkpoint's flush, so they are rare.
PRAGMA secure_delete = OFF;  -- It misses text in pages that have been rearranged, so `erasing` rebuilds the file.
"""
WAY_OUT = "It has not been changed. Move it and its -wal file away, or choose another folder with --data."
SCHEMAS = {1: to_version_2.OLD_SCHEMA, 2: to_version_2.SCHEMA, VERSION: SCHEMA}


def open_to_write(path: Path, date: float) -> sqlite3.Connection:
    """The caller has claimed the folder. It makes or upgrades the file, and files what a crash left in the journal."""
    for part in (path.with_name(name) for name in folder.DATABASE_FILES):
        if part.exists() and not os.access(part, os.W_OK):
            raise folder.cannot_save(path.parent, f"this user cannot write to {part.name}")
    version = version_of(path) if path.exists() else 0
    with ExitStack() as if_it_fails:
        try:
            folder.create_private(path)
            folder.close_to_others(path.parent)
            database = sqlite3.connect(path, isolation_level=None, check_same_thread=False, timeout=1)
            if_it_fails.callback(database.close)
            database.executescript(TUNING)
            if version < VERSION:
                _upgrade(database, path, version, date)
            with database:
                database.execute("BEGIN IMMEDIATE")
                journal.recover(database)
        except (sqlite3.Error, OSError) as error:
            if 0 < version < VERSION:
                raise StorageError(f"{path} cannot be upgraded: {error}. Its games are as they were.") from None
            raise StorageError(f"Games cannot be saved in {path}: {error}.") from None
        if_it_fails.pop_all()
    return database


def open_to_read(path: Path) -> sqlite3.Connection:
    # SQLite refuses a URI that names a host, as that of a folder on a Windows share does. It takes one in the path.
    uri = re.sub(r"^file://(?!/)", "file:////", path.resolve().as_uri())
    return sqlite3.connect(f"{uri}?mode=ro", uri=True, isolation_level=None)


def empty_log(database: sqlite3.Connection) -> bool:
    """Moves everything from the -wal file into the database's own. False if a reader is in the way."""
    is_blocked, _, _ = database.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()
    return not is_blocked


def version_of(path: Path, way_out: str = WAY_OUT) -> int:
    """0 if it is blank, and StorageError if it is unusable. Read-only: merely opening to write can change it."""
    try:
        # SQLite takes a file of under two bytes for a new one, and would throw its log away.
        size, wal = path.stat().st_size, path.with_name(f"{path.name}-wal")
        if size == 1 or (size == 0 and wal.exists() and wal.stat().st_size):
            raise sqlite3.DatabaseError("it has been cut short")
        with closing(open_to_read(path)) as database:
            application, version, verdict = (
                database.execute(f"PRAGMA {name}").fetchone()[0]
                for name in ("application_id", "user_version", "quick_check(1)")
            )
            if verdict != "ok":
                raise sqlite3.DatabaseError(verdict.splitlines()[-1])
            if not application and not database.execute("SELECT 1 FROM sqlite_master").fetchone():
                return 0
            if application != APPLICATION_ID:
                raise StorageError(f"{path} is not a Quickbones database. {way_out}")
            if version not in SCHEMAS:
                raise StorageError(f"{path} has version {version}, and this Quickbones reads 1 to {VERSION}. {way_out}")
            _check_tables(database, SCHEMAS[version])
    except (sqlite3.OperationalError, OSError) as error:
        raise StorageError(f"The database {path} cannot be read: {error}. {way_out}") from None
    except (sqlite3.Error, UnicodeError) as error:
        raise StorageError(f"The database {path} is damaged: {error}. {way_out}") from None
    return int(version)


def take_in(database: sqlite3.Connection, others: Iterable[Path], way_out: str = WAY_OUT) -> None:
    """Brings a database of before version 3 to version 2, with the games of others. In the caller's transaction."""
    to_version_2.migrate(database)
    for path in others:
        if version_of(path, way_out) in (1, 2):
            with closing(open_to_read(path)) as other:
                second_servers.take_in(database, other)


def _check_tables(database: sqlite3.Connection, schema: Iterable[str]) -> None:
    query = "SELECT t.name, c.name FROM sqlite_master AS t, pragma_table_info(t.name) AS c WHERE t.type = 'table'"
    with closing(sqlite3.connect(":memory:")) as model:
        model.executescript(";".join(schema))
        missing = set(model.execute(query)) - set(database.execute(query))
    if missing:
        raise sqlite3.DatabaseError(f"its table '{min(missing)[0]}' is missing or incomplete")


def _upgrade(database: sqlite3.Connection, path: Path, version: int, date: float) -> None:
    """In one transaction, so that a kill at any point leaves the old version or the new."""
    others = second_servers.find(path.parent)
    with ExitStack() as locks:
        for other in others:
            folder.create_private(other.with_suffix(".lock"))
            if not (held := folder.lock(other.with_suffix(".lock"))):
                raise StorageError(f"An earlier Quickbones is using {other}. Stop it first.")
            locks.callback(held.close)
        if version:
            _keep_copy(database, path, version)
        with database:
            database.execute("BEGIN IMMEDIATE")
            if version or others:
                take_in(database, others)
                to_version_3.migrate(database, date)
            else:
                for statement in SCHEMA:
                    database.execute(statement)
    empty_log(database)
    second_servers.retire(others)


def _keep_copy(database: sqlite3.Connection, path: Path, version: int) -> None:
    """As `quickbones.db.v2`, for instance. A different copy that is there already is kept."""
    with folder.scratch(path.parent) as scratch:
        database.execute("VACUUM INTO ?", (str(copy := scratch / path.name),))
        folder.hand_over(copy, folder.keeper_of(path.parent))
        names = (path.with_name(f"{path.name}.v{version}" + f"-{number}" * (number > 1)) for number in count(1))
        name = next(each for each in names if not each.exists() or filecmp.cmp(each, copy, shallow=False))
        if not name.exists():
            disk.put_in_place(copy, name)
