"""A knockout at one table: its bracket, its places, and games that are voided."""

import msgspec
import pytest

from tests.rooms.evenings import gathering, play, points, ranks, score
from tests.rooms.memory import COUNT_IN


def winners(device):
    names = {each["id"]: each["name"] for each in device.room["people"]}
    return [[names.get(tie["winner"]) for tie in ties] for ties in device.room["night"]["bracket"]]


def win(table, people, *names):
    """Returns the ids of the matches."""
    matches = []
    for name in names:
        play(table, people, **{name: 1})
        matches.append(people["Ann"].match["id"])
    return matches


def test_a_knockout_goes_round_the_absent_and_past_those_who_leave():
    table, people = gathering("Ann Bo Cy Di Ed Flo", "knockout")
    ann = people["Ann"]
    assert ann.names == ["Di", "Ed"]
    play(table, people)
    assert ann.names == ["Di", "Ed"]
    play(table, people, Ed=1)
    people["Flo"].drop()
    people["Gus"] = table.join("Gus")
    assert ann.names == ["Bo", "Gus"]
    people["Gus"].ask("leave")
    assert ann.names == ["Ann", "Ed"]
    assert ann.attempt("walk_over", id=ann.id("Ed")) == "invalid"
    play(table, people, Ann=1)
    assert ann.names == ["Cy", "Flo"]
    ann.ask("walk_over", id=ann.id("Flo"))
    play(table, people, Cy=1)
    play(table, people, Cy=1)
    [final] = ann.room["night"]["bracket"][-1]
    assert final["winner"] == ann.id("Cy") and ann.room["problem"] == "The knockout is over."
    assert ann.room["night"]["bracket"][0][2]["sides"][1]["name"] == "Gus"
    ann.ask("set_rota", rota="together")
    assert sorted(ann.names) == ["Ann", "Bo", "Cy", "Di", "Ed"]


@pytest.mark.parametrize(
    ("game", "settings", "problem"),
    [("shove", {"teams": True}, "one against one"), ("loop", {"flipper": "judge"}, None)],
)
def test_a_knockout_seats_two_rivals_or_says_why_not(game, settings, problem):
    _, people = gathering("Ann Bo Cy Di", "knockout", game, **settings)
    room = people["Ann"].room
    assert problem in room["problem"] if problem else (room["problem"], room["options"]["seats"]) == (None, 2)


def test_places_follow_the_bracket_and_not_the_points():
    table, people = gathering("Ann Bo Cy Di Ed", "knockout")
    ann = people["Ann"]
    win(table, people, "Ed", "Ed", "Bo", "Bo")
    ann.ask("finish_night")
    assert points(ann)["Ed"] > points(ann)["Bo"]
    assert ranks(ann) == {"Bo": 1, "Ed": 2, "Ann": 3, "Cy": 3, "Di": 5}


def test_a_champion_who_had_only_a_bye_and_a_walkover_is_on_the_podium():
    table, people = gathering("Ann Bo Cy", "knockout")
    win(table, people, "Cy")
    people["Cy"].drop()
    people["Ann"].ask("walk_over", id=people["Ann"].id("Cy"))
    people["Ann"].ask("set_rota", rota="together")
    people["Ann"].ask("leave")
    assert ranks(people["Bo"]) == {"Ann": 1, "Cy": 2, "Bo": 3}


def test_the_bracket_ranks_the_night_until_another_game_is_played():
    table, people = gathering("Ann Bo Cy", "knockout")
    ann = people["Ann"]
    win(table, people, "Cy", "Ann")
    ann.ask("set_rota", rota="together")
    assert ranks(ann) == {"Ann": 1, "Cy": 2, "Bo": 3}
    (friendly,) = win(table, people, "Cy")
    assert ranks(ann) == {"Cy": 1, "Ann": 2, "Bo": 3}
    ann.ask("void", match=friendly)
    ann.ask("set_rota", rota="knockout")
    ann.ask("start")
    assert ranks(ann) == {"Ann": 1, "Cy": 2, "Bo": 3}


def test_a_tie_does_not_start_against_someone_who_is_away():
    table, people = gathering("Ann Ben Cara", "knockout", "shove", top=4, goal=3, wins=1)
    ann, ben, cara = people.values()
    ann.ask("start")
    table.play_out(ben, cara)
    through = next(each for each in (ben, cara) if each.chairs[0] in each.match["outcome"]["winners"])
    name = through.match["players"][through.chairs[0]]["name"]
    through.drop()
    assert ann.room["problem"] == f"{name} is away." and ann.attempt("start") == "invalid"


