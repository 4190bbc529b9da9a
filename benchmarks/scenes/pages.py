"""Pages on real sockets: a full room, a long history, and a new game among many.

The pages run in the server's process, so their reading counts as the server's time.
"""

import asyncio
import contextlib
import gc
import json
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from dataclasses import dataclass, field
from itertools import count, cycle
from pathlib import Path
from statistics import median

import aiohttp

from benchmarks.scenes.loops import running
from benchmarks.side_by_side import Measured
from benchmarks.stopwatch import watching_the_loop
from bot.cli.catalogue import CATALOGUE
from bot.host import addressing
from bot.host.host import Host
from bot.web import founding
from bot.web.adapter import WebPlatform
from bot.web.seats import origin_of
from engine.core import notices
from engine.core.cards import card, said
from engine.core.notices import Notice
from engine.core.table import Table
from engine.store.store import Store
from tests.bot.web.visitor import Visitor

PAGES = (17, 60, 99)
STAFF = ("deputy", "judge", "s3-blue", "s3-red")
ROOMS = ("engagement", "blue", "red", "control")
SHORT, LONG = 200, 20_000
NEIGHBOURS, LETTERS_EACH = 300, 200
OPENINGS = 9

Work = Callable[[], Awaitable[object]]


@dataclass
class Browsers:
    """The browser table on a host, and the pages that visit it."""

    host: Host
    web: WebPlatform
    operator_link: str
    visitors: list[Visitor] = field(default_factory=list)

    @classmethod
    async def of(cls, host: Host) -> "Browsers":
        host.attach(web := WebPlatform(host, port=0))
        return cls(host, web, await web.open())

    async def close(self) -> None:
        for visitor in self.visitors:
            await visitor.close()
        await self.web.close()

    async def visitor(self, link: str) -> Visitor:
        self.visitors.append(visitor := Visitor(lambda: self.web.address.base))
        await visitor.visit(link)
        return visitor

    async def lead(self, rules: str = "iwx/default") -> tuple[Visitor, Table]:
        lead = await self.visitor(self.operator_link)
        await lead.post("/games", lead="Erin", rules=rules)
        return lead, await founding.load(self.host, lead.path.split("/")[2])

    async def command(self, table: Table, text: str) -> dict[str, str]:
        """The lead's, at no limited rate. Returns the data of its last reply."""
        answer = await self.host.reception.typed(origin_of(table, table.lead, interactive=False), text)
        return founding.carried_out(answer).replies[-1].notice.data if answer.replies else {}

    async def guest(self, table: Table, seat: str, name: str) -> Visitor:
        return await self.visitor((await self.command(table, f"invite {seat} {name}"))["url"])

    async def socket(self, visitor: Visitor) -> aiohttp.ClientWebSocketResponse:
        return await visitor.http.ws_connect(f"{self.web.address.base}{visitor.path}/live", max_msg_size=0)

    async def open_page(self, visitor: Visitor) -> None:
        """The page itself, and its first frame."""
        await visitor.request("GET", visitor.path)
        async with await self.socket(visitor) as socket:
            if not json.loads(await socket.receive_str())["messages"]:
                raise RuntimeError("The page is empty")

    async def read_back(self, visitor: Visitor) -> int:
        """To the first message of every room. Returns how many the page then has."""
        async with await self.socket(visitor) as socket:
            frame = await socket.receive_json()
            held, earlier = len(frame["messages"]), frame["earlier"]
            while earlier:
                await socket.send_str(f"earlier 1000 {earlier[0]}")
                while "older" not in (frame := await socket.receive_json()):
                    pass
                held, earlier = held + len(frame["older"]), frame["earlier"]
        return held


@contextlib.asynccontextmanager
async def served(database: Path) -> AsyncIterator[Browsers]:
    browsers = await Browsers.of(host := Host(await Store.open(database), CATALOGUE))
    await host.start()
    try:
        yield browsers
    finally:
        await browsers.close()
        await host.stop()
        await host.store.close()


@contextlib.asynccontextmanager
async def serving(host: Host) -> AsyncIterator[None]:
    await host.drain()
    async with running(host):
        yield


