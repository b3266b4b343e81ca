import asyncio
import json
import sqlite3
from contextlib import closing

import pytest

from quickbones.core.errors import StorageError
from quickbones.store import journal
from tests.server.club import COUNT_IN, DATE, play_out
from tests.server.virtual_time import until


def change(club, script):
    with closing(sqlite3.connect(club.data / "quickbones.db")) as database:
        database.executescript(script)


async def test_a_lobby_and_a_result_outlive_the_server(club):
    ann, bob = await club.playing("loop", top=4, **{"build_ms@2": 9000})
    await play_out(ann, bob)
    await club.open()
    await club.rejoin(ann)
    back = await club.rejoin(bob)
    back.match["opens"] = bob.match["opens"]
    assert (back.room, back.view) == (bob.room, bob.view)
    assert (await club.fetch(f"/api/matches/{bob.match['id']}/record")).status == 200


async def test_after_a_restart_play_resumes_when_everyone_is_back(club):
    ann, bob = await club.playing("loop")
    await until(lambda: len(ann.events("flipped")) == 3)
    await club.open()
    first = await club.rejoin(ann)
    await asyncio.sleep(5)
    assert (first.pause, first.view) == ("restart", ann.view)
    await club.rejoin(bob)
    assert (first.pause, first.match["opens"] - first.frame["now"]) == (None, 3000)
    await play_out(first)


@pytest.mark.parametrize("impatient", [False, True])
async def test_after_a_restart_play_does_not_wait_for_ever(club, impatient):
    ann, _ = await club.playing("loop")
    await club.open()
    back = await club.rejoin(ann)
    await (back.ask("set_pause", paused=False) if impatient else asyncio.sleep(8.1))
    assert back.pause is None


async def test_a_bot_that_the_restarted_server_lacks_is_replaced(club):
    ann = await club.create(mode="bot", bot="hard")
    await club.close()
    change(club, "UPDATE tables SET state = CAST(replace(state, 'hard', 'Mine') AS BLOB)")
    await club.open()
    back = await club.rejoin(ann)
    assert back.kinds()[:2] == ["welcome", "room"]
    assert back.match["players"][1]["stand_in"] == "easy" and "Mine" in back.latest["notice"]["message"]
    await until(lambda: back.events("took"))


async def test_a_full_disk_pauses_play_shows_nothing_unsaved_and_loses_nothing(club, caplog):
    ann, bob = await club.playing("shove", wins=2)
    watcher = await club.join(ann, role="watch")
    database = club.registry.store._database
    database.execute("PRAGMA max_page_count = 1")  # It cannot go below the present size.
    playing = asyncio.create_task(play_out(ann, bob))
    await until(lambda: bob.all("notice"), 300)
    await asyncio.sleep(10)
    assert "disk is full" in bob.latest["notice"]["message"] and "disk is full" in caplog.text
    assert bob.pause == "storage"
    ((last_row,),) = club.registry.store.reader.rows("SELECT entries FROM journal ORDER BY id DESC LIMIT 1")
    _, _, (last_saved, *_) = json.loads(last_row)[-1]
    assert bob.frame["at"] <= last_saved < club.registry.rooms[bob.code].room.context.live[0].match.clock
    assert (await club.fetch("/healthz")).status == 503
    assert (await club.create()).latest["error"]["code"] == "storage"
    assert (await ann.attempt("set_pause", paused=False))["code"] == "storage"
    reloaded = await club.rejoin(watcher)
    assert reloaded.kinds() == ["welcome", "room", "notice"]

    database.execute("PRAGMA max_page_count = 1000000")
    await playing
    assert reloaded.view["wins"] == bob.view["wins"]
    assert (await club.fetch("/healthz")).status == 200
    replay = await club.replayed(bob.match["id"])
    seen, kept = ([each["events"] for each in frames if each["events"]] for frames in (bob.all("frame"), replay))
    assert seen[: len(kept)] == kept


async def test_a_start_that_cannot_be_saved_is_not_shown(club):
    ann, bob = await club.lobby("loop")
    club.registry.store._database.execute("PRAGMA query_only = ON")
    await ann.post("start")
    await until(lambda: bob.all("notice"))
    assert bob.match is None
    club.registry.store._database.execute("PRAGMA query_only = OFF")
    await until(lambda: bob.events("flipped"))


