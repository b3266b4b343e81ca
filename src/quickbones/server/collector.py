"""Collecting garbage only when there is some.

Left alone, Python walks every object every few seconds, which at 1,000 tables stops them all for 300 ms. Play makes
no reference cycles, only closed sockets do, so the heap is walked when as many have closed as are open.
"""

import asyncio
import gc
import sys

from quickbones.server.sockets import Door

FEWEST_CLOSED = 500
MOST_GROWTH = 3
"""For cycles of any other origin, such as an owner's bot."""
CHECK_SECONDS = 1


async def collect_garbage(door: Door) -> None:
    gc.freeze()
    gc.disable()
    try:
        while True:
            blocks, closed = sys.getallocatedblocks(), door.closed
            while door.closed - closed < max(FEWEST_CLOSED, len(door.open)):
                await asyncio.sleep(CHECK_SECONDS)
                if sys.getallocatedblocks() > MOST_GROWTH * blocks:
                    break
            gc.collect()
    finally:
        gc.unfreeze()
        gc.enable()
