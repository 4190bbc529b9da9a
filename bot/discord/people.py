"""Who is acting, and whom a typed name means."""

from collections.abc import Mapping
from typing import Any

import discord

from bot.chat import records
from bot.chat.paging import MENTION
from bot.discord import errors
from bot.discord.library import Rest
from bot.discord.markup import DISCORD
from bot.host.messages import Origin
from engine.core.people import Identity
from engine.core.refusal import Refusal
from engine.store.store import Store

REMEMBERED = 5_000
SEARCHED = 100


def identity(user: object, name: str) -> Identity:
    return Identity(platform=DISCORD, user=str(user), name=name)


def _names(member: Mapping[str, Any]) -> list[str]:
    """The one that the server shows comes first."""
    user = member["user"]
    return [name for name in (member.get("nick"), user.get("global_name"), user["username"]) if name]


class People:
    def __init__(self, client: discord.Client, store: Store) -> None:
        self._rest = Rest(client)
        self._store = store
        self._met: dict[tuple[str, str], Identity] = {}
        """Members whom an interaction has described, so that a roster needs no request for each."""

    async def origin(self, interaction: discord.Interaction) -> Origin:
        user, event = interaction.user, str(interaction.id)
        if interaction.guild_id is None:
            return await self.in_private(user.id, user.display_name, event)
        place, held = str(interaction.guild_id), interaction.permissions
        person = identity(user.id, user.display_name)
        self._meet(place, person)
        data: Mapping[str, Any] = interaction.data or {}
        resolved = data.get("resolved", {})
        for picked, member in resolved.get("members", {}).items():
            if (account := resolved.get("users", {}).get(picked)) and not account.get("bot"):
                self._meet(place, identity(picked, _names({**member, "user": account})[0]))
        channel = str(interaction.channel_id or data.get("channel_id") or "")
        if isinstance(thread := interaction.channel, discord.Thread):
            in_a_room = await self._store.bound(f"{DISCORD}:{place}", str(thread.parent_id))
            channel = str(thread.parent_id) if in_a_room else channel
        admin = held.administrator or held.manage_guild
        may_start, to_start = admin or held.manage_channels, "the Manage Channels permission"
        return Origin(person, place, channel, event, may_start=may_start, admin=admin, to_start=to_start)

    async def in_private(self, user: object, name: str, event: str) -> Origin:
        """A DM carries no nickname, so people keep the name that their game knows them by."""
        person = identity(user, name)
        return Origin(await records.seated_as(self._store, person) or person, event_id=event)

    def _meet(self, place: str, person: Identity) -> None:
        self._met[place, person.user] = person
        if len(self._met) > REMEMBERED:
            del self._met[next(iter(self._met))]

    async def find(self, text: str, place: str) -> Identity | None:
        mention = MENTION.fullmatch(text.strip())
        try:
            if mention and mention[1].isdecimal():
                return await self._by_id(mention[1], place)
            return await self._by_name(text.strip().removeprefix("@"), place) if place else None
        except errors.FAILURES as error:
            if mention and errors.passing(error):
                raise Refusal("Discord did not tell me who that is. Send it again in a moment.") from error
            return None

    async def _by_id(self, user: str, place: str) -> Identity | None:
        # Someone who has left the server must still be nameable, to be replaced.
        if known := self._met.get((place, user)) or await records.seated_as(self._store, identity(user, "")):
            return known
        member = await self._rest.member(place, user)
        return None if member["user"].get("bot") else identity(user, _names(member)[0])

    async def _by_name(self, name: str, place: str) -> Identity | None:
        members = await self._rest.members_named(place, name, SEARCHED) if name else []
        found = [
            identity(member["user"]["id"], _names(member)[0])
            for member in members
            if name.casefold() in map(str.casefold, _names(member)) and not member["user"].get("bot")
        ]
        return found[0] if len(found) == 1 else None
