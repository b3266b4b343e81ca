"""The data folder: what is in it, who may read it, and which server has it."""

import os
import shutil
import sqlite3
import stat
import sys
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from quickbones.core.errors import StorageError
from quickbones.store.schema import APPLICATION_ID

DATABASE = "quickbones.db"
DATABASE_FILES = DATABASE, f"{DATABASE}-wal", f"{DATABASE}-shm", f"{DATABASE}-journal"
LOCK, ADDRESS, RESERVE, OWNER_KEY = "quickbones.lock", "quickbones.address", "quickbones.reserve", "owner.key"
OWN_FILES = *DATABASE_FILES, LOCK, ADDRESS, RESERVE, OWNER_KEY


class FolderInUse(StorageError):
    """Another process has the folder."""


def cannot_save(folder: Path, why: object) -> StorageError:
    return StorageError(f"Games cannot be saved in {folder}: {why}. Mend that, or choose another folder with --data.")


def claim(folder: Path) -> sqlite3.Connection:
    """Makes the folder if need be, and returns the lock that keeps it ours until it is closed."""
    try:
        folder.mkdir(parents=True, exist_ok=True, mode=0o700)
    except FileExistsError:
        raise cannot_save(folder, "it is a file, not a folder") from None
    except OSError as error:
        raise cannot_save(folder, error.strerror) from None
    try:
        check_user(folder)
        create_private(folder / LOCK)
        held = lock(folder / LOCK)
    except OSError as error:
        raise cannot_save(folder, f"this user cannot write in that folder ({error.strerror})") from None
    except sqlite3.Error as error:
        raise cannot_save(folder, error) from None
    if not held:
        raise FolderInUse(f"Another Quickbones is using {folder}. Stop it first.")
    (folder / ADDRESS).unlink(missing_ok=True)
    _sweep(folder)
    return held


def lock(path: Path) -> sqlite3.Connection | None:
    """None if another process has it. It is SQLite's own lock, which works on every system and ends with its holder."""
    held = sqlite3.connect(path, timeout=0, isolation_level=None, check_same_thread=False)
    try:
        held.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
    except sqlite3.Error as error:
        held.close()
        if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
            raise
        return None
    return held


def note_address(folder: Path, url: str) -> None:
    """For a second server, which sends its user here. A full disk is no reason not to start."""
    with suppress(OSError):
        create_private(folder / ADDRESS)
        (folder / ADDRESS).write_text(url, encoding="utf-8")


def noted_address(folder: Path) -> str:
    """It is true only while the folder is in use, and empty until its server is listening."""
    with suppress(OSError, UnicodeError):
        return (folder / ADDRESS).read_text(encoding="utf-8")
    return ""


def check_user(folder: Path) -> None:
    """Files that another user made here would lock the server's user out. Only root can hand them over.

    It goes by a new file's owner and not by the process's, since some disks give every file the same owner.
    """
    with tempfile.TemporaryFile(dir=folder) as probe:
        user = os.fstat(probe.fileno()).st_uid
    if user and (folder / DATABASE).exists() and (folder / DATABASE).stat().st_uid != user:
        raise StorageError(f"The games in {folder} belong to another user. Run this as that user.")


def create_private(path: Path) -> None:
    """An empty file in the data folder, for the server's user alone. One that is there already is left."""
    keeper = keeper_of(path.parent)
    with suppress(FileExistsError):
        os.close(os.open(path, os.O_CREAT | os.O_EXCL | os.O_WRONLY, 0o600))
        hand_over(path, keeper)


def keeper_of(folder: Path) -> os.stat_result:
    """The server's user is whoever owns the database or, before there is one, the folder."""
    return (folder / DATABASE if (folder / DATABASE).exists() else folder).stat()


def hand_over(path: Path, keeper: os.stat_result) -> None:
    """Makes a file or folder private, and the keeper's even if root has made it."""
    _close_to_others(path)
    if sys.platform != "win32" and not os.geteuid():
        with suppress(PermissionError):  # Some disks have no owners.
            os.chown(path, keeper.st_uid, keeper.st_gid, follow_symlinks=False)


def close_to_others(folder: Path) -> None:
    """Databases hold the deals of live matches. The folder itself is left, since it may have other uses."""
    for name in (*OWN_FILES, *copies(folder)):
        for ending in ("", "-wal"):
            _close_to_others(folder / f"{name}{ending}")


def copies(folder: Path) -> list[str]:
    """The names of the backups and earlier databases that lie here."""
    return sorted(
        path.name
        for path in folder.iterdir()
        if path.name.startswith("before-restore-") or (path.name not in OWN_FILES and _is_a_copy(path))
    )


@contextmanager
def scratch(parent: Path) -> Iterator[Path]:
    """A private folder for files that are not yet whole. One that a kill leaves behind goes when the next is made."""
    _sweep(parent)
    with tempfile.TemporaryDirectory(dir=parent, prefix=".quickbones-", suffix=".part") as name:
        if not (held := lock(Path(name, LOCK))):
            raise FolderInUse(f"Another Quickbones is writing in {parent}. Try again.")
        with closing(held):
            yield Path(name)


def _sweep(parent: Path) -> None:
    for path in parent.glob(".quickbones-*.part*"):
        with suppress(OSError, sqlite3.Error):
            status = path.lstat()
            if stat.S_ISREG(status.st_mode):
                path.unlink()
            elif stat.S_ISDIR(status.st_mode) and _is_ours(status) and (held := lock(path / LOCK)):
                held.close()
                shutil.rmtree(path)


def _is_ours(status: os.stat_result) -> bool:
    return sys.platform == "win32" or status.st_uid == os.geteuid()


def _is_a_copy(path: Path) -> bool:
    # Closing any handle on the live database would drop SQLite's locks, so a link to it is not opened.
    with suppress(OSError):
        if path.is_file() and not path.samefile(path.with_name(DATABASE)):
            with path.open("rb") as file:
                return int.from_bytes(file.read(72)[68:]) == APPLICATION_ID
    return False


def _close_to_others(path: Path) -> None:
    with suppress(OSError):  # It may be missing, or on a disk that has no permissions.
        if (mode := path.lstat().st_mode) & 0o077 and not stat.S_ISLNK(mode):
            path.chmod(stat.S_IMODE(mode) & 0o700)
