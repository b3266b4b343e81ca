"""Finding loops for bots and reviews. Every bot at a table asks about the same tiles, so answers are cached."""

from collections.abc import Iterable
from functools import lru_cache

from quickbones.core.tiles import Tile
from quickbones.games.loop.finder import longest_ring
from quickbones.games.loop.model import Build, GiveUp, Link, Spots, Undo, face_up

Loop = tuple[Tile, ...]
"""Tiles in ring order."""


def ids(tiles: Iterable[Tile]) -> tuple[int, ...]:
    return tuple(tile.id for tile in tiles)


@lru_cache(maxsize=64)
def longest(spots: Spots) -> Loop:
    return longest_ring(face_up(spots))


@lru_cache(maxsize=64)
def plainest(spots: Spots) -> Loop:
    """A shortest loop on the table, or ()."""
    return min(filter(None, (through(spots, tile) for tile in face_up(spots))), key=len, default=())


@lru_cache(maxsize=256)
def through(spots: Spots, tile: Tile) -> Loop:
    """A shortest loop that begins with this tile, or ()."""
    others = [other for other in face_up(spots) if other.id != tile.id]
    paths: dict[int, Loop] = {tile.b: (tile,)}
    ends = [tile.b]
    for end in ends:
        if tile.a in paths:
            break
        for other in others:
            if other.has(end) and (step := other.leading(end)).b not in paths:
                paths[step.b] = (*paths[end], step)
                ends.append(step.b)
    return paths.get(tile.a, ())


def next_tap(loop: Loop, build: Build) -> Link | Undo | GiveUp:
    """The next step toward a loop. A bot that takes over a seat may find another ring begun."""
    linked = build.ring.order
    if not loop:
        return GiveUp()
    if linked != ids(loop[: len(linked)]):
        return Undo()
    return Link(loop[len(linked)].id)
