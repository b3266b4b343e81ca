"""What the server's owner can do to its tables, and what `--keep-days` does."""

import asyncio
import json
import shutil
import sqlite3
import stat
import subprocess
import sys
from contextlib import closing

import pytest

from quickbones.server.removals import DAY_SECONDS, TIDY_EVERY_SECONDS
from quickbones.store import backup, files
from tests.released.stored import BC7573E
from tests.server.club import COUNT_IN, play_out
from tests.server.test_manual import validator
from tests.server.virtual_time import settle, until

TABLES = ("tables", "matches", "blocks", "results", "placings", "nights", "closed")


def rows(club):
    with closing(sqlite3.connect(club.data / "quickbones.db")) as database:
        return {table: database.execute(f"SELECT count(*) FROM {table}").fetchone()[0] for table in TABLES}


def holding(folder, text):
    """It searches in another process, since closing a handle on the database would drop this one's locks."""
    search = f"import pathlib; print(*(p.name for p in pathlib.Path().iterdir() if {text} in p.read_bytes()))"
    return subprocess.check_output([sys.executable, "-c", search], cwd=folder, text=True).split()


async def finished(club, names="Ann Bob"):
    clients = await club.playing("loop", names, top=3)
    await play_out(*clients)
    return clients


async def on_the_virtual_clock(function, *arguments):
    return function(*arguments)


async def has_replay(club, match):
    return (await club.fetch(f"/api/matches/{match}/record")).status == 200


async def test_every_route_of_the_owners_needs_the_key(club):
    ann, _ = await finished(club)
    routes = [route for route in club._runner.app.router.routes() if "owner" in route.resource.canonical]
    assert len(routes) > 10
    for route in routes:
        path = route.resource.canonical.format(code=ann.code, match=ann.match["id"], knock=1)
        for offer in (None, "Bearer ", f"Bearer {club.key[:-1]}", f"Bearer {ann.token}", "Bearer é"):
            reply = await club.fetch(path, route.method, headers={"Authorization": offer} if offer else {})
            assert reply.status == 403, path
    assert not ann.is_closed and club.key not in str(ann.messages)


async def test_the_owner_sees_a_knock_and_answers_it(club):
    ann, bob = await club.lobby("loop")
    await ann.ask("set_lock", locked=True)
    await club.open()
    phone = await club.join(bob, waits=True)
    await phone.ask("knock", name="Ann")
    (knock,) = (await club.as_owner("GET", "tables")).json["tables"][0]["knocks"]
    statuses = [(await club.as_owner("PUT", f"tables/{ann.code}/knocks/{knock['id']}")).status for _ in range(2)]
    await settle()
    assert statuses == [204, 400] and phone.room["host"] == phone.member


async def test_the_key_outlasts_a_restart_is_private_and_is_replaced_if_it_is_spoilt(club):
    await club.open()
    key, path = club.key, club.data / "owner.key"
    await club.open()
    assert club.key == key and (sys.platform == "win32" or stat.S_IMODE(path.stat().st_mode) == 0o600)
    for spoilt in (b"", b"short", b"\xff" * 40):
        path.write_bytes(spoilt)
        await club.open()
        assert len(club.key) == 32 and club.key != key


async def test_the_owner_sees_open_tables_first_and_each_ones_matches(club):
    ann, _ = await finished(club)
    (cy,) = await club.lobby("shove", "Cy")
    await cy.close()
    listed = (await club.as_owner("GET", "tables")).json
    seen = [(table["code"], table["game"], table["names"], table["screens"]) for table in listed["tables"]]
    assert seen == [(ann.code, "loop", ["Ann", "Bob"], 2), (cy.code, "shove", ["Cy"], 0)] and listed["total"] == 2
    detail = (await club.as_owner("GET", f"tables/{ann.code.lower()}")).json
    assert [match["match"] for match in detail["matches"]] == [ann.match["id"]]
    validator("TableList").validate(listed)
    validator("TableDetail").validate(detail)
    validator("ReachInfo").validate((await club.as_owner("GET", "reach")).json)
    for path in ("tables/BBBBBB", "tables/%C3%A9", "matches/nothing"):
        assert (await club.as_owner("DELETE", path)).status == 404


