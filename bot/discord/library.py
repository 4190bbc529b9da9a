"""All that White Cell uses of discord.py beyond its public interface.

The public calls need cached servers and members, which a bot without privileged intents, or without the shard, lacks.
`tests/bot/discord/test_library.py` fails when the library changes any of this.
"""

from collections.abc import Mapping, Sequence
from functools import partial
from types import SimpleNamespace
from typing import Any, TypeAlias, cast

import aiohttp
import discord
import yarl
from discord.gateway import DiscordWebSocket
from discord.http import Route

from bot.chat.tasks import repeated

Json: TypeAlias = Mapping[str, Any]


def api_address() -> str:
    return Route.BASE


def use_api(address: str) -> None:
    Route.BASE = address


def use_gateway(address: str) -> None:
    DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(address)


def credentials(client: discord.Client) -> dict[str, Any]:
    """The options with which aiohttp makes a request as this client would."""
    http = client.http
    headers = {"Authorization": f"Bot {http.token}", "User-Agent": http.user_agent}
    return {"headers": headers, "proxy": http.proxy, "proxy_auth": http.proxy_auth}


async def send_heartbeat(client: discord.AutoShardedClient, shard: int) -> bool:
    """Send one ahead of its time. Returns False if the shard's socket is not yet beating, or no longer."""
    socket = client._get_websocket(shard_id=shard)
    if socket._keep_alive:
        await socket.send_as_json(socket._keep_alive.beat())
    return bool(socket._keep_alive)


def user_named(user: str) -> discord.abc.Snowflake:
    """For a list of users in a request. discord.py sends the id as it finds it, and Discord wants a string."""
    return cast("discord.abc.Snowflake", SimpleNamespace(id=user))


def picked_user(user: str) -> discord.SelectDefaultValue:
    return discord.SelectDefaultValue.from_user(user_named(user))


def _may_work_at_once(error: Exception) -> bool:
    """discord.py has tried the other failures again by itself."""
    unavailable = isinstance(error, discord.HTTPException) and error.status == 503
    return unavailable or (isinstance(error, aiohttp.ClientError) and not isinstance(error, TimeoutError))


class Rest:
    """Discord's REST API, with ids as strings and answers as JSON. Each call may raise any of `errors.FAILURES`."""

    def __init__(self, client: discord.Client) -> None:
        self._http = client.http

    async def _call(self, method: str, path: str, body: Any = None, query: Json | None = None, **ids: str) -> Any:
        """discord.py keeps a rate limit for each `channel_id` and `guild_id`."""
        content = {} if body is None else {"json": body}
        request = partial(self._http.request, Route(method, path, **ids), params=query, **content)
        return await (repeated(request, _may_work_at_once) if method in ("GET", "PUT", "PATCH") else request())

    async def download(self, url: str) -> bytes:
        return await self._http.get_from_cdn(url)

    # The application

    async def gateway_address(self) -> str:
        return str((await self._call("GET", "/gateway/bot"))["url"])

    async def account(self) -> Json:
        return dict(await self._call("GET", "/users/@me"))

    async def commands(self, application: str) -> list[Json]:
        return list(await self._call("GET", "/applications/{application}/commands", application=application))

    async def set_commands(self, application: str, commands: Sequence[Json]) -> None:
        await self._call("PUT", "/applications/{application}/commands", commands, application=application)

    # Servers and their members

    async def servers(self, most: int, after: str = "0") -> list[Json]:
        return list(await self._call("GET", "/users/@me/guilds", query={"limit": most, "after": after}))

    async def server(self, guild: str) -> Json:
        return dict(await self._call("GET", "/guilds/{guild_id}", guild_id=guild))

    async def member(self, guild: str, user: str) -> Json:
        return dict(await self._call("GET", "/guilds/{guild_id}/members/{user}", guild_id=guild, user=user))

    async def members_named(self, guild: str, start: str, most: int) -> list[Json]:
        query = {"query": start, "limit": most}
        return list(await self._call("GET", "/guilds/{guild_id}/members/search", query=query, guild_id=guild))

    async def hang_up(self, guild: str, user: str) -> None:
        await self._call("PATCH", "/guilds/{guild_id}/members/{user}", {"channel_id": None}, guild_id=guild, user=user)

    # Channels

    async def channels(self, guild: str) -> list[Json]:
        """Those that the bot can see."""
        return list(await self._call("GET", "/guilds/{guild_id}/channels", guild_id=guild))

    async def create_channel(self, guild: str, settings: Json) -> Json:
        return dict(await self._call("POST", "/guilds/{guild_id}/channels", settings, guild_id=guild))

    async def edit_channel(self, channel: str, settings: Json) -> Json:
        return dict(await self._call("PATCH", "/channels/{channel_id}", settings, channel_id=channel))

    async def set_overwrite(self, channel: str, entry: Json) -> None:
        body = {key: entry[key] for key in ("type", "allow", "deny")}
        await self._call("PUT", "/channels/{channel_id}/permissions/{who}", body, channel_id=channel, who=entry["id"])

    async def delete_channel(self, channel: str) -> None:
        await self._call("DELETE", "/channels/{channel_id}", channel_id=channel)

    async def open_thread(self, channel: str, message: str, name: str, archived_after: int) -> None:
        body = {"name": name, "auto_archive_duration": archived_after}
        await self._call("POST", "/channels/{channel_id}/messages/{id}/threads", body, channel_id=channel, id=message)

    async def open_dm(self, user: str) -> str:
        return str((await self._call("POST", "/users/@me/channels", {"recipient_id": user}))["id"])
