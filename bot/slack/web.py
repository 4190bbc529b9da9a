"""Slack's Web API, within its rate limits. Every failure is a `TryLater` or a `Declined`."""

import asyncio
import contextlib
import re
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any, TypeAlias, TypeVar

import aiohttp
from slack_sdk.errors import SlackApiError
from slack_sdk.web.async_client import AsyncWebClient
from slack_sdk.web.async_slack_response import AsyncSlackResponse
from yarl import URL

from bot.chat.service import base_url, proxy_for
from bot.chat.tasks import Locks, repeated
from bot.host.platform import Choked, TryLater
from bot.slack.codes import BAD_TOKEN, CHOKED, PASSING
from bot.slack.errors import Declined
from engine.core.refusal import Refusal

Json: TypeAlias = Mapping[str, Any]
T = TypeVar("T")

SECONDS_A_POST = 1.0
"""In one channel."""
TIMEOUT = 30
PAGE = 200
BAD_BOT_TOKEN = (
    "Slack does not accept SLACK_BOT_TOKEN. At https://api.slack.com/apps, open your app, "  # noqa: S105
    "then Install App, and copy the Bot User OAuth Token, which starts with xoxb-."
)
BAD_APP_TOKEN = (
    "Slack does not accept SLACK_APP_TOKEN. At https://api.slack.com/apps, open your app, then Basic "  # noqa: S105
    "Information, and generate an App-Level Token with the scope connections:write. It starts with xapp-."
)
_REPEATABLE = {
    *("auth.test", "apps.connections.open", "users.info", "files.info", "chat.update"),
    *(f"conversations.{verb}" for verb in ("history", "replies", "info", "list", "members", "open", "invite", "kick")),
}
_SLACKS_OWN = re.compile(r"(.+\.)?(slack|slack-gov)\.com")


@dataclass(frozen=True)
class Installation:
    """Whom the bot token stands for."""

    team: str
    team_name: str
    user: str
    bot: str
    scopes: frozenset[str] | None
    """None if Slack did not say."""


class Web(AsyncWebClient):
    """The SDK's own retries are off: they post twice when a reply is lost."""

    def __init__(self, token: str, api: str | None, session: aiohttp.ClientSession) -> None:
        base = base_url("WHITECELL_SLACK_API", api, "api") if api else AsyncWebClient.BASE_URL
        super().__init__(token=token, base_url=base, session=session, retry_handlers=[])
        self._session = session
        self._host = URL(base).host or ""
        self.proxy = proxy_for(base)  # the SDK's own choice overlooks NO_PROXY
        self._turn = Locks()
        self._last_post: dict[str, float] = {}
        self._held: dict[str, float] = {}
        """When each method that drew a 429 may be called again."""

    async def api_call(self, api_method: str, **arguments: Any) -> AsyncSlackResponse:
        if api_method in _REPEATABLE:
            return await repeated(lambda: self._call(api_method, api_method, arguments), may_work_at_once)
        if api_method != "chat.postMessage":
            return await self._call(api_method, api_method, arguments)
        channel = arguments["json"]["channel"]
        async with self._turn(channel):
            await asyncio.sleep(self._last_post.get(channel, 0) + SECONDS_A_POST - time.monotonic())
            try:
                return await self._call(api_method, channel, arguments)
            finally:
                self._last_post[channel] = time.monotonic()

    async def _call(self, method: str, limit: str, arguments: Json) -> AsyncSlackResponse:
        if (wait := self._held.get(limit, 0) - time.monotonic()) > SECONDS_A_POST:
            raise TryLater(wait)
        await asyncio.sleep(wait)
        try:
            with _reaching():
                return await super().api_call(method, **arguments)
        except SlackApiError as error:
            response = error.response
            if not isinstance(response, AsyncSlackResponse):  # the body was not JSON
                raise (Choked if getattr(response, "status", 0) == 500 else TryLater) from error
            body = response.data if isinstance(response.data, dict) else {}
            failure = _failure(response.status_code, response.headers, body)
            if isinstance(failure, TryLater) and failure.seconds:
                self._held[limit] = time.monotonic() + failure.seconds
            raise failure from failure.__cause__

    async def as_a_member(self, channel: str, call: Callable[[], Awaitable[T]]) -> T:
        """A bot can post in any public channel, but must join one to read it."""
        try:
            return await call()
        except Declined as error:
            if error.code != "not_in_channel":
                raise
        await self.conversations_join(channel=channel)
        return await call()

    async def sign_in(self) -> Installation:
        with _token(self.token or "", BAD_BOT_TOKEN):
            answer = await self.auth_test()
        if not answer.get("user_id") or (self.token or "").startswith(("xoxp-", "xapp-")):
            raise Refusal(BAD_BOT_TOKEN)
        granted = {name.lower(): value for name, value in answer.headers.items()}.get("x-oauth-scopes")
        scopes = None if granted is None else frozenset(granted.replace(",", " ").split())
        team = answer.get("team_id", "")
        return Installation(team, answer.get("team", team), answer["user_id"], answer.get("bot_id", ""), scopes)

    async def socket_address(self, app_token: str) -> str:
        with _token(app_token.strip(), BAD_APP_TOKEN):
            return str((await self.apps_connections_open(app_token=app_token.strip()))["url"])

    @property
    def _open_session(self) -> aiohttp.ClientSession:
        if self._session.closed:  # the socket dropped between two calls of one post
            raise TryLater(1)
        return self._session

    async def respond(self, url: str, message: Json) -> None:
        """Use an interaction's `response_url`."""
        with _reaching():
            async with self._open_session.post(url, json=message, proxy=self.proxy) as response:
                if response.status != 200:
                    raise _failure(response.status, response.headers, {})

    async def upload(self, url: str, data: bytes) -> None:
        with _reaching():
            async with self._open_session.post(url, data=data, proxy=self.proxy) as response:
                if response.status != 200:
                    raise _failure(response.status, response.headers, {})

    async def download(self, url: str, most: int) -> tuple[bytes, str]:
        """A file's content, cut just past `most` bytes, and its type. The token goes to Slack alone."""
        host = URL(url).host or ""
        if host != self._host and not _SLACKS_OWN.fullmatch(host):
            raise Declined("file_is_elsewhere")
        data, headers = bytearray(), {"Authorization": f"Bearer {self.token}"}
        with _reaching():
            async with self._open_session.get(url, headers=headers, proxy=self.proxy) as response:
                if response.status != 200:
                    raise _failure(response.status, response.headers, {})
                while len(data) <= most and (chunk := await response.content.readany()):
                    data += chunk
                return bytes(data), response.content_type


