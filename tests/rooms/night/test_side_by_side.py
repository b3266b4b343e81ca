"""A room with many matches: a knockout's ties played at once."""

import random

import pytest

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


@pytest.mark.parametrize("count", [2, 3, 4, 7, 8, 16, 32])
def test_it_takes_one_start_a_round_and_has_the_right_champion(count):
    chance, (table, people), starts, losers = random.Random(count), knockout(count), 0, []
    host = people["P0"]
    while not host.attempt("start"):
        starts += 1
        table.wait(1000)
        for tie in chance.sample(ties := in_play(people), len(ties)):
            winner, loser = chance.sample(tie, 2)
            losers.append(loser)
            score(table, {name: people[name] for name in tie}, **{winner: 1})
    assert starts == (count - 1).bit_length()
    assert [name for name, rank in ranks(host).items() if rank == 1] == list(people.keys() - set(losers))


def test_each_match_has_its_own_frames_and_pause():
    table, people = knockout(4, "loop")
    host, partner, other = people["P0"], people["P3"], people["P1"]
    host.ask("start")
    table.wait(COUNT_IN)
    assert in_play(people) == [("P0", "P3"), ("P1", "P2")]
    host.ask("set_pause", paused=True)
    still = partner.frame
    table.wait(10_000)
    assert (partner.pause, other.pause) == ("host", None)
    assert partner.frame == still and other.frame["view"]["flips"] > still["view"]["flips"]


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


def test_the_next_tie_can_start_while_another_is_still_in_play():
    table, people = knockout(8)
    people["P0"].ask("start")
    for tie in (("P0", "P7"), ("P3", "P4")):
        score(table, {name: people[name] for name in tie}, **{tie[0]: 1})
    people["P0"].ask("start")
    assert in_play(people) == [("P0", "P3"), ("P1", "P6"), ("P2", "P5")]


def test_two_at_one_screen_are_never_in_two_matches():
    table, people = knockout(3)
    people["P1"].ask("add_seat", name="P3")
    people["P0"].ask("start")
    table.wait(1000)
    assert len(people["P0"].room["matches"]) == 1
