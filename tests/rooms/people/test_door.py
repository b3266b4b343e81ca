"""The door: being asked who you are, and knocking."""

import pytest

from tests.rooms.evenings import gathering, play, points
from tests.rooms.memory import lobby, playing


def at_door(table, name="", **fields):
    caller = table.join(name, waits=True, **fields)
    assert caller.door
    return caller


def answer(host, agree=True):
    host.ask("answer_knock", id=host.room["knocks"][0]["id"], agree=agree)


def test_with_everyone_present_nobody_is_asked():
    table, ann, _ = lobby("loop")
    assert not table.join("Cy", waits=True).door and ann.names == ["Ann", "Bob", "Cy"]


def test_the_first_guest_is_not_asked_while_the_host_is_off_sending_the_link():
    table, ann = lobby("loop", "Ann")
    ann.drop()
    assert not table.join("Bob", waits=True).door


def test_a_start_while_someone_is_at_the_door_gives_them_no_second_self():
    table, people = gathering("Ann Bo Cy")
    ann = people["Ann"]
    play(table, people, Cy=1)
    people["Cy"].drop()
    phone = at_door(table)
    assert [each["name"] for each in phone.door["people"]] == ["Cy"]
    phone.ask("knock", id=ann.id("Cy"))
    ann.ask("start")
    assert [each["name"] for each in ann.match["players"]] == ["Ann", "Bo"]
    answer(ann)
    assert [(each["name"], each["wins"]) for each in ann.room["people"]] == [("Ann", 0), ("Bo", 0), ("Cy", 1)]
    assert ann.person("Cy")["member"] == phone.member and table.rejoin(people["Cy"]).ending == "unknown_token"


def test_a_new_phone_takes_over_its_chair_in_mid_match():
    table, ann, bob = playing("shove")
    bob.drop()
    ann.ask("stand_in", seat=1)
    phone = at_door(table)
    phone.ask("knock", id=2)
    answer(ann)
    assert phone.chairs == [1] and not phone.match["players"][1]["stand_in"] and phone.frame


def test_at_a_table_of_teams_a_new_phone_changes_nothing_else():
    table, ann, bob = lobby("shove", teams=True)
    for _ in range(2):
        ann.ask("add_seat", bot="easy")
    seats = ann.names
    bob.drop()
    phone = at_door(table)
    assert ann.names == seats
    phone.ask("knock", id=2)
    answer(ann)
    assert (ann.names, ann.room["problem"]) == (seats, None)


def test_someone_new_walks_in_without_asking_the_host():
    table, ann, bob = lobby("loop")
    bob.drop()
    cy = at_door(table, "Cy")
    cy.ask("knock")
    assert cy.names == ["Ann", "Bob", "Cy"] and ann.room["knocks"] == []


def test_someone_new_may_have_the_name_of_someone_who_is_away():
    table, ann, bob = lobby("loop")
    bob.drop()
    at_door(table).ask("knock", name="Bob")
    assert ann.names == ["Ann", "Bob", "Bob 2"]


def test_the_host_keeps_the_role_on_a_new_phone_and_the_old_one_must_ask_to_have_it_back():
    table, old, bob = lobby("loop")
    old.drop()
    new = at_door(table)
    new.ask("knock", id=1)
    answer(bob)
    assert new.is_host and not bob.is_host
    back = at_door(table, token=old.token, if_unknown="refuse")
    assert [each["name"] for each in back.door["people"]] == ["Ann"]
    assert new.is_host and [each["name"] for each in new.room["people"]] == ["Ann", "Bob"]


@pytest.mark.parametrize("role", ["play", "watch", "tv"])
def test_after_a_removal_every_way_back_in_needs_a_yes(role):
    table, ann, bob = lobby("loop")
    ann.ask("remove", member=bob.member)
    assert table.join(role=role).ending == "locked"
    caller = at_door(table, "Rob", role=role)
    assert caller.door["locked"] and caller.door["people"] == [] and "room" not in caller.latest
    assert caller.attempt("set_role", role="play") == "not_allowed"
    caller.ask("knock", name="Rob")
    answer(ann, agree=False)
    assert caller.door["refused"] and ann.room["knocks"] == []
    caller.ask("knock", name="Rob")
    answer(ann)
    assert not caller.door and ann.room["locked"]


def test_a_removed_persons_name_is_no_claim_to_their_place():
    table, ann, bob = lobby("loop")
    ann.ask("remove", member=bob.member)
    at_door(table).ask("knock", name="Bob")
    assert ann.room["knocks"][0]["person"] is None


def test_the_servers_owner_lets_a_locked_out_host_back_in_as_themselves():
    table, ann, bob = lobby("loop")
    ann.ask("set_lock", locked=True)
    ann.drop()
    bob.drop()
    phone = at_door(table)
    phone.ask("knock", name="ann")
    assert not phone.door["has_host"]
    table.carry_out(table.room.let_in(phone.door["knock"], table.now))
    assert phone.is_host and phone.names == ["Ann", "Bob"]


def test_a_yes_is_for_the_knock_that_the_host_was_shown():
    table, ann, _ = lobby("loop")
    ann.ask("set_lock", locked=True)
    caller = at_door(table)
    caller.ask("knock", name="Cy")
    (shown,) = ann.room["knocks"]
    caller.ask("knock", name="Ann")
    assert ann.attempt("answer_knock", id=shown["id"], agree=True) == "invalid" and caller.door


def test_unlocking_lets_in_all_who_have_knocked_and_leaving_the_door_ends_a_knock():
    table, ann = lobby("loop", "Ann")
    ann.ask("set_lock", locked=True)
    callers = [at_door(table, name) for name in ("Bo", "Cy", "Di")]
    for caller in callers:
        caller.ask("knock")
    callers[1].drop()
    assert len(ann.room["knocks"]) == 2
    ann.ask("set_lock", locked=False)
    assert ann.names == ["Ann", "Bo", "Di"]


def test_results_follow_someone_who_played_before_they_took_up_their_old_place():
    table, people = gathering("Ann Cy")
    ann = people["Ann"]
    play(table, people, Cy=1)
    people.pop("Cy").drop()
    people["New"] = phone = table.join("New")
    play(table, people, New=1)
    phone.ask("reclaim", id=2, instead_of=phone.id("New"))
    ann.ask("answer_reclaim", member=phone.member, id=2, agree=True)
    assert points(ann) == {"Cy": 20, "Ann": 2} and ann.person("Cy")["wins"] == 2
