"""Building a loop, one tile at a time."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from quickbones.core.tiles import Tile
from quickbones.core.wording import Wording, phrase
from quickbones.games.loop.model import Ring


def link(ring: Ring, tile: Tile) -> Ring | Wording:
    """The ring with the tile joined at whichever end it fits, or why it does not fit."""
    order = (*ring.order, tile.id)
    if not ring.tiles:
        return Ring((tile,), order)
    if tile.a == tile.b:
        return phrase("A double is a loop by itself, never part of a ring.")
    first, last = ring.tiles[0].a, ring.tiles[-1].b
    if tile.has(last):
        joined = tile.leading(last)
        tiles, new_end = (*ring.tiles, joined), joined.b
    elif tile.has(first):
        joined = tile.leading(first).turned()
        tiles, new_end = (joined, *ring.tiles), joined.a
    else:
        return phrase(
            "{tile} fits neither end: you need a {first} or a {last}.", tile=str(tile), first=first, last=last
        )
    if any(new_end == inner.a for inner in ring.tiles[1:]):
        return phrase("The ring already has a {number}.", number=new_end)
    return Ring(tiles, order)


def unlink(ring: Ring) -> Ring:
    return Ring(tuple(tile for tile in ring.tiles if tile.id != ring.order[-1]), ring.order[:-1])


def is_closed(ring: Ring) -> bool:
    return bool(ring.tiles) and ring.tiles[0].a == ring.tiles[-1].b


def joining(ring: Ring, tiles: Sequence[Tile]) -> tuple[Tile, ...]:
    """The tiles that fit, and after which the ring can still be closed."""
    spare = [tile for tile in tiles if tile.id not in ring.order]
    neighbours: dict[int, Counter[int]] = defaultdict(Counter)
    for tile in spare:
        neighbours[tile.a][tile.b] += 1
        neighbours[tile.b][tile.a] += 1

    def can_close(longer: Ring, tile: Tile) -> bool:
        """Whether the other tiles lead from one open end to the other, through numbers that the ring lacks."""
        goal, reached = longer.tiles[0].a, [longer.tiles[-1].b]
        inner = {each.a for each in longer.tiles[1:]}
        for number in reached:
            ways = (to for to, count in neighbours[number].items() if count > (tile.has(number) and tile.has(to)))
            reached += [to for to in ways if to not in inner and to not in reached]
        return goal in reached

    return tuple(tile for tile in spare if isinstance(longer := link(ring, tile), Ring) and can_close(longer, tile))
