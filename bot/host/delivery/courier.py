"""Delivering the outbox: in order within a lane, lanes side by side, and never to a wider audience."""

import asyncio
import hashlib
import logging
from collections.abc import Callable, Mapping, Sequence

from pydantic import ValidationError

from bot.host import addressing
from bot.host.delivery.parcels import ROOM, Packer
from bot.host.platform import Blocked, DirectClosed, Parcel, Platform, Rejected, RoomGone, RoomPlan, TryLater
from engine.core import notices
from engine.core.cards import Button, card
from engine.core.notices import Notice
from engine.core.panels import PANEL
from engine.core.people import LOBBY
from engine.core.table import Site, Table
from engine.store.database import StorageError
from engine.store.rows import Letter, Queued, room_lane
from engine.store.store import Store

log = logging.getLogger(__name__)

LONGEST_WAIT = 30
BLOCKED_WAIT = 60
CLAIMED_AT_ONCE = 20
ALERT = "alert:"
"""Starts the name of the binding that holds a sentence which control has been told."""
_BUILT = "built:"
"""Starts the name of the binding that holds a digest of the members a room was last built for."""


class Courier:
    def __init__(
        self,
        store: Store,
        packer: Packer,
        platforms: Mapping[str, Platform],
        now: Callable[[], float],
        changed: Callable[[], None],
    ) -> None:
        self._store = store
        self._packer = packer
        self._platforms = platforms
        self._now = now
        self._changed = changed
        self._started = now()
        self._working: dict[tuple[str, str], asyncio.Task[None]] = {}
        self._unsettled: dict[tuple[str, str], Sequence[tuple[int, str, str | None]]] = {}
        """What a lane has sent but could not record. It is recorded before that lane sends anything more."""
        self._doubted: set[int] = set()
        """Letters that were tried while the database could not record the attempt."""
        self._busy_lately: set[str] = set()

    async def _ready(self) -> list[tuple[str, str, Platform]]:
        """The lanes that may go now. One process has all of a table's lanes on a platform, since rooms share parts."""
        lanes = [
            (table_id, lane, self._platforms[platform])
            for table_id, lane, platform, not_before in await self._store.outbox.lanes()
            if platform in self._platforms and not_before <= self._now()
        ]
        leases = self._store.leases
        for name, platform in self._platforms.items():
            await leases.claim(name, [lane[0] for lane in lanes if lane[2] is platform], CLAIMED_AT_ONCE)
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
            await self._step(*ready[0])

    async def dispatch(self) -> None:
        """Start a worker for each lane that has work, and return at once."""
        for table_id, lane, platform in await self._ready():
            self._working[table_id, lane] = asyncio.create_task(self._work(table_id, lane, platform))

    async def stop(self, grace: float = 5) -> None:
        if workers := list(self._working.values()):
            await asyncio.wait(workers, timeout=grace)
            for worker in workers:
                worker.cancel()
            await asyncio.gather(*workers, return_exceptions=True)

    async def _work(self, table_id: str, lane: str, platform: Platform) -> None:
        try:
            while await self._step(table_id, lane, platform):
                pass
        except StorageError as error:
            log.error("The outbox of game %s waits for the database. %s", table_id, error)
            await asyncio.sleep(1)
        except Exception:
            log.exception("The outbox of game %s failed", table_id)
            await asyncio.sleep(1)
        finally:
            del self._working[table_id, lane]
            self._changed()

    async def _step(self, table_id: str, lane: str, platform: Platform) -> bool:
        """Try the head of a lane. Returns whether the lane may go on at once."""
        self._busy_lately.add(table_id)
        if outcomes := self._unsettled.get((table_id, lane)):
            await self._settle(table_id, lane, outcomes)
        try:
            waiting = await self._store.outbox.waiting(table_id, lane, platform.burst)
        except ValidationError:
            log.exception("A letter of game %s cannot be read", table_id)
            await self._store.outbox.postpone_lane(table_id, lane, self._now() + BLOCKED_WAIT)
            return False
        if not waiting or waiting[0].not_before > self._now() or not self._store.leases.holds(platform.name, table_id):
            return False
        head, wait = waiting[0], min(2.0 ** min(waiting[0].attempts, 10), LONGEST_WAIT)
        try:
            await self._attempt(platform, waiting)
        except TryLater as error:
            wait = max(error.seconds or wait, 0.05)
        except RoomGone:
            await self._forget_room(head)
            wait = wait if head.attempts else 0
        except Blocked as error:
            await self.alert(table_id, str(error))
            wait = BLOCKED_WAIT
        except StorageError:
            self._doubted.update(queued.id for queued in waiting)  # an adapter stores things between its calls
            raise
        except Exception:
            log.exception("A letter of game %s could not be delivered on %s", table_id, platform.name)
        else:
            self._doubted.discard(head.id)
            return True
        self._doubted.add(head.id)
        await self._store.outbox.postpone(head.id, self._now() + wait)
        self._doubted.discard(head.id)
        return not wait

    async def _attempt(self, platform: Platform, waiting: Sequence[Queued]) -> None:
        head, settle = waiting[0], self._store.outbox.settle
        letter = head.letter
        if letter.task == "clear" and letter.site:  # it goes even if its game has been purged
            await platform.clear_site(head.table_id, letter.site)
            await self._store.outbox.cleared(head)
            return
        stored = await self._store.load(head.table_id)
        if stored is None or not _still_wanted(stored.table, letter):
            await settle([(head.id, "dropped", None)])
            return
        table = stored.table
        channel = await self._channel(platform, table, letter)
        parcel = await self._parcel(table, head, channel)
        if parcel is None:
            await settle([(head.id, "dropped" if letter.notice else "sent", None)])
            return
        parcels = [parcel]
        for follower in waiting[1:] if self._plain(head) else ():
            more = await self._parcel(table, follower, channel) if self._plain(follower) else None
            if more is None:
                break
            parcels.append(more)
        if not self._store.leases.holds(platform.name, table.id):  # drawing and building take time
            return
        try:
            receipts = await platform.send(parcels)
        except DirectClosed:
            await self._hold(table, head)
        except (Rejected, RoomGone) as error:
            if isinstance(error, RoomGone) and letter.room != LOBBY:
                raise
            await settle([(head.id, "dropped", None)])
            await self.alert(table.id, f"A message for {letter.room or 'one person'} could not be posted. {error}")
        else:
            if parcel.notice.kind == addressing.WITHDRAWN:
                receipts = [""]  # whatever takes this key next is news, and must not hide in the old message
            outcomes = [(sent.id, "sent", receipt) for sent, receipt in zip(waiting, receipts, strict=False)]
            await self._settle(table.id, letter.lane, outcomes)

    async def _settle(self, table_id: str, lane: str, outcomes: Sequence[tuple[int, str, str | None]]) -> None:
        self._unsettled[table_id, lane] = outcomes
        await self._store.outbox.settle(outcomes)
        del self._unsettled[table_id, lane]
        self._doubted.difference_update(outcome[0] for outcome in outcomes)

    def _doubtful(self, queued: Queued) -> bool:
        return queued.attempts > 0 or queued.queued_at < self._started or queued.id in self._doubted

    def _plain(self, queued: Queued) -> bool:
        """Whether it may share a message with its neighbours."""
        notice = queued.letter.notice
        if notice is None or queued.letter.person or self._doubtful(queued):
            return False
        return not (
            notice.key or notice.thread or notice.card.pictures or notice.card.attachments or notice.card.documents
        )

    async def _parcel(self, table: Table, queued: Queued, channel: str | None) -> Parcel | None:
        letter = queued.letter
        if letter.notice is None:
            return None
        replaces = await self._store.outbox.receipt_before(queued) if letter.notice.key else None
        if letter.notice.quiet and letter.notice.kind != PANEL and replaces is None:
            return None
        parcel = await self._packer.pack(table, letter.notice, letter.platform, letter.site)
        parcel.room, parcel.channel, parcel.person = letter.room, channel, letter.person
        parcel.nonce, parcel.replaces, parcel.doubtful = letter.nonce, replaces, self._doubtful(queued)
        return parcel

    async def _channel(self, platform: Platform, table: Table, letter: Letter) -> str | None:
        """The letter's channel, once its members are as the record has them now."""
        site, room = letter.site, letter.room
        if site is None or room is None:
            return None
        if room == LOBBY:
            return site.lobby
        bindings = await self._store.bindings(table.id, site.key)
        people = [person for person in table.members(room) if person.identity.platform == site.platform]
        members = [person.identity for person in people]
        digest = hashlib.sha256(repr([member.user for member in members]).encode()).hexdigest()
        channel = bindings.get(ROOM + room) or None
        if channel is None or bindings.get(_BUILT + room) != digest:
            players = [person.identity for person in people if person.side]
            built = await platform.build_room(RoomPlan(table.id, table.name, site, room, members, channel, players))
            await self._store.bind(table.id, site.key, ROOM + room, built)
            await self._store.bind(table.id, site.key, _BUILT + room, digest)
            if channel not in (None, built):
                await self._repost_panel(table.id, site, room)
            channel = built
        return channel

    async def _repost_panel(self, table_id: str, site: Site, room: str) -> None:
        """A room that had to be built again has lost its panel."""
        sent = await self._store.outbox.in_lane(table_id, room_lane(site.key, room), "sent")
        if panels := [queued.letter for queued in sent if queued.letter.key == PANEL]:
            await self._queue(table_id, [panels[-1].model_copy(update={"nonce": addressing.nonce()})])

    async def _forget_room(self, queued: Queued) -> None:
        if queued.letter.site and queued.letter.room:
            await self._store.bind(queued.table_id, queued.letter.site.key, _BUILT + queued.letter.room, "")

    async def recheck(self, table_id: str, site_key: str, room: str) -> None:
        """Have a room made to match the record again, before anything more is posted in it."""
        try:
            stored = await self._store.load(table_id)
        except ValidationError:
            log.exception("Game %s could not be read", table_id)
            return
        for site in stored.table.sites if stored and not stored.table.archived else ():
            if site.key == site_key:
                await self._store.bind(table_id, site_key, _BUILT + room, "")
                await self._queue(table_id, [Letter(nonce=addressing.nonce(), task="build", site=site, room=room)])

    async def _hold(self, table: Table, queued: Queued) -> None:
        person = table.find(queued.letter.person) if queued.letter.person else None
        letters = []
        if person and not table.in_dms:
            words = [table.who(person.id, ping=True), ", I cannot DM you, so a private message is waiting here."]
            waiting = card(None, words, buttons=[Button(label="Open it", command="inbox", style="primary")])
            letters = addressing.letters_for(table, Notice(to=notices.side(person.room), card=waiting, kind="held"))
        await self._queue(table.id, letters)
        await self._store.outbox.settle([(queued.id, "held", None)])
        if person and table.in_dms:
            await self.alert(table.id, f"I cannot DM {person.name}. They can open their DMs, or read with: inbox")

    async def alert(self, table_id: str, words: str) -> None:
        """Tell control, once, of something that needs a person. The lead hears too, in case that room is the fault."""
        name = f"{ALERT}{hashlib.sha256(words.encode()).hexdigest()[:16]}"
        stored = await self._store.load(table_id)
        if stored is None or name in await self._store.bindings(table_id, ""):
            return
        await self._store.bind(table_id, "", name, words)
        warning = card("This needs a person", words, tone="warning")
        audiences = [notices.person(stored.table.lead.id), *([] if stored.table.in_dms else [notices.CONTROL])]
        for audience in audiences:
            notice = Notice(to=audience, card=warning, kind="alert")
            await self._queue(table_id, addressing.letters_for(stored.table, notice))

    async def _queue(self, table_id: str, letters: Sequence[Letter]) -> None:
        await self._store.outbox.add(table_id, letters, self._now())
        self._changed()


def _still_wanted(table: Table, letter: Letter) -> bool:
    """Audiences are resolved now, not when the letter was written."""
    if letter.person and letter.room:
        return any(member.identity.key == letter.person.key for member in table.members(letter.room))
    return not table.archived or letter.room in (None, LOBBY)
