"""The Discord adapter under `whitecell doctor --live`.

Discord sends every event to each connection of a bot, so this one must leave all but its own unanswered.
"""

from collections.abc import Mapping
from typing import Any

import discord

from bot.chat.causes import Cause
from bot.chat.examined import Examined, Place, chain
from bot.discord import doctor, errors, modals
from bot.discord.adapter import DiscordPlatform
from bot.discord.interactions import Interactions
from bot.discord.library import Rest

_RECENT = 50


class ExaminedDiscord(DiscordPlatform, Examined):
    cleared = "The room is deleted."

    async def _stand_by(self) -> None:
        """The adapter posts, and keeps off the gateway, for as long as this takes."""
        self.connected.set()
        session = self._live
        client, interactions = session.client, Interactions(self.host, session.client, session.people, self.errands)

        @client.event
        async def on_shard_connect(shard: int) -> None:
            if shard == 0:  # it carries the DMs
                self._listening.set()

        @client.event
        async def on_interaction(interaction: discord.Interaction) -> None:
            if await self._is_ours(interaction):
                self.errands.start(interactions.used(interaction))

        @client.event
        async def on_message(_: discord.Message) -> None:
            """A DM is for the White Cell that has the games, which reads it when it next connects."""

        async def take_no_command(_: discord.Interaction) -> bool:
            return False

        session.tree.interaction_check = take_no_command  # type: ignore[method-assign]
        await self._may_listen.wait()

    async def _is_ours(self, interaction: discord.Interaction) -> bool:
        data: Mapping[str, Any] = interaction.data or {}
        match data.get("custom_id", "").split("|"):
            case [modals.MODAL, token, *_]:
                return await self._is_our_form(token, str(interaction.user.id))
        return self._is_our_button(data.get("custom_id", ""))

    async def places(self) -> list[Place]:
        return [Place(str(server["id"]), server["name"]) for server in await doctor.servers_of(self._live.client)]

    def mention(self, user: str) -> str:
        return f"<@{user}>" if user.isdecimal() else user

    async def is_private(self, place: str, channel: str, member: str) -> bool:
        listed = [one for one in await Rest(self._live.client).channels(place) if str(one["id"]) == channel]
        entries = {str(entry["id"]): entry for one in listed for entry in one.get("permission_overwrites", ())}

        def may_view(target: str, how: str) -> bool:
            return target in entries and discord.Permissions(int(entries[target][how])).view_channel

        return may_view(place, "deny") and may_view(member, "allow")

    async def count_posts(self, channel: str) -> int:
        client = self._live.client
        history = client.get_partial_messageable(int(channel)).history(limit=_RECENT)
        return sum([one.author == client.user and one.type is discord.MessageType.default async for one in history])

    def explain(self, error: BaseException) -> tuple[Cause, str] | None:
        found = next((link for link in chain(error) if isinstance(link, errors.FAILURES)), None)
        return (errors.cause(found), errors.brief(found)) if found else None
