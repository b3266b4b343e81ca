"""A room with many matches: a knockout's ties played at once."""

import random

import pytest

from quickbones.rooms.play.conductor import RESULT_MS
from tests.rooms.evenings import gathering, ranks, score
from tests.rooms.memory import COUNT_IN


def knockout(count, game="real_shove", **settings):
    table, people = gathering(" ".join(f"P{number}" for number in range(count)), game=game, **settings)
    people["P0"].ask("set_rota", rota="knockout", side_by_side=True)
    table.wait(1000)
    return table, people


def in_play(people):
    """The names of each match's players, as their own screens are told them."""
    own = (each.match for each in people.values() if each.is_open and each.match and each.chairs)
    return sorted({tuple(each["name"] for each in match["players"]) for match in own if not match["outcome"]})


def live_matches(device):
    return [each for each in device.room["matches"] if not each["is_over"]]


def finish(device, side):
    seat = device.chairs[0]
    for action in ({"type": "win", "side": side}, {"type": "finish"}):
        device.attempt("act", seat=seat, action=action | {"step": device.frame["view"]["step"]})
        device.table.wait(100)


@pytest.mark.parametrize("count", [2, 3, 4, 7, 8, 16, 32])
def test_it_takes_one_start_and_has_the_right_champion(count):
    chance, (table, people), losers = random.Random(count), knockout(count), []
    host = people["P0"]
    host.ask("start")
    table.wait(1000)
    while ties := in_play(people):
        for tie in chance.sample(ties, len(ties)):
            winner, loser = chance.sample(tie, 2)
            losers.append(loser)
            score(table, {name: people[name] for name in tie}, **{winner: 1})
        table.wait(RESULT_MS + 2000)
    assert len(losers) == count - 1 and host.match["outcome"] and not host.room["night"]["is_running"]
    assert [name for name, rank in ranks(host).items() if rank == 1] == list(people.keys() - set(losers))


def test_each_match_has_its_own_frames_and_waits_for_its_own_people():
    table, people = knockout(4, "loop")
    host, partner = people["P0"], people["P3"]
    host.ask("start")
    table.wait(COUNT_IN)
    assert in_play(people) == [("P0", "P3"), ("P1", "P2")]
    for name in ("P1", "P2"):
        people[name].drop()
    table.wait(10_000)
    assert table.rejoin(people["P1"]).frame["view"]["flips"] < partner.frame["view"]["flips"]


def test_the_host_pauses_every_tie_and_no_more_begin():
    table, people = knockout(8)
    people["P0"].ask("start")
    for tie in (("P0", "P7"), ("P3", "P4")):
        score(table, {name: people[name] for name in tie}, **{tie[0]: 1})
    people["P0"].ask("set_pause", paused=True)
    table.wait(60_000)
    assert people["P0"].attempt("start") == "in_play"
    assert (people["P1"].pause, people["P2"].pause, len(in_play(people))) == ("host", "host", 2)
    people["P0"].ask("set_pause", paused=False)
    table.wait(RESULT_MS + 1000)
    assert (people["P1"].pause, len(in_play(people))) == (None, 3)


def test_a_watcher_chooses_a_match_and_a_player_stays_with_their_own():
    table, people = knockout(4)
    watcher, player = table.join(role="watch"), people["P0"]
    player.ask("start")
    first, second = (each["id"] for each in watcher.room["matches"])
    assert watcher.match["id"] == player.match["id"] == first
    for device in (watcher, player):
        device.attempt("watch", match=second)
    assert (watcher.match["id"], player.match["id"]) == (second, first)
    assert watcher.attempt("act", seat=0, action={"type": "finish", "step": 0}) == "not_allowed"


def test_the_next_tie_starts_by_itself_while_another_is_still_in_play():
    table, people = knockout(8)
    people["P0"].ask("start")
    for tie in (("P0", "P7"), ("P3", "P4")):
        score(table, {name: people[name] for name in tie}, **{tie[0]: 1})
    table.wait(RESULT_MS + 1000)
    assert in_play(people) == [("P0", "P3"), ("P1", "P6"), ("P2", "P5")]


def test_no_tie_starts_by_itself_after_a_stop_or_after_the_final_is_voided():
    table, people = knockout(2)
    host = people["P0"]
    host.ask("start")
    host.ask("to_lobby")
    table.wait(20_000)
    assert not host.match
    host.ask("start")
    score(table, people, P0=1)
    host.ask("void", match=host.match["id"])
    table.wait(20_000)
    assert not host.match


def test_two_at_one_screen_are_never_in_two_matches():
    table, people = knockout(3)
    people["P1"].ask("add_seat", name="P3")
    people["P0"].ask("start")
    table.wait(1000)
    assert len(people["P0"].room["matches"]) == 1


@pytest.mark.parametrize("seed", range(8))
def test_no_coming_and_going_puts_anyone_in_two_matches_or_jams_the_knockout(seed):
    chance = random.Random(seed)
    table, people = knockout(chance.randint(4, 12))
    host, devices = people["P0"], list(people.values())
    for _ in range(80):
        device, room = chance.choice(devices[1:]), host.room
        person, matches = chance.choice(room["people"]), [each["id"] for each in room["matches"]] or ["none"]
        if not device.is_open:
            devices.append(table.join(token=device.token, waits=True) if "welcome" in device.latest else table.join())
        elif device.door:
            device.attempt("knock", id=chance.choice([None, *(each["id"] for each in device.door["people"])]))
        elif device.match and device.chairs and chance.random() < 0.6:
            finish(device, chance.randint(0, 1))
        elif chance.random() < 0.2:
            device.drop()
            devices.append(table.join(waits=True))
        else:
            own = [("leave", {}), ("reclaim", {"id": person["id"]}), ("watch", {"match": chance.choice(matches)})]
            kind, fields = chance.choice([*own, ("add_seat", {}), ("set_role", {"role": "watch"})])
            device.attempt(kind, **fields)
        answers = [("answer_knock", {"id": each["id"], "agree": True}) for each in room["knocks"]]
        answers += [
            ("answer_reclaim", {"member": each["member"], "id": each["id"], "agree": True})
            for each in room["reclaims"]
            if each["id"] != 1
        ]
        for kind, fields in (*answers, chance.choice([("start", {}), ("walk_over", {"id": person["id"]})])):
            host.attempt(kind, **fields)
        table.wait(1000)
        holders = {each["id"]: each["member"] for each in host.room["people"]}
        live = [{holders.get(each) for each in match["people"]} - {None} for match in live_matches(host)]
        assert sum(map(len, live)) == len(set().union(*live))
    host.ask("to_lobby")
    for _ in range(100):
        if host.room["night"]["bracket"][-1][0]["winner"]:
            return
        for seat in host.room["seats"]:
            host.attempt("walk_over", id=seat["id"])
        host.attempt("start")
        for device in devices:
            if device.is_open and not device.door and device.match and device.chairs:
                finish(device, 0)
        table.wait(1000)
    raise AssertionError(host.room["problem"])


def test_next_week_it_waits_for_the_hosts_start():
    table, people = knockout(3)
    people["P0"].ask("start")
    people["P0"].drop()
    score(table, people, P1=1)
    table.wait(10_000)
    for name in ("P1", "P2"):
        people[name].drop()
    table.date += 7 * 86_400
    host, _ = (table.rejoin(people[name]) for name in ("P0", "P1"))
    table.wait(10_000)
    assert not host.match
    host.ask("start")
