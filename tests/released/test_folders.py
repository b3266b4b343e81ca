"""The data folders and backups of e8a23f3."""

import asyncio
import shutil
import sqlite3
from contextlib import closing

import pytest

from quickbones.store.schema import VERSION
from tests.released.stored import (
    E8A23F3,
    announced,
    check_past,
    check_points,
    check_sums,
    digest,
    pick,
    played,
    read,
    trimmed,
)
from tests.server.club import COUNT_IN
from tests.server.virtual_time import until

FACTS = {folder: read(E8A23F3 / f"{folder}.json") for folder in ("club", "two-servers", "damaged")}
CLUB, TWO, DAMAGED = (facts["tables"] for facts in FACTS.values())
ONLY_IN_THE_BACKUP = TWO.pop("only_in_the_backup")
DATED = "quickbones-20260105.db"


def lay_out(club, folder):
    """The server will start some minutes after the release's stopped."""
    shutil.copytree(E8A23F3 / folder, club.data)
    club.date = FACTS[folder]["date"]


def restore(club, run, folder, backup):
    club.date = FACTS[folder]["date"]
    assert run(["restore", str(backup / "backup.db"), "--data", str(club.data)]).code == 0


def proof(table):
    return {"Authorization": f"Bearer {next(iter(table['tokens'].values()))}"}


async def past(club, table):
    """Its club page and its spreadsheet."""
    path = f"/api/tables/{table['code']}"
    page, spreadsheet = [await club.fetch(each, headers=proof(table)) for each in (path, f"{path}/results.csv")]
    assert (page.status, spreadsheet.status) == (200, 200)
    return page.json, spreadsheet.body.decode("utf-8-sig")


async def check_kept(club, table):
    check_past(table, *await past(club, table))
    for match, kept in table["records"].items():
        assert digest((await club.fetch(f"/api/matches/{match}/record")).json) == kept
        assert (await club.fetch(f"/api/matches/{match}/summary")).json["outcome"]


async def check_listed(club, tables):
    await club.open()
    listed = (await club.as_owner("GET", "tables")).json
    assert sorted(each["code"] for each in listed["tables"]) == sorted(table["code"] for table in tables.values())
    for table in tables.values():
        matches = (await club.as_owner("GET", f"tables/{table['code']}")).json["matches"]
        assert {each["match"] for each in matches} == set(table["records"])


async def come_back(club, table):
    """Its people's clients by name, the host's first."""
    clients = {}
    for name, token in table["tokens"].items():
        clients[name] = await club.enter("join", code=table["code"], token=token, if_unknown="refuse")
        assert clients[name].all("error") == []
    room, old = host_of(clients).room, table["room"]
    assert pick([room], "mode", "game", "settings", "locked", "owner") == pick(
        [old], "mode", "game", "settings", "locked", "owner"
    )
    people, old_people = (
        sorted(pick(each["people"], "id", "name", "look", "member"), key=lambda person: person["id"])
        for each in (room, old)
    )
    assert trimmed(people, old_people) == old_people
    return clients


def host_of(clients):
    return next(iter(clients.values()))


def check_on_show(host, table):
    old = {name: table["room"]["match"][name] for name in ("id", "game", "options", "players", "outcome")}
    assert trimmed(host.match, old) == old
    assert trimmed(host.all("frame")[0], table["frame"]) == table["frame"]


async def finish(club, clients):
    """Play out the match on show, or else a new one, and check that its record replays."""
    host = host_of(clients)
    if not host.match or host.match["outcome"]:
        await host.ask("start")
    await until(lambda: not host.match["pause"])
    await asyncio.sleep(COUNT_IN)
    async with asyncio.timeout(3600):
        await asyncio.gather(*(clients[each["name"]].play(seat) for seat, each in enumerate(host.match["players"])))
    await until(lambda: host.match["outcome"])
    assert (await club.fetch(f"/api/matches/{host.match['id']}/summary")).json["outcome"] == host.match["outcome"]


@pytest.mark.parametrize("folder", FACTS)
async def test_a_folder_is_upgraded_at_the_start_and_keeps_every_game(club, folder):
    lay_out(club, folder)
    await club.open()
    with closing(sqlite3.connect(club.data / "quickbones.db")) as database:
        assert database.execute("PRAGMA user_version").fetchone() == (VERSION,)
    for table in FACTS[folder]["tables"].values():
        await check_kept(club, table)


@pytest.mark.parametrize("folder", FACTS)
async def test_nights_that_were_over_keep_their_standings_and_the_others_are_rescored(club, folder):
    lay_out(club, folder)
    for _ in ("upgraded", "restarted"):
        await club.open()
        for table in FACTS[folder]["tables"].values():
            check_points(table, (await past(club, table))[0])


@pytest.mark.parametrize("folder", FACTS)
async def test_the_spreadsheet_adds_up_to_the_club_page(club, folder):
    lay_out(club, folder)
    for table in FACTS[folder]["tables"].values():
        check_sums(*await past(club, table))


async def test_a_night_that_lapsed_before_the_upgrade_keeps_its_standings(club):
    lay_out(club, "club")
    club.date += 9 * 3600
    table = CLUB["unfinished"]
    await finish(club, await come_back(club, table))
    tonight, before = (await past(club, table))[0]["nights"]
    assert (tonight["number"], before["is_over"]) == (2, True)
    assert announced(before["standings"]) == announced(table["room"]["night"]["standings"])


async def test_the_podium_is_as_it_was_announced_and_stays_so_after_the_next_night(club):
    lay_out(club, "club")
    table = CLUB["podium"]
    clients, podium = await come_back(club, table), announced(table["room"]["night"]["standings"])
    night = clients["Ann"].room["night"]
    assert (night["is_finished"], announced(night["standings"])) == (True, podium)
    await finish(club, clients)
    tonight, before = (await past(club, table))[0]["nights"]
    assert announced(before["standings"]) == podium
    assert tonight["standings"][0]["points"] == 10


