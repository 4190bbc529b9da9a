"""A discord.py client, signed in, at Discord's address or at another."""

import contextlib
import re
from collections.abc import AsyncIterator
from typing import Any

import discord

from bot.chat.service import base_url, proxy_for
from bot.discord import library
from bot.discord.pace import Pace
from bot.discord.shards import Shards
from engine.core.refusal import Refusal

BAD_TOKEN = (
    "Discord does not accept DISCORD_TOKEN. At https://discord.com/developers/applications, "  # noqa: S105
    "open your application, then Bot, then Reset Token, and use the new one."
)


def new_client(api: str | None, shards: Shards | None = None) -> discord.AutoShardedClient:
    """It asks for no privileged intent, and mentions nobody unless a message names them."""
    if api:
        library.use_api(base_url("WHITECELL_DISCORD_API", api, "api/v10"))
    # The bot never joins a call, so the voice libraries are not missed.
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    chosen: dict[str, Any] = (
        {"shard_ids": list(shards.ids), "shard_count": shards.count} if shards and shards.ids else {}
    )
    return discord.AutoShardedClient(
        **chosen,
        intents=discord.Intents(guilds=True, dm_messages=True, voice_states=True),
        allowed_mentions=discord.AllowedMentions.none(),
        max_messages=None,
        http_trace=Pace(),
        proxy=proxy_for(library.api_address()),
    )


@contextlib.asynccontextmanager
async def signed_in(client: discord.Client, token: str) -> AsyncIterator[None]:
    """Raises a `Refusal` for a bad token. The client is closed on the way out."""
    if not re.fullmatch(r"[!-~]+", token.strip()):
        raise Refusal(BAD_TOKEN)
    async with client:
        try:
            await client.login(token)
        except discord.LoginFailure as error:
            raise Refusal(BAD_TOKEN) from error
        yield


async def stay_with_this_gateway(client: discord.Client) -> None:
    """When it cannot resume, discord.py goes back to Discord's own gateway, whatever the API named."""
    library.use_gateway(await library.Rest(client).gateway_address())
