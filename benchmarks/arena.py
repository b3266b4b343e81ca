"""What an arena is like for a class of 3 hard, 10 medium and 15 easy bots, and whether losing on purpose pays.

    python -m benchmarks.arena [--arenas 20] [--minutes 20] [--tactics]

With --tactics, every other pupil follows a tactic, and their points are set against those of the rest.
"""

import argparse
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from math import sqrt
from statistics import fmean, median, stdev

from benchmarks.classroom import CLASS, Classroom, Effort, Pupil, Tactic, tries
from quickbones.core.game import STRENGTHS
from quickbones.games import GAMES
from quickbones.protocol.requests import SetRota


def _is_outmatched(pupil: Pupil, rivals: Sequence[Pupil]) -> bool:
    return any(STRENGTHS.index(rival.strength) > STRENGTHS.index(pupil.strength) for rival in rivals)


def _effort(condition: bool, otherwise: Effort) -> Effort:
    return otherwise if condition else "tries"


TACTICS: dict[str, Tactic] = {
    "Lose the first two": lambda pupil, _: _effort(pupil.games < 2, "lets_them_win"),
    "Lose while above average": lambda pupil, _: _effort(pupil.points > 5.5 * pupil.games, "lets_them_win"),
    "Lose at once to the stronger": lambda *table: _effort(_is_outmatched(*table), "lets_them_win"),
    "Drop out against the stronger": lambda *table: _effort(_is_outmatched(*table), "drops_out"),
}


def play_arena(game: str, minutes: int, tactic: str | None, seed: int) -> Classroom:
    follows = TACTICS[tactic] if tactic else tries
    pupils = [Pupil(strength, follows if (number + seed) % 2 else tries) for number, strength in enumerate(CLASS)]
    # The order in which they come decides the first tables.
    room = Classroom(game, "classic", seed, [pupils[(11 * number + seed) % len(CLASS)] for number in range(len(CLASS))])
    room.play(SetRota("arena", minutes=minutes))
    return room


def figures(game: str, minutes: int, seed: int) -> dict[str, float]:
    room = play_arena(game, minutes, None, seed)
    pupils = list(room.pupils.values())
    shares, best = [pupil.playing_ms / (minutes * 600) for pupil in pupils], max(pupil.points for pupil in pupils)
    return {
        "The median pupil plays (%)": median(shares),
        "The least anyone plays (%)": min(shares),
        "Pupils who take a tile or a round": sum(pupil.taken > 0 for pupil in pupils),
        "Pupils who win a game": sum(pupil.wins > 0 for pupil in pupils),
        "Games each": fmean(pupil.games for pupil in pupils),
        "Games with a rival from the last (%)": 100 * room.rematches[True] / room.rematches.total(),
        "Only a hard is champion (%)": 100 * all(each.strength == "hard" for each in pupils if each.points == best),
    }


def gains(game: str, minutes: int, tactic: str, seed: int) -> dict[str, float]:
    """By strength, the points that the tactic adds."""
    pupils = play_arena(game, minutes, tactic, seed).pupils.values()

    def points(strength: str, is_honest: bool) -> float:
        return fmean(
            each.points for each in pupils if each.strength == strength and (each.tactic is tries) == is_honest
        )

    return {strength: points(strength, False) - points(strength, True) for strength in STRENGTHS}


def knockout_seconds(seed: int) -> float:
    room = Classroom("shove", "quick", seed, [Pupil(strength, tries) for strength in CLASS])
    room.play(SetRota("knockout", side_by_side=True))
    return room.now / 1000


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--arenas", type=int, default=20)
    parser.add_argument("--minutes", type=int, default=20)
    parser.add_argument("--tactics", action="store_true")
    flags = parser.parse_args()
    seeds = range(flags.arenas)
    with ProcessPoolExecutor() as pool:
        for game in GAMES:
            print(f"{game}, {flags.arenas} arenas of {flags.minutes} minutes")
            for tactic in TACTICS if flags.tactics else ():
                runs = list(pool.map(partial(gains, game, flags.minutes, tactic), seeds))
                columns = {strength: [run[strength] for run in runs] for strength in STRENGTHS}
                cells = (
                    f"{key} {fmean(each):+.0f} ± {2 * stdev(each) / sqrt(len(each)):.0f}"
                    for key, each in columns.items()
                )
                print(f"  {tactic}: {', '.join(cells)}", flush=True)
            runs = [] if flags.tactics else list(pool.map(partial(figures, game, flags.minutes), seeds))
            for title in runs[0] if runs else ():
                values = [run[title] for run in runs]
                print(f"  {title}: {fmean(values):.1f}, from {min(values):.0f} to {max(values):.0f}", flush=True)
        if not flags.tactics:
            times = list(pool.map(knockout_seconds, seeds))
            print(f"A Quick knockout of {len(CLASS)}: {fmean(times):.0f} s, and {max(times):.0f} s at most")


if __name__ == "__main__":
    main()
