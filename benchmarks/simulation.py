"""How fast Shove simulates, in player actions a second, beside two other domino engines.

    pip install -e . --group bench
    python benchmarks/simulation.py

The engines take turns in short bursts and each keeps its best, so a busy machine slows them alike.
"""

import importlib
import platform
import random
import sys
import time
from collections.abc import Callable
from typing import Any

from quickbones.lab import workers
from quickbones.lab.experiment import Experiment
from quickbones.lab.trial import make_trial

BURSTS = 7
JOB_MATCHES = 1200

Burst = Callable[[], float]
"""Plays some whole games, and returns how many player actions they took."""


def rival(module: str) -> Any:
    try:
        return importlib.import_module(module)
    except ImportError:
        sys.exit(f"This benchmark needs {module}. Install it with: pip install --group bench")


def quickbones(game: str, bot: str, games: int, jobs: int = 1) -> Burst:
    def burst() -> float:
        (result,) = Experiment([make_trial(game, [bot, bot], {})], games, seed=0).run(jobs)
        return result.metrics["actions"].mean * games

    return burst


def open_spiel(games: int) -> Burst:
    rival("open_spiel.python.games.block_dominoes")
    game = rival("pyspiel").load_game("python_block_dominoes")

    def burst() -> float:
        choice, actions = random.Random(0).choice, 0
        for _ in range(games):
            state = game.new_initial_state()
            while not state.is_terminal():
                if state.is_chance_node():
                    state.apply_action(choice(state.chance_outcomes())[0])
                else:
                    state.apply_action(choice(state.legal_actions()))
                    actions += 1
        return actions

    return burst


def dominoes(games: int) -> Burst:
    package = rival("dominoes")

    def burst() -> float:
        random.seed(0)
        actions = 0
        for _ in range(games):
            game = package.Game.new()
            while game.result is None:
                game.make_move(*random.choice(game.valid_moves))
                actions += 1
        return actions

    return burst


def best_rates(bursts: dict[str, Burst], repeats: int, clock: Callable[[], float]) -> dict[str, float]:
    rates = dict.fromkeys(bursts, 0.0)
    for _ in range(repeats):
        for name, burst in bursts.items():
            began = clock()
            actions = burst()
            rates[name] = max(rates[name], actions / (clock() - began))
    return rates


def show(title: str, rates: dict[str, float]) -> None:
    """The first rate is the yardstick."""
    print(f"\n{title}")
    yardstick = next(iter(rates.values()))
    for name, rate in rates.items():
        print(f"  {name:<48}{rate:>9,.0f} actions/s{rate / yardstick:>7.2f}x")


def main() -> None:
    print(f"Python {platform.python_version()} on {platform.machine()}, {workers.every_core()} cores")
    engines = {
        "OpenSpiel python_block_dominoes, random play": open_spiel(1000),
        "dominoes, random play": dominoes(2000),
        "Shove, guard:3 (target 1.00x)": quickbones("shove", "guard:3", 25),
        "Shove, medium": quickbones("shove", "medium", 20),
        "Loop, perfect": quickbones("loop", "perfect", 150),
    }
    show("One core, by CPU time", best_rates(engines, BURSTS, time.process_time))
    jobs = {
        "one job": quickbones("shove", "guard:3", JOB_MATCHES),
        "two jobs (target 1.70x)": quickbones("shove", "guard:3", JOB_MATCHES, jobs=2),
    }
    show(f"{JOB_MATCHES} matches of guard:3, by the clock, start-up included", best_rates(jobs, 1, time.perf_counter))


if __name__ == "__main__":
    main()
