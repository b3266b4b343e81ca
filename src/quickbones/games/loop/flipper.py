"""The variants in which a person flips, and may rule on close calls."""

from msgspec.structs import replace

from quickbones.core.play import Ms, Refusal, Step
from quickbones.core.wording import phrase
from quickbones.games.loop import calls, stock
from quickbones.games.loop.model import Call, Dispute, Disputed, Flip, Rule, SetBeat, Shout, State, Tempo
from quickbones.games.loop.options import FASTEST_BEAT_MS, SLOWEST_BEAT_MS

CLOSE_CALL_MS = 200
RULING_MS = 5000
FASTEST_TAP_MS = 150


def act(state: State, seat: int, action: Flip | SetBeat | Rule, at: Ms) -> Step[State] | Refusal:
    if seat != state.options.flipper_chair:
        return Refusal("not_flipper", "Only the Flipper does that.")
    if isinstance(action, Rule):
        return _rule(state, action.seat, at)
    if state.build or state.dispute:
        return Refusal("calling", "Flipping stops during a call.")
    if not state.stock:
        return Refusal("no_stock", "There is nothing left to flip.")
    if isinstance(action, SetBeat):
        if not FASTEST_BEAT_MS <= action.ms <= SLOWEST_BEAT_MS:
            return Refusal.of(
                "bad_beat", phrase("A beat lasts {low} to {high} ms.", low=FASTEST_BEAT_MS, high=SLOWEST_BEAT_MS)
            )
        # A beat that is under way is never put off, or a Flipper could stall by setting it again and again.
        return Step(
            replace(state, tempo=action.ms, next_beat=min(state.next_beat, at + action.ms)), (Tempo(action.ms),)
        )
    if not stock.can_flip(state):
        return Refusal("table_full", "The table is full, so a loop is there. Take one first.")
    if state.flipped_at is not None and at - state.flipped_at < FASTEST_TAP_MS:
        return Refusal("too_fast", "Let that tile land first.")
    return stock.beat(replace(state, tempo=None), at)


def hand_over(state: State, at: Ms) -> Step[State]:
    tempo = state.options.beat_ms
    return Step(replace(state, tempo=tempo, next_beat=at), (Tempo(tempo, handed_over=True),))


def open_dispute(state: State, shout: Shout) -> Step[State]:
    return Step(replace(state, dispute=Dispute((shout,), shout.at + CLOSE_CALL_MS)), ())


def join_dispute(state: State, seat: int, call: Call, at: Ms) -> Step[State] | None:
    """A call that is close enough behind the first goes before the Flipper too."""
    dispute = state.dispute
    if not dispute or dispute.closed or any(shout.seat == seat for shout in dispute.shouts):
        return None
    if calls.refuse_call(replace(state, dispute=None), seat, call, at):
        return None
    return Step(replace(state, dispute=replace(dispute, shouts=(*dispute.shouts, Shout(seat, at)))), ())


def expire_dispute(state: State, dispute: Dispute, at: Ms) -> Step[State]:
    if dispute.closed or len(dispute.shouts) == 1:
        return calls.begin(state, dispute.shouts[0].seat, at)
    return Step(replace(state, dispute=Dispute(dispute.shouts, at + RULING_MS, True)), (Disputed(dispute.shouts),))


def _rule(state: State, seat: int, at: Ms) -> Step[State] | Refusal:
    if not state.dispute or not state.dispute.closed:
        return Refusal("no_dispute", "There is no close call to rule on.")
    shout = next((shout for shout in state.dispute.shouts if shout.seat == seat), None)
    if shout is None:
        return Refusal("no_dispute", "That player did not call.")
    return calls.begin(replace(state, last_call=shout), seat, at)
