"""What can be seen of Shove. A held tile is private, and even its holder sees it only when the reach is over."""

from collections.abc import Iterator, Sequence

from msgspec import Struct
from msgspec.structs import replace

from quickbones.core.play import Ms
from quickbones.core.tiles import Tile
from quickbones.games.shove import clocks
from quickbones.games.shove.model import Chain, Fall, Move, Role, Round, State
from quickbones.games.shove.rounds import BREAK_MS
from quickbones.games.shove.seats import next_move, partner, role


class Fit(Struct, frozen=True, array_like=True, gc=False):
    """A held tile, and an end that it can be played on."""

    tile: int
    chain: int
    end: int


class HandView(Struct, frozen=True, omit_defaults=True, gc=False):
    move: Move
    """The kind of move that this seat makes next, once `ready_at` and `busy_until` have passed."""
    count: int
    tiles: tuple[Tile, ...]
    """Those that the viewer may see."""
    ready_at: Ms
    busy_until: Ms
    deadline: Ms | None = None
    role: Role = "player"
    slot_full: bool = False
    slot: Tile | None = None
    fumbles: int = 0
    """How many came in a row, up to the latest. From the second on, the wait is longer."""
    slowed: bool = False
    """Whether a run of quick starts has put `ready_at` back."""
    fits: tuple[Fit, ...] = ()
    """A Learner's marks. Only their own screen gets them."""


class View(Struct, frozen=True, kw_only=True, omit_defaults=True, gc=False):
    round: int
    wins: tuple[int, ...]
    box: int
    hands: tuple[HandView, ...]
    chains: tuple[Chain, ...]
    floor: tuple[Fall, ...]
    open_box: tuple[Tile, ...] | None = None
    turn: int | None = None
    result: Round | None = None
    next_round: Ms | None = None

    def matches(self, tile: Tile) -> Iterator[tuple[Chain, int]]:
        """Each chain and open end that the tile fits, oldest chain first. For bots."""
        for chain in self.chains:
            for index, end in enumerate(chain.ends):
                if (end.number == tile.a or end.number == tile.b) and not end.block:
                    yield chain, index


def view(state: State, seats: Sequence[int], now: Ms) -> View:
    public = View(
        round=state.round,
        wins=state.wins,
        box=len(state.box),
        hands=tuple([_public_hand(state, seat) for seat in range(len(state.hands))]),
        chains=state.chains,
        floor=state.floor,
        open_box=state.box if state.options.open_draw else None,
        turn=state.turn,
        result=state.result,
        next_round=state.result.at + BREAK_MS if state.result and not state.over else None,
    )
    return with_secrets(public, state, seats, now) if seats else public


def with_secrets(public: View, state: State, seats: Sequence[int], now: Ms) -> View:
    hands = None
    for seat in seats:
        hand = state.hands[seat]
        if tiles := hand.tiles if now >= hand.ready_at else hand.tiles[:-1]:
            hands = hands or list(public.hands)
            hands[seat] = replace(hands[seat], tiles=tiles, fits=_fits(state, seat, tiles))
        if state.options.roles == "grabber":
            hands = hands or list(public.hands)
            for member in (seat, partner(seat)):
                hands[member] = replace(hands[member], slot=state.hands[member].slot)
    return replace(public, hands=tuple(hands)) if hands else public


def reveals(state: State, after: Ms) -> list[tuple[Ms, int]]:
    return [(hand.ready_at, seat) for seat, hand in enumerate(state.hands) if hand.ready_at > after]


def _fits(state: State, seat: int, tiles: Sequence[Tile]) -> tuple[Fit, ...]:
    if not (state.options.is_learner(seat) and next_move(state, seat) == "play"):
        return ()
    return tuple(
        Fit(tile.id, chain.id, index)
        for tile in tiles
        for chain in state.chains
        for index, end in enumerate(chain.ends)
        if tile.has(end.number) and end.is_open_to(seat, state.options.relay)
    )


def _public_hand(state: State, seat: int) -> HandView:
    hand = state.hands[seat]
    return HandView(
        next_move(state, seat),
        len(hand.tiles),
        (),
        hand.ready_at,
        hand.busy_until,
        clocks.deadline(state, seat),
        role(state, seat),
        hand.slot is not None,
        None,
        hand.haste.fumbles,
        hand.slowed,
    )
