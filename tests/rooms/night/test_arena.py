"""An arena: everyone plays at once, until its clock runs out."""

from itertools import pairwise

import pytest

from benchmarks.arena import figures
from tests.rooms.arenas import Hall, own
from tests.rooms.evenings import count_by_hand, points
from tests.rooms.memory import lobby


def counted(hall):
    games = [
        {each["name"]: (seat, match["outcome"]["scores"][seat]) for seat, each in enumerate(match["players"])}
        for match in hall.results
    ]
    return count_by_hand(games)


@pytest.mark.parametrize(("game", "sizes"), [("loop", [3, 3, 4]), ("shove", [2] * 5)])
def test_one_start_seats_everyone_and_leads_to_the_podium(game, sizes):
    hall = Hall(game, 10, minutes=1)
    assert sorted(len(match["people"]) for match in hall.host.room["matches"]) == sizes
    assert 60 <= hall.to_the_podium() < 100
    assert all(match["outcome"] for match in hall.matches.values())
    assert points(hall.host) == {
        name: total for name, total in counted(hall).items() if name[0] == "P" and name[1:].isdigit()
    }
    assert min(row["games"] for row in hall.night["standings"]) >= 2
    assert not (hall.night["is_running"] or hall.host.match)


def test_it_lasts_ten_minutes_and_a_game_of_shove_is_one_round():
    hall = Hall("shove", 2, settings={})
    assert (hall.left_ms, hall.host.match["options"]["wins"]) == (600_000, 1)
    assert hall.host.room["settings"] == {}


@pytest.mark.parametrize("game", ["loop", "shove"])
def test_a_class_of_bots_is_kept_playing(game):
    found = figures(game, minutes=5, seed=1)
    assert found["The median pupil plays (%)"] >= 75 and found["The least anyone plays (%)"] >= 60
    assert found["Games with a rival from the last (%)"] < 15


def test_two_friends_play_again_as_soon_as_they_have_seen_the_result():
    hall = Hall("shove", 2)
    hall.until(lambda: hall.results)
    assert 4 < hall.until(lambda: own(hall.host)) < 8


def test_the_odd_one_out_gets_a_labelled_bot_that_is_never_ranked():
    hall = Hall("shove", 3, minutes=1)
    (bot,) = (each for each in hall.devices[2].match["players"] if not each["person"])
    assert bot["bot"] == "easy"
    hall.to_the_podium()
    assert points(hall.host).keys() == {"P0", "P1", "P2"}


@pytest.mark.parametrize("game", ["loop", "shove"])
def test_a_latecomer_plays_within_twenty_seconds(game):
    hall = Hall(game, 4, settings={})
    hall.run(5)
    late = hall.join("Late")
    assert hall.until(lambda: own(late)) < 20


def test_the_games_take_turns():
    hall = Hall("loop", 2, minutes=2, both_games=True)
    hall.host.ask("edit_seat", id=1, handicaps={"build_ms": 9000})
    hall.to_the_podium()
    games = [match["game"] for match in hall.results]
    assert games == sorted(games) and set(games) == {"loop", "shove"}
    assert hall.host.room["game"] == "loop"


def test_levels_slow_the_stronger_at_each_table():
    hall = Hall("shove", 2, starts=False)
    hall.host.ask("edit_seat", id=2, level="sharp")
    hall.host.ask("start")
    assert hall.host.match["options"]["reaches"] == [600, 4400]


@pytest.mark.parametrize("game", ["loop", "shove"])
def test_two_at_one_screen_are_never_at_two_tables_and_meet_others_too(game):
    hall = Hall(game, 5, minutes=2, starts=False)
    hall.host.ask("add_seat", name="Twin")
    twins = {hall.host.id("P0"), hall.host.id("Twin")}
    hall.host.ask("start")
    while not hall.night["is_finished"]:
        assert sum(not twins.isdisjoint(match["people"]) for match in hall.host.room["matches"]) <= 1
        hall.step()
    for name in ("P0", "Twin"):
        assert any({*table} - {"P0", "Twin"} for table in hall.games_of(name)) and len(hall.games_of(name)) > 2


def test_nobody_meets_the_same_rival_twice_running_while_there_are_others():
    hall = Hall("shove", 12, minutes=1)
    hall.to_the_podium()
    for number in range(12):
        assert all({*first} != {*second} for first, second in pairwise(hall.games_of(f"P{number}")))


def test_the_host_pauses_every_table_and_the_clock():
    hall = Hall("shove", 4, starts=False)
    hall.host.ask("set_role", role="watch")
    hall.join("P4")
    hall.host.ask("start")
    hall.run(4)
    assert hall.devices[1].attempt("set_pause", paused=True) == "not_allowed"
    hall.host.ask("set_pause", paused=True)
    left, late = hall.left_ms, hall.join("Late")
    hall.run(120)
    assert {each.pause for each in hall.devices[1:5]} == {"host"} and not own(late)
    assert hall.devices[1].attempt("set_pause", paused=False) == "not_allowed"
    hall.host.ask("set_pause", paused=False)
    assert (hall.left_ms, {each.pause for each in hall.devices[1:5]}) == (left, {None})
    hall.run(4)
    assert not hall.night["arena"]["resting"]


