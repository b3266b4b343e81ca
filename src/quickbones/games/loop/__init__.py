"""Loop: tiles turn up on the beat, and players race to spot a ring. Start reading at `rules`."""

from quickbones.games.loop.human_bots import Human
from quickbones.games.loop.model import Call, Flip, GiveUp, Link, Rule, SetBeat, Undo
from quickbones.games.loop.options import Options
from quickbones.games.loop.view import View

__all__ = ["Call", "Flip", "GiveUp", "Human", "Link", "Options", "Rule", "SetBeat", "Undo", "View"]
