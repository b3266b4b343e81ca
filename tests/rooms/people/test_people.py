"""Names, seats, handicaps and results stay with people."""

import pytest

from quickbones.rooms.effects import StartBot
from quickbones.rooms.people import names
from tests.rooms.memory import COUNT_IN, MemoryTable, lobby, playing


@pytest.mark.parametrize(
    "typed",
    ["\u200b", "\u3164\u3164", "\u2800", "\u200d\ufe0f", "\u0301", " \xa0\u2060", "\U000e0041", "\xad", "\ufeff"],
)
def test_a_name_that_cannot_be_seen_is_no_name(typed):
    table, ann = lobby("loop", "Ann")
    table.join(typed)
    assert (ann.names[1], ann.room["people"][1]["named"]) == ("Cat", False)


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("Ann", "Ann"),
        ("Ann", "ANN"),
        ("Ann", "A\u200bnn"),
        ("Ann", "An\u200dn\ufe0f"),
        ("Ann", "\uff21\uff4e\uff4e"),
        ("Ann", "\U0001d400nn"),
        ("Ann", "\u0410nn"),
        ("Zo\xeb", "Zoe\u0308"),
        ("Bill", "BiII"),
        ("Jo B", "Jo \u3164 B"),
        ("Straße", "STRASSE"),
        ("O'Neil", "O\u2019Neil"),
        ("\uac00", "\u1100\u1161"),
        ("x" * 40, "x" * 40),
    ],
)
def test_names_that_could_be_mistaken_are_numbered(first, second):
    table, ann = lobby("loop", "Host")
    table.join(first)
    table.join(second, role="watch")
    _, one, other = (person["name"] for person in ann.room["people"])
    assert one == first and other.endswith(" 2") and len(other) <= 40


@pytest.mark.parametrize(
    "name", ["李明", "Zoë", "محمد", "می\u200cخواهم", "श्रीदेवी", "👩\u200d🚀", "❤️", "น้ำ", "-", "Ánn", "Ian"]
)
def test_any_script_is_kept_as_it_was_typed(name):
    assert names.distinct(names.clean(name, 40), ["Ann", "Zoe", "Lan"], 40) == name


def test_a_tower_of_marks_is_cut_down():
    assert len(names.clean("q" + "\u0301\u200d" * 4 + "\u0301" * 200, 40)) < 12


def test_renaming_is_held_to_the_same_and_keeps_ones_own_name():
    table, ann, bob = playing("loop")
    ann.ask("edit_seat", id=1, name="Ann")
    bob.ask("leave")
    ann.ask("edit_seat", id=1, name="Bob")
    assert [player["name"] for player in ann.match["players"]] == ["Bob 2", "Bob"]
    assert table.join("Ann").names[-1] == "Ann"


def test_an_offered_handicap_follows_its_person_when_the_seats_shift():
    table, ann, bob, cat, _ = playing("loop", "Ann Bob Cat Dan", top=4)
    table.play_out(cat)
    match = ann.match["id"]
    bob.ask("leave")
    assert ann.attempt("configure", match=match, settings={"call_delay_ms@2": 500}) == "invalid"
    ann.ask("configure", match=match, settings={"call_delay_ms@3": 500})
    assert {seat["name"]: seat["handicaps"] for seat in ann.room["seats"] if seat["handicaps"]} == {
        "Cat": {"call_delay_ms": 500}
    }
    ann.ask("start")
    assert ann.attempt("configure", match=match, settings={"call_delay_ms@3": 500}) == "no_match"


def test_no_handicap_goes_to_a_bot_that_fills_a_gap():
    _, ann, bob, _ = playing("shove", "Ann Bob Cat", across=True)
    assert ann.attempt("configure", match=ann.match["id"], settings={"reach_ms@4": 900}) == "invalid"
    ann.ask("configure", settings={"reach_ms@2": 900})
    bob.ask("leave")
    assert [(seat["bot"], seat["handicaps"]) for seat in ann.room["seats"]] == [(None, {}), ("medium", {}), (None, {})]


def test_handicaps_and_wins_outlast_a_spell_of_watching():
    table, ann, bob = playing("loop", top=4)
    ann.ask("edit_seat", id=2, handicaps={"build_ms": 9000})
    table.play_out(bob)
    bob.ask("set_role", role="tv")
    bob.ask("set_role", role="play")
    assert (bob.room["seats"][1]["id"], bob.room["seats"][1]["handicaps"]) == (2, {"build_ms": 9000})
    assert [(person["games"], person["wins"]) for person in bob.room["people"]] == [(1, 0), (1, 1)]


def test_a_stand_in_is_credited_with_its_own_moves_and_no_others():
    table, ann, bob = playing("shove", wins=1, goal=7)
    bob.drop()
    ann.ask("stand_in", seat=1)
    table.wait(6000)
    bob = table.rejoin(bob)
    table.play_out(ann, bob)
    (spell,) = table.live.state.chairs[1].stand_ins
    first, second = (player["bot_share"] for player in ann.match["players"])
    assert first == spell.start == 0 < second < 0.5 and spell.end


