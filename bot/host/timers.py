"""Firing what is due, and keeping live clocks honest when the host or a platform has been away."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Collection

from bot.host.ledger import Ledger, Sitting
from engine.core import machine
from engine.store.database import StorageError
from engine.store.rows import Conflict

log = logging.getLogger(__name__)

HEARTBEAT = "heartbeat"
SILENCE = 15
"""Seconds for which a live phase's opening card may stay undelivered."""
ON_TIME = 2
"""A timer fired this many seconds late still counts as on time, so that a run of phases does not drift."""
AWAY = 30
"""Seconds without a heartbeat that count as an outage, as when the machine slept."""
REST_AFTER_FAULT = 60
REST_AFTER_STORAGE_FAULT = 1
CLAIMED_AT_ONCE = 10
_CLOCK = "clock"


class Timers:
    def __init__(self, ledger: Ledger, now: Callable[[], float], platforms: Collection[str]) -> None:
        self._ledger = ledger
        self._now = now
        self._platforms = platforms
        self.observe_lateness: Callable[[float], None] = lambda seconds: None
        self._listened = float("-inf")
        self._resting: dict[str, float] = {}

    async def catch_up(self, table_id: str, now: float) -> Sitting:
        """Ring every alarm due by `now`, and return the game as it then stands. Hold the table's lock."""
        while True:
            sitting = await self._ledger.sit(table_id, now)
            alarm = sitting.play.clock.next_alarm()
            if alarm is None or alarm.at > now:
                return sitting
            if now - alarm.at <= ON_TIME:
                sitting.play.now = alarm.at
            ends = machine.ring(sitting.play, alarm)
            await self._ledger.commit(sitting, label=f"the end of {alarm.timer.phase} by the clock" if ends else None)
            self.observe_lateness(self._now() - alarm.at)

    async def fire_due(self, *, side_by_side: bool = False) -> bool:
        """Returns whether any was left: to another process, which may yet fail to fire it, or for a moment.

        Side by side, no game waits for another, and the order in which they fire is not fixed.
        """
        store = self._ledger.store
        await self._pause_the_silent()
        due = [table_id for table_id in await store.due(self._now()) if not self._rests(table_id)]
        # A command can hold its game for as long as a platform takes to answer.
        busy = {table_id for table_id in due if side_by_side and self._ledger.lock(table_id).locked()}
        due = [table_id for table_id in due if table_id not in busy]
        while claimed := await store.leases.claim(_CLOCK, due, CLAIMED_AT_ONCE):
            try:
                step = CLAIMED_AT_ONCE if side_by_side else 1
                for first in range(0, len(claimed), step):
                    await asyncio.gather(*map(self._fire, claimed[first : first + step]))
            finally:
                await store.leases.release(_CLOCK, claimed)
            done = set(claimed)
            due = [table_id for table_id in due if table_id not in done]
        return bool(due or busy)

    async def _fire(self, table_id: str) -> None:
        await self._guarded(table_id, lambda table: self.catch_up(table, self._now()))

    async def _pause_the_silent(self) -> None:
        """This reads the whole outbox, so it is done once a second and not at each change."""
        if 0 <= self._now() - self._listened < 1:
            return
        self._listened = self._now()
        for letter_id, table_id, platform, serial in await self._ledger.store.outbox.silent_since(
            self._now() - SILENCE
        ):
            if platform in self._platforms:
                await self._guarded(table_id, self._silence(letter_id, serial))

    async def beat(self) -> None:
        await self._ledger.store.set_note(HEARTBEAT, repr(self._now()))

    async def recover(self) -> None:
        """After being away: pause each game whose live clock ran out meanwhile, unless another process kept time."""
        store = self._ledger.store
        last_beat = float(await store.note(HEARTBEAT) or 0)

        async def pause(table_id: str) -> None:
            sitting = await self._ledger.sit(table_id, self._now())
            deadline = sitting.play.clock.live_deadline()
            if deadline is not None and deadline <= self._now():
                machine.pause_after_outage(sitting.play, last_beat)
                await self._ledger.commit(sitting)

        if self._now() - last_beat > AWAY or not await store.leases.others():
            for table_id in await store.live_clocks_run_out(self._now()):
                await self._guarded(table_id, pause)
        await self.beat()

    def _silence(self, letter_id: int, serial: int) -> Callable[[str], Awaitable[None]]:
        async def pause(table_id: str) -> None:
            sitting = await self._ledger.sit(table_id, self._now())
            machine.pause_for_silence(sitting.play, serial)
            if sitting.play.notices:
                await self._ledger.commit(sitting)
            await self._ledger.store.outbox.excuse(letter_id)

        return pause

    def _rests(self, table_id: str) -> bool:
        return self._resting.get(table_id, 0) > self._now()

    async def _guarded(self, table_id: str, work: Callable[[str], Awaitable[object]]) -> None:
        """A fault in one game stops no other."""
        if self._rests(table_id):
            return
        try:
            async with self._ledger.lock(table_id):
                await work(table_id)
        except Conflict:
            return  # another process has just changed it, and whatever is still due is found again
        except StorageError as error:
            log.error("The clock of game %s waits for the database. %s", table_id, error)
            self._resting[table_id] = self._now() + REST_AFTER_STORAGE_FAULT
        except Exception:
            log.exception("The clock of game %s failed", table_id)
            self._resting[table_id] = self._now() + REST_AFTER_FAULT
        else:
            self._resting.pop(table_id, None)
