"""The judge, which decides whose action came first.

A client says how long after painting a frame the player acted. The action's effective time is that frame's send
time plus that delay, believed only as far back as the link's allowance. Actions then wait in one queue, in order
of effective time, until no link could still deliver an earlier one.
"""

import heapq
import math
from collections.abc import Callable
from typing import Any

from msgspec import Struct

from quickbones.core.chance import Chance
from quickbones.core.play import NEVER, Ms

SLACK_MS = 40
CAP_MS = 300
REMEMBERED_FRAMES = 64

Seen = tuple[int, float]
"""A frame's sequence number, and the milliseconds from its painting to the action."""


class Link:
    """One connection, which may hold several seats."""

    __slots__ = ("allowance", "floor", "one_way")

    def __init__(self, round_trip: float = 0) -> None:
        self.floor: Ms = -NEVER
        """Its messages arrive in order, so none can be earlier than its last."""
        self.measure(round_trip)

    def measure(self, round_trip: float) -> None:
        self.allowance: Ms = min(round(round_trip) + SLACK_MS, CAP_MS)
        self.one_way: Ms = round(round_trip / 2)


class Claim(Struct, frozen=True, order=True, gc=False):
    """An action in the queue. `order` is unique, so comparisons end there."""

    at: Ms
    order: int
    seat: int
    action: Any
    link: Link | None
    ref: int | None
    """The sender's own number for it."""


class Judge:
    def __init__(self, seed: str) -> None:
        self.links: list[Link] = []
        self.queue: list[Claim] = []
        self._seed = seed
        self._lots: Chance | None = None
        self._sent: dict[int, Ms] = {}
        self._count = 0

    def mark_sent(self, seq: int, now: Ms) -> None:
        self._sent[seq] = now
        self._sent.pop(seq - REMEMBERED_FRAMES, None)

    def effective_time(self, link: Link, seen: Seen | None, now: Ms) -> Ms:
        claimed = now
        if seen and seen[0] in self._sent and not math.isnan(seen[1]):
            claimed = round(min(self._sent[seen[0]] + max(seen[1], 0), now))
        link.floor = max(claimed, now - link.allowance, link.floor)
        return link.floor

    def add(self, at: Ms, seat: int, action: Any, link: Link | None, ref: int | None) -> None:
        self._count += 1
        heapq.heappush(self.queue, Claim(at, self._count, seat, action, link, ref))

    def release_time(self, at: Ms) -> Ms:
        """When nothing earlier than `at` can still arrive."""
        wait = 0
        for link in self.links:
            if link.allowance > wait and link.floor < at:
                wait = link.allowance
        return at + wait

    def pop(self, wins_tie: Callable[[Claim], bool]) -> Claim:
        """The earliest claim. A tie between seats goes by the rules, and else by lot."""
        queue = self.queue
        first = heapq.heappop(queue)
        if not queue or queue[0].at != first.at:
            return first
        tied = [first]
        while queue and queue[0].at == first.at:
            tied.append(heapq.heappop(queue))
        rivals = list({claim.seat: claim for claim in reversed(tied)}.values())
        self._lots = self._lots or Chance(self._seed, "lots")
        winner = self._lots.choice([claim for claim in rivals if wins_tie(claim)] or rivals)
        for claim in tied:
            if claim is not winner:
                heapq.heappush(queue, claim)
        return winner
