"""From database version 1, starting with the folder that a killed release left behind."""

import json
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from quickbones.core.errors import StorageError
from quickbones.store import files, migration
from quickbones.store.reader import Reader

KILLED = Path(__file__).parents[1] / "released" / "data" / "bc7573e" / "killed"
KILL_AT_EVERY_STEP = """
import itertools, os, pathlib, shutil, signal, sqlite3, sys
from quickbones.store import files

def step(*_):
    if next(steps) == fatal:
        os.kill(os.getpid(), signal.SIGKILL)

def connect(*arguments, connect=sqlite3.connect, **options):
    database = connect(*arguments, **options)
    database.set_trace_callback(step)
    return database

def replace(self, target, replace=pathlib.Path.replace):
    step(), replace(self, target), step()

sqlite3.connect, pathlib.Path.replace = connect, replace
for fatal in itertools.count():
    folder = shutil.copytree(sys.argv[1], pathlib.Path(sys.argv[2], str(fatal)))
    if not os.fork():
        steps = itertools.count()
        files.open_to_write(folder / "quickbones.db")
        step()
        os._exit(0)
    if not os.wait()[1]:
        break
"""


@pytest.fixture
def old(tmp_path):
    return shutil.copytree(KILLED, tmp_path / "old") / "quickbones.db"


def contents(path):
    with closing(sqlite3.connect(path)) as database:
        names = [name for (name,) in database.execute("SELECT name FROM sqlite_master WHERE type = 'table'")]
        columns = {name: "code, state" if name == "tables" else "*" for name in names}
        rows = {name: database.execute(f"SELECT {columns[name]} FROM {name}").fetchall() for name in names}
        return database.execute("PRAGMA user_version").fetchone()[0], rows


def upgraded(path):
    files.open_to_write(path).close()
    return contents(path)


@pytest.mark.sweep
@pytest.mark.skipif(sys.platform == "win32", reason="It forks.")
def test_a_kill_at_any_step_leaves_one_version_or_the_other_and_the_next_start_finishes(old, tmp_path):
    before, after = contents(old), upgraded(old)
    subprocess.run([sys.executable, "-c", KILL_AT_EVERY_STEP, KILLED, tmp_path / "kills"], check=True)
    versions = []
    for folder in (tmp_path / "kills").iterdir():
        left = contents(shutil.copytree(folder, tmp_path / "looked at" / folder.name) / "quickbones.db")
        assert left in (before, after)
        versions.append(left[0])
        assert upgraded(folder / "quickbones.db") == after
        assert [path.name for path in folder.glob("*.v1*")] == ["quickbones.db.v1"]
        assert contents(folder / "quickbones.db.v1") == before
    assert versions.count(1) > 50 and versions.count(2) > 1


def test_records_are_the_same_bytes_and_finished_matches_have_results(old):
    _, before = contents(old)
    upgraded(old)
    with closing(Reader(old)) as reader:
        finished = {match: record for match, is_finished, record in before["matches"] if is_finished}
        assert {match: b"".join(reader.record_pieces(match)) for match in finished} == finished != {}
        assert reader.rows("SELECT count(*), max(finished_at) FROM results") == [(len(finished), None)]
        for code, state in before["tables"]:
            room, sitting = reader.room(code), json.loads(state)["sitting"]
            if sitting:
                assert [room.screen_of(chair.person) for chair in room.match.chairs] == [
                    chair["member"] for chair in sitting["chairs"]
                ]
            if sitting and sitting["id"] in finished:
                (result,) = reader.results(code)
                assert [each.person for each in result.placings] == [chair.person for chair in room.match.chairs]


def test_a_different_copy_that_is_there_already_is_kept(old):
    (earlier := old.with_name("quickbones.db.v1")).write_text("an earlier copy")
    before = contents(old)
    upgraded(old)
    assert earlier.read_text() == "an earlier copy" and contents(old.with_name("quickbones.db.v1-2")) == before


def test_what_was_damaged_is_carried_over_and_stops_nothing(old):
    with closing(sqlite3.connect(old)) as database:
        database.executescript(
            "INSERT INTO tables VALUES ('BAD', CAST('{' AS BLOB)), ('WORSE', CAST('{\"lineup\": 1}' AS BLOB));"
            "INSERT INTO matches VALUES ('bad', 1, CAST('[]' AS BLOB))"
        )
    _, rows = upgraded(old)
    assert {("BAD", b"{"), ("WORSE", b'{"lineup": 1}')} < set(rows["tables"]) and ("bad", 1, b"[]") in rows["matches"]


def test_a_disk_that_fills_halfway_changes_nothing_and_is_named(old, monkeypatch):
    before, migrate = contents(old), migration.from_version_1

    def on_a_small_disk(database):
        (pages,) = database.execute("PRAGMA page_count").fetchone()
        database.execute(f"PRAGMA max_page_count = {pages + 20}")
        migrate(database)

    monkeypatch.setattr(migration, "from_version_1", on_a_small_disk)
    with pytest.raises(StorageError, match="cannot be upgraded: database or disk is full"):
        files.open_to_write(old)
    assert contents(old) == before


def test_names_that_could_not_be_seen_or_told_apart_are_mended(old):
    seats = [{"id": n, "name": name, "member": 1, "bot": None} for n, name in enumerate(["Sam", "Sam", "\u200b"], 1)]
    lineup = {"game_name": "loop", "settings": {}, "seats": seats, "official": None, "last_id": 3}
    members = {"members": {"1": {"token_hash": "", "is_tv": False}}, "last_member": 1}
    state = {"code": "B", "mode": "friends", "day": None, "lineup": lineup, "sitting": None, **members}
    with closing(sqlite3.connect(old)) as database, database:
        database.execute("INSERT INTO tables VALUES ('B', ?)", (json.dumps(state).encode(),))
    upgraded(old)
    with closing(Reader(old)) as reader:
        assert [person.name for person in reader.room("B").people.values()] == ["Sam", "Sam 2", "Player 3"]
