"""One Socket Mode connection, from its opening to its end."""

import asyncio
import contextlib
import logging
import time
from typing import Any

from slack_bolt.adapter.socket_mode.async_handler import AsyncSocketModeHandler
from slack_bolt.async_app import AsyncApp
from slack_bolt.authorization import AuthorizeResult
from slack_sdk.socket_mode.aiohttp import SocketModeClient
from slack_sdk.web.async_client import AsyncWebClient

from bot.host.platform import TryLater
from bot.slack.web import Installation, Web

OPENS_WITHIN = 5
LOOK_EVERY = 0.25
_LOOK_FOR_A_PONG_EVERY = 0.02

_library_log = logging.getLogger("slack_bolt.whitecell")
_library_log.setLevel(logging.ERROR)  # Bolt's warnings quote whole payloads, and so secrets of play


def new_app(web: Web, me: Installation) -> AsyncApp:
    """Its acknowledgement is sent when the listener returns, so a listener leaves slow work to a task."""

    async def authorize() -> AuthorizeResult:
        return AuthorizeResult(enterprise_id=None, team_id=me.team, bot_user_id=me.user, bot_id=me.bot or None)

    return AsyncApp(
        name="whitecell",
        logger=_library_log,
        client=AsyncWebClient(base_url=web.base_url),
        authorize=authorize,
        process_before_response=True,
        request_verification_enabled=False,  # the socket itself is what Slack authenticated
    )


class _Client(SocketModeClient):
    """It reports that it needs replacing. The SDK's own reconnection retries a spent address for ever."""

    def __init__(self, **arguments: Any) -> None:
        super().__init__(**arguments)
        self.spent = asyncio.Event()

    async def connect_to_new_endpoint(self, force: bool = False) -> None:
        self.spent.set()


class Connection(AsyncSocketModeHandler):
    client: _Client

    def __init__(self, app: AsyncApp, web: Web, app_token: str) -> None:
        self.app, self.app_token, self._web = app, app_token, web
        self.client = _Client(app_token=app_token, web_client=web, logger=_library_log)
        self.client.proxy = web.proxy
        self.client.last_ping_pong_time = time.time()  # or the SDK counts its first ping as answered
        self.client.socket_mode_request_listeners.append(self._handle)

    async def _handle(self, client: Any, request: Any) -> None:
        with contextlib.suppress(ConnectionResetError):  # the socket dropped before the acknowledgement could go
            await self.handle(client, request)

    async def open(self) -> None:
        self.client.wss_uri = await self._web.socket_address(self.app_token)
        try:
            async with asyncio.timeout(OPENS_WITHIN):
                await self.connect_async()  # type: ignore[no-untyped-call]
        except TimeoutError as error:
            raise TryLater from error

    async def shut(self) -> None:
        await self.close_async()  # type: ignore[no-untyped-call]

    @property
    def is_open(self) -> bool:
        return self.client.current_session is not None and not self.client.current_session.closed

    async def answers(self) -> bool:
        """Whether a ping comes back. The SDK notes the time in each pong that has the form of its own."""
        socket, sent = self.client.current_session, time.time()
        if socket is None or socket.closed:
            return False
        with contextlib.suppress(ConnectionError):
            await socket.ping(f"sdk-ping-pong:{sent}".encode())
            while not socket.closed:
                if (self.client.last_ping_pong_time or 0) >= sent:
                    return True
                await asyncio.sleep(_LOOK_FOR_A_PONG_EVERY)
        return False

    async def spent(self) -> None:
        """Wait until the socket drops, or Slack gives notice that it will close it."""
        while self.is_open and not self.client.spent.is_set():
            with contextlib.suppress(TimeoutError):
                async with asyncio.timeout(LOOK_EVERY):
                    await self.client.spent.wait()
