"""What the lobby says about a set-up of Loop. docs/findings.md has the evidence."""

from collections.abc import Iterator

from msgspec.structs import replace

from quickbones.core.guidance import Advice
from quickbones.core.tiles import full_set
from quickbones.core.wording import phrase
from quickbones.games.loop.options import Options

TILES_A_PLAYER = 4
"""With fewer there are under two loops for each player, and many go home with none."""


def players_suited(options: Options) -> int:
    return len(full_set(options.top, options.sets)) // TILES_A_PLAYER


def advice(options: Options) -> Iterator[Advice]:
    if options.leaves_tiles:
        fewest, most = (options.top + 1) // 2, options.top
        yield Advice.of(
            phrase(
                "With this set, {fewest} to {most} tiles are always left over. The game ends when no loop remains.",
                fewest=fewest,
                most=most,
            )
        )
    if players_suited(options) < options.seats <= players_suited(replace(options, top=12, sets=1)):
        yield Advice.of(phrase("There are too few loops to go round. Try Double-12."), {"top": 12, "sets": 1})
    if options.lockout_beats == 0 and options.seats > 1:
        yield Advice.of(phrase("With no lockout, calling on every flip beats looking first."), {"lockout_beats": 3})
