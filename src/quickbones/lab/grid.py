"""A sweep over options, and its results as rows."""

import itertools
import math
from collections.abc import Iterator, Mapping, Sequence

from msgspec import Struct

from quickbones.core.errors import OptionError
from quickbones.core.game import AnyGame
from quickbones.core.options import Settings, Value, parse_settings
from quickbones.lab.experiment import is_rate
from quickbones.lab.tally import Estimate

MOST_CELLS = 1000


class Cell(Struct, frozen=True):
    """The result for one combination of the swept options. A run with no sweep has one cell, with no settings."""

    settings: dict[str, Value]
    games: int
    metrics: dict[str, Estimate]


def combinations(game: AnyGame, sweeps: Mapping[str, Sequence[object]]) -> list[dict[str, Value]]:
    if (count := math.prod(map(len, sweeps.values()))) > MOST_CELLS:
        raise OptionError(f"This sweep has {count} combinations, and the most is {MOST_CELLS}.")
    grid = itertools.product(*sweeps.values())
    return [parse_settings(game.setup.options, dict(zip(sweeps, values, strict=True))) for values in grid]


def by_metric(cells: Sequence[Cell]) -> Iterator[tuple[str, Cell, Estimate]]:
    """So that the figures to compare stand together."""
    for metric in dict.fromkeys(metric for cell in cells for metric in cell.metrics):
        yield from ((metric, cell, cell.metrics[metric]) for cell in cells if metric in cell.metrics)


def readable_table(cells: Sequence[Cell]) -> tuple[list[str], list[list[str]]]:
    """Column titles and rows, for a terminal or a page."""
    rows, last = [], ""
    for metric, cell, estimate in by_metric(cells):
        mean, low, high = (_figure(metric, value) for value in (estimate.mean, estimate.low, estimate.high))
        interval = f"{low} to {high}" if cell.games > 1 or is_rate(metric) else "unknown"
        swept = map(format_value, cell.settings.values())
        rows.append([metric * (metric != last), *swept, str(cell.games), mean, interval])
        last = metric
    return ["Metric", *cells[0].settings, "Games", "Mean", "95% interval"], rows


def format_value(value: Value) -> str:
    return str(value).lower()


def format_settings(settings: Settings) -> str:
    return " ".join(f"{name}={format_value(value)}" for name, value in settings.items())


def _figure(metric: str, value: float) -> str:
    return f"{value:.1%}" if is_rate(metric) else f"{value:.{1 if value >= 100 else 2}f}"