@contextlib.asynccontextmanager
async def opened(token: str, api: str | None) -> AsyncIterator[Web]:
    async with aiohttp.ClientSession(timeout=aiohttp.ClientTimeout(total=TIMEOUT)) as session:
        yield Web(token, api, session)


async def listing(method: Callable[..., Awaitable[AsyncSlackResponse]], key: str, **asked: Any) -> AsyncIterator[Any]:
    """Every item of a list. Only the cursor says that there is no more: a page can be short, or empty."""
    cursor = None
    while True:
        page = await method(cursor=cursor, limit=PAGE, **asked)
        items: list[Any] = page.get(key) or []
        for item in items:
            yield item
        more: Json = page.get("response_metadata") or {}
        if not (cursor := more.get("next_cursor")):
            return


def may_work_at_once(error: Exception) -> bool:
    return isinstance(error, TryLater) and not error.seconds and not isinstance(error.__cause__, TimeoutError)


@contextlib.contextmanager
def _reaching() -> Iterator[None]:
    try:
        yield
    except (aiohttp.ClientError, OSError, TimeoutError) as error:
        raise TryLater from error


@contextlib.contextmanager
def _token(token: str, refusal: str) -> Iterator[None]:
    if not re.fullmatch(r"[!-~]+", token):
        raise Refusal(refusal)
    try:
        yield
    except Declined as error:
        if error.code in BAD_TOKEN or error.code == "missing_scope":
            raise Refusal(refusal) from error
        raise


def _failure(status: int, headers: Mapping[str, str], body: Json) -> TryLater | Declined:
    declined = Declined(body.get("error") or f"HTTP {status}", body.get("needed", ""))
    if status not in (408, 429) and status < 500 and declined.code not in PASSING:
        return declined
    asked = {name.lower(): value for name, value in headers.items()}.get("retry-after", "")
    kind = Choked if declined.code in CHOKED else TryLater
    later = kind(float(asked) if re.fullmatch(r"\d+(\.\d+)?", asked) else None)
    later.__cause__ = declined
    return later
