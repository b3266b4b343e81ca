"""Small plots of estimates with their intervals, as SVG."""

import io
import textwrap
from collections.abc import Mapping, Sequence
from typing import Any

from msgspec import Struct

from quickbones.extras import require
from quickbones.lab.tally import Estimate

_COLOURS = ("#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#000000", "#777777")
_MARKERS = "osD^vP*X"
MOST_SERIES = len(_COLOURS)
_STYLE = {
    "font.size": 9,
    "svg.fonttype": "none",
    "svg.hashsalt": "quickbones",  # The same figures give the same file.
    "text.parse_math": False,
    "axes.spines.top": False,
    "axes.spines.right": False,
}


class Panel(Struct, frozen=True):
    """Each series has an estimate, or None, for each row of the plot."""

    title: str
    series: Mapping[str, Sequence[Estimate | None]]
    rate: bool = False
    mark: float | None = None
    """A value to draw a line at."""


def load_matplotlib() -> Any:
    return require("matplotlib", extra="lab", purpose="Drawing plots")


def plot(rows: Sequence[str], panels: Sequence[Panel], note: str = "") -> bytes:
    """Panels side by side, with a dot and its interval for each row and series."""
    matplotlib = load_matplotlib()
    from matplotlib.figure import Figure

    most = max(len(panel.series) for panel in panels)
    height = 0.75 + len(rows) * (0.16 + 0.07 * most) + 0.3 * (most > 1) + 0.2 * bool(note)
    with matplotlib.rc_context(_STYLE):
        figure = Figure(figsize=(7, height), layout="constrained")
        all_axes = figure.subplots(1, len(panels), sharey=True, squeeze=False, gridspec_kw={"wspace": 0.08})[0]
        for axes, panel in zip(all_axes, panels, strict=True):
            _draw(axes, panel)
        all_axes[0].set_yticks(range(len(rows)), [textwrap.fill(row, 44) for row in rows])
        all_axes[0].set_ylim(len(rows) - 0.5, -0.5)
        if most > 1:
            legend = all_axes[0].get_legend_handles_labels()
            figure.legend(*legend, loc="outside upper center", ncols=4, frameon=False)
        if note:
            figure.supxlabel(note, x=0.01, ha="left", fontsize=8, color="#555555", style="italic")
        picture = io.BytesIO()
        figure.savefig(picture, format="svg", metadata={"Date": None, "Creator": None})
    return picture.getvalue()


def _draw(axes: Any, panel: Panel) -> None:
    for index, (name, estimates) in enumerate(panel.series.items()):
        shift = (index - (len(panel.series) - 1) / 2) * 0.7 / len(panel.series)
        known = {row + shift: estimate for row, estimate in enumerate(estimates) if estimate}
        dots = known.values()
        axes.errorbar(
            [dot.mean for dot in dots],
            list(known),
            xerr=[[dot.mean - dot.low for dot in dots], [dot.high - dot.mean for dot in dots]],
            fmt=_MARKERS[index],
            color=_COLOURS[index],
            markersize=4,
            label=name,
            clip_on=False,
        )
    if panel.mark is not None:
        axes.axvline(panel.mark, color="#555555", linestyle=":", linewidth=1)
    if panel.rate:
        axes.set_xlim(0, 1)
        axes.xaxis.set_major_formatter(lambda value, _: f"{value:.0%}")
    else:
        axes.set_xlim(0, max(axes.get_xlim()[1] * 1.05, 1))
    axes.set_title(panel.title, fontsize=10)
    axes.grid(axis="x", color="#e5e5e5")
