"""Checks of the HTTP routes and of the files, against the model."""

import csv
from collections import Counter

from quickbones.games import ALL_GAMES
from quickbones.match.record import read_record, replay
from tests.simulation.faults import expect, expect_same
from tests.simulation.model import Table
from tests.simulation.scoring import Game
from tests.simulation.world import World


async def check_everything(world: World, *, most_games: int | None = 1) -> None:
    world.trail.append("    everything is read back")
    await check_deleted(world)
    for table in world.model.tables.values():
        await check_club(world, table)
    games = [(table, game) for table in world.model.tables.values() for game in table.games.values()]
    for table, game in world.chance.sample(games, min(len(games), most_games or len(games))):
        await check_game(world, table, game)


async def read(world: World, path: str, what: str):
    reply = await world.as_owner("GET", path)
    expect(reply.status == 200, f"{what} gives {reply.status}", path, reply.body[:200])
    return reply


async def check_deleted(world: World) -> None:
    model = world.model
    listed = (await read(world, "api/owner/tables", "the owner's list")).json["tables"]
    wanted = {code: table.is_closed for code, table in model.tables.items()}
    expect_same({each["code"]: each["is_closed"] for each in listed}, wanted, "the owner's list has the wrong tables")
    paths = [f"api/tables/{table.code}" for table in model.deleted_tables[-2:]]
    paths += [f"api/matches/{match}/{part}" for match in model.deleted_matches[-3:] for part in ("record", "summary")]
    for path in paths:
        await check_gone(world, path)
    check_files(world)


async def check_gone(world: World, path: str) -> None:
    expect_same((await world.as_owner("GET", path)).status, 404, "what was deleted can be read", path)


def check_files(world: World) -> None:
    for backup in world.backups:
        expect(
            backup.path.exists() and backup.path.read_bytes() == backup.content, "a backup changed", backup.path.name
        )
    names = [name.encode() for table in world.model.deleted_tables for name in table.names]
    for path in sorted(set(world.server.data.iterdir()) - {backup.path for backup in world.backups}):
        if names and path.is_file():
            content = path.read_bytes()
            found = [name for name in names if name in content]
            expect(not found, "a deleted table's names are in the live files", path.name, found)


async def check_club(world: World, table: Table) -> None:
    club = (await read(world, f"api/tables/{table.code}", "the club page")).json
    nights: dict[int, list[Game]] = {}
    for game in table.results:
        nights.setdefault(game.night, []).append(game)
    told = [(night["number"], [each["match"] for each in night["matches"]]) for night in club["nights"]]
    wanted = [(number, [game.match["id"] for game in games]) for number, games in reversed(nights.items())]
    expect_same(told, wanted, "the club page has the wrong games")
    regulars: dict[int, Counter] = {}
    for night in club["nights"]:
        table.check_standings(night["standings"], night["number"], "a night on the club page")
        expect(night["is_over"] or night["number"] == table.room["night"]["number"], "a past night is not over")
        rows = {row["who"]["id"]: row for row in night["standings"]}
        has_champion = night["is_over"] and any(row["rank"] > 1 for row in rows.values())
        for person, row in rows.items():
            title = int(has_champion and row["rank"] == 1)
            regulars.setdefault(person, Counter()).update(titles=title, nights=1, games=row["games"], wins=row["wins"])
    keys = "titles", "nights", "games", "wins"
    told = {each["who"]["id"]: Counter({key: each[key] for key in keys}) for each in club["regulars"]}
    expect_same(told, regulars, "the club page has the wrong regulars")
    if len(nights) > 1:
        world.reached["a club has past nights"] += 1
    await _check_spreadsheet(world, table, club)


async def _check_spreadsheet(world: World, table: Table, club: dict) -> None:
    text = (await read(world, f"api/tables/{table.code}/results.csv", "the CSV")).body.decode("utf-8-sig")
    rows = list(csv.DictReader(text.splitlines()))
    wanted = [(game.match["id"], chair.score) for game in table.results for chair in game.chairs]
    expect_same([(row["match"], int(row["score"])) for row in rows], wanted, "the CSV has the wrong rows")
    standings = {(night["number"], row["who"]["id"]): row for night in club["nights"] for row in night["standings"]}
    for row in filter(lambda row: row["night_place"], rows):
        shown = standings[int(row["night"]), int(row["person"])]
        told = int(row["night_points"]), int(row["night_place"])
        expect_same(told, (shown["points"], shown["rank"]), "the CSV's totals are not the club's")
    for column, key in {"points": "points", "won": "wins"}.items():
        summed, shown = Counter(), Counter()
        for row in filter(lambda row: row["person"], rows):
            summed[int(row["night"]), int(row["person"])] += int(row[column] or 0)
        for night in club["nights"]:
            shown.update({(night["number"], row["who"]["id"]): row[key] for row in night["standings"]})
        expect_same(summed, shown, f"the CSV's `{column}` does not add up to the club's")


async def check_game(world: World, table: Table, game: Game) -> None:
    match, base = game.match, f"api/matches/{game.match['id']}"
    record = await read(world, f"{base}/record", "a record")
    replay(read_record(record.body), ALL_GAMES)
    summary = (await read(world, f"{base}/summary", "a summary")).json
    for kept in (record.json, summary):
        expect_same(kept["outcome"], match["outcome"], "a replay has another outcome")
    expect_same(summary.get("is_void", False), game.is_void, "a summary is wrong about being void")
    kept = []
    for number in range(len(summary["page_times"])):
        kept += [frame["events"] for frame in (await read(world, f"{base}/pages/{number}", "a page")).json["frames"]]
    seen, rest = list(table.moves[match["id"]]), iter(kept)
    while seen and seen[-1][0]["type"] == "race":  # A press that came after the last move is no move.
        seen.pop()
    lost = next((events for events in seen if events not in rest), None)
    expect(not lost, "a replay lacks a move that was seen", lost)
    movers = {entry[2] for entry in record.json["entries"]}
    for seat, (player, chair) in enumerate(zip(match["players"], game.chairs, strict=False)):
        is_absent = not (match["game"].startswith("real_") or seat in movers or player["connected"])
        if game.was_watched and player["bot_share"] < 0.5:
            expect_same(not chair.is_scored, is_absent, "`absent` is wrong", player)


async def check_privacy(world: World, table: Table) -> None:
    """A lock that has lapsed shows only when someone next knocks."""
    if table.room["locked"] and table.lock_may_lapse(world.server.date()):
        return
    is_private = table.is_closed or table.room["locked"]
    barred = {person["member"]: person["barred"] for person in table.room["people"]}
    others = [token for each in world.model.tables.values() if each is not table for token in each.members]
    for token in [None, *others[:1], *(table.members if is_private else ())]:
        belongs = token in table.members and barred.get(table.members[token], "table") != "table"
        path = f"api/tables/{table.code}" + world.chance.choice(["", "/results.csv", "/nights/1/awards"])
        status = (await world.server.fetch(path, bearer=token)).status
        world.reached[f"a table's past gives {status}"] += 1
        expect_same(
            status, 403 if is_private and not belongs else 200, "the wrong people can read a table's past", path
        )
