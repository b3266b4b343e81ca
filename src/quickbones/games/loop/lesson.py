"""The guided first game of Loop: a small set, the real clock, and a Flipper who stops at the first loop.

The deal brings a double and a ring, which are pointed out, and then a ring for the pupil to find among other tiles.
After that the coach asks for a wrong call, to show what one costs. There is no lockout, since it is counted in flips,
and more tiles would only hide the ring that the pupil has just failed to build.
"""

from collections.abc import Sequence

from msgspec.structs import replace

from quickbones.core.bot import Bot, Plan
from quickbones.core.guidance import PUPIL, Lesson, Pointed, Tip
from quickbones.core.play import Event, Ms
from quickbones.core.tiles import Tile
from quickbones.core.wording import Wording, counted, phrase
from quickbones.games.loop import sight
from quickbones.games.loop.finder import longest_ring
from quickbones.games.loop.model import Beat, Bounced, Build, Failed, Flip, Flipped, Took
from quickbones.games.loop.options import Options
from quickbones.games.loop.ring import joining
from quickbones.games.loop.view import View

FLIP_MS = 1300
ADMIRE_MS = 2200
READ_MS = 5000
WRONG_CALL_MS = 8000
PATIENCE_MS = 15_000
"""So long stuck, or one failed call, earns one tile of the ring. Twice that earns them all."""


class PatientFlipper(Bot[Options, View]):
    """It waits while a loop is on the table."""

    def decide(self, view: View, now: Ms, pending: Plan | None) -> Plan | None:
        if view.build or view.dispute or not view.stock or longest_ring(view.tiles):
            return None
        if _failed_on_flip(view) == view.flips > 0:
            return pending or Plan(now + READ_MS, Flip())
        wait = WRONG_CALL_MS if _asks_for_wrong_call(view) else ADMIRE_MS if _has_just_taken(view) else FLIP_MS
        return pending or Plan(now + wait, Flip())


def _failed_on_flip(view: View) -> int:
    """The last flip after which a call failed, or 0. With no lockout, that is when the pupil's bar ended."""
    return view.barred_until[PUPIL]


def _rings_held(view: View) -> int:
    return sum(len(pile.tiles) > 1 for pile in view.piles)


def _has_just_taken(view: View) -> bool:
    """A tile's id is the number of its flip."""
    return any(tile.id == view.flips - 1 for pile in view.piles[-1:] for tile in pile.tiles)


def _asks_for_wrong_call(view: View) -> bool:
    is_second_ring = _rings_held(view) == 2 and len(view.piles[-1].tiles) > 1
    return is_second_ring and _has_just_taken(view) and view.stock > 0 and not _failed_on_flip(view)


def _marks(options: Options, view: View, loop: Sequence[Tile], recent: Sequence[Event], idle: Ms) -> tuple[int, ...]:
    """All of the first loop of its kind, and of any other, more as the pupil stays stuck. None is ever taken back."""
    if not (_rings_held(view) if len(loop) > 1 else view.taken):
        return sight.ids(loop)
    since_flip = recent[max((index for index, event in enumerate(recent) if isinstance(event, Flipped)), default=0) :]
    given = max((len(event.marks) for event in since_flip if isinstance(event, Pointed)), default=0)
    idle += options.beat_ms * sum(isinstance(event, Beat) for event in since_flip)  # They go on after the last flip.
    stuck = sum(isinstance(event, Failed) for event in since_flip) + idle // PATIENCE_MS
    return sight.ids(loop)[: len(loop) if stuck > 1 else max(stuck, given)]


def _found_a_ring_unaided(recent: Sequence[Event]) -> bool:
    pointed = {tile for event in recent if isinstance(event, Pointed) for tile in event.marks}
    rings = (event.pile.tiles for event in recent if isinstance(event, Took) and len(event.pile.tiles) > 1)
    return any(pointed.isdisjoint(sight.ids(ring)) for ring in rings)


