"""The Slack adapter under `whitecell doctor --live`.

Slack gives each event to just one of an app's sockets, so this one opens late, and shuts at once if there is another.
"""

import asyncio
import re
from collections.abc import Awaitable, Callable
from typing import Any

from pydantic import ValidationError
from slack_bolt import BoltResponse

from bot.chat.causes import Cause, Kind
from bot.chat.examined import AnotherListens, Examined, Place, chain
from bot.chat.service import OutOfReach
from bot.host.platform import TryLater
from bot.slack import errors, web
from bot.slack.adapter import SlackPlatform, _Session
from bot.slack.connection import Connection
from bot.slack.modals import Carried

_USER_ID = re.compile(r"[UW][A-Z0-9]*[0-9][A-Z0-9]*")
_UNANSWERED = 404


class ExaminedSlack(SlackPlatform, Examined):
    cleared = "The room is archived. Slack lets no bot delete one."
    _web: web.Web
    _me: web.Installation

    async def _serve(self) -> None:
        async with web.opened(self._bot_token, self._api) as self._client:
            await super()._serve()

    async def _listen(self, client: web.Web) -> None:
        self._web, self._me = client, await client.sign_in()
        self._session = session = _Session(self.host, client, self._me, self.errands, self.unrecorded, self.untold)

        @session.app.middleware
        async def only_ours(body: dict[str, Any], next_: Callable[[], Awaitable[None]]) -> BoltResponse | None:
            if not await self._is_ours(body):
                return BoltResponse(status=_UNANSWERED)  # Slack sends an event again, or tells whoever acted
            await next_()
            return None

        self.connected.set()
        await self._may_listen.wait()
        connection = Connection(session.app, client, self._app_token)
        sockets: asyncio.Queue[int] = asyncio.Queue()

        async def greeted(_: object, message: dict[str, Any], __: str | None) -> None:
            if message.get("type") == "hello":
                sockets.put_nowait(message.get("num_connections", 1))

        connection.client.message_listeners.append(greeted)
        try:
            await connection.open()
            if await sockets.get() > 1:
                raise AnotherListens
            self._listening.set()
            await connection.spent()
            raise OutOfReach("the socket dropped")
        finally:
            await connection.shut()
            await self.errands.stop()

    async def _is_ours(self, body: web.Json) -> bool:
        if body.get("type") != "view_submission":
            return any(self._is_our_button(action.get("value") or "") for action in body.get("actions") or ())
        try:
            token = Carried.model_validate_json(body["view"].get("private_metadata") or "").token
        except ValidationError:
            return False
        return await self._is_our_form(token, body["user"]["id"])

    async def places(self) -> list[Place]:
        return [Place(self._me.team, self._me.team_name)]

    def mention(self, user: str) -> str:
        return f"<@{user}>" if _USER_ID.fullmatch(user) else user

    async def is_private(self, place: str, channel: str, member: str) -> bool:
        about = (await self._web.conversations_info(channel=channel))["channel"]
        members = {user async for user in web.listing(self._web.conversations_members, "members", channel=channel)}
        return bool(about.get("is_private")) and members == {member, self._me.user}

    async def count_posts(self, channel: str) -> int:
        history = web.listing(self._web.conversations_history, "messages", channel=channel)
        return sum([one.get("user") == self._me.user and not one.get("subtype") async for one in history])

    def explain(self, error: BaseException) -> tuple[Cause, str] | None:
        links = [link for link in chain(error) if isinstance(link, errors.Declined | TryLater)]
        causes = [errors.cause(link) for link in reversed(links)]
        known = [cause for cause in causes if cause.kind is not Kind.UNKNOWN]
        return ((known or causes)[0], errors.brief(links[-1])) if links else None
