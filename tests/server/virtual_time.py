"""An event loop with real sockets and a virtual clock, which jumps to the next timer when nothing else can happen."""

import asyncio
import selectors
import sys
from collections.abc import Callable

# Linux delivers on loopback before `send` returns. Elsewhere, a message needs a moment to land.
LANDING_SECONDS = 0 if sys.platform == "linux" else 0.002


class _JumpingSelector(selectors.DefaultSelector):
    now = 1000.0005
    is_busy: Callable[[], bool] = staticmethod(lambda: False)

    def select(self, timeout=None):
        if timeout is None or (timeout > 0 and self.is_busy()):
            return super().select(0.002)
        events = super().select(LANDING_SECONDS if timeout else 0)
        if not events:
            self.now += timeout
        return events


class VirtualLoop(asyncio.SelectorEventLoop):
    def __init__(self, is_busy: Callable[[], bool]) -> None:
        """The clock stands still while `is_busy`, which is for work in other threads and processes."""
        self._jumper = _JumpingSelector()
        self._jumper.is_busy = is_busy
        super().__init__(self._jumper)

    def time(self) -> float:
        return self._jumper.now


async def settle() -> None:
    """Let everything happen that needs no time."""
    await asyncio.sleep(1e-6)


async def until(condition: Callable[[], object], seconds: float = 60, step: float = 0.02) -> None:
    async with asyncio.timeout(seconds):
        while not condition():  # noqa: ASYNC110
            await asyncio.sleep(step)
