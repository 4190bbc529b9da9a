"""Delivering the outbox: in order within a lane, lanes side by side, and never to a wider audience."""

import asyncio
import logging
from collections.abc import Callable, Collection, Mapping, Sequence
from time import monotonic

from bot.host import addressing
from bot.host.delivery import edits, versions
from bot.host.delivery.alerts import Alerts
from bot.host.delivery.parcels import Packer
from bot.host.delivery.rooms import Rooms
from bot.host.delivery.setbacks import Setbacks
from bot.host.platform import (
    Blocked,
    DirectClosed,
    Parcel,
    Platform,
    Rejected,
    RoomGone,
    TryLater,
    Unexplained,
)
from bot.host.turnstile import Rank, Turnstile
from engine.core import notices
from engine.core.addresses import Addresses
from engine.core.cards import Button, card
from engine.core.common.asking import SEND_AGAIN
from engine.core.notices import Notice
from engine.core.people import LOBBY
from engine.store.database import StorageError
from engine.store.rows import Damaged, Queued, edits_lane
from engine.store.store import Store

log = logging.getLogger(__name__)

CLAIMED_AT_ONCE = 20
A_FEW = 50
LONGEST_RUN = 24
"""Letters that a platform which answers at once, as the browser does, takes for one reading and one record."""
AT_ONCE = 0.001
"""Seconds. No platform across a network answers so soon, so there each message is recorded before the next goes."""


