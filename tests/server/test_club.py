"""A table's past over HTTP: its nights, their awards, and the spreadsheet."""

import asyncio
import csv
import io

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
    assert sorted((row["won"], row["points"]) for row in rows[4:]) == [("0", "0"), ("1", "100")]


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
    assert (await club.fetch(f"/api/tables/{real}")).json == {"code": real, "regulars": [], "nights": []}
