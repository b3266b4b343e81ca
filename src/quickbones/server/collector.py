"""Collecting garbage only when nobody would feel it.

Left alone, Python walks every object every few seconds, which at 1,000 tables stops them all for 300 ms. So the
collector is off, and the server makes no reference cycles: play has none, and those that asyncio and aiohttp leave
behind a closed connection are broken by hand. Whatever slips through is collected when nobody is connected.
"""

import asyncio
import gc
import sys

from aiohttp import web
from aiohttp.typedefs import Handler

GROWTH = 1.5
URGENT_BLOCKS = 5_000_000
"""About 500 MB. Past this, a pause for everyone is the lesser evil."""
CHECK_SECONDS = 5


class Collector:
    def __init__(self) -> None:
        self._transports: set[asyncio.Transport] = set()

    @web.middleware
    async def note_transport(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        if request.transport:
            self._transports.add(request.transport)
        return await handler(request)

    async def run(self) -> None:
        gc.freeze()
        gc.disable()
        try:
            blocks = sys.getallocatedblocks()
            while True:
                await asyncio.sleep(CHECK_SECONDS)
                self._release_closed()
                now = sys.getallocatedblocks()
                if now > GROWTH * blocks and (now > URGENT_BLOCKS or not self._transports):
                    gc.collect()
                    blocks = sys.getallocatedblocks()
                blocks = min(blocks, now)
        finally:
            gc.unfreeze()
            gc.enable()

    def _release_closed(self) -> None:
        for transport in [each for each in self._transports if each.is_closing()]:
            self._transports.remove(transport)
            if hasattr(transport, "_read_ready_cb"):  # asyncio leaves one of the transport's own methods there.
                transport._read_ready_cb = None