class Courier:
    def __init__(
        self,
        store: Store,
        packer: Packer,
        platforms: Mapping[str, Platform],
        now: Callable[[], float],
        changed: Callable[[], None],
        turnstile: Turnstile | None = None,
    ) -> None:
        self._turnstile = turnstile or Turnstile()
        self._store = store
        self._packer = packer
        self._platforms = platforms
        self._now = now
        self._changed = changed
        self._started = now()
        self.alerts = Alerts(store, now, changed)
        self._setbacks = Setbacks(store, self.alerts, now)
        self._rooms = Rooms(store, self.alerts)
        self._working: dict[tuple[str, str], asyncio.Task[None]] = {}
        self._passed_over: set[tuple[str, str]] = set()
        """Lanes that had letters while they had a worker, which may have read its last before they came."""
        self._unsettled: dict[tuple[str, str], list[tuple[int, str, str | None]]] = {}
        """What has become of a lane's letters, and is not yet recorded. It is, before that lane is read again."""
        self._answers_at_once: dict[str, bool] = {}
        self._doubted: set[int] = set()
        """Letters that were tried while the database could not record the attempt."""
        self._busy_lately: set[str] = set()
        self.stirred: set[str] = set()
        """The tables whose lanes may have work that nobody has begun."""

    async def _ready(self, tables: Collection[str] | None = None) -> list[tuple[str, str, Platform]]:
        """The lanes that may go now. One process has all of a table's lanes on a platform, since rooms share parts."""
        busy = await self._store.outbox.lanes(tables)
        behind_news = {(table_id, edits_lane(lane)) for table_id, lane, _, _ in busy}
        lanes = [
            (table_id, lane, self._platforms[platform])
            for table_id, lane, platform, not_before in busy
            if platform in self._platforms and not_before <= self._now() and (table_id, lane) not in behind_news
        ]
        leases = self._store.leases
        for name, platform in self._platforms.items():
            await leases.claim(name, [lane[0] for lane in lanes if lane[2] is platform], CLAIMED_AT_ONCE)
        self._passed_over.update(lane[:2] for lane in lanes if lane[:2] in self._working)
        return [lane for lane in lanes if leases.holds(lane[2].name, lane[0]) and lane[:2] not in self._working]

    async def release_idle(self) -> None:
        """Give up each table that has had nothing to send since the last call."""
        for name in self._platforms:
            busy = {table_id for table_id, _ in (*self._working, *self._unsettled)} | self._busy_lately
            await self._store.leases.release(name, self._store.leases.held(name) - busy)
        self._busy_lately.clear()

    async def drain(self) -> None:
        """Deliver all that can go now, one letter at a time in the order they were queued."""
        while ready := await self._ready():
            tables = {table_id for table_id, _, _ in ready}
            while ready:
                await self._step(*ready[0])
                ready = await self._ready(tables) if len(tables) <= A_FEW else []

    async def dispatch(self, *, everywhere: bool = True) -> None:
        """Start a worker for each lane that has work, or only in the `stirred` tables, and return at once."""
        stirred, self.stirred = self.stirred, set()
        if not (everywhere or stirred):
            return
        for table_id, lane, platform in await self._ready(None if everywhere or len(stirred) > A_FEW else stirred):
            self._working[table_id, lane] = asyncio.create_task(self._work(table_id, lane, platform))

    async def stop(self, grace: float = 5) -> None:
        if workers := list(self._working.values()):
            await asyncio.wait(workers, timeout=grace)
            for worker in workers:
                worker.cancel()
            await asyncio.gather(*workers, return_exceptions=True)

    async def _work(self, table_id: str, lane: str, platform: Platform) -> None:
        try:
            while await self._step(table_id, lane, platform, LONGEST_RUN if self._takes_runs(platform) else 1):
                pass
        except StorageError as error:
            log.error("The outbox of game %s waits for the database. %s", table_id, error)
            await asyncio.sleep(1)
        except Exception:
            log.exception("The outbox of game %s failed", table_id)
            await asyncio.sleep(1)
        finally:
            del self._working[table_id, lane]
            if platform.limits_edits or (table_id, lane) in self._passed_over:  # edits wait for a lane to empty
                self._passed_over.discard((table_id, lane))
                self.stirred.add(table_id)
                self._changed()

    def _takes_runs(self, platform: Platform) -> bool:
        return self._answers_at_once.get(platform.name, False) and not platform.limits_edits

    async def _step(self, table_id: str, lane: str, platform: Platform, most: int = 1) -> bool:
        """Try the head of a lane, or a run of up to `most` letters. Returns whether the lane may go on at once."""
        await self._turnstile.wait(Rank.DELIVERY)
        self._busy_lately.add(table_id)
        await self._settle(table_id, lane)
        try:
            waiting = await self._store.outbox.waiting(table_id, lane, max(most, platform.burst))
            goes_on = await (self._run(platform, waiting) if most > 1 else self._try(platform, waiting))
            # Whatever has come since is found by `dispatch`.
            goes_on = goes_on and not any(one.id == one.last_waiting and one.status != "pending" for one in waiting)
        except Damaged:
            log.exception("A record of game %s cannot be read", table_id)
            await self._setbacks.unreadable(table_id, lane)
            goes_on = False
        await self._settle(table_id, lane)
        return goes_on

    async def _run(self, platform: Platform, waiting: Sequence[Queued]) -> bool:
        """Go on down one reading of a lane, and tell each letter what those before it have changed."""
        receipts: dict[str, str | None] = {}
        for place, head in enumerate(waiting):
            key, notice = head.letter.key, head.letter.notice
            if head.status == "pending":  # or else it has shared the message before it
                head.channel, head.built_for = waiting[0].channel, waiting[0].built_for
                head.follows = receipts.get(key, head.follows)
                # A folded card is put together from the record, and a file may take long to make.
                if (head.letter.fold and key in receipts) or (notice and self._packer.makes_files(notice)):
                    await self._settle(head.table_id, head.lane)
                if not await self._try(platform, waiting[place:]):
                    return False
                if head.status == "pending" or not self._answers_at_once[platform.name]:
                    return True
            receipts[key] = head.follows if head.receipt is None else head.receipt
        return len(waiting) >= LONGEST_RUN

    async def _try(self, platform: Platform, waiting: Sequence[Queued]) -> bool:
        head = waiting[0] if waiting else None
        if not head or head.not_before > self._now() or not self._store.leases.holds(platform.name, head.table_id):
            return False
        outbox = self._store.outbox
        if platform.limits_edits and await edits.make_way(outbox, head, doubtful=self._doubtful(head)):
            return True
        try:
            await self._attempt(platform, waiting)
        except Damaged:
            raise
        except StorageError:
            self._doubted.update(queued.id for queued in waiting)  # an adapter stores things between its calls
            raise
        except Exception as error:
            self._doubted.add(head.id)
            await self._settle(head.table_id, head.lane)
            wait = await self._after(error, head)
            await outbox.postpone(head.id, self._now() + (wait or 0))
            self._doubted.discard(head.id)
            return not wait
        self._doubted.discard(head.id)
        if head.letter.blocked:
            await self.alerts.mended(head.table_id, head.letter.blocked)
        return True

    async def _after(self, error: Exception, head: Queued) -> float | None:
        """Deal with a failure, and return how long its lane must wait."""
        match error:
            case TryLater():
                return await self._setbacks.delayed(head, error)
            case Blocked():
                return await self._setbacks.blocked(head, str(error))
            case Rejected():
                return await self._setbacks.refused(head, error)
            case RoomGone():
                await self._rooms.forget(head)
                wait = await self._setbacks.refused(head, Unexplained(str(error)))
                return wait if head.letter.refusals else 0
        log.error("A letter of game %s could not be delivered", head.table_id, exc_info=error)
        return await self._setbacks.refused(head, Unexplained("The fault is mine, and is in the operator's log."))

    async def _attempt(self, platform: Platform, waiting: Sequence[Queued]) -> None:
        head = waiting[0]
        letter = head.letter
        if letter.task == "clear" and letter.site:  # it goes even if its game has been purged
            await platform.clear_site(head.table_id, letter.site)
            await self._store.outbox.cleared(head)
            return
        table = self._store.outbox.addresses_of(head)
        if table is None or not versions.is_wanted(table, letter):
            self._note(head, "dropped")
            return
        channel = await self._rooms.channel_for(platform, table, head)
        parcel = await self._parcel(platform, table, head, channel)
        if parcel is None:
            ended = letter.notice and letter.notice.spent and not letter.fold
            self._note(head, "dropped" if letter.notice else "sent", "" if ended else None)
            return
        parcels = [parcel]
        for follower in waiting[1 : platform.burst] if platform.burst > 1 and self._plain(head) else ():
            more = await self._parcel(platform, table, follower, channel) if self._plain(follower) else None
            if more is None:
                break
            parcels.append(more)
        if not self._store.leases.holds(platform.name, table.id):  # drawing and building take time
            return
        began = monotonic()
        try:
            receipts = await platform.send(parcels)
        except DirectClosed as error:
            if not letter.person:
                raise Unexplained("The platform says that someone there cannot be reached.") from error
            await self._hold(head)
        except RoomGone as error:
            if letter.room != LOBBY:
                raise
            await self.alerts.done_without(
                table.id,
                f"The lobby card is gone. {error} You can still seat newcomers.",
                [Button(label="Seat someone", command="assign")],
            )
            self._note(head, "dropped")
        except Rejected as error:
            if len(parcels) > 1:  # any of them may be the one at fault, so the first goes again alone
                raise TryLater(0.05) from error
            raise
        else:
            self._answers_at_once[platform.name] = monotonic() - began < AT_ONCE
            if parcel.notice.is_last:
                receipts = [""]  # whatever takes this key next is news, and must not hide in the old message
            status = "bare" if parcel.files and parcel.done_without else "sent"
            for sent, receipt in zip(waiting, receipts, strict=False):
                self._note(sent, status, receipt)
            self._setbacks.posted(platform.name)
            for words in parcel.done_without:
                await self._settle(table.id, head.lane)
                await self.alerts.done_without(table.id, words, [SEND_AGAIN] if parcel.files else [])

    def _note(self, queued: Queued, status: str, receipt: str | None = None) -> None:
        queued.status, queued.receipt = status, receipt
        self._unsettled.setdefault((queued.table_id, queued.lane), []).append((queued.id, status, receipt))

    async def _settle(self, table_id: str, lane: str) -> None:
        if outcomes := self._unsettled.get((table_id, lane)):
            await self._store.outbox.settle(outcomes)
            del self._unsettled[table_id, lane]
            self._doubted.difference_update([outcome[0] for outcome in outcomes])

    def _doubtful(self, queued: Queued) -> bool:
        return queued.attempts > 0 or queued.queued_at < self._started or queued.id in self._doubted

    def _plain(self, queued: Queued) -> bool:
        """Whether it may share a message with its neighbours."""
        notice = queued.letter.notice
        if notice is None or notice.spent or queued.letter.person or queued.letter.fold or self._doubtful(queued):
            return False
        return not (
            notice.key or notice.thread or notice.card.pictures or notice.card.attachments or notice.card.documents
        )

    async def _parcel(self, platform: Platform, table: Addresses, queued: Queued, channel: str | None) -> Parcel | None:
        letter, shown = queued.letter, await versions.to_show(self._store.outbox, table, queued, folds=platform.folds)
        if shown is None:
            return None
        notice, replaces = shown
        parcel = await self._packer.pack(table, notice, letter.platform, letter.site)
        parcel.room, parcel.channel, parcel.person = letter.room, channel, letter.person
        parcel.nonce, parcel.replaces, parcel.doubtful = letter.nonce, replaces, self._doubtful(queued)
        parcel.must_edit = letter.must_edit
        return parcel

    async def recheck(self, table_id: str, site_key: str, room: str) -> None:
        """Have a room made to match the record again, before anything more is posted in it."""
        await self._rooms.recheck(table_id, site_key, room)

    async def _hold(self, queued: Queued) -> None:
        if (table := await self._store.table(queued.table_id)) is None:
            return
        person = table.find(queued.letter.person) if queued.letter.person else None
        letters = []
        if person and not table.in_dms:
            words = [table.who(person.id, ping=True), ", I cannot DM you, so a private message is waiting here."]
            waiting = card(None, words, buttons=[Button(label="Open it", command="inbox", style="primary")])
            letters = addressing.letters_for(table, Notice(to=notices.side(person.room), card=waiting, kind="held"))
        await self.alerts.queue(table.id, letters)
        await self._store.outbox.settle([(queued.id, "held", None)])
        if person and table.in_dms:
            await self.alert(table.id, f"I cannot DM {person.name}. They can open their DMs, or read with: inbox")

    async def alert(self, table_id: str, words: str) -> None:
        """Tell control and the lead, once, of something that needs a person."""
        await self.alerts.needs_a_person(table_id, words)
