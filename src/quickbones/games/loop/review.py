"""The review of a finished game of Loop: who was how quick, the close calls, and the loops that got away."""

import math
from collections.abc import Iterator, Sequence
from itertools import chain
from statistics import median

from msgspec import Struct

from quickbones.core import reviewing
from quickbones.core.guidance import Handicap, Highlight, Reaction, Review
from quickbones.core.options import declared
from quickbones.core.play import Moment, Ms, Race
from quickbones.core.reviewing import Bests, MomentKind, Ranked, Said, counts, times
from quickbones.core.wording import phrase
from quickbones.games.loop import review_words as words
from quickbones.games.loop import sight
from quickbones.games.loop.missed import missed_loops
from quickbones.games.loop.model import Call, Called, Disputed, Failed, Flipped, Pile, Shout, Spots, State, Took
from quickbones.games.loop.options import Options

OVERLOOKED_BEATS = 3
SHORTEST_STREAK = 3
KEEN_REACTION_MS = 1500
"""A handicap grows with the winner's reaction time, which is taken to be at least this."""
LOPSIDED = 3
"""A handicap is offered when the winner has this many times the runner-up's score."""
DELAY_FOR_LEAD = 0.55
"""Delay = this × the winner's reaction time × the log of the ratio of scores. Fitted to games between bots."""


class CallRecord(Struct):
    """One call, from the shout to its end. `entries` is the frame just before the shout."""

    shout: Shout
    entries: int
    spots: Spots
    races: list[Race]
    pile: Pile | None = None
    reaction: Ms | None = None
    """From when the loop's last tile was shown. None if the call failed, or came before that tile."""
    built_from: Ms = 0
    built_at: Ms = 0
    end: int = 0
    """How many entries had been played once the loop was taken."""


def review(options: Options, moments: Sequence[Moment[State]]) -> Review:
    last = moments[-1].after
    shown = {event.tile.id: each.shown for each in moments for event in each.events if isinstance(event, Flipped)}
    calls = _calls(options, moments, shown)
    reactions: list[list[Ms]] = [[] for _ in last.scores]
    loops = [0] * options.seats
    for call in calls:
        loops[call.shout.seat] += call.pile is not None
        if call.reaction is not None:
            reactions[call.shout.seat].append(call.reaction)
    figures = (
        counts(phrase("Points") if options.last_loop_cap else phrase("Tiles"), last.scores, is_good=True),
        counts(phrase("Loops"), loops, is_good=True),
        counts(phrase("Failed calls"), last.fails),
        times(phrase("Usual reaction"), [median(ms) if ms else None for ms in reactions], 2),
        times(phrase("Fastest"), [min(ms, default=None) for ms in reactions], 2),
    )
    found = chain(_feats(calls), _races(calls), _missed(options, calls, shown), _left_over(last, len(moments)))
    highlights = reviewing.best_highlights(found, words.MOMENTS)
    handicap = _handicap(options, last.scores, reactions)
    awards = _bests(options, calls, shown).awards()
    return Review(figures, highlights, handicap, awards, _by_length(calls), missed_loops(moments))


def _by_length(calls: list[CallRecord]) -> tuple[Reaction, ...]:
    reactions: dict[tuple[int, int], list[Ms]] = {}
    for call in calls:
        if call.pile and call.reaction:
            reactions.setdefault((call.shout.seat, len(call.pile.tiles)), []).append(call.reaction)
    return tuple(Reaction(seat, tiles, round(median(ms))) for (seat, tiles), ms in sorted(reactions.items()))


def _calls(options: Options, moments: Sequence[Moment[State]], shown: dict[int, Ms]) -> list[CallRecord]:
    calls: list[CallRecord] = []
    for entries, moment in enumerate(moments):
        before, shout = moment.before, moment.after.last_call
        if isinstance(moment.action, Call) and shout and shout is not before.last_call:
            calls.append(CallRecord(shout, entries, before.spots, []))
        for event in moment.events:
            if isinstance(event, Race):
                calls[-1].races.append(event)
            elif isinstance(event, Disputed):
                first, second = event.shouts[:2]
                calls[-1].races.append(Race(first.seat, second.seat, second.at - first.at))
            elif isinstance(event, Called):
                calls[-1].built_from = moment.at
            elif isinstance(event, Took | Failed) and shout:
                calls[-1].shout = shout  # The Flipper may have ruled for a later one.
            if isinstance(event, Took) and shout:
                pressed = shout.at - options.for_seat("call_delay_ms", shout.seat)
                reaction = pressed - _whole_since(event.pile.tiles, shown)
                calls[-1].pile, calls[-1].reaction = event.pile, reaction if reaction > 0 else None
                calls[-1].built_at, calls[-1].end = moment.at, entries + 1
    return calls


