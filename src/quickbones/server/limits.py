"""What the server will bear, and how it says no."""

from typing import NamedTuple


class Denied(Exception):
    """A request that changes nothing. Its message is for the sender."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(message)
        self.code = code


class Rate(NamedTuple):
    burst: float
    per_second: float


class Limits(NamedTuple):
    message_bytes: int = 4096
    messages: Rate = Rate(300, 100)
    unsent_bytes: int = 1 << 20
    name_length: int = 40
    seats_a_screen: int = 8
    members: int = 500
    tables: int = 5000
    connections: int = 10_000
    connections_an_address: int = 1000
    connects: Rate = Rate(1000, 20)
    new_tables: Rate = Rate(200, 0.5)
    wrong_codes: Rate = Rate(30, 0.2)
    api_calls: Rate = Rate(1000, 20)
    greeting_seconds: float = 10
    silent_seconds: float = 20
    idle_seconds: float = 60


class Allowance:
    """A token bucket. Times are in seconds."""

    __slots__ = ("_at", "_left", "_rate")

    def __init__(self, rate: Rate, now: float) -> None:
        self._rate = rate
        self._left = rate.burst
        self._at = now

    def left(self, now: float) -> float:
        burst, per_second = self._rate
        return min(burst, self._left + (now - self._at) * per_second)

    def spend(self, now: float, cost: float = 1) -> bool:
        left = self.left(now) - cost
        if left >= 0:
            self._left, self._at = left, now
        return left >= 0


class Allowances:
    """An allowance for each address, of which the longest unused are forgotten."""

    REMEMBERED = 20_000

    def __init__(self, rate: Rate) -> None:
        self._rate = rate
        self._by_address: dict[str, Allowance] = {}

    def exhausted(self, address: str, now: float) -> bool:
        return address in self._by_address and self._by_address[address].left(now) < 1

    def spend(self, address: str, now: float) -> bool:
        known = self._by_address
        known[address] = known.pop(address) if address in known else Allowance(self._rate, now)
        if len(known) > self.REMEMBERED:
            del known[next(iter(known))]
        return known[address].spend(now)