def test_a_fifth_at_a_teams_table_waits_and_sits_down_with_a_sixth():
    table, ann, *_ = playing("shove", "Ann Bob Cat Dan", teams=True)
    eve = table.join("Eve")
    assert (ann.room["problem"], eve.waiting) == (None, ["Eve"])
    table.join("Fay")
    assert (ann.room["problem"], ann.names[4:], eve.waiting) == (None, ["Eve", "Fay"], [])


def test_the_host_can_make_up_the_sixth_with_a_bot():
    _, ann, *_ = lobby("shove", "Ann Bob Cat Dan Eve", teams=True)
    ann.ask("add_seat", bot="easy")
    assert (ann.room["problem"], ann.names[4:]) == (None, ["Eve", "Pip"])


def test_a_fifth_takes_a_bots_seat_and_so_its_team():
    table, ann, _ = lobby("shove", teams=True)
    for _ in range(2):
        ann.ask("add_seat", bot="easy")
    ann.ask("edit_seat", id=ann.id("Dot"), place=1)
    table.join("Eve")
    assert (ann.names, ann.room["problem"]) == (["Ann", "Dot", "Eve", "Bob"], None)


def test_the_ninth_to_sixteenth_are_named_and_sit_down_in_order():
    table, host, second, *others = lobby("shove", "A B C D E F G H I J K L M N O P")
    assert host.waiting == list("IJKLMNOP")
    others[6].drop()
    others[7].ask("edit_seat", id=host.id("J"), name="Jo")
    second.ask("leave")
    assert (host.names[-1], host.waiting[:2]) == ("Jo", ["I", "K"]), "someone who is away keeps their turn"
    host.ask("edit_seat", id=host.id("P"), place=1)
    assert (host.names[1], host.waiting[-1]) == ("P", "C")
    watcher = table.join(role="watch")
    assert watcher.attempt("set_role", role="play") == "limit"
    watcher.ask("set_role", role="play", name="Q", wait=True)
    table.wait(1000)
    assert host.waiting[-1] == "Q"


def test_a_crowd_that_changes_to_a_smaller_game_forms_a_line_and_comes_back():
    _, host, *_ = lobby("loop", "A B C D E F G H I J")
    host.ask("configure", game="shove")
    assert (host.room["problem"], host.waiting) == (None, ["I", "J"])
    host.ask("configure", game="loop")
    assert host.names == list("ABCDEFGHIJ")


def test_a_crowd_asking_for_one_stand_in_is_told_once():
    table, host, *crowd = lobby("loop", " ".join(f"P{number}" for number in range(100)))
    host.ask("start")
    crowd.pop().drop()
    table.wait(COUNT_IN)
    heard = len(host.messages)
    for device in crowd[:60]:
        device.ask("stand_in", seat=99)
    table.wait(1000)
    (told,) = (each for each in host.messages[heard:] if each["type"] == "room")
    assert told["match"]["players"][99]["stand_in"] == "medium"
    assert len(table.live.state.chairs[99].stand_ins) == 1


def test_one_more_person_on_a_screen_is_not_whoever_was_watching_there():
    table, ann, bob = playing("loop", top=4)
    table.play_out(bob)
    bob.ask("set_role", role="watch")
    bob.ask("add_seat", name="Kid")
    bob.ask("add_seat", name="Bob")
    assert [(each["name"], each["wins"]) for each in ann.room["people"]] == [("Ann", 0), ("Kid", 0), ("Bob", 1)]


def test_settings_that_suit_fewer_make_the_last_wait_and_a_passing_mistake_seats_nobody():
    _, ann, *_ = lobby("shove", "Ann Bob Cat Dan Eve")
    ann.ask("configure", preset="teams")
    assert (ann.room["problem"], ann.waiting) == (None, ["Eve"])
    ann.ask("configure", settings={"goal@1": 4, "goal@3": 3})
    assert ann.room["problem"] and ann.waiting == ["Eve"]
    ann.ask("configure", preset="across", settings={"goal@3": 4})
    ann.ask("add_seat", bot="easy")
    ann.ask("remove_seat", id=ann.id("Pip"))
    assert (ann.room["problem"], ann.waiting) == (None, ["Eve"])
    ann.ask("configure", preset="classic")
    assert ann.names == ["Ann", "Bob", "Cat", "Dan", "Eve"]


def test_a_guest_who_gives_up_a_seat_does_not_stop_the_rematch():
    _, ann, bob, *_ = playing("shove", "Ann Bob Cat Dan", teams=True)
    bob.ask("remove_seat", id=bob.id("Bob"))
    assert (ann.room["problem"], ann.names) == (None, ["Ann", "Pip", "Cat", "Dan"])


def test_one_match_cannot_take_all_the_processes_for_the_owners_bots():
    started = []
    table = MemoryTable(save=started.append)
    table.config.hosted_bots["loop"] = {"Mine"}
    for _ in range(10):
        table.creator.ask("add_seat", bot="Mine")
    table.creator.ask("start")
    assert sum(isinstance(effect, StartBot) for effect in started) == 8
    assert [player["stand_in"] for player in table.creator.match["players"][8:]] == [None, "easy", "easy"]
