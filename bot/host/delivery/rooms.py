"""Before anything is posted in a room, its channel is built and has the members that the record gives it."""

import logging

from bot.host import addressing
from bot.host.delivery.alerts import Alerts
from bot.host.delivery.setbacks import Unbuilt
from bot.host.platform import DirectClosed, Platform, Rejected, RoomGone, RoomPlan
from engine.core.addresses import Addresses
from engine.core.panels import PANEL
from engine.core.people import LOBBY
from engine.core.table import Site
from engine.store.rows import BUILT, ROOM, Damaged, Letter, Queued, room_lane
from engine.store.store import Store

log = logging.getLogger(__name__)


class Rooms:
    def __init__(self, store: Store, alerts: Alerts) -> None:
        self._store = store
        self._alerts = alerts

    async def channel_for(self, platform: Platform, table: Addresses, head: Queued) -> str | None:
        """If the room has to be built, the letter is given its new bindings too."""
        site, room = head.letter.site, head.letter.room
        if site is None or room is None:
            return None
        if room == LOBBY:
            return site.lobby
        channel, digest = head.channel or None, table.digest(room, site.platform)
        if channel is None or head.built_for != digest:
            people = [member for member in table.members(room) if member[0].platform == site.platform]
            members = [identity for identity, _ in people]
            players = [identity for identity, viewer in people if viewer.side]
            try:
                built = await platform.build_room(RoomPlan(table.id, table.name, site, room, members, channel, players))
            except (Rejected, RoomGone, DirectClosed) as error:
                raise Unbuilt(str(error)) from error
            await self._store.bind(table.id, site.key, ROOM + room, built)
            await self._store.bind(table.id, site.key, BUILT + room, digest)
            if channel not in (None, built):
                await self._repost_panel(table.id, site, room)
            head.channel, head.built_for = built, digest
        return head.channel

    async def _repost_panel(self, table_id: str, site: Site, room: str) -> None:
        """A room that had to be built again has lost its panel."""
        sent = await self._store.outbox.in_lane(table_id, room_lane(site.key, room), "sent")
        if panels := [queued.letter for queued in sent if queued.letter.key == PANEL]:
            await self._alerts.queue(
                table_id, [panels[-1].model_copy(update={"nonce": addressing.nonce(), "moves": False})]
            )

    async def forget(self, queued: Queued) -> None:
        """The letter's channel has gone, so the next try builds it again."""
        if queued.letter.site and queued.letter.room:
            await self._store.bind(queued.table_id, queued.letter.site.key, BUILT + queued.letter.room, "")

    async def recheck(self, table_id: str, site_key: str, room: str) -> None:
        try:
            stored = await self._store.load(table_id)
        except Damaged:
            log.exception("Game %s could not be read", table_id)
            return
        for site in stored.table.sites if stored and not stored.table.archived else ():
            if site.key == site_key:
                await self._store.bind(table_id, site_key, BUILT + room, "")
                await self._alerts.queue(
                    table_id, [Letter(nonce=addressing.nonce(), task="build", site=site, room=room)]
                )
