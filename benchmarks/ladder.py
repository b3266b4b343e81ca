"""How often each rung beats the one below: `python -m benchmarks.ladder [GAMES]`."""

import sys
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from typing import Any

from quickbones.bots import runner_with_bots
from quickbones.core.game import AnyGame
from quickbones.core.play import NEVER
from quickbones.games import GAMES
from quickbones.match.match import Match


def _play(game: AnyGame, options: Any, seed: str, bots: Sequence[str]) -> Match:
    table = runner_with_bots(game, options, seed, [game.bot(bot) for bot in bots])
    table.advance(NEVER)
    return table.match


def wins_and_draws(game_name: str, upper: str, lower: str, games: int, seed: str = "ladder") -> tuple[float, float]:
    """The upper bot's shares, in the game that "Play" starts. The two change seats each game."""
    game = GAMES[game_name]
    options = game.preset_options(game.setup.presets[0])
    results: Counter[tuple[str, ...]] = Counter()
    for number in range(games):
        bots = (lower, upper) if number % 2 else (upper, lower)
        outcome = _play(game, options, f"{seed}/{upper}/{number}", bots).outcome
        assert outcome
        results[tuple(bots[seat] for seat in outcome.winners)] += 1
    return results[upper,] / games, 1 - (results[upper,] + results[lower,]) / games


def main() -> None:
    games = int(sys.argv[1]) if sys.argv[1:] else 1000
    for name, game in GAMES.items():
        for lower, upper in pairwise(game.ladder):
            wins, draws = wins_and_draws(name, upper, lower, games)
            print(f"{game.title:6}{upper:>9} against {lower:9} wins {wins:.1%}, draws {draws:.1%}", flush=True)


if __name__ == "__main__":
    main()
