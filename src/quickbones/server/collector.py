"""Collecting garbage only when there is some.

Left alone, Python walks every object every few seconds, which at 1,000 tables stops them all for 200 ms. Play
makes no reference cycles, only closed sockets do, so the heap is walked when it has grown by half.
"""

import asyncio
import gc
import sys

GROWTH = 1.5
CHECK_SECONDS = 1


async def collect_on_growth() -> None:
    gc.freeze()
    gc.disable()
    try:
        needed = sys.getallocatedblocks()
        while True:
            await asyncio.sleep(CHECK_SECONDS)
            if sys.getallocatedblocks() >= GROWTH * needed:
                gc.collect()
                needed = sys.getallocatedblocks()
    finally:
        gc.unfreeze()
        gc.enable()
