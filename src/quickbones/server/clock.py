"""The rooms' clock: it wakes each when it asks, and notices when the whole server has not been running."""

import asyncio
import logging
from collections.abc import Callable
from heapq import heappop, heappush
from typing import Protocol

from quickbones.core.play import NEVER, Ms

TICK_MS = 5
"""Wake-ups are rounded up to this, so that rooms share a timer and a commit. It delays frames, and never reorders."""
WATCH_SECONDS = 0.25
SLEEP_MS = 2000
"""A gap this long is a closed laptop or a stopped process, and not a busy moment."""

log = logging.getLogger(__name__)


class Sleeper(Protocol):
    wake_tick: Ms

    def wake(self, now: Ms) -> None: ...


class Clock:
    def __init__(self, date: Callable[[], float], on_sleep: Callable[[Ms, Ms], None]) -> None:
        """`on_sleep` is told when the server last ran, and the time, before anyone else is told the time."""
        self._loop = asyncio.get_running_loop()
        self._date = date
        self._on_sleep = on_sleep
        self._sleepers: dict[Ms, dict[Sleeper, None]] = {}
        self._ticks: list[Ms] = []
        """A heap of the keys of `_sleepers`. One timer for the first costs less than a timer for each."""
        self._timer: asyncio.TimerHandle | None = None
        self._rings_at: Ms = NEVER
        self._seen = self.peek()
        self._date_ahead = date() - self._loop.time()
        self._watching = self._loop.call_later(WATCH_SECONDS, self._watch)

    def peek(self) -> Ms:
        """The time, with no check for a sleep."""
        return int(self._loop.time() * 1000)

    def now(self) -> Ms:
        since, self._seen = self._seen, int(self._loop.time() * 1000)
        if self._seen - since > SLEEP_MS:
            self._on_sleep(since, self._seen)
            self._seen = self.peek()
        return self._seen

    def set_wake(self, sleeper: Sleeper, wake: Ms) -> None:
        tick = wake + -wake % TICK_MS if wake < NEVER else NEVER
        if tick == sleeper.wake_tick:
            return
        if sleepers := self._sleepers.get(sleeper.wake_tick):
            sleepers.pop(sleeper, None)
        sleeper.wake_tick = tick
        if tick in self._sleepers:
            self._sleepers[tick][sleeper] = None
        elif tick < NEVER:
            self._sleepers[tick] = {sleeper: None}
            heappush(self._ticks, tick)
            if tick < self._rings_at:
                self._set_timer(tick)

    def close(self) -> None:
        self._watching.cancel()
        self._set_timer(NEVER)

    def _set_timer(self, tick: Ms) -> None:
        if self._timer:
            self._timer.cancel()
        self._rings_at = tick
        self._timer = self._loop.call_at(tick / 1000, self._ring) if tick < NEVER else None

    def _ring(self) -> None:
        due, self._rings_at = self._rings_at, -NEVER  # No timer is set until these have all been woken.
        now, ticks = max(due, self.now()), self._ticks  # A coarse clock can ring a little early.
        woken: list[Sleeper] = []
        while ticks and ticks[0] <= now:
            woken += self._sleepers.pop(heappop(ticks))
        for sleeper in woken:
            sleeper.wake_tick = NEVER
            try:
                sleeper.wake(now)
            except Exception:  # The other rooms on this tick must still be woken.
                log.exception("A room failed as it woke.")
        while ticks and not self._sleepers[ticks[0]]:
            del self._sleepers[heappop(ticks)]
        self._set_timer(ticks[0] if ticks else NEVER)

    def _watch(self) -> None:
        self._watching = self._loop.call_later(WATCH_SECONDS, self._watch)
        now, before = self.now(), self._date_ahead
        self._date_ahead = self._date() - self._loop.time()
        # On Linux and macOS the monotonic clock stops with the machine, and only the date shows that it slept.
        if (self._date_ahead - before) * 1000 > SLEEP_MS:
            self._on_sleep(now, now)
