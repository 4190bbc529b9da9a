"""What `whitecell doctor` says about Discord. It only reads, and is safe beside a running bot."""

import discord

from bot.discord import codes, connection, errors, permissions
from bot.discord.library import Json, Rest
from bot.discord.sites import CHANNELS_A_SERVER
from bot.host.platform import Finding
from engine.core.refusal import Refusal, listed

SERVERS_A_PAGE = 200
SMALLEST_GAME = 9
"""Channels: a category, and two for each of four rooms."""


async def examine(token: str, api: str | None) -> list[Finding]:
    findings: list[Finding] = []
    try:
        client = connection.new_client(api)
        async with connection.signed_in(client, token):
            findings.append(Finding(True, f"Discord accepts the token of {client.user.name if client.user else ''}."))
            if client.application and client.application.interactions_endpoint_url:
                words = "Discord sends commands to a web address, not to White Cell. In the developer portal, under"
                findings.append(Finding(False, f"{words} General Information, empty Interactions Endpoint URL."))
            findings.append(Finding(True, f"Invite link: {permissions.invite_link(client.application_id or 0)}"))
            findings += await _servers(client)
    except Refusal as refusal:
        findings.append(Finding(False, str(refusal)))
    except errors.FAILURES as error:
        words = f"Discord did not answer ({errors.brief(error)})."
        findings.append(Finding(False, f"{words} Check the network{' and WHITECELL_DISCORD_API' if api else ''}."))
    return findings


async def servers_of(client: discord.Client) -> list[Json]:
    servers = page = await Rest(client).servers(SERVERS_A_PAGE)
    while len(page) == SERVERS_A_PAGE:
        page = await Rest(client).servers(SERVERS_A_PAGE, after=str(page[-1]["id"]))
        servers = [*servers, *page]
    return servers


async def _servers(client: discord.Client) -> list[Finding]:
    servers = await servers_of(client)
    if not servers:
        return [Finding(False, "The bot is in no Discord server yet. Open the invite link to add it to one.")]
    findings = []
    for server in servers:
        name, held = server["name"], discord.Permissions(int(server.get("permissions", 0)))
        shut_out = False
        with errors.optional("read a server's settings"):
            shut_out = await permissions.lacks_two_factor(client, str(server["id"]))
        if shut_out:  # Discord then leaves those permissions out of the list, although the bot's role has them
            findings.append(Finding(False, f"In {name}, the bot cannot build rooms. {codes.NO_TWO_FACTOR}"))
        elif not held.administrator and (names := permissions.lacking(held, permissions.ASKED)):
            mend = "Open the invite link again, or give that to its role."
            findings.append(Finding(False, f"In {name}, the bot lacks {listed(names)}. {mend}"))
        else:
            findings.append(Finding(True, f"In {name}, the bot has every permission that it needs."))
        with errors.optional("list a server's channels"):
            count = len(await Rest(client).channels(str(server["id"])))
            if count + SMALLEST_GAME > CHANNELS_A_SERVER:
                words = f"{name} has {count} of Discord's {CHANNELS_A_SERVER} channels, and a game needs"
                findings.append(Finding(False, f"{words} {SMALLEST_GAME} or more. Delete some, or use rooms=dms."))
    return findings
