"""From database version 1 to 2, in the caller's one transaction: a kill at any point leaves one or the other.

It writes plain JSON and not today's classes, so that it still makes version 2 when those have moved on. Whatever
it cannot read is carried over as it is, and is reported as damaged when someone opens it.
"""

import filecmp
import json
import os
import re
import sqlite3
import sys
from collections import Counter
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Any

import msgspec

from quickbones.core.errors import OptionError
from quickbones.core.looks import nth_look
from quickbones.games import find_game
from quickbones.rooms import names
from quickbones.rooms.results import Placing, Result
from quickbones.store.journal import file_entries
from quickbones.store.schema import SCHEMA, block_rows, encode, match_row, result_rows, table_row

NAME_LENGTH = 40

Json = dict[str, Any]
_DAMAGE = (OptionError, ValueError, LookupError, TypeError, AttributeError, msgspec.DecodeError)


def keep_copy(database: sqlite3.Connection, path: Path) -> None:
    """As `quickbones.db.v1`, which appears whole or not at all. A different copy that is there already is kept."""
    partial = path.with_name(f"{path.name}.v1-partial")
    partial.unlink(missing_ok=True)
    try:
        database.execute("VACUUM INTO ?", (str(partial),))
        with partial.open("r+b") as file:
            os.fsync(file.fileno())
        copies = (path.with_name(f"{path.name}.v1" + (f"-{number}" if number > 1 else "")) for number in count(1))
        partial.replace(next(name for name in copies if not name.exists() or filecmp.cmp(name, partial, shallow=False)))
    finally:
        partial.unlink(missing_ok=True)


def from_version_1(database: sqlite3.Connection) -> None:
    old = ("tables", "matches", "journal", "recovered")
    for name in old:
        database.execute(f"ALTER TABLE {name} RENAME TO old_{name}")
    for statement in SCHEMA:
        database.execute(statement)

    for match, finished, record in database.execute("SELECT id, finished, record FROM old_matches ORDER BY rowid"):
        _split_record(database, match, finished, record)
    rows = database.execute(
        "SELECT match, number, entry FROM old_recovered UNION SELECT match, number, entry FROM old_journal"
    )
    file_entries(database, [(match, number, msgspec.Raw(entry)) for match, number, entry in rows])

    for code, saved in database.execute("SELECT code, state FROM old_tables"):
        with suppress(*_DAMAGE):
            saved = encode(_room(database, json.loads(saved)))
        database.execute(*table_row(code, saved))
    for name in old:
        database.execute(f"DROP TABLE old_{name}")


def _split_record(database: sqlite3.Connection, match: str, finished: bool, record: bytes) -> None:
    writes = [match_row(match, finished, record)]
    with suppress(*_DAMAGE):
        parts = msgspec.json.decode(record, type=dict[str, msgspec.Raw])
        entries = msgspec.json.decode(parts["entries"], type=list[msgspec.Raw])
        heading = encode(parts | {"entries": []})
        results = result_rows(None, _result(match, json.loads(heading))) if finished else ()
        writes = [match_row(match, finished, heading), *block_rows(match, 0, entries), *results]
    for write in writes:
        database.execute(*write)


def _result(match: str, heading: Json) -> Result:
    outcome = heading["outcome"]
    scores, shares = dict(enumerate(outcome["scores"])), dict(enumerate(outcome["shares"]))
    game = find_game(heading["game"])
    teams = dict(enumerate(game.setup.teams(game.configure_as_recorded(heading["options"], heading["seats"]))))
    placings = (
        Placing(
            person=None,
            name=player["name"],
            bot=player.get("bot"),
            score=scores.get(chair),
            share=shares.get(chair, 0),
            bot_share=0,
            team=teams.get(chair, chair),
            **msgspec.structs.asdict(nth_look(chair)),
        )
        for chair, player in enumerate(heading["players"])
    )
    return Result(match, heading["game"], None, outcome["reason"], tuple(placings), night=0)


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
        each["look"] = msgspec.to_builtins(nth_look(number))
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
    (played,) = database.execute("SELECT total(count) FROM blocks WHERE match = ?", (match,)).fetchone()
    chairs = [
        {
            "person": person,
            "name": chair["name"],
            "named": _is_named(chair),
            "bot": chair["bot"],
            "by_screen": not chair["bot"],
            # Version 1 did not note when a stand-in began.
            "stand_ins": [{"bot": chair["stand_in"], "start": int(played)}] if chair["stand_in"] else [],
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
