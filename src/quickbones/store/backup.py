"""Copying a folder's games into one file while they are being played, and putting such a copy back."""

import os
import shutil
import sqlite3
import time
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from itertools import count
from pathlib import Path

from quickbones.core.errors import StorageError
from quickbones.store import disk, files, folder
from quickbones.store.migrations import second_servers

_NOT_RESTORED = "Nothing has been restored."


def back_up(data: Path, target: Path) -> None:
    source = data / folder.DATABASE
    if not (os.path.isfile(source) and os.access(source, os.R_OK)):  # noqa: PTH113 - Path.is_file can raise.
        raise StorageError(f"There are no saved games in {data} that this user can read. Name them with --data.")
    if os.path.lexists(target):
        raise StorageError(f"{target} already exists. Give the backup a new file's name.")
    if target.name.lower() in folder.OWN_FILES and target.parent.resolve() == data.resolve():
        raise StorageError(f"The server needs the name {target.name} for itself. Give the backup another.")
    with suppress(OSError):  # Even a reader leaves files beside the database, unless it cannot write there.
        folder.check_user(data)
    with _copying(source, second_servers.find(data), target) as copy:
        disk.put_in_place(copy, target)


def restore(data: Path, source: Path) -> Path | None:
    """Returns the folder in which the games that were there are kept, if there were any.

    One rename puts the backup in their place, so a kill at any point leaves the old games or the new.
    """
    if not os.path.isfile(source):  # noqa: PTH113
        raise StorageError(f"There is no file {source}.")
    if not files.version_of(source, _NOT_RESTORED):
        raise StorageError(f"{source} is empty. {_NOT_RESTORED}")
    target = data / folder.DATABASE
    with closing(folder.claim(data)), _copying(source, second_servers.backed_up_with(source), target) as copy:
        folder.hand_over(copy, folder.keeper_of(data))
        if others := second_servers.find(data):  # An upgrade after the restore would add their games to the backup's.
            files.open_to_write(copy, time.time()).close()
        aside = _copy_aside(data, copy.parent)
        _retire_log(target)
        disk.put_in_place(copy, target)
        second_servers.retire(others)
    return aside


@contextmanager
def _copying(source: Path, others: Sequence[Path], target: Path) -> Iterator[Path]:
    """A private copy of one moment, beside the target. From before version 3, it has second servers' games too."""
    try:
        with folder.scratch(target.parent) as scratch:
            (copy := scratch / folder.DATABASE).touch(0o600)
            with closing(files.open_to_read(source)) as database:
                database.execute("VACUUM INTO ?", (str(copy),))
            with closing(sqlite3.connect(copy, isolation_level=None)) as database, database:
                if others and database.execute("PRAGMA user_version").fetchone()[0] < 3:
                    database.execute("BEGIN")
                    files.take_in(database, others, "Nothing has been changed.")
            yield copy
    except (sqlite3.Error, OSError) as error:
        raise StorageError(f"{source} cannot be copied to {target}: {getattr(error, 'strerror', error)}.") from None


def _copy_aside(data: Path, scratch: Path) -> Path | None:
    """Byte for byte, since they may be damaged."""
    if not (paths := [path for name in folder.DATABASE_FILES if (path := data / name).exists()]):
        return None
    (kept := scratch / "aside").mkdir()
    for path in paths:
        folder.hand_over(Path(shutil.copyfile(path, kept / path.name)), folder.keeper_of(data))
    folder.hand_over(kept, folder.keeper_of(data))
    aside = next(path for number in count(1) if not (path := data / f"before-restore-{number}").exists())
    disk.put_in_place(kept, aside)
    return aside


def _retire_log(path: Path) -> None:
    """A log that was left beside the restored database would be played into it. The old one takes it in first."""
    if path.exists():
        try:
            with closing(sqlite3.connect(path, isolation_level=None)) as database:
                if not files.empty_log(database):
                    raise StorageError(f"Another program has {path} open. Close it. {_NOT_RESTORED}")
        except sqlite3.OperationalError:
            raise
        except sqlite3.DatabaseError:
            pass  # It is damaged, which is often why it is being replaced.
    for name in folder.DATABASE_FILES[1:]:
        path.with_name(name).unlink(missing_ok=True)
