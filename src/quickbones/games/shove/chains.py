"""What a tile does to a chain."""

from quickbones.core.play import Event, Ms, Refusal, lost_race, with_item
from quickbones.core.tiles import Tile
from quickbones.games.shove.model import Blocked, Chain, End, Extended, Fall, Play, Shoved, Started, State

Change = tuple[tuple[Chain, ...], tuple[Fall, ...], Event]
"""The chains and the floor afterwards, and what happened."""


def start(state: State, seat: int, tile: Tile, live: int, at: Ms, forced: bool = False) -> Change:
    side = state.options.sides[seat]
    tile = tile if tile.b == live else tile.turned()
    used = {chain.lane for chain in state.chains if chain.side == side}
    lane = 0
    while lane in used:
        lane += 1
    ends = (End(tile.b, seat), End(tile.a, seat)) if state.options.across else (End(tile.b, seat),)
    chain = Chain(tile.id, side, lane, (tile,), ends, 0, seat, at)
    return (*state.chains, chain), state.floor, Started(seat, chain.id, tile, forced)


def extend(state: State, seat: int, index: int, end: int, tile: Tile, at: Ms) -> Change:
    chain = state.chains[index]
    tile = tile.leading(chain.ends[end].number)
    tiles = (*chain.tiles, tile) if end == 0 else (tile.turned(), *chain.tiles)
    longer = _changed(chain, tiles, with_item(chain.ends, end, End(tile.b, seat)), seat, at)
    return with_item(state.chains, index, longer), state.floor, Extended(seat, chain.id, tile)


def shove(state: State, seat: int, index: int, end: int, tile: Tile, at: Ms) -> Change:
    """The tile blocks an end, and a chain with no open end falls. A plain chain has only the one."""
    chain = state.chains[index]
    hit = chain.ends[end]
    tile = tile.leading(hit.number)
    ends = with_item(chain.ends, end, End(hit.number, hit.laid_by, tile))
    blocks = [each.block for each in ends if each.block]
    if len(blocks) < len(ends):
        blocked = _changed(chain, chain.tiles, ends, seat, at)
        return with_item(state.chains, index, blocked), state.floor, Blocked(seat, chain.id, tile)
    fall = Fall(chain.id, chain.side, len(chain.tiles), (*chain.tiles, *blocks), seat, at)
    return state.chains[:index] + state.chains[index + 1 :], (*state.floor, fall), Shoved(seat, fall)


def aim(state: State, seat: int, play: Play, at: Ms) -> int | Refusal:
    """The index of the chain that a play names, if it is still as the player saw it and that end is theirs to try."""
    for index, chain in enumerate(state.chains):
        if chain.id == play.chain:
            return _refuse_end(state, seat, chain, play, at) or index
    for fall in state.floor:
        if fall.chain == play.chain:
            return lost_race("fallen", "That chain just fell.", winner=fall.by, won_at=fall.at, loser=seat, at=at)
    return Refusal("no_chain", "That chain is not on the table.")


def _refuse_end(state: State, seat: int, chain: Chain, play: Play, at: Ms) -> Refusal | None:
    if chain.version != play.version:
        by, when = chain.changed_by, chain.changed_at
        return lost_race("changed", "That chain just changed.", winner=by, won_at=when, loser=seat, at=at)
    if not 0 <= play.end < len(chain.ends):
        return Refusal("no_end", "That chain has no such end.")
    end = chain.ends[play.end]
    if end.block:
        return Refusal("blocked", "That end is blocked.")
    if state.options.relay and end.laid_by == seat:
        return Refusal("relay", "You laid that tile, so a teammate must lay the next.")
    return None


def _changed(chain: Chain, tiles: tuple[Tile, ...], ends: tuple[End, ...], seat: int, at: Ms) -> Chain:
    return Chain(chain.id, chain.side, chain.lane, tiles, ends, chain.version + 1, seat, at)
