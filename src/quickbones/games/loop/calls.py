"""A call, from the shout to the pile or the penalty."""

from typing import Literal

from msgspec.structs import replace

from quickbones.core.play import Ms, Refusal, Step, lost_race, with_item
from quickbones.core.wording import Wording, counted
from quickbones.games.loop import ring as rings
from quickbones.games.loop import stock
from quickbones.games.loop.model import (
    Bounced,
    Build,
    Call,
    Called,
    Failed,
    Linked,
    Pile,
    Ring,
    State,
    Took,
    Unlinked,
    face_up,
)

GROWTH_BONUS_MS = 1500
BOUNCE_COST_MS = 1000
LAST_LOOP_SCORE = 2


def refuse_call(state: State, seat: int, call: Call, at: Ms) -> Refusal | None:
    if seat >= state.options.seats:
        return Refusal("no_seat", "The judge does not call.")
    if (beats := state.barred_until[seat] - state.beats) > 0:
        why = counted(
            "After a failed call you sit out: {count} more beat.",
            "After a failed call you sit out: {count} more beats.",
            beats,
        )
        return Refusal.of("barred", why)
    first = state.last_call
    if first and (state.build or state.dispute):
        if first.seat == seat:
            return Refusal("beaten", "You have called already.")
        return lost_race("beaten", "Someone else called first.", winner=first.seat, won_at=first.at, loser=seat, at=at)
    if first and call.taken != state.taken:
        return lost_race("stale", "That loop was just taken.", winner=first.seat, won_at=first.at, loser=seat, at=at)
    return None


def begin(state: State, seat: int, at: Ms) -> Step[State]:
    build = Build(seat, at + state.options.for_seat("build_ms", seat))
    return Step(replace(state, build=build, dispute=None), (Called(seat),))


def link(state: State, build: Build, tile_id: int, at: Ms) -> Step[State] | Refusal:
    tile = next((tile for tile in face_up(state.spots) if tile.id == tile_id), None)
    if tile is None:
        return Refusal("no_tile", "That tile is not on the table.")
    if tile_id in build.ring.order:
        return Refusal("in_ring", "That tile is in your ring already.")
    ring = rings.link(build.ring, tile)
    if isinstance(ring, Wording):
        build = replace(build, deadline=max(at, build.deadline - BOUNCE_COST_MS))
        return Step(replace(state, build=build), (Bounced(build.seat, tile, str(ring), ring),))
    if rings.is_closed(ring):
        return _take(state, build.seat, ring, at)
    if len(ring.tiles) > build.longest:
        build = replace(build, longest=len(ring.tiles), deadline=build.deadline + GROWTH_BONUS_MS)
    return Step(replace(state, build=replace(build, ring=ring)), (Linked(build.seat, tile),))


def undo(state: State, build: Build) -> Step[State] | Refusal:
    if not build.ring.tiles:
        return Refusal("no_tile", "There is nothing to undo.")
    shorter = replace(build, ring=rings.unlink(build.ring))
    return Step(replace(state, build=shorter), (Unlinked(build.seat, build.ring.order[-1]),))


def fail(state: State, seat: int, reason: Literal["gave_up", "time"], at: Ms) -> Step[State]:
    fails = state.fails[seat] + 1
    barred = state.options.lockout_beats * (1 if state.options.is_learner(seat) else fails)
    newest_first = (pile for pile in reversed(state.piles) if pile.seat == seat)
    lost = min(newest_first, key=lambda pile: len(pile.tiles), default=None)
    state = replace(
        state,
        build=None,
        fails=with_item(state.fails, seat, fails),
        barred_until=with_item(state.barred_until, seat, state.beats + barred),
    )
    if lost:
        state = replace(
            state,
            piles=tuple(pile for pile in state.piles if pile is not lost),
            scores=with_item(state.scores, seat, state.scores[seat] - lost.score),
            stock=stock.shuffled([*state.stock, *(tile.pair for tile in lost.tiles)], state.seed, sum(state.fails)),
        )
    return Step(stock.with_fresh_beat(state, at), (Failed(seat, reason, len(lost.tiles) if lost else 0, barred),))


def _take(state: State, seat: int, ring: Ring, at: Ms) -> Step[State]:
    spots = tuple(None if tile and tile.id in ring.order else tile for tile in state.spots)
    capped = state.options.last_loop_cap and not state.stock and not any(spots)
    pile = Pile(seat, ring.tiles, min(len(ring.tiles), LAST_LOOP_SCORE) if capped else len(ring.tiles))
    state = replace(
        state,
        build=None,
        spots=spots,
        piles=(*state.piles, pile),
        scores=with_item(state.scores, seat, state.scores[seat] + pile.score),
        taken=state.taken + 1,
        quiet_left=state.options.quiet_ms,
    )
    return Step(stock.with_fresh_beat(state, at), (Took(pile),))
