"""Holding each game's clock against the times when its people could not reach it."""

from collections.abc import AsyncIterator

from bot.host.ledger import CUT_OFF
from bot.host.reach import BLIP, FRESH, Contact, Gap, Reach
from engine.core import outages
from engine.core.clock import Alarm, Timer
from engine.core.play import AnyPlay
from engine.store.store import Store


class Outages:
    def __init__(self, store: Store, reach: Reach) -> None:
        self._store = store
        self._reach = reach
        self._troubles: object = None
        self._unharmed: set[str] = set()
        """Running games that have been held against those troubles since they last changed."""
        self._silent: object = None
        self._still_cut_off: set[str] = set()
        """Paused games that wait for one of those silent connections."""

    def changed(self, table_id: str | None) -> None:
        for judged in (self._unharmed, self._still_cut_off):
            judged.difference_update([table_id] if table_id else list(judged))

    async def games_to_review(self, now: float) -> list[str]:
        """The games that may have to pause, or to hear that their platform is back."""
        contacts = await self._reach.contacts()
        if not contacts and not self._reach.probed:
            return []
        live = await self._store.live_clocks_run_out(float("inf"))
        cut_off = [listing.id for listing in await self._store.listings(CUT_OFF)]
        self._reach.urgent = bool(live or cut_off)
        troubles = {key for key, contact in contacts.items() if self._reach.is_down(key, contact)}
        troubles |= {f"{key} {gap.back}" for key, one in contacts.items() for gap in one.gaps if gap.length > BLIP}
        silent = {key for key, contact in contacts.items() if not contact.is_recent(now)}
        if troubles != self._troubles:
            self._troubles, self._unharmed = troubles, set()
        if silent != self._silent:
            self._silent, self._still_cut_off = silent, set()
        running = [table_id for table_id in live if troubles and table_id not in self._unharmed]
        return [*running, *(table_id for table_id in cut_off if table_id not in self._still_cut_off)]

    async def review(self, play: AnyPlay) -> bool:
        """Pause the game, or say that its platform is back. Returns whether the play has changed."""
        return await (self._report_return(play) if play.clock.cut_off else self._pause(play))

    async def _pause(self, play: AnyPlay) -> bool:
        if play.clock.paused or play.clock.live_deadline() is None:
            return False
        since, lost, too_soon = outages.running_since(play), dict[str, float](), False
        async for platform, key, contact in self._contacts(play, outages.platforms_awaited(play)):
            down = [Gap(went=contact.heard, back=play.now)] if self._reach.is_down(key, contact) else []
            for gap in (*contact.gaps, *down):
                if gap.after(since).length > BLIP:
                    lost[platform] = min(gap.went, lost.get(platform, gap.went))
            too_soon = too_soon or bool(down)
        if lost:
            outages.pause_for_platforms(play, list(lost), min(lost.values()))
        elif not too_soon:
            self._unharmed.add(play.table.id)
        return bool(lost)

    async def _report_return(self, play: AnyPlay) -> bool:
        needed = self._contacts(play, sorted({*play.clock.cut_off, *outages.platforms_awaited(play)}))
        if not all([contact.is_recent(play.now) async for _, _, contact in needed]):
            self._still_cut_off.add(play.table.id)
            return False
        outages.report_return(play)
        return True

    async def is_calm(self, play: AnyPlay, alarm: Alarm) -> bool:
        """Whether everyone could reach the game all along. It spares working out who is awaited."""
        platforms = sorted({person.identity.platform for person in play.table.people.values()})
        needed = self._contacts(play, platforms)
        return all([not contact.gaps and contact.heard >= alarm.at - FRESH async for _, _, contact in needed])

    async def make_up(self, play: AnyPlay, alarm: Alarm) -> bool:
        """A deadline has come. Pause, or give back what a blip took. Returns whether the play has changed."""
        if await self._pause(play):
            return True
        timer, gaps = alarm.timer, [gap for _, gap in await self._robberies(play, alarm)]
        if not gaps or (timer.nominal and any(gap.length > BLIP for gap in gaps)):
            return False
        longest = max(gaps, key=lambda gap: gap.length)
        outages.give_back(play, timer, longest.went, longest.back)
        return True

    async def in_doubt(self, play: AnyPlay, alarm: Alarm) -> bool:
        """Whether someone awaited is on a platform that has not answered since just before the deadline."""
        return await self.last_heard(play, alarm.timer) < alarm.at - FRESH

    async def last_heard(self, play: AnyPlay, timer: Timer | None = None) -> float:
        needed = self._contacts(play, outages.platforms_awaited(play, timer))
        return min([contact.heard async for _, _, contact in needed], default=float("inf"))

    async def to_blame(self, play: AnyPlay, alarm: Alarm) -> str:
        """The platform in whose outage a deadline by message fell, if there is one."""
        down = [platform for platform, gap in await self._robberies(play, alarm) if gap.length > BLIP]
        return down[0].capitalize() if down else ""

    async def _robberies(self, play: AnyPlay, alarm: Alarm) -> list[tuple[str, Gap]]:
        since = outages.running_since(play, alarm.timer)
        return [
            (platform, gap.after(since))
            async for platform, _, contact in self._contacts(play, outages.platforms_awaited(play, alarm.timer))
            for gap in contact.gaps
            if gap.after(since).robs(alarm.at)
        ]

    async def _contacts(self, play: AnyPlay, platforms: list[str]) -> AsyncIterator[tuple[str, str, Contact]]:
        for platform in platforms:
            for key, contact in (await self._reach.contacts_of(play.table, platform)).items():
                yield platform, key, contact
