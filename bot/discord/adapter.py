"""White Cell on Discord."""

import asyncio
import logging
from collections.abc import Sequence

import discord

from bot.discord import commands, connection, errors, posting
from bot.discord.directs import DiscordDirects
from bot.discord.interactions import Interactions
from bot.discord.markup import DISCORD
from bot.discord.people import People
from bot.discord.rooms import Rooms
from bot.host.chat.errands import Errands, pauses
from bot.host.host import Host
from bot.host.platform import Parcel, Platform, RoomGone, RoomPlan, TryLater
from engine.core.people import Identity
from engine.core.refusal import Refusal
from engine.core.table import Site
from renderers.text import room_name

log = logging.getLogger(__name__)

AUTHENTICATION_FAILED = 4004
LOOK_EVERY = 5
MISSES = 4
_USED = (discord.InteractionType.component, discord.InteractionType.modal_submit)


class _Session:
    """One client and all that hangs on it. A closed client cannot be used again."""

    def __init__(self, host: Host, api: str | None, errands: Errands, connected: asyncio.Event) -> None:
        self.client = client = connection.new_client(api)
        self.people = People(client, host.store)
        self.rooms = rooms = Rooms(host, client)
        self.directs = directs = DiscordDirects(host, client, self.people)
        interactions = Interactions(host, client, self.people, errands)
        self.tree = commands.command_tree(client, interactions, errands)

        @client.event
        async def on_shard_connect(shard: int) -> None:
            connected.set()
            # Shard 0 carries the DMs. A resumed connection replays what it missed, and a new one does not.
            if shard == 0:
                log.info("Connected to Discord as %s", client.user)
                errands.start(directs.catch_up())

        @client.event
        async def on_interaction(interaction: discord.Interaction) -> None:
            if interaction.type in _USED:
                errands.start(interactions.used(interaction))

        @client.event
        async def on_message(message: discord.Message) -> None:
            errands.start(directs.received(message))

        @client.event
        async def on_guild_available(guild: discord.Guild) -> None:
            errands.start(rooms.audit(guild))

        @client.event
        async def on_guild_channel_delete(channel: discord.abc.GuildChannel) -> None:
            errands.start(rooms.audit(channel.guild, channel.id))

        @client.event
        async def on_guild_channel_update(_: discord.abc.GuildChannel, channel: discord.abc.GuildChannel) -> None:
            errands.start(rooms.audit(channel.guild, channel.id))


class DiscordPlatform(Platform):
    name = DISCORD

    def __init__(self, host: Host, token: str, api: str | None = None) -> None:
        self.connected = asyncio.Event()
        self.errands = Errands()
        self._host = host
        self._token = token
        self._api = api
        self._session: _Session | None = None

    async def run(self) -> None:
        """Serve until cancelled, through any failure of the network. A bad token is a `Refusal`."""
        waits = pauses()
        while True:
            try:
                await self._serve()
            except (discord.ConnectionClosed, discord.GatewayNotFound, *errors.FAILURES) as error:
                if isinstance(error, discord.ConnectionClosed) and error.code == AUTHENTICATION_FAILED:
                    raise Refusal(connection.BAD_TOKEN) from error
                log.warning("Discord is out of reach (%s). Trying again", errors.brief(error))
            finally:
                waits = pauses() if self.connected.is_set() else waits
                self.connected.clear()
            await asyncio.sleep(next(waits))

    async def _serve(self) -> None:
        self._session = session = _Session(self._host, self._api, self.errands, self.connected)
        async with connection.signed_in(session.client, self._token):
            if self._api:
                await connection.stay_with_this_gateway(session.client)
            self.errands.start(commands.register(session.tree))
            # discord.py swallows a cancellation that comes while it reconnects, so it runs in a task of its own.
            listening = asyncio.create_task(session.client.connect())
            try:
                await self._watch(session.client, listening)
            finally:
                await self.errands.stop()
                await session.client.close()
                listening.cancel()
                await asyncio.gather(listening, return_exceptions=True)

    async def _watch(self, client: discord.AutoShardedClient, listening: "asyncio.Task[None]") -> None:
        """Give up on a shard that stays cut off: discord.py's own pauses grow to a quarter of an hour."""
        misses = 0
        while misses < MISSES:
            if (await asyncio.wait([listening], timeout=LOOK_EVERY))[0]:
                return listening.result()
            misses = misses + 1 if any(shard.is_closed() for shard in client.shards.values()) else 0
        raise ConnectionError

    @property
    def _live(self) -> _Session:
        if self._session is None or not self.connected.is_set() or self._session.client.is_closed():
            raise TryLater(1)
        return self._session

    async def send(self, parcels: Sequence[Parcel]) -> Sequence[str]:
        session, parcel = self._live, parcels[0]
        if parcel.person is None:
            with errors.translated(f"post in {room_name(parcel.room or '')}"):
                return [await posting.post(session.client, self._host.store, parcel.channel or "", parcel)]
        channel = await session.directs.channel(parcel.person.user)
        try:
            with errors.translated("send a DM"):
                return [await posting.post(session.client, self._host.store, channel, parcel)]
        except RoomGone as error:
            await session.directs.remember(parcel.person.user, "")
            raise TryLater from error

    async def build_room(self, plan: RoomPlan) -> str:
        return await self._live.rooms.build(plan)

    async def clear_site(self, table_id: str, site: Site) -> None:
        await self._live.rooms.clear(table_id, site)

    async def find_person(self, text: str, place: str) -> Identity | None:
        return await self._session.people.find(text, place) if self._session else None

    async def check_site(self, site: Site, rooms: int) -> None:
        if self._session:
            await self._session.rooms.check(site, rooms)
