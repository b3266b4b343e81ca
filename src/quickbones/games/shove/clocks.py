"""The guards against stalling: the turn clock, and the hold clock once the box is empty."""

from quickbones.core.play import NEVER, Ms
from quickbones.games.shove.model import State
from quickbones.games.shove.rounds import BREAK_MS


def due(state: State) -> Ms:
    if state.result:
        return NEVER if state.over else state.result.at + BREAK_MS
    if state.box and state.turn is None:
        return NEVER
    return min(deadline(state, seat) or NEVER for seat in range(state.options.seats))


def deadline(state: State, seat: int) -> Ms | None:
    """When this seat's oldest tile will be played for it."""
    hand = state.hands[seat]
    if state.result:
        return None
    if state.turn is not None:
        # A tile that is still on its way is never shown early.
        return max(state.turn_began + state.options.turn_ms, hand.ready_at) if state.turn == seat else None
    if state.box or not (hand.tiles or hand.slot):
        return None
    return max(state.emptied_at, hand.since) + state.options.hold_ms
