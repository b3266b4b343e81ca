"""Loop's bots, by name."""

from quickbones.core.bot import BotKind
from quickbones.games.loop.reference_bots import Perfect

BOTS = {
    "perfect": BotKind(
        "Calls MS ms after it can see a loop, and builds the longest.", Perfect, number=300, numbers=range(60_001)
    ),
}
