"""Noticing that this process has stood still for some seconds: too few for an outage, but enough to cost a move."""

import asyncio
from collections.abc import Callable
from time import monotonic

from bot.host.reach import Gap

STALL = 3.0
_TICK = 0.25


class Stalls:
    def __init__(self, now: Callable[[], float]) -> None:
        self._now = now
        self._ticked: float | None = None
        self._last: Gap | None = None

    async def watch(self) -> None:
        try:
            while True:
                self._last, self._ticked = self.latest(), monotonic()
                await asyncio.sleep(_TICK)
        finally:
            self._ticked = None

    def latest(self) -> Gap | None:
        """It may have ended only this instant, before `watch` has had its turn."""
        still_for = 0 if self._ticked is None else monotonic() - self._ticked
        return Gap(went=self._now() - still_for, back=self._now()) if still_for > STALL else self._last