async def test_a_closed_table_puts_everyone_out_until_it_is_reopened_even_after_a_restart(club):
    ann, bob = await club.playing("loop")
    (other,) = await club.lobby("loop", "Cy")
    await asyncio.sleep(5)
    flips = ann.view["flips"]
    assert (await club.as_owner("PUT", f"tables/{ann.code}/closed")).status == 204
    await until(lambda: ann.is_closed and bob.is_closed)
    assert (bob.latest["error"]["code"], bob.latest["error"]["fatal"], other.is_closed) == ("closed", True, False)
    await club.open()
    for attempt in (await club.rejoin(ann), await club.join(ann, "Di")):
        assert attempt.latest["error"]["code"] == "closed"
    await club.as_owner("DELETE", f"tables/{ann.code}/closed")
    back = await club.rejoin(ann)
    assert (back.names, back.view["flips"]) == (["Ann", "Bob"], flips)
    await club.as_owner("DELETE", f"tables/{ann.code}/closed")
    await back.ask("probe")
    assert not back.is_closed


async def test_a_deleted_table_leaves_no_row_though_it_was_in_play_and_people_keep_coming(club):
    ann, _ = await finished(club)
    first = ann.match["id"]
    await ann.ask("start")
    await asyncio.sleep(COUNT_IN + 3)
    deleting = asyncio.create_task(club.as_owner("DELETE", f"tables/{ann.code}"))
    await asyncio.gather(deleting, *(club.join(ann, "Late") for _ in range(10)))
    await until(lambda: ann.is_closed)
    assert "deleted" in ann.latest["error"]["message"] and not await has_replay(club, first)
    await club.open()
    assert (await club.rejoin(ann)).latest["error"]["code"] == "no_table"
    assert rows(club) == dict.fromkeys(TABLES, 0)


async def test_a_table_that_is_deleted_while_it_waits_for_a_player_stays_deleted(club):
    ann, _ = await club.playing("loop")
    await club.open()
    await club.rejoin(ann)
    await club.as_owner("DELETE", f"tables/{ann.code}")
    await asyncio.sleep(60)
    assert rows(club) == dict.fromkeys(TABLES, 0)


async def test_a_deleted_match_leaves_the_standings_and_the_screen(club):
    ann, bob = await finished(club)
    first = ann.match["id"]
    await ann.ask("start")
    assert "being played" in (await club.as_owner("DELETE", f"matches/{first}")).json["message"]
    await play_out(ann, bob)
    second = ann.match["id"]
    assert (await club.as_owner("DELETE", f"matches/{second}")).status == 204
    await settle()
    await club.open()
    for each in (ann, await club.rejoin(ann)):
        assert (each.match, each.room["night"]["games"]) == (None, 1)
        assert [result["match"] for result in each.room["results"]] == [first]
    assert [await has_replay(club, match) for match in (first, second)] == [True, False]


@pytest.mark.parametrize("way_out", ["closed", "idle", "full"])
async def test_every_move_is_kept_however_a_table_leaves_memory(club, way_out):
    await club.open(tables=1)
    ann, bob = await club.playing("shove", top=6, goal=3)
    playing = asyncio.create_task(play_out(ann, bob))
    await until(lambda: sum(ann.view["wins"]) == 2, 600)
    if way_out == "closed":
        await club.as_owner("PUT", f"tables/{ann.code}/closed")
        await club.as_owner("DELETE", f"tables/{ann.code}/closed")
    else:
        await asyncio.gather(ann.close(), bob.close())
        await (asyncio.sleep(120) if way_out == "idle" else (await club.create()).close())
    await playing
    assert ann.code not in club.registry.rooms
    first = await club.rejoin(ann)
    assert (first.view["wins"], first.pause) == (ann.view["wins"], "closed" if way_out == "closed" else None)
    await play_out(first, await club.rejoin(bob))
    await club.open()
    assert (await club.rejoin(ann)).match["outcome"] == first.match["outcome"]
    assert (await club.fetch(f"/api/matches/{ann.match['id']}/summary")).status == 200


@pytest.mark.parametrize("in_memory", [True, False])
async def test_a_deleted_final_is_played_again(club, in_memory):
    ann, bob = await club.lobby("loop", top=3)
    await ann.ask("set_rota", rota="knockout")
    await ann.ask("start")
    await play_out(ann)
    final = ann.match["id"]
    await ann.ask("finish_night")
    if not in_memory:
        await club.open()
    await club.as_owner("DELETE", f"matches/{final}")
    ann, bob = await club.rejoin(ann), await club.rejoin(bob)
    assert (ann.room["night"]["is_finished"], ann.room["night"]["bracket"][0][0]["winner"]) == (False, None)
    await ann.ask("start")


