"""Firing what is due, and keeping live clocks honest when the host or a platform has been away."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Collection, Sequence
from typing import TypeAlias

from bot.host.catalogue import MissingRules
from bot.host.ledger import Ledger, Sitting
from bot.host.outages import Outages
from bot.host.reach import Gap, Reach
from bot.host.stalls import STALL, Stalls
from engine.core import machine, outages
from engine.core.clock import Alarm
from engine.core.play import AnyPlay
from engine.store.database import StorageError
from engine.store.rows import Conflict

log = logging.getLogger(__name__)

HEARTBEAT = "heartbeat"
HEARTBEAT_EVERY = 5
SILENCE = 15
"""Seconds for which a live phase's opening card may stay undelivered."""
ON_TIME = 2
"""A timer fired this many seconds late still counts as on time, so that a run of phases does not drift."""
ABSENT = 12
"""Seconds without a heartbeat that count as an outage, as when the machine slept."""
AWAY = 30
"""Seconds without a heartbeat after which the host is unhealthy."""
LONGEST_HOLD = 30
"""Seconds between looks at a deadline that has long waited for its platform."""
REVIEWED_AT_ONCE = 100
REST_AFTER_FAULT = 60
REST_AFTER_STORAGE_FAULT = 1
CLAIMED_AT_ONCE = 50
_CLOCK = "clock"
_Work: TypeAlias = Callable[[str], Awaitable[object]]


