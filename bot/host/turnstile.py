"""Letting a rush of work on to the event loop a little at a time, so that sockets and clocks are served in between."""

import asyncio
import heapq
from collections.abc import Collection
from dataclasses import dataclass, field
from enum import IntEnum
from itertools import count
from time import monotonic

SLICE = 0.004
"""Seconds of one round of the loop after which whoever comes must wait for the next."""
CALLED_AT_ONCE = 12
"""Those of them who find the round used up keep their places."""


class Rank(IntEnum):
    DELIVERY = 1
    """First, since other work only adds to it, and a game whose opening card is late gets paused."""
    DEADLINE = 2
    MOVE = 3
    QUESTION = 4
    """Last, since it loses nothing by being late."""


@dataclass
class _Place:
    rank: Rank
    ticket: int
    game: str
    called: asyncio.Event = field(default_factory=asyncio.Event)


class Turnstile:
    def __init__(self) -> None:
        self._queue: list[tuple[Rank, int, _Place]] = []
        self._tickets = count()
        self._waiting = 0
        """With those who have been called, and have not yet woken."""
        self._opened: float | None = None
        self._next_round: asyncio.Handle | None = None

    async def wait(self, rank: Rank, game: str = "") -> None:
        """It returns at once unless the loop is busy. Then all go by rank, and within one in the order of coming."""
        if not self._waiting and self._has_room():
            return
        place = _Place(rank, next(self._tickets), game)
        self._waiting += 1
        try:
            while True:
                place.called.clear()
                heapq.heappush(self._queue, (place.rank, place.ticket, place))
                self._come_round()
                await place.called.wait()
                if self._has_room():
                    return
        finally:
            self._waiting -= 1

    def hurry(self, games: Collection[str]) -> None:
        """Whatever waits for these games now holds up a deadline, and ranks as one."""
        for at, (_, ticket, place) in enumerate(self._queue):
            if place.game in games:
                place.rank, self._queue[at] = Rank.DEADLINE, (Rank.DEADLINE, ticket, place)
        heapq.heapify(self._queue)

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
            heapq.heappop(self._queue)[2].called.set()
        if self._queue:
            self._come_round()
