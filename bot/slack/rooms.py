"""A private channel for each room, with exactly the members that the record gives it."""

import re
import secrets
import unicodedata
from collections.abc import AsyncIterator, Collection, Mapping

from bot.chat import records
from bot.chat.tasks import Locks
from bot.host.delivery.parcels import ROOM
from bot.host.host import Host
from bot.host.platform import Blocked, RoomGone, RoomPlan, TryLater
from bot.slack import codes, errors, markup
from bot.slack.people import People
from bot.slack.web import Installation, Json, Web, listing
from engine.core.people import Identity
from engine.core.refusal import Refusal, listed
from engine.core.table import Site
from renderers.text import room_name

NAMES_TRIED = 5
NEEDED = ("chat:write", "groups:read", "groups:write")
_CHANNEL = "channel:"
_NAME = "name:"
"""The name that a channel was asked for by, in case the answer is lost."""
_INVITED = "invited:"
"""Whom White Cell has let into a room and not yet removed."""


def channel_name(table_name: str, room: str) -> str:
    """An archived channel keeps its name, and nobody can list other people's private ones: hence the suffix."""
    words = [unicodedata.normalize("NFKD", text).encode("ascii", "ignore").decode() for text in (table_name, room)]
    game, room = (re.sub(r"[^a-z0-9]+", "-", text.lower())[:30].strip("-") for text in words)
    return f"{game or 'game'}-{room}-{secrets.token_hex(2)}"


