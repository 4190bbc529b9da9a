"""Python's settings for a process that serves: neither the garbage collector nor a busy thread may hold up the loop."""

import asyncio
import contextlib
import gc
import sys
from collections.abc import AsyncIterator, Mapping

SWITCH_EVERY = 0.0001
"""Seconds. The loop waits this long for a thread that is drawing or thinking, dozens of times in a command: at each
database call, and each record that it compresses."""
YOUNG_OBJECTS = 5_000
"""With Python's 700, every command would start several collections, which find nothing."""
GROWTH = 2_500_000
"""Blocks of memory, about 200 MB, after which every object is looked at again."""
_COUNT_EVERY = 60
_YOUNG_FOR = 0.2


def _set_survivors_aside(phase: str, collection: Mapping[str, int]) -> None:
    """Later collections pass over them, and so take no longer as the caches fill. They are still freed when unused."""
    if phase == "stop" and collection["generation"]:
        gc.freeze()


async def _look_at_the_young() -> None:
    """Python counts new objects less freed ones. So as a cache turns over they pile up uncounted, for a long pause."""
    while True:
        await asyncio.sleep(_YOUNG_FOR)
        gc.collect(1)


async def _look_at_all() -> None:
    """What was set aside and is now part of a dead cycle is found only so."""
    in_use = sys.getallocatedblocks()
    while True:
        await asyncio.sleep(_COUNT_EVERY)
        if sys.getallocatedblocks() > in_use + GROWTH:
            gc.unfreeze()
            gc.collect()
            in_use = sys.getallocatedblocks()


@contextlib.asynccontextmanager
async def tuned() -> AsyncIterator[None]:
    switch, thresholds = sys.getswitchinterval(), gc.get_threshold()
    sys.setswitchinterval(SWITCH_EVERY)
    gc.set_threshold(YOUNG_OBJECTS, 2)
    gc.freeze()
    gc.callbacks.append(_set_survivors_aside)
    looking = [asyncio.create_task(look()) for look in (_look_at_the_young, _look_at_all)]
    try:
        yield
    finally:
        for task in looking:
            task.cancel()
        gc.callbacks.remove(_set_survivors_aside)
        if _set_survivors_aside not in gc.callbacks:
            gc.unfreeze()
        gc.set_threshold(*thresholds)
        sys.setswitchinterval(switch)
