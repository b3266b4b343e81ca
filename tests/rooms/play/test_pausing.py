import pytest

from quickbones.core.wording import verbatim
from quickbones.rooms.play.pausing import Interruption, why_paused
from tests.rooms.memory import COUNT_IN, lobby, playing

RUNNING = {"cannot_save": False, "hold": None, "interruption": None, "attended": True, "everyone_back": True, "now": 9}
RESTARTED = {"interruption": Interruption("restart", ends_at=10), "everyone_back": False}


@pytest.mark.parametrize(
    ("facts", "reason"),
    [
        ({}, None),
        ({"attended": False}, "away"),
        (RESTARTED, "restart"),
        (RESTARTED | {"now": 10}, None),
        (RESTARTED | {"everyone_back": True}, None),
        (RESTARTED | {"now": 10, "attended": False}, "restart"),
        (RESTARTED | {"hold": "host"}, "host"),
        ({"hold": "idle", "attended": False}, "idle"),
        ({"cannot_save": True, "hold": "asked"}, "storage"),
    ],
)
def test_the_first_reason_that_holds(facts, reason):
    assert why_paused(**RUNNING | facts) == reason


def test_the_hosts_pause_stops_the_clock_until_the_host_ends_it_and_a_count_in_follows():
    table, ann, bob = playing("loop")
    table.wait(2500)
    ann.ask("set_pause", paused=True)
    stopped = bob.frame
    assert bob.pause == "host"
    table.wait(600_000)
    bob.ask("act", seat=1, action={"type": "call", "taken": 0})
    assert bob.frame is stopped and bob.latest["refused"]["code"] == "paused"
    assert bob.attempt("set_pause", paused=False) == "not_allowed"
    ann.ask("set_pause", paused=False)
    assert (bob.pause, bob.match["opens"], bob.frame["now"]) == (None, stopped["now"], stopped["now"] - COUNT_IN)


def test_a_host_who_pauses_and_goes_leaves_the_pause_to_the_next():
    _, ann, bob = playing("loop")
    ann.ask("set_pause", paused=True)
    ann.drop()
    bob.ask("set_pause", paused=False)
    assert bob.pause is None


def test_a_full_disk_does_not_end_a_pause_that_was_asked_for():
    table, ann, _ = playing("loop")
    ann.ask("set_pause", paused=True)
    for trouble, reason in ((verbatim("Full."), "storage"), (None, "host")):
        table.carry_out(table.room.storage_changed(trouble, table.now))
        assert ann.pause == reason


def test_what_is_said_of_the_wait_after_a_sleep_is_what_happens():
    table, ann, _, cat = playing("loop", "Ann Bob Cat")
    since, table.now = table.now, table.now + 30_000
    table.carry_out(table.room.slept(since, table.now))
    assert ann.match["pause"] == {"reason": "sleep", "awaited": [0, 1, 2], "ends_in": None}
    table.wait(60_000)
    table.carry_out(table.room.measured(ann.connection, 5, table.now))
    table.wait(3000)
    table.carry_out(table.room.measured(cat.connection, 5, table.now))
    assert ann.match["pause"] == {"reason": "sleep", "awaited": [1], "ends_in": 5000}
    table.wait(4999)
    assert ann.pause == "sleep"
    table.wait(1)
    assert ann.pause is None


@pytest.mark.parametrize("settings", [{"turns": True, "hand": 3}, {}])
def test_a_frame_ends_every_count_in(settings):
    table, ann, _ = lobby("shove", **settings)
    for kind, fields in (("start", {}), ("set_pause", {"paused": False})):
        ann.ask(kind, **fields)
        table.wait(COUNT_IN - 1)
        assert ann.frame["now"] < ann.match["opens"]
        table.wait(1)
        assert ann.frame["now"] == ann.match["opens"]
        ann.ask("set_pause", paused=True)
