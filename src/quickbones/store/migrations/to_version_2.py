"""From version 1, whose rooms had seats and members, and whose records were kept whole."""

import json
import re
import sqlite3
import sys
from collections import Counter
from contextlib import suppress
from typing import Any

import msgspec

from quickbones.rooms.people import names

OLD_SCHEMA = (
    "CREATE TABLE tables (code, state)",
    "CREATE TABLE matches (id, finished, record)",
    "CREATE TABLE journal (id, match, number, entry)",
    "CREATE TABLE recovered (match, number, entry)",
)
SCHEMA = (
    "CREATE TABLE tables (code TEXT PRIMARY KEY, used_at INTEGER, state BLOB NOT NULL)",
    "CREATE TABLE matches (id TEXT PRIMARY KEY, finished INTEGER NOT NULL, heading BLOB NOT NULL)",
    """CREATE TABLE blocks (
        match TEXT NOT NULL, first INTEGER NOT NULL, count INTEGER NOT NULL, entries BLOB NOT NULL,
        PRIMARY KEY (match, first))""",
    "CREATE TABLE journal (id INTEGER PRIMARY KEY, entries BLOB NOT NULL)",
    """CREATE TABLE results (
        id INTEGER PRIMARY KEY, match TEXT NOT NULL UNIQUE, table_code TEXT, game TEXT NOT NULL,
        finished_at INTEGER, reason TEXT NOT NULL, night INTEGER NOT NULL)""",
    "CREATE INDEX results_by_table ON results (table_code)",
    """CREATE TABLE placings (
        match TEXT NOT NULL, chair INTEGER NOT NULL, person INTEGER, name TEXT NOT NULL, bot TEXT,
        score INTEGER, share REAL NOT NULL, bot_share REAL NOT NULL, team INTEGER NOT NULL,
        colour INTEGER NOT NULL, emblem INTEGER NOT NULL, PRIMARY KEY (match, chair)) WITHOUT ROWID""",
    f"PRAGMA application_id = {int.from_bytes(b'QBon')}",
    "PRAGMA user_version = 2",
)
NAME_LENGTH = 40
BLOCK_ENTRIES = 100
DAMAGE = (ValueError, LookupError, TypeError, AttributeError, msgspec.DecodeError)

Json = dict[str, Any]
encode = msgspec.json.encode


def migrate(database: sqlite3.Connection) -> None:
    """It also takes a blank database, and one that has version 2 already."""
    (version,) = database.execute("PRAGMA user_version").fetchone()
    old = ("tables", "matches", "journal", "recovered") if version == 1 else ()
    for name in old:
        database.execute(f"ALTER TABLE {name} RENAME TO old_{name}")
    for statement in SCHEMA if version < 2 else ():
        database.execute(statement)
    # Some files of version 2 have this table, and some do not.
    database.execute("CREATE TABLE IF NOT EXISTS closed (code TEXT PRIMARY KEY) WITHOUT ROWID")
    if old:
        _convert(database)
    for name in old:
        database.execute(f"DROP TABLE old_{name}")


def _convert(database: sqlite3.Connection) -> None:
    for match, finished, record in database.execute("SELECT id, finished, record FROM old_matches ORDER BY rowid"):
        database.execute("INSERT INTO matches VALUES (?, ?, ?)", (match, finished, record))
        with suppress(*DAMAGE):
            _split_record(database, match, finished, record)
    for match, number, entry in database.execute(
        "SELECT match, number, entry FROM old_recovered UNION SELECT match, number, entry FROM old_journal"
    ):
        database.execute("INSERT INTO journal VALUES (NULL, ?)", (encode([(match, number, msgspec.Raw(entry))]),))
    for code, saved in database.execute("SELECT code, state FROM old_tables"):
        with suppress(*DAMAGE):
            saved = encode(_room(database, json.loads(saved)))
        database.execute("INSERT INTO tables VALUES (?, strftime('%s', 'now'), ?)", (code, saved))


def _split_record(database: sqlite3.Connection, match: str, finished: bool, record: bytes) -> None:
    parts = msgspec.json.decode(record, type=dict[str, msgspec.Raw])
    entries = msgspec.json.decode(parts["entries"], type=list[msgspec.Raw])
    heading = encode(parts | {"entries": []})
    database.execute("UPDATE matches SET heading = ? WHERE id = ?", (heading, match))
    for first in range(0, len(entries), BLOCK_ENTRIES):
        block = entries[first : first + BLOCK_ENTRIES]
        database.execute("INSERT INTO blocks VALUES (?, ?, ?, ?)", (match, first, len(block), encode(block)))
    if finished:
        _add_result(database, match, json.loads(heading))


