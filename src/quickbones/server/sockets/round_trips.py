"""Timing a link by one kind of question and answer."""

import os

from quickbones.core.play import Ms

FIRST_TRIPS = 3
KEPT_TRIPS = 5


class RoundTrips:
    __slots__ = ("asked_at", "nonce", "times")

    def __init__(self) -> None:
        self.times: list[Ms] = []
        self.nonce = b""
        """Of the question that is waiting for its answer."""
        self.asked_at: Ms = 0

    @property
    def median(self) -> Ms:
        return sorted(self.times)[(len(self.times) - 1) // 2] if self.times else 0

    def ask(self, now: Ms) -> bytes:
        """It cannot be guessed, so it cannot be answered early. Any earlier question is forgotten."""
        self.nonce, self.asked_at = os.urandom(4).hex().encode(), now
        return self.nonce

    def answer(self, nonce: bytes, now: Ms) -> bool:
        if not self.nonce or nonce != self.nonce:
            return False
        self.nonce = b""
        self.times = [*self.times[1 - KEPT_TRIPS :], now - self.asked_at]
        return True

    def waited(self, now: Ms) -> Ms:
        return now - self.asked_at if self.nonce else 0
