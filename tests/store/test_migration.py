"""Upgrading the folders that killed releases left behind."""

import json
import shutil
import sqlite3
import sys
from contextlib import closing
from pathlib import Path

import pytest

from quickbones.core.errors import StorageError
from quickbones.service.routes import Ask, Routes
from quickbones.store import files
from quickbones.store.folder import lock
from quickbones.store.migrations import to_version_2
from quickbones.store.reader import Reader
from tests.released.stored import E8A23F3
from tests.site.tabs import finish
from tests.store.killing import contents, killed_at_every_step

KILLED = Path(__file__).parents[1] / "released" / "data" / "bc7573e" / "killed"
DATE = 1_800_000_000


@pytest.fixture
def old(tmp_path):
    return shutil.copytree(KILLED, tmp_path / "old") / "quickbones.db"


def upgraded(path):
    files.open_to_write(path, DATE).close()
    return contents(path)


@pytest.mark.sweep
@pytest.mark.skipif(sys.platform == "win32", reason="It forks.")
@pytest.mark.parametrize(("original", "version"), [(KILLED, 1), (E8A23F3 / "two-servers", 2)])
def test_a_kill_at_any_step_leaves_the_old_version_or_the_new_and_the_next_start_finishes(original, version, tmp_path):
    before = contents(shutil.copytree(original, tmp_path / "before") / "quickbones.db")
    after = upgraded(shutil.copytree(original, tmp_path / "after") / "quickbones.db")
    versions = []
    for folder in killed_at_every_step(
        f"files.open_to_write(folder / 'quickbones.db', {DATE})", original, tmp_path / "kills"
    ):
        left = contents(shutil.copytree(folder, tmp_path / "looked at") / "quickbones.db")
        assert left == before or left[0] == 3
        versions.append(left[0])
        assert upgraded(folder / "quickbones.db") == after
        assert [path.name for path in folder.glob("quickbones.db.v*")] == [f"quickbones.db.v{version}"]
        assert contents(folder / f"quickbones.db.v{version}") == before
        for each in (folder, tmp_path / "looked at"):
            shutil.rmtree(each)
    assert versions.count(version) > 50 and versions.count(3) > 1


@pytest.mark.parametrize("original", [KILLED, E8A23F3 / "club"])
def test_an_upgraded_database_has_the_tables_and_indexes_of_a_new_one(original, tmp_path):
    def layout(path):
        upgraded(path)
        with closing(sqlite3.connect(path)) as database:
            columns = "SELECT t.name, t.tbl_name, c.* FROM sqlite_master AS t LEFT JOIN pragma_table_info(t.name) AS c"
            return set(database.execute(columns))

    assert layout(shutil.copytree(original, tmp_path / "old") / "quickbones.db") == layout(tmp_path / "quickbones.db")


def test_a_version_2_from_before_tables_could_be_closed_is_upgraded_too(tmp_path):
    path = shutil.copytree(E8A23F3 / "club", tmp_path / "old") / "quickbones.db"
    with closing(sqlite3.connect(path)) as database:
        database.execute("DROP TABLE closed")
    assert upgraded(path)[1]["closed"] == []


@pytest.mark.parametrize(("name", "is_taken_in"), [("quickbones-2.db", True), ("quickbones-3.db", False)])
def test_only_a_second_servers_file_is_taken_in_and_it_is_kept_under_another_name(tmp_path, name, is_taken_in):
    folder = shutil.copytree(E8A23F3 / "two-servers", tmp_path / "old")
    shutil.copy(E8A23F3 / "club-backup" / "backup.db", folder / "quickbones-3.db")
    codes = set(dict(contents(shutil.copytree(folder, tmp_path / "looked at") / name)[1]["tables"]))
    before = (folder / name).read_bytes()
    found = codes & set(dict(upgraded(folder / "quickbones.db")[1]["tables"]))
    assert found == (codes if is_taken_in else set())
    assert (folder / (f"{name}.v2" if is_taken_in else name)).read_bytes() == before


def test_a_second_server_that_is_still_running_holds_up_the_upgrade(tmp_path):
    path = shutil.copytree(E8A23F3 / "two-servers", tmp_path / "old") / "quickbones.db"
    with closing(lock(path.with_name("quickbones-2.lock"))), pytest.raises(StorageError, match="Stop it first"):
        upgraded(path)
    assert contents(path)[0] == 2


def test_records_are_the_same_bytes_and_finished_matches_have_results(old):
    _, before = contents(old)
    upgraded(old)
    with closing(Reader(old)) as reader:
        finished = {match: record for match, is_finished, record in before["matches"] if is_finished}
        served = {match: finish(Routes(reader).answer(Ask(f"matches/{match}/record", 0))).body for match in finished}
        assert served == finished != {}
        assert reader.rows("SELECT count(*), max(finished_at) FROM results") == [(len(finished), None)]
        for code, state in before["tables"]:
            room, sitting = reader.room(code), json.loads(state)["sitting"]
            if sitting:
                assert [room.screen_of(chair.person) for chair in room.chairs] == [
                    chair["member"] for chair in sitting["chairs"]
                ]
            if sitting and sitting["id"] in finished:
                (result,) = reader.results(code)
                assert [each.person for each in result.placings] == [chair.person for chair in room.chairs]


def test_a_different_copy_that_is_there_already_is_kept(old):
    (earlier := old.with_name("quickbones.db.v1")).write_text("an earlier copy")
    before = contents(old)
    upgraded(old)
    assert earlier.read_text() == "an earlier copy" and contents(old.with_name("quickbones.db.v1-2")) == before


def test_what_was_damaged_is_carried_over_and_stops_nothing(old):
    with closing(sqlite3.connect(old)) as database:
        database.executescript(
            "INSERT INTO tables VALUES ('BAD', CAST('{' AS BLOB)), ('WORSE', CAST('{\"lineup\":1}' AS BLOB));"
            "INSERT INTO matches VALUES ('bad', 1, CAST('[]' AS BLOB))"
        )
    _, rows = upgraded(old)
    assert {("BAD", b"{"), ("WORSE", b'{"lineup":1}')} < set(rows["tables"]) and ("bad", 1, b"[]", None) in rows[
        "matches"
    ]


def test_a_disk_that_fills_halfway_changes_nothing_and_is_named(old, monkeypatch):
    before, migrate = contents(old), to_version_2.migrate

    def on_a_small_disk(database):
        (pages,) = database.execute("PRAGMA page_count").fetchone()
        database.execute(f"PRAGMA max_page_count = {pages + 20}")
        migrate(database)

    monkeypatch.setattr(to_version_2, "migrate", on_a_small_disk)
    with pytest.raises(StorageError, match="cannot be upgraded: database or disk is full"):
        files.open_to_write(old, DATE)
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
        assert [person.who.name for person in reader.room("B").people.values()] == ["Sam", "Sam 2", "Player 3"]
