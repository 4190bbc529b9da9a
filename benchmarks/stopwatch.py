"""How long the event loop is kept from everything else."""

import asyncio
import contextlib
import time
from collections.abc import AsyncIterator, Iterator
from dataclasses import dataclass, field
from unittest.mock import patch

LONGEST_STALL = 50
"""The target, in milliseconds."""
TICK = 0.002


@dataclass
class Stalls:
    """In milliseconds, for each tick."""

    by_the_clock: list[float] = field(default_factory=list)
    own: list[float] = field(default_factory=list)
    """The same, less any time in which this process did not run, as when another program had the core."""


@contextlib.asynccontextmanager
async def watching_the_loop() -> AsyncIterator[Stalls]:
    """A task asks to be woken every two milliseconds, and notes how late each waking is."""
    stalls = Stalls()

    async def tick() -> None:
        while True:
            began, worked = time.perf_counter(), time.process_time()
            await asyncio.sleep(TICK)
            late = max(0, time.perf_counter() - began - TICK)
            stalls.by_the_clock.append(late * 1000)
            stalls.own.append(min(late, time.process_time() - worked) * 1000)

    ticking = asyncio.create_task(tick())
    await asyncio.sleep(0)
    try:
        yield stalls
        await asyncio.sleep(2 * TICK)  # a stall at the very end is noted too
    finally:
        ticking.cancel()


@contextlib.contextmanager
def timing_each_step() -> Iterator[list[tuple[float, str]]]:
    """Each step that held the loop for longer than all before it: its milliseconds, and whose it was."""
    longest, run = [(0.0, "")], asyncio.Handle._run

    def timed(handle: asyncio.Handle) -> None:
        began, callback = time.perf_counter(), handle._callback
        run(handle)
        if (took := (time.perf_counter() - began) * 1000) > longest[-1][0]:
            task = getattr(callback, "__self__", None)
            whose = task.get_coro() if isinstance(task, asyncio.Task) else callback
            longest.append((took, getattr(whose, "__qualname__", "")))

    with patch.object(asyncio.Handle, "_run", timed):
        yield longest
