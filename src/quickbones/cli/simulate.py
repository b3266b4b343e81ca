"""`quickbones simulate`."""

import csv
import os
import re
import sys
from collections.abc import Sequence
from contextlib import redirect_stdout
from pathlib import Path
from typing import Annotated

from typer import Exit, Option

from quickbones.cli.describe import GameName
from quickbones.cli.terminal import AsJson, console, print_json, print_table
from quickbones.core.errors import OptionError, QuickbonesError
from quickbones.core.options import parse_settings
from quickbones.games import find_game
from quickbones.lab import grid
from quickbones.lab.experiment import GAMES_UNLESS_GIVEN, Experiment
from quickbones.lab.plots import load_matplotlib
from quickbones.lab.report import report as report_page
from quickbones.lab.trial import make_trial

INTERRUPTED = 130


def simulate(
    name: GameName,
    bots: Annotated[str, Option(metavar="A,B,...", help="One bot a seat, such as hard, guard:3 or mybot.py:MyBot.")],
    option: Annotated[
        list[str] | None, Option("--option", "-o", metavar="NAME=VALUE", help="Set an option. NAME@SEAT is a handicap.")
    ] = None,
    preset: Annotated[str | None, Option(metavar="NAME", help="Start from a preset's options.")] = None,
    sweep: Annotated[
        list[str] | None, Option(metavar="NAME=A,B,...", help="Try each value on the same deals. Repeat it for a grid.")
    ] = None,
    games: Annotated[int, Option(metavar="N", help="Whole matches, for each combination.")] = GAMES_UNLESS_GIVEN,
    seed: Annotated[int, Option(metavar="S", help="The same seed gives the same results.")] = 0,
    ping: Annotated[str | None, Option(metavar="MS,MS,...", help="Each seat's round trip over a network.")] = None,
    jobs: Annotated[int | None, Option(metavar="J", help="Processes to use.  [default: one for each core]")] = None,
    cluster: Annotated[str | None, Option(metavar="ADDRESS", help="Run on this Dask scheduler's workers.")] = None,
    as_json: AsJson = False,
    as_csv: Annotated[bool, Option("--csv", help="Print only CSV.")] = False,
    report: Annotated[Path | None, Option(metavar="FILE.html", help="Also write a page with plots.")] = None,
) -> None:
    """Let bots play many games, and report what happened.

    `quickbones describe GAME` lists the options, presets and bots. Ctrl-C prints what was finished.
    """
    if as_json and as_csv:
        raise OptionError("--json and --csv both want standard output, so choose one.")
    game = find_game(name)
    given = parse_settings(game.setup.options, dict(_assignment("-o", text) for text in option or ()))
    settings = (game.preset(preset).settings if preset is not None else {}) | given
    swept = grid.combinations(game, _sweeps(sweep or (), list(given)))
    if report:
        _check_report(report)

    with redirect_stdout(sys.stderr):  # A user's bot may print.
        trials = [make_trial(name, _items(bots), settings | each, _pings(ping)) for each in swept]
        experiment = Experiment(trials, games, seed)
        finished = _run(experiment, jobs, cluster)
    cells = [grid.Cell(each, r.games, r.metrics) for each, r in zip(swept, experiment.results(), strict=True)]

    title = f"{game.title}: {', '.join(_items(bots))}"
    remarks = [" ".join(filter(None, [grid.format_settings(settings), ping and f"ping={ping}", f"seed={seed}"]))]
    if not finished:
        remarks.append(f"Interrupted after {sum(cell.games for cell in cells)} of {games * len(cells)} games.")
        print(remarks[-1], file=sys.stderr)
    if as_json:
        print_json(_as_json(cells, bool(sweep)) | ({} if finished else {"interrupted": True}))
    elif as_csv:
        _print_csv(cells)
    else:
        print(f"{title} ({remarks[0]})\n")
        print_table(*grid.readable_table(cells), right=3)
    if report:
        _write_report(report, report_page(title, remarks, cells))
    if not finished:
        raise Exit(INTERRUPTED)


def _items(text: str) -> list[str]:
    return [item.strip() for item in text.split(",")]


def _assignment(flag: str, text: str) -> tuple[str, str]:
    name, equals, value = text.partition("=")
    if not equals:
        raise OptionError(f"{flag} needs a name, then = and a value, not '{text[:40]}'.")
    return name.strip(), value


def _sweeps(texts: Sequence[str], fixed: Sequence[str]) -> dict[str, list[str]]:
    sweeps: dict[str, list[str]] = {}
    for text in texts:
        name, values = _assignment("--sweep", text)
        if name in sweeps or name in fixed:
            raise OptionError(f"{name} is given twice. Put all its values in one --sweep.")
        sweeps[name] = _items(values)
    return sweeps


def _pings(text: str | None) -> list[int] | None:
    if text is None:
        return None
    if not all(re.fullmatch(r"-?[0-9]{1,9}", item) for item in _items(text)):
        raise OptionError(f"--ping needs whole milliseconds for each seat, as in 20,200, not '{text[:40]}'.")
    return [int(item) for item in _items(text)]


def _run(experiment: Experiment, jobs: int | None, cluster: str | None) -> bool:
    """Whether it ran to the end."""
    from rich.progress import MofNCompleteColumn, Progress

    screen = console(stderr=True)
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    try:
        if not screen.is_terminal:
            experiment.run(jobs, cluster)
            return True
        with Progress(*columns, console=screen, transient=True, refresh_per_second=4) as bar:
            task = bar.add_task("Playing", total=experiment.games * len(experiment.trials))
            experiment.run(jobs, cluster, lambda games: bar.advance(task, games))
    except KeyboardInterrupt:
        return False
    return True


def _as_json(cells: Sequence[grid.Cell], swept: bool) -> dict[str, object]:
    games = min(cell.games for cell in cells)
    return {"games": games, "sweep": cells} if swept else {"games": games, "metrics": cells[0].metrics}


def _print_csv(cells: Sequence[grid.Cell]) -> None:
    """It holds only checked names and values, so nothing in it can be a spreadsheet formula."""
    writer = csv.writer(sys.stdout, lineterminator="\n")
    writer.writerow([*cells[0].settings, "games", "metric", "mean", "low", "high"])
    for metric, cell, estimate in grid.by_metric(cells):
        swept = map(grid.format_value, cell.settings.values())
        writer.writerow([*swept, cell.games, metric, estimate.mean, estimate.low, estimate.high])


def _check_report(path: Path) -> None:
    """Before the run, so that a long one is not wasted."""
    load_matplotlib()
    if not path.parent.is_dir():
        raise QuickbonesError(f"Cannot write the report {path}: there is no folder {path.parent}.")
    if path.is_dir():
        raise QuickbonesError(f"Cannot write the report {path}: that is a folder.")
    if path.is_file() and path.suffix.lower() not in (".html", ".htm"):
        raise QuickbonesError(f"The report would overwrite {path}, which is not an HTML file. Choose another name.")
    if not os.access(path if path.exists() else path.parent, os.W_OK):
        raise QuickbonesError(f"Cannot write the report {path}: permission denied.")


def _write_report(path: Path, page: str) -> None:
    try:
        path.write_text(page, encoding="utf-8", errors="replace")
    except OSError as error:
        raise QuickbonesError(f"Cannot write the report {path}: {error.strerror}.") from None
    print(f"Wrote {path}", file=sys.stderr)
