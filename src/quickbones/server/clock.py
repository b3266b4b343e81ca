"""The rooms' clock: it wakes each when it asks, and notices when the whole server has not been running."""

import asyncio
import logging
from collections.abc import Callable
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
        self._ticks: dict[Ms, tuple[asyncio.TimerHandle, dict[Sleeper, None]]] = {}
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
        if old := self._ticks.get(sleeper.wake_tick):
            old[1].pop(sleeper, None)
            if not old[1]:
                self._ticks.pop(sleeper.wake_tick)[0].cancel()
        sleeper.wake_tick = tick
        if tick < NEVER:
            if tick not in self._ticks:
                self._ticks[tick] = self._loop.call_at(tick / 1000, self._ring, tick), {}
            self._ticks[tick][1][sleeper] = None

    def close(self) -> None:
        self._watching.cancel()

    def _ring(self, tick: Ms) -> None:
        now = max(tick, self.now())  # A coarse clock can ring a little early.
        for sleeper in self._ticks.pop(tick, (None, ()))[1]:
            sleeper.wake_tick = NEVER
            try:
                sleeper.wake(now)
            except Exception:  # The other rooms on this tick must still be woken.
                log.exception("A room failed as it woke.")

    def _watch(self) -> None:
        self._watching = self._loop.call_later(WATCH_SECONDS, self._watch)
        now, before = self.now(), self._date_ahead
        self._date_ahead = self._date() - self._loop.time()
        # On Linux and macOS the monotonic clock stops with the machine, and only the date shows that it slept.
        if (self._date_ahead - before) * 1000 > SLEEP_MS:
            self._on_sleep(now, now)
