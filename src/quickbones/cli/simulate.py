"""`quickbones simulate`."""

from typing import Annotated

import msgspec
from typer import Argument, Option

from quickbones.lab.experiment import Experiment
from quickbones.lab.trial import make_trial


def simulate(
    game: Annotated[str, Argument()],
    bots: Annotated[str, Option()],
    option: Annotated[list[str] | None, Option("--option", "-o")] = None,
    games: int = 200,
    seed: int = 0,
    ping: str | None = None,
    jobs: int | None = None,
    as_json: Annotated[bool, Option("--json")] = False,
) -> None:
    """Let bots play many games, and report what happened."""
    settings = {name: value for name, _, value in (text.partition("=") for text in option or ())}
    trial = make_trial(game, bots.split(","), settings, [int(ms) for ms in ping.split(",")] if ping else None)
    (result,) = Experiment([trial], games, seed).run(jobs)
    if as_json:
        print(msgspec.json.encode(result).decode())
    else:
        for name, estimate in result.metrics.items():
            print(f"{name:14} {estimate.mean:9.3f}  ({estimate.low:.3f} to {estimate.high:.3f})")
