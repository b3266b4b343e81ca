"""The judge beside arrival order, for bots behind simulated links of 20 and 200 ms with 0-20 ms of jitter each way.

python -m benchmarks.fairness [--games 2000]
"""

import argparse
from collections.abc import Iterator, Sequence
from math import sqrt
from statistics import fmean, stdev

from quickbones.games import GAMES
from quickbones.games.loop.model import Called
from quickbones.games.shove import Draw
from quickbones.match.frames import Update
from quickbones.match.match import Match
from quickbones.match.runner import Runner

NEAR_MS, FAR_MS = 20, 200
REACTION_MS = 300
SETTINGS = {"loop": {}, "shove": {"wins": 1}}

Played = tuple[Match, list[Update], int]
"""A match, all that it showed, and the seat on the slow link."""


def play(name: str, near: str, far: str, games: int, judged: bool) -> Iterator[Played]:
    """Each deal is played from both seats, so that its luck cancels."""
    game = GAMES[name]
    for number in range(games):
        deal, far_seat = divmod(number, 2)
        table = Runner(Match(game, game.configure(SETTINGS[name], 2), f"fairness/{deal}"))
        table.seat_bot(1 - far_seat, game.bot(near), NEAR_MS)
        table.seat_bot(far_seat, game.bot(far), FAR_MS)
        if not judged:
            for link in table.judge.links:
                link.allowance = 0
        shown = []
        while not table.match.outcome and (wake := table.next_wake()) is not None:
            shown += [news for news in table.advance(wake + 60_000) if isinstance(news, Update)]
        yield table.match, shown, far_seat


def races_won(lead_ms: int, games: int, judged: bool) -> str:
    won = [
        event.seat == far_seat
        for _, shown, far_seat in play(
            "loop", f"perfect:{REACTION_MS}", f"perfect:{REACTION_MS - lead_ms}", games, judged
        )
        for update in shown
        for event in update.events
        if isinstance(event, Called)
    ]
    return f"{fmean(won):.1%}"


def games_won(name: str, bot: str, games: int, judged: bool) -> str:
    shares = [match.outcome.shares[far] for match, _, far in play(name, bot, bot, games, judged) if match.outcome]
    deals = [fmean(shares[first : first + 2]) for first in range(0, len(shares), 2)]
    return f"{fmean(deals):.1%} ± {196 * stdev(deals) / sqrt(len(deals)):.1f}"


def draws(games: int, judged: bool) -> str:
    counts = [0, 0]
    for match, _, far_seat in play("shove", "guard:3", "guard:3", games, judged):
        for entry in match.entries:
            counts[entry.seat == far_seat] += isinstance(entry.action, Draw)
    return f"{counts[True] / counts[False]:.1%}"


def row(label: str, cells: Sequence[str]) -> None:
    print(f"{label:52}{cells[0]:>16}{cells[1]:>16}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=2000)
    games, both = parser.parse_args().games, (True, False)
    row("The player on the slow link", ["judge", "arrival order"])
    for lead in (20, 10, 0, -10):
        pace = f"{abs(lead)} ms {'faster' if lead > 0 else 'slower'}" if lead else "equally fast"
        row(f"Loop races won, {pace}", [races_won(lead, games // 4, judged) for judged in both])
    for name, bot in (("loop", "perfect"), ("loop", "medium"), ("shove", "guard:3"), ("shove", "medium")):
        row(
            f"{GAMES[name].title} games won, {bot} against itself", [games_won(name, bot, games, each) for each in both]
        )
    row("Shove tiles drawn, as a share of the near player's", [draws(games // 4, judged) for judged in both])


if __name__ == "__main__":
    main()
