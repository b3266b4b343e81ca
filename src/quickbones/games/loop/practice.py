"""Untimed puzzles. A puzzle follows from its number and level, so the server keeps nothing between taps."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct

from quickbones.core.chance import Chance
from quickbones.core.errors import OptionError
from quickbones.core.tiles import Pair, Tile, full_set
from quickbones.core.wording import Wording, counted, phrase
from quickbones.games.loop import ring as rings
from quickbones.games.loop.finder import longest_ring
from quickbones.games.loop.model import Ring

GRADES = 30

Goal = Literal["any", "longest"]


class Attempt(Struct, forbid_unknown_fields=True):
    goal: Goal
    level: Annotated[int, Meta(ge=1, le=GRADES)]
    number: Annotated[int, Meta(ge=0, lt=2**32)]
    taps: Annotated[tuple[int, ...], Meta(max_length=32)] = ()
    hints: Annotated[int, Meta(ge=0, le=32)] = 0


class Puzzle(Struct):
    top: int
    levels: int
    tiles: tuple[Tile, ...]
    ring: Ring
    solved: bool
    refusal: str
    """Why the last tap did not count."""
    hint: str
    marks: tuple[int, ...]
    refusal_wording: Wording | None
    hint_wording: Wording | None


def practise(request: Mapping[str, object]) -> Puzzle:
    try:
        attempt = msgspec.convert(request, Attempt)
    except msgspec.ValidationError as error:
        raise OptionError(f"That is not a puzzle: {error}.") from None
    tiles = deal(attempt.goal, attempt.level, attempt.number)
    answer = longest_ring(tiles)
    ring, refusal = Ring(), None
    for tap in attempt.taps:
        if not 0 <= tap < len(tiles) or tap in ring.order or rings.is_closed(ring):
            raise OptionError(f"Tile number {tap} cannot be tapped here.")
        linked = rings.link(ring, tiles[tap])
        if isinstance(linked, Wording):
            refusal = linked
        elif rings.is_closed(linked) and len(linked.tiles) < len(answer):
            refusal = phrase("That closes a loop of {size}, but there is a longer one.", size=len(linked.tiles))
        else:
            ring, refusal = linked, None
    shown = answer[: max(0, attempt.hints - 1)]
    hint = _hint(len(answer), shown) if attempt.hints else None
    marks = tuple(tile.id for tile in shown)
    return Puzzle(
        _top(attempt.level),
        GRADES,
        tiles,
        ring,
        rings.is_closed(ring),
        str(refusal or ""),
        str(hint or ""),
        marks,
        refusal,
        hint,
    )


def _hint(size: int, shown: Sequence[Tile]) -> Wording:
    if not shown:
        return counted("Look for a loop of {count} tile.", "Look for a loop of {count} tiles.", size)
    tiles = ", ".join(map(str, shown))
    return counted(
        "Look for a loop of {count} tile. It has {tiles}.",
        "Look for a loop of {count} tiles. It has {tiles}.",
        size,
        tiles=tiles,
    )


@lru_cache(maxsize=256)
def deal(goal: Goal, level: int, number: int) -> tuple[Tile, ...]:
    """One ring, among tiles that close no other loop. For "longest", more tiles are added that make other loops."""
    chance = Chance(number, "puzzle", goal, level)
    top = _top(level)
    length = min(top, 3 + level // 4 + (goal == "longest"))
    route = chance.shuffled(range(top + 1))[:length]
    pairs: list[Pair] = list(zip(route, route[1:] + route[:1], strict=True))
    spare = [(a, b) for a, b in chance.shuffled(full_set(top)) if a != b and not {(a, b), (b, a)} & set(pairs)]

    reached = set(route)
    for _ in range(min(1 + level // 2, top + 1 - length)):
        branch = next(pair for pair in spare if len(reached.intersection(pair)) == 1)
        reached.update(branch)
        pairs.append(branch)
    if goal == "longest":
        pairs += [pair for pair in spare if pair not in pairs and reached.issuperset(pair)][: 1 + level // 5]
    laid = (pair if chance.happens(0.5) else (pair[1], pair[0]) for pair in chance.shuffled(pairs))
    return tuple(Tile(index, *pair) for index, pair in enumerate(laid))


def _top(level: int) -> int:
    return 6 if level <= 8 else 9 if level <= 18 else 12
