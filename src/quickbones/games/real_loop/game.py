"""Loop with real dominoes, as the registry sees it."""

from collections.abc import Sequence

from quickbones.core.game import BaseGame, Rules, Setup
from quickbones.core.guidance import Preset, Review
from quickbones.core.play import Moment
from quickbones.core.reviewing import Bests, counts
from quickbones.core.wording import phrase
from quickbones.games.loop.options import PLAYER_LEVELS
from quickbones.games.loop.review_words import LONGEST_RING, MOST_DOUBLES
from quickbones.games.real_loop import rules
from quickbones.games.real_loop.model import (
    FASTEST_BEAT_MS,
    SLOWEST_BEAT_MS,
    Options,
    RealLoopAction,
    RealLoopEvent,
    State,
    View,
)

IDLE_MS = 300_000


def review(options: Options, moments: Sequence[Moment[State]]) -> Review:
    """From the piles that were held at the end, so that nothing which was undone earns an award."""
    end, bests = moments[-1].after, Bests(LONGEST_RING, MOST_DOUBLES)
    sizes = [[pile.size for pile in end.position.piles if pile.seat == seat] for seat in range(options.seats)]
    for seat, own in enumerate(sizes):
        if (longest := max(own, default=0)) > 2:
            bests.note(LONGEST_RING, seat, longest, 0, len(moments))
        if 1 in own:
            bests.note(MOST_DOUBLES, seat, own.count(1), 0, len(moments))
    figures = (
        counts(phrase("Score"), rules.scores(end), is_good=True),
        counts(phrase("Loops"), [len(own) for own in sizes], is_good=True),
    )
    return Review(figures, (), None, bests.awards())


REAL_LOOP = BaseGame(
    name="real_loop",
    title="Real Loop",
    real_form_of="loop",
    rules=Rules(
        actions=RealLoopAction,
        events=RealLoopEvent,
        view_type=View,
        start=rules.start,
        act=rules.act,
        due=rules.due,
        expire=rules.expire,
        view=rules.view,
        outcome=rules.outcome,
        delay=rules.delay,
        idle_ms=lambda options: IDLE_MS,
        races_off_screen=True,
    ),
    setup=Setup(
        options=Options,
        seats=range(2, 17),
        presets=(
            Preset("classic", "Double-6", "You flip real tiles to the beat, and your phones are the buzzers."),
            Preset("long", "Two sets", "Two Double-6 sets, mixed. Twins make a loop.", {"sets": 2}),
            Preset("nine", "Double-9", "55 tiles. A few are always left over.", {"top": 9, "beat_ms": 3000}),
            Preset("big", "Double-12", "91 tiles and rings of up to 13.", {"top": 12, "beat_ms": 3000}),
        ),
        resolve=lambda options, given: options,
        advice=lambda options: (),
        handicap="call_delay_ms",
        levels=PLAYER_LEVELS,
    ),
    bots={},
    review=review,
    facts={"fastest_beat_ms": FASTEST_BEAT_MS, "slowest_beat_ms": SLOWEST_BEAT_MS},
)
