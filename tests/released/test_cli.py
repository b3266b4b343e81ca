"""The command line's commands, flags, JSON keys and exit codes."""

import csv
import json
import re
import signal
import subprocess
from importlib.metadata import entry_points

import pytest

import quickbones

from . import examples, shapes, surface
from .program import COMMAND, FIXTURES, PATIENCE, run, serving
from .shapes import released

FLAGS = {
    "serve": "--port --host --lan --data --no-open --bot",
    "loops": "--file --json",
    "describe": "--json",
    "replay": "--json",
    "simulate": "--bots -o --option --preset --sweep --games --seed --ping --jobs --cluster --json --csv --report",
}
BOTH = {"seconds", "actions", "win_rate_1", "win_rate_2"}
METRICS = {
    "loop": BOTH | {"loops", "tiles_left", "loop_length", "tile_share_1", "tile_share_2"},
    "shove": BOTH | {"dry_rate", "tiles_drawn", "shoves", "round_seconds"},
}
SIMULATE = ("simulate", "loop", "--bots", "perfect,perfect:400", "--games", "2")


def output(*args, stdin=""):
    done = run(*args, stdin=stdin)
    assert done.returncode == 0, done.stderr
    assert done.stdout
    return done.stdout


def answer(shape, *args, stdin=""):
    return released(json.loads(output(*args, "--json", stdin=stdin)), shape)


def mentioned(text):
    return set(re.findall(r"[-\w]+", text))


def test_help_and_version():
    assert mentioned(output("--help")) >= {*FLAGS, "--version"}
    assert mentioned(output("-h")) >= set(FLAGS)
    assert re.match(r"quickbones \d+\.\d+", output("--version"))
    [script] = {each.value: each for each in entry_points(group="console_scripts", name="quickbones")}.values()
    assert callable(script.load())


@pytest.mark.parametrize("command", FLAGS)
def test_flags(command):
    assert mentioned(output(command, "--help")) >= set(FLAGS[command].split())


def test_no_command_means_serve():
    assert mentioned(output("--no-open", "--help")) >= set(FLAGS["serve"].split())


@pytest.mark.parametrize(
    "args",
    [
        "no-such-command",
        "loops 1-4-5-1 --json",
        "loops --file no-such-file",
        "describe no-such-game --json",
        "replay no-such-file --json",
        "simulate loop --bots easy,no-such-bot --json",
        "simulate loop --bots easy,easy -o no_such_option=1",
        "simulate loop --bots easy,easy --json --csv",
    ],
)
def test_a_wrong_call_exits_with_2(args):
    done = run(*args.split())
    assert (done.returncode, done.stdout) == (2, "")
    assert done.stderr and "Traceback" not in done.stderr


def test_loops(tmp_path):
    shape = {"is_loop": bool, "longest": [(int, int)]}
    ring = [[1, 4], [4, 5], [5, 1]]
    assert answer(shape, "loops", "1-4", "5-1", "5-4") == {"is_loop": True, "longest": ring}
    assert answer(shape, "loops", "--file", "-", stdin="[[1, 2], [2, 3]]") == {"is_loop": False, "longest": []}
    (tmp_path / "tiles.csv").write_text("4,5\n5,1\n4,4\n", encoding="utf-16")
    assert answer(shape, "loops", "1|4", "--file", tmp_path / "tiles.csv") == {"is_loop": False, "longest": ring}
    assert "1-4 4-5 5-1" in output("loops", "1-4", "4-4", "4-5", "5-1")


@pytest.mark.parametrize("game", METRICS)
def test_describe(game):
    old = surface.snapshot()["games"][game]
    told = answer(shapes.SETUP | {"bots": shapes.mapping(str)}, "describe", game)
    surface.check_setup(game, told)
    assert {bot.partition(":")[0] for bot in told["bots"]} >= {bot.partition(":")[0] for bot in old["bots"]}
    assert mentioned(output("describe", game)) >= {*old["options"], *old["presets"]}


