"""A table's past over HTTP: its nights, their awards, and the spreadsheet."""

import asyncio
import csv
import io
from collections import Counter

import pytest

from quickbones.core.spreadsheet import as_text
from quickbones.server.limits import Rate
from tests.server.club import COUNT_IN, play_out

NAMES = ["=1+1", "李小龍", 'Zoë,"Z"', "@SUM(A1)"]
WEEK = 7 * 24 * 3600


async def two_nights(club):
    clients = await club.playing("loop", " ".join(NAMES), top=4, beat_ms=300)
    await play_out(*clients)
    await clients[3].ask("leave")
    await club.open()
    club.date += WEEK
    clients = [await club.rejoin(each) for each in clients[:2]]
    await clients[0].ask("configure", game="shove", preset="quick")
    await clients[0].ask("start")
    await asyncio.sleep(COUNT_IN)
    await play_out(*clients)
    return clients[0], f"/api/tables/{clients[0].code.lower()}"


async def test_a_club_has_its_nights_its_regulars_and_their_replays(club):
    host, path = await two_nights(club)
    told = (await club.fetch(path)).json
    assert [(each["number"], each["is_over"], len(each["standings"])) for each in told["nights"]] == [
        (2, False, 2),
        (1, True, 4),
    ]
    assert told["nights"][0]["standings"] == host.room["night"]["standings"]
    assert {each["who"]["name"]: each["nights"] for each in told["regulars"]} == dict(
        zip(NAMES, (2, 2, 1, 1), strict=True)
    )
    champions = [row["who"] for row in told["nights"][1]["standings"] if row["rank"] == 1]
    assert [each["who"] for each in told["regulars"] if each["titles"]] == champions
    first = (await club.fetch(f"/api/matches/{told['nights'][1]['matches'][0]['match']}/summary")).json
    awards = (await club.fetch(f"{path}/nights/1/awards")).json["awards"]
    feats = {(each["kind"], each["seat"] + 1, each["merit"]) for each in first["review"]["awards"]}
    assert {(each["kind"], each["seat"], each["merit"]) for each in awards} == feats != set()


async def test_the_spreadsheet_has_a_row_for_each_player_and_no_formula(club):
    host, path = await two_nights(club)
    reply = await club.fetch(f"{path}/results.csv")
    assert reply.headers["Content-Type"] == "text/csv; charset=utf-8" and reply.body.startswith(b"\xef\xbb\xbfnight,")
    rows = list(csv.DictReader(io.StringIO(reply.body.decode("utf-8-sig"))))
    assert [row["name"] for row in rows] == ["'=1+1", "李小龍", 'Zoë,"Z"', "'@SUM(A1)", "'=1+1", "李小龍"]
    assert [(row["night"], row["game"], row["finished_utc"][:10]) for row in rows[3:5]] == [
        ("1", "loop", "2027-01-15"),
        ("2", "shove", "2027-01-22"),
    ]
    assert [int(row["score"]) for row in rows[4:]] == host.match["outcome"]["scores"]
    assert sorted((row["won"], row["points"]) for row in rows[4:]) == [("0", "1"), ("1", "10")]


@pytest.mark.parametrize(("query", "separator", "half"), [("", ",", "0.5"), ("?decimal=comma", ";", "0,5")])
async def test_the_spreadsheet_adds_up_to_the_club_page_in_the_readers_own_form(club, query, separator, half):
    _, path = await two_nights(club)
    await club.registry.store.write([("UPDATE placings SET bot_share = 0.5 WHERE chair = 2", ())])
    text = (await club.fetch(f"{path}/results.csv{query}")).body.decode("utf-8-sig")
    rows, totals = list(csv.DictReader(io.StringIO(text), delimiter=separator)), Counter()
    for row in rows:
        totals[int(row["night"]), int(row["person"])] += int(row["points"])
    nights = (await club.fetch(path)).json["nights"]
    assert +totals == {
        (each["number"], row["who"]["id"]): row["points"] for each in nights for row in each["standings"]
    }
    assert rows[2]["stand_in_share"] == half


