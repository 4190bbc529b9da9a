"""Posting a parcel to a channel or one of its threads, or editing the messages that it replaces."""

import contextlib
from collections.abc import Collection, Sequence
from typing import Final, Self

import discord
from pydantic import BaseModel

from bot.chat.doing_without import NO_FILES, NO_PIN, NO_THREAD, with_fewer_files
from bot.chat.splitting import is_known, is_news, look_of, shorten, under_its_thread_name
from bot.discord import codes, errors, markup
from bot.discord.library import Rest
from bot.discord.messages import Part, parts_of
from bot.host.platform import Parcel
from engine.store.store import Store

THREAD_NAME = 100
A_WEEK: Final = 10080
_SHUT_OUT_OF_A_THREAD = (*codes.NO_THREAD, codes.MISSING_ACCESS, codes.MISSING_PERMISSIONS)


class Receipt(BaseModel):
    room: str
    channel: str
    """The room's, or one of its threads."""
    messages: list[str]
    look: str = ""
    looks: list[str] = []
    """Of each message, so that a card that grows edits only its last."""

    @classmethod
    def read(cls, stored: str) -> Self:
        if stored.startswith("{"):
            return cls.model_validate_json(stored)
        ids, _, look = stored.partition("#")  # as the first release stored it
        room, channel, *messages = ids.split()
        return cls(room=room, channel=channel, messages=messages, look=look)


async def post(client: discord.Client, store: Store, room: str, parcel: Parcel) -> str:
    """Returns a receipt. It is safe to repeat."""
    earlier, look = Receipt.read(parcel.replaces) if parcel.replaces else None, look_of(parcel)
    if earlier and parcel.notice.spent:
        for message in earlier.messages:
            await _delete(client, earlier.channel, message)
        return ""
    if earlier and parcel.notice.quiet and not parcel.must_edit and (earlier.room, earlier.look) == (room, look):
        return earlier.model_dump_json()
    posted = await _post_what_is_allowed(client, store, room, parcel, earlier)
    return posted.model_copy(update={"look": look}).model_dump_json() if posted else parcel.replaces or ""


async def _post_what_is_allowed(
    client: discord.Client, store: Store, room: str, parcel: Parcel, earlier: Receipt | None
) -> Receipt | None:
    try:
        return await _post(client, store, room, parcel, earlier)
    except discord.HTTPException as error:
        if not (parcel.files and errors.may_be_about_files(error)):
            raise
        # Discord does not say which permission is missing. If the words go through alone, it was Attach Files.
        why = codes.NO_ATTACH_FILES if error.code == codes.MISSING_PERMISSIONS else errors.cause(error)
    posted = await _post_what_is_allowed(client, store, room, with_fewer_files(parcel), earlier)
    parcel.done_without.append(f"{NO_FILES} {why}")
    return posted


async def _post(
    client: discord.Client, store: Store, room: str, parcel: Parcel, earlier: Receipt | None
) -> Receipt | None:
    """None for a quiet edit whose message is gone."""
    if earlier and earlier.room == room:
        channel, (first, *others) = earlier.channel, earlier.messages
        parts = parts_of(under_its_thread_name(parcel) if channel == room else parcel)
        looks = [part.look for part in parts]
        pairs = zip(earlier.messages[: len(parts) - 1], earlier.looks, looks, strict=False)
        same = {message for message, before, now in pairs if before == now and is_known(parcel)}
        if first in same or await _edit(client, channel, first, parts[0], in_a_thread=channel != room):
            rest = await _rest(client, channel, parcel, parts, others, same)
            return Receipt(room=room, channel=channel, messages=[first, *rest], looks=looks)
    if earlier and not is_news(parcel):
        return None
    if parcel.notice.thread and parcel.site and not parcel.person:
        binding = (parcel.table_id, parcel.site.key, f"thread:{room}:{parcel.notice.thread}")
        if known := (await store.bindings(*binding[:2])).get(binding[2]):
            with contextlib.suppress(discord.NotFound):
                return await _in_a_thread(client, room, known, parcel)
        if thread := await _open_thread(client, room, parcel):
            await store.bind(*binding, thread)
            return await _in_a_thread(client, room, thread, parcel)
    return await _anew(client, room, room, under_its_thread_name(parcel))


