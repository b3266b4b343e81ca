"""Who the host is, and their say over who is at the table."""

import pytest

from tests.rooms.memory import COUNT_IN, lobby, playing


def test_with_both_players_away_neither_a_watcher_nor_a_latecomer_can_touch_the_match():
    table, ann, bob = playing("loop")
    watcher, late = table.join("Wes", role="watch"), table.join("Late")
    ann.drop()
    bob.drop()
    watcher.ask("set_role", role="play")
    for device in (watcher, late):
        assert device.room["host"] is None
        for kind, fields in (("to_lobby", {}), ("remove", {"member": 1}), ("stand_in", {"seat": 0})):
            assert device.attempt(kind, **fields) == "not_allowed"
    assert table.rejoin(bob).is_host


@pytest.mark.parametrize("how", [{"role": "watch"}, {"role": "tv"}, {"bot": "Robot"}])
def test_only_a_person_with_a_seat_inherits_the_role(how):
    table, ann = lobby("loop", "Ann")
    other = table.join(**how)
    ann.ask("leave")
    table.date += 7200
    assert table.rejoin(other).room["host"] is None
    bob = table.join("Bob")
    assert bob.is_host and bob.room["owner"] == bob.member


@pytest.mark.parametrize("role", ["watch", "tv"])
def test_a_creator_who_chooses_to_watch_stays_the_host(role):
    table, ann, bob, _ = lobby("loop", "Ann Bob Cat")
    ann.ask("set_role", role=role)
    ann.ask("start")
    ann.drop()
    assert bob.is_host and table.rejoin(ann).is_host


def test_a_match_that_its_players_left_an_hour_ago_does_not_jam_the_table():
    table, ann, bob = playing("loop")
    ann.drop()
    bob.drop()
    table.wait(3_500_000)
    late = table.join("Late")
    assert not late.is_host
    table.wait(101_000)
    late.ask("to_lobby")
    assert table.rejoin(ann).is_host


def test_the_role_is_handed_on_for_good():
    table, ann, bob, cat = lobby("loop", "Ann Bob Cat")
    cat.drop()
    assert ann.attempt("make_host", member=cat.member) == "invalid"
    ann.ask("make_host", member=bob.member)
    assert bob.notices == ["You are the host now."]
    assert table.rejoin(ann).attempt("start") == "not_allowed"


def test_an_acting_host_cannot_put_the_owner_out():
    table, ann, bob = lobby("loop")
    ann.drop()
    assert bob.attempt("remove", member=ann.member) == "not_allowed"
    bob.ask("remove_seat", id=bob.id("Ann"))
    back = table.rejoin(ann)
    back.ask("set_role", role="play")
    assert back.is_host and back.names == ["Bob", "Ann"]


def test_someone_whose_seat_is_taken_is_told_and_stays_out_until_let_back():
    table, ann, bob = lobby("loop")
    ann.ask("remove_seat", id=ann.id("Bob"))
    assert "took your seat" in bob.notices[0] and bob.is_open
    bob = table.rejoin(bob)
    assert bob.attempt("set_role", role="play") == bob.attempt("add_seat") == "not_allowed"
    ann.ask("let_back", member=bob.member)
    bob.ask("set_role", role="play")
    assert ann.names == ["Ann", "Bob"]


def test_leaving_does_not_lift_a_bar():
    table, ann, bob = lobby("loop")
    ann.ask("remove_seat", id=ann.id("Bob"))
    bob.ask("leave")
    assert table.join("Bob", token=bob.token).ending == "removed"


def test_someone_removed_in_mid_match_loses_the_chair_to_a_bot_and_has_it_back_when_let_back():
    table, ann, bob = playing("shove")
    ann.ask("remove", member=bob.member)
    assert bob.ending == table.rejoin(bob).ending == "removed"
    assert (ann.match["players"][1]["stand_in"], ann.person("Bob")["barred"]) == ("medium", "table")
    assert "Bob" not in ann.names
    ann.ask("let_back", member=bob.member)
    assert table.rejoin(bob).chairs == [1] and ann.match["players"][1]["stand_in"] is None


def test_a_locked_table_lets_in_only_those_it_knows():
    table, ann, bob = lobby("loop")
    ann.ask("set_lock", locked=True)
    assert [table.join("Cat", role=role).ending for role in ("play", "watch", "tv")] == ["locked"] * 3
    assert table.rejoin(bob).room["locked"]
    ann.ask("set_lock", locked=False)
    assert table.join("Cat").names == ["Ann", "Bob", "Cat"]


def test_the_host_renames_anyone_even_in_mid_match():
    table, ann, bob = playing("loop")
    table.join("Rude", role="watch")
    ann.ask("edit_seat", id=ann.id("Rude"), name="Polite")
    ann.ask("edit_seat", id=ann.id("Bob"), name="Robert")
    assert [each["name"] for each in bob.room["people"]] == ["Ann", "Robert", "Polite"]
    assert bob.match["players"][1]["name"] == "Robert"
    assert bob.notices == ["The host has changed your name to Robert."]


def test_a_player_is_told_truly_what_the_host_does_in_mid_match():
    _, ann, bob = playing("loop")
    ann.ask("remove_seat", id=ann.id("Bob"))
    assert bob.chairs == [1] and "You can finish this one" in bob.notices[0]
    ann.ask("to_lobby")
    assert (bob.notices[1], ann.notices) == ("The host has stopped the game.", [])


