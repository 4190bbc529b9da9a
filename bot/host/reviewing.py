"""Reading a game's past from the store, and writing its review off the event loop."""

import asyncio
import re

from bot.host.ledger import Ledger
from bot.host.platform import File
from engine.core.cards import Document, Picture
from engine.core.play import AnyPlay
from engine.core.refusal import Refusal
from engine.core.review.history import History, Moment
from engine.core.table import Table
from engine.store.rows import Stored

FETCH_SECONDS = 60


async def read_history(ledger: Ledger, table_id: str, number: int | None = None) -> History:
    """One game of a table; by default, the latest."""

    async def play_of(table: Table, state: str) -> AnyPlay:
        return await ledger.play_of(Stored(table, state, 0), now=0)

    store, stored = ledger.store, await ledger.load(table_id)
    latest = stored.table.game.number
    kept = await store.turns(table_id, number or latest)
    if number in (None, latest):
        play = await play_of(stored.table, stored.state)
    elif kept:
        play = await play_of(kept[-1].table, kept[-1].state)
    else:
        raise Refusal(f"There is no game {number} at this table. The latest is game {latest}.")
    await ledger.shelf.furnish(play)
    events = [event for event in await store.events(table_id) if event.game == play.game.number]
    if not any(event.kind == "start" and not event.undone for event in events):
        return History(play, events, [])
    # A turn's opening position is where the turn before it ended.
    turn = play.rules.turn(play.state)
    openings = [each for each in kept if not each.final and 0 < each.turn <= turn]
    moments = [Moment(each.turn - 1, await play_of(each.table, each.state)) for each in openings]
    return History(play, events, [*moments, Moment(turn, play, latest=True)])


class Reviewer:
    def __init__(self, ledger: Ledger) -> None:
        self._ledger = ledger
        # A review holds all its pictures in memory, and a whole table may ask for one at once.
        self._dispatcher = asyncio.Semaphore(2)

    async def write(self, table_id: str, document: Document, most: int | None = None) -> list[File]:
        """One file, or several if it cannot be made to fit in `most` bytes."""
        async with self._dispatcher:
            history = await read_history(self._ledger, table_id, document.game)
            return await asyncio.to_thread(self._write, history, document, most, asyncio.get_running_loop())

    def _write(
        self, history: History, document: Document, most: int | None, loop: asyncio.AbstractEventLoop
    ) -> list[File]:
        # Imported here, since openpyxl and Pillow would slow the start of every command.
        from renderers.review import composing, fitting, pictures

        def fetch(digest: str) -> bytes:
            return asyncio.run_coroutine_threadsafe(self._ledger.store.file(digest), loop).result(FETCH_SECONDS) or b""

        def paint(picture: Picture) -> bytes:
            return self._ledger.catalogue.paint(picture, {digest: fetch(digest) for digest in picture.files})

        table, viewer = history.play.table, document.viewer or history.room_of(document.reader)
        reader = table.people.get(document.reader)
        if document.page and reader is None:
            raise Refusal("You had no part in that game, so it has no page for you.")
        own = reader.id if reader and history.room_of(reader.id) == viewer else None
        review = composing.compose(history, viewer, own, boards=document.format in ("html", "docx"))
        only = composing.member(reader) if document.page and reader else None
        parts = fitting.write(review, document.format, pictures.Gallery(paint, fetch), most, only)
        game = f"game-{document.game}" if document.game > 1 else ""
        stem = "-".join(filter(None, [_slug(table.name), game, "review", _slug(only.name) if only else viewer]))
        suffixes = [f"-part-{number}" if len(parts) > 1 else "" for number in range(1, len(parts) + 1)]
        return [File(f"{stem}{suffix}.{document.format}", data) for suffix, data in zip(suffixes, parts, strict=True)]


def _slug(name: str) -> str:
    return "-".join(re.findall("[a-z0-9]+", name.lower()))[:40].strip("-")
