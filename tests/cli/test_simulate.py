import base64
import csv
import json
import os
import re
import signal
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest

import quickbones
from quickbones.games import GAMES

SHOVE = "simulate shove --bots guard,guard:2 -o wins=1 --games 12"
BOTS = """
import os, sys, time
from quickbones import Bot
from quickbones.games.shove.reference_bots import Guard

print("loading")

class Chatty(Guard):
    def __init__(self, seat, options, chance):
        super().__init__(seat, options, chance, 3)
        print("sitting down")

class Broken(Bot):
    def decide(self, view, now, pending):
        return 1 / 0

class Idle(Bot):
    def decide(self, view, now, pending):
        return None

class StuckInWorkers(Chatty):
    def __init__(self, *args):
        import multiprocessing
        if multiprocessing.parent_process():
            print("stuck", file=sys.stderr, flush=True)
            while True:
                time.sleep(1)
        Guard.__init__(self, *args, 3)

not_a_bot = 3
"""


@pytest.fixture(autouse=True)
def bot_file(tmp_path):
    (tmp_path / "mybot.py").write_text(BOTS)


@pytest.mark.parametrize(
    ("game", "own"),
    [
        ("loop", {"loops", "tiles_left", "tile_share_1", "tile_share_2"}),
        ("shove", {"dry_rate", "tiles_drawn", "shoves", "round_seconds"}),
    ],
)
@pytest.mark.parametrize("games", [1, 5])
def test_json_shape(run, game, own, games):
    result = run(f"simulate {game} --bots easy,hard --games {games} --json").json
    assert (list(result), result["games"]) == (["games", "metrics"], games)
    assert set(result["metrics"]) >= {"seconds", "actions", "win_rate_1", "win_rate_2", *own}
    assert all(0 <= each["low"] <= each["mean"] <= each["high"] for each in result["metrics"].values())


def test_the_seed_decides(run):
    assert run(f"{SHOVE} --seed 1").out == run(f"{SHOVE} --seed 1").out
    assert run(f"{SHOVE} --seed 1 --json").json != run(f"{SHOVE} --seed 2 --json").json


@pytest.mark.parametrize(("game", "preset"), [(g.name, p) for g in GAMES.values() for p in g.setup.presets])
def test_a_preset_is_its_options(run, game, preset):
    start = f"simulate {game} --bots {','.join(['hard'] * preset.seats)} --games 1 --json"
    spelt_out = " ".join(f"-o {name}={value}" for name, value in preset.settings.items())
    assert run(f"{start} --preset {preset.name}").json == run(f"{start} {spelt_out}").json


def test_a_sweep_runs_each_combination_on_the_same_deals(run):
    cells = run(f"{SHOVE} --sweep goal=3,4 --sweep turns=no,yes --json").json["sweep"]
    assert [tuple(cell["settings"].values()) for cell in cells] == [(3, False), (3, True), (4, False), (4, True)]
    assert cells[3]["metrics"] == run(f"{SHOVE} -o goal=4 -o turns=true --json").json["metrics"]


def test_csv_and_the_table_hold_the_same_figures_as_json(run):
    command = f"{SHOVE} --sweep reach_ms@1=600,2000"
    slow = run(f"{command} --json").json["sweep"][1]["metrics"]["round_seconds"]
    rows = csv.DictReader(run(f"{command} --csv").out.splitlines())
    row = next(row for row in rows if (row["reach_ms@1"], row["metric"]) == ("2000", "round_seconds"))
    assert {name: float(row[name]) for name in slow} == slow
    assert re.search(rf"2000 +12 +{slow['mean']:.2f} +{slow['low']:.2f} to {slow['high']:.2f}", run(command).out)


def test_ping_delays_the_game_and_not_the_faster_player(run):
    command = "simulate loop --bots perfect:300,perfect:250 --games 5 --json"
    near, far = run(command).json["metrics"], run(f"{command} --ping 20,200").json["metrics"]
    assert far["seconds"]["mean"] != near["seconds"]["mean"]
    assert far["win_rate_2"]["mean"] == 1


def test_the_report_is_one_page_with_plots_and_keeps_text_as_text(run):
    Path("mybot.py").rename("a&b$x$.py")
    result = run("simulate shove --bots a&b$x$.py:Chatty,easy --games 3 --sweep goal=3,4 --json --report out.html")
    page = Path("out.html").read_text(encoding="utf-8")
    assert len(result.json["sweep"]) == 2
    assert "a&amp;b$x$.py" in page and "results from bots" in page
    sources = re.findall(r'(?:src|href)="([^"]*)"', page)
    assert sources and all(source.startswith("data:image/svg+xml;base64,") for source in sources)
    assert "goal=4" in "".join(ElementTree.fromstring(base64.b64decode(sources[0].split(",")[1])).itertext())


