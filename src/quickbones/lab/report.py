"""A simulation's results as one HTML page that needs no other file."""

import base64
import re
from collections.abc import Iterator, Sequence
from html import escape

from quickbones.lab.experiment import is_rate
from quickbones.lab.grid import Cell, format_settings, readable_table
from quickbones.lab.plots import MOST_SERIES, Panel, plot

_STYLE = """
body { font: 16px/1.5 system-ui, sans-serif; color: #222; background: #fff; max-width: 46rem; margin: 2rem auto;
  padding: 0 1rem; overflow-wrap: anywhere; }
img { width: 100%; margin: .5rem 0; }
table { border-collapse: collapse; font-variant-numeric: tabular-nums; margin: 1rem 0; }
th, td { padding: .15rem .8rem; text-align: right; border-bottom: 1px solid #ddd; }
th:first-child, td:first-child { text-align: left; }
"""


def report(title: str, remarks: Sequence[str], cells: Sequence[Cell]) -> str:
    columns, rows = readable_table(cells)
    return "\n".join(
        [
            '<!doctype html><html lang="en"><meta charset="utf-8">',
            '<meta name="viewport" content="width=device-width, initial-scale=1">',
            f"<title>{escape(title)}</title><style>{_STYLE}</style><h1>{escape(title)}</h1>",
            *(f"<p>{escape(remark)}</p>" for remark in remarks),
            "<p>These are results from bots, not from people. Each line through a dot is a 95% interval.</p>",
            *_pictures(cells),
            f"<table>{_row('th', columns)}",
            *(_row("td", row) for row in rows),
            "</table></html>\n",
        ]
    )


def _row(tag: str, texts: Sequence[str]) -> str:
    return "<tr>" + "".join(f"<{tag}>{escape(text)}</{tag}>" for text in texts) + "</tr>"


def _pictures(cells: Sequence[Cell]) -> Iterator[str]:
    """One plot for each metric. Those that go by seat share theirs, as far as there are colours."""
    families: dict[str, list[str]] = {}
    for metric in cells[0].metrics:
        families.setdefault(re.sub(r"_\d+$", "", metric), []).append(metric)
    rows = [format_settings(cell.settings) for cell in cells]
    for family, metrics in families.items():
        title = family if len(metrics) <= MOST_SERIES else f"{family}, first {MOST_SERIES} seats"
        series = {metric: [cell.metrics.get(metric) for cell in cells] for metric in metrics[:MOST_SERIES]}
        svg = base64.b64encode(plot(rows, [Panel(title, series, is_rate(family))])).decode()
        yield f'<img alt="Plot of {escape(title)}" src="data:image/svg+xml;base64,{svg}">'