def test_replay(tmp_path):
    file = tmp_path / "record.json"
    for kept in json.loads((FIXTURES / "facts.json").read_text(encoding="utf-8"))["finished"]:
        file.write_text(kept["record"], encoding="utf-8")
        assert answer(shapes.VERDICT, "replay", file) == kept["verdict"]
    output("replay", file)

    forged = json.loads(kept["record"])
    forged["outcome"]["scores"][0] += 1
    done = run("replay", "-", "--json", stdin=json.dumps(forged))
    assert (done.returncode, done.stdout) == (2, "")

    match = quickbones.Match("loop", ["easy", None], seed=1)
    match.wait(5000)
    file.write_bytes(match.record())
    assert answer(shapes.VERDICT, "replay", file)["outcome"] is None


def test_simulate_prints_a_table_or_json():
    assert mentioned(output(*SIMULATE)) >= METRICS["loop"]
    told = answer({"games": int, "metrics": shapes.METRICS}, *SIMULATE, "--seed", 5, "-o", "top=4", "--ping", "20,200")
    same = quickbones.simulate("loop", ["perfect", "perfect:400"], {"top": 4}, games=2, seed=5, ping=[20, 200])
    assert told["games"] == 2 and told["metrics"].keys() >= METRICS["loop"]
    assert told["metrics"]["seconds"]["mean"] == pytest.approx(same.metrics["seconds"].mean)


def test_simulate_sweeps():
    cell = {"settings": shapes.mapping(shapes.setting), "games": int, "metrics": shapes.METRICS}
    args = ["simulate", "shove", "--bots", f"{examples.__file__}:MyBot,guard:2", "--preset", "quick", "--games", 2]
    args += ["--option", "reach_ms@1=900", "--sweep", "top=6,9", "--sweep", "turns=false,true", "--jobs", 1]
    told = answer({"games": int, "sweep": [cell]}, *args)
    grid = [{"top": top, "turns": turns} for top in (6, 9) for turns in (False, True)]
    assert [each["settings"] for each in told["sweep"]] == grid
    assert all(each["games"] == 2 and each["metrics"].keys() >= METRICS["shove"] for each in told["sweep"])


def test_simulate_prints_csv():
    head, *rows = csv.reader(output(*SIMULATE, "--sweep", "top=4,5", "--csv").splitlines())
    assert head[:6] == ["top", "games", "metric", "mean", "low", "high"]
    assert {tuple(row[:3]) for row in rows} >= {(top, "2", metric) for top in "45" for metric in METRICS["loop"]}
    assert all(float(row[4]) <= float(row[5]) for row in rows)


def test_simulate_writes_a_report(tmp_path):
    pytest.importorskip("matplotlib")
    answer({"games": int}, *SIMULATE, "--report", tmp_path / "report.html")
    assert "<html" in (tmp_path / "report.html").read_text(encoding="utf-8")


def test_ctrl_c_exits_with_130(tmp_path):
    bot = tmp_path / "loud.py"
    bot.write_text(
        "import itertools, sys, quickbones\n"
        "made = itertools.count()\n"
        "class Loud(quickbones.Bot):\n"
        "    def __init__(self, *args):\n"
        "        super().__init__(*args)\n"
        "        if next(made) == 3:\n"
        "            print('playing', file=sys.stderr, flush=True)\n"
        "    def decide(self, view, now, pending):\n"
        "        return None\n"
    )
    args = ["simulate", "loop", "--bots", f"{bot}:Loud,perfect", "--games", "1000000", "--jobs", "1", "--json"]
    with subprocess.Popen(
        [*COMMAND, *args],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        # A shell's background job would hand down an ignored SIGINT.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        try:
            assert "playing\n" in process.stderr
            process.send_signal(signal.SIGINT)
            printed, _ = process.communicate(timeout=PATIENCE)
        finally:
            process.kill()
    assert process.returncode == 130
    assert released(json.loads(printed), {"games": int, "interrupted": bool})["interrupted"]


def test_serve_saves_in_its_folder_and_stops_on_sigterm(tmp_path):
    with serving(tmp_path / "new") as (_, process):
        pass
    assert process.returncode == 0
    assert (tmp_path / "new" / "quickbones.db").exists()


def test_serve_leaves_a_damaged_database_alone(tmp_path):
    damaged = b"not a database" * 500
    (tmp_path / "quickbones.db").write_bytes(damaged)
    assert run("serve", "--no-open", "--port", 0, "--data", tmp_path).returncode == 2
    assert (tmp_path / "quickbones.db").read_bytes() == damaged
