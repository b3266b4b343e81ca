"""What a designer asks of the lab: bots with parameters, sweeps over them, rows, reports and handicaps."""

import base64
import csv
import re
from pathlib import Path

import pytest

import quickbones

ECHO = """
from quickbones.games.loop import Human

class Echo(Human):
    def __init__(self, seat, options, chance, **given):
        super().__init__(seat, options, chance)
        print(sorted(given.items()))
"""


def won(cell):
    return cell["metrics"]["win_rate_1"]["mean"]


def rows_of(name):
    return list(csv.DictReader(Path(name).read_text(encoding="utf-8").splitlines()))


def test_parameters_reach_a_bot_as_numbers_truths_and_text(run):
    Path("echo.py").write_text(ECHO)
    result = run("simulate loop --bots echo.py:Echo:a=3:b=0.5:c=true:d=False:e=left,easy --games 1")
    assert "[('a', 3), ('b', 0.5), ('c', True), ('d', False), ('e', 'left')]" in result.err


def test_a_bot_that_takes_a_number_takes_traits_too(run):
    assert run("simulate shove --bots paced:2000:slips=0,planner:2:spite=1 -o wins=1 --games 1").code == 0


def test_a_sweep_over_bots_and_their_parameters(run):
    sweeps = "--sweep bot@2:double_ms=100,9000 --sweep bot@2=easy,medium"
    cells = run(f"simulate loop --bots medium,hard {sweeps} --games 20 --json").json["sweep"]
    assert cells[1]["settings"] == {"bot@2:double_ms": "100", "bot@2": "medium"}
    same = quickbones.simulate("loop", ["medium", "medium:double_ms=100"], games=20)
    assert won(cells[1]) == same.metrics["win_rate_1"].mean < won(cells[3])


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        ("--bots medium:pace=1,easy", "no trait 'pace'. The traits are pace_ms"),
        ("--bots medium:pace_ms=fast,easy", "wrong kind of value"),
        ("--bots medium:slips=25,easy", "slips has the wrong kind of value, 25. Expected float <= 1"),
        ("--bots medium:pace_ms=-5,easy", "pace_ms has the wrong kind of value"),
        ("--bots echo.py:Echo,easy", "Echo plays Loop"),
        ("--bots easy,easy --rows -", "Name a file for the rows"),
        ("--bots medium:style=brisk,easy", "no style 'brisk'"),
        ("--bots medium:slips=0:slips=1,easy", "slips is given twice"),
        ("--bots medium:slips=0,spite=1,easy", "BOT:spite=1"),
        ("--bots guard:3:x=1,easy", "'x'"),
        ("--bots guard:3:x=1,easy", "The bot guard in seat 1"),
        ("--bots easy,easy --sweep bots=easy,hard", "bot@1=easy,hard"),
        ("--bots easy,easy --sweep bot@3=easy,hard", "bot@3 names a seat that is not there"),
        ("--bots easy,easy --sweep bot@1=easy,nobody", "no bot 'nobody'"),
        ("--bots easy,easy --rows notes.txt", "would overwrite notes.txt"),
        ("--bots easy,easy --rows nowhere/rows.csv", "no folder nowhere"),
        ("--bots easy,easy --rows out --report out", "the same file"),
    ],
)
def test_refusals(run, args, cause):
    Path("notes.txt").write_text("mine")
    Path("echo.py").write_text("from quickbones.games.loop import Human\nclass Echo(Human): pass")
    assert run(f"simulate shove --games 1 {args}").refused(cause)
    assert Path("notes.txt").read_text() == "mine"


def test_one_row_for_each_game_which_can_be_played_again(run):
    told = run("simulate loop --bots hard,medium --sweep top=4,6 --games 5 --seed 3 --rows games.csv --json").json
    rows = rows_of("games.csv")
    assert [(row["top"], row["game"]) for row in rows] == [(top, game) for top in "46" for game in "12345"]
    mean = sum(float(row["seconds"]) for row in rows[5:]) / 5
    assert mean == pytest.approx(told["sweep"][1]["metrics"]["seconds"]["mean"])
    match = quickbones.Match("loop", ["hard", "medium"], seed="3/4")
    while not match.outcome:
        match.wait()
    assert match.outcome.scores == (int(rows[9]["score_1"]), int(rows[9]["score_2"]))


def test_a_bots_name_never_becomes_a_formula(run):
    Path("=Sum.py").write_text(ECHO)
    result = run("simulate loop --bots easy,easy --sweep bot@1==Sum.py:Echo --games 1 --rows games.csv --csv")
    assert rows_of("games.csv")[0]["bot@1"] == "'=Sum.py:Echo"
    assert result.out.splitlines()[1].startswith("'=Sum.py:Echo,")


def test_a_report_gives_the_answer_first_and_titles_in_words(run):
    run("simulate loop --bots medium,medium --sweep bot@1=easy,hard --games 20 --report out.html")
    page = Path("out.html").read_text(encoding="utf-8")
    answer = r"Seat 1 \(bot@1\) wins from \d\d?\.\d% of games with bot@1=easy, to \d+\.\d% of games with bot@1=hard\.<"
    assert re.search(answer, page[: page.index("<img")])
    plots = [base64.b64decode(each).decode() for each in re.findall(r'base64,([^"]*)', page)]
    assert "Games won" in plots[0] and len(plots) <= 3
    assert not re.search(r">(seconds|actions|win_rate\w*)<", "".join(plots))


@pytest.mark.parametrize(
    ("bots", "answer"),
    [
        ("easy,hard", "Seat 2 (hard) wins 100% of 9 games."),
        ("hard,hard", "No seat is clearly"),
        ("hard", "A game lasts"),
    ],
)
def test_a_report_claims_only_what_the_games_show(run, bots, answer):
    run(f"simulate loop --bots {bots} --games 9 --report out.html")
    assert f'class="answer">{answer}' in Path("out.html").read_text(encoding="utf-8")


@pytest.mark.sweep
@pytest.mark.timeout(900)
@pytest.mark.parametrize(("game", "games"), [("loop", 1000), ("shove", 400)])
def test_balance_gives_three_levels_an_even_share_on_fresh_seeds(run, game, games):
    found = run(f"balance {game} --bots hard,medium,easy --games {games} --jobs 1 --json").json
    assert found["even"] and len(found["handicaps"]) == 2
    fresh = quickbones.simulate(game, ["hard", "medium", "easy"], found["handicaps"], games=300, seed=99).metrics
    assert all(0.25 <= fresh[f"win_rate_{seat}"].mean <= 0.42 for seat in (1, 2, 3))


def test_balance_slows_the_stronger_player_wherever_they_sit(run):
    found = run("balance shove --preset quick --bots easy,hard --games 300 --jobs 1 --json").json
    assert list(found["handicaps"]) == ["reach_ms@2"] and found["even"]


def test_balance_says_so_when_delay_cannot_even_a_game(run):
    result = run("balance shove --preset quick -o turns=true --bots pacifist,flooder --games 150 --jobs 1")
    assert "not even: pacifist is still ahead" in result.out


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        ("--bots hard", "one player"),
        ("--bots hard,easy -o call_delay_ms@1=500", "leave out call_delay_ms@1"),
        ("--bots hard,easy --games 5", "at least 50"),
    ],
)
def test_what_balance_refuses(run, args, cause):
    assert run(f"balance loop {args}").refused(cause)