def test_a_stand_in_puts_nobody_out_and_the_result_says_so():
    table, people = gathering("Ann Cara", "knockout", "loop", top=4, beat_ms=300)
    ann, cara = people.values()
    ann.ask("start")
    cara.drop()
    ann.ask("stand_in", seat=1)
    table.wait(600_000)
    assert ann.match["outcome"]["winners"] == [1]
    assert (winners(ann), ann.room["results"][0]["winners"], points(ann)) == ([["Ann"]], ["Ann"], {"Ann": 10})
    assert ann.person("Ann")["wins"] == 1


def test_a_refused_start_leaves_the_podium_as_it_was():
    table, people = gathering("Ann Bo Cy Di", "knockout")
    ann = people["Ann"]
    win(table, people, "Ann")
    ann.ask("finish_night")
    for name in ("Bo", "Cy", "Di"):
        people[name].drop()
    saved, before, told = [], msgspec.json.encode(table.room.state), ann.room
    table.save = saved.append
    assert ann.attempt("start") == "invalid"
    ann.ask("sync")
    assert (msgspec.json.encode(table.room.state), ann.room, saved) == (before, told, [])


def test_a_latecomer_who_is_drawn_against_someone_who_has_left_goes_through():
    table, people = gathering("Ann Bo Cy Di Ed Flo", "knockout")
    ann = people["Ann"]
    people["Flo"].drop()
    people["Flo"] = table.rejoin(people["Flo"])
    win(table, people, "Di")
    people["Flo"].drop()
    win(table, people, "Ann")
    people.pop("Bo").ask("leave")
    people["Gus"] = table.join("Gus")
    assert ann.names == ["Cy", "Flo"] and winners(ann)[0][2] == "Gus"
    ann.ask("walk_over", id=ann.id("Flo"))
    win(table, people, "Gus", "Gus")
    assert ranks(ann)["Gus"] == 1


def test_a_voided_final_is_played_again_and_crowns_the_right_champion():
    table, people = gathering("Ann Bo Cy Di", "knockout")
    ann, bo = people["Ann"], people["Bo"]
    *_, final = win(table, people, "Ann", "Bo", "Ann")
    ann.ask("finish_night")
    assert bo.attempt("void", match=final) == "not_allowed"
    ann.ask("void", match=final)
    assert (winners(ann), ann.room["night"]["is_finished"]) == ([["Ann", "Bo"], [None]], False)
    assert (points(ann)["Ann"], ann.person("Ann")["wins"], len(ann.room["results"])) == (10, 1, 2)
    assert "voided" in bo.notices[-1] and ann.attempt("void", match=final) == "no_match"
    win(table, people, "Bo")
    assert ranks(ann) == {"Bo": 1, "Ann": 2, "Cy": 3, "Di": 3}


def test_voiding_an_early_tie_reopens_the_later_ones_that_its_winner_reached():
    table, people = gathering("Ann Bo Cy Di", "knockout")
    ann = people["Ann"]
    first, *_ = win(table, people, "Ann", "Bo", "Ann")
    ann.ask("void", match=first)
    assert (winners(ann), ann.names) == ([[None, "Bo"], [None]], ["Ann", "Di"])
    assert points(ann) == {"Bo": 10, "Cy": 1}


def test_a_knockout_with_no_winner_crowns_nobody_for_being_still_in():
    table, people = gathering("Ann Bo Cy Di")
    ann = people["Ann"]
    win(table, people, "Ann", "Ann")
    ann.ask("set_rota", rota="knockout")
    win(table, people, "Di")
    ann.ask("finish_night")
    assert list(ranks(ann))[:2] == ["Ann", "Di"]


def test_only_a_game_of_tonights_can_be_voided_and_only_between_games():
    table, people = gathering("Ann Bo")
    ann = people["Ann"]
    (last_night,) = win(table, people, "Ann")
    ann.ask("new_night")
    (tonight,) = win(table, people, "Bo")
    assert ann.attempt("void", match=last_night) == "no_match"
    ann.ask("start")
    assert ann.attempt("void", match=tonight) == "in_play"
    score(table, people, Ann=1)
    ann.ask("void", match=ann.match["id"])
    assert (ann.match, points(ann)) == (None, {"Bo": 10, "Ann": 1})
    ann.ask("finish_night")
    ann.ask("void", match=tonight)
    assert (ann.room["night"]["is_finished"], points(ann)) == (False, {})


def test_a_voided_game_no_longer_slows_its_winner():
    table, people = gathering("Ann Bo", game="loop", top=4, beat_ms=300)
    ann = people["Ann"]
    ann.ask("set_catch_up", on=True)
    ann.ask("start")
    table.wait(COUNT_IN)
    table.play_out(ann)
    assert ann.room["seats"][0]["slowed_ms"]
    ann.ask("void", match=ann.match["id"])
    assert not ann.room["seats"][0]["slowed_ms"]
