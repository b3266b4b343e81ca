"""What the lobby says about a set-up of Loop."""

from collections.abc import Iterator

from quickbones.core.guidance import Advice
from quickbones.games.loop.options import Options


def advice(options: Options) -> Iterator[Advice]:
    if options.leaves_tiles:
        yield Advice("With this set some tiles are always left over. The game ends when no loop remains.")
    if options.seats > 6 and options.top <= 6 and options.sets == 1:
        yield Advice("This set has too few loops to go round. Double-12 suits a crowd.", {"top": 12})
