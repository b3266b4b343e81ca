"""Whether levels and the catch-up give everyone a chance, by bots: `python -m benchmarks.levels [NIGHTS]`."""

import sys
from collections.abc import Sequence
from itertools import combinations

from quickbones.bots import runner_with_bots
from quickbones.core.identity import Identity
from quickbones.core.looks import nth_look
from quickbones.core.play import NEVER
from quickbones.games import GAMES
from quickbones.protocol.night import Level
from quickbones.rooms.ids import PersonId
from quickbones.rooms.night import levels
from quickbones.rooms.state import Person

CROWD = ("hard", *["medium"] * 3, *["easy"] * 4)
ANYONE = Identity(name="", named=False, name_wording=None, look=nth_look(0), bot=None)
LEVEL_OF: dict[str, Level] = {"easy": "easygoing", "medium": "keen", "hard": "sharp"}


def shares(
    game_name: str, bots: Sequence[str], nights: int, games: int = 1, *, levelled: bool = False, seed: str = "levels"
) -> list[list[float]]:
    """For each game of a night, each player's share of all that was scored. The catch-up acts between games."""
    game = GAMES[game_name]
    totals = [[0] * len(bots) for _ in range(games)]
    for night in range(nights):
        players = [
            Person(PersonId(seat), ANYONE, level=LEVEL_OF[bot] if levelled else "easygoing")
            for seat, bot in enumerate(bots)
        ]
        for number, total in enumerate(totals):
            options = game.configure(levels.handicaps(game, {}, players), len(bots))
            table = runner_with_bots(game, options, f"{seed}/{night}/{number}", [game.bot(bot) for bot in bots], None)
            table.advance(NEVER)
            outcome = table.match.outcome
            assert outcome
            levels.catch_up(game, players, outcome.scores)
            total[:] = map(sum, zip(total, outcome.scores, strict=True))
    return [[score / sum(total) for score in total] for total in totals]


def main() -> None:
    nights = int(sys.argv[1]) if sys.argv[1:] else 400

    def show(title: str, row: Sequence[float]) -> None:
        print(f"{title:34}", *(f"{share:6.1%}" for share in row), flush=True)

    print(f"{'Share of the tiles in Loop':34}", *(f"{bot:>6}" for bot in CROWD))
    show("With levels", shares("loop", CROWD, nights, levelled=True)[0])
    for number, row in enumerate(shares("loop", CROWD, nights, 8), 1):
        show(f"With the catch-up alone, game {number}", row)
    print("Share of the rounds in Shove")
    for pair in combinations(("hard", "medium", "easy"), 2):
        show(f"With levels, {' and '.join(pair)}", shares("shove", pair, nights, levelled=True)[0])
    for number, row in enumerate(shares("shove", ("hard", "easy"), nights // 4, 4), 1):
        show(f"Catch-up, hard and easy, match {number}", row)


if __name__ == "__main__":
    main()
