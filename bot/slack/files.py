"""Files to and from Slack."""

import contextlib
import json
from collections.abc import Sequence
from functools import partial

from bot.chat import answers
from bot.chat.splitting import batches, shorten
from bot.chat.tasks import repeated
from bot.files import uploads
from bot.files.uploads import Upload
from bot.host.platform import File, Parcel, TryLater
from bot.slack import codes, errors, markup
from bot.slack.history import History
from bot.slack.web import Json, Web, may_work_at_once
from engine.core import limits
from engine.store.store import Store

FILES_A_MESSAGE = 10
ALT_TEXT = 1_000
CAPTION = 300
REMEMBERED = 20


async def download(web: Web, files: Sequence[Json]) -> list[Upload]:
    fetched = []
    for file in files:
        try:
            if not (file.get("url_private_download") or file.get("url_private")):
                file = (await web.files_info(file=file["id"]))["file"]
            fetched.append(await _fetch(web, file))
        except (errors.Declined, TryLater) as error:
            raise answers.not_fetched(file.get("name") or "the file") from error
    return fetched


async def _fetch(web: Web, file: Json) -> Upload:
    name, url = file.get("name") or "attachment", file.get("url_private_download") or file.get("url_private")
    uploads.check_size(name, file.get("size") or 0)
    if not url or file.get("is_external"):
        raise errors.Declined("file_is_elsewhere")
    data, kind = await web.download(url, limits.ATTACHMENT_BYTES)
    # To a token without files:read, Slack answers with its sign-in page.
    if kind == "text/html" and len(data) != file.get("size", len(data)):
        raise errors.Declined("missing_scope")
    return Upload(name, data)


def _caption(parcel: Parcel, files: Sequence[File]) -> str:
    """Slack shares a file late, so it must say by itself what it belongs to."""
    words = markup.plain(parcel.notice.card.title) or files[0].alt or f"Attached: {', '.join(f.name for f in files)}"
    return markup.caption(words, CAPTION)


class Shares:
    def __init__(self, web: Web, store: Store, history: History) -> None:
        self._web = web
        self._store = store
        self._history = history

    async def share(self, channel: str, thread: str, parcel: Parcel) -> list[str]:
        """Returns the files' ids. It is safe to repeat."""
        shared = []
        for index, files in enumerate(batches([file for file in parcel.files if file.data], FILES_A_MESSAGE)):
            shared += await self._share(channel, thread, parcel, files, f"{parcel.nonce}-{index}")
        return shared

    async def _share(self, channel: str, thread: str, parcel: Parcel, files: Sequence[File], mark: str) -> list[str]:
        async def complete(ids: Sequence[str]) -> None:
            await self._web.files_completeUploadExternal(
                files=[{"id": made, "title": file.name} for made, file in zip(ids, files, strict=False)],
                channel_id=channel,
                thread_ts=thread or None,
                initial_comment=_caption(parcel, files),
            )

        # A share carries no metadata, so its files' ids are stored before it is asked for.
        key = f"slack:uploads:{channel}"
        begun: dict[str, list[str]] = json.loads(await self._store.note(key) or "{}")
        if ids := begun.get(mark):
            if await self._history.find(channel, thread, ids[0], look=True):
                return ids
            # An upload completes only once. If that is refused and the file exists, its share is on its way.
            for attempt in (lambda: complete(ids), lambda: self._web.files_info(file=ids[0])):
                try:
                    await attempt()
                except errors.Declined as error:
                    if error.code in codes.GONE:
                        raise
                else:
                    return ids
        fresh = [await repeated(partial(self._upload, file), may_work_at_once) for file in files]
        await self._store.set_note(key, json.dumps(dict([*begun.items(), (mark, fresh)][-REMEMBERED:])))
        await complete(fresh)
        return fresh

    async def _upload(self, file: File) -> str:
        alt = shorten(file.alt, ALT_TEXT) or None
        slot = await self._web.files_getUploadURLExternal(filename=file.name, length=len(file.data), alt_txt=alt)
        await self._web.upload(slot["upload_url"], file.data)
        return str(slot["file_id"])

    async def withdraw(self, channel: str, thread: str, ids: Sequence[str]) -> None:
        """Deleting a file leaves its caption, so that goes too."""
        for file in ids:
            with contextlib.suppress(errors.Declined):
                if message := await self._history.find(channel, thread, file, look=True):
                    await self._web.chat_delete(channel=channel, ts=message.ts)
            with contextlib.suppress(errors.Declined):
                await self._web.files_delete(file=file)
