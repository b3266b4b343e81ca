import subprocess
import sys
import tempfile
from pathlib import Path

import pytest

from quickbones.store import files

OPEN_AS_A_USER = """
import os, pathlib, random, shutil, sys
from quickbones.store import files
if not os.getuid():
    os.setuid(65534)  # Permissions do not bind root.
try:
    files.open_to_write(files.claim(pathlib.Path(sys.argv[1]))[0])
except files.StorageError as error:
    print(error)
"""


@pytest.mark.skipif(sys.platform == "win32", reason="It uses POSIX permissions.")
@pytest.mark.parametrize(
    ("folder_mode", "file_mode", "cause"),
    [(0o555, 0o666, "write in that folder"), (0o777, 0o444, "write to quickbones.db")],
)
def test_a_sound_database_that_cannot_be_written_is_not_called_damaged(folder_mode, file_mode, cause):
    with tempfile.TemporaryDirectory() as name:  # Not under `tmp_path`, which only its owner can enter.
        path, lock = files.claim(Path(name))
        files.open_to_write(path).close()
        lock.close()
        path.with_suffix(".lock").chmod(0o666)
        path.chmod(file_mode)
        path.parent.chmod(folder_mode)
        said = subprocess.run([sys.executable, "-c", OPEN_AS_A_USER, name], capture_output=True, text=True).stdout
    assert f"this user cannot {cause}" in said and "Move it" not in said
