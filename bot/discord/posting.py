"""Posting a parcel to a channel, or editing the messages that it replaces."""

import contextlib
from collections.abc import Sequence

import discord

from bot.discord import errors
from bot.discord.messages import Part, parts_of
from bot.host.platform import Parcel
from engine.core.panels import PANEL


async def post(client: discord.Client, channel_id: str, parcel: Parcel) -> str:
    """Returns a receipt: the channel, then each message. Every step is safe to repeat."""
    channel, parts = client.get_partial_messageable(int(channel_id)), parts_of(parcel)
    was_in, *earlier = (parcel.replaces or channel_id).split()
    earlier = earlier if was_in == channel_id else []
    posted: list[str] = []
    for index, part in enumerate(parts):
        if index < len(earlier) and await _edit(channel, earlier[index], part):
            posted.append(earlier[index])
            continue
        if not index and parcel.replaces and parcel.notice.quiet and not _stands(parcel):
            return parcel.replaces
        nonce = f"{parcel.nonce[:20]}-{index}" if index else parcel.nonce
        message = await channel.send(nonce=nonce, **part.to_send())
        posted.append(str(message.id))
        if parcel.notice.pin and not index:
            with errors.optional("pin a message"):
                await message.pin()
    await _delete(channel, earlier[len(parts) :])
    return " ".join([channel_id, *posted])


def _stands(parcel: Parcel) -> bool:
    """A game is run from its panels, so one that was deleted comes back with its next change."""
    return parcel.notice.kind == PANEL


async def _edit(channel: discord.PartialMessageable, message: str, part: Part) -> bool:
    """False if the message has been deleted."""
    try:
        await channel.get_partial_message(int(message)).edit(**part.to_edit())
    except discord.NotFound as error:
        if error.code == errors.UNKNOWN_CHANNEL:
            raise
        return False
    return True


async def _delete(channel: discord.PartialMessageable, messages: Sequence[str]) -> None:
    for message in messages:
        with contextlib.suppress(discord.NotFound):
            await channel.get_partial_message(int(message)).delete()
