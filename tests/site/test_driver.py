"""The static site's driver, store and answers, under CPython."""

import json
from pathlib import Path

import pytest

from quickbones.games import ALL_GAMES
from quickbones.match.record import read_record, replay
from quickbones.rooms.effects import SaveResult
from quickbones.rooms.night.results import Result
from quickbones.site.store import Store
from tests.site.tabs import Database, Tab, finish

FIXTURES = Path(__file__).parents[1] / "released" / "data" / "bc7573e"


def under_way():
    tab = Tab().watch_bots("loop", top=4)
    tab.wait(9000)
    assert tab.latest["frame"]["now"] > 4000 and not tab.match["outcome"]
    return tab


def test_a_match_goes_on_after_a_reload_and_its_record_replays():
    before = under_way()
    after = Tab(before.database).rejoin(before)
    assert (after.match["id"], after.pause) == (before.match["id"], None)
    assert after.latest["frame"]["view"]["spots"] == before.latest["frame"]["view"]["spots"]
    assert after.latest["frame"]["view"]["flips"] > 0
    match, _ = replay(read_record(after.play_out()), ALL_GAMES)
    assert list(match.outcome.scores) == after.match["outcome"]["scores"]


def test_nothing_is_sent_before_it_is_saved():
    tab = under_way()
    send, saved_when_sent = tab.send, []
    tab.send = lambda *message: (saved_when_sent.append(dict(tab.database.rows)), send(*message))
    before = dict(tab.database.rows)
    while not saved_when_sent:
        tab.wait(1)
    assert saved_when_sent[0] == tab.database.rows != before


def test_a_second_tab_takes_the_table_and_the_first_saves_no_more():
    first = under_way()
    second = Tab(first.database).rejoin(first)
    rows = dict(first.database.rows)
    first.wait(10_000)
    assert (first.latest["error"]["code"], first.latest["error"]["fatal"]) == ("replaced", True)
    assert first.database.rows == rows
    assert replay(read_record(second.play_out()), ALL_GAMES)


def test_a_match_waits_while_the_page_is_hidden():
    tab = under_way()
    finish(tab.driver.set_hidden(True))
    stood_at = tab.latest["frame"]["now"]
    tab.wait(600_000)
    assert tab.pause and tab.latest["frame"]["now"] == stood_at
    finish(tab.driver.set_hidden(False))
    assert not tab.pause and tab.match["opens"] == stood_at


def test_a_match_that_opens_in_a_hidden_page_waits():
    tab = Tab()
    finish(tab.driver.set_hidden(True))
    tab.ask("create", game="loop", mode="bot").wait(600_000)
    assert tab.pause and not tab.match["outcome"]


def test_time_that_the_device_slept_is_not_played():
    tab = under_way()
    tab.time += 600_000
    finish(tab.driver.wake())
    assert not tab.pause and not tab.match["outcome"] and tab.latest["frame"]["now"] < 10_000


def test_a_browser_that_will_not_save_says_so_once_and_loses_nothing():
    tab = Tab()
    tab.database.is_broken = True
    record = tab.watch_bots("loop", top=4).play_out()
    assert [each["message"][:26] for each in tab.messages if each["type"] == "notice"] == ["This browser is not saving"]
    assert tab.database.rows == {}
    tab.database.is_broken = False
    tab.ask("to_lobby")
    assert Tab(tab.database).get(f"matches/{tab.latest['room']['results'][0]['match']}/record") == (200, record)


def test_results_keep_their_order_and_a_stopped_match_leaves_nothing():
    tab = Tab().watch_bots("loop", top=3)
    played = []
    for _ in range(3):
        tab.play_out()
        played.append(tab.match["id"])
        tab.ask("start")
    stopped = tab.match["id"]
    tab.wait(5000)
    tab.ask("to_lobby")
    (night,) = Tab(tab.database).json(f"tables/{tab.code}")["nights"]
    assert [each["match"] for each in night["matches"]] == played
    assert not [key for key in tab.database.rows if stopped in key]


def test_a_running_match_keeps_its_seed():
    tab = under_way()
    assert {tab.get(f"matches/{tab.match['id']}/{part}")[0] for part in ("record", "summary", "pages/0")} == {404}


@pytest.mark.parametrize(
    ("part", "answer"), [("tables/", "error"), ("/heading", "notice"), ("/entries/000000001", "notice")]
)
def test_a_damaged_table_or_match_says_so_and_is_left_as_it_is(part, answer):
    tab = under_way()
    key = next(key for key in tab.database.rows if part in key)
    tab.database.rows[key] = "{"
    assert "damaged" in Tab(tab.database).rejoin(tab).latest[answer]["message"]
    assert tab.database.rows[key] == "{"


def test_another_devices_table_is_refused_with_the_reason():
    tab = Tab().ask("join", code="BBBBBB")
    assert tab.latest["error"]["code"] == "no_table" and "other devices" in tab.latest["error"]["message"]
    assert tab.database.rows == {}


@pytest.mark.parametrize("name", ["v1-loop.json", "v1-shove.json"])
def test_a_record_of_the_first_release_opens_once(name):
    tab, file = Tab(), (FIXTURES / name).read_bytes()
    match = tab.json("records", file)["match"]
    assert tab.json("records", b"\xef\xbb\xbf" + file)["match"] == match
    assert Tab(tab.database).json(f"matches/{match}/summary")["outcome"] == json.loads(file)["outcome"]


@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (lambda record: b"", "not a game"),
        (lambda record: b"\x89PNG\xff", "not a game"),
        (lambda record: record | {"version": 2}, "not a game"),
        (lambda record: record | {"outcome": None}, "never finished"),
        (lambda record: record | {"entries": []}, "never finished"),
        (lambda record: record | {"entries": record["entries"][:-1]}, "damaged"),
        (lambda record: record | {"game": "chess"}, "damaged"),
        (lambda record: record | {"players": []}, "damaged"),
    ],
)
def test_a_bad_record_is_refused_and_nothing_is_kept(spoil, words):
    tab, file = Tab(), spoil(json.loads((FIXTURES / "v1-loop.json").read_bytes()))
    status, body = tab.get("records", file if isinstance(file, bytes) else json.dumps(file).encode())
    assert status == 400 and words in json.loads(body)["message"]
    assert tab.database.rows == {}


@pytest.mark.parametrize("body", [b"{", b"[]", b'{"level": "x"}', b"\xff"])
def test_a_malformed_practice_request_is_the_askers_fault(body):
    assert Tab().get("games/loop/practice", body)[0] == 400


def test_ties_that_end_at_one_moment_each_keep_their_result():
    store, code = Store(Database(), "tab"), "BBBBBB"
    for matches in ("ab", "cd"):
        finish(store.save(code, [SaveResult(code, Result(match, "loop", 0, "", (), 1)) for match in matches]))
    assert [finish(store.result(match)) is not None for match in "abcd"] == [True] * 4
