"""Standings and rotas, over seeded random nights."""

import random

import msgspec
import pytest

from quickbones.core.identity import Identity
from quickbones.core.looks import nth_look
from quickbones.rooms.night.results import Placing, Result
from quickbones.rooms.night.rotas import bracket as knockout
from quickbones.rooms.night.rotas import winner_stays
from quickbones.rooms.night.standings import Standings
from quickbones.rooms.state import Lineup, Night, RoomState
from tests.rooms.evenings import count_by_hand, gathering, play, points

SEEDS = range(40)
EMPTY = RoomState("BBBBBB", "friends", Lineup("loop"))


def who(person):
    return Identity(name=str(person), named=True, name_wording=None, look=nth_look(person), bot=None)


def result(game):
    best = max(score for _, score in game.values())
    placings = (
        Placing(person, who(person), score, float(score == best), 0, team) for person, (team, score) in game.items()
    )
    return Result("match", "loop", 0, "", tuple(placings), 1)


def random_game(chance, people):
    players = chance.sample(people, chance.randint(2, len(people)))
    teams = chance.choice([2, len(players)])
    scores = [chance.randint(0, 3) for _ in range(teams)]
    return {person: (seat % teams, scores[seat % teams]) for seat, person in enumerate(players)}


@pytest.mark.parametrize("seed", SEEDS)
def test_standings_follow_the_rule_in_any_order(seed):
    chance = random.Random(seed)
    games = [random_game(chance, range(1, 13)) for _ in range(chance.randint(1, 12))]
    expected = count_by_hand(games)
    chance.shuffle(games)
    rows = Standings(Night(), map(result, games)).table(EMPTY)
    assert {row.who.id: row.points for row in rows} == expected
    assert [row.rank for row in rows] == [1 + sum(other.points > row.points for other in rows) for row in rows]


@pytest.mark.parametrize("seed", SEEDS)
def test_playing_always_pays_and_only_the_winner_gets_ten(seed):
    chance = random.Random(seed)
    game = {person: (person, chance.randint(0, 5)) for person in range(2, chance.randint(4, 200))} | {1: (1, 6)}
    rows = Standings(Night(), [result(game)]).table(EMPTY)
    assert [row.who.id for row in rows if row.points == 10] == [1]
    lowest = min(score for _, score in game.values())
    for row in rows:
        score = game[row.who.id][1]
        is_last = not score or (score == lowest and [each for _, each in game.values()].count(score) == 1)
        assert (row.points == 1) == is_last and row.points >= 1


def test_someone_who_wins_the_first_of_five_games_and_goes_home_is_seldom_champion():
    chance, nights, crowned = random.Random(0), 2000, 0
    for _ in range(nights):
        games = [dict(zip([1, 2, 3, 4], [(4, 10), *enumerate(chance.choices(range(10), k=3))], strict=True))]
        games += [{person: (person, chance.randrange(10)) for person in (2, 3, 4)} for _ in range(4)]
        rows = Standings(Night(), map(result, games)).table(EMPTY)
        crowned += any(row.who.id == 1 and row.rank == 1 for row in rows)
    assert crowned / nights < 0.02


@pytest.mark.parametrize("count", range(2, 34))
def test_a_knockout_of_any_size_has_one_winner_and_one_defeat_for_each_of_the_rest(count):
    chance, people, losers = random.Random(count), list(range(1, count + 1)), []
    bracket = knockout.draw(people)
    byes = [tie.winner for tie in knockout.ties(bracket) if tie.winner]
    assert sorted(byes) == people[: len(byes)]
    while left := knockout.to_play(bracket, people):
        winner, loser = chance.sample(left[0].people, 2)
        assert winner not in losers
        losers.append(loser)
        bracket, _ = knockout.after_result(bracket, result({winner: (0, 1), loser: (1, 0)}), people)
    assert sorted([*losers, knockout.champion(bracket)]) == people[:32]


@pytest.mark.parametrize("seed", SEEDS)
def test_with_winner_stays_on_nobody_waits_longer_than_the_line(seed):
    chance = random.Random(seed)
    teams = chance.choice([(0, 1), (0, 1, 0, 1)])
    people, results, last = range(1, chance.randint(len(teams), 16) + 1), [], {}
    for number in range(40):
        seated, *later = winner_stays.line_ups(people, results, teams)
        assert len(seated) == len(teams) and sorted(sum(later, seated)) == list(people)
        if results:
            stayers = {each.person for each in results[-1].placings if each.share}
            assert stayers == {person for person, team in zip(seated, teams, strict=True) if team == 0}
        won = chance.randint(0, 1)
        results.append(result({person: (team, int(team == won)) for person, team in zip(seated, teams, strict=True)}))
        last |= dict.fromkeys(seated, number)
        assert max(number - last.get(person, -1) for person in people) <= len(later)


@pytest.mark.parametrize("rota", ["knockout", "winner_stays"])
@pytest.mark.parametrize("seed", range(8))
def test_no_coming_and_going_jams_a_night(seed, rota):
    chance, games = random.Random(seed), []
    table, people = gathering(" ".join(f"P{number}" for number in range(chance.randint(3, 12))), rota)
    host = people["P0"]
    for turn in range(30):
        name, device = chance.choice(list(people.items())[1:] or [("", None)])
        deed = chance.choice(["drop", "leave", "watch", "join", "stay", "stay"])
        if deed == "join" or not device:
            people[f"L{turn}"] = table.join(f"L{turn}")
        elif not device.is_open:
            people[name] = table.rejoin(device)
        elif deed == "drop":
            device.drop()
        elif deed == "leave":
            people.pop(name).ask("leave")
        elif deed == "watch":
            device.ask("set_role", role=chance.choice(["watch", "play"]), wait=True)
        table.wait(1000)
        room = host.room
        here = [each for each in room["people"] if each["connected"] and each["place"] != "watching"]
        if away := [seat["id"] for seat in room["seats"] if not seat["connected"]]:
            assert host.attempt("start") == "invalid"
            host.ask("walk_over", id=away[0])
        elif room["problem"]:
            assert room["problem"] == "The knockout is over." or len(here) < 2
        else:
            winner, loser = chance.sample(host.names, 2)
            play(table, people, **{winner: 1})
            games.append({winner: (0, 1), loser: (1, 0)})
        assert msgspec.json.decode(msgspec.json.encode(table.room.state), type=RoomState) == table.room.state
    assert points(host) == count_by_hand(games)
    assert host.room["night"]["bracket"][-1][0]["winner"] if rota == "knockout" else len(games) > 10
