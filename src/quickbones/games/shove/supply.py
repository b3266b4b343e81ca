"""Where tiles come from: the box, face down or open, and a grabber's slot."""

from msgspec.structs import replace

from quickbones.core.chance import Chance
from quickbones.core.play import Ms, Refusal, Step, lost_race, with_item
from quickbones.core.tiles import Tile, full_set
from quickbones.games.shove import haste, seats
from quickbones.games.shove.model import Drew, Hand, Passed, State
from quickbones.games.shove.options import Options

IDS_A_ROUND = 1000
"""More than any box holds, so that a play left over from the last round names nothing in this one."""


def deal(options: Options, seed: str, number: int, at: Ms) -> tuple[tuple[Tile, ...], tuple[Hand, ...]]:
    """A round's box and hands. Ids follow the shuffle, so they say nothing about the numbers."""
    pairs = Chance(seed, "deal", number).shuffled(full_set(options.top, options.sets))
    tiles = tuple([Tile(index, a, b) for index, (a, b) in enumerate(pairs, number * IDS_A_ROUND)])
    size = options.hand if options.hand > 1 else 0
    hands = tuple(Hand(tiles[seat * size : (seat + 1) * size], since=at) for seat in range(options.seats))
    return tiles[options.seats * size :], hands


def draw(state: State, seat: int, wanted: int | None, at: Ms) -> Step[State] | Refusal:
    earliest = haste.next_tile_at(state.options, state.hands[seat].haste)
    if state.hands[seat].slot:
        return _take_from_slot(state, seat, at, earliest)
    reach = state.options.reaches[seat]
    if not state.options.open_draw:
        if wanted is not None:
            return Refusal("face_down", "The box is face down, so you cannot pick a tile.")
        return _take_from_box(state, seat, 0, at, reach, earliest)
    for index, tile in enumerate(state.box):
        if tile.id == wanted:
            return _take_from_box(state, seat, index, at, reach, earliest)
    return Refusal("pick_a_tile", "Pick a tile from the box.")


def take_at_once(state: State, seat: int, at: Ms) -> Step[State]:
    """The clock's draw, for a player who ran out of time."""
    return _take_from_slot(state, seat, at, 0) if state.hands[seat].slot else _take_from_box(state, seat, 0, at, 0, 0)


def beaten_to(state: State, seat: int, wanted: int, at: Ms) -> Refusal | None:
    """If someone else has just picked that tile from the open box."""
    for other, hand in enumerate(state.hands):
        if state.options.open_draw and other != seat and hand.tiles and hand.tiles[-1].id == wanted:
            return lost_race("taken", "That tile was just taken.", winner=other, won_at=hand.drew_at, loser=seat, at=at)
    return None


def _take_from_slot(state: State, seat: int, at: Ms, earliest: Ms) -> Step[State]:
    """It needs no reach."""
    hand = state.hands[seat]
    assert hand.slot
    hand = replace(hand, tiles=(hand.slot,), slot=None, since=at)
    if earliest > at:
        hand = replace(hand, drew_at=at, ready_at=earliest, since=earliest, slowed=True)
    return Step(replace(state, hands=with_item(state.hands, seat, hand)), (Drew(seat),))


def _take_from_box(state: State, seat: int, index: int, at: Ms, reach: Ms, earliest: Ms) -> Step[State]:
    hand, box = state.hands[seat], state.box
    ready = max(at + reach, earliest)
    hand = Hand((*hand.tiles, box[index]), at, ready, hand.busy_until, ready, None, hand.haste, ready > at + reach)
    state = replace(state, box=box[:index] + box[index + 1 :], emptied_at=at, hands=with_item(state.hands, seat, hand))
    return Step(state, (Drew(seat),))


def pass_to_slot(state: State, seat: int, at: Ms) -> Step[State]:
    grabber, other = state.hands[seat], seats.partner(seat)
    placer = state.hands[other]
    placer = replace(placer, slot=grabber.tiles[0], since=placer.since if placer.tiles else at)
    hands = with_item(with_item(state.hands, seat, replace(grabber, tiles=())), other, placer)
    return Step(replace(state, hands=hands), (Passed(seat),))
