"""`quickbones simulate`."""

import os
import re
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, TextIO

from typer import Exit, Option

from quickbones.cli import experiments
from quickbones.cli.describe import GameName
from quickbones.cli.terminal import AsJson, bot_prints, print_json, print_table
from quickbones.core.errors import OptionError, QuickbonesError
from quickbones.games import find_game
from quickbones.lab import csv_files, grid
from quickbones.lab.experiment import DEFAULT_GAMES, Experiment
from quickbones.lab.plots import load_matplotlib
from quickbones.lab.report import report as report_page
from quickbones.lab.trial import make_trial


def simulate(
    name: GameName,
    bots: experiments.Bots,
    option: experiments.Options = None,
    preset: experiments.PresetName = None,
    sweep: Annotated[
        list[str] | None,
        Option(
            metavar="NAME=A,B,...",
            help="Try each value on the same deals. NAME is an option, bot@SEAT or bot@SEAT:PARAMETER. "
            "Repeat it for a grid.",
        ),
    ] = None,
    games: Annotated[int, Option(metavar="N", help="Whole matches, for each combination.")] = DEFAULT_GAMES,
    seed: experiments.Seed = 0,
    ping: Annotated[str | None, Option(metavar="MS,MS,...", help="Each seat's round trip over a network.")] = None,
    jobs: experiments.Jobs = None,
    cluster: experiments.Cluster = None,
    as_json: AsJson = False,
    as_csv: Annotated[bool, Option("--csv", help="Print only CSV.")] = False,
    rows: Annotated[Path | None, Option(metavar="FILE.csv", help="Also write one row for each game.")] = None,
    report: Annotated[Path | None, Option(metavar="FILE.html", help="Also write a page with plots.")] = None,
) -> None:
    """Let bots play many games, and report what happened.

    `quickbones describe GAME` lists the options, presets and bots. Ctrl-C prints what was finished.
    """
    if as_json and as_csv:
        raise OptionError("--json and --csv both want standard output, so choose one.")
    game, players = find_game(name), experiments.bot_list(bots)
    given = experiments.given_options(game, option)
    settings = experiments.preset_options(game, preset) | given
    swept = grid.combinations(game, _sweeps(sweep or (), list(given)))
    if report:
        load_matplotlib()
        _check_output(report, "the report", "an HTML", (".html", ".htm"))
    if rows:
        _check_output(rows, "the rows", "a CSV", (".csv",))
    if rows and report and rows.resolve() == report.resolve():
        raise OptionError("--rows and --report name the same file.")

    with bot_prints():
        trials = [make_trial(name, *grid.applied(each, players, settings), _pings(ping)) for each in swept]
        experiment = Experiment(trials, games, seed, keep_rows=rows is not None)
        finished = _run(experiment, jobs, cluster)
    results = experiment.results()
    cells = [grid.Cell(each, result.games, result.metrics) for each, result in zip(swept, results, strict=True)]

    seats = [f"bot@{seat}" if f"bot@{seat}" in swept[0] else bot for seat, bot in enumerate(players, 1)]
    remarks = [" ".join(filter(None, [grid.format_settings(settings), ping and f"ping={ping}", f"seed={seed}"]))]
    if not finished:
        remarks.append(f"Interrupted after {sum(cell.games for cell in cells)} of {games * len(cells)} games.")
        print(remarks[-1], file=sys.stderr)
    if as_json:
        print_json(_as_json(cells, bool(sweep)) | ({} if finished else {"interrupted": True}))
    elif as_csv:
        csv_files.write_estimates(sys.stdout, cells)
    else:
        print(f"{game.title}: {', '.join(seats)} ({remarks[0]})\n")
        print_table(*grid.readable_table(cells), right=3)
    if rows:
        with _output(rows, "the rows") as file:
            csv_files.write_games(file, swept, [result.rows for result in results])
    if report:
        page = report_page(game, seats, remarks, cells)
        with _output(report, "the report") as file:
            file.write(page)
    if not finished:
        raise Exit(experiments.INTERRUPTED)


def _sweeps(texts: Sequence[str], fixed: Sequence[str]) -> dict[str, list[str]]:
    sweeps: dict[str, list[str]] = {}
    for text in texts:
        name, values = experiments.assignment("--sweep", text)
        if name in sweeps or name in fixed:
            raise OptionError(f"{name} is given twice. Put all its values in one --sweep.")
        sweeps[name] = experiments.items(values)
    return sweeps


def _pings(text: str | None) -> list[int] | None:
    if text is None:
        return None
    if not all(re.fullmatch(r"-?[0-9]{1,9}", item) for item in experiments.items(text)):
        raise OptionError(f"--ping needs whole milliseconds for each seat, as in 20,200, not '{text[:40]}'.")
    return [int(item) for item in experiments.items(text)]


def _run(experiment: Experiment, jobs: int | None, cluster: str | None) -> bool:
    """Whether it ran to the end."""
    try:
        with experiments.progress_bar(experiment.games * len(experiment.trials)) as advance:
            experiment.run(jobs, cluster, advance)
    except KeyboardInterrupt:
        return False
    return True


def _as_json(cells: Sequence[grid.Cell], swept: bool) -> dict[str, object]:
    games = min(cell.games for cell in cells)
    return {"games": games, "sweep": cells} if swept else {"games": games, "metrics": cells[0].metrics}


def _check_output(path: Path, what: str, kind: str, endings: Sequence[str]) -> None:
    """Before the run, so that a long one is not wasted."""
    if str(path).startswith("-"):
        raise QuickbonesError(f"Name a file for {what}, not {path}.")
    if not path.parent.is_dir():
        raise QuickbonesError(f"Cannot write {what} {path}: there is no folder {path.parent}.")
    if path.is_dir():
        raise QuickbonesError(f"Cannot write {what} {path}: that is a folder.")
    if path.is_file() and path.suffix.lower() not in endings:
        raise QuickbonesError(f"Writing {what} would overwrite {path}, which is not {kind} file. Choose another name.")
    if not os.access(path if path.exists() else path.parent, os.W_OK):
        raise QuickbonesError(f"Cannot write {what} {path}: permission denied.")


@contextmanager
def _output(path: Path, what: str) -> Iterator[TextIO]:
    try:
        with path.open("w", encoding="utf-8", errors="replace", newline="") as file:
            yield file
    except OSError as error:
        raise QuickbonesError(f"Cannot write {what} {path}: {error.strerror}.") from None
    print(f"Wrote {path}", file=sys.stderr)
