"""The secret that proves who runs a server. It is kept with the games, so the owner's link outlasts a restart."""

import re
import secrets
from contextlib import suppress
from pathlib import Path

from quickbones.core.errors import StorageError
from quickbones.store.folder import OWNER_KEY, create_private


def owner_key(folder: Path) -> str:
    """A file that is missing, or holds anything but a long key, gets a new one."""
    path = folder / OWNER_KEY
    try:
        with suppress(FileNotFoundError):
            if found := re.fullmatch(rb"\s*([\w-]{22,64})\s*", path.read_bytes()):
                return found[1].decode()
        key = secrets.token_hex(16)
        path.unlink(missing_ok=True)
        create_private(path)
        path.write_text(f"{key}\n", encoding="ascii")
    except OSError as error:
        raise StorageError(f"The owner's key cannot be kept in {path}: {error.strerror}.") from None
    return key
