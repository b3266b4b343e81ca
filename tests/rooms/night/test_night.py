"""A night at one table, as its screens are told it."""

from tests.rooms.evenings import gathering, play, points, score
from tests.rooms.memory import MemoryTable


def test_a_game_scores_from_1_to_10_and_one_that_is_missed_scores_nothing():
    table, people = gathering("Ann Bo Cy")
    ann = people["Ann"]
    play(table, people, Ann=2, Bo=1, Cy=1)
    assert points(ann) == {"Ann": 10, "Bo": 3, "Cy": 3}
    assert [row["rank"] for row in ann.room["night"]["standings"]] == [1, 2, 2]
    people["Di"] = table.join("Di")
    ann.ask("set_role", role="watch")
    play(table, people, Di=2, Bo=1)
    assert points(ann) == {"Ann": 10, "Di": 10, "Bo": 9, "Cy": 4}
    people["Di"].ask("leave")
    assert points(ann)["Di"] == 10


def test_teammates_are_not_rivals():
    table, people = gathering("Ann Bo Cy Di", teams=True)
    play(table, people, Bo=1)
    assert points(people["Ann"]) == {"Bo": 10, "Di": 10, "Ann": 1, "Cy": 1}


def test_a_draw_pays_more_than_a_loss_unless_nobody_took_anything():
    table, people = gathering("Ann Bo")
    play(table, people, Ann=1, Bo=1)
    assert points(people["Ann"]) == {"Ann": 6, "Bo": 6}
    play(table, people)
    assert points(people["Ann"]) == {"Ann": 7, "Bo": 7}


def test_one_win_and_going_home_does_not_win_the_night():
    table, people = gathering("Ann Ben Cleo")
    play(table, people, Cleo=1)
    people["Cleo"].drop()
    for winner in ("Ann", "Ben", "Ann", "Ben"):
        play(table, people, **{winner: 1})
    assert points(people["Ann"]) == {"Ann": 23, "Ben": 23, "Cleo": 10}


def test_the_first_phone_runs_a_night_that_a_tv_opened():
    table = MemoryTable(role="tv")
    tv, watcher = table.creator, table.join("Wes", role="watch")
    assert tv.names == [] and tv.room["leader"] == tv.member
    ann, bo = table.join("Ann", emblem=7), table.join("Bo", emblem=7)
    assert tv.is_host and tv.room["leader"] == ann.member
    assert [each["look"] for each in tv.room["people"][:2]] == [{"colour": 1, "emblem": 7}, {"colour": 2, "emblem": 7}]
    assert [each.attempt("configure", preset="long") for each in (tv, ann, bo, watcher)] == [
        None,
        None,
        *["not_allowed"] * 2,
    ]
    ann.drop()
    assert bo.attempt("start") is None


def test_a_tv_teaches_a_game_once_to_each_person():
    table, people = gathering("Ann Bo Cy")
    ann, bo, cy = people.values()
    tv = table.join(role="tv")
    ann.ask("start", teach=True)
    assert tv.match is None and len(tv.room["night"]["learning"]) == 3
    for each in (bo, bo, tv, ann):
        each.ask("ready")
    assert tv.room["night"]["learning"] == [cy.id("Cy")]
    cy.ask("ready")
    assert tv.room["night"]["learning"] is None
    score(table, people, Ann=1)
    ann.ask("start", teach=True)
    score(table, people, Bo=1)
    di = table.join("Di")
    ann.ask("start", teach=True)
    assert tv.room["night"]["learning"] == [di.id("Di")]
    di.drop()
    assert tv.match is None
    ann.ask("start")
    assert tv.match


def test_without_a_tv_two_friends_start_at_once():
    _, people = gathering("Ann Bo")
    people["Ann"].ask("start", teach=True)
    assert people["Bo"].match


def test_a_level_counts_from_the_gentlest_at_the_table_and_follows_its_person_to_the_other_game():
    _, people = gathering("Ann Bo", game="loop")
    ann, bo = people.values()
    bo.ask("edit_seat", id=bo.id("Bo"), level="sharp")
    slowed = ann.room["seats"][1]["slowed_ms"]
    assert slowed > 0 and ann.room["options"]["handicaps"] == {"call_delay_ms@2": slowed}
    ann.ask("configure", game="shove", settings={"reach_ms": 100})
    assert ann.room["options"]["reaches"] == [100, 100 + ann.room["seats"][1]["slowed_ms"]] != [100, 100]
    ann.ask("edit_seat", id=ann.id("Ann"), level="sharp")
    assert ann.room["options"]["handicaps"] == {}