async def chatter(host: Host, table: Table, lines: int, rooms: tuple[str, ...] = ROOMS) -> None:
    """Lines of chat as `say` stores them, 100 every five seconds up to now, and already delivered."""
    who = table.who(table.lead.id)
    for first in range(0, lines, 100):
        letters = []
        for number, room in zip(range(first, min(first + 100, lines)), cycle(rooms)):
            words = card(None, [who, ": ", said(f"Line {number + 1}: what do we make of the convoy on Route 2?")])
            letters += addressing.letters_for(table, Notice(to=notices.side(room), card=words, kind="say"))
        await host.store.outbox.add(table.id, letters, host.now() - (lines - first) / 20)
    for table_id, lane, _, _ in await host.store.outbox.lanes():
        while table_id == table.id and (waiting := await host.store.outbox.waiting(table_id, lane, 500)):
            await host.store.outbox.settle([(one.id, "sent", one.letter.nonce) for one in waiting])


class Room:
    """A started game with 98 people and the big screen. Five are in control, and so have the console."""

    def __init__(self, browsers: Browsers, table: Table, visitors: list[Visitor]) -> None:
        self._browsers, self._table, self._visitors = browsers, table, visitors
        self._reading: list[asyncio.Task[None]] = []
        self._numbers = count(1)
        self._awaited, self._missing = "", 0
        self._heard = asyncio.Event()

    @classmethod
    async def of(cls, browsers: Browsers) -> "Room":
        lead, table = await browsers.lead()
        visitors = [lead, await browsers.visitor((await browsers.command(table, "screen"))["url"])]
        seats = [*STAFF, *("blue", "red") * PAGES[-1]][: PAGES[-1] - len(visitors)]
        visitors += [await browsers.guest(table, seat, f"Guest{number}") for number, seat in enumerate(seats)]
        await browsers.command(table, "start")
        await browsers.command(table, "next")
        return cls(browsers, table, visitors)

    async def open_pages(self, pages: int) -> None:
        """Those that are not open yet all connect at once."""
        connecting = []
        for visitor in self._visitors[len(self._reading) : pages]:
            connecting.append(asyncio.create_task(self._connected(visitor)))
            await asyncio.sleep(0)  # or the browsers' own work would be one stall
        for socket in await asyncio.gather(*connecting):
            self._reading.append(asyncio.create_task(self._read(socket)))

    async def _connected(self, visitor: Visitor) -> aiohttp.ClientWebSocketResponse:
        socket = await self._browsers.socket(visitor)
        await socket.receive()
        return socket

    async def _read(self, socket: aiohttp.ClientWebSocketResponse) -> None:
        async for frame in socket:
            if self._awaited and self._awaited in frame.data:
                self._missing -= 1
                if not self._missing:
                    self._heard.set()

    async def chat(self) -> None:
        """One line to everyone. It is done when every page but the big screen has it."""
        self._awaited, self._missing = f"Chat line {next(self._numbers)}.", len(self._reading) - 1
        self._heard.clear()
        await self._player().order("say", self._awaited, room="engagement")
        await asyncio.wait_for(self._heard.wait(), 120)

    async def propose(self) -> None:
        """A secret move, which changes one side's board and control's console."""
        await self._player().type(f"propose title=Leaflets{next(self._numbers)} location=Talsa")

    async def extend(self) -> None:
        """A public move, which changes every page's state."""
        await self._browsers.command(self._table, "extend 1m")

    def _player(self) -> Visitor:
        return self._visitors[2 + len(STAFF) + next(self._numbers) % 10]


async def _at_rest() -> None:
    """Until every page has been served and every letter delivered, when the process stops working."""
    while True:
        worked = time.process_time()
        await asyncio.sleep(0.15)
        if time.process_time() - worked < 0.012:
            return


async def _cost(work: Work, times: int) -> float:
    """The median, in milliseconds of processor, with all that follows from it."""
    costs = []
    for _ in range(times):
        await _at_rest()
        began = time.process_time()
        await work()
        await _at_rest()
        costs.append((time.process_time() - began) * 1000)
    return median(costs)


