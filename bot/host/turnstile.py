"""Letting a rush of work on to the event loop a little at a time, so that sockets and clocks are served in between."""

import asyncio
import heapq
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import IntEnum
from itertools import count
from time import monotonic

SLICE = 0.004
"""Seconds of one round of the loop after which whoever comes must wait for the next."""
CALLED_AT_ONCE = 12
"""Deliveries. Those of them who find the round used up keep their places."""
_COMMAND = 6
"""How many deliveries anything else counts for. Calling those who will find no room is work too."""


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
        self._games = Counter[str]()
        """How many of them wait for each game."""
        self._hurried = frozenset[str]()
        self._opened: float | None = None
        self._next_round: asyncio.Handle | None = None

    async def wait(self, rank: Rank, game: str = "") -> None:
        """It returns at once unless the loop is busy. Then all go by rank, and within one in the order of coming."""
        if not self._waiting and self._has_room():
            return
        place = _Place(rank, next(self._tickets), game)
        self._waiting += 1
        self._games[game] += 1
        try:
            while True:
                place.called.clear()
                place.rank = Rank.DEADLINE if game in self._hurried else place.rank
                heapq.heappush(self._queue, (place.rank, place.ticket, place))
                self._come_round()
                await place.called.wait()
                if self._has_room():
                    return
        finally:
            self._waiting -= 1
            self._games[game] -= 1
            if not self._games[game]:
                del self._games[game]

    def hurry(self, games: Iterable[str]) -> None:
        """Whatever waits for these games, now or until the next call, holds up a deadline and ranks as one."""
        before, self._hurried = self._hurried, frozenset(games)
        if self._games.keys().isdisjoint(self._hurried - before):
            return
        for at, (_, ticket, place) in enumerate(self._queue):
            if place.game in self._hurried:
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
        room = CALLED_AT_ONCE
        while self._queue and room > 0:
            rank, _, place = heapq.heappop(self._queue)
            place.called.set()
            room -= 1 if rank is Rank.DELIVERY else _COMMAND
        if self._queue:
            self._come_round()