@pytest.mark.parametrize(
    ("flag", "module", "words"),
    [("--report out.html", "matplotlib", "'lab' extra"), ("--cluster 127.0.0.1:1", "distributed", "'cluster' extra")],
)
def test_a_missing_extra_gives_the_line_to_install_it(run, monkeypatch, flag, module, words):
    monkeypatch.setitem(sys.modules, module, None)
    assert run(f"{SHOVE} {flag}").refused(words, "pip install", module)


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        ("-o gaol=4", "Did you mean goal?"),
        ("-o goal", "-o needs a name, then ="),
        ("-o goal=99", "goal must be a whole number from 3 to 9"),
        ("-o goal@3=4", "the last is seat 2"),
        ("--preset [b]old", "no preset '[b]old'"),
        ("--sweep goal=3,x", "not 'x'"),
        ("--sweep wins=1,2", "wins is given twice"),
        ("--sweep teams=false,true", "teams needs 4, 6 or 8 players"),
        ("--games 0", "games must be"),
        ("--jobs 0", "jobs must be"),
        ("--ping 20", "each of the 2 seats"),
        ("--ping 20,fast", "'20,fast'"),
        ("--ping 20,-5", "not -5"),
        ("--json --csv", "choose one"),
        ("--report nowhere/out.html", "no folder nowhere"),
        ("--report mybot.py", "would overwrite mybot.py"),
        ("--bots guard", "needs 2 to 8 players, not 1"),
        ("--bots guard,perfect", "no bot 'perfect'"),
        ("--bots guard,absent.py:Bot", "Cannot read the bot file absent.py"),
        ("--bots guard,mybot.py", "as in mybot.py:MyBot"),
        ("--bots guard,mybot.py:Chaty", "Chatty, Broken"),
        ("--bots guard,mybot.py:not_a_bot", "subclass of quickbones.Bot"),
        ("--bots guard,mybot.py:Broken", "The bot Broken in seat 2 raised ZeroDivisionError"),
        ("--bots guard,mybot.py:Broken", "game 1, at line 15 of"),
        ("--bots mybot.py:Idle,mybot.py:Idle", "the table paused"),
    ],
)
def test_refusals(run, args, cause):
    assert run(f"{SHOVE} {args}").refused(cause)


@pytest.mark.parametrize("source", ["def broken(:", "raise SystemExit(0)", "import not_installed"])
def test_a_bot_file_that_does_not_load_is_named(run, source):
    Path("mybot.py").write_text(source)
    assert run(f"{SHOVE} --bots mybot.py:MyBot,easy").refused("mybot.py raised")


def test_python_refuses_in_the_same_words(run):
    with pytest.raises(quickbones.OptionError) as refusal:
        quickbones.simulate("shove", ["easy"] * 4, {"roles": "grabber", "turns": True})
    result = run("simulate shove --bots easy,easy,easy,easy -o roles=grabber -o turns=true")
    assert result.err == f"Error: {refusal.value}\n"


def test_a_bots_prints_stay_out_of_the_json(run):
    result = run(f"{SHOVE} --bots mybot.py:Chatty,guard:2 --json")
    assert result.json == run(f"{SHOVE} --json").json
    assert "sitting down" in result.err


@pytest.mark.skipif(os.name != "posix", reason="sends SIGINT")
def test_ctrl_c_prints_what_was_finished_and_leaves_no_worker(tmp_path):
    args = "-m quickbones simulate shove --bots mybot.py:StuckInWorkers,guard --games 1000000 --jobs 2 --json"
    with subprocess.Popen(
        [sys.executable, *args.split()],
        cwd=tmp_path,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        try:
            stuck = 0
            while stuck < 2:
                stuck += next(process.stderr).count("stuck")
            os.killpg(process.pid, signal.SIGINT)
            # The pipes close only when the last process that inherited them has gone.
            out, err = process.communicate(timeout=60)
        finally:
            process.kill()
    result = json.loads(out)
    assert (process.returncode, result["interrupted"]) == (130, True)
    assert 0 < result["games"] < 1000 and "win_rate_1" in result["metrics"]
    assert "Interrupted after" in err and "Traceback" not in err