async def test_a_night_in_progress_is_rescored_at_its_table(club):
    lay_out(club, "club")
    ann = (await come_back(club, CLUB["knockout"]))["Ann"]
    assert announced(ann.room["night"]["standings"]) == [("Ann", 1, 10, 1, 1), ("Eve", 2, 1, 1, 0)]


@pytest.mark.parametrize("source", ["folder", "backup"])
async def test_the_knockout_is_played_on_to_its_champion(club, run, tmp_path, source):
    if source == "folder":
        lay_out(club, "club")
    else:
        restore(club, run, "club", shutil.copytree(E8A23F3 / "club-backup", tmp_path / "backup"))
    table = CLUB["knockout"]
    clients = await come_back(club, table)
    ann, old = clients["Ann"], table["room"]["night"]
    check_on_show(ann, table)
    assert trimmed(ann.room["night"]["bracket"], old["bracket"]) == old["bracket"]
    await finish(club, clients)
    await finish(club, clients)
    [final] = ann.room["night"]["bracket"][-1]
    assert final["winner"] == ann.match["players"][ann.match["outcome"]["winners"][0]]["person"]
    assert final["sides"][0]["name"] == "Ann"


@pytest.mark.parametrize("name", ["lapsed", "unfinished", "locked"])
async def test_a_table_plays_another_game(club, name):
    lay_out(club, "club")
    clients = await come_back(club, CLUB[name])
    if name != "lapsed":
        check_on_show(clients["Ann"], CLUB[name])
    await finish(club, clients)


async def test_the_lock_and_the_closure_hold(club):
    lay_out(club, "club")
    locked, closed = CLUB["locked"], CLUB["closed"]
    assert (await club.enter("join", code=locked["code"])).latest["error"]["code"] == "locked"
    ann = await club.enter("join", code=closed["code"], token=closed["tokens"]["Ann"])
    assert ann.latest["error"]["code"] == "closed"
    assert (await club.as_owner("DELETE", f"tables/{closed['code']}/closed")).status == 204
    await finish(club, await come_back(club, closed))


@pytest.mark.parametrize("name", ["locked", "closed"])
async def test_only_its_people_read_the_past_of_a_locked_or_closed_table(club, name):
    lay_out(club, "club")
    for ending in ("", "/results.csv"):
        path = f"/api/tables/{CLUB[name]['code']}{ending}"
        askers = ({}, proof(CLUB["podium"]), proof(CLUB[name]))
        assert [(await club.fetch(path, headers=each)).status // 100 for each in askers] == [4, 4, 2]


async def test_a_backup_brings_back_every_table(club, run, tmp_path):
    restore(club, run, "club", shutil.copytree(E8A23F3 / "club-backup", tmp_path / "backup"))
    await check_listed(club, CLUB)
    for table in CLUB.values():
        await check_kept(club, table)
        check_points(table, (await past(club, table))[0])


async def check_both_servers(club):
    await check_listed(club, TWO)
    for table in TWO.values():
        await check_kept(club, table)
    clients = await come_back(club, TWO["second"])
    check_on_show(host_of(clients), TWO["second"])
    await finish(club, clients)
    await finish(club, await come_back(club, TWO["moved"]))


async def test_after_one_start_the_second_servers_file_is_not_needed(club):
    lay_out(club, "two-servers")
    await club.open()
    await club.close()
    for path in club.data.glob("quickbones-2.*"):
        path.unlink()
    await check_both_servers(club)


@pytest.mark.parametrize("left_out", [("*20260105",), ()], ids=["two files", "with the copy of the dated backup"])
async def test_a_backup_of_two_servers_brings_back_both(club, run, tmp_path, left_out):
    ignore = shutil.ignore_patterns(*left_out)
    restore(club, run, "two-servers", shutil.copytree(E8A23F3 / "two-servers-backup", tmp_path / "b", ignore=ignore))
    await check_both_servers(club)


async def test_a_dated_backup_in_the_folder_is_not_served(club):
    lay_out(club, "two-servers")
    code, [match] = ONLY_IN_THE_BACKUP["code"], ONLY_IN_THE_BACKUP["records"]
    for path in (f"/api/tables/{code}", f"/api/matches/{match}/record"):
        assert (await club.fetch(path)).status == 404
    assert (await club.enter("join", code=code)).latest["error"]["code"] == "no_table"


async def test_a_dated_backup_in_the_folder_is_untouched_by_deletions(club):
    lay_out(club, "two-servers")
    await club.open()
    matches = [f"matches/{match}" for match in TWO["first"]["records"]]
    for path in (*matches, *(f"tables/{table['code']}" for table in TWO.values())):
        assert (await club.as_owner("DELETE", path)).status == 204
    await club.open()
    assert (await club.as_owner("GET", "tables")).json["tables"] == []
    await club.close()
    assert (club.data / DATED).read_bytes() == (E8A23F3 / "two-servers" / DATED).read_bytes()


@pytest.mark.parametrize("name", DAMAGED)
async def test_a_damaged_table_opens_without_its_match_and_plays_another(club, name):
    lay_out(club, "damaged")
    table = DAMAGED[name]
    clients = await come_back(club, table)
    room, old = clients["Ann"].room, table["room"]
    assert room["match"] is None
    assert trimmed(room["results"], old["results"]) == old["results"]
    assert played(room["night"]["standings"]) == played(old["night"]["standings"])
    await finish(club, clients)
    await club.open()
    assert (await come_back(club, table))["Ann"].room["night"]["games"] == old["night"]["games"] + 1
