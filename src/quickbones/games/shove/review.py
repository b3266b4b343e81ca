"""The review of a finished match of Shove: pace, slips, chances missed, and the best shove."""

import itertools
from collections import Counter
from collections.abc import Iterator, Sequence
from statistics import fmean

from quickbones.core import reviewing
from quickbones.core.guidance import Handicap, Review
from quickbones.core.options import declared
from quickbones.core.play import Moment, Ms, Race
from quickbones.core.reviewing import Bests, Ranked, counts, times
from quickbones.core.wording import phrase
from quickbones.games.shove import review_words as words
from quickbones.games.shove.model import Blocked, Dealt, Decided, Extended, Fumbled, Play, Round, Shoved, Started, State
from quickbones.games.shove.options import Options

TIME_TO_NOTICE_MS = 500
"""A chance that arose later than this before a play is not held against the player."""
FEWEST_TILES = 5
"""Fewer say nothing of a player's pace or steadiness."""
LOPSIDED_ROUNDS = 3
CLEARLY_SLOWER = 1.2
REACH_FOR_GAP = 1.5
"""Extra reach for each millisecond of difference in pace. Fitted to bots; over 1 as slower players also miss more."""

Moments = Sequence[Moment[State]]
Laid = Started | Extended | Blocked | Shoved
Tally = Counter[tuple[str, int]]
"""By what happened, and seat."""


def review(options: Options, moments: Moments) -> Review:
    wins, seats = moments[-1].after.wins, range(options.seats)
    bests, tally = Bests(*words.AWARDS), Tally()
    paces = _paces(options, moments, bests)
    _note_feats(options, moments, bests, tally)
    found = itertools.chain(_best_shove(options, moments), _races(moments, bests), _missed(options, moments, tally))
    highlights = reviewing.best_highlights(found, words.MOMENTS)
    figures = (
        counts(phrase("Rounds"), [wins[side] for side in options.sides], is_good=True),
        times(phrase("Time a tile"), [paces.get(seat) for seat in seats], 1),
        counts(phrase("Shoves"), [tally["shove", seat] for seat in seats], is_good=True),
        counts(phrase("Fumbles"), [tally["fumble", seat] for seat in seats]),
        counts(phrase("Missed wins"), [tally[words.MISSED_WIN.name, seat] for seat in seats]),
        counts(phrase("Missed shoves"), [tally[words.MISSED_SHOVE.name, seat] for seat in seats]),
    )
    return Review(figures, highlights, _handicap(options, wins, paces), bests.awards())


def _laid(moment: Moment[State]) -> Laid | None:
    return next((event for event in moment.events if isinstance(event, Laid)), None)


def _paces(options: Options, moments: Moments, bests: Bests) -> dict[int, float]:
    """By seat, the mean time from being free to draw to laying the tile."""
    free_at = [0] * options.seats
    spent, tiles = Counter[int](), Counter[int]()
    for moment in moments:
        if laid := _laid(moment):
            spent[laid.seat] += max(0, moment.at - free_at[laid.seat])
            tiles[laid.seat] += 1
            free_at[laid.seat] = moment.at
        if (laid and options.turns) or any(isinstance(event, Dealt) for event in moment.events):
            free_at = [moment.shown] * options.seats
    paces = {seat: spent[seat] / count for seat, count in tiles.items()}
    for seat, pace in paces.items():
        if tiles[seat] >= FEWEST_TILES:
            bests.note(words.QUICKEST_HANDS, seat, round(pace), 0, len(moments))
    return paces


def _note_feats(options: Options, moments: Moments, bests: Bests, tally: Tally) -> None:
    """Shoves, saves, rounds won, and runs of tiles between fumbles."""
    dealt = 0
    shoves = Counter[int]()
    grew_at: dict[int, Ms] = {}
    runs: dict[int, tuple[int, int]] = {}  # By seat: the entry at which its run began, and its tiles so far.
    for entries, moment in enumerate(moments):
        end = entries + 1
        for event in moment.events:
            if isinstance(event, Dealt):
                dealt, shoves, grew_at = entries, Counter(), {}
            elif isinstance(event, Extended):
                grew_at[event.chain] = moment.shown
            elif isinstance(event, Fumbled):
                tally["fumble", event.seat] += 1
                runs.pop(event.seat, None)
            elif isinstance(event, Decided) and (won := event.result).how == "goal":
                bests.note(words.QUICKEST_ROUND, won.by, won.at - won.began_at, dealt, end)
            elif isinstance(event, Shoved):
                seat, fall = event.seat, event.fall
                tally["shove", seat] += 1
                shoves[seat] += 1
                bests.note(words.BIGGEST_SHOVE, seat, fall.length, entries, end)
                if shoves[seat] > 1:
                    bests.note(words.MOST_SHOVES, seat, shoves[seat], dealt, end)
                if (
                    fall.length + 1 == options.goals[fall.side]
                    and (ms := fall.at - grew_at.get(fall.chain, fall.at)) > 0
                ):
                    bests.note(words.QUICKEST_SAVE, seat, ms, entries, end)
        # A tile that a timer laid is nobody's feat.
        if moment.seat is not None and _laid(moment):
            start, tiles = runs.get(moment.seat, (entries, 0))
            runs[moment.seat] = start, tiles + 1
            if tiles + 1 >= FEWEST_TILES:
                bests.note(words.STEADIEST_HAND, moment.seat, tiles + 1, start, end)


