"""What the lobby says about a set-up of Loop. docs/findings.md has the evidence."""

from collections.abc import Iterator

from quickbones.core.guidance import Advice
from quickbones.core.tiles import full_set
from quickbones.core.wording import counted, phrase
from quickbones.games.loop.options import Options

TILES_A_PLAYER = 4
"""With fewer there are under two loops for each player, and many go home with none."""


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
    wanted, tiles = TILES_A_PLAYER * options.seats, len(full_set(options.top, options.sets))
    if tiles < wanted:
        sets = next((sets for sets in (1, 2, 3) if len(full_set(12, sets)) >= wanted), 4)
        if len(full_set(12, sets)) > tiles:
            text = counted(
                "There are too few loops to go round. Try Double-12.",
                "There are too few loops to go round. Try {count} Double-12 sets.",
                sets,
            )
            yield Advice.of(text, {"top": 12, "sets": sets})
    if options.lockout_beats == 0 and options.seats > 1:
        yield Advice.of(phrase("With no lockout, calling on every flip beats looking first."), {"lockout_beats": 3})
