"""Every request, from every kind of screen, in the middle of a match."""

from typing import get_args

import pytest

from quickbones.protocol.requests import AnyRequest
from tests.rooms.memory import COUNT_IN, MemoryTable, lobby

WHO = ("owner", "acting host", "player", "latecomer", "watcher", "tv", "barred")
#  Y may ask.                                             owner acting player late watcher tv barred
TABLE = [
    ("act", {"seat": "own chair", "action": {"type": "undo"}}, "YYY...."),
    ("sync", {}, "YYYYYYY"),
    ("probe", {}, "YYYYYYY"),
    ("leave", {}, "YYYYYYY"),
    ("set_role", {"role": "watch"}, "YYYYYYY"),
    ("set_role", {"role": "play"}, "YYYYYY."),
    ("add_seat", {}, "YYYYYY."),
    ("reclaim", {"id": "Gone"}, "YYYYYY."),
    ("edit_seat", {"id": "self", "name": "Me"}, "YYYYY.Y"),
    ("remove_seat", {"id": "self"}, "YYYYY.Y"),
    ("edit_seat", {"id": "self", "emblem": 3, "level": "keen"}, "YYYYY.Y"),
    ("ready", {}, "YYYYYYY"),
    ("cheer", {"cheer": "wow"}, "YYYYYY."),
    ("edit_seat", {"id": "Gone", "level": "sharp"}, "YY....."),
    ("set_rota", {"rota": "knockout"}, "YY....."),
    ("set_catch_up", {"on": True}, "YY....."),
    ("add_time", {"minutes": 1}, "YY....."),
    ("end_arena", {}, "YY....."),
    ("set_break", {"on": True}, "YYYYYYY"),
    ("set_names", {"made_up": True}, "YY....."),
    ("walk_over", {"id": 4}, "YY....."),
    ("void", {"match": "none"}, "YY....."),
    ("finish_night", {}, "YY....."),
    ("new_night", {}, "YY....."),
    ("stand_in", {"seat": 3}, "YYY...."),
    ("set_pause", {"paused": False}, "YYY...."),
    ("set_pause", {"paused": True}, "YY....."),
    ("configure", {"preset": "long"}, "YY....."),
    ("add_seat", {"bot": "easy"}, "YY....."),
    ("edit_seat", {"id": "self", "handicaps": {"build_ms": 9000}}, "YY....."),
    ("edit_seat", {"id": "self", "place": 0}, "YY....."),
    ("edit_seat", {"id": "Gone", "name": "You"}, "YY....."),
    ("remove_seat", {"id": "Gone"}, "YY....."),
    ("start", {}, "YY....."),
    ("to_lobby", {}, "YY....."),
    ("remove", {"member": 4}, "YY....."),
    ("let_back", {"member": 4}, "YY....."),
    ("set_lock", {"locked": True}, "YY....."),
    ("answer_reclaim", {"member": 4, "id": 1, "agree": True}, "YY....."),
    ("answer_knock", {"id": 1, "agree": True}, "YY....."),
    ("watch", {"match": "none"}, "YYYYYYY"),
    ("make_host", {"member": 3}, "Y......"),
]


def scene(who):
    table, owner, acting, player, gone, barred = lobby("loop", "Owner Acting Player Gone Barred")
    owner.ask("remove_seat", id=owner.id("Barred"))
    owner.ask("start")
    late, watcher, tv = table.join("Late"), table.join("Watcher", role="watch"), table.join(role="tv")
    gone.drop()
    if who == "acting host":
        owner.drop()
    table.wait(COUNT_IN)
    return dict(zip(WHO, (owner, acting, player, late, watcher, tv, barred), strict=True))[who]


@pytest.mark.parametrize(("kind", "fields", "allowed"), TABLE, ids=lambda value: str(value))
def test_who_may_ask(kind, fields, allowed):
    answers = ""
    for who in WHO:
        device = scene(who)
        own = next((each["id"] for each in device.room["people"] if each["member"] == device.member), 4)
        values = {"own chair": next(iter(device.chairs), 0), "self": own, "Gone": 4}
        filled = {name: values.get(value, value) if isinstance(value, str) else value for name, value in fields.items()}
        answers += "." if device.attempt(kind, **filled) == "not_allowed" else "Y"
    assert answers == allowed


def test_the_table_has_every_request():
    """The rest come from someone who is not in yet, or are answered by the server itself."""
    tags = {kind.__struct_config__.tag for kind in get_args(AnyRequest)}
    assert {kind for kind, *_ in TABLE} == tags - {"create", "join", "knock", "echo"}


def test_each_screen_is_told_its_rights():
    rights = {who: scene(who) for who in WHO}
    rights = {
        who: set(next(each for each in device.room["members"] if each["id"] == device.member).get("rights", ()))
        for who, device in rights.items()
    }
    assert rights["player"] == {"act", "resume", "seat_stand_in"}
    assert rights["owner"] - rights["acting host"] == {"hand_on_host"}
    assert rights["acting host"] >= rights["player"] | {"pause", "set_up", "start_and_stop", "manage_people"}
    assert rights["latecomer"] == rights["watcher"] == rights["tv"] == rights["barred"] == set()


@pytest.mark.parametrize("mode", ["lesson", "daily"])
def test_at_a_table_for_one_only_the_name_can_change(mode):
    ann = MemoryTable(mode=mode).creator
    for kind, fields in (("set_role", {"role": "watch"}), ("remove_seat", {"id": 1}), ("set_lock", {"locked": True})):
        assert ann.attempt(kind, **fields) == "not_allowed"
    ann.ask("edit_seat", id=1, name="Annie")
    assert ann.match["players"][0]["name"] == "Annie"
