"""Letting a rush of work on to the event loop a little at a time, so that sockets and clocks are served in between."""

import asyncio
import heapq
from itertools import count
from time import monotonic

SLICE = 0.004
"""Seconds of one round of the loop after which whoever comes must wait for the next."""
CALLED_AT_ONCE = 12
"""Those of them who find the round used up keep their places."""


class Turnstile:
    def __init__(self) -> None:
        self._queue: list[tuple[bool, int, asyncio.Future[None]]] = []
        self._tickets = count()
        self._waiting = 0
        """With those who have been called, and have not yet woken."""
        self._opened: float | None = None
        self._next_round: asyncio.Handle | None = None

    async def wait(self, *, urgent: bool = False) -> None:
        """It returns at once unless the loop is busy. Then the `urgent` go first, and all in the order of coming."""
        if not self._waiting and self._has_room():
            return
        ticket = next(self._tickets)
        self._waiting += 1
        try:
            while True:
                called = asyncio.get_running_loop().create_future()
                heapq.heappush(self._queue, (not urgent, ticket, called))
                self._come_round()
                await called
                if self._has_room():
                    return
        finally:
            self._waiting -= 1

    def _has_room(self) -> bool:
        if self._opened is None:
            self._opened = monotonic()
            self._come_round()
            return True
        return monotonic() - self._opened < SLICE

    def _come_round(self) -> None:
        self._next_round = self._next_round or asyncio.get_running_loop().call_soon(self._call_the_next)

    def _call_the_next(self) -> None:
        self._opened = self._next_round = None
        for _ in range(min(CALLED_AT_ONCE, len(self._queue))):
            if not (called := heapq.heappop(self._queue)[-1]).cancelled():
                called.set_result(None)
        if self._queue:
            self._come_round()
