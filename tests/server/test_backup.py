"""`quickbones backup` and `quickbones restore`."""

import asyncio
import shutil
import sqlite3
import sys
from contextlib import closing
from pathlib import Path

import pytest

from tests.cli.conftest import run  # noqa: F401
from tests.server.club import play_out

# ruff: noqa: F811, ASYNC240


async def test_a_backup_made_in_mid_match_restores_it_over_later_games(club, run):
    ann, bob = await club.playing("loop", top=3)
    await play_out(ann, bob)
    first = ann.match["id"]
    record = (await club.fetch(f"/api/matches/{first}/record")).body
    await ann.ask("start")
    await asyncio.sleep(7)
    seen = ann.view
    assert seen["flips"] and run(["backup", "my backup #1.db", "--data", str(club.data)]).code == 0
    assert sys.platform == "win32" or Path("my backup #1.db").stat().st_mode & 0o077 == 0
    await play_out(ann, bob)
    later = await club.create()
    restore = ["restore", "my backup #1.db", "--data", str(club.data)]
    assert run(restore).refused("Stop it")

    log = (club.data / "quickbones.db-wal").read_bytes()
    await club.close()
    (club.data / "quickbones.db-wal").write_bytes(log)  # As a crash leaves it.
    assert "before-restore-1" in run(restore).out
    assert (club.data / "before-restore-1" / "quickbones.db-wal").exists()
    back = [await club.rejoin(each) for each in (ann, bob)]
    assert (back[0].view["spots"], back[0].match["outcome"]) == (seen["spots"], None)
    assert (await club.fetch(f"/api/matches/{first}/record")).body == record
    assert (await club.rejoin(later)).latest["error"]["code"] == "no_table"
    await play_out(*back)


@pytest.mark.parametrize("name", ["quickbones-20260105.db", "quickbones-2.db"])
async def test_nothing_ever_writes_to_a_backup_in_the_data_folder(club, run, name):
    ann = await club.create()
    run(["backup", f"data/{name}", "--data", "data"])
    before = (club.data / name).read_bytes()
    await club.open()
    await club.as_owner("DELETE", f"tables/{ann.code}")
    assert run("backup next.db --data data").code == 0 and [path.name for path in Path().glob("next*")] == ["next.db"]
    await club.close()
    assert run("restore next.db --data data").code == 0
    assert (await club.rejoin(ann)).latest["error"]["code"] == "no_table"
    assert (club.data / name).read_bytes() == before


@pytest.mark.parametrize(
    ("command", "words"),
    [
        ("backup new.db --data nowhere", "no saved games"),
        ("backup good.db --data data", "already exists"),
        ("backup data/quickbones.db --data data", "already exists"),
        ("backup data/quickbones.db-journal --data data", "needs the name"),
        ("restore partial.db --data data", "'results' is missing"),
        ("backup nowhere/new.db --data data", "No such file"),
        ("restore nothing.db --data data", "no file nothing.db"),
        ("restore data --data data", "no file data"),
        ("restore empty.db --data data", "is empty"),
        ("restore half.db --data data", "Nothing has been restored"),
        ("restore text.db --data data", "Nothing has been restored"),
    ],
)
async def test_a_wrong_call_names_its_cause_and_changes_nothing(club, run, command, words):
    await club.create()
    await club.close()
    run("backup good.db --data data")
    good = Path("good.db").read_bytes()
    for name, content in (("empty.db", b""), ("half.db", good[: len(good) // 2]), ("text.db", b"some words " * 50)):
        Path(name).write_bytes(content)
    with closing(sqlite3.connect(shutil.copy("good.db", "partial.db"))) as database:
        database.execute("DROP TABLE results")
    before = {path: path.read_bytes() for path in Path().rglob("*.db")}
    assert run(command).refused(words)
    assert {path: path.read_bytes() for path in Path().rglob("*.db")} == before and not list(Path().rglob("*.part"))
