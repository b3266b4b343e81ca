"""What the server will bear."""

from typing import NamedTuple


class Rate(NamedTuple):
    burst: float
    per_second: float


class Limits(NamedTuple):
    message_bytes: int = 4096
    messages: Rate = Rate(300, 100)
    unsent_bytes: int = 1 << 20
    tables: int = 5000
    connections: int = 10_000
    connections_an_address: int = 1000
    connects: Rate = Rate(1000, 20)
    new_tables: Rate = Rate(200, 0.5)
    wrong_codes: Rate = Rate(100, 0.2)
    api_calls: Rate = Rate(1000, 20)
    request_seconds: float = 75
    greeting_seconds: float = 10
    silent_seconds: float = 20
    idle_seconds: float = 60
    bot_processes: int = 32
    bot_thinking_seconds: int = 2
    bot_loading_seconds: int = 30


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


class CodeGuesses:
    """Slows down the search for a table's code, without locking out a class that shares an address.

    A code that an address has tried lately tells it nothing new, so trying it again counts against that code alone.
    A whole class can copy one mistake, and once one of them is in, they all get in.
    """

    REMEMBERED = 20_000
    REMEMBERED_SECONDS = 600

    def __init__(self, rate: Rate) -> None:
        self._new_codes, self._repeats = Allowances(rate), Allowances(rate)
        self._tried: dict[str, float] = {}

    def allows(self, address: str, code: str, now: float, *, is_right: bool) -> bool:
        attempt = f"{address} {code}"
        if attempt in self._tried and now - self._tried[attempt] <= self.REMEMBERED_SECONDS:
            return is_right or self._repeats.spend(attempt, now)
        if self._new_codes.exhausted(address, now):
            return False  # Right codes too, or a guesser could still tell them from wrong ones.
        if not is_right:
            self._new_codes.spend(address, now)
        self.remember(address, code, now)
        return True

    def remember(self, address: str, code: str, now: float) -> None:
        self._tried.pop(attempt := f"{address} {code}", None)
        self._tried[attempt] = now
        if len(self._tried) > self.REMEMBERED:
            del self._tried[next(iter(self._tried))]
