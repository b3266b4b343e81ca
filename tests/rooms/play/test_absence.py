"""Whoever is away is neither seated nor scored."""

import pytest

from tests.rooms.evenings import gathering, play, points, score

WEEK = 7 * 24 * 3600
QUICK_LOOP = {"top": 3, "beat_ms": 300}


def in_match(device):
    return [player["name"] for player in device.match["players"]]


@pytest.mark.parametrize("game", ["loop", "shove", "real_loop", "real_shove"])
def test_a_game_starts_without_them_and_they_are_seated_when_they_return(game):
    table, people = gathering("Ann Bo Cy", game=game)
    ann, bo, _ = people.values()
    bo.drop()
    assert (ann.room["passed_over"], ann.room["options"]["seats"]) == ([ann.id("Bo")], 2)
    ann.ask("start")
    assert (in_match(ann), ann.waiting) == (["Ann", "Cy"], ["Bo"])
    table.rejoin(bo)
    assert ann.names == ["Ann", "Cy", "Bo"]


def test_someone_who_waits_takes_their_seat_in_a_team():
    table, people = gathering("Ann Bo Cy Di Ed", teams=True)
    people["Bo"].drop()
    play(table, people, Ed=1)
    assert in_match(people["Ann"]) == ["Ann", "Ed", "Cy", "Di"]
    assert points(people["Ann"]) == {"Ed": 10, "Di": 10, "Ann": 1, "Cy": 1}


def test_a_bot_stands_in_only_if_there_would_be_no_game_and_they_are_not_scored():
    table, people = gathering("Ann Bo", game="loop", **QUICK_LOOP)
    ann, bo = people.values()
    bo.drop()
    ann.ask("start")
    table.wait(600_000)
    assert (ann.match["outcome"]["winners"], points(ann)) == ([1], {"Ann": 1})


def test_real_dominoes_wait_for_someone_who_is_needed():
    _, people = gathering("Ann Bo")
    people["Bo"].drop()
    assert people["Ann"].attempt("start") == "invalid" and people["Ann"].room["problem"] == "Bo is away."


def test_with_real_dominoes_a_phone_may_sleep_through_the_game():
    table, people = gathering("Ann Bo")
    people["Ann"].ask("start")
    people["Bo"].drop()
    score(table, people, Bo=1)
    assert points(people["Ann"]) == {"Bo": 10, "Ann": 1}


@pytest.mark.parametrize("stand_in", [False, True])
def test_going_before_making_a_move_misses_the_game(stand_in):
    table, people = gathering("Ann Bo Cy", game="loop", **QUICK_LOOP, quiet_ms=2000)
    ann, _, cy = people.values()
    ann.ask("start")
    cy.drop()
    while not ann.match["outcome"]:
        ann.move()
        if stand_in and not ann.frame["view"]["stock"] and not ann.match["players"][2]["stand_in"]:
            ann.ask("stand_in", seat=2, bot="easy")
        table.wait(100)
    assert [player["absent"] for player in ann.match["players"]] == [False, False, True]
    assert (points(ann), ann.person("Cy")["games"]) == ({"Ann": 10, "Bo": 1}, 0)


@pytest.mark.parametrize("ending", ["new_night", "finish_night", "to_lobby"])
def test_next_week_only_those_who_came_are_seated(ending):
    table, people = gathering("Ann Bo Cy")
    play(table, people, Ann=1)
    people["Ann"].ask(ending)
    for each in people.values():
        each.drop()
    table.date += WEEK
    people = {name: table.rejoin(people[name]) for name in ("Ann", "Bo")}
    assert people["Ann"].names == ["Ann", "Bo"]
    play(table, people, Bo=1)
    assert (people["Ann"].room["night"]["number"], points(people["Ann"])) == (2, {"Bo": 10, "Ann": 1})