def _while_building(view: View, build: Build, loop: Sequence[Tile], last: Event | None) -> Tip:
    ring = build.ring
    if not loop:
        return Tip(phrase("There is no loop to build. Watch the bar run out, or give up."), control="give_up")
    if not joining(ring, view.tiles):
        return Tip(phrase("That will not close into a loop. Press Undo: it costs nothing."), control="undo")
    if not ring.tiles:
        prove = phrase("Now prove it: pick its tiles before the bar runs out.")
        return Tip(prove if len(loop) > 1 else phrase("Now prove it: pick the double before the bar runs out."))
    a, b = ring.tiles[0].a, ring.tiles[-1].b
    if isinstance(last, Bounced):
        return Tip(phrase("That cost a second. The open ends are {a} and {b}.", a=a, b=b))
    return Tip(phrase("Each new tile wins time. Now one with a {a} or a {b}.", a=a, b=b))


def _penalty(failed: Failed) -> Wording:
    if failed.returned:
        return phrase("A failed call puts your smallest pile back. In a real game, you also sit out a few beats.")
    if failed.reason == "time":
        return phrase("Time ran out. See the whole loop first, then call. Next time it may cost a pile.")
    return phrase("You gave up. If you had a pile, that would have cost your smallest.")


def _with_no_loop(view: View, last: Event | None) -> Tip:
    if isinstance(last, Failed):
        return Tip(_penalty(last))
    if _asks_for_wrong_call(view):
        return Tip(phrase("That’s it! Now see what a wrong call costs: call with no loop there."), control="call")
    if isinstance(last, Took):
        return Tip(counted("That pile is yours: {count} tile.", "That pile is yours: {count} tiles.", last.pile.score))
    if _rings_held(view) == 1:
        return Tip(phrase("The next ring is yours to find. Follow the numbers from tile to tile…"))
    if view.taken:
        return Tip(phrase("Watch for the next one…"))
    return Tip(phrase("Tiles turn up one at a time. Watch for a loop…"))


def _with_a_loop(options: Options, loop: Sequence[Tile], marked: int, idle: Ms) -> Tip:
    if marked < len(loop):
        start = phrase("Start at {tile}. Follow matching ends until you are back.", tile=str(loop[0]))
        text = start if marked else phrase("There’s a loop on the table. Call when you see it.")
        return Tip(text, lasts_ms=PATIENCE_MS - idle % PATIENCE_MS)
    if len(loop) == 1:
        seconds = options.build_ms // 1000
        text = phrase("A double is a loop by itself. Call “Loop!”, then pick it within {seconds} s.", seconds=seconds)
        return Tip(text, control="call")
    tiles = ", ".join(map(str, loop))
    return Tip(phrase("{tiles}: the ends match all the way round. Call “Loop!”", tiles=tiles), control="call")


def tip(options: Options, view: View, recent: Sequence[Event], idle: Ms) -> Tip:
    last = next((event for event in reversed(recent) if not isinstance(event, Pointed)), None)
    loop = longest_ring(view.tiles)
    if view.ending and loop:
        return Tip(phrase("Time’s up, and a loop was still there."), sight.ids(loop), is_learnt=False)
    if view.ending:
        text = phrase("That’s the game! Against others, the first to call gets the loop, and most tiles wins.")
        return Tip(text, is_learnt=_found_a_ring_unaided(recent))
    marks = _marks(options, view, loop, recent, idle)
    if view.build:
        return replace(_while_building(view, view.build, loop, last), marks=marks)
    return replace(_with_a_loop(options, loop, len(marks), idle), marks=marks) if loop else _with_no_loop(view, last)


LESSON = Lesson(
    settings={"top": 4, "flipper": "judge", "lockout_beats": 0, "quiet_ms": 600_000},
    seats=1,
    seed="lesson-13169",
    teacher=PatientFlipper,
    tip=tip,
)
