"""The guided first game of Loop: a tiny set, and a Flipper who waits for the learner."""

from collections.abc import Sequence

from quickbones.core.bot import Bot, Plan
from quickbones.core.guidance import Lesson, Tip
from quickbones.core.play import Event, Ms
from quickbones.core.wording import verbatim
from quickbones.games.loop.finder import longest_ring
from quickbones.games.loop.model import Flip
from quickbones.games.loop.options import Options
from quickbones.games.loop.view import View

FLIP_MS = 1300


class PatientFlipper(Bot[Options, View]):
    def decide(self, view: View, now: Ms, pending: Plan | None) -> Plan | None:
        if view.build or view.dispute or not view.stock or longest_ring(view.tiles):
            return None
        return pending or Plan(now + FLIP_MS, Flip())


def _tip(text: str, marks: tuple[int, ...] = (), control: str = "") -> Tip:
    return Tip(verbatim(text), marks, control)


def tip(options: Options, view: View, recent: Sequence[Event]) -> Tip:
    ring = longest_ring(view.tiles)
    marks = tuple(tile.id for tile in ring)
    # Each kind of loop is pointed out once. After that the learner does the seeing.
    known = bool(ring) and any((len(pile.tiles) > 1) == (len(ring) > 1) for pile in view.piles)
    if view.ending:
        return _tip("That’s the game! Against others, the first to call gets the loop, and most tiles wins.")
    if view.build and not ring:
        return _tip("No loop yet. Give up: in a real game a wrong call costs your smallest pile.", control="give_up")
    if view.build:
        return _tip("Now prove it: tap the double." if len(ring) == 1 else "Tap its tiles, one by one.", marks)
    if not ring:
        return _tip("Watch for the next one…" if view.piles else "Tiles turn up one at a time. Watch for a loop…")
    if known:
        return _tip("There’s a loop on the table. Call when you see it.")
    if len(ring) == 1:
        return _tip("A double is a loop by itself. Call “Loop!”", marks, "call")
    return _tip(f"{', '.join(map(str, ring))}: the ends match all the way round. Call “Loop!”", marks, "call")


LESSON = Lesson(
    settings={"top": 3, "flipper": "judge", "build_ms": 30_000, "lockout_beats": 0, "quiet_ms": 120_000},
    seats=1,
    seed="lesson-75",
    teacher=PatientFlipper,
    tip=tip,
)
