"""Keeping this computer from going to sleep while other devices play on it. Its screen may still go dark."""

import asyncio
import threading
import warnings
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from quickbones.server.addresses import THIS_MACHINE

with warnings.catch_warnings(action="ignore"):  # It warns of a system that it does not know.
    from wakepy import keep

LINGER_SECONDS = 120
"""A computer that has long been idle may sleep the moment it is let, and the last phone may only be reloading."""


class Awake:
    def __init__(self) -> None:
        self._guests = 0
        self._released: threading.Event | None = None
        self._lingering: asyncio.TimerHandle | None = None

    @contextmanager
    def serving(self, address: str) -> Iterator[None]:
        if address == THIS_MACHINE:
            yield
            return
        self._guests += 1
        if self._lingering:
            self._lingering.cancel()
        if not self._released:
            self._released = threading.Event()
            # Asking the system can take seconds, and wakepy must enter and leave on one thread.
            threading.Thread(target=_hold, args=(self._released,), name="awake", daemon=True).start()
        try:
            yield
        finally:
            self._guests -= 1
            if not self._guests:
                self._lingering = asyncio.get_running_loop().call_later(LINGER_SECONDS, self.release)

    def release(self) -> None:
        if self._released:
            self._released.set()
            self._released = None


def _hold(released: threading.Event) -> None:
    # A server with no desktop has no way to ask, and no need.
    with suppress(Exception), keep.running(on_fail="pass"):
        released.wait()