def test_the_host_adds_time_up_to_an_hour():
    hall = Hall("shove", 2, minutes=1)
    hall.host.ask("add_time", minutes=2)
    assert hall.left_ms == 180_000
    assert hall.host.attempt("add_time", minutes=58) == "limit"
    assert hall.devices[1].attempt("add_time", minutes=1) == "not_allowed"


def test_ended_early_its_games_finish_and_at_once_they_do_not():
    hall = Hall("loop", 8)
    hall.host.ask("set_pause", paused=True)
    hall.host.ask("end_arena")
    hall.to_the_podium()
    assert len(hall.results) == len(hall.matches) == 2
    hall.host.ask("start")
    assert (hall.night["number"], hall.left_ms) == (2, 600_000)
    hall.host.ask("end_arena", at_once=True)
    assert not (hall.host.match or hall.night["is_running"] or hall.night["is_finished"])


def test_its_set_up_cannot_change_while_it_runs_even_between_two_games():
    hall = Hall("shove", 2)
    hall.until(lambda: hall.results)
    for kind, fields in (("configure", {"game": "loop"}), ("set_rota", {"rota": "together"}), ("start", {})):
        assert hall.host.attempt(kind, **fields) == "in_play"
    hall.host.ask("to_lobby")
    hall.run(30)
    assert not hall.host.match


@pytest.mark.parametrize(
    ("set_up", "why"), [({"game": "real_loop"}, "played on screen"), ({"preset": "teams"}, "rules that two can play")]
)
def test_it_says_what_it_cannot_be_played_with(set_up, why):
    hall = Hall("shove", 4, starts=False)
    hall.host.ask("configure", **set_up)
    assert why in hall.host.room["problem"] and hall.host.attempt("start") == "invalid"


def test_the_days_limit_ends_it_with_a_podium():
    hall = Hall("shove", 2)
    hall.table.room.state.starts = hall.table.room.state.starts[0], 1000
    assert hall.to_the_podium() < 100 and len(hall.results) == 1


def test_the_clock_stands_while_nobody_is_there_and_while_the_server_sleeps():
    hall = Hall("loop", 2, settings={})
    table, left = hall.table, hall.left_ms
    table.carry_out(table.room.slept(table.now, table.now + 300_000))
    table.now += 300_000
    hall.run(20)
    for device in hall.devices:
        device.drop()
    table.wait(300_000)
    assert hall.rejoin(hall.host).room["night"]["arena"]["left_ms"] == left


def test_a_class_does_not_take_over_while_its_teachers_phone_sleeps():
    hall = Hall("shove", 3, starts=False)
    hall.host.ask("set_role", role="watch")
    hall.host.ask("start")
    hall.host.drop()
    hall.run(20)
    assert hall.devices[1].attempt("end_arena") == "not_allowed"


@pytest.mark.parametrize(("game", "most"), [("loop", 7), ("shove", 8)])
def test_it_is_suggested_for_more_than_the_game_suits(game, most):
    table, host, *_ = lobby(game, " ".join(f"P{number}" for number in range(most)))
    assert host.room["night"]["suggested"] is None
    table.join("One more")
    assert host.room["night"]["suggested"] == "arena"


def test_a_crowd_is_told_the_leaders_and_its_own_table_and_at_the_podium_everyone():
    hall = Hall("shove", 1, minutes=1, starts=False)
    for _ in range(40):
        hall.host.ask("add_seat", bot="hard")
    hall.host.ask("start")
    hall.until(lambda: hall.night["games"] > 30 and own(hall.host))
    assert 10 <= len(hall.night["standings"]) <= 12 and "P0" in points(hall.host)
    hall.to_the_podium()
    assert len(hall.night["standings"]) == 41


def test_a_screen_with_no_game_is_shown_the_closest():
    hall = Hall("shove", 4, settings={})
    hall.idle = {hall.host, *hall.rivals(hall.host)}
    busy = next(each for each in hall.devices if each not in hall.idle)
    hall.until(lambda: len({chain["side"] for chain in busy.frame["view"]["chains"]}) == 2)
    assert hall.table.join(role="tv").match["id"] == own(busy)


@pytest.mark.parametrize("has_results", [False, True])
def test_one_that_was_left_running_is_not_there_next_week(has_results):
    hall = Hall("shove", 4)
    hall.until(lambda: own(hall.host) and bool(hall.results) == has_results)
    for device in hall.devices:
        device.drop()
    hall.table.date += 7 * 86_400
    host = hall.rejoin(hall.host)
    assert not (host.room["matches"] or host.room["night"]["is_running"] or host.room["night"]["standings"])
    host.ask("start")
