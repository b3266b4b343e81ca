"""Before version 3, a second server on a folder kept its games in `quickbones-2.db`, a third in `-3`, and so on.

Those files are read and renamed, but never written or deleted.
"""

import glob
import sqlite3
from collections.abc import Iterable
from contextlib import closing, suppress
from itertools import count, takewhile
from pathlib import Path

from quickbones.store.migrations import to_version_2


def find(folder: Path) -> list[Path]:
    """Servers took their numbers in order, which tells their files from backups such as `quickbones-20260105.db`."""
    numbered = (folder / f"quickbones-{number}.db" for number in count(2))
    in_order = takewhile(lambda path: path.exists() or path.with_suffix(".lock").exists(), numbered)
    return [path for path in in_order if path.is_file() and _was_used_by_a_server(path)]


def backed_up_with(backup: Path) -> list[Path]:
    """A backup of such a folder was `FILE`, `FILE.quickbones-2`, and so on."""
    prefix = f"{backup.name}.quickbones-"
    numbers = (path.name.removeprefix(prefix) for path in backup.parent.glob(f"{glob.escape(prefix)}*"))
    # Those versions also swept dated backups in, under their dates.
    found = {int(number) for number in numbers if number.isascii() and number.isdecimal()}
    return [backup.with_name(f"{prefix}{number}") for number in sorted(found) if 2 <= number < 100]


def take_in(database: sqlite3.Connection, original: sqlite3.Connection) -> None:
    """Into a database of version 2. Of a table or match that both have, the later is kept."""
    with closing(sqlite3.connect("", isolation_level=None)) as other:
        original.backup(other)
        other.execute("BEGIN")
        to_version_2.migrate(other)
        taken = _take_tables(database, other)
        _take_matches(database, other)
        for row in other.execute("SELECT match, table_code, game, finished_at, reason, night FROM results ORDER BY id"):
            # A table that moved took all its results along. Writing them again keeps them in their order.
            verb = "REPLACE" if row[1] in taken else "INSERT OR IGNORE"
            database.execute(f"{verb} INTO results VALUES (NULL, ?, ?, ?, ?, ?, ?)", row)
        placings = other.execute("SELECT * FROM placings")
        database.executemany("INSERT OR IGNORE INTO placings VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", placings)
        journal = other.execute("SELECT entries FROM journal ORDER BY id")
        database.executemany("INSERT INTO journal VALUES (NULL, ?)", journal)


def retire(paths: Iterable[Path]) -> None:
    """Each stays as `quickbones-2.db.v2`, a name that nothing looks for."""
    for path in paths:
        names = (Path(f"{path}.v2" + f"-{number}" * (number > 1)) for number in count(1))
        kept = next(name for name in names if not name.exists())
        for ending in ("", "-wal"):
            with suppress(OSError):
                Path(f"{path}{ending}").rename(f"{kept}{ending}")
        for leftover in (Path(f"{path}-shm"), path.with_suffix(".lock")):
            with suppress(OSError):
                leftover.unlink()


def _was_used_by_a_server(path: Path) -> bool:
    """A server leaves a lock beside its file, and the file in WAL mode. A backup has neither."""
    with path.open("rb") as file:
        return path.with_suffix(".lock").exists() or file.read(19)[18:] == b"\x02"


def _take_tables(database: sqlite3.Connection, other: sqlite3.Connection) -> set[str]:
    taken = set()
    for code, used_at, state in other.execute("SELECT * FROM tables ORDER BY rowid"):
        own = database.execute("SELECT used_at FROM tables WHERE code = ?", (code,)).fetchone()
        if not own or (own[0] or 0) < (used_at or 0):
            taken.add(code)
            database.execute("REPLACE INTO tables VALUES (?, ?, ?)", (code, used_at, state))
            database.execute("DELETE FROM closed WHERE code = ?", (code,))
            database.executemany(
                "INSERT INTO closed VALUES (?)", other.execute("SELECT * FROM closed WHERE code = ?", (code,))
            )
    return taken


def _take_matches(database: sqlite3.Connection, other: sqlite3.Connection) -> None:
    for match, finished, heading in other.execute("SELECT * FROM matches ORDER BY rowid"):
        if _progress(other, match) > _progress(database, match):
            database.execute("REPLACE INTO matches VALUES (?, ?, ?)", (match, finished, heading))
            database.execute("DELETE FROM blocks WHERE match = ?", (match,))
            blocks = other.execute("SELECT * FROM blocks WHERE match = ?", (match,))
            database.executemany("INSERT INTO blocks VALUES (?, ?, ?, ?)", blocks)


def _progress(database: sqlite3.Connection, match: str) -> tuple[float, ...]:
    query = "SELECT finished, (SELECT total(count) FROM blocks WHERE match = id) FROM matches WHERE id = ?"
    return tuple(database.execute(query, (match,)).fetchone() or ())
