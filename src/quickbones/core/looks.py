"""The colour and emblem that tell a person apart at a glance. The browser draws them, in `web/kit/looks.js`."""

from collections import Counter
from collections.abc import Iterable
from typing import Annotated

from msgspec import Meta, Struct

from quickbones.core.wording import phrase

COLOURS = 12
EMBLEM_NAMES = (
    phrase("Star"),
    phrase("Cat"),
    phrase("Heart"),
    phrase("Bolt"),
    phrase("Moon"),
    phrase("Fish"),
    phrase("Rocket"),
    phrase("Leaf"),
    phrase("Owl"),
    phrase("Boat"),
    phrase("Mushroom"),
    phrase("Gem"),
)
EMBLEMS = len(EMBLEM_NAMES)


class Look(Struct, frozen=True, gc=False):
    colour: Annotated[int, Meta(ge=0)] = 0
    emblem: Annotated[int, Meta(ge=0)] = 0


def nth_look(number: int) -> Look:
    """Neither part repeats within 12, and no pair within 144."""
    return Look(number % COLOURS, (number + number // COLOURS) % EMBLEMS)


_LOOKS = [nth_look(number) for number in range(COLOURS * EMBLEMS)]


def free_look(taken: Iterable[Look], emblem: int | None = None) -> Look:
    """The least used look, with this emblem if one is given. Colours and emblems are also counted on their own."""
    pairs = Counter(taken)
    colours = Counter(look.colour for look in pairs.elements())
    emblems = Counter(look.emblem for look in pairs.elements())
    looks = _LOOKS if emblem is None else [Look(colour, emblem) for colour in range(COLOURS)]
    return min(looks, key=lambda look: (pairs[look], colours[look.colour], emblems[look.emblem]))
