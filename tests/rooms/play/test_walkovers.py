"""In an arena, whoever is away, idle or resting is passed over, and their rival is freed and not punished."""

import pytest
from msgspec.structs import replace

from quickbones.core.errors import RecordError
from quickbones.games import ALL_GAMES
from quickbones.match.paged_replay import PagedReplay
from quickbones.match.record import replay
from quickbones.rooms import effects
from tests.rooms.arenas import Hall, own
from tests.rooms.evenings import points

LONG = {"loop": {}, "shove": {"goal": 9, "sets": 4}}


def under_way(game="shove", count=2):
    hall = Hall(game, count, settings=LONG[game], starts=False)
    hall.saved = []
    hall.table.save = hall.saved.append
    hall.host.ask("start")
    hall.run(12)
    return hall


@pytest.mark.parametrize("game", LONG)
@pytest.mark.parametrize(("going", "seconds"), [(lambda each: each.drop(), 12), (lambda each: each.ask("leave"), 2)])
def test_whoever_stays_wins_and_the_record_replays(game, going, seconds):
    hall = under_way(game)
    going(hall.devices[1])
    assert hall.until(lambda: hall.results) <= seconds
    assert points(hall.host) == {"P0": 10}
    assert hall.host.attempt("act", seat=0, action={"type": "draw" if game == "shove" else "give_up"}) is None
    hall.step()
    entries = tuple(each.entry for each in hall.saved if isinstance(each, effects.SaveEntry))
    heading = next(each.heading for each in reversed(hall.saved) if isinstance(each, effects.SaveMatch))
    record = replace(heading, entries=entries)
    assert replay(record, ALL_GAMES)[0].outcome.winners == (0,)
    assert PagedReplay(heading, len(entries), lambda start: iter(entries[start:]), ALL_GAMES).review.figures
    with pytest.raises(RecordError):
        replay(replace(record, outcome=replace(record.outcome, scores=(99, 0))), ALL_GAMES)
    assert hall.until(lambda: own(hall.host)) < 25


def test_a_reload_costs_nothing():
    hall = under_way()
    match = own(hall.host)
    for _ in range(3):
        hall.devices[-1].drop()
        hall.run(8)
        hall.rejoin(hall.devices[1])
        hall.run(2)
    assert own(hall.devices[-1]) == match


def test_a_table_of_four_plays_on_with_no_stand_in():
    hall = under_way("loop", 4)
    hall.devices[3].ask("leave")
    hall.devices[2].drop()
    hall.run(15)
    assert own(hall.host) and not any(each["stand_in"] for each in hall.host.match["players"])
    assert hall.host.attempt("stand_in", seat=2) == "invalid"


def test_someone_idle_rests_until_they_ask_to_play():
    hall = under_way()
    hall.idle = {idler := hall.devices[1]}
    assert 20 < hall.until(lambda: hall.results) < 30
    assert points(hall.host) == {"P0": 10} and hall.night["arena"]["resting"] == [2]
    hall.run(60)
    assert len(hall.games_of("P1")) == 1
    hall.idle = set()
    idler.ask("set_break", on=False)
    assert hall.until(lambda: own(idler)) < 20


def test_a_whole_game_of_loop_without_a_press_is_a_break():
    hall = Hall("loop", 3)
    hall.idle = {hall.devices[2]}
    hall.until(lambda: hall.results)
    assert hall.night["arena"]["resting"] == [3]


def test_two_who_are_both_idle_get_nothing():
    hall = Hall("shove", 2)
    hall.idle = set(hall.devices)
    hall.run(40)
    assert (hall.host.match, points(hall.host), hall.night["arena"]["resting"]) == (None, {}, [1, 2])


def test_a_break_begins_after_the_game_in_play():
    hall = Hall("shove", 4)
    hall.devices[1].ask("set_break", on=True)
    hall.run(60)
    assert len(hall.games_of("P1")) == 1 and points(hall.host)["P1"] in (1, 10)


def test_dropping_out_does_not_bring_the_next_game_sooner():
    hall = Hall("loop", 2, settings={})
    hall.devices[1].drop()
    hall.until(lambda: hall.results)
    back = hall.rejoin(hall.devices[1])
    assert 45 < hall.until(lambda: own(back)) < 70


def test_a_game_that_both_have_left_waits_for_them_but_does_not_hold_up_the_podium():
    hall = Hall("shove", 4, minutes=1)
    gone = [each for each in hall.devices if own(each) != own(hall.host)]
    match = own(gone[0])
    for device in gone:
        device.drop()
    hall.run(40)
    assert match in [each["id"] for each in hall.host.room["matches"]]
    assert hall.to_the_podium() < 60 and len(points(hall.host)) == 2
