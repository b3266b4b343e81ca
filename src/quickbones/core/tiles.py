"""Dominoes."""

from functools import cache

from msgspec import Struct

MAX_NUMBER = 15

Pair = tuple[int, int]


class Tile(Struct, frozen=True, array_like=True, gc=False):
    """A tile in play. Its id tells twins apart, and says nothing about its numbers."""

    id: int
    a: int
    b: int

    def __str__(self) -> str:
        return f"{self.a}-{self.b}"

    @property
    def pair(self) -> Pair:
        return self.a, self.b

    def has(self, number: int) -> bool:
        return number == self.a or number == self.b

    def leading(self, number: int) -> "Tile":
        """The same tile, turned so that `number` is its half `a`."""
        return self if self.a == number else Tile(self.id, self.b, self.a)

    def turned(self) -> "Tile":
        return Tile(self.id, self.b, self.a)


@cache
def full_set(top: int, sets: int = 1) -> tuple[Pair, ...]:
    """Every tile of `sets` Double-`top` sets, lower number first."""
    return tuple((a, b) for a in range(top + 1) for b in range(a, top + 1)) * sets
