"""Pages take turns, so that serving a full room or a long history never keeps the clock or a command waiting."""

import asyncio
import time
from collections.abc import AsyncIterator, Iterable
from typing import TypeVar

T = TypeVar("T")

LONGEST_TURN = 0.004
"""Seconds."""


class Turns:
    def __init__(self) -> None:
        self._line = asyncio.Lock()
        self._began = 0.0

    async def wait(self) -> None:
        """Once a turn's time is up, those who wait here go on one at a time, with all other work between them."""
        if time.perf_counter() - self._began > LONGEST_TURN:
            async with self._line:
                await asyncio.sleep(0)
                self._began = time.perf_counter()

    async def over(self, items: Iterable[T]) -> AsyncIterator[T]:
        for item in items:
            await self.wait()
            yield item