def test_the_catch_up_slows_the_winner_and_leaves_the_shuffle_alone():
    flips = []
    for catches_up in (False, True):
        table, people = gathering("Ann Bo", game="loop", top=4, beat_ms=300)
        ann = people["Ann"]
        ann.ask("start")
        table.play_out(ann)
        ann.ask("set_catch_up", on=catches_up)
        assert [bool(seat["slowed_ms"]) for seat in ann.room["seats"]] == [catches_up, False]
        ann.ask("start")
        table.wait(8000)
        flips.append(ann.frame["view"]["spots"])
    assert flips[0] == flips[1] != []


def test_finishing_can_be_taken_back_and_a_new_night_starts_afresh():
    table, people = gathering("Ann Bo")
    ann = people["Ann"]
    assert ann.attempt("finish_night") == "invalid"
    play(table, people, Ann=1)
    ann.ask("finish_night")
    assert ann.match is None and ann.room["night"]["is_finished"]
    ann.ask("finish_night", finished=False)
    play(table, people, Ann=1)
    assert points(ann) == {"Ann": 20, "Bo": 2}
    ann.ask("finish_night")
    ann.ask("new_night")
    ann.ask("new_night")
    assert (ann.room["night"]["number"], points(ann), ann.person("Ann")["wins"]) == (2, {}, 2)


def test_next_week_is_a_new_night_that_waits_for_nobody():
    table, people = gathering("Ann Bo Cy")
    play(table, people, Ann=1)
    for each in people.values():
        each.drop()
    table.date += 7 * 24 * 3600
    cy = table.rejoin(people["Cy"])
    assert (cy.match, cy.room["night"]["number"], cy.names, cy.waiting) == (None, 2, ["Cy"], ["Ann", "Bo"])
    assert cy.is_host
    table.rejoin(people["Bo"])
    assert cy.names == ["Cy", "Bo"]


def test_cheers_are_for_between_games_and_cannot_flood():
    saved = []
    table, people = gathering("Ann Bo")
    ann, bo = people.values()
    table.save = saved.append
    for _ in range(5):
        bo.ask("cheer", cheer="wow")
    assert [each for each in ann.messages if each["type"] == "cheered"] == [
        {"type": "cheered", "person": 2, "cheer": "wow"}
    ]
    assert saved == []
    ann.ask("start")
    assert bo.attempt("cheer", cheer="wow") == "in_play"


def test_winner_stays_on_and_the_longest_wait_goes_first():
    table, people = gathering("Ann Bo Cy Di", "winner_stays")
    ann = people["Ann"]
    play(table, people, Bo=1)
    assert (ann.names, ann.waiting) == (["Bo", "Cy"], ["Di", "Ann"])
    people["Cy"].drop()
    play(table, people, Bo=1)
    people["Cy"] = table.rejoin(people["Cy"])
    assert (ann.names, ann.waiting) == (["Bo", "Cy"], ["Ann", "Di"])
    play(table, people)
    assert ann.names == ["Ann", "Di"]


def test_a_winning_team_stays_on_together():
    table, people = gathering("Ann Bo Cy Di Ed Flo", "winner_stays", teams=True)
    play(table, people, Bo=1)
    assert people["Ann"].names == ["Bo", "Ed", "Di", "Flo"]


def test_a_bot_can_finish_a_match_whose_only_person_has_gone_while_others_wait():
    table, people = gathering("Ann Bo", game="shove", top=6, goal=3, wins=1)
    ann, bo = people.values()
    ann.ask("set_role", role="watch")
    ann.ask("add_seat", bot="easy")
    ann.ask("start")
    bo.drop()
    assert ann.pause == "away"
    ann.ask("stand_in", seat=0)
    table.wait(600_000)
    assert ann.match["outcome"]


def test_no_bot_sits_or_stands_in_at_a_real_table():
    _, people = gathering("Ann Bo", game="loop")
    ann, bo = people.values()
    ann.ask("add_seat", bot="hard", name="Robbie")
    ann.ask("configure", game="real_loop")
    assert "real dominoes" in ann.room["problem"] and ann.person("Robbie")["bot"] == "hard"
    ann.ask("remove_seat", id=ann.id("Robbie"))
    ann.ask("start")
    bo.drop()
    assert ann.match["players"][1]["stand_in"] is None and ann.attempt("stand_in", seat=1) == "invalid"
    assert ann.notices == []
