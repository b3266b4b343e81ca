"""Garbage collection in pauses too short to feel.

Left alone, Python walks every object every few seconds, which at 1,000 tables stops them all for 200 ms. Nearly all
our garbage is freed by reference counts, so the whole heap is walked only when it is large and has doubled.
"""

import asyncio
import gc
import sys

YOUNG_SECONDS = 0.1
YOUNG_PASSES_A_CHECK = 100
SMALL_HEAP_BLOCKS = 1_000_000


async def collect_gently() -> None:
    gc.collect()
    gc.freeze()
    gc.disable()
    try:
        needed = SMALL_HEAP_BLOCKS
        while True:
            for _ in range(YOUNG_PASSES_A_CHECK):
                await asyncio.sleep(YOUNG_SECONDS)
                gc.collect(1)
            if sys.getallocatedblocks() > 2 * needed:
                gc.collect()
                needed = max(sys.getallocatedblocks(), SMALL_HEAP_BLOCKS)
    finally:
        gc.unfreeze()
        gc.enable()