async def test_what_is_deleted_is_gone_from_the_files_and_from_caches_and_the_copies_are_named(club):
    ann, _ = await finished(club, "Wilhelmina Bob")
    await finished(club, "Cy Di")
    backup.back_up(club.data, club.data / "monday")
    for part in ("summary", "pages/0", "record"):
        assert (await club.fetch(f"/api/matches/{ann.match['id']}/{part}")).headers["Cache-Control"] == "no-store"
    await club.as_owner("DELETE", f"tables/{ann.code}")
    assert holding(club.data, b"Wilhelmina") == (await club.as_owner("GET", "copies")).json["copies"] == ["monday"]


async def test_a_deletion_that_a_backup_holds_up_is_scrubbed_later(club):
    ann, _ = await finished(club, "Wilhelmina Bob")
    with closing(files.open_to_read(club.data / "quickbones.db")) as reading:
        reading.executescript("BEGIN; SELECT * FROM tables")
        assert (await club.as_owner("DELETE", f"tables/{ann.code}")).status == 204
    assert holding(club.data, b"Wilhelmina")
    await asyncio.sleep(TIDY_EVERY_SECONDS)
    await settle()
    assert not holding(club.data, b"Wilhelmina")


@pytest.mark.parametrize("keep_days", [None, 30])
async def test_keep_days_deletes_only_what_is_old_and_only_if_asked(club, keep_days, monkeypatch):
    (old, _), (undated, _), (regular, _) = [await finished(club) for _ in range(3)]
    club.date += 29 * DAY_SECONDS
    await club.open()
    recent, _ = await finished(club)
    await club.close()
    with closing(sqlite3.connect(club.data / "quickbones.db")) as database, database:
        for client, days in ((old, 29), (regular, 0), (recent, 0)):
            used_at = club.date - days * DAY_SECONDS
            database.execute("UPDATE tables SET used_at = ? WHERE code = ?", (used_at, client.code))
        database.execute("UPDATE tables SET used_at = NULL WHERE code = ?", (undated.code,))
        database.execute("UPDATE results SET finished_at = NULL WHERE table_code = ?", (undated.code,))
    before = rows(club)
    monkeypatch.setattr(asyncio, "to_thread", on_the_virtual_clock)
    await club.open({"keep_days": keep_days})
    await settle()
    assert rows(club) == before
    club.date += 2 * DAY_SECONDS
    await asyncio.sleep(TIDY_EVERY_SECONDS + 1)
    clients = old, undated, regular, recent
    replays = [await has_replay(club, each.match["id"]) for each in clients]
    tables = ["room" in (await club.rejoin(each)).latest for each in clients]
    assert replays == ([False, False, False, True] if keep_days else [True] * 4)
    assert tables == ([False, False, True, True] if keep_days else [True] * 4)


async def test_the_first_releases_games_can_be_backed_up_restored_deleted_and_pruned(club, tmp_path, monkeypatch):
    facts = json.loads((BC7573E / "killed.json").read_bytes())
    welcomes = {name: table["screens"][0]["welcome"] for name, table in facts["tables"].items()}
    matches = [each["match"]["id"] for each in facts["finished"]]
    shutil.copytree(BC7573E / "killed", tmp_path / "old")
    backup.back_up(tmp_path / "old", tmp_path / "backup.db")
    backup.restore(club.data, tmp_path / "backup.db")
    monkeypatch.setattr(asyncio, "to_thread", on_the_virtual_clock)
    await club.open({"keep_days": 30})
    await settle()

    listed = (await club.as_owner("GET", "tables")).json["tables"]
    assert {each["code"] for each in listed if each["game"]} == {each["code"] for each in welcomes.values()}
    assert all([await has_replay(club, match) for match in matches])
    ada = await club.enter("join", code=welcomes["shove"]["code"], token=welcomes["shove"]["token"])
    before = facts["tables"]["shove"]["screens"][0]["view"]
    assert [chain["tiles"] for chain in ada.view["chains"]] == [chain["tiles"] for chain in before["chains"]]
    await club.as_owner("DELETE", f"tables/{ada.code}")
    await club.as_owner("DELETE", f"matches/{matches[0]}")
    assert [await has_replay(club, match) for match in matches] == [False] + [True] * (len(matches) - 1)
    assert rows(club)["tables"] == len(welcomes) - 1

    await finished(club)  # What has no date counts as being as old as this.
    await club.close()
    with closing(sqlite3.connect(club.data / "quickbones.db")) as database, database:
        database.execute("UPDATE tables SET used_at = ? WHERE used_at", (club.date,))
    club.date += 31 * DAY_SECONDS
    await club.open({"keep_days": 30})
    await asyncio.sleep(1)
    assert rows(club) == dict.fromkeys(TABLES, 0)
