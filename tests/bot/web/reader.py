"""A page that keeps its messages as the page's script does: in order, and reading back a few at a time."""

import contextlib

from bot.host import addressing
from bot.web.adapter import WebPlatform
from engine.core import notices
from engine.core.cards import card, said
from engine.core.notices import Notice
from tests.bot.web.served import table_id
from tests.bot.web.visitor import card_text


class Reader:
    def __init__(self, base, visitor):
        self._base, self._visitor = base, visitor
        self.messages, self.earlier, self.state, self.heard = [], [], {}, ""

    async def open(self, **query):
        self.socket = await self._visitor.http.ws_connect(f"{self._base}{self._visitor.path}/live", params=query)
        return await self.look()

    async def look(self):
        await self.socket.send_str("?")
        while not (await self._next())["answer"]:
            pass
        return self

    async def read_back(self, room, count):
        await self.socket.send_str(f"earlier {count} {room}")
        while "older" not in (frame := await self._next()):
            pass
        return frame["older"]

    async def _next(self):
        frame = await self.socket.receive_json(timeout=60)
        self.heard += str(frame)
        self.state, self.earlier = frame.get("state", self.state), frame.get("earlier", self.earlier)
        kept = {} if frame.get("reset") else {one["id"]: one for one in self.messages}
        kept |= {one["id"]: one for one in frame.get("messages", ())}
        self.messages = [one for one in kept.values() if one["id"] not in frame.get("gone", ())]
        for older in reversed(frame.get("older", ())):
            ids = [one["id"] for one in self.messages]
            if older["message"]["id"] not in ids:
                self.messages.insert(ids.index(older["before"]) if older["before"] else len(ids), older["message"])
        return frame

    def lines(self, room):
        return [card_text(one["card"]) for one in self.messages if (one["room"], one["kind"]) == (room, "say")]


@contextlib.asynccontextmanager
async def another_server(served):
    """The address of a second browser table on the same games, which has read nothing yet."""
    web = WebPlatform(served.host, port=0)
    await web.open()
    try:
        yield web.address.base
    finally:
        await web.close()


async def chatter(served, visitor, room, numbers):
    """Numbered lines of chat in the visitor's game, stored without a command for each."""
    table = await served.host.store.table(table_id(visitor))
    for first in range(0, len(numbers), 10):
        lines = [card(None, said(f"Line {number}.")) for number in numbers[first : first + 10]]
        posted = [Notice(to=notices.side(room), card=content, kind="say") for content in lines]
        served.now += 0.01
        letters = [letter for notice in posted for letter in addressing.letters_for(table, notice)]
        await served.host.store.outbox.add(table.id, letters, served.now)
    for watcher in served.host.watchers:
        watcher(table.id)
