"""Finding the handicaps that give unequal players an equal chance."""

from collections.abc import Callable, Sequence
from math import log
from statistics import fmean

from quickbones.bots import BotSpec
from quickbones.core.errors import OptionError
from quickbones.core.options import Settings
from quickbones.games import find_game
from quickbones.lab.experiment import Experiment, Result
from quickbones.lab.tally import Estimate
from quickbones.lab.trial import make_trial

DEFAULT_GAMES = 1000
MS_A_DOUBLING = 250
"""About how much delay halves a player's wins, in both games."""
ROUGH_STEPS = 12
ROUGH_SHARE = 0.2
"""The share of the games that goes to the first, full-sized steps."""
FINE_STEPS = 8
ROUNDED_TO_MS = 10
EVEN_ENOUGH = 0.25
"""How far a player's wins may be from an equal share, as a part of that share."""

Run = Callable[[Experiment], Sequence[Result]]


def even_handicaps(name: str, bots: Sequence[BotSpec], settings: Settings, games: int, seed: int, run: Run) -> Settings:
    """Plays a batch, delays those who won more than their share and eases the others, and repeats.

    Later steps are ever shorter, so that luck averages out (the Robbins-Monro method). The weakest is never delayed.
    """
    game = find_game(name)
    option = game.options[game.setup.handicap]
    if len(bots) < 2:
        raise OptionError("There is nothing to even out with one player. Name two bots or more.")
    if given := [key for key in settings if key.startswith(f"{option.name}@")]:
        raise OptionError(f"balance chooses {option.name} for each seat, so leave out {given[0]}.")
    usual: int = getattr(game.configure(settings, len(bots)), option.name)
    delays = [0.0] * len(bots)

    def handicaps() -> Settings:
        rounded = (round(delay / ROUNDED_TO_MS) * ROUNDED_TO_MS for delay in delays)
        return {f"{option.name}@{seat}": min(usual + ms, option.high) for seat, ms in enumerate(rounded, 1) if ms}

    for step, (count, stride) in enumerate(steps(games)):
        trial = make_trial(name, bots, {**settings, **handicaps()})
        [result] = run(Experiment([trial], count, f"{seed}/balance/{step}"))
        # Adding half a win keeps the log finite for a player with none.
        wins = [log(rate * count + 0.5, 2) for rate in win_rates(result)]
        moved = [ms + stride * MS_A_DOUBLING * (own - fmean(wins)) for ms, own in zip(delays, wins, strict=True)]
        delays = [min(ms - min(moved), option.high - usual) for ms in moved]
    return handicaps()


def steps(games: int) -> list[tuple[int, float]]:
    """For each step, its count of games, and the share of the estimated correction that it applies."""
    rough = max(1, round(games * ROUGH_SHARE / ROUGH_STEPS))
    fine = max(1, round(games * (1 - ROUGH_SHARE) / FINE_STEPS))
    return [(rough, 1.0)] * ROUGH_STEPS + [(fine, 2 / (step + 2)) for step in range(FINE_STEPS)]


def win_rates(result: Result) -> list[float]:
    return [each.mean for each in _wins_by_seat(result)]


def _wins_by_seat(result: Result) -> list[Estimate]:
    return [each for name, each in result.metrics.items() if name.startswith("win_rate_")]


def is_even(result: Result) -> bool:
    """Whether no seat is shown, beyond chance, to be far from its share."""
    share = fmean(win_rates(result))
    rates = _wins_by_seat(result)
    return all(each.low <= share * (1 + EVEN_ENOUGH) and each.high >= share * (1 - EVEN_ENOUGH) for each in rates)
