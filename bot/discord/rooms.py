"""A game's private category, with a text and a voice channel for each room, kept true to the record."""

import contextlib
import hashlib
import time
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any

import discord
from discord import ChannelType, Permissions

from bot.chat import records
from bot.chat.tasks import Locks
from bot.discord import codes, errors, permissions
from bot.discord.library import Json, Rest
from bot.discord.markup import DISCORD
from bot.discord.sites import CHANNELS_A_CATEGORY, Sites
from bot.host.host import Host
from bot.host.platform import Blocked, RoomPlan, TryLater
from engine.core.table import Site
from renderers.text import room_name

OVERWRITES_A_CALL = 100
RETRY_PAUSE = 1
"""The least that discord.py waits before it repeats a call by itself, in seconds."""
ROLE, MEMBER = 0, 1

CHANNEL = "channel:"
"""Starts a binding that holds a channel: `channel:category`, `channel:text:ROOM` or `channel:voice:ROOM`."""
_MAKING = "making:"
"""The newest channel that the server had before one was asked for, in case the answer is lost."""
_ACCESS = "access:"
"""A digest of a channel's overwrites as they were last left."""
_NAMED = "named:"
"""The name that the bot last gave a category."""
_VETTED = "vetted:"


def _overwrite(target: str, kind: int, allow: int = 0, deny: int = 0) -> dict[str, Any]:
    return {"id": target, "type": kind, "allow": str(allow), "deny": str(deny)}


def _digest(overwrites: Iterable[Json]) -> str:
    entries = sorted((str(entry["id"]), int(entry["allow"]), int(entry["deny"])) for entry in overwrites)
    return hashlib.sha256(repr(entries).encode()).hexdigest()[:16]


@dataclass
class _Wanted:
    key: str
    kind: ChannelType
    name: str
    overwrites: list[dict[str, Any]]
    parent: str | None = None
    topic: str | None = None