@pytest.mark.parametrize(
    ("damage", "words"),
    [
        (lambda data: b"My shopping list\n" * 100, "is damaged"),
        (lambda data: data[: len(data) // 2], "is damaged"),
        (lambda data: data[:1024] + b"\xff" * (len(data) - 1024), "is damaged"),
        (lambda data: data[:60] + (9).to_bytes(4) + data[64:], "has version 9"),
        (lambda data: data[:68] + b"Else" + data[72:], "not a Quickbones database"),
        (lambda data: b"x", "is damaged"),
    ],
)
async def test_a_database_that_cannot_be_used_is_named_and_left_as_it_is(club, damage, words):
    await club.playing("loop")
    await club.close()
    path = club.data / "quickbones.db"
    path.write_bytes(damaged := damage(path.read_bytes()))
    with pytest.raises(StorageError, match=words) as refusal:
        await club.open()
    assert str(path) in str(refusal.value)
    assert path.read_bytes() == damaged


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE tables SET state = CAST('{' AS BLOB)",
        "UPDATE tables SET state = CAST(replace(state, 'shove', 'chess') AS BLOB)",
        """UPDATE tables SET state = CAST(replace(state, '"seated":[1', '"seated":[9') AS BLOB)""",
    ],
)
async def test_one_damaged_table_harms_no_other(club, damage):
    ann = await club.create("shove", mode="bot")
    await until(lambda: ann.events("started"))
    await club.close()
    change(club, damage)
    assert "damaged" in (await club.rejoin(ann)).latest["error"]["message"]
    other = await club.create(mode="bot")
    await asyncio.sleep(COUNT_IN + 2)
    assert other.events("flipped")


@pytest.mark.parametrize(
    "damage",
    [
        "DELETE FROM matches WHERE NOT finished",
        "UPDATE blocks SET first = 1 WHERE match = '{}'",
        "UPDATE blocks SET entries = CAST('[' AS BLOB) WHERE match = '{}'",
    ],
)
async def test_a_damaged_match_costs_its_table_nothing_else(club, damage):
    ann, bob = await club.playing("loop", top=3)
    await play_out(ann, bob)
    await ann.ask("start")
    await asyncio.sleep(COUNT_IN + 5)
    await club.close()
    change(club, damage.format(ann.match["id"]))
    back = await club.rejoin(ann)
    assert (back.match, back.names, back.room["results"]) == (None, ann.names, ann.room["results"])
    assert "damaged" in back.latest["notice"]["message"]
    await back.ask("start")


async def test_a_match_that_is_put_away_unfinished_is_never_served(club):
    ann, _ = await club.playing("loop")
    link = f"/api/matches/{ann.match['id']}/record"
    await ann.ask("to_lobby")
    assert (await club.fetch(link)).status == 404


async def test_the_journal_keeps_only_what_is_in_no_block(club):
    def in_journal():
        return {
            entry[0]
            for (row,) in club.registry.store.reader.rows("SELECT entries FROM journal")
            for entry in json.loads(row)
        }

    ann = await club.create("shove", mode="bot")
    playing = asyncio.create_task(ann.play(0))
    await asyncio.sleep(45)
    (short,) = await club.playing("loop", "Bob", top=3, beat_ms=300)
    await play_out(short)
    assert ann.match["id"] in in_journal()
    await club.open()
    await playing
    back = await club.rejoin(ann)
    assert (back.frame["at"], back.view["chains"]) == (ann.frame["at"], ann.view["chains"])
    await back.play(0)
    assert not in_journal()


async def test_a_backup_taken_in_mid_game_can_be_played_on(club, tmp_path):
    ann = await club.create(mode="bot")
    await until(lambda: len(ann.events("flipped")) == 3)
    (restored := tmp_path / "restored").mkdir()
    change(club, f"VACUUM INTO '{restored}/quickbones.db'")
    club.data, seen = restored, ann.view
    await club.open()
    assert (await club.rejoin(ann)).view == seen


async def test_a_slow_match_does_not_hold_the_journal_for_ever(club, monkeypatch):
    monkeypatch.setattr(journal, "KEPT_ROWS", 10)
    slow, _ = await club.playing("shove", idle_ms=600_000)
    await slow.act(0, "draw")
    (quick,) = await club.playing("loop", "Cat", top=9, beat_ms=300)
    await until(lambda: len(quick.events("flipped")) > 40)
    assert len(club.registry.store.reader.rows("SELECT id FROM journal")) <= 12
    await club.open()
    assert (await club.rejoin(slow)).view["box"] == slow.view["box"] == 54


async def test_matches_side_by_side_all_come_back_after_a_restart(club):
    clients = await club.lobby("loop", "Ann Bo Cy Di")
    await clients[0].ask("set_rota", rota="knockout", side_by_side=True)
    await clients[0].ask("start")
    await asyncio.sleep(8)
    await club.open()
    back = [await club.rejoin(each) for each in clients]
    assert len({each.match["id"] for each in back}) == 2
    assert [(each.match["id"], each.view["spots"]) for each in back] == [
        (each.match["id"], each.view["spots"]) for each in clients
    ]


async def test_results_are_kept_with_their_date_and_who_played(club):
    ann, bob = await club.playing("loop", top=4)
    await play_out(ann, bob)
    first = ann.match
    await ann.ask("to_lobby")
    await club.open()
    back = await club.rejoin(bob)
    (result,) = club.registry.store.reader.results(ann.code)
    assert DATE < result.finished_at < DATE + 2000
    assert [(each.person, each.who.name, each.score) for each in result.placings] == [
        (player["person"], player["name"], score)
        for player, score in zip(first["players"], first["outcome"]["scores"], strict=True)
    ]
    assert [(each["match"], each["finished_at"]) for each in back.room["results"]] == [
        (first["id"], result.finished_at)
    ]
    assert [person["games"] for person in back.room["people"]] == [1, 1]