def _missed(options: Options, moments: Moments, tally: Tally) -> Iterator[Ranked]:
    """Plays made elsewhere while a held tile fitted a chain one short of its goal. A costly one ranks first."""
    last = moments[-1].after
    shown: dict[int, Ms] = {}
    for entries, moment in enumerate(moments):
        if not (laid := _laid(moment)):
            continue
        before, side = moment.before, options.sides[laid.seat]
        aimed_at = laid.fall.chain if isinstance(laid, Shoved) else laid.chain
        critical = [chain for chain in before.chains if len(chain.tiles) + 1 == options.goals[chain.side]]
        # Someone who played on such a chain missed nothing, unless they shoved when they could have won.
        chose = next((chain.side for chain in critical if chain.id == aimed_at), None)
        chances = [
            (chain, tile)
            for chain in critical
            if chose is None or chain.side == side != chose
            if chain.changed_by == laid.seat or moment.at - shown[chain.id] >= TIME_TO_NOTICE_MS
            for end in chain.ends
            if end.is_open_to(laid.seat, options.relay)
            for tile in before.hands[laid.seat].tiles
            if tile.has(end.number)
        ]
        shown[aimed_at] = moment.shown
        if not chances:
            continue
        chain, tile = max(chances, key=lambda chance: chance[0].side == side)
        result = _how_it_ended(last, before.round)
        if chain.side == side:
            kind, costly = words.MISSED_WIN, bool(result and result.side != side)
            said = words.missed_win(tile, before.round + 1)
        else:
            kind, costly = words.MISSED_SHOVE, bool(result and result.chain == chain.id)
            say = words.missed_block if options.across else words.missed_shove
            said = say(tile, len(chain.tiles), went_on_to_win=costly)
        tally[kind.name, laid.seat] += 1
        yield costly, kind.highlight(said, moment.at, entries, (laid.seat,), (chain.id,))


def _how_it_ended(last: State, number: int) -> Round | None:
    """None for a round that a walkover cut short."""
    return last.rounds[number] if number < len(last.rounds) else None


def _best_shove(options: Options, moments: Moments) -> Iterator[Ranked]:
    """The longest chain to fall. Among equals, one that turned the round, and then the latest."""
    winners = {number: each.side for number, each in enumerate(moments[-1].after.rounds)}
    shoves = (
        (laid.fall.length, winners.get(moment.before.round) == options.sides[laid.seat], entries, laid.fall)
        for entries, moment in enumerate(moments)
        if isinstance(laid := _laid(moment), Shoved)
    )
    if best := max(shoves, key=lambda shove: shove[:3], default=None):
        length, turned, entries, fall = best
        said = words.best_shove(length, turned_round=turned)
        yield 0, words.BEST_SHOVE.highlight(said, fall.at, entries, (fall.by,), (fall.chain,))


def _races(moments: Moments, bests: Bests) -> Iterator[Ranked]:
    """Each is drawn as the table stood before the winner's move, while the chain was still there."""
    first_at: dict[Ms, int] = {}
    for entries, moment in enumerate(moments):
        if moment.after.round != moment.before.round:
            first_at.clear()
        first_at.setdefault(moment.at, entries)
        if moment.events and isinstance(race := moment.events[0], Race):
            won_at, action = moment.at - race.margin, moment.action
            say, marks = (
                (words.played_first, (action.chain,)) if isinstance(action, Play) else (words.grabbed_first, ())
            )
            before = first_at.get(won_at, 0)
            bests.note_race(race, before)
            yield reviewing.close_race(race, say(race.margin), won_at, before, marks)


def _handicap(options: Options, wins: tuple[int, ...], paces: dict[int, float]) -> Handicap | None:
    """A longer reach where speed decided, and else a shorter goal."""
    ahead, behind = sorted(range(len(wins)), key=lambda side: -wins[side])[:2]
    winners, losers = ([seat for seat in paces if options.sides[seat] == side] for side in (ahead, behind))
    lead = wins[ahead] - wins[behind]
    if not (winners and losers and lead):
        return None
    fast, slow = (fmean(paces[seat] for seat in team) for team in (winners, losers))
    if not options.turns and slow > CLEARLY_SLOWER * fast and (lead >= LOPSIDED_ROUNDS or not wins[behind]):
        return _even_reach(options, sorted(winners), sorted(losers), 100 * round(REACH_FOR_GAP * (slow - fast) / 100))
    return _even_goal(options, ahead, behind) if lead >= LOPSIDED_ROUNDS else None


def _even_reach(options: Options, winners: list[int], losers: list[int], more: Ms) -> Handicap:
    if (current := options.reaches[losers[0]]) > options.reach_ms:
        team, reach = losers, max(options.reach_ms, current - more)
    else:
        team, reach = winners, min(declared(Options)["reach_ms"].high, options.reaches[winners[0]] + max(more, 100))
    return reviewing.handicap(words.reach(team, reach, options.reaches[team[0]]), "reach_ms", team, reach)


def _even_goal(options: Options, ahead: int, behind: int) -> Handicap | None:
    limits = declared(Options)["goal"]
    for side, goal in (behind, options.goals[behind] - 1), (ahead, options.goals[ahead] + 1):
        if limits.low <= goal <= limits.high:
            team = [seat for seat in range(options.seats) if options.sides[seat] == side]
            return reviewing.handicap(words.goal(team, goal, options.goals[side]), "goal", team, goal)
    return None