class Rooms:
    def __init__(self, host: Host, client: discord.Client) -> None:
        self._host = host
        self._store = host.store
        self._client = client
        self._rest = Rest(client)
        self._lock = Locks()
        """A table's rooms are built side by side, and share one category."""
        self.sites = Sites(client)

    @property
    def _bot(self) -> str:
        return str(self._client.user.id) if self._client.user else ""

    async def check(self, site: Site, rooms: int) -> None:
        await self.sites.check(site, rooms)

    async def build(self, plan: RoomPlan) -> str:
        async with self._lock(plan.table_id):
            if await records.is_archived(self._store, plan.table_id):
                raise TryLater
            try:
                channel = await self._build(plan)
            except errors.FAILURES as error:
                # What is wrong with the whole server is told once, and not for each room.
                what = room_name(plan.room) if errors.cause(error) is codes.FORBIDDEN else "the game's channels"
                raise errors.meaning(error, f"set up {what}") from error
        await self._warn_of_administrators(plan)
        return channel

    async def _build(self, plan: RoomPlan) -> str:
        guild, held = plan.site.place, permissions.ASKED
        with errors.optional("read the bot's permissions"):
            held = (await permissions.standing(self._client, guild, self._bot)).held
        try:
            existing = await self._list(guild)
        except discord.NotFound:
            existing = {}
        shut = [
            _overwrite(guild, ROLE, deny=Permissions(view_channel=True, connect=True).value & held.value),
            _overwrite(self._bot, MEMBER, (permissions.FOR_THE_BOT & held).value),
        ]
        if not held.view_channel:
            raise Blocked("I cannot keep rooms private without View Channels. Give it back to White Cell's role.")
        access = [
            *shut,
            *(_overwrite(one.user, MEMBER, (permissions.FOR_MEMBERS & held).value) for one in plan.members),
        ]
        room, topic = (
            plan.room,
            f"{plan.table_name}: {room_name(plan.room)}. Type /wc status to see what is yours to do.",
        )
        category = await self._category(plan, shut, existing)
        name = room.replace("+", "-")
        text = _Wanted(f"text:{room}", ChannelType.text, name, access, category, topic)
        channel = await self._ensure(plan, text, existing)
        voice = _Wanted(f"voice:{room}", ChannelType.voice, f"{name}-voice", access, category)
        try:
            call = await self._ensure(plan, voice, existing)
        except discord.HTTPException as error:
            if errors.passing(error):
                raise
            words = "I could not set up a voice channel, so it is missing or open to the wrong people."
            await self._host.courier.alerts.done_without(plan.table_id, f"{words} {errors.cause(error)}")
        else:
            await self._hang_up(int(call), {member.user for member in plan.members})
        return channel

    async def _category(self, plan: RoomPlan, shut: list[dict[str, Any]], existing: Mapping[str, Json]) -> str:
        """The first of the game's categories that has space for this room's two channels."""
        bindings = await self._store.bindings(plan.table_id, plan.site.key)
        own = {bindings.get(f"{CHANNEL}{kind}:{plan.room}") for kind in ("text", "voice")}
        wanted, number = _Wanted("category", ChannelType.category, plan.table_name, shut), 1
        while True:
            category = await self._ensure(plan, wanted, existing)
            await self._rename(plan, wanted, category)
            others = [made for made in existing.keys() - own if existing[made].get("parent_id") == category]
            if len(others) + 2 <= CHANNELS_A_CATEGORY:
                return category
            number += 1
            wanted = _Wanted(f"category-{number}", ChannelType.category, f"{plan.table_name} ({number})", shut)

    async def _rename(self, plan: RoomPlan, wanted: _Wanted, category: str) -> None:
        """Only when the game's own name has changed, so that a name given by hand stays."""
        bindings = await self._store.bindings(plan.table_id, plan.site.key)
        if bindings.get(_NAMED + wanted.key, wanted.name) != wanted.name:
            with errors.optional("rename the game's category"):
                await self._rest.edit_channel(category, {"name": wanted.name})
        await self._keep(plan, bindings, _NAMED + wanted.key, wanted.name)

    async def _list(self, guild: str) -> dict[str, Json]:
        return {str(channel["id"]): channel for channel in await self._rest.channels(guild)}

    async def _ensure(self, plan: RoomPlan, wanted: _Wanted, existing: Mapping[str, Json]) -> str:
        """Make one channel match, whether it is there, gone, or was made without our hearing of it."""
        site = plan.site
        bindings = await self._store.bindings(plan.table_id, site.key)
        known = bindings.get(CHANNEL + wanted.key, "")
        if known not in existing and bindings.get(_MAKING + wanted.key):
            newest = int(bindings[_MAKING + wanted.key][1:])
            known = await self._stray(site, wanted, existing, newest) or known
            await self._remove_twins(site, wanted, existing, newest, known)
        first, rest = wanted.overwrites[:OVERWRITES_A_CALL], wanted.overwrites[OVERWRITES_A_CALL:]
        settings: dict[str, Any] = {"permission_overwrites": first}
        settings |= {"parent_id": wanted.parent} if wanted.parent else {}
        channel = existing.get(known)
        if channel and _matches(channel, wanted):
            rest = []
        elif known:
            if channel:
                await self._report_opening(plan, wanted, channel)
            try:
                channel = await self._rest.edit_channel(known, settings)
            except discord.NotFound:
                channel = None
        if channel is None:
            channel = await self._create(plan, wanted, settings, max(map(int, existing), default=0))
        made = str(channel["id"])
        await self._keep(plan, bindings, CHANNEL + wanted.key, made)
        for entry in rest:
            with contextlib.suppress(discord.NotFound):  # they have left the server
                await self._rest.set_overwrite(made, entry)
        left = [*channel.get("permission_overwrites", first), *rest]
        await self._keep(plan, bindings, _ACCESS + wanted.key, _digest(left))
        await self._keep(plan, await self._store.bindings(plan.table_id, site.key), _MAKING + wanted.key, "")
        return made

    async def _create(self, plan: RoomPlan, wanted: _Wanted, settings: Json, newest: int) -> Json:
        site, began = plan.site, time.monotonic()
        await self._store.bind(plan.table_id, site.key, _MAKING + wanted.key, f">{newest}")
        about = {"type": wanted.kind.value, "name": wanted.name, **({"topic": wanted.topic} if wanted.topic else {})}
        channel = await self._rest.create_channel(site.place, {**about, **settings})
        if time.monotonic() - began >= RETRY_PAUSE:
            await self._remove_twins(site, wanted, await self._list(site.place), newest, str(channel["id"]))
        return channel

    async def _remove_twins(
        self, site: Site, wanted: _Wanted, existing: Mapping[str, Json], after: int, kept: str
    ) -> None:
        """discord.py asks again after a 5xx, although Discord may have made the channel the first time."""
        others = {made: channel for made, channel in existing.items() if made != kept}
        parents = {channel.get("parent_id") for channel in existing.values()}
        while twin := await self._stray(site, wanted, others, after):
            del others[twin]
            if twin not in parents:
                with contextlib.suppress(discord.NotFound):
                    await self._rest.delete_channel(twin)

    async def _keep(self, plan: RoomPlan, bindings: Mapping[str, str], name: str, value: str) -> None:
        if bindings.get(name, "") != value:
            await self._store.bind(plan.table_id, plan.site.key, name, value)

    async def _stray(self, site: Site, wanted: _Wanted, existing: Mapping[str, Json], after: int) -> str:
        for made, channel in existing.items():
            ours = any(str(entry["id"]) == self._bot for entry in channel.get("permission_overwrites", ()))
            alike = (channel["type"], channel["name"]) == (wanted.kind.value, wanted.name)
            placed = channel.get("parent_id") == wanted.parent
            if ours and alike and placed and int(made) > after and not await self._store.bound(site.key, made):
                return made
        return ""

    async def _report_opening(self, plan: RoomPlan, wanted: _Wanted, channel: Json) -> None:
        """White Cell never lets a role in, so one that can look was let in by hand."""
        roles = [entry for entry in channel.get("permission_overwrites", ()) if entry["type"] == ROLE]
        hidden = any(str(one["id"]) == plan.site.place and Permissions(int(one["deny"])).view_channel for one in roles)
        if wanted.parent and (not hidden or any(Permissions(int(one["allow"])).view_channel for one in roles)):
            await self._host.courier.alert(
                plan.table_id,
                f"Someone opened {room_name(plan.room)} to people who have no seat there, and they may have read it. "
                "I am closing it again. To let someone in, give them a seat.",
            )

    async def audit_call(self, channel: discord.VoiceChannel) -> None:
        """Only the process with a server's shard knows who is in its calls, and another may have changed the room."""
        for table_id, name in await self._store.bound(f"{DISCORD}:{channel.guild.id}", str(channel.id)):
            if name.startswith(f"{CHANNEL}voice:") and (stored := await self._store.load(table_id)):
                members = stored.table.members(name.removeprefix(f"{CHANNEL}voice:"))
                await self._hang_up(
                    channel.id, {one.identity.user for one in members if one.identity.platform == DISCORD}
                )

    async def _hang_up(self, voice: int, members: set[str]) -> None:
        """Losing access to a voice channel does not end a call that is under way."""
        channel = self._client.get_channel(voice)
        if not isinstance(channel, discord.VoiceChannel):
            return
        for user in list(channel.voice_states):
            if str(user) not in members:
                with errors.optional("take someone out of a voice channel"):
                    await self._rest.hang_up(str(channel.guild.id), str(user))

    async def _warn_of_administrators(self, plan: RoomPlan) -> None:
        bindings = await self._store.bindings(plan.table_id, plan.site.key)
        for player in plan.players:
            if _VETTED + player.user in bindings:
                continue
            with errors.optional("read a player's permissions"):
                standing = await permissions.standing(self._client, plan.site.place, player.user)
                if standing.held.administrator:
                    await self._host.courier.alert(
                        plan.table_id,
                        f"{player.name} plays, and is {'the owner' if standing.owner else 'an Administrator'} of this "
                        "server, so Discord shows them every room. Take their word not to look, or hold the game "
                        "wholly in DMs by making it with: new RULES rooms=dms",
                    )
                await self._store.bind(plan.table_id, plan.site.key, _VETTED + player.user, "yes")

    async def clear(self, table_id: str, site: Site) -> None:
        async with self._lock(table_id):
            bindings = await self._store.bindings(table_id, site.key)
            # In reverse order of name, the category goes last.
            for name in sorted(
                (name for name in bindings if name.startswith(CHANNEL) and bindings[name]), reverse=True
            ):
                with errors.translated("delete the game's channels"), contextlib.suppress(discord.NotFound):
                    await self._rest.delete_channel(bindings[name])
                await self._store.bind(table_id, site.key, name, "")

    async def audit(self, guild: discord.Guild, channel_id: int | None = None) -> None:
        """Have rooms mended whose channels were deleted or changed by hand: one channel's, or all in the server."""
        site = f"{DISCORD}:{guild.id}"
        if channel_id is None:
            tables = [game.id for game in await self._store.listings(f"site {site}")]
        else:
            tables = list({table_id for table_id, _ in await self._store.bound(site, str(channel_id))})
        for table_id in tables:
            async with self._lock(table_id):
                bindings = await self._store.bindings(table_id, site)
            channels = {name.removeprefix(CHANNEL): made for name, made in bindings.items() if name.startswith(CHANNEL)}
            changed = [
                key
                for key, made in channels.items()
                if made and channel_id in (None, int(made)) and _seen(guild, made) != bindings.get(_ACCESS + key)
            ]
            everything = any(key.startswith("category") for key in changed)
            for room in {key.partition(":")[2] for key in (channels if everything else changed)} - {""}:
                await self._host.courier.recheck(table_id, site, room)


def _matches(channel: Json, wanted: _Wanted) -> bool:
    """A channel may be renamed, or moved to another category, if it stays as private as it was."""
    placed = wanted.parent is None or channel.get("parent_id")
    return bool(placed) and _digest(channel.get("permission_overwrites", ())) == _digest(wanted.overwrites)


def _seen(guild: discord.Guild, channel_id: str) -> str:
    """The digest of a channel's overwrites as the gateway last described them. Empty if it is gone."""
    channel = guild.get_channel(int(channel_id))
    if channel is None:
        return ""
    pairs = {target.id: overwrite.pair() for target, overwrite in channel.overwrites.items()}
    return _digest({"id": target, "allow": allow.value, "deny": deny.value} for target, (allow, deny) in pairs.items())
