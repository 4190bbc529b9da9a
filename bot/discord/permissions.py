"""What White Cell needs in a server, and what it and other members hold there."""

from dataclasses import dataclass

import discord
from discord import Permissions

from bot.discord.library import Rest

TO_POST = Permissions(view_channel=True, send_messages=True, embed_links=True)
TO_POST_IN_A_THREAD = Permissions(view_channel=True, send_messages_in_threads=True, embed_links=True)
TO_READ = Permissions(TO_POST.value, attach_files=True, read_message_history=True)
NEEDED = Permissions(TO_READ.value, manage_channels=True, manage_roles=True, connect=True, speak=True)
"""No game can be built without these."""
FOR_MEMBERS = Permissions(
    TO_READ.value, create_public_threads=True, send_messages_in_threads=True, connect=True, speak=True
)
FOR_THE_BOT = Permissions(FOR_MEMBERS.value, manage_channels=True, pin_messages=True, move_members=True)
"""Manage Roles is not here, because only an Administrator may put it in an overwrite."""
ASKED = NEEDED | FOR_THE_BOT

_SHOWN_AS = {"read_messages": "View Channels"}


def lacking(held: Permissions, wanted: Permissions) -> list[str]:
    """By the names in Discord's settings."""
    names = [name for name, on in wanted if on and not getattr(held, name)]
    return [_SHOWN_AS.get(name) or name.replace("_", " ").title().replace(" In ", " in ") for name in names]


def invite_link(application: int) -> str:
    link = discord.utils.oauth_url(application, permissions=ASKED, scopes=("bot", "applications.commands"))
    return f"{link}&integration_type=0"  # to a server, not to a user


@dataclass(frozen=True)
class Standing:
    """One member's place in a server."""

    guild: str
    user: str
    roles: frozenset[str]
    owner: bool
    held: Permissions


async def lacks_two_factor(client: discord.Client, guild_id: str) -> bool:
    """A server can require it of whoever manages channels. A bot has it if its owner does."""
    rest = Rest(client)
    return bool((await rest.server(guild_id)).get("mfa_level")) and not (await rest.account()).get("mfa_enabled", True)


async def standing(client: discord.Client, guild_id: str, user: str) -> Standing:
    """Asked afresh: without a privileged intent, discord.py keeps no members."""
    guild, member = await Rest(client).server(guild_id), await Rest(client).member(guild_id, user)
    roles, value = frozenset(map(str, member["roles"])), 0
    for role in guild["roles"]:
        if str(role["id"]) in {guild_id, *roles}:
            value |= int(role["permissions"])
    owner = str(guild.get("owner_id")) == user
    held = Permissions.all() if owner or Permissions(value).administrator else Permissions(value)
    return Standing(guild_id, user, roles, owner, held)
