"""Pictures and attachments, each served only to a seat that can read a card with it on."""

import asyncio
import json
from urllib.parse import quote

from aiohttp import web

from bot.host.host import Host
from bot.host.platform import Parcel
from bot.web import boards
from bot.web.feed import Feed
from bot.web.messages import files_of
from bot.web.screen import hotwash_cards
from bot.web.seats import Seat
from bot.web.wire import image_type, picture_id
from engine.core.cards import Attachment, Picture
from engine.core.touch import Layout

PICTURES_CACHED = 48
LAYOUTS_CACHED = 8


async def _find(feed: Feed, seat: Seat, name: str) -> Picture | Attachment | None:
    """A page asks for what it has been sent, which has been read already unless the server has started again."""
    reads, rooms = seat.lanes, seat.rooms
    while True:
        async with feed.held() as play:
            # The seat may have been lost since it was checked, and with it the right to what is posted now.
            if seat.person and play.table.people.get(seat.person.id, seat.person).viewer != seat.viewer:
                return None
            if board := feed.boards.shown_to(play, seat.viewer, name):
                return board
            if seat.person is None:
                return next(filter(None, (files_of(content).get(name) for content in await hotwash_cards(feed))), None)
            lanes = [await feed.lane(lane) for lane in reads]
            if file := next(filter(None, (lane.file(name, rooms) for lane in lanes)), None):
                return file
            if not (unread := [lane for lane in lanes if not lane.is_whole]):
                return None
            for lane in unread:
                await lane.read_back()


class Files:
    def __init__(self, host: Host) -> None:
        self._host = host
        self._drawn: dict[str, bytes] = {}
        # A new board is asked for by a whole side at once, and should be drawn once.
        self._easel = asyncio.Lock()
        self._laid_out: dict[str, tuple[Layout, str]] = {}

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

    async def _draw(self, picture: Picture, name: str) -> bytes:
        async with self._easel:
            data = self._drawn.pop(name, None) or await self._host.packer.draw(picture)
            self._keep(name, data)
        return data

    async def spots(self, feed: Feed, seat: Seat, name: str, point: tuple[int, int] | None) -> web.Response:
        """Where the spots of a board are; or, for one point of it, what a player would type."""
        if (board := feed.boards.shown_to(feed.play, seat.viewer, name)) is None:
            raise web.HTTPNotFound(text="That is no board of yours.")
        layout, spots = await self._lay_out(board, name)
        found = json.dumps({"place": layout.place and layout.place(*point)}) if point else spots
        return web.json_response(text=found, headers={"Cache-Control": "private, max-age=3600"})

    async def _lay_out(self, board: Picture, name: str) -> tuple[Layout, str]:
        """The layout, and its spots as JSON."""
        async with self._easel:
            if name not in self._laid_out:
                layout = await asyncio.to_thread(self._host.catalogue.lay_out, board)
                self._laid_out[name] = layout, json.dumps(boards.layout(layout))
                if len(self._laid_out) > LAYOUTS_CACHED:
                    del self._laid_out[next(iter(self._laid_out))]
            return self._laid_out[name]

    async def serve(self, feed: Feed, seat: Seat, name: str) -> web.Response:
        file = await _find(feed, seat, name)
        if file is None:
            raise web.HTTPNotFound(text="There is no such file in your rooms.")
        store = self._host.store
        data = await self._draw(file, name) if isinstance(file, Picture) else await store.file(file.hash) or b""
        kind = image_type(data)
        headers = {
            "Content-Disposition": f"{'inline' if kind else 'attachment'}; filename*=UTF-8''{quote(file.name)}",
            "Content-Security-Policy": "default-src 'none'; sandbox",
            "Cache-Control": "private, max-age=3600",
        }
        return web.Response(body=data, content_type=kind or "application/octet-stream", headers=headers)
