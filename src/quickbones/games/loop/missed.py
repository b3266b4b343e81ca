"""The loops that lay on the table and were never taken.

A crowded table holds too many to list. These are the shortest that each flip made, and the longest at each call.
"""

from collections.abc import Sequence

from quickbones.core.guidance import Missed
from quickbones.core.play import Moment
from quickbones.games.loop import sight
from quickbones.games.loop.model import Flipped, State, Took

MOST_KEPT = 400


def missed_loops(moments: Sequence[Moment[State]]) -> tuple[Missed, ...]:
    flipped_by: dict[int, int] = {}
    lying: dict[frozenset[int], Missed] = {}
    missed: list[Missed] = []

    def note(loop: sight.Loop) -> None:
        if ids := sight.ids(loop):
            lying.setdefault(frozenset(ids), Missed(max(flipped_by[tile] for tile in ids), len(moments) + 1, ids))

    for entries, moment in enumerate(moments, 1):
        for event in moment.events:
            if isinstance(event, Flipped):
                flipped_by[event.tile.id] = entries
                note(sight.through(moment.after.spots, event.tile))
            elif isinstance(event, Took):
                note(sight.longest(moment.before.spots))
                taken = frozenset(tile.id for tile in event.pile.tiles)
                lying.pop(taken, None)
                broken = [lying.pop(ids) for ids in list(lying) if ids & taken]
                missed += [Missed(each.start, entries, each.tiles) for each in broken]
        if len(missed) >= MOST_KEPT:
            return tuple(missed)
    for loop in ending.loops_left if (ending := moments[-1].after.ending) else ():
        note(loop)
    return (*missed, *lying.values())
