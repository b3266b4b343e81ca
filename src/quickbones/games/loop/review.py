"""The review of a finished game of Loop."""

from collections.abc import Sequence

from quickbones.core.guidance import Review
from quickbones.core.play import Moment
from quickbones.games.loop.model import State
from quickbones.games.loop.options import Options


def review(options: Options, moments: Sequence[Moment[State]]) -> Review:
    return Review(("Tiles",), tuple((str(score),) for score in moments[-1].after.scores), ())
