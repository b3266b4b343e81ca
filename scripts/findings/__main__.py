"""Rebuild docs/findings.md and its plots: `python -m scripts.findings`. Figures and verdicts come from the run."""

import argparse
import textwrap
import time
from pathlib import Path

from quickbones.lab.plots import load_matplotlib, plot
from quickbones.lab.workers import every_core

from . import exploits, loop, shove_setups, shove_skill
from .bench import Bench, Question

QUESTIONS: dict[str, list[Question]] = {
    "Shove": [
        shove_setups.length_and_drag,
        shove_setups.double_six,
        shove_setups.more_players,
        shove_skill.speed,
        shove_skill.handicaps,
        shove_skill.teams,
        shove_skill.planning,
        exploits.blind_play,
        exploits.honest_play,
        shove_skill.dull_tactics,
        shove_setups.presets,
    ],
    "Loop": [exploits.calling_unseen, loop.sets, loop.cap, loop.leftovers, loop.handicaps],
}
INTRODUCTION = """\
# Findings

**These are results from bots, not from people.** The bots have a human pace and limited attention, but nobody has \
checked them against real players, and a cleverer tactic than theirs could change an answer. Unless a section says \
otherwise, the players are `medium` bots and the options are the defaults. A round of Shove is *dry* if the \
tiles run out before anyone wins. A line through a dot is a 95% interval.

`python -m scripts.findings` writes this page and its plots, from {games:,} games. It needs the `lab` extra, and takes \
about 15 minutes on two cores. [The lab](lab.md) shows how to ask questions of your own, and how the lobby uses these \
answers."""


def rebuild(docs: Path, bench: Bench) -> None:
    """Nothing is written until every question has its answer."""
    load_matplotlib()
    parts, pictures = [], {}
    for title, questions in QUESTIONS.items():
        parts.append(f"## {title}")
        for question in questions:
            for finding in question(bench):
                print(f"{title}: {finding.question}\n{finding.answer}\n", flush=True)
                parts += [f"### {finding.question}", finding.answer]
                if finding.panels:
                    name = f"findings/{title.lower()}_{question.__name__}.svg"
                    pictures[name] = plot(finding.rows, finding.panels, note="Results from bots")
                    parts.append(f"![Plot: {'; '.join(panel.title for panel in finding.panels)}]({name})")
    (docs / "findings").mkdir(parents=True, exist_ok=True)
    for name, picture in pictures.items():
        (docs / name).write_bytes(picture)
    lines = "\n\n".join([INTRODUCTION.format(games=bench.played), *parts]).splitlines()
    wrapped = (line if line[:1] in "#|!" else textwrap.fill(line, 120, break_on_hyphens=False) for line in lines)
    (docs / "findings.md").write_text("\n".join(wrapped) + "\n", encoding="utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--scale", type=float, default=1, help="a share of the usual count of games, for a quick look")
    parser.add_argument("--docs", type=Path, default=Path(__file__).parents[2] / "docs", help="the folder to write to")
    args, began = parser.parse_args(), time.monotonic()
    rebuild(args.docs, Bench(args.scale))
    print(f"Wrote {args.docs / 'findings.md'} in {time.monotonic() - began:.0f} s on {every_core()} cores.")


if __name__ == "__main__":
    main()
