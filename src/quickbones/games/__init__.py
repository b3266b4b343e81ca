"""The registry. A new game is one folder here and one entry in GAMES."""

from quickbones.core.errors import OptionError
from quickbones.core.game import AnyGame
from quickbones.games.loop.game import LOOP
from quickbones.games.shove.game import SHOVE

GAMES: dict[str, AnyGame] = {LOOP.name: LOOP, SHOVE.name: SHOVE}


def find_game(name: str) -> AnyGame:
    if name not in GAMES:
        raise OptionError(f"There is no game '{name[:40]}'. The games are {', '.join(GAMES)}.")
    return GAMES[name]
