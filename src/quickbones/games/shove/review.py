"""The review of a finished match of Shove."""

from collections.abc import Sequence

from quickbones.core.guidance import Review
from quickbones.core.play import Moment
from quickbones.games.shove.model import State
from quickbones.games.shove.options import Options


def review(options: Options, moments: Sequence[Moment[State]]) -> Review:
    return Review(("Rounds",), tuple((str(moments[-1].after.wins[side]),) for side in options.sides), ())
