"""Who may read and write the data folder."""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest

from tests.released.stored import E8A23F3

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="It uses POSIX permissions.")
as_root = pytest.mark.skipif(sys.platform == "win32" or os.getuid() != 0, reason="Only root can be two users.")

SERVER, STRANGER = 65534, 65533
AS_A_USER = """
import asyncio, concurrent.futures.thread, encodings.ascii, os, pathlib, sys
from quickbones.core.errors import StorageError
from quickbones.store import backup, writer
from quickbones.store.owner_key import owner_key

async def serve():
    store = writer.Store(data)
    owner_key(data)
    print(*(path.name for path in data.iterdir() if path.stat().st_mode & 0o077), end="")
    store.close()

data = pathlib.Path(sys.argv[1])
os.umask(0)
if not os.getuid():  # Permissions do not bind root.
    os.setgid({user}), os.setuid({user})
try:
    {statement}
except StorageError as error:
    print(error)
"""
SERVE = "asyncio.run(serve())"
COMMANDS = [SERVE, "backup.back_up(data, data / 'monday.db')", "backup.restore(data, data.with_name('backup.db'))"]


@pytest.fixture
def data():
    with tempfile.TemporaryDirectory() as name:  # Not under `tmp_path`, which only its owner can enter.
        Path(name).chmod(0o755)
        shutil.copy(E8A23F3 / "club-backup" / "backup.db", name)
        (folder := Path(name, "data")).mkdir()
        for path in (folder, shutil.copy(E8A23F3 / "club-backup" / "backup.db", folder / "quickbones.db")):
            Path(path).chmod(0o777 if path == folder else 0o666)
            if not os.getuid():
                os.chown(path, SERVER, SERVER)
        yield folder
        folder.chmod(0o700)


def run(statement, data, user=SERVER):
    """Returns its error, or the names of the files that a running server leaves open to other users."""
    script = AS_A_USER.format(statement=statement, user=user)
    return subprocess.check_output([sys.executable, "-c", script, data], text=True)


@pytest.mark.parametrize("is_new", [True, False])
def test_only_the_servers_user_can_read_its_files_whoever_made_the_folder(data, is_new):
    if is_new:
        (data / "quickbones.db").unlink()
    assert run(SERVE, data) == ""


@as_root
@pytest.mark.parametrize("user", [0, STRANGER])
@pytest.mark.parametrize("statement", COMMANDS)
def test_a_command_that_someone_else_runs_never_locks_the_servers_user_out(data, statement, user):
    said = run(statement, data, user)
    assert "belong to another user" in said if user else said == ""
    assert run(SERVE, data) == ""


@pytest.mark.parametrize(
    ("path", "mode", "cause"), [("", 0o555, "write in that folder"), ("quickbones.db", 0o444, "write to quickbones.db")]
)
def test_a_sound_database_that_cannot_be_written_is_not_called_damaged(data, path, mode, cause):
    (data / path).chmod(mode)
    said = run(SERVE, data)
    assert f"this user cannot {cause}" in said and "Move it" not in said