async def _in_a_thread(client: discord.Client, room: str, thread: str, parcel: Parcel) -> Receipt:
    """Or else in its room, which has the same readers."""
    try:
        return await _anew(client, room, thread, parcel)
    except discord.HTTPException as error:
        if error.code not in _SHUT_OUT_OF_A_THREAD:
            raise
        why = errors.cause(error)
    posted = await _anew(client, room, room, under_its_thread_name(parcel))
    parcel.done_without.append(f"{NO_THREAD} {why}")
    return posted


async def _anew(client: discord.Client, room: str, channel: str, parcel: Parcel) -> Receipt:
    parts = parts_of(parcel)
    message = await client.get_partial_messageable(int(channel)).send(nonce=parcel.nonce, **parts[0].to_send())
    if parcel.notice.pin:
        with errors.optional("pin a message"):
            await _pin(message, parcel)
    rest = await _rest(client, channel, parcel, parts, [])
    return Receipt(room=room, channel=channel, messages=[str(message.id), *rest], looks=[part.look for part in parts])


async def _pin(message: discord.Message, parcel: Parcel) -> None:
    try:
        await message.pin()
    except discord.HTTPException as error:
        if errors.passing(error):
            raise
        parcel.done_without.append(f"{NO_PIN} {errors.cause(error)}")


async def _rest(
    client: discord.Client,
    channel: str,
    parcel: Parcel,
    parts: Sequence[Part],
    earlier: Sequence[str],
    same: Collection[str] = (),
) -> list[str]:
    """Make the messages after the first match, however many there were before. Those in `same` do already."""
    target, posted = client.get_partial_messageable(int(channel)), []
    for index, part in enumerate(parts[1:]):
        if index < len(earlier) and (earlier[index] in same or await _edit(client, channel, earlier[index], part)):
            posted.append(earlier[index])
        else:
            posted.append(str((await target.send(nonce=f"{parcel.nonce[:20]}-{index}", **part.to_send())).id))
    for message in earlier[len(posted) :]:
        await _delete(client, channel, message)
    return posted


async def _delete(client: discord.Client, channel: str, message: str) -> None:
    """One that is gone already, or in a thread that has been locked, is left at that."""
    try:
        await client.get_partial_messageable(int(channel)).get_partial_message(int(message)).delete()
    except discord.HTTPException as error:
        if error.code == codes.THREAD_ARCHIVED and await _reopen(client, channel):
            await _delete(client, channel, message)
        elif not isinstance(error, discord.NotFound) and error.code not in codes.NO_THREAD:
            raise


async def _edit(client: discord.Client, channel: str, message: str, part: Part, *, in_a_thread: bool = False) -> bool:
    """False if the message has been deleted, or can no longer be edited."""
    try:
        await client.get_partial_messageable(int(channel)).get_partial_message(int(message)).edit(**part.to_edit())
    except discord.HTTPException as error:
        if error.code == codes.THREAD_ARCHIVED and in_a_thread:
            return await _reopen(client, channel) and await _edit(client, channel, message, part)
        gone = error.code == codes.UNKNOWN_MESSAGE or (error.code == codes.UNKNOWN_CHANNEL and in_a_thread)
        if gone or error.code in (codes.ANOTHERS_MESSAGE, *codes.NO_THREAD):
            return False
        raise
    return True


async def _reopen(client: discord.Client, thread: str) -> bool:
    try:
        await Rest(client).edit_channel(thread, {"archived": False})
    except discord.HTTPException as error:
        if error.code not in _SHUT_OUT_OF_A_THREAD:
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
            parcel.done_without.append(f"{NO_THREAD} {errors.cause(error)}")
            return None
    return str(parent.id)
