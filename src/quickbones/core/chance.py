"""Seeded chance that gives the same results on every Python version."""

import hashlib
import math
from collections.abc import Iterable, Sequence
from random import Random
from typing import TypeVar

T = TypeVar("T")


class Chance:
    """One named stream of a seed. Streams with different names tell nothing about each other.

    Everything derives from `Random.random`, the one method whose sequence Python promises to keep.
    """

    __slots__ = ("random",)

    def __init__(self, seed: int | str, *stream: int | str) -> None:
        name = "/".join(map(str, (seed, *stream)))
        self.random = Random(int.from_bytes(hashlib.sha256(name.encode()).digest())).random

    def below(self, limit: int) -> int:
        return int(self.random() * limit)

    def happens(self, probability: float) -> bool:
        return self.random() < probability

    def choice(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        random = self.random
        return sorted(items, key=lambda _: random())

    def around(self, median: float, spread: float = 0.3) -> int:
        """A log-normal duration, the usual shape of human reaction times."""
        normal = math.sqrt(-2 * math.log(1 - self.random())) * math.cos(math.tau * self.random())
        return round(median * math.exp(spread * normal))
