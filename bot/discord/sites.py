"""Whether a server, and a channel in it, can hold a game."""

import math

import discord

from bot.discord import codes, errors, permissions
from bot.discord.library import Rest
from engine.core.refusal import Refusal, listed
from engine.core.table import Site

CHANNELS_A_SERVER = 500
CHANNELS_A_CATEGORY = 50
REMEMBERED = 1_000


class Sites:
    def __init__(self, client: discord.Client) -> None:
        self._client = client
        self._lacking: dict[str, list[str]] = {}
        """By each channel that someone has lately acted in, the permissions that a lobby card there would lack."""

    def used_from(self, interaction: discord.Interaction) -> None:
        """Only an interaction says what the bot may do in a channel that is hidden from it."""
        in_a_thread = isinstance(interaction.channel, discord.Thread)
        wanted = permissions.TO_POST_IN_A_THREAD if in_a_thread else permissions.TO_POST
        self._lacking.pop(str(interaction.channel_id), None)
        self._lacking[str(interaction.channel_id)] = permissions.lacking(interaction.app_permissions, wanted)
        if len(self._lacking) > REMEMBERED:
            del self._lacking[next(iter(self._lacking))]

    async def check(self, site: Site, rooms: int) -> None:
        """What Discord will not say is left for the building to find."""
        with errors.optional("read the bot's permissions"):
            held = (await self._standing(site.place)).held
            if rooms and await permissions.lacks_two_factor(self._client, site.place):
                raise Refusal(f"I cannot build rooms here. {codes.NO_TWO_FACTOR} Or add rooms=dms.")
            if rooms and (names := permissions.lacking(held, permissions.NEEDED)):
                raise Refusal(
                    f"I cannot build rooms here without {listed(names)}. "
                    "An administrator can give that to White Cell's role, in Server Settings under Roles."
                )
        if names := self._lacking.get(site.lobby, []):
            raise Refusal(
                f"I cannot post the lobby card in this channel without {listed(names)}. "
                "Use another channel, or let White Cell into this one."
            )
        if rooms:
            await self._check_space(site.place, rooms)

    async def _standing(self, guild: str) -> permissions.Standing:
        try:
            return await permissions.standing(self._client, guild, str(self._client.user and self._client.user.id))
        except discord.HTTPException as error:
            if error.code not in (codes.UNKNOWN_GUILD, codes.MISSING_ACCESS):
                raise
            raise Refusal(
                "I am not a member of this server, so I cannot hold a game here. Someone who manages the server can "
                f"add me with this link: {permissions.invite_link(self._client.application_id or 0)}"
            ) from error

    async def _check_space(self, guild: str, rooms: int) -> None:
        # The API leaves out hidden channels. The gateway counts them, if this process has the server's shard.
        known = self._client.get_guild(int(guild))
        channels = len(known.channels) if known else 0
        with errors.optional("list a server's channels"):
            channels = max(channels, len(await Rest(self._client).channels(guild)))
        needed = 2 * rooms + math.ceil(2 * rooms / CHANNELS_A_CATEGORY)
        if channels + needed > CHANNELS_A_SERVER:
            raise Refusal(
                f"This game needs {needed} channels, and the server has {channels} of the {CHANNELS_A_SERVER} "
                "that Discord allows. Archive a finished game, delete some channels, or add rooms=dms."
            )