async def _stall(*works: Work) -> float:
    async with watching_the_loop() as stalls:
        for work in works:
            await work()
            await asyncio.sleep(1)
    return max(stalls.own)


async def full_room(folder: Path) -> Measured:
    measured, arrivals = {}, []
    async with served(folder / "room.db") as browsers:
        room = await Room.of(browsers)
        async with serving(browsers.host):
            for pages in PAGES:
                arrivals.append(await _stall(lambda pages=pages: room.open_pages(pages)))
                measured[f"chat {pages}"] = await _cost(room.chat, 5)
            measured |= {"secret move": await _cost(room.propose, 3), "public move": await _cost(room.extend, 3)}
            measured["stall"] = max(*arrivals, await _stall(room.chat, room.propose, room.extend))
    return measured


async def _cold(*works: Work) -> list[float]:
    """The median of each, in turns, in milliseconds of processor. With no page open, nothing read before is kept."""
    costs: list[list[float]] = [[] for _ in works]
    for _ in range(OPENINGS):
        for work, its_costs in zip(works, costs, strict=True):
            await asyncio.sleep(0.01)
            gc.collect()
            began = time.process_time()
            await work()
            its_costs.append((time.process_time() - began) * 1000)
    return list(map(median, costs))


async def started(browsers: Browsers, lines: int) -> Visitor:
    """The lead of a game in whose four rooms so many lines have been said."""
    lead, table = await browsers.lead()
    for side in ("blue", "red"):
        await browsers.command(table, f"invite {side} {side.capitalize()}beard")
    await browsers.command(table, "start")
    await chatter(browsers.host, table, lines)
    return lead


async def long_history(folder: Path) -> Measured:
    async with served(folder / "short.db") as young, served(folder / "long.db") as old:
        short, long = await started(young, SHORT), await started(old, LONG)
        costs = await _cold(lambda: young.open_page(short), lambda: old.open_page(long))
        gc.collect()
        async with serving(old.host):
            measured = {"short": costs[0], "long": costs[1], "stall": await _stall(lambda: old.open_page(long))}
            if hasattr(old.host.store, "scrollback"):  # the release can only send it all again
                began = time.process_time()
                async with watching_the_loop() as stalls:
                    held = await old.read_back(long)
                measured |= {"read back": time.process_time() - began, "held": held, "reading stall": max(stalls.own)}
    return measured


async def many_games(folder: Path) -> Measured:
    async with served(folder / "none.db") as alone, served(folder / "many.db") as among:
        for _ in range(NEIGHBOURS):
            table = await founding.found(among.host, "Nora", {"rules": ["iwx"]})
            await chatter(among.host, table, LETTERS_EACH)
        both = [(browsers, await started(browsers, 0)) for browsers in (alone, among)]
        works: dict[str, Callable[[Browsers, Visitor], Awaitable[object]]] = {
            "page": Browsers.open_page,
            "first page": lambda _, lead: lead.request("GET", "/"),
            "making": lambda browsers, _: browsers.lead(),
        }
        measured = {}
        for name, work in works.items():
            costs = await _cold(*(lambda pair=pair, work=work: work(*pair) for pair in both))
            measured |= {f"{name} alone": costs[0], f"{name} among": costs[1]}
        measured["stall"] = await _stall(lambda: both[1][1].request("GET", "/?games=all"))
    return measured


@dataclass
class Load:
    browsers: Browsers
    room: Room
    reader: Visitor


async def prepare(host: Host) -> Load:
    """For all loads at once: a full room with its pages open, and a long history. End with `load.browsers.close()`."""
    browsers = await Browsers.of(host)
    load = Load(browsers, await Room.of(browsers), await started(browsers, LONG))
    await load.room.open_pages(PAGES[-1])
    return load


async def apply(load: Load) -> None:
    """A line of chat and a public move in the full room, a page opened on the long history, and the first page."""
    await load.room.chat()
    await load.room.extend()
    await load.browsers.open_page(load.reader)
    await load.reader.request("GET", "/")
