"""Loop as rows of numbers. A tile's place in them is its place in a full set: 0-0, 0-1, ..., 1-1, 1-2, ..."""

from collections import Counter

from quickbones.core.encoding import Encoding, kind_of, one_hot, starting_at
from quickbones.core.play import Action, Ms
from quickbones.core.tiles import full_set
from quickbones.games.loop.model import Call, Flip, GiveUp, Link, Ring, Undo
from quickbones.games.loop.options import Options
from quickbones.games.loop.view import View

LONG_BAR_BEATS = 30
LONG_BUILD_MS = 20_000


def observe(options: Options, view: View, seat: int, now: Ms) -> list[float]:
    kinds, size = full_set(options.top), len(full_set(options.top, options.sets))
    build = view.build
    ring = build.ring.tiles if build else ()
    row: list[float] = []
    for tiles in (view.tiles, ring, [tile for pile in view.piles for tile in pile.tiles]):
        counts = Counter(map(kind_of, tiles))
        row += [counts[kind] / options.sets for kind in kinds]
    for end in (ring[0].a, ring[-1].b) if ring else (None, None):
        row += one_hot(end, options.top + 1)
    for other in starting_at(seat, options.seats):
        row += [
            view.scores[other] / size,
            (view.barred_until[other] - view.beats) / LONG_BAR_BEATS,
            bool(build and build.seat == other),
            view.flipper == other,
        ]
    return [
        *row,
        view.stock / size,
        bool(view.dispute),
        (build.deadline - now) / LONG_BUILD_MS if build else 0,
        (view.next_beat - now) / options.beat_ms if view.next_beat else 0,
        (view.quiet_deadline - now) / options.quiet_ms if view.quiet_deadline else 1,
    ]


def moves(options: Options, view: View, seat: int, now: Ms) -> list[Action | None]:
    """Calling is offered whether or not there is a loop, and linking whether or not the tile fits."""
    building = view.build is not None and view.build.seat == seat
    ring = view.build.ring if view.build else Ring()
    links = {kind_of(tile): Link(tile.id) for tile in view.tiles if tile.id not in ring.order} if building else {}
    return [
        Call(view.taken) if view.may_call(seat) else None,
        Undo() if building and ring.tiles else None,
        GiveUp() if building else None,
        Flip() if view.flipper == seat and view.stock and not (view.build or view.is_full) else None,
        *map(links.get, full_set(options.top)),
    ]


def lead(options: Options, view: View, seat: int, now: Ms) -> int:
    return view.scores[seat] - max(view.scores[:seat] + view.scores[seat + 1 :], default=0)


ENCODING = Encoding(observe, moves, lead)
