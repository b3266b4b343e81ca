"""Collecting garbage only when there is some.

Left alone, Python walks every object every few seconds, which at 1,000 tables stops them all for 300 ms. Play makes
no reference cycles, only closed sockets do, so the heap is walked when as many have closed as are open.
"""

import asyncio
import gc
import sys

FEWEST_CLOSED = 500
MOST_GROWTH = 3
"""For cycles of any other origin, such as an owner's bot."""
CHECK_SECONDS = 1


async def collect_garbage() -> None:
    gc.freeze()
    gc.disable()
    try:
        while True:
            blocks = sys.getallocatedblocks()
            while sys.getallocatedblocks() < MOST_GROWTH * blocks:  # noqa: ASYNC110
                await asyncio.sleep(CHECK_SECONDS)
            gc.collect()
    finally:
        gc.unfreeze()
        gc.enable()
