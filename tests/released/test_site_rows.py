"""The static site's IndexedDB rows of e8a23f3, in CPython."""

import json

import pytest

from quickbones.site.assembly import assemble
from tests.released.stored import E8A23F3, announced, check_past, check_points, check_sums, digest, read, trimmed
from tests.site.tabs import Database, Tab

SITE = read(E8A23F3 / "site.json")
TABLES = SITE["tables"]


@pytest.fixture
def open_tab(monkeypatch):
    """Opens the site, so many hours after the rows were saved. Its tabs share them."""
    database = Database()
    database.rows = dict(SITE["indexedDB"])

    def open_tab(hours=0):
        monkeypatch.setattr("time.time", lambda: SITE["date"] + 3600 * hours)
        tab = Tab(database)
        tab.driver, tab.answers = assemble("test", database, tab)
        return tab

    return open_tab


def past(tab, table):
    path = f"tables/{table['code']}"
    return tab.json(path), tab.get(f"{path}/results.csv")[1].decode("utf-8-sig")


def come_back(tab, table):
    tab.ask("join", code=table["code"], token=table["token"], if_unknown="refuse")
    assert "error" not in tab.latest
    return tab


@pytest.mark.parametrize("name", TABLES)
def test_a_table_has_its_games_its_people_and_the_match_on_show(open_tab, name):
    tab, table = open_tab(), TABLES[name]
    check_past(table, *past(tab, table))
    assert {match: digest(tab.json(f"matches/{match}/record")) for match in table["records"]} == table["records"]
    room, old = come_back(tab, table).latest["room"], table["room"]
    assert trimmed(room["people"], old["people"]) == old["people"]
    assert (room["day"], room["match"] and room["match"]["id"]) == (old["day"], old["match"] and old["match"]["id"])
    frame = next((each for each in tab.messages if each["type"] == "frame"), None)
    assert trimmed(frame, table["frame"]) == table["frame"]


@pytest.mark.parametrize("name", ["podium", "playing"])
def test_a_finished_night_keeps_its_standings_and_one_in_progress_is_rescored(open_tab, name):
    table = TABLES[name]
    page, spreadsheet = past(open_tab(), table)
    check_points(table, page)
    check_sums(page, spreadsheet)
    assert come_back(open_tab(), table).latest["room"]["night"]["standings"] == page["nights"][0]["standings"]
    assert past(open_tab(hours=9), table)[0]["nights"][0]["standings"] == page["nights"][0]["standings"]


def test_a_night_that_lapsed_before_the_upgrade_keeps_its_standings(open_tab):
    tab, table = open_tab(hours=9), TABLES["playing"]
    for _ in ("before anyone returns", "after"):
        [night] = past(tab, table)[0]["nights"]
        assert announced(night["standings"]) == announced(table["club"]["nights"][0]["standings"])
        tab = come_back(open_tab(hours=9), table)


def test_the_match_in_mid_play_runs_to_its_end_and_counts(open_tab):
    tab = come_back(open_tab(), TABLES["playing"])
    assert json.loads(tab.play_out())["outcome"] == tab.match["outcome"]
    assert come_back(open_tab(), TABLES["playing"]).latest["room"]["night"]["games"] == 3