def _add_result(database: sqlite3.Connection, match: str, heading: Json) -> None:
    outcome = heading["outcome"]
    scores, shares = dict(enumerate(outcome["scores"])), dict(enumerate(outcome["shares"]))
    in_teams = any(
        heading["options"].get(name) not in (None, False, "none") for name in ("teams", "relay", "roles", "across")
    )
    placings = [
        (
            match,
            chair,
            player["name"],
            player.get("bot"),
            scores.get(chair),
            shares.get(chair, 0),
            chair % 2 if in_teams else chair,
            *_look(chair).values(),
        )
        for chair, player in enumerate(heading["players"])
    ]
    database.execute(
        "INSERT INTO results VALUES (NULL, ?, NULL, ?, NULL, ?, 0)", (match, heading["game"], outcome["reason"])
    )
    database.executemany("INSERT INTO placings VALUES (?, ?, NULL, ?, ?, ?, ?, 0, ?, ?, ?)", placings)


def _look(number: int) -> Json:
    return {"colour": number % 12, "emblem": (number + number // 12) % 12}


def _count_entries(database: sqlite3.Connection, match: str) -> int:
    ends = """SELECT first + count FROM blocks WHERE match = :match
        UNION SELECT number + 1 FROM old_recovered WHERE match = :match
        UNION SELECT number + 1 FROM old_journal WHERE match = :match"""
    return max((int(end) for (end,) in database.execute(ends, {"match": match})), default=0)


def _room(database: sqlite3.Connection, old: Json) -> Json:
    """A seat becomes a person with the same id, and a member a screen."""
    lineup, sitting = old["lineup"], old["sitting"]
    room = {
        "code": old["code"],
        "mode": old["mode"],
        "day": old["day"],
        "lineup": {
            "game_name": lineup["game_name"],
            "settings": lineup["settings"],
            "seated": [seat["id"] for seat in lineup["seats"]],
            "official": lineup["official"],
        },
        "people": {seat["id"]: _person(seat["id"], seat) for seat in lineup["seats"]},
        "screens": old["members"],
        "last_person": lineup["last_id"],
        "last_screen": old["last_member"],
        "owner": 1 if "1" in old["members"] else None,
    }
    if sitting:
        room["match"] = _match(database, room, sitting)
    _mend_names(room)
    _give_looks(room)
    return room


def _give_looks(room: Json) -> None:
    people = room["people"]
    chairs = room["match"]["chairs"] if "match" in room else []
    for number, each in enumerate([*people.values(), *(chair for chair in chairs if chair["person"] not in people)]):
        each["look"] = _look(number)
    for chair in chairs:
        chair["look"] = people.get(chair["person"], chair)["look"]


def _mend_names(room: Json) -> None:
    """Version 1 allowed names that cannot be seen, or told apart."""
    people, taken = room["people"], list[str]()
    for person in people.values():
        if not (name := names.clean(person["name"], sys.maxsize)):
            name, person["named"] = f"Player {person['id']}", False
        person["name"] = names.distinct(name, taken, NAME_LENGTH)
        taken.append(person["name"])
    for chair in room["match"]["chairs"] if "match" in room else ():
        if person := people.get(chair["person"]):
            chair["name"], chair["named"] = person["name"], person["named"]


def _person(number: int, seat: Json) -> Json:
    return {
        "id": number,
        "name": seat["name"],
        "named": _is_named(seat),
        "screen": seat["member"],
        "bot": seat["bot"],
        "handicaps": seat.get("handicaps", {}),
    }


def _is_named(seat: Json) -> bool:
    return not (seat["bot"] or re.fullmatch(r"Player \d+", seat["name"]))


def _match(database: sqlite3.Connection, room: Json, sitting: Json) -> Json:
    match, paused = sitting["id"], sitting["paused"]
    played = _count_entries(database, match)
    chairs = [
        {
            "person": person,
            "name": chair["name"],
            "named": _is_named(chair),
            "bot": chair["bot"],
            "by_screen": not chair["bot"],
            # Version 1 did not note when a stand-in began.
            "stand_ins": [{"bot": chair["stand_in"], "start": played}] if chair["stand_in"] else [],
        }
        for chair, person in zip(sitting["chairs"], _who_sits(room, sitting["chairs"]), strict=True)
    ]
    database.execute("UPDATE results SET table_code = ? WHERE match = ?", (room["code"], match))
    for index, chair in enumerate(chairs):
        database.execute(
            "UPDATE placings SET person = ? WHERE match = ? AND chair = ?", (chair["person"], match, index)
        )
    return {"id": match, "chairs": chairs, "paused": paused, "hold": paused if paused in ("asked", "idle") else None}


def _who_sits(room: Json, chairs: list[Json]) -> list[int | None]:
    """Version 1 tied a chair only to a screen. Its person is the one there with its name, or the only one."""
    found: list[int | None] = [None] * len(chairs)
    held = Counter(chair["member"] for chair in chairs if chair["member"])
    for by_name in (True, False):
        for index, chair in enumerate(chairs):
            for number, person in room["people"].items():
                alike = person["screen"] == chair["member"] and bool(person["bot"]) == bool(chair["bot"])
                fits = person["name"] == chair["name"] if by_name else held[chair["member"]] == 1
                if alike and fits and not found[index] and number not in found:
                    found[index] = number
    for index, chair in enumerate(chairs):
        if chair["member"] and not found[index]:  # They gave up their seat in the next match.
            number = found[index] = room["last_person"] = room["last_person"] + 1
            room["people"][number] = _person(number, chair)
    return found