class Timers:
    def __init__(
        self, ledger: Ledger, now: Callable[[], float], platforms: Collection[str], reach: Reach | None = None
    ) -> None:
        self._ledger = ledger
        self._now = now
        self._platforms = platforms
        self._reach = reach or Reach(ledger.store, {}, now)
        self.outages = Outages(ledger.store, self._reach)
        self.stalls = Stalls(now)
        self.observe_lateness: Callable[[float], None] = lambda seconds: None
        self.last_beat = now()
        self.keeps_time = False
        """Set while the host's own loop runs. A late heartbeat then shows that the process has been held up."""
        self._absence: Gap | None = None
        """The last time during which no process kept time."""
        self._listened = float("-inf")
        self._resting: dict[str, float] = {}
        self._held: dict[str, float] = {}
        """Games whose deadline waits for a platform to answer, each with when to look again."""
        self._in_hand: set[str] = set()
        """Games that `begin_firing` has given to a task."""

    async def catch_up(self, table_id: str, now: float) -> Sitting:
        """Ring every alarm due by `now`, and return the game as it then stands. Hold the table's lock."""
        while True:
            sitting = await self._ledger.sit(table_id, now, to_change=True)
            if not await self._ring_the_next(sitting):
                return sitting

    async def _ring_the_next(self, sitting: Sitting) -> bool:
        """Returns whether the game has changed, which spends the sitting."""
        play, now, alarm = sitting.play, sitting.play.now, sitting.play.clock.next_alarm()
        if alarm is None or alarm.at > now:
            return False
        absence = await self._latest_absence()
        troubled = outages.is_deadline(alarm) and not await self.outages.is_calm(play, alarm)
        if (
            await self._pause_if_run_out(play, absence)
            or (troubled and await self.outages.make_up(play, alarm))
            or self._make_up_for_a_stall(play, alarm)
        ):
            await self._ledger.commit(sitting)
            return True
        if troubled and await self.outages.in_doubt(play, alarm):
            self._held[play.table.id] = now + min((now - alarm.at) / 10, LONGEST_HOLD)
            return False
        down = await self.outages.to_blame(play, alarm) if troubled else ""
        if absence and absence.length > ABSENT and absence.went < alarm.at <= absence.back:
            down = down or "White Cell"
        if now - alarm.at <= ON_TIME:
            play.now = alarm.at
        ends = machine.ring(play, alarm, down)
        await self._ledger.commit(sitting, label=f"the end of {alarm.timer.phase} by the clock" if ends else None)
        self.observe_lateness(self._now() - alarm.at)
        return True

    def _make_up_for_a_stall(self, play: AnyPlay, alarm: Alarm) -> bool:
        stall = self.stalls.latest()
        if stall is None or stall.length > ABSENT or not outages.is_deadline(alarm):
            return False
        lost = stall.after(outages.running_since(play, alarm.timer))
        if robbed := lost.length > STALL and lost.robs(alarm.at):
            outages.give_back(play, alarm.timer, lost.went, lost.back)
        return robbed

    def look_again(self) -> None:
        """A platform has come back."""
        self._held.clear()
        self._listened = float("-inf")

    async def fire_due(self, *, side_by_side: bool = False) -> bool:
        """Returns whether any was left: to another process, which may yet fail to fire it, or for a moment.

        Side by side, no game waits for another, and the order in which they fire is not fixed.
        """
        return await self._fire_all(await self._due(side_by_side), side_by_side)

    async def begin_firing(self, tasks: asyncio.TaskGroup) -> bool:
        """As `fire_due` side by side, but it returns at once, so that no deadline waits for an earlier one's commit.

        Returns whether any is under way, and so may be left.
        """

        async def fire(due: list[str]) -> None:
            try:
                await self._fire_all(due, side_by_side=True)
            except Exception as error:
                self._rest(due, error)

        if due := [table_id for table_id in await self._due(side_by_side=True) if table_id not in self._in_hand]:
            self._in_hand.update(due)
            tasks.create_task(fire(due)).add_done_callback(lambda _: self._in_hand.difference_update(due))
        return bool(self._in_hand)

    async def _due(self, side_by_side: bool) -> list[str]:
        # These read the whole outbox and every live clock, so they are done once a second and not at each change.
        if not 0 <= self._now() - self._listened < 1:
            self._listened = self._now()
            await self._review_outages(side_by_side)
            await self._pause_the_silent(side_by_side)
        self._held = {table_id: until for table_id, until in self._held.items() if until > self._now()}
        listed = await self._ledger.store.due(self._now())
        due = [one for one in listed if not self._rests(one) and one not in self._held]
        self._ledger.turnstile.hurry(due)  # their commands go before their deadlines
        return due

    async def _fire_all(self, due: list[str], side_by_side: bool) -> bool:
        leases, passed_over = self._ledger.store.leases, False
        while claimed := await leases.claim(_CLOCK, due, CLAIMED_AT_ONCE):
            try:
                passed_over |= await self._each([(table_id, self._ring) for table_id in claimed], side_by_side)
            finally:
                await leases.release(_CLOCK, claimed)
            done = set(claimed)
            due = [table_id for table_id in due if table_id not in done]
        return bool(due) or passed_over

    async def _each(self, works: Sequence[tuple[str, _Work]], side_by_side: bool) -> bool:
        """Side by side, a busy game is passed over. Returns whether any was."""

        async def attempt(table_id: str, work: _Work) -> bool:
            if side_by_side and self._is_busy(table_id):
                return True
            await self._guarded(table_id, work)
            return False

        step, passed_over = CLAIMED_AT_ONCE if side_by_side else 1, False
        for first in range(0, len(works), step):
            some = [attempt(*one) for one in works[first : first + step]]
            passed_over |= any(await asyncio.gather(*some)) if some[1:] else await some[0]
        return passed_over

    def _is_busy(self, table_id: str) -> bool:
        """A command can hold its game for as long as a platform takes to answer, or a rush to pass."""
        return self._ledger.lock(table_id).locked()

    async def _ring(self, table_id: str) -> None:
        now = self._now()
        while await self._ring_the_next(sitting := await self._ledger.sit(table_id, now, urgent=True, to_change=True)):
            if (alarm := sitting.play.clock.next_alarm()) is None or alarm.at > now:
                return

    async def _review_outages(self, side_by_side: bool) -> None:
        async def review(table_id: str) -> None:
            sitting = await self._ledger.sit(table_id, self._now(), urgent=True)
            if await self.outages.review(sitting.play):
                await self._ledger.commit(sitting)

        games = [one for one in await self.outages.games_to_review(self._now()) if not self._rests(one)]
        await self._chore([(table_id, review) for table_id in games], side_by_side)

    async def _pause_the_silent(self, side_by_side: bool) -> None:
        unseen = await self._ledger.store.outbox.silent_since(self._now() - SILENCE)
        pauses = [
            (table_id, self._silence(letter, serial))
            for letter, table_id, platform, serial in unseen
            if platform in self._platforms and not self._rests(table_id)
        ]
        await self._chore(pauses, side_by_side)

    async def _chore(self, works: list[tuple[str, _Work]], side_by_side: bool) -> None:
        """Deadlines and the heartbeat wait for it, so side by side it leaves the rest of a long list for later."""
        if side_by_side:
            works = [work for work in works if not self._is_busy(work[0])][:REVIEWED_AT_ONCE]
        if works:
            self._ledger.turnstile.hurry(table_id for table_id, _ in works)
            await self._each(works, side_by_side)

    async def beat_if_due(self) -> None:
        if not 0 <= self._now() - self.last_beat < HEARTBEAT_EVERY:
            await self.beat()

    async def beat(self) -> None:
        now = self._now()
        await (self.recover() if self.keeps_time and now - self.last_beat > ABSENT else self._beat(now))

    async def _beat(self, at: float) -> None:
        await self._ledger.store.set_note(HEARTBEAT, repr(at))
        self.last_beat = at

    async def recover(self) -> None:
        """After being away: pause each game whose live clock ran out meanwhile, unless another process kept time."""
        store, now = self._ledger.store, self._now()
        absence = await self._since_any_heartbeat(now)

        async def pause(table_id: str) -> None:
            sitting = await self._ledger.sit(table_id, self._now(), urgent=True)
            if await self._pause_if_run_out(sitting.play, absence):
                await self._ledger.commit(sitting)

        if absence.length > ABSENT or not await store.leases.others():
            self._absence = absence
            self._reach.host_was_away(absence if absence.went else Gap(went=now, back=now))
            run_out = await store.live_clocks_run_out(now)
            self._ledger.turnstile.hurry(run_out)
            for table_id in run_out:
                await self._guarded(table_id, pause)
        await self._beat(now)

    async def _since_any_heartbeat(self, now: float) -> Gap:
        return Gap(went=float(await self._ledger.store.note(HEARTBEAT) or 0), back=now)

    async def _latest_absence(self) -> Gap | None:
        """A command that waited through an absence may come to its game before `recover` does."""
        now = self._now()
        if self.keeps_time and now - self.last_beat > ABSENT:
            absence = await self._since_any_heartbeat(now)
            return absence if absence.length > ABSENT else self._absence
        return self._absence

    async def _pause_if_run_out(self, play: AnyPlay, absence: Gap | None) -> bool:
        deadline = play.clock.live_deadline()
        if absence is None or deadline is None or play.clock.paused or deadline > min(absence.back, play.now):
            return False
        outages.pause_after_outage(play, min(absence.went, await self.outages.last_heard(play)))
        return True

    def _silence(self, letter_id: int, serial: int) -> _Work:
        async def pause(table_id: str) -> None:
            sitting = await self._ledger.sit(table_id, self._now(), urgent=True)
            outages.pause_for_silence(sitting.play, serial)
            if sitting.play.notices:
                await self._ledger.commit(sitting)
            await self._ledger.store.outbox.excuse(letter_id)

        return pause

    def _rests(self, table_id: str) -> bool:
        return self._resting.get(table_id, 0) > self._now()

    async def _guarded(self, table_id: str, work: _Work) -> None:
        """A fault in one game stops no other."""
        if self._rests(table_id):
            return
        try:
            async with self._ledger.lock(table_id):
                await work(table_id)
        except Conflict:
            return  # another process has just changed it, and whatever is still due is found again
        except Exception as error:
            self._rest([table_id], error)
        else:
            self._resting.pop(table_id, None)

    def _rest(self, games: Sequence[str], error: Exception) -> None:
        if isinstance(error, StorageError):
            log.error("The clock of game %s waits for the database. %s", games[0], error)
        elif isinstance(error, MissingRules):
            log.warning("The clock of game %s waits. %s", games[0], error)
        else:
            log.error("The clock of game %s failed", games[0], exc_info=error)
        rest = REST_AFTER_STORAGE_FAULT if isinstance(error, StorageError) else REST_AFTER_FAULT
        self._resting |= dict.fromkeys(games, self._now() + rest)
