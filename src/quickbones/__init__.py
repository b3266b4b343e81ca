"""Loop and Shove: two real-time domino games.

The names here, and those that `quickbones.games.loop`, `quickbones.games.shove` and `quickbones.envs` export,
are the public API. Everything else may change.
"""

from quickbones.api import Match, is_loop, longest_loop, simulate
from quickbones.core.bot import Bot, Plan
from quickbones.core.errors import BotError, OptionError, QuickbonesError, SimulationError, TileError
from quickbones.core.notation import parse_tiles
from quickbones.core.play import Outcome, Refusal
from quickbones.core.tiles import Tile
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