def test_a_new_device_takes_up_its_old_place_in_mid_match_when_the_host_agrees():
    table, ann, bob = playing("shove", reach_ms=0)
    ann.ask("edit_seat", id=ann.id("Bob"), handicaps={"goal": 4})
    bob.ask("act", seat=1, action={"type": "draw"})
    table.wait(100)
    held = bob.frame["view"]["hands"][1]["tiles"]
    phone = table.join("Bob")
    wish = {"id": phone.id("Bob"), "instead_of": phone.id("Bob 2")}
    phone.ask("reclaim", **wish)
    assert ann.room["reclaims"] == [{"member": phone.member, **wish}] and not phone.chairs
    assert ann.attempt("answer_reclaim", member=phone.member, id=1, agree=True) == "invalid"
    ann.ask("answer_reclaim", member=phone.member, id=wish["id"], agree=True)
    assert (phone.chairs, phone.frame["view"]["hands"][1]["tiles"]) == ([1], held) and held
    assert [(seat["name"], seat["handicaps"]) for seat in ann.room["seats"]] == [("Ann", {}), ("Bob", {"goal": 4})]
    assert (bob.ending, table.rejoin(bob).ending, ann.room["reclaims"]) == ("moved", "unknown_token", [])


def test_the_host_can_say_no():
    table, ann, bob = lobby("loop")
    other = table.join("Eve")
    other.ask("reclaim", id=other.id("Bob"), instead_of=other.id("Eve"))
    ann.ask("answer_reclaim", member=other.member, id=ann.id("Bob"), agree=False)
    assert "did not give you" in other.notices[0]
    assert (ann.person("Bob")["member"], ann.room["reclaims"]) == (bob.member, [])


def test_a_forgotten_host_has_the_table_back_but_their_old_token_is_never_beaten():
    table, ann = lobby("loop", "Ann")
    ann.drop()
    thief = table.join()
    thief.ask("reclaim", id=1, instead_of=2)
    thief.ask("answer_reclaim", member=thief.member, id=1, agree=True)
    thief.ask("set_lock", locked=True)
    assert (thief.names, thief.room["owner"]) == (["Ann"], thief.member)
    back = table.join(token=ann.token, if_unknown="refuse", waits=True)
    back.ask("knock", id=1)
    assert (back.room["owner"], thief.ending) == (back.member, "moved")
    assert table.join(token=thief.token, if_unknown="refuse", waits=True).ending == "unknown_token"


def test_nobody_gains_a_second_chair_or_a_removed_persons_place_by_reclaiming():
    table, ann, bob, cat, dan = playing("loop", "Ann Bob Cat Dan")
    assert bob.attempt("reclaim", id=bob.id("Cat"), instead_of=bob.id("Bob")) == "in_play"
    assert bob.attempt("reclaim", id=bob.id("Cat"), instead_of=bob.id("Ann")) == "not_allowed"
    ann.ask("remove", member=dan.member)
    ann.ask("set_lock", locked=False)
    assert table.join().attempt("reclaim", id=ann.id("Dan")) == "not_allowed"
    assert cat.chairs == [2]


def test_a_join_whose_answer_was_lost_can_be_sent_again():
    table, ann = lobby("loop", "Ann")
    for _ in range(2):
        bob = table.join("Bob", token="a" * 22, if_unknown="use_token")
    assert ann.names == ["Ann", "Bob"]
    assert table.join(token="short", if_unknown="use_token").ending == "invalid"
    bob.ask("leave", ref=5)
    assert bob.latest["done"]["ref"] == 5
    assert (table.rejoin(bob).ending, ann.names) == ("unknown_token", ["Ann"])


def test_the_flipper_stays_while_the_host_is_away_or_changes():
    table, ann, bob, _ = lobby("loop", "Ann Bob Cat", flipper="judge")
    ann.drop()
    assert bob.names == ["Bob", "Cat", "Ann"]
    table.rejoin(ann).ask("make_host", member=bob.member)
    bob.ask("start")
    table.wait(COUNT_IN)
    assert bob.match["players"][-1]["name"] == "Ann"


def test_an_acting_host_who_plays_cannot_give_themselves_the_owners_place():
    _, ann, bob = playing("shove")
    ann.drop()
    bob.ask("reclaim", id=bob.id("Ann"))
    assert bob.attempt("answer_reclaim", member=bob.member, id=bob.id("Ann"), agree=True) == "not_allowed"


def test_an_old_device_does_not_undo_a_handing_on():
    table, laptop, bob = lobby("loop")
    laptop.drop()
    phone = table.join()
    phone.ask("reclaim", id=1, instead_of=3)
    bob.ask("answer_reclaim", member=phone.member, id=1, agree=True)
    phone.ask("make_host", member=bob.member)
    back = table.join(token=laptop.token, if_unknown="refuse", waits=True)
    back.ask("knock", id=1)
    assert back.names == ["Ann", "Bob"] and not back.is_host


def test_a_lock_or_a_bar_does_not_outlast_everyone_who_could_lift_it():
    table, ann, bob = playing("loop")
    for kind, fields in (("set_lock", {"locked": True}), ("set_pause", {"paused": True}), ("remove_seat", {"id": 2})):
        ann.ask(kind, **fields)
    ann.ask("leave")
    bob.ask("set_pause", paused=False)
    bob.ask("set_lock", locked=True)
    bob.drop()
    table.date += 13 * 24 * 3600
    assert table.join().ending == "locked"
    table.date += 24 * 3600
    assert table.join().is_open
