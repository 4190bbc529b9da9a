"""When a by-message game's deadlines fall. Days and hours are those of the wall clock in the game's zone."""

from datetime import datetime, time, timedelta
from typing import Literal

from pydantic import BaseModel

from engine.core import limits
from engine.core.zones import zone

DAY = 86400
LONG = DAY / 2
"""A phase this long runs through the night and ends at the fixed time of day. A shorter one waits out the night."""
SHORTEST = 60
HEAVIEST = 2
"""The most ordinary phases that a live timer stretches to, unless its rules give a weight."""


class Schedule(BaseModel):
    phase: int = DAY
    """Seconds in an ordinary phase."""
    zone: str = "UTC"
    at: time | None = None
    quiet: tuple[time, time] | None = None
    days_off: list[int] = []
    """Monday is 0."""
    grace: int | None = None
    """Seconds; by default, a quarter of the phase that was missed."""
    missed: Literal["orders", "pass", "computer"] = "orders"

    @property
    def falls_in_quiet_hours(self) -> bool:
        return self.at is not None and self._is_quiet(self.at)

    def length(self, weight: float) -> float:
        return min(max(round(self.phase * weight), SHORTEST), limits.DURATION_SECONDS)

    def deadline(self, start: float, length: float) -> float:
        """When a phase that opens now ends."""
        if self.at is None or length < LONG:
            return self.after(start, length)
        # Half a day's leeway, or a phase that opens just after one day's deadline would miss the next day's.
        return self.next_fixed(self._count(start, max(length - LONG, length / 2), nights=True))

    def after(self, start: float, seconds: float) -> float:
        """That much later, not counting days off, and never in quiet hours."""
        if seconds >= LONG:
            return self.opened(self._count(start, seconds, nights=True))
        counted = self._count(start, seconds, nights=False) if self.quiet or self.days_off else start
        return self.opened(max(counted, start + seconds))

    def next_fixed(self, instant: float) -> float:
        """The first fixed time of day from this instant on."""
        if self.at is None:
            return self.opened(instant)
        today = self._local(instant).date()
        days = (today + timedelta(ahead) for ahead in range(9))
        times = (datetime.combine(day, self.at, zone(self.zone)).timestamp() for day in days)
        return next((due for due in times if due >= instant and self.is_open(due)), self.opened(instant))

    def is_night(self, instant: float, zone_name: str) -> bool:
        return self._is_quiet(datetime.fromtimestamp(instant, zone(zone_name)).time())

    def is_open(self, instant: float) -> bool:
        local = self._local(instant)
        return local.weekday() not in self.days_off and not self._is_quiet(local.time())

    def opened(self, instant: float) -> float:
        """This instant, or else the end of the quiet hours or days off that it falls in."""
        while not self.is_open(instant):
            instant = max(self._next_change(self._local(instant)).timestamp(), instant // 60 * 60 + 60)
        return instant

    def _local(self, instant: float) -> datetime:
        return datetime.fromtimestamp(instant, zone(self.zone))

    def _is_quiet(self, now: time) -> bool:
        if self.quiet is None:
            return False
        start, end = self.quiet
        return start <= now < end if start < end else not end <= now < start

    def _next_change(self, local: datetime) -> datetime:
        """The next midnight, or edge of the quiet hours."""
        edges = (datetime.combine(local.date(), edge, local.tzinfo) for edge in self.quiet or ())
        midnight = datetime.combine(local.date() + timedelta(1), time(), local.tzinfo)
        return min([midnight, *(edge for edge in edges if edge > local)])

    def _count(self, start: float, seconds: float, *, nights: bool) -> float:
        """Count on the wall clock, so that a day later is the same time of day across a change of the clocks."""
        local, left = self._local(start), timedelta(seconds=seconds)
        while True:
            change = self._next_change(local)
            if local.weekday() not in self.days_off and (nights or not self._is_quiet(local.time())):
                if left <= change - local:
                    return (local + left).timestamp()
                left -= change - local
            local = change
