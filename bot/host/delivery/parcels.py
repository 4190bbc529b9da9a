"""Getting a notice ready to show: pictures drawn and reviews written off the event loop, attachments fetched."""

import asyncio
import logging
import os

from bot.host.ledger import Ledger
from bot.host.platform import File, Parcel
from bot.host.progress import Progress
from bot.host.reviewing import Reviewer
from engine.core import limits
from engine.core.addresses import Addresses
from engine.core.cards import Picture, Text, Where, line, said
from engine.core.notices import SPEAKER, Notice
from engine.core.refusal import Refusal
from engine.core.table import Site, Table
from engine.store.rows import ROOM as ROOM

log = logging.getLogger(__name__)

DRAWN_AT_ONCE = max(2, (os.cpu_count() or 1) // 2)
"""More would be no quicker, and would take the processor from the event loop."""


class Packer:
    def __init__(self, ledger: Ledger) -> None:
        self._store = ledger.store
        self._catalogue = ledger.catalogue
        self._reviewer = Reviewer(ledger)
        self._easels = asyncio.Semaphore(DRAWN_AT_ONCE)
        self.draws = True
        """False leaves pictures undrawn and reviews unwritten, for a caller that would not keep them."""
        self.keep_no_files: set[str] = set()
        """Platforms that show a letter's card alone. A review is written for them only in reply to a command."""

    async def channels(self, table_id: str, site: Site | None) -> dict[str, str]:
        bindings = await self._store.bindings(table_id, site.key) if site else {}
        return {name.removeprefix(ROOM): value for name, value in bindings.items() if name.startswith(ROOM) and value}

    def makes_files(self, notice: Notice) -> bool:
        return self.draws and bool(notice.card.pictures or notice.card.documents)

    async def draw(self, picture: Picture) -> bytes:
        files = {digest: await self._store.file(digest) or b"" for digest in picture.files}
        async with self._easels:
            return await asyncio.to_thread(self._catalogue.paint, picture, files)

    async def pack(
        self,
        table: Table | Addresses | None,
        notice: Notice,
        platform: str,
        site: Site | None = None,
        progress: Progress | None = None,
    ) -> Parcel:
        files = []
        for picture in notice.card.pictures if self.draws else ():
            try:
                data = await self.draw(picture)
            except Exception:
                log.exception("The %s painter failed", picture.painter)
                notice = _with_line(notice, "The picture could not be drawn. It shows: ", said(picture.alt))
            else:
                files.append(File(picture.name, data, picture.alt))
        for attachment in notice.card.attachments:
            files.append(File(attachment.name, await self._store.file(attachment.hash) or b""))
        if table is None:
            return Parcel("", "", notice, files)
        asked = notice.to == SPEAKER
        for document in notice.card.documents if self.draws and (asked or platform not in self.keep_no_files) else ():
            try:
                parts = await self._reviewer.write(table.id, document, limits.ATTACHMENT_BYTES, progress, asked=asked)
            except Refusal as refusal:
                notice = _with_line(notice, str(refusal))
            except Exception:
                log.exception("The review of game %s failed", table.id)
                notice = _with_line(notice, "The file could not be written. The fault is in the operator's log.")
            else:
                files += parts
                if len(parts) > 1:
                    notice = _with_line(notice, f"It is too large for one file, so it comes in {len(parts)} parts.")
        here = [held for held in table.sites if held.platform == platform]
        site = next((held for held in here if site and held.place == site.place), here[0] if here else None)
        links = Where in map(type, notice.card.spans())
        return Parcel(table.id, table.name, notice, files, await self.channels(table.id, site) if links else {}, site)


def _with_line(notice: Notice, *parts: Text) -> Notice:
    longer = notice.model_copy(deep=True)
    longer.card.lines.append(line(*parts))
    return longer
