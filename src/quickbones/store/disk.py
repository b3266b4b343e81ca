"""Getting bytes onto the disk itself, and keeping some room on it."""

import os
import shutil
import sys
from contextlib import suppress
from pathlib import Path

from quickbones.store.folder import RESERVE, create_private

RESERVE_BYTES = 2 << 20
SPARE_BYTES = 50 << 20


def flush(path: Path) -> None:
    """Returns when a power cut could no longer take the file's contents."""
    with path.open("rb+") as file:
        if sys.platform == "darwin":
            import fcntl

            with suppress(OSError):  # A Mac's fsync stops at the drive's cache. Not every disk can do better.
                fcntl.fcntl(file, fcntl.F_FULLFSYNC)
        os.fsync(file.fileno())


def put_in_place(source: Path, target: Path) -> None:
    """Renames a file or a folder of files, so that it is there whole or not at all."""
    for file in source.iterdir() if source.is_dir() else [source]:
        flush(file)
    source.replace(target)
    with suppress(OSError):  # Windows cannot open a folder, and has no need to.
        handle = os.open(target.parent, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)


def keep_reserve(folder: Path) -> None:
    """SQLite needs room even to delete, so a file holds some for the day that the disk is full.

    It takes at most half of what is free. Its bytes are random, since some disks store zeros in no room at all.
    """
    with suppress(OSError):
        create_private(path := folder / RESERVE)
        held = path.stat().st_size
        if (more := min(RESERVE_BYTES, (held + shutil.disk_usage(folder).free) // 2) - held) > 0:
            with path.open("ab") as file:
                file.write(os.urandom(more))


def spend_reserve(folder: Path) -> None:
    with suppress(OSError):
        (folder / RESERVE).unlink()
