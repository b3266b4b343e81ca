"""Shove's bots, by name."""

from quickbones.core.bot import BotKind
from quickbones.games.shove.reference_bots import Guard

BOTS = {
    "guard": BotKind("Never errs, and shoves chains of N tiles or more.", Guard, number=3, numbers=range(1, 10)),
}
