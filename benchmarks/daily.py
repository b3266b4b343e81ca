"""The daily deal's par, and a search for a recipe that reaches it unseen: `python -m benchmarks.daily [TRIALS]`.

A recipe is a row of keys, pressed over and over at ten a second. It may flip, call, undo, give up, tap a spot, or type
numbers as the board takes them: a number that names no tile costs nothing, so typing can feel its way along a path.
"""

import sys
from collections.abc import Iterable
from datetime import date, timedelta
from itertools import cycle
from statistics import fmean, quantiles

from quickbones.core.chance import Chance
from quickbones.core.play import Action, Ms
from quickbones.games import GAMES, loop
from quickbones.games.loop.model import face_up
from quickbones.match.match import Match
from quickbones.match.timing import par

LOOP = GAMES["loop"]
KEY_MS = 100
LONGEST_MS = 90_000
"""No day's par is as long."""
SPOTS = "abcdefg"
KEYS = f"FFCCUG.00112233445566{SPOTS}"
"""Flip, Call, Undo, Give up, wait, the numbers and the spots."""
FILL = "F." * 7
DOUBLES = "".join(f"C{number}{number}" for number in range(7))
FIRST_RECIPES = (
    "F." * 28 + "C01234560C02461350C03625140" + DOUBLES,
    FILL + DOUBLES,
    FILL + "C" + "0123456" * 5,
    FILL + "C00112233445566" + "0123456" * 3 + "U" + "6543210" * 3,
    FILL + "C" + "aUbUcUdUeUfUgU" + "a" + "0123456" * 2 + "UUUb" + "0246135" * 2 + "UUUc" + "6543210" * 2,
    FILL + "C" + SPOTS * 2,
    "F.Ca",
)


def deals(count: int, first: date) -> list[str]:
    return [f"daily-{first + timedelta(days)}" for days in range(count)]


def follow(recipe: str, deal: str, settings: dict[str, object] | None = None) -> tuple[Ms | None, int]:
    """The time that it takes to clear the table, if it does, and the most tiles that it ever holds."""
    match = Match(LOOP, LOOP.configure(LOOP.preset("solo").settings | (settings or {}), 1), deal)
    typed: list[int] = []
    most = 0
    for at, key in zip(range(0, LONGEST_MS, KEY_MS), cycle(recipe), strict=False):
        while match.due <= at:
            match.expire()
        if match.outcome:
            break
        _press(match, key, typed, at)
        most = max(most, match.state.scores[0])
    return match.clock if match.outcome and match.outcome.reason == "cleared" else None, most


def _press(match: Match, key: str, typed: list[int], at: Ms) -> None:
    """`typed` is the route so far, as the board keeps it."""
    state = match.state
    if key in SPOTS:
        tile = dict(enumerate(state.spots)).get(SPOTS.index(key))
        action: Action | None = tile and loop.Link(tile.id)
    elif not key.isdigit():
        action = {"F": loop.Flip(), "C": loop.Call(state.taken), "U": loop.Undo(), "G": loop.GiveUp()}.get(key)
    elif state.build and typed:
        named = (tile for tile in face_up(state.spots) if sorted(tile.pair) == sorted((typed[-1], int(key))))
        action = next((loop.Link(tile.id) for tile in named if tile.id not in state.build.ring.order), None)
    else:
        typed[:] = [int(key)] if state.build else []
        return
    if action:
        match.act(0, action, at)
    ring = match.state.build.ring.tiles if match.state.build else ()
    route = [ring[0].a, *(tile.b for tile in ring)] if ring else []
    typed[:] = route[::-1] if typed[:1] == route[-1:] else route


def share_at_par(recipe: str, days: Iterable[str], settings: dict[str, object] | None = None) -> float:
    times = {deal: follow(recipe, deal, settings)[0] for deal in days}
    return fmean(time is not None and time <= par(LOOP, deal) for deal, time in times.items())


def search(trials: int, days: list[str]) -> list[tuple[float, str]]:
    """Changes the best recipes a little at a time. Returns them, each with the most tiles that it holds on average."""
    chance = Chance("recipes")

    def scored(recipe: str) -> tuple[float, str]:
        return fmean(follow(recipe, deal)[1] for deal in days), recipe

    best = sorted(map(scored, FIRST_RECIPES), reverse=True)
    for _ in range(trials):
        recipe = chance.choice(best)[1]
        at, other = chance.below(len(recipe)), chance.choice(best)[1]
        fresh = "".join(chance.choice(KEYS) for _ in range(chance.below(4)))
        insert = other[(start := chance.below(len(other))) : start + 8] if chance.happens(0.4) else fresh
        changed = recipe[:at] + insert + recipe[at + chance.below(4) :]
        best = sorted({*best, scored(changed or recipe)}, reverse=True)[: len(FIRST_RECIPES)]
    return best


def main() -> None:
    trials = int(sys.argv[1]) if sys.argv[1:] else 1000
    pars = [par(LOOP, deal) / 1000 for deal in deals(365, date(2027, 1, 1))]
    print(f"Par runs from {min(pars):.0f} to {max(pars):.0f} s, with quartiles {quantiles(pars)}", flush=True)
    for tiles, recipe in search(trials, deals(16, date(2020, 1, 1)))[:3]:
        share = share_at_par(recipe, deals(1000, date(2027, 1, 1)))
        print(f"Par on {share:.1%} of days, and {tiles:.1f} tiles at most in the search: {recipe}", flush=True)


if __name__ == "__main__":
    main()
