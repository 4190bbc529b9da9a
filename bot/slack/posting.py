"""Posting parcels to a channel or one of its threads, or editing the messages that they replace."""

from collections.abc import Mapping, Sequence
from itertools import takewhile

from pydantic import BaseModel, TypeAdapter

from bot.chat.causes import Kind
from bot.chat.doing_without import NO_FILES, NO_PIN, NO_THREAD, with_fewer_files
from bot.chat.splitting import digest_of, files_digest, is_known, is_news, look_of, under_its_thread_name
from bot.host.platform import Parcel
from bot.slack import codes, errors
from bot.slack.files import Shares
from bot.slack.history import History, Posted, metadata
from bot.slack.messages import Part, fits, message, note, parts_of, sections
from bot.slack.web import Web
from engine.core.cards import bold
from engine.core.people import LOBBY
from engine.store.store import Store

_NOT_ABOUT_FILES = (*codes.GONE, *codes.NO_DMS, *codes.NO_THREAD)
_BURST = TypeAdapter(dict[str, Part])


class Receipt(BaseModel):
    channel: str
    thread: str = ""
    messages: list[str] = []
    files: list[str] = []
    digest: str = ""
    """Of the files, so that an edit uploads them again only if they have changed."""
    look: str = ""
    looks: list[str] = []
    """Of each message, so that a card that grows edits only its last."""
    burst: str = ""
    """If its message is shared with other notices: the mark of the first of them."""
    mark: str = ""
    """Which of those notices it is."""

    def text(self) -> str:
        return self.model_dump_json(exclude_defaults=True)


