"""Pictures and attachments, each served only to a seat that can read a card with it on."""

import asyncio
from urllib.parse import quote

from aiohttp import web

from bot.host.host import Host
from bot.host.platform import Parcel
from bot.web import boards
from bot.web.feed import Feed
from bot.web.screen import hotwash_cards
from bot.web.seats import Seat
from bot.web.wire import image_type, picture_id
from engine.core.cards import Attachment, Picture

PICTURES_CACHED = 48


def _board(feed: Feed, seat: Seat, name: str) -> Picture | None:
    return next((board for board in feed.boards.shown_to(feed.play, seat.viewer) if picture_id(board) == name), None)


def _find(feed: Feed, seat: Seat, name: str) -> Picture | Attachment | None:
    if board := _board(feed, seat, name):
        return board
    cards = [message.notice.card for message in feed.messages(seat)] if seat.person else hotwash_cards(feed)
    for content in reversed(cards):
        files: dict[str, Picture | Attachment] = {picture_id(picture): picture for picture in content.pictures}
        files |= {attachment.hash: attachment for attachment in content.attachments}
        if name in files:
            return files[name]
    return None


class Files:
    def __init__(self, host: Host) -> None:
        self._host = host
        self._drawn: dict[str, bytes] = {}
        # A new board is asked for by a whole side at once, and should be drawn once.
        self._easel = asyncio.Lock()

    def remember(self, parcel: Parcel) -> None:
        """Keep the pictures that the host has just drawn."""
        drawn = {file.name: file.data for file in parcel.files if file.alt}
        for picture in parcel.notice.card.pictures:
            if len(parcel.notice.card.pictures) == len(drawn) and picture.name in drawn:
                self._keep(picture_id(picture), drawn[picture.name])

    def _keep(self, name: str, data: bytes) -> None:
        self._drawn[name] = data
        if len(self._drawn) > PICTURES_CACHED:
            del self._drawn[next(iter(self._drawn))]

    async def _draw(self, picture: Picture) -> bytes:
        name = picture_id(picture)
        async with self._easel:
            data = self._drawn.pop(name, None) or await self._host.packer.draw(picture)
            self._keep(name, data)
        return data

    async def spots(self, feed: Feed, seat: Seat, name: str, point: tuple[int, int] | None) -> web.Response:
        """Where the spots of a board are; or, for one point of it, what a player would type."""
        if (board := _board(feed, seat, name)) is None:
            raise web.HTTPNotFound(text="That is no board of yours.")
        layout = await asyncio.to_thread(self._host.catalogue.lay_out, board)
        found = {"place": layout.place and layout.place(*point)} if point else boards.layout(layout)
        return web.json_response(found, headers={"Cache-Control": "private, max-age=3600"})

    async def serve(self, feed: Feed, seat: Seat, name: str) -> web.Response:
        file = _find(feed, seat, name)
        if file is None:
            raise web.HTTPNotFound(text="There is no such file in your rooms.")
        data = await self._draw(file) if isinstance(file, Picture) else await self._host.store.file(file.hash) or b""
        kind = image_type(data)
        headers = {
            "Content-Disposition": f"{'inline' if kind else 'attachment'}; filename*=UTF-8''{quote(file.name)}",
            "Content-Security-Policy": "default-src 'none'; sandbox",
            "Cache-Control": "private, max-age=3600",
        }
        return web.Response(body=data, content_type=kind or "application/octet-stream", headers=headers)
