"""White Cell on Slack."""

import asyncio
import contextlib
import logging
import re
from collections.abc import Sequence
from typing import Any

from slack_bolt.async_app import AsyncAck, AsyncApp

from bot.chat.direct import Unrecorded, Untold
from bot.chat.service import ChatPlatform, OutOfReach
from bot.chat.tasks import Tasks
from bot.host.host import Host
from bot.host.platform import Parcel, RoomGone, RoomPlan, TryLater
from bot.host.reach import Probed
from bot.slack import errors, web
from bot.slack.connection import Connection, new_app
from bot.slack.directs import SlackDirects
from bot.slack.interactions import Interactions
from bot.slack.markup import SLACK
from bot.slack.people import People
from bot.slack.posting import Poster
from bot.slack.replies import Replies
from bot.slack.rooms import Rooms
from engine.core.people import LOBBY, Identity
from engine.core.table import Site
from engine.store.database import StorageError
from renderers.text import room_name

log = logging.getLogger(__name__)

_ANY = re.compile("")


class _Session:
    """One sign-in and all that hangs on it."""

    def __init__(
        self, host: Host, client: web.Web, me: web.Installation, errands: Tasks, unrecorded: Unrecorded, untold: Untold
    ) -> None:
        self.me = me
        self.people = people = People(client, me, host.store)
        self.poster = Poster(client, host.store)
        self.rooms = Rooms(host, client, me, people)
        self.directs = SlackDirects(host, client, me, people, self.poster, unrecorded, untold)
        self.app = new_app(client, me)
        self._listen(
            self.app, Interactions(host, client, people, Replies(host, client, self.directs), errands), errands
        )

    def _listen(self, app: AsyncApp, interactions: Interactions, errands: Tasks) -> None:
        """Each listener takes everything of its kind, since what none takes is never acknowledged."""

        @app.command(_ANY)
        async def typed(ack: AsyncAck, body: dict[str, Any]) -> None:
            await interactions.typed(body)
            await ack()

        @app.action(_ANY)
        async def pressed(ack: AsyncAck, body: dict[str, Any]) -> None:
            await interactions.pressed(body)
            await ack()

        @app.message_shortcut(_ANY)
        async def quoted(ack: AsyncAck, body: dict[str, Any]) -> None:
            await interactions.quoted(body)
            await ack()

        @app.view(_ANY)
        async def submitted(ack: AsyncAck, body: dict[str, Any]) -> None:
            await ack(**await interactions.submitted(body))

        @app.event(_ANY)
        async def happened(event: dict[str, Any]) -> None:
            match event["type"]:
                case "message":
                    errands.start(self.directs.received(event))
                case "member_joined_channel":
                    errands.start(self.rooms.joined(event["channel"], event["user"]))
                case "app_home_opened" if event.get("tab", "home") == "home":
                    errands.start(interactions.opened_home(event["user"]))


class SlackPlatform(ChatPlatform, Probed):
    name = SLACK
    burst = 20

    def __init__(self, host: Host, bot_token: str, app_token: str, api: str | None = None) -> None:
        super().__init__(host)
        self._bot_token = bot_token
        self._app_token = app_token
        self._api = api
        self._session: _Session | None = None
        self._open: tuple[web.Web, Connection] | None = None

    async def run(self) -> None:
        """The API needs no socket, so answers that are under way outlast a dropped one."""
        self._session = None
        async with web.opened(self._bot_token, self._api) as self._client:
            try:
                await super().run()
            finally:
                await self.errands.stop()

    async def _serve(self) -> None:
        try:
            await self._listen(self._client)
        except (TryLater, errors.Declined, StorageError) as error:
            raise OutOfReach(errors.brief(error)) from error

    async def _listen(self, client: web.Web) -> None:
        me = await client.sign_in()
        if self._session is None or self._session.me != me:
            self._session = _Session(self._host, client, me, self.errands, self.unrecorded, self.untold)
        session, connections = self._session, list[Connection]()
        try:
            # Slack renews the socket every few hours. The next is opened before the last is closed.
            while True:
                connections.append(Connection(session.app, client, self._app_token))
                await connections[-1].open()
                self._open = client, connections[-1]
                if len(connections) > 1:
                    await connections.pop(0).shut()
                else:
                    log.info("Connected to Slack, in %s", me.team_name)
                await session.rooms.audit()
                self.connected.set()
                self.errands.start(session.directs.catch_up())
                await connections[0].spent()
                if not connections[0].is_open:
                    raise OutOfReach("the socket dropped")
        finally:
            self._open = None
            for connection in connections:
                await connection.shut()

    async def probe(self) -> list[str]:
        if self._open is None:
            return []
        client, connection = self._open
        return [""] if all(await asyncio.gather(connection.answers(), _answers(client))) else []

    @property
    def _live(self) -> _Session:
        if self._session is None or not self.connected.is_set():
            raise TryLater(1)
        return self._session

    async def send(self, parcels: Sequence[Parcel]) -> Sequence[str]:
        session, parcel = self._live, parcels[0]

        async def send_direct(channel: str) -> str:
            with errors.translated("send a DM"):
                return await session.poster.post(channel, parcel)

        if parcel.person:
            return [await session.directs.deliver(parcel.person.user, send_direct)]
        channel = parcel.channel or ""
        if parcel.room != LOBBY:
            session.rooms.guard(channel)
        try:
            with errors.translated(f"post in {room_name(parcel.room or '')}"):
                return await session.poster.post_burst(channel, parcels)
        except RoomGone:
            session.rooms.gone.add(channel)
            raise

    async def build_room(self, plan: RoomPlan) -> str:
        return await self._live.rooms.build(plan)

    async def clear_site(self, table_id: str, site: Site) -> None:
        await self._live.rooms.clear(table_id, site)

    async def find_person(self, text: str, place: str) -> Identity | None:
        with contextlib.suppress(TryLater):
            return await self._live.people.find(text)
        return None

    async def check_site(self, site: Site, rooms: int) -> None:
        with contextlib.suppress(TryLater):
            await self._live.rooms.check(site, rooms)


async def _answers(client: web.Web) -> bool:
    try:
        await client.auth_test()
    except TryLater as error:
        return bool(error.seconds)  # Slack limits each call by itself, so a limit on this one stops no other
    except errors.Declined:
        return False
    return True
