"""The review of a finished match of Shove: pace, slips, chances missed, and the best shove."""

from collections import Counter
from collections.abc import Iterator, Sequence
from statistics import fmean

from quickbones.core.guidance import Advice, Highlight, Review
from quickbones.core.options import Value, declared
from quickbones.core.play import Moment, Ms, Race
from quickbones.core.reviewing import Ranked, best_highlights, close_race, seconds
from quickbones.games.shove.model import Blocked, Dealt, Extended, Fumbled, Play, Shoved, Started, State
from quickbones.games.shove.options import Options

COLUMNS = ("Rounds", "Time a tile", "Shoves", "Fumbles", "Missed wins", "Missed shoves")
TIME_TO_NOTICE_MS = 500
"""A chance that arose later than this before a play is not held against the player."""
LOPSIDED_ROUNDS = 3
CLEARLY_SLOWER = 1.2
REACH_FOR_GAP = 1.5
"""Fitted to matches between bots. It is over 1 because a slower player tends to miss more as well."""

Moments = Sequence[Moment[State]]
Laid = Started | Extended | Blocked | Shoved


def review(options: Options, moments: Moments) -> Review:
    wins = moments[-1].after.wins
    paces = _paces(options, moments)
    missed = list(_missed(options, moments))
    events = [event for moment in moments for event in moment.events if isinstance(event, Shoved | Fumbled)]
    counts = (
        Counter(event.seat for event in events if isinstance(event, Shoved)),
        Counter(event.seat for event in events if isinstance(event, Fumbled)),
        Counter(each.seats[0] for _, each in missed if each.kind == "missed_win"),
        Counter(each.seats[0] for _, each in missed if each.kind == "missed_shove"),
    )
    rows = tuple(
        (str(wins[side]), seconds(paces.get(seat)), *(str(count[seat]) for count in counts))
        for seat, side in enumerate(options.sides)
    )
    found = [*_best_shove(options, moments), *_races(moments), *missed]
    return Review(COLUMNS, rows, best_highlights(found), _handicap(options, wins, paces))


def _laid(moment: Moment[State]) -> Laid | None:
    return next((event for event in moment.events if isinstance(event, Laid)), None)


def _paces(options: Options, moments: Moments) -> dict[int, float]:
    """By seat, the mean time from being free to draw to laying the tile."""
    free_at = [0] * options.seats
    times: dict[int, list[Ms]] = {}
    for moment in moments:
        if laid := _laid(moment):
            times.setdefault(laid.seat, []).append(max(0, moment.at - free_at[laid.seat]))
            free_at[laid.seat] = moment.at
        if (laid and options.turns) or any(isinstance(event, Dealt) for event in moment.events):
            free_at = [moment.shown] * options.seats
    return {seat: fmean(each) for seat, each in times.items()}


def _missed(options: Options, moments: Moments) -> Iterator[Ranked]:
    """Tiles laid elsewhere while one in hand fitted a chain that was a tile short. A miss that lost a round leads."""
    rounds = moments[-1].after.rounds
    shown: dict[int, Ms] = {}
    for entries, moment in enumerate(moments):
        if not (laid := _laid(moment)):
            continue
        before, side = moment.before, options.sides[laid.seat]
        aimed_at = laid.fall.chain if isinstance(laid, Shoved) else laid.chain
        critical = [chain for chain in before.chains if len(chain.tiles) + 1 == options.goals[chain.side]]
        # Whoever played on a critical chain won, or else had no eyes to spare for another rival's.
        chose = next((chain.side for chain in critical if chain.id == aimed_at), None)
        chances = [
            (chain, tile)
            for chain in critical
            if chose is None or chain.side == side != chose
            if chain.changed_by == laid.seat or moment.at - shown[chain.id] >= TIME_TO_NOTICE_MS
            for end in chain.ends
            if not end.block and not (options.relay and end.laid_by == laid.seat)
            for tile in before.hands[laid.seat].tiles
            if tile.has(end.number)
        ]
        shown[aimed_at] = moment.shown
        if not chances:
            continue
        chain, tile = max(chances, key=lambda chance: chance[0].side == side)
        result = rounds[before.round]
        if chain.side == side:
            kind, costly = "missed_win", result.side != side
            text = f"{{0}} held {tile}, which would have won round {before.round + 1}."
        else:
            kind, costly = "missed_shove", result.chain == chain.id
            verb = "blocked" if options.across else "shoved"
            text = f"{{0}} held {tile}, which would have {verb} a chain of {len(chain.tiles)}"
            text += " that went on to win." if costly else "."
        yield costly, Highlight(kind, text, moment.at, entries, (laid.seat,), (chain.id,))


def _best_shove(options: Options, moments: Moments) -> Iterator[Ranked]:
    """The longest chain to fall. Among equals, one that turned the round, and then the latest."""
    rounds = moments[-1].after.rounds
    shoves = [
        (laid.fall.length, rounds[moment.before.round].side == options.sides[laid.seat], entries, laid.fall)
        for entries, moment in enumerate(moments)
        if isinstance(laid := _laid(moment), Shoved)
    ]
    if shoves:
        length, turned, entries, fall = max(shoves, key=lambda shove: shove[:3])
        text = f"{{0}} sent a chain of {length} to the floor{', and went on to take the round' if turned else ''}."
        yield 0, Highlight("best_shove", text, fall.at, entries, (fall.by,), (fall.chain,))


def _races(moments: Moments) -> Iterator[Ranked]:
    """Each is drawn as the table stood before the winner's move, while the chain was still there."""
    first_at: dict[Ms, int] = {}
    for entries, moment in enumerate(moments):
        first_at.setdefault(moment.at, entries)
        if moment.events and isinstance(race := moment.events[0], Race):
            won_at, action = moment.at - race.margin, moment.action
            verb, marks = ("played", (action.chain,)) if isinstance(action, Play) else ("grabbed a tile", ())
            yield close_race(race, verb, won_at, first_at.get(won_at, 0), marks)


def _handicap(options: Options, wins: tuple[int, ...], paces: dict[int, float]) -> Advice | None:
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


def _even_reach(options: Options, winners: list[int], losers: list[int], more: Ms) -> Advice:
    if (burden := options.reaches[losers[0]]) > options.reach_ms:
        team, reach = losers, max(options.reach_ms, burden - more)
    else:
        team, reach = winners, min(declared(Options)["reach_ms"].high, options.reaches[winners[0]] + max(more, 100))
    return Advice(
        f"For a closer match, let a draw take {seconds(reach)} for {_names(team)}.", _set("reach_ms", team, reach)
    )


def _even_goal(options: Options, ahead: int, behind: int) -> Advice | None:
    limits = declared(Options)["goal"]
    for side, goal in (behind, options.goals[behind] - 1), (ahead, options.goals[ahead] + 1):
        if limits.low <= goal <= limits.high:
            team = [seat for seat in range(options.seats) if options.sides[seat] == side]
            return Advice(f"For a closer match, make the goal {goal} for {_names(team)}.", _set("goal", team, goal))
    return None


def _names(team: list[int]) -> str:
    return " and ".join(f"{{{seat}}}" for seat in team)


def _set(name: str, team: list[int], value: int) -> dict[str, Value]:
    return {f"{name}@{seat + 1}": value for seat in team}
