"""What stays with a person, whatever their screen does."""

import pytest

from tests.rooms.evenings import gathering, play, points, score
from tests.rooms.memory import MemoryTable, lobby


def test_someone_who_is_removed_and_let_back_plays_the_rematch():
    table, people = gathering("Ann Bo Cy")
    ann, cy = people["Ann"], people["Cy"]
    ann.ask("start")
    ann.ask("remove", member=cy.member)
    ann.ask("let_back", member=cy.member)
    people["Cy"] = table.rejoin(cy)
    score(table, people, Ann=1)
    ann.ask("start")
    assert [each["name"] for each in ann.match["players"]] == ["Ann", "Bo", "Cy"]


@pytest.mark.parametrize("way", ["same browser", "new phone", "program"])
def test_someone_who_left_for_good_comes_back_as_themselves(way):
    table, people = gathering("Ann Ben")
    play(table, people, Ben=1)
    people["Ben"].ask("leave")
    token = {"token": people["Ben"].token, "if_unknown": "refuse"} if way == "same browser" else {}
    people["Ben"] = back = table.join("Ben", waits=way != "program", **token)
    if way != "program":
        back.ask("knock", id=back.door["people"][0]["id"])
    if way == "new phone":
        people["Ann"].ask("answer_knock", id=back.door["knock"], agree=True)
    play(table, people, Ben=1)
    assert points(back) == {"Ben": 20, "Ann": 2}


def test_leaving_is_no_way_round_a_lock():
    table, people = gathering("Ann Ben")
    play(table, people, Ben=1)
    people["Ben"].ask("leave")
    people["Ann"].ask("set_lock", locked=True)
    back = table.join(token=people["Ben"].token, if_unknown="refuse", waits=True)
    back.ask("knock", id=2)
    assert back.door["knock"]


def test_passers_by_are_forgotten_before_regulars():
    table = MemoryTable("real_shove", limits={"people_a_table": 6})
    people = {"Ann": table.creator, "Bo": table.join("Bo")}
    play(table, people, Bo=1)
    for kind in ("new_night", "to_lobby"):
        table.creator.ask(kind)
    people["Bo"].ask("set_role", role="watch")
    people["Bo"].drop()
    for _ in range(20):
        table.join(role="watch").drop()
    assert table.rejoin(people["Bo"]).person("Bo")["wins"] == 1


def test_a_teacher_with_a_tv_stays_in_charge_without_a_seat():
    table = MemoryTable(role="tv")
    teacher, pupil, _ = (table.join(name) for name in ("Teacher", "Ann", "Bo"))
    teacher.ask("set_role", role="watch")
    assert pupil.attempt("start") == "not_allowed"
    teacher.ask("start")
    assert teacher.is_host and teacher.chairs == []
    teacher.drop()
    assert table.creator.is_host and not pupil.is_host


def test_the_name_stays_through_watching():
    _, ann, bob = lobby("loop")
    bob.ask("set_role", role="watch", name="Typed before")
    bob.ask("set_role", role="play", name="Typed before")
    assert ann.names == ["Ann", "Bob"]


def test_only_a_made_up_name_has_a_wording():
    table, people = gathering("Ann")
    people |= {"typed": table.join("Player 7"), "made up": table.join()}
    play(table, people, **{"Player 7": 1})
    room = people["Ann"].room
    for faces in (room["people"], room["seats"], [row["who"] for row in room["night"]["standings"]]):
        assert {each["name"] for each in faces if each["name_wording"]} == {"Heart"}
    assert room["results"][0]["winner_wordings"][0]["id"] != "Player {number}"
