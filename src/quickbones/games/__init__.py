"""The registry. A new game is one folder here and one entry below."""

from quickbones.core.errors import OptionError
from quickbones.core.game import AnyBaseGame, AnyGame
from quickbones.games.loop.game import LOOP
from quickbones.games.real_loop.game import REAL_LOOP
from quickbones.games.real_shove.game import REAL_SHOVE
from quickbones.games.shove.game import SHOVE

GAMES: dict[str, AnyGame] = {LOOP.name: LOOP, SHOVE.name: SHOVE}
REAL_GAMES: dict[str, AnyBaseGame] = {REAL_LOOP.name: REAL_LOOP, REAL_SHOVE.name: REAL_SHOVE}
"""Those played with real dominoes, for which the screens only keep the beat and the score."""
ALL_GAMES: dict[str, AnyBaseGame] = {**GAMES, **REAL_GAMES}


def find_game(name: str) -> AnyGame:
    if name not in GAMES:
        raise OptionError(f"There is no game '{name[:40]}'. The games are {', '.join(GAMES)}.")
    return GAMES[name]


def find_any_game(name: str) -> AnyBaseGame:
    return REAL_GAMES.get(name) or find_game(name)
