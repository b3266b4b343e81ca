"""What the lobby says about a set-up of Shove."""

from collections.abc import Iterator

from quickbones.core.guidance import Advice
from quickbones.games.shove.options import Options


def advice(options: Options) -> Iterator[Advice]:
    if options.top <= 6 and options.sets == 1 and options.goal > 3:
        yield Advice("A set this small often runs dry. Try a goal of 3.", {"goal": 3})
