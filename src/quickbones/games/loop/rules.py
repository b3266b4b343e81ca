"""How a game of Loop goes: beats flip tiles until someone calls, and it ends when no loop is left.

The details are beside this file: `stock` flips tiles, `calls` follows a call to its pile or penalty, `ring` says which
tile fits, and `flipper` has the variants in which a person flips.
"""

from typing import Literal

from msgspec.structs import replace

from quickbones.core.play import NEVER, Ms, Outcome, Refusal, Step
from quickbones.core.tiles import full_set
from quickbones.games.loop import calls, flipper, stock
from quickbones.games.loop.finder import longest_ring, split_into_rings
from quickbones.games.loop.model import (
    Call,
    Ended,
    Ending,
    GiveUp,
    Link,
    LoopAction,
    Shout,
    State,
    Undo,
    face_up,
)
from quickbones.games.loop.options import Options


def start(options: Options, seed: str) -> State:
    zeros = (0,) * options.seats
    automatic = options.flipper == "auto"
    return State(
        options=options,
        seed=seed,
        stock=stock.shuffled(full_set(options.top, options.sets), seed, 0),
        scores=zeros,
        fails=zeros,
        barred_until=zeros,
        tempo=options.beat_ms if automatic else None,
        next_beat=0 if automatic else NEVER,
        quiet_left=options.quiet_ms,
        quiet_since=None if automatic else 0,
    )


def act(state: State, seat: int, action: LoopAction, at: Ms) -> Step[State] | Refusal:
    if state.ending:
        return Refusal("over", "The game is over.")
    if isinstance(action, Call):
        result = _call(state, seat, action, at)
    elif isinstance(action, Link | Undo | GiveUp):
        result = _build(state, seat, action, at)
    else:
        result = flipper.act(state, seat, action, at)
    return result if isinstance(result, Refusal) else _settle(result, at)


def due(state: State) -> Ms:
    if state.ending:
        return NEVER
    if call := state.build or state.dispute:
        return call.deadline
    return min(state.next_beat, quiet_deadline(state))


def expire(state: State, at: Ms) -> Step[State]:
    if state.build:
        step = calls.fail(state, state.build.seat, "time", at)
    elif state.dispute:
        step = flipper.expire_dispute(state, state.dispute, at)
    elif at < quiet_deadline(state):
        step = stock.beat(state, at)
    elif stock.can_flip(state):
        step = flipper.hand_over(state, at)
    else:
        return _end(Step(state, ()), "quiet", at)
    return _settle(step, at)


def outcome(state: State) -> Outcome | None:
    return Outcome.by_highest(state.ending.reason, state.scores) if state.ending else None


def delay(options: Options, seat: int, action: LoopAction) -> Ms:
    return options.for_seat("call_delay_ms", seat) if isinstance(action, Call) else 0


def quiet_deadline(state: State) -> Ms:
    return NEVER if state.quiet_since is None else state.quiet_since + state.quiet_left


def _call(state: State, seat: int, call: Call, at: Ms) -> Step[State] | Refusal:
    if answer := flipper.join_dispute(state, seat, call, at) or calls.refuse_call(state, seat, call, at):
        return answer
    shout = Shout(seat, at)
    state = replace(state, last_call=shout)
    return flipper.open_dispute(state, shout) if state.options.flipper == "judge" else calls.begin(state, seat, at)


def _build(state: State, seat: int, action: Link | Undo | GiveUp, at: Ms) -> Step[State] | Refusal:
    build = state.build
    if not build:
        return Refusal("not_caller", "Call “Loop!” first, then tap its tiles.")
    if build.seat != seat:
        return Refusal("not_caller", "Only the caller builds.")
    if isinstance(action, Link):
        return calls.link(state, build, action.tile, at)
    return calls.undo(state, build) if isinstance(action, Undo) else calls.fail(state, seat, "gave_up", at)


def _settle(step: Step[State], at: Ms) -> Step[State]:
    """After any change: end the game if nothing can be won, and else run or hold the quiet timer."""
    state = step.state
    if state.build or state.dispute:
        quiet = False
    elif stock.can_flip(state):
        quiet = state.tempo is None
    elif longest_ring(face_up(state.spots)):
        quiet = min(state.barred_until) <= state.beats
    else:
        return _end(step, "no_loops" if any(state.spots) else "cleared", at)

    if quiet and state.quiet_since is None:
        state = replace(state, quiet_since=at)
    elif not quiet and state.quiet_since is not None:
        state = replace(state, quiet_left=quiet_deadline(state) - at, quiet_since=None)
    return Step(state, step.events)


def _end(step: Step[State], reason: Literal["cleared", "no_loops", "quiet"], at: Ms) -> Step[State]:
    ending = Ending(reason, at, split_into_rings(face_up(step.state.spots)))
    return Step(replace(step.state, ending=ending, quiet_since=None), (*step.events, Ended(ending)))
