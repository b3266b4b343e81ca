"""The face-down tiles, and the beat that turns them up."""

from collections.abc import Iterable

from msgspec.structs import replace

from quickbones.core.chance import Chance
from quickbones.core.play import NEVER, Ms, Step, with_item
from quickbones.core.tiles import Pair, Tile
from quickbones.games.loop.model import Beat, Flipped, State, face_up


def shuffled(pairs: Iterable[Pair], seed: str, count: int) -> tuple[Pair, ...]:
    """The match's `count`th shuffle. Tiles land either way round."""
    chance = Chance(seed, "deal", count)
    return tuple(pair if chance.happens(0.5) else (pair[1], pair[0]) for pair in chance.shuffled(pairs))


def can_flip(state: State) -> bool:
    return bool(state.stock) and not state.options.is_full(len(face_up(state.spots)))


def beat(state: State, at: Ms) -> Step[State]:
    state = replace(state, beats=state.beats + 1)
    if not can_flip(state):
        return Step(with_fresh_beat(state, at), (Beat(),))
    tile = Tile(state.flips, *state.stock[0])
    spots = state.spots
    state = replace(
        state,
        stock=state.stock[1:],
        spots=with_item(spots, spots.index(None), tile) if None in spots else (*spots, tile),
        flips=state.flips + 1,
        flipped_at=at,
        quiet_left=state.options.quiet_ms,
        quiet_since=None,
    )
    return Step(with_fresh_beat(state, at), (Flipped(tile),))


def with_fresh_beat(state: State, at: Ms) -> State:
    """With nothing to flip, beats go on even for a Flipper who taps: lockouts are counted in them."""
    taps = can_flip(state) or (state.stock and max(state.barred_until) <= state.beats)
    tempo = state.tempo or (None if taps else state.options.beat_ms)
    return replace(state, next_beat=at + tempo if tempo else NEVER)