class Rooms:
    def __init__(self, host: Host, web: Web, me: Installation, people: People) -> None:
        self._host = host
        self._store = host.store
        self._web = web
        self._me = me
        self._people = people
        self._site = f"{markup.SLACK}:{me.team}"
        self._lock = Locks()
        self.gone: set[str] = set()
        """Channels that refused a post. An archived one still lists its members, as if all were well."""
        self.entered: set[str] = set()
        """Channels that someone with no seat there has joined. Nothing is posted until they are built again."""
        self._unsure: set[str] = set()
        """Channels that an admin may have made public."""

    async def check(self, site: Site, rooms: int = 1) -> None:
        if rooms and self._me.scopes and (lacking := [scope for scope in NEEDED if scope not in self._me.scopes]):
            raise Refusal(f"I cannot build rooms without the scope {listed(lacking)}. See: whitecell doctor")
        try:
            if site.lobby:
                await self._web.conversations_info(channel=site.lobby)
        except TryLater:
            pass  # what Slack will not say is left for the building to find
        except errors.Declined as error:
            # Of a public channel, where the bot can post uninvited, an older install hears that a scope is missing.
            if error.code == "channel_not_found":
                raise Refusal(
                    "I cannot post the lobby card here. Use a public channel, or add White Cell to this one."
                ) from error

    async def build(self, plan: RoomPlan) -> str:
        async with self._lock(plan.table_id):
            if await records.is_archived(self._store, plan.table_id):
                raise TryLater
            with errors.translated("set up the game's channels"):
                return await self._build(plan)

    async def _build(self, plan: RoomPlan) -> str:
        bindings = await self._store.bindings(plan.table_id, plan.site.key)
        if (channel := bindings.get(_CHANNEL + plan.room)) and channel not in self.gone:
            with errors.ignoring(*codes.GONE):
                if await self._is_private(plan, channel):
                    self.entered.discard(channel)
                    members = listing(self._web.conversations_members, "members", channel=channel)
                    invited = bindings.get(_INVITED + plan.room, "").split()
                    await self._seat(plan, channel, [user async for user in members], invited)
                    return channel
        channel, adopted = await self._create(plan, bindings)
        await self._bind(plan, _CHANNEL, channel)
        await self._bind(plan, _NAME, "")
        if adopted:
            return await self._build(plan)
        await self._seat(plan, channel, (), ())
        return channel

    async def _is_private(self, plan: RoomPlan, channel: str) -> bool:
        if channel not in self._unsure:
            return True
        try:
            private = (await self._web.conversations_info(channel=channel))["channel"].get("is_private", True)
        except errors.Declined as error:
            if error.code != "missing_scope" or "groups:read" not in (self._me.scopes or ()):
                raise
            private = False  # an older install can ask only about private channels
        if private:
            self._unsure.discard(channel)
        else:
            await self._host.courier.alert(
                plan.table_id,
                f"Someone made {room_name(plan.room)} public, so the whole workspace can read what was posted there. "
                "I am moving the room to a new private channel.",
            )
        return bool(private)

    async def _bind(self, plan: RoomPlan, kind: str, value: str) -> None:
        await self._store.bind(plan.table_id, plan.site.key, kind + plan.room, value)

    async def _create(self, plan: RoomPlan, bindings: Mapping[str, str]) -> tuple[str, bool]:
        """The channel, and whether an earlier try had made it."""
        asked_before = bindings.get(_NAME + plan.room)
        for attempt in range(NAMES_TRIED):
            name = asked_before if asked_before and not attempt else channel_name(plan.table_name, plan.room)
            await self._bind(plan, _NAME, name)
            try:
                made = await self._web.conversations_create(name=name, is_private=True)
            except errors.Declined as error:
                if error.code == "restricted_action":
                    raise Blocked(
                        "This workspace does not let me create private channels. Its owner can allow that, and I try "
                        "again every minute. Or end this game, and hold one wholly in DMs: new RULES rooms=dms"
                    ) from error
                if error.code != "name_taken":
                    raise
                if name == asked_before and (stray := await self._stray(name)):
                    return stray, True
            else:
                return made["channel"]["id"], False
        raise TryLater

    def _private_channels(self) -> AsyncIterator[Json]:
        return listing(self._web.conversations_list, "channels", types="private_channel", exclude_archived=True)

    async def _stray(self, name: str) -> str | None:
        async for channel in self._private_channels():
            ours = channel.get("creator", self._me.user) == self._me.user and channel.get("is_private", True)
            if channel["name"] == name and ours and not await self._store.bound(self._site, channel["id"]):
                return str(channel["id"])
        return None

    async def _seat(self, plan: RoomPlan, channel: str, present: Collection[str], invited: Collection[str]) -> None:
        wanted = [member.user for member in plan.members]
        for user in present:
            if user not in (*wanted, self._me.user):
                await self._remove(plan, channel, user, uninvited=user not in invited)
        await self._bind(plan, _INVITED, " ".join(wanted))
        absent = [member for member in plan.members if member.user not in present]
        if len(absent) > 1:
            try:
                await self._web.conversations_invite(channel=channel, users=[member.user for member in absent])
                return
            except errors.Declined:
                pass  # one who cannot be invited spoils it for all
        for member in absent:
            await self._invite(plan, channel, member)

    async def _invite(self, plan: RoomPlan, channel: str, member: Identity) -> None:
        try:
            with errors.ignoring("already_in_channel"):
                await self._web.conversations_invite(channel=channel, users=member.user)
        except errors.Declined as error:
            if error.code in (*codes.GONE, *codes.BAD_TOKEN, "missing_scope"):
                raise
            await self._host.courier.alert(
                plan.table_id,
                f"Slack does not let me add {member.name} to {room_name(plan.room)} ({error.code}). If they are a "
                "guest, an administrator can add them. Until then they can use status, board and log in a DM.",
            )

    async def _remove(self, plan: RoomPlan, channel: str, user: str, *, uninvited: bool) -> None:
        name, room = await self._people.name(user), room_name(plan.room)
        try:
            with errors.ignoring("not_in_channel"):
                await self._web.conversations_kick(channel=channel, user=user)
        except errors.Declined as error:
            if error.code in codes.GONE:
                raise
            raise Blocked(
                f"{name} is in {room} without a seat there, and Slack does not let me remove them ({error.code}). "
                "They can read what was posted so far. I am holding the room's messages until they leave, someone "
                "removes them, or you give them a seat."
            ) from error
        if uninvited:
            await self._host.courier.alert(
                plan.table_id,
                f"{name} was brought into {room} without a seat there, and may have read it. I have removed them. "
                "To let someone in, give them a seat.",
            )

    def guard(self, channel: str) -> None:
        if channel in self.entered:
            raise RoomGone

    async def joined(self, channel: str, user: str) -> None:
        """Any member of a private channel can bring someone in, who then sees all of it."""
        for table_id, name in await self._store.bound(self._site, channel) if user != self._me.user else ():
            stored, room = await self._store.load(table_id), name.removeprefix(_CHANNEL)
            if stored and name.startswith(_CHANNEL) and not stored.table.archived:
                members = [person.identity.key for person in stored.table.members(room)]
                if f"{markup.SLACK}:{user}" not in members:
                    self.entered.add(channel)
                    self._unsure.add(channel)
                    await self._host.courier.recheck(table_id, self._site, room)

    async def audit(self) -> None:
        """Have every room checked before its next message: a join goes unseen while there is no connection."""
        games, private = await self._store.listings(f"site {self._site}"), set()
        if games:
            with errors.optional("list the private channels"):
                private = {channel["id"] async for channel in self._private_channels()}
        for game in games:
            for name, channel in (await self._store.bindings(game.id, self._site)).items():
                if name.startswith(ROOM):
                    self._unsure |= {channel} - private
                    await self._host.courier.recheck(game.id, self._site, name.removeprefix(ROOM))

    async def clear(self, table_id: str, site: Site) -> None:
        """A bot cannot delete a channel."""
        async with self._lock(table_id):
            for name, channel in (await self._store.bindings(table_id, site.key)).items():
                if name.startswith(_CHANNEL) and channel:
                    with (
                        errors.translated("archive the game's channels"),
                        errors.ignoring("already_archived", *codes.GONE),
                    ):
                        await self._web.conversations_archive(channel=channel)
                    await self._store.bind(table_id, site.key, name, "")
