"""Posting a parcel to a channel or one of its threads, or editing the messages that it replaces."""

import contextlib
from collections.abc import Sequence
from typing import Final

import discord

from bot.chat.splitting import is_news, look_of, shorten, under_its_thread_name
from bot.discord import codes, errors, markup
from bot.discord.library import Rest
from bot.discord.messages import Part, parts_of
from bot.host.platform import Parcel
from engine.store.store import Store

THREAD_NAME = 100
A_WEEK: Final = 10080


async def post(client: discord.Client, store: Store, room: str, parcel: Parcel) -> str:
    """Returns a receipt: the room's channel, the one posted in, each message, and their look. It is safe to repeat."""
    messages, _, before = (parcel.replaces or "").partition("#")
    look = look_of(parcel)
    if parcel.notice.quiet and before == look and messages.startswith(f"{room} "):
        return f"{messages}#{look}"
    posted = await _post(client, store, room, parcel, messages)
    return f"{posted}#{look}" if posted else parcel.replaces or ""


async def _post(client: discord.Client, store: Store, room: str, parcel: Parcel, replaces: str) -> str | None:
    was_in, channel, *earlier = (replaces or "- -").split()
    parts = parts_of(under_its_thread_name(parcel) if channel == room else parcel)
    if was_in == room and await _edit(client, channel, earlier[0], parts[0], in_a_thread=channel != room):
        return " ".join([room, channel, earlier[0], *await _rest(client, channel, parcel, parts, earlier[1:])])
    if replaces and not is_news(parcel):
        return None
    if parcel.notice.thread and parcel.site and not parcel.person:
        binding = (parcel.table_id, parcel.site.key, f"thread:{room}:{parcel.notice.thread}")
        if known := (await store.bindings(*binding[:2])).get(binding[2]):
            with contextlib.suppress(discord.NotFound):
                return await _anew(client, room, known, parcel)
        if thread := await _open_thread(client, room, parcel):
            await store.bind(*binding, thread)
            return await _anew(client, room, thread, parcel)
    return await _anew(client, room, room, under_its_thread_name(parcel))


async def _anew(client: discord.Client, room: str, channel: str, parcel: Parcel) -> str:
    parts = parts_of(parcel)
    message = await client.get_partial_messageable(int(channel)).send(nonce=parcel.nonce, **parts[0].to_send())
    if parcel.notice.pin:
        with errors.optional("pin a message"):
            await message.pin()
    return " ".join([room, channel, str(message.id), *await _rest(client, channel, parcel, parts, [])])


async def _rest(
    client: discord.Client, channel: str, parcel: Parcel, parts: Sequence[Part], earlier: Sequence[str]
) -> list[str]:
    """Make the messages after the first match, however many there were before."""
    target, posted = client.get_partial_messageable(int(channel)), []
    for index, part in enumerate(parts[1:]):
        if index < len(earlier) and await _edit(client, channel, earlier[index], part):
            posted.append(earlier[index])
        else:
            posted.append(str((await target.send(nonce=f"{parcel.nonce[:20]}-{index}", **part.to_send())).id))
    for message in earlier[len(posted) :]:
        with contextlib.suppress(discord.NotFound):
            await target.get_partial_message(int(message)).delete()
    return posted


async def _edit(client: discord.Client, channel: str, message: str, part: Part, *, in_a_thread: bool = False) -> bool:
    """False if the message has been deleted."""
    try:
        await client.get_partial_messageable(int(channel)).get_partial_message(int(message)).edit(**part.to_edit())
    except discord.HTTPException as error:
        if error.code == codes.THREAD_ARCHIVED and in_a_thread:
            await Rest(client).edit_channel(channel, {"archived": False})
            return await _edit(client, channel, message, part)
        if error.status != 404 or (error.code == codes.UNKNOWN_CHANNEL and not in_a_thread):
            raise
        return False
    return True


async def _open_thread(client: discord.Client, room: str, parcel: Parcel) -> str | None:
    """A thread takes the id of the message that it hangs from, so it cannot be opened twice. None if not allowed."""
    name = shorten(parcel.notice.thread, THREAD_NAME)
    heading = Part(f"**{markup.escape(name)}**")
    parent = await client.get_partial_messageable(int(room)).send(nonce=f"{parcel.nonce[:20]}-t", **heading.to_send())
    try:
        await Rest(client).open_thread(room, str(parent.id), name, A_WEEK)
    except discord.HTTPException as error:
        if errors.passing(error):
            raise
        if error.code != codes.THREAD_EXISTS:
            with errors.optional("delete a message"):
                await parent.delete()
            return None
    return str(parent.id)
