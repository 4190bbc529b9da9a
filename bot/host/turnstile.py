"""Letting a rush of work on to the event loop a little at a time, so that sockets and clocks are served in between."""

import asyncio
import heapq
from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import IntEnum
from itertools import count
from time import monotonic

SLICE = 0.004
"""Seconds of one round of the loop that a rush has, however long other work takes."""
ROUND = 0.012
"""It goes on until the whole round has taken this long. The more commands in a round, the more share a commit."""
CALLED_AT_ONCE = 24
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


@dataclass(eq=False)
class _Place:
    rank: Rank
    ticket: int
    called: asyncio.Event = field(default_factory=asyncio.Event)


class Turnstile:
    def __init__(self) -> None:
        self._queue: list[tuple[Rank, int, _Place]] = []
        """A place that has been hurried is in it twice."""
        self._tickets = count()
        self._waiting: dict[str, set[_Place]] = {}
        """By game, with those who have been called and have not yet woken."""
        self._hurried = frozenset[str]()
        self._opened: float | None = None
        self._round_began = float("-inf")
        self._next_round: asyncio.Handle | None = None

    async def wait(self, rank: Rank, game: str = "") -> None:
        """It returns at once unless the loop is busy. Then all go by rank, and within one in the order of coming."""
        if not self._waiting and self._has_room():
            return
        place = _Place(Rank.DEADLINE if game in self._hurried else rank, next(self._tickets))
        self._waiting.setdefault(game, set()).add(place)
        try:
            while True:
                place.called.clear()
                heapq.heappush(self._queue, (place.rank, place.ticket, place))
                self._come_round()
                await place.called.wait()
                if self._has_room():
                    return
        finally:
            self._waiting[game].remove(place)
            if not self._waiting[game]:
                del self._waiting[game]

    def hurry(self, games: Iterable[str]) -> None:
        """Whatever waits for these games, now or until the next call, holds up a deadline and ranks as one."""
        before, self._hurried = self._hurried, frozenset(games)
        for place in (place for game in self._hurried - before for place in self._waiting.get(game, ())):
            if place.rank > Rank.DEADLINE:
                place.rank = Rank.DEADLINE
                if not place.called.is_set():
                    heapq.heappush(self._queue, (place.rank, place.ticket, place))

    def _has_room(self) -> bool:
        if self._opened is None:
            self._opened = monotonic()
            self._come_round()
            return True
        return monotonic() < max(self._opened + SLICE, self._round_began + ROUND)

    def _come_round(self) -> None:
        self._next_round = self._next_round or asyncio.get_running_loop().call_soon(self._call_the_next)

    def _call_the_next(self) -> None:
        self._opened = self._next_round = None
        self._round_began = monotonic()
        room = CALLED_AT_ONCE
        while self._queue and room > 0:
            rank, _, place = heapq.heappop(self._queue)
            if rank is place.rank:
                place.called.set()
                room -= 1 if rank is Rank.DELIVERY else _COMMAND
        if self._queue:
            self._come_round()
