"""DMs on Discord, and the files that come with a command."""

from collections.abc import Mapping, Sequence
from datetime import UTC, datetime
from functools import partial
from typing import Any

import discord

from bot.chat import answers
from bot.chat.direct import DirectMessage, Directs, Unrecorded, Untold
from bot.discord import errors, markup, posting
from bot.discord.library import Rest
from bot.discord.people import People
from bot.files import uploads
from bot.files.uploads import Upload
from bot.host.host import Host
from bot.host.messages import Origin
from bot.host.platform import Parcel
from engine.core import limits
from engine.core.refusal import Refusal

LONG_MESSAGE = "message.txt"
"""What Discord turns a pasted text into when it is too long for a message."""


async def download(client: discord.Client, attachments: Sequence[Mapping[str, Any]]) -> list[Upload]:
    for attachment in attachments:
        uploads.check_size(attachment["filename"], attachment["size"])
    fetched = []
    for attachment in attachments:
        try:
            fetched.append(Upload(attachment["filename"], await Rest(client).download(attachment["url"])))
        except errors.FAILURES as error:
            raise answers.not_fetched(attachment["filename"]) from error
    return fetched


def described(attachment: discord.Attachment) -> dict[str, Any]:
    return {"filename": attachment.filename, "size": attachment.size, "url": attachment.url}


class DiscordDirects(Directs):
    def __init__(
        self, host: Host, client: discord.Client, people: People, unrecorded: Unrecorded, untold: Untold | None = None
    ) -> None:
        super().__init__(host, markup.DISCORD, unrecorded, untold)
        self._client = client
        self._people = people

    async def received(self, message: discord.Message) -> None:
        if message.guild is None and _is_command(message):
            await self.heard(await self._read(message))

    async def origin(self, message: DirectMessage) -> Origin:
        return await self._people.in_private(message.user, message.name, message.id)

    async def post(self, channel: str, parcel: Parcel) -> str:
        with errors.translated("send a DM"):
            return await posting.post(self._client, self._host.store, channel, parcel)

    async def open(self, user: str) -> str:
        with errors.translated("send a DM"):
            return await Rest(self._client).open_dm(user)

    async def history(self, user: str, channel: str, after: float) -> Sequence[DirectMessage]:
        # Discord counts it against a bot to open many DMs, so only conversations that exist are read.
        if not channel:
            return []
        since = datetime.fromtimestamp(after, UTC)
        with errors.translated("read a DM"):
            messages = self._client.get_partial_messageable(int(channel)).history(after=since, limit=None)
            return [await self._read(message) async for message in messages if _is_command(message)]

    async def _read(self, message: discord.Message) -> DirectMessage:
        text, attachments = markup.as_meant(message.content), [described(file) for file in message.attachments]
        pasted = attachments[0] if attachments and not text else None
        if pasted and pasted["filename"] == LONG_MESSAGE and pasted["size"] <= limits.MESSAGE * 4:
            try:
                text = (await download(self._client, [pasted]))[0].data.decode(errors="replace")
                attachments = attachments[1:]
            except Refusal:
                pass  # it is tried again as an attachment, and the sender is told if that fails
        author, at = message.author, message.created_at.timestamp()
        fetch = partial(download, self._client, attachments)
        return DirectMessage(
            str(author.id), author.display_name, str(message.channel.id), str(message.id), at, text, fetch
        )


def _is_command(message: discord.Message) -> bool:
    return not message.author.bot and message.type in (discord.MessageType.default, discord.MessageType.reply)
