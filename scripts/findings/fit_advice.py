"""Fit the lobby's guess at Shove's dry rate: `python -m scripts.findings.fit_advice`.

It prints the weights for games/shove/advice.py. Run it again when the bots or the rules change.
"""

from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

import numpy as np

from quickbones import OptionError
from quickbones.core.chance import Chance
from quickbones.core.options import Value
from quickbones.games import GAMES
from quickbones.games.shove import Options
from quickbones.games.shove.advice import dry_chance, traits

from .bench import Bench, column, one_deal

SETUPS = 2000
ROUNDS = 8
_TEAM_RULES: list[dict[str, Value]] = [
    {"teams": True},
    {"relay": True},
    {"across": True},
    {"across": True, "relay": True},
    {"roles": "grabber"},
    {"roles": "heckler"},
]


def random_setups(seed: str) -> Iterator[Options]:
    """From the whole option space, with the usual values more likely."""
    chance = Chance(seed)
    while True:
        settings: dict[str, Value] = {
            "top": chance.choice([*range(3, 16), *[6, 9] * 4]),
            "sets": chance.choice([1, 1, 1, 2, 2, 3, 4]),
            "goal": chance.choice([*range(3, 10), 4, 5, 5]),
            "hand": 1 if chance.happens(0.6) else 2 + chance.below(6),
            "turns": chance.happens(0.25),
            "open_draw": chance.happens(0.25),
        }
        team_rule = chance.choice(_TEAM_RULES) if chance.happens(0.7) else {}
        with suppress(OptionError):
            yield GAMES["shove"].configure(settings | team_rule, chance.choice([2, 2, 3, 4, 4, 4, 5, 6, 7, 8]))


def main() -> None:
    setups = list(islice(random_setups("fit"), SETUPS))
    bench, rates = Bench(), []
    for first in range(0, SETUPS, 200):
        trials = [one_deal(["medium"] * each.seats, each.settings()) for each in setups[first : first + 200]]
        rates += column(bench.run(dict(enumerate(trials)), ROUNDS, seed=first), "dry_rate")
    dry = np.array([rate.mean for rate in rates])
    rows = np.array([list(traits(each).values()) for each in setups], float)
    weights = np.zeros(rows.shape[1])
    for _ in range(30):  # Logistic regression, by Newton's method.
        guess = 1 / (1 + np.exp(-rows @ weights))
        weights += np.linalg.solve((rows.T * guess * (1 - guess)) @ rows, rows.T @ (dry - guess))
    print("WEIGHTS =", dict(zip(traits(setups[0]), weights.round(2).tolist(), strict=True)))
    for name, guesses in (("these", guess), ("the present", np.array([dry_chance(each) for each in setups]))):
        print(f"Mean miss of {name} weights, the noise of {ROUNDS} rounds included: {abs(guesses - dry).mean():.3f}")


if __name__ == "__main__":
    main()
