"""What every question needs: running set-ups, and putting estimates into words."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TypeVar

from quickbones import Estimate
from quickbones.core.options import Value
from quickbones.lab.experiment import Experiment
from quickbones.lab.plots import Panel
from quickbones.lab.trial import Trial, make_trial

K = TypeVar("K")
Metrics = Mapping[str, Estimate]


@dataclass
class Finding:
    question: str
    answer: str
    rows: Sequence[str] = ()
    panels: Sequence[Panel] = field(default_factory=list)


@dataclass
class Bench:
    scale: float = 1
    jobs: int | None = None
    played: int = 0

    def run(self, trials: Mapping[K, Trial], games: int, seed: int = 0) -> dict[K, Metrics]:
        results = Experiment(list(trials.values()), max(2, round(games * self.scale)), seed).run(self.jobs)
        self.played += sum(result.games for result in results)
        return {key: result.metrics for key, result in zip(trials, results, strict=True)}


Question = Callable[[Bench], Iterable[Finding]]


def one_round(bots: Sequence[str], settings: Mapping[str, Value] | None = None) -> Trial:
    """Shove until one round is won, so dry rounds are played again."""
    return make_trial("shove", bots, {"wins": 1, **(settings or {})})


def one_deal(bots: Sequence[str], settings: Mapping[str, Value]) -> Trial:
    """Shove for one round, dry or not."""
    return one_round(bots, {**settings, "wins": 1, "dry_limit": 1})


def column(results: Mapping[K, Metrics], metric: str, keys: Iterable[K] | None = None) -> list[Estimate]:
    return [results[key][metric] for key in (results if keys is None else keys)]


def percent(estimate: Estimate) -> str:
    return f"{estimate.mean:.0%}"


def seconds(estimate: Estimate) -> str:
    return f"{estimate.mean:.0f} s"


def above(first: Estimate, second: Estimate | float) -> bool:
    """Beyond chance: the intervals do not overlap."""
    return first.low > (second.high if isinstance(second, Estimate) else second)


def yes_or_no(holds: bool) -> str:
    return "Yes." if holds else "No."


def nearest_even(results: Mapping[K, Metrics], keys: Iterable[K]) -> K:
    return min(keys, key=lambda key: abs(results[key]["win_rate_1"].mean - 0.5))


def listed(items: Iterable[str]) -> str:
    *first, last = items
    return f"{', '.join(first)} and {last}" if first else last


def table(columns: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    lines = [f"| {' | '.join(cells)} |" for cells in (columns, *rows)]
    return "\n".join([lines[0], "|---" * len(columns) + "|", *lines[1:]])
