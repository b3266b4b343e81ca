"""A table cannot be made to grow without end, and a crowd costs little more than its size."""

import random

import pytest

from tests.rooms.evenings import play
from tests.rooms.memory import MemoryTable


@pytest.mark.parametrize("rota", ["together", "winner_stays", "knockout"])
def test_bots_count_towards_the_limit_on_people(rota):
    ann = MemoryTable(limits={"people_a_table": 12}).creator
    ann.ask("set_rota", rota=rota)
    assert [ann.attempt("add_seat", bot="easy") for _ in range(13)] == [None] * 11 + ["limit"] * 2
    assert ann.table.join().ending == "limit"


def test_so_do_those_who_played_tonight_and_have_gone():
    table = MemoryTable("real_shove", limits={"people_a_table": 4})
    for name in ("Bo", "Cy", "Di"):
        guest = table.join(name)
        play(table, {"Ann": table.creator}, Ann=1)
        guest.ask("leave")
    assert table.join("Ed").ending == "limit"
    assert table.join("Bo").is_open
    table.creator.ask("new_night")
    assert table.join("Ed").is_open


def test_a_table_starts_only_so_many_games_a_day():
    table = MemoryTable("real_shove", limits={"matches_a_day": 3})
    people = {"Ann": table.creator, "Bo": table.join("Bo")}
    for _ in range(3):
        play(table, people, Ann=1)
    assert table.creator.attempt("start") == "limit"
    table.date += 24 * 3600
    table.creator.ask("start")


def crowd(players, watchers, **fields):
    table = MemoryTable(**fields)
    roles = ["play"] * (players - 1) + ["watch"] * watchers
    devices = [table.creator, *(table.join(role=role, **fields) for role in roles)]
    table.wait(5000)
    return table, devices


@pytest.mark.parametrize("takes_changes", [False, True])
def test_a_watcher_who_drops_from_a_crowd_costs_less_than_two_whole_rooms_and_a_line_each(takes_changes):
    table, devices = crowd(20, 30, takes_changes=takes_changes)
    before = sum(each.received for each in devices)
    devices[-1].drop()
    table.wait(5000)
    assert sum(each.received for each in devices) - before < 25_000 + 500 * len(devices)
    assert not devices[0].room["people"][-1]["connected"]


@pytest.mark.parametrize("seed", range(3))
def test_changes_add_up_to_the_whole_room(seed):
    chance, (table, devices) = random.Random(seed), crowd(12, 12, takes_changes=True)
    host, whole = devices[0], table.join(role="tv")
    for number in range(40):
        guest = chance.choice([each for each in devices[1:] if each.is_open])
        kind, fields = chance.choice([("set_role", {"role": "play"}), ("set_role", {"role": "watch"}), ("leave", {})])
        guest.attempt(kind, **fields)
        devices.append(table.join(f"N{number}", takes_changes=True))
        host.attempt(chance.choice(["start", "to_lobby", "new_night"]))
        table.wait(chance.choice([0, 1000]))
    host.ask("to_lobby")
    table.wait(5000)
    assert all(each.room == whole.room for each in devices if each.is_open)
    assert host.received < whole.received