async def test_a_past_knockout_keeps_its_champion_and_a_voided_game_keeps_only_its_replay(club):
    ann, bo, cy = await club.lobby("real_shove", "Ann Bo Cy")
    await ann.ask("set_rota", rota="knockout")
    matches = []
    for winner in (cy, cy, ann):
        if len(matches) == 2:
            await ann.ask("void", match=matches[1])
        await ann.ask("start")
        seat = next(seat for seat, each in enumerate(ann.match["players"]) if each["member"] == winner.member)
        for kind, fields in (("win", {"side": seat}), ("finish", {})):
            await winner.act(seat, kind, step=winner.view["step"], **fields)
            await asyncio.sleep(1)
        matches.append(ann.match["id"])
    await ann.ask("new_night")
    await club.open()
    (night,) = (await club.fetch(f"/api/tables/{bo.code}")).json["nights"]
    assert [(row["who"]["name"], row["points"]) for row in night["standings"]] == [("Ann", 10), ("Cy", 11), ("Bo", 1)]
    assert [each["match"] for each in night["matches"]] == [matches[0], matches[2]]
    assert [(await club.fetch(f"/api/matches/{each}/summary")).json["is_void"] for each in matches] == [
        False,
        True,
        False,
    ]


@pytest.mark.parametrize("route", ["", "/results.csv", "/nights/1/awards"])
@pytest.mark.parametrize("shut", ["locked", "closed"])
async def test_a_table_that_lets_nobody_in_shows_its_past_only_to_its_own_people(club, shut, route):
    async def status(token=None):
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        return (await club.fetch(f"/api/tables/{ann.code}{route}", headers=headers)).status

    ann, bo, cy = await club.lobby("loop", "Ann Bo Cy")
    await ann.ask("remove", member=cy.member)
    await ann.ask("set_lock", locked=False)
    assert [await status(), await status(cy.token)] == [200, 403]
    await (ann.ask("set_lock", locked=True) if shut == "locked" else club.as_owner("PUT", f"tables/{ann.code}/closed"))
    for _ in range(2):
        assert [await status(each) for each in (None, "wrong", "é", cy.token)] == [403] * 4
        assert [await status(each) for each in (bo.token, club.key)] == [200] * 2
        await club.open()


async def test_a_browser_can_ask_which_of_its_games_and_tables_still_stand(club):
    host, _ = await two_nights(club)
    second, first = (each["match"] for each in host.room["results"])
    await club.as_owner("DELETE", f"matches/{first}")
    tables = [{"code": code, "token": token} for code in (host.code, "BBBBBB") for token in (host.token, "wrong")]
    reply = await club.fetch("/api/played", "POST", json={"matches": [first, second, "é"], "tables": tables})
    assert reply.json == {"matches": host.room["results"], "tables": [host.code]}
    assert (await club.fetch("/api/played", "POST", json={"matches": 1})).status == 400


async def test_nights_come_a_page_at_a_time_and_the_regulars_count_them_all(club):
    ann, _ = await club.lobby("real_shove")
    for _ in range(23):
        await ann.ask("start")
        for kind, fields in (("win", {"side": 0}), ("finish", {})):
            await ann.act(0, kind, step=ann.view["step"], **fields)
            await asyncio.sleep(1)
        await ann.ask("new_night")
    pages = [(await club.fetch(f"/api/tables/{ann.code}")).json]
    while pages[-1]["before"]:
        pages.append((await club.fetch(f"/api/tables/{ann.code}?before={pages[-1]['before']}")).json)
    assert [len(page["nights"]) for page in pages] == [10, 10, 3]
    assert [night["number"] for page in pages for night in page["nights"]] == list(range(23, 0, -1))
    assert pages[0]["regulars"][0]["titles"] == 23


@pytest.mark.parametrize("name", ["a;=1+1", 'a;"@x', "a; -1+1"])
def test_no_formula_begins_after_a_semicolon(name):
    assert as_text(name).partition(";")[2].lstrip('" ').startswith("'")


async def test_the_routes_are_no_way_round_the_limit_on_guessing_codes(club):
    await club.open(wrong_codes=Rate(3, 0.001))
    real, far = (await club.create()).code, {"headers": {"X-Forwarded-For": "203.0.113.9"}}
    codes = ["BBBBBB", "%ED%A0%80", "BBBBBD", "BBBBBF", real]
    assert [(await club.fetch(f"/api/tables/{code}/results.csv", **far)).status for code in codes] == [
        404,
        404,
        404,
        429,
        429,
    ]
    assert (await club.fetch(f"/api/tables/{real}")).json == {
        "code": real,
        "regulars": [],
        "nights": [],
        "before": None,
    }
