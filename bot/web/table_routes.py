"""What a seat's page talks to: its live updates, its orders, completion and files."""

import asyncio
import contextlib
import io
import json
import math
import re

from aiohttp import WSCloseCode, web
from pydantic import ValidationError

from bot.host.host import Host
from bot.host.messages import Answer
from bot.web import founding
from bot.web.address import Address
from bot.web.feed import Feed, Feeds
from bot.web.files import Files
from bot.web.frames import FIRST_PAGE, PAGE, Updates
from bot.web.orders import Order, Orders, is_bulky, refusal
from bot.web.passes import Passes, Wallet
from bot.web.posted import UNREADABLE, read_posted
from bot.web.seats import Seat, origin_of, seats_of
from bot.web.verbs import INVITATION
from bot.web.wire import Json, members
from engine.core.cards import Link
from engine.core.refusal import Refusal
from engine.store.database import StorageError

NO_SEAT = "This browser has no seat here, or its link has been revoked. Ask the game's lead for a new link."
SHUT_OUT = 4403
"""The code that closes the socket of a revoked seat."""
KEEP_ALIVE = 15
_EARLIER = re.compile(r"earlier ([0-9]{1,6}) (.+)")


class TableRoutes:
    def __init__(
        self, host: Host, address: Address, passes: Passes, feeds: Feeds, files: Files, orders: Orders
    ) -> None:
        self._host = host
        self._address = address
        self._passes = passes
        self._feeds = feeds
        self._files = files
        self._orders = orders
        self._sockets: set[web.WebSocketResponse] = set()

    def add_to(self, app: web.Application) -> None:
        seat = "/t/{table}/{seat}"
        app.router.add_get(f"{seat}/live", self._live)
        app.router.add_get(f"{seat}/complete", self._complete)
        app.router.add_get(f"{seat}/files/{{name}}", self._file)
        app.router.add_get(f"{seat}/files/{{name}}/{{spots:spots}}", self._file)
        app.router.add_get(f"{seat}/progress", self._progress)
        app.router.add_post(f"{seat}/orders", self._order)
        app.on_shutdown.append(self._close_sockets)

    async def _admit(self, request: web.Request) -> tuple[Wallet, Seat]:
        await self._feeds.turns.wait()  # a whole room reconnects, or asks for its new board, at the same instant
        wallet, table_id = await self._passes.wallet(request), request.match_info["table"]
        table = await self._host.store.table(table_id) if table_id in wallet.passes else None
        seats = await seats_of(self._host.store, table, wallet) if table else {}
        if request.match_info["seat"] not in seats:
            raise web.HTTPForbidden(text=NO_SEAT)
        return wallet, seats[request.match_info["seat"]]

    async def _frame(self, feed: Feed, updates: Updates, wallet: Wallet, name: str) -> list[str] | None:
        """Its members, as JSON. None once the seat is gone, or the game is purged."""
        update = None
        with contextlib.suppress(Refusal):
            while update is None:
                async with feed.held() as play:
                    # Seats and links are part of the game, except for the seat that a rehearser has taken.
                    seat = updates.unchanged_seat if not feed.is_rehearsal else None
                    if not (seat := seat or (await seats_of(self._host.store, play.table, wallet)).get(name)):
                        return None
                    update = await updates.pick(seat)
        return await updates.written(update) if update else None

    async def _live(self, request: web.Request) -> web.WebSocketResponse:
        wallet, seat = await self._admit(request)
        socket = web.WebSocketResponse(heartbeat=KEEP_ALIVE * 2, compress=False, max_msg_size=1024, timeout=1)
        await socket.prepare(request)
        self._sockets.add(socket)
        changed, asked = asyncio.Event(), asyncio.Event()
        updates = Updates(self._feeds.of(seat.table.id), _page(request), _since(request))
        pushing = asyncio.create_task(self._push(socket, wallet, seat, updates, changed, asked))
        try:
            # Orders come by POST. A page asks here for earlier messages, or "am I up to date?", as when a phone wakes.
            async for said in socket:
                if isinstance(said.data, str) and (earlier := _EARLIER.fullmatch(said.data)):
                    updates.ask_for_earlier(earlier[2], int(earlier[1]))
                else:
                    asked.set()
                changed.set()
        finally:
            self._sockets.discard(socket)
            pushing.cancel()
            with contextlib.suppress(asyncio.CancelledError, ConnectionError, StorageError):
                await pushing
        return socket

    async def _push(
        self,
        socket: web.WebSocketResponse,
        wallet: Wallet,
        seat: Seat,
        updates: Updates,
        changed: asyncio.Event,
        asked: asyncio.Event,
    ) -> None:
        feed, loop = self._feeds.of(seat.table.id), asyncio.get_running_loop()
        beat, code = loop.time(), int(WSCloseCode.INTERNAL_ERROR)
        feed.watchers.add(changed)
        feed.presence.arrive(seat.name)
        try:
            while True:
                answering = asked.is_set()
                asked.clear()
                changed.clear()
                if (frame := await self._frame(feed, updates, wallet, seat.name)) is None:
                    code = SHUT_OUT
                    return
                # The beat is timed from the last thing sent, so that it never tells of a change that was not shown.
                if frame or answering or loop.time() >= beat:
                    frame.append(members({"now": self._host.now(), "answer": answering}))
                    await socket.send_str(f"{{{', '.join(frame)}}}")
                    beat = loop.time() + KEEP_ALIVE
                with contextlib.suppress(TimeoutError):
                    async with asyncio.timeout_at(beat):
                        await changed.wait()
        finally:
            feed.watchers.discard(changed)
            feed.presence.leave(seat.name)
            await socket.close(code=code)

    async def _close_sockets(self, _: web.Application) -> None:
        await asyncio.gather(*(socket.close(code=WSCloseCode.GOING_AWAY) for socket in list(self._sockets)))

    async def _complete(self, request: web.Request) -> web.Response:
        _, seat = await self._admit(request)
        if seat.person is None:
            return web.json_response([])
        origin, typed = origin_of(seat.table, seat.person), request.query.get("text", "")
        return web.json_response(await self._host.complete(origin, typed, staff=seat.viewer.control))

    async def _file(self, request: web.Request) -> web.Response:
        wallet, seat = await self._admit(request)
        feed = self._feeds.of(seat.table.id)
        try:
            async with feed.held() as play:
                present = (await seats_of(self._host.store, play.table, wallet)).get(seat.name)
        except Refusal:  # purged this instant
            present = None
        if present is None:
            raise web.HTTPForbidden(text=NO_SEAT)
        if "spots" in request.match_info:
            return await self._files.spots(feed, present, request.match_info["name"], _point(request))
        return await self._files.serve(feed, present, request.match_info["name"])

    async def _order(self, request: web.Request) -> web.Response:
        _, seat = await self._admit(request)
        try:
            fields, uploads = await read_posted(request)
            # Again, since an upload can outlast a link.
            wallet, seat = await self._admit(request)
            if (person := seat.person) is None:
                raise web.HTTPForbidden(text="The big screen only watches.")
            order = _read_order(fields)
            answer = await self._orders.carry_out(seat, person, order, uploads)
        except Refusal as refused:
            return web.json_response(refusal(seat, str(refused)))
        self._use_own_address(request, answer)
        shown = await self._orders.shown(seat, person, order, answer)
        response = await asyncio.to_thread(_bulky_response, shown) if is_bulky(answer) else web.json_response(shown)
        if any(p.notice.kind == INVITATION and p.notice.data["person"] == person.id for p in answer.replies):
            # A new link of one's own shuts out every other browser, but not the one that asked for it.
            table = await founding.load(self._host, seat.table.id)
            wallet.keep(table.id, person.id, table.people[person.id].pass_hash)
            await self._passes.hand_over(request, response, wallet)
        return response

    async def _progress(self, request: web.Request) -> web.Response:
        _, seat = await self._admit(request)
        return web.json_response(self._orders.progress(seat, request.query.get("event", "")))

    def _use_own_address(self, request: web.Request, answer: Answer) -> None:
        """With no public address set, the one by which the lead came is the best guess for their guests."""
        for parcel in answer.replies if not self._address.public else ():
            for span in parcel.notice.card.spans():
                if parcel.notice.kind == INVITATION and isinstance(span, Link):
                    span.url = span.url.replace(self._address.base, f"{request.scheme}://{request.host}", 1)


def _bulky_response(shown: Json) -> web.Response:
    """`json.dumps` would do it all in one step, and stop every other thread meanwhile."""
    body = io.BytesIO()
    body.writelines(piece.encode() for piece in json.JSONEncoder().iterencode(shown))
    body.seek(0)
    return web.Response(body=body, content_type="application/json")


def _read_order(fields: dict[str, str]) -> Order:
    try:
        return Order.model_validate_json(fields.get("order", ""))
    except ValidationError as error:
        raise Refusal(UNREADABLE) from error


def _point(request: web.Request) -> tuple[int, int] | None:
    if not request.query:
        return None
    try:
        return int(request.query["x"][:6]), int(request.query["y"][:6])
    except (KeyError, ValueError) as error:
        raise web.HTTPBadRequest(text="A point is two whole numbers, x and y.") from error


def _page(request: web.Request) -> int:
    pages = request.query.get("pages", "")
    return PAGE * max(1, int(pages)) if pages.isdecimal() and len(pages) < 6 else FIRST_PAGE


def _since(request: web.Request) -> float:
    try:
        return float(request.query["since"])
    except (KeyError, ValueError):
        return math.inf