def _bests(options: Options, calls: list[CallRecord], shown: dict[int, Ms]) -> Bests:
    """Only a call that took its loop earns anything."""
    bests = Bests(*words.AWARDS)
    doubles: dict[int, list[CallRecord]] = {}
    streak: list[CallRecord] = []
    for call in calls:
        if not call.pile:
            continue
        seat, size, span = call.shout.seat, len(call.pile.tiles), (call.entries, call.end)
        if call.reaction:
            bests.note(words.QUICKEST_CALL, seat, call.reaction, *span)
        if size > 1:
            bests.note(words.LONGEST_RING, seat, size, *span)
            bests.note(words.QUICKEST_BUILD, seat, (call.built_at - call.built_from) // size, *span)
        else:
            doubles.setdefault(seat, []).append(call)
        if call.races and call.races[0].winner == seat:
            bests.note_race(call.races[0], call.entries)
        streak = [*streak, call] if streak and streak[0].shout.seat == seat else [call]
        if options.seats > 1 and len(streak) >= SHORTEST_STREAK:
            bests.note(words.LONGEST_STREAK, seat, len(streak), streak[0].entries, call.end)
        waited = call.shout.at - _whole_since(call.pile.tiles, shown)
        if options.seats > 1 and waited >= OVERLOOKED_BEATS * options.beat_ms:
            bests.note(words.SHARPEST_EYE, seat, waited, *span)
    for seat, taken in doubles.items():
        bests.note(words.MOST_DOUBLES, seat, len(taken), taken[0].entries, taken[-1].end)
    return bests


def _feats(calls: list[CallRecord]) -> Iterator[Ranked]:
    taken = [(call, call.pile.tiles) for call in calls if call.pile]
    if timed := [(call, loop) for call, loop in taken if call.reaction and call.reaction <= words.QUICKEST_CALL.worst]:
        call, loop = min(timed, key=lambda each: each[0].reaction or 0)
        yield 0, _at_call(words.FASTEST, words.fastest(loop, call.reaction or 0), call, loop)
    if rings := [(call, loop) for call, loop in taken if len(loop) > 3]:
        call, loop = max(rings, key=lambda each: len(each[1]))
        yield 0, _at_call(words.LONGEST, words.longest(loop), call, loop)


def _races(calls: list[CallRecord]) -> Iterator[Ranked]:
    for call in calls:
        if call.races:
            marks = sight.ids(call.pile.tiles if call.pile else ())
            race = call.races[0]
            yield reviewing.close_race(race, words.called_first(race.margin), call.shout.at, call.entries, marks)


def _missed(options: Options, calls: list[CallRecord], shown: dict[int, Ms]) -> Iterator[Ranked]:
    """At each loop taken: a better one that it broke up for good, or how long it had itself gone unseen."""
    long_wait = OVERLOOKED_BEATS * options.beat_ms
    for call in calls:
        if not call.pile:
            continue
        taken, longest = call.pile.tiles, sight.longest(call.spots)
        waited = call.shout.at - _whole_since(taken, shown)
        if len(longest) > len(taken) and set(sight.ids(longest)) & set(sight.ids(taken)):
            yield len(longest), _at_call(words.MISSED, words.broken_up(longest, taken), call, longest)
        elif waited >= long_wait:
            yield waited / options.beat_ms, _at_call(words.MISSED, words.overlooked(taken, waited), call, taken)


def _left_over(last: State, entries: int) -> Iterator[Ranked]:
    if last.ending:
        for loop in last.ending.loops_left:
            yield (
                100 + len(loop),
                words.MISSED.highlight(words.never_called(loop), last.ending.at, entries, (), sight.ids(loop)),
            )


def _handicap(options: Options, scores: tuple[int, ...], reactions: list[list[Ms]]) -> Handicap | None:
    if options.seats < 2:
        return None
    winner, second = sorted(range(options.seats), key=lambda seat: -scores[seat])[:2]
    if len(reactions[winner]) < 3 or scores[winner] < max(1, LOPSIDED * scores[second]):
        return None
    # Adding 1 keeps the ratio finite when the runner-up has no score.
    lead = math.log((scores[winner] + 1) / (scores[second] + 1))
    pace = max(median(reactions[winner]), KEEN_REACTION_MS)
    more = max(50, 50 * round(DELAY_FOR_LEAD * lead * pace / 50))
    if (current := options.for_seat("call_delay_ms", second)) > options.call_delay_ms:
        seat, delay = second, max(options.call_delay_ms, current - more)
    else:
        limit = declared(Options)["call_delay_ms"].high
        seat, delay = winner, min(limit, options.for_seat("call_delay_ms", winner) + more)
    return reviewing.handicap(words.call_delay(seat, delay), "call_delay_ms", [seat], delay)


def _at_call(kind: MomentKind, said: Said, call: CallRecord, loop: sight.Loop) -> Highlight:
    return kind.highlight(said, call.shout.at, call.entries, (call.shout.seat,), sight.ids(loop))


def _whole_since(loop: sight.Loop, shown: dict[int, Ms]) -> Ms:
    return max(shown[tile.id] for tile in loop)
