import subprocess
import sys
from pathlib import Path

import pytest

from quickbones.core.notation import format_tiles
from quickbones.core.tiles import full_set

TRIANGLE = {"is_loop": True, "longest": [[1, 4], [4, 5], [5, 1]]}


def test_tiles_come_in_any_order_and_either_way_round(run):
    assert run("loops 1-4 1-5 5-4 --json").json == TRIANGLE


@pytest.mark.parametrize(
    ("tiles", "is_loop", "longest"),
    [
        ("3-3", True, 1),
        ("2-5 5-2", True, 2),
        ("3-3 3-3", False, 1),
        ("1-4 4-4 4-5 5-1", False, 3),
        ("0-1 1-2 2-0 0-3 3-4 4-0", False, 3),
        ("1-2 2-3", False, 0),
        ("[1, 4] (4, 5) 5:1", True, 3),
        (format_tiles(list(full_set(12))), False, 13),
    ],
)
def test_verdicts(run, tiles, is_loop, longest):
    answer = run(f"loops {tiles} --json").json
    ring = answer["longest"]
    assert (answer["is_loop"], len(ring)) == (is_loop, longest)
    assert [a for a, _ in ring] == [b for _, b in ring[-1:] + ring[:-1]]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252"])
def test_files_as_editors_save_them(run, encoding):
    Path("table.txt").write_bytes("1–4\r\n\r\n4–5\r\n".encode(encoding))
    assert run("loops --file table.txt --json 1-5").json["is_loop"]


@pytest.mark.parametrize(
    ("text", "headings"),
    [
        ("left,right\n1,4\n4,5\n5,1\n", 1),
        ("half1;half2\n1;4\n4;5\n5;1\n", 1),
        ('Game 3 on 2026-12-25,\n,\n"left","right"\n1,4\n4,5\n5,1\n', 2),
        ("Стол\n1-4 4-5 5-1", 1),
        ("1.0,4.0\n4.0,5.0\n5.00,1\n", 0),
        ('a\tb\n"1.0"\t"4.0"\n4.0\t5.0\n5.0\t1.0', 1),
        ("[[1.0, 4.0], [4.0, 5.0], [5.0, 1.0]]", 0),
    ],
)
def test_files_as_spreadsheets_save_them(run, text, headings):
    Path("table.csv").write_text(text, encoding="utf-8")
    result = run("loops --file table.csv --json")
    assert result.json == TRIANGLE and result.err.count("taken for a heading") == headings


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "holds no tiles"),
        ("left,right\n\n", "holds no tiles"),
        ("l-4\n4-5\n5-1", "Line 1"),
        ("x,4\n4,5\n5,1", "Line 1"),
        ("1-4 oops\n4-5\n5-1", "Line 1"),
        ("tiles: 1,4\n4,5\n5,1", "Line 1"),
        ("left,right\n1,4\nfour,five", "Line 3"),
        ("1.5,4.0", "1.5"),
        ("1.0 4.0", "1.0"),
    ],
)
def test_a_heading_or_a_decimal_point_never_hides_a_mistake(run, text, cause):
    Path("table.csv").write_text(text)
    assert run("loops --file table.csv").refused("table.csv", cause)


def test_standard_input_through_python_m():
    command = [sys.executable, "-m", "quickbones", "loops", "--file", "-"]
    assert subprocess.check_output(command, input="🀼 🁒 🁕".encode()).strip() == b"A loop of 3: 1-4 4-5 5-1"


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        ("", "Give some tiles"),
        ("1-4 4-99 --json", "'4-99' is out of range"),
        ("-1-4", "'-1-4' is out of range"),
        ("[bold]", "'[bold]' is not a tile"),
        ("1-4 --jsn", "no option --jsn"),
        ("--file nowhere.txt", "Cannot read nowhere.txt"),
        ("--file .", "Cannot read ."),
        ("--file bad.txt", "bad.txt: Line 2: '45'"),
        ("--file picture.png", "is not a tile"),
        ("--file big.txt", "over 1 MB"),
    ],
)
def test_refusals(run, args, cause):
    Path("bad.txt").write_text("1-4\n45\n")
    Path("picture.png").write_bytes(b"\x89PNG\r\n\x1a\n\x00\xff")
    Path("big.txt").write_text("1-4\n" * 300_000)
    assert run(f"loops {args}").refused(cause)