class Poster:
    """Every step is safe to repeat."""

    def __init__(self, web: Web, store: Store) -> None:
        self._web = web
        self._store = store
        self._history = History(web)
        self._shares = Shares(web, store, self._history)

    async def post_burst(self, channel: str, parcels: Sequence[Parcel]) -> list[str]:
        """The first parcel, and as many more as fit in its message: a channel takes one message a second."""
        first = parcels[0]
        # A lobby's history may be unreadable, so a lost reply there would double all that shared the message.
        if first.notice.key or first.notice.thread or first.files or first.room == LOBBY:
            return [await self.post(channel, first)]
        posted = await self._history.find(channel, "", first.nonce, look=first.doubtful)
        if posted is None and len(burst := _burst(parcels)) > 1:
            # Undo may later take back one of them, and must leave the others.
            await self._keep(first.nonce, burst)
            posted = await self._send(channel, "", burst)
        if posted is None or len(posted.marks) == 1:
            return [await self.post(channel, first)]
        shared = takewhile(lambda parcel: parcel.nonce in posted.marks, parcels)
        return [
            Receipt(channel=channel, messages=[posted.ts], burst=posted.marks[0], mark=parcel.nonce).text()
            for parcel in shared
        ]

    async def post(self, channel: str, parcel: Parcel) -> str:
        earlier = Receipt.model_validate_json(parcel.replaces) if parcel.replaces else None
        if earlier and parcel.notice.spent:
            await self._remove(earlier, parcel)
            return ""
        if earlier and earlier.channel == channel and (edited := await self._edit(earlier, parcel)):
            return edited.text()
        if parcel.replaces and not is_news(parcel):
            return parcel.replaces
        if parcel.notice.thread and parcel.site and not parcel.person:
            try:
                return (await self._in_its_thread(channel, parcel, parcel.site.key)).text()
            except errors.Declined as error:
                if error.code not in codes.NO_THREAD:
                    raise
                parcel.done_without.append(f"{NO_THREAD} {errors.cause(error)}")
        return (await self._fill(Receipt(channel=channel), parcel)).text()

    async def _in_its_thread(self, channel: str, parcel: Parcel, site: str) -> Receipt:
        name = f"thread:{channel}:{parcel.notice.thread}"
        if known := (await self._store.bindings(parcel.table_id, site)).get(name):
            with errors.ignoring(*codes.THREAD_GONE):
                return await self._fill(Receipt(channel=channel, thread=known), parcel)
        heading = Part(blocks=list(sections([[bold(parcel.notice.thread)]], {})), words=parcel.notice.thread)
        thread = await self._once(channel, "", f"{parcel.nonce}-t", heading, parcel.doubtful)
        await self._store.bind(parcel.table_id, site, name, thread)
        return await self._fill(Receipt(channel=channel, thread=thread), parcel)

    async def _edit(self, earlier: Receipt, parcel: Parcel) -> Receipt | None:
        """None if its message has been deleted."""
        if parcel.notice.quiet and not parcel.must_edit and earlier.look == look_of(parcel):
            return earlier
        parts = _parts(parcel, earlier)
        if earlier.burst:
            burst = _BURST.validate_json(await self._store.note(f"slack:burst:{earlier.burst}") or "{}")
            burst[earlier.mark] = Part(blocks=[block for part in parts for block in part.blocks], words=parts[0].words)
            await self._keep(earlier.burst, burst)
            return earlier if await self._update(earlier.channel, earlier.messages[0], *burst.values()) else None
        if earlier.messages and parts and not await self._match(earlier, 0, parts, parcel):
            await self._delete(earlier.channel, earlier.messages[1:])
            await self._shares.withdraw(earlier.channel, earlier.thread, earlier.files)
            return None
        return await self._fill(earlier, parcel, done=int(bool(earlier.messages and parts)))

    async def _fill(self, earlier: Receipt, parcel: Parcel, done: int = 0) -> Receipt:
        """Make the messages and files match the parcel, however many there were. The first `done` match already."""
        channel, thread, parts = earlier.channel, earlier.thread, _parts(parcel, earlier)
        receipt = Receipt(
            channel=channel,
            thread=thread,
            messages=earlier.messages[:done],
            digest=files_digest(parcel),
            look=look_of(parcel),
            looks=[digest_of(part) for part in parts],
        )
        for index, part in list(enumerate(parts))[done:]:
            if index < len(earlier.messages) and await self._match(earlier, index, parts, parcel):
                receipt.messages.append(earlier.messages[index])
            else:
                mark = f"{parcel.nonce}.{index}" if index else parcel.nonce
                receipt.messages.append(await self._once(channel, thread, mark, part, parcel.doubtful))
        await self._delete(channel, earlier.messages[len(receipt.messages) :])
        if parcel.notice.pin and receipt.messages and not done:
            await self._pin(channel, receipt.messages[0], parcel)
        if receipt.digest == earlier.digest:
            return receipt.model_copy(update={"files": earlier.files})
        await self._shares.withdraw(channel, thread, earlier.files)
        try:
            return receipt.model_copy(update={"files": await self._shares.share(channel, thread, parcel)})
        except errors.Declined as error:
            why = errors.cause(error)
            if why.kind in (Kind.TRY_AGAIN, Kind.UNKNOWN) or error.code in _NOT_ABOUT_FILES:
                raise
        bare = await self._fill(receipt.model_copy(update={"digest": ""}), with_fewer_files(parcel))
        parcel.done_without.append(f"{NO_FILES} {why}")
        return bare.model_copy(update={"look": receipt.look})

    async def _match(self, earlier: Receipt, index: int, parts: Sequence[Part], parcel: Parcel) -> bool:
        """Make one message show its part. False if it has been deleted."""
        same = earlier.looks[index : index + 1] == [digest_of(parts[index])] and index < len(parts) - 1
        return (same and is_known(parcel)) or await self._update(earlier.channel, earlier.messages[index], parts[index])

    async def _remove(self, earlier: Receipt, parcel: Parcel) -> None:
        """Where the workspace lets nothing be deleted, the message at least loses its buttons."""
        for ts in earlier.messages:
            try:
                with errors.ignoring("message_not_found", *codes.GONE):
                    await self._web.chat_delete(channel=earlier.channel, ts=ts)
            except errors.Declined as error:
                if error.code not in codes.NO_DELETING:
                    raise
                await self._update(earlier.channel, ts, next(iter(parts_of(parcel)), note("…")))
        await self._shares.withdraw(earlier.channel, earlier.thread, earlier.files)

    async def _pin(self, channel: str, ts: str, parcel: Parcel) -> None:
        try:
            with errors.ignoring("already_pinned"):
                await self._web.pins_add(channel=channel, timestamp=ts)
        except errors.Declined as error:
            parcel.done_without.append(f"{NO_PIN} {errors.cause(error)}")

    async def _once(self, channel: str, thread: str, mark: str, part: Part, doubtful: bool) -> str:
        posted = await self._history.find(channel, thread, mark, look=doubtful)
        return (posted or await self._send(channel, thread, {mark: part})).ts

    async def _send(self, channel: str, thread: str, parts: Mapping[str, Part]) -> Posted:
        sent = await self._web.chat_postMessage(
            channel=channel,
            thread_ts=thread or None,
            metadata=metadata(parts),
            unfurl_links=False,
            unfurl_media=False,
            **message(*parts.values()),
        )
        self._history.add(channel, posted := Posted(sent["ts"], list(parts)))
        return posted

    async def _update(self, channel: str, ts: str, *parts: Part) -> bool:
        with errors.ignoring(*codes.NO_EDIT):
            await self._web.chat_update(channel=channel, ts=ts, parse="none", **message(*parts))
            return True
        return False

    async def _delete(self, channel: str, messages: Sequence[str]) -> None:
        for ts in messages:
            with errors.ignoring("message_not_found", *codes.NO_DELETING):
                await self._web.chat_delete(channel=channel, ts=ts)

    async def _keep(self, first: str, burst: dict[str, Part]) -> None:
        await self._store.set_note(f"slack:burst:{first}", _BURST.dump_json(burst).decode())


def _parts(parcel: Parcel, place: Receipt) -> list[Part]:
    return parts_of(parcel if place.thread else under_its_thread_name(parcel))


def _burst(parcels: Sequence[Parcel]) -> dict[str, Part]:
    burst: dict[str, Part] = {}
    for parcel in parcels:
        parts = parts_of(parcel)
        if (
            parcel.notice.pin
            or len(parts) != 1
            or not fits([block for part in (*burst.values(), *parts) for block in part.blocks])
        ):
            break
        burst[parcel.nonce] = parts[0]
    return burst
