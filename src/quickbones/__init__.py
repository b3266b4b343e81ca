"""Loop and Shove: two real-time domino games.

The names here, and those that `quickbones.games.loop`, `quickbones.games.shove` and `quickbones.envs` export,
are the public API. Everything else may change.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from quickbones.core.bot import Bot, Plan
from quickbones.core.errors import BotError, OptionError, QuickbonesError, SimulationError, TileError
from quickbones.core.notation import parse_tiles
from quickbones.core.play import Outcome, Refusal
from quickbones.core.tiles import Tile

if TYPE_CHECKING:
    from quickbones.api import Match, is_loop, longest_loop, simulate
    from quickbones.lab.experiment import Result
    from quickbones.lab.tally import Estimate

__all__ = [
    "Bot",
    "BotError",
    "Estimate",
    "Match",
    "OptionError",
    "Outcome",
    "Plan",
    "QuickbonesError",
    "Refusal",
    "Result",
    "SimulationError",
    "Tile",
    "TileError",
    "is_loop",
    "longest_loop",
    "parse_tiles",
    "simulate",
]

# These bring in the lab's processes and threads, which a browser that runs only rooms and the engine does not have.
_ON_FIRST_USE = {
    "Match": "api",
    "is_loop": "api",
    "longest_loop": "api",
    "simulate": "api",
    "Result": "lab.experiment",
    "Estimate": "lab.tally",
}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        if name not in _ON_FIRST_USE:
            raise AttributeError(f"module 'quickbones' has no attribute '{name}'")
        return getattr(import_module(f"quickbones.{_ON_FIRST_USE[name]}"), name)

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
