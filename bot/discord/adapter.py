"""White Cell on Discord."""

import asyncio
import contextlib
import logging
import random
from collections.abc import Iterator, Sequence

import aiohttp
import discord

from bot.chat.direct import Unrecorded, Untold
from bot.chat.service import ChatPlatform, OutOfReach
from bot.chat.tasks import Tasks
from bot.discord import commands, connection, errors, posting
from bot.discord.directs import DiscordDirects
from bot.discord.interactions import Interactions
from bot.discord.markup import DISCORD
from bot.discord.people import People
from bot.discord.pulse import Pulse
from bot.discord.rooms import Rooms
from bot.discord.shards import Shards
from bot.host.host import Host
from bot.host.platform import Parcel, RoomPlan, TryLater
from bot.host.reach import Probed
from engine.core.people import Identity
from engine.core.refusal import Refusal
from engine.core.table import Site
from engine.store.database import StorageError
from renderers.text import room_name

log = logging.getLogger(__name__)

AUTHENTICATION_FAILED = 4004
LOOK_EVERY = 1
MISSES = 3
"""For each shard, since Discord lets them connect only one at a time."""
_USED = (discord.InteractionType.component, discord.InteractionType.modal_submit)


class _Session:
    """One client and all that hangs on it. A closed client cannot be used again."""

    def __init__(
        self,
        host: Host,
        api: str | None,
        shards: Shards,
        errands: Tasks,
        connected: asyncio.Event,
        unrecorded: Unrecorded,
        untold: Untold,
    ) -> None:
        self.client = client = connection.new_client(api, shards)
        self.people = People(client, host.store)
        self.rooms = rooms = Rooms(host, client)
        self.directs = directs = DiscordDirects(host, client, self.people, unrecorded, untold)
        interactions = Interactions(host, client, self.people, errands)
        self.tree = commands.command_tree(client, interactions, errands)

        @client.event
        async def on_shard_connect(shard: int) -> None:
            connected.set()
            if shard == min(shards.ids, default=0):
                log.info("Connected to Discord as %s", client.user)
            # Shard 0 carries the DMs. A resumed connection replays what it missed, and a new one does not.
            if shard == 0:
                errands.start(directs.catch_up())

        @client.event
        async def on_interaction(interaction: discord.Interaction) -> None:
            rooms.sites.used_from(interaction)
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
            if isinstance(channel, discord.VoiceChannel) and channel.voice_states:
                errands.start(rooms.audit_call(channel))


class DiscordPlatform(ChatPlatform, Probed):
    name = DISCORD

    def __init__(self, host: Host, token: str, api: str | None = None, shards: Shards | None = None) -> None:
        super().__init__(host)
        self._token = token
        self._api = api
        self._shards = shards or Shards()
        self._session: _Session | None = None
        self._pulse: Pulse | None = None

    async def _serve(self) -> None:
        try:
            await self._listen()
        except (discord.ConnectionClosed, discord.GatewayNotFound, *errors.FAILURES) as error:
            if isinstance(error, discord.ConnectionClosed) and error.code == AUTHENTICATION_FAILED:
                raise Refusal(connection.BAD_TOKEN) from error
            raise OutOfReach(errors.brief(error)) from error

    async def _listen(self) -> None:
        self._session = session = _Session(
            self._host, self._api, self._shards, self.errands, self.connected, self.unrecorded, self.untold
        )
        async with aiohttp.ClientSession() as http, connection.signed_in(session.client, self._token):
            if self._api:
                await connection.stay_with_this_gateway(session.client)
            await self._stand_by()
            if min(self._shards.ids, default=0) == 0:
                self.errands.start(commands.register(session.tree))
            # discord.py swallows a cancellation that comes while it reconnects, so it runs in a task of its own.
            listening = asyncio.create_task(session.client.connect())
            self._pulse = Pulse(session.client, http)
            try:
                await self._watch(session.client, self._pulse, listening)
            finally:
                self._pulse = None
                listening.cancel()  # first too, or a shard that is still connecting logs the closed session as a fault
                await asyncio.wait([listening], timeout=1)
                await self.errands.stop()
                await session.client.close()
                listening.cancel()
                await asyncio.gather(listening, return_exceptions=True)

    async def _stand_by(self) -> None:
        """While another process has these shards, this one only posts, which needs no gateway."""
        while True:
            with contextlib.suppress(StorageError):
                if await self._shards.claim(self._host.store.leases):
                    return
                if not self.connected.is_set():
                    log.info("Another process has these Discord shards. This one takes them over if it stops")
                    self.connected.set()
            await asyncio.sleep(random.uniform(0.25, 0.75))  # noqa: S311

    async def _watch(self, client: discord.AutoShardedClient, pulse: Pulse, listening: "asyncio.Task[None]") -> None:
        """Give up on a shard that stays cut off: discord.py's own pauses grow to a quarter of an hour."""
        misses = 0
        while misses < MISSES * max(len(client.shards), 1):
            if (await asyncio.wait([listening], timeout=LOOK_EVERY))[0]:
                return listening.result()
            with contextlib.suppress(StorageError):  # nobody can take them while the database is away
                if not await self._shards.claim(self._host.store.leases):
                    raise OutOfReach("another process has taken over its shards")
            misses = misses + 1 if pulse.has_a_dead_socket else 0
        raise ConnectionError

    def connection_for(self, place: str) -> str:
        return self._shards.connection(self._shards.carrying(place))

    async def probe(self) -> list[str]:
        shards = await self._pulse.answering() if self._pulse else []
        if self._shards.count:
            return [self._shards.connection(shard) for shard in shards]
        return [""] if self._session and len(shards) == self._session.client.shard_count else []

    @property
    def _live(self) -> _Session:
        if self._session is None or not self.connected.is_set() or self._session.client.is_closed():
            raise TryLater(1)
        return self._session

    @contextlib.contextmanager
    def _calling(self) -> Iterator[_Session]:
        session = self._live
        try:
            yield session
        except RuntimeError as error:
            if session.client.is_closed():  # it was replaced while discord.py waited to repeat a call
                raise TryLater(1) from error
            raise

    async def send(self, parcels: Sequence[Parcel]) -> Sequence[str]:
        parcel = parcels[0]

        async def post(channel: str) -> str:
            with errors.translated("send a DM" if parcel.person else f"post in {room_name(parcel.room or '')}"):
                async with asyncio.timeout(errors.TIMEOUT):
                    return await posting.post(session.client, self._host.store, channel, parcel)

        with self._calling() as session:
            if parcel.person:
                return [await session.directs.deliver(parcel.person.user, post)]
            return [await post(parcel.channel or "")]

    async def build_room(self, plan: RoomPlan) -> str:
        with self._calling() as session:
            return await session.rooms.build(plan)

    async def clear_site(self, table_id: str, site: Site) -> None:
        with self._calling() as session:
            await session.rooms.clear(table_id, site)

    async def find_person(self, text: str, place: str) -> Identity | None:
        return await self._session.people.find(text, place) if self._session else None

    async def check_site(self, site: Site, rooms: int) -> None:
        if self._session:
            await self._session.rooms.check(site, rooms)
