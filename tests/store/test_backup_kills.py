"""A backup or a restore that is killed halfway."""

import shutil
import sys

import pytest

from quickbones.store import backup, files
from tests.released.stored import E8A23F3
from tests.store.killing import contents, killed_at_every_step

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="It forks.")
BACKUP = E8A23F3 / "club-backup" / "backup.db"


def games(folder):
    files.open_to_write(folder / "quickbones.db", 0).close()
    _, rows = contents(folder / "quickbones.db")
    return sorted(code for code, _ in rows["tables"]), sorted(rows["blocks"])


@pytest.mark.sweep
@pytest.mark.parametrize("name", ["damaged", "two-servers"])
def test_a_killed_restore_leaves_the_old_games_or_the_new(tmp_path, name):
    old = games(shutil.copytree(E8A23F3 / name, tmp_path / "old"))
    backup.restore(tmp_path / "new", BACKUP)
    new, left = games(tmp_path / "new"), []
    for folder in killed_at_every_step(
        f"backup.restore(folder, pathlib.Path({str(BACKUP)!r}))", E8A23F3 / name, tmp_path / "kills"
    ):
        left.append([old, new].index(games(folder)))
        shutil.rmtree(folder)
    assert set(left) == {0, 1}


def test_a_killed_backup_is_whole_or_missing_and_the_next_clears_up_after_it(tmp_path):
    backup.back_up(shutil.copytree(E8A23F3 / "club", tmp_path / "club"), tmp_path / "whole.db")
    folders = killed_at_every_step("backup.back_up(folder, folder / 'monday.db')", E8A23F3 / "club", tmp_path / "kills")
    assert any(list(folder.glob(".*.part")) for folder in folders)
    for folder in folders:
        assert not (folder / "monday.db").exists() or contents(folder / "monday.db") == contents(tmp_path / "whole.db")
        backup.back_up(folder, folder / "tuesday.db")
        assert not list(folder.glob(".*"))
