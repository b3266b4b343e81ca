"""Shove: build a chain of five before a rival knocks it off the table. Start reading at `rules`."""

from quickbones.games.shove.human_bots import Human
from quickbones.games.shove.model import Chain, Draw, Heckle, Pass, Play, Start
from quickbones.games.shove.options import Options
from quickbones.games.shove.view import View

__all__ = ["Chain", "Draw", "Heckle", "Human", "Options", "Pass", "Play", "Start", "View"]
