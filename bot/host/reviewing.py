"""Writing a game's review off the event loop, several at once."""

import asyncio
import contextlib
import re
import weakref
from collections.abc import AsyncIterator
from concurrent.futures import ThreadPoolExecutor

from bot.host.histories import history_of, read_game
from bot.host.ledger import Ledger
from bot.host.platform import File
from bot.host.progress import Progress
from engine.core.cards import Document, Picture
from engine.core.play import AnyPlay
from engine.core.refusal import Refusal
from engine.core.review.history import History, most_moments

FETCH_SECONDS = 60
LONG = 400
"""A game with more events and injects than this takes a second or more to review."""
QUICK_AT_ONCE, LONG_AT_ONCE, LONG_AT_ONE_TABLE = 2, 3, 2
"""Each holds its game's whole record in memory, and a whole table may ask at once."""


class Reviewer:
    def __init__(self, ledger: Ledger) -> None:
        self._ledger = ledger
        self._threads = ThreadPoolExecutor(QUICK_AT_ONCE + LONG_AT_ONCE, "review")  # the loop's own draw the boards
        self._quick, self._long = asyncio.Semaphore(QUICK_AT_ONCE), asyncio.Semaphore(LONG_AT_ONCE)
        self._long_at: weakref.WeakValueDictionary[str, asyncio.Semaphore] = weakref.WeakValueDictionary()
        self._unasked = asyncio.Semaphore()

    async def write(
        self,
        table_id: str,
        document: Document,
        most: int | None = None,
        progress: Progress | None = None,
        *,
        asked: bool = True,
    ) -> list[File]:
        """One file, or several if it cannot be made to fit in `most` bytes. Nobody waits for one not `asked` for."""
        progress, loop = progress or Progress(), asyncio.get_running_loop()
        play = await read_game(self._ledger, table_id, document.game)
        if document.page and document.reader not in play.table.people:
            raise Refusal("You had no part in that game, so it has no page for you.")
        events = await self._ledger.store.past.length(table_id)

        def read_so_far(read: int) -> None:
            progress.say(f"Writing the review: {min(read / (events or 1), 1):.0%} of the record read…")

        progress.say("Your review will be written after others that are under way…")
        async with self._turn(table_id, long=events + len(play.injects) > LONG, asked=asked):
            read_so_far(0)
            play = await read_game(self._ledger, table_id, document.game)  # it may have moved on meanwhile
            history = await history_of(self._ledger, play, _moments_shown(play, document), read_so_far)
            return await loop.run_in_executor(self._threads, self._write, history, document, most, progress, loop)

    @contextlib.asynccontextmanager
    async def _turn(self, table_id: str, *, long: bool, asked: bool) -> AsyncIterator[None]:
        """A quick review never waits for a long one, and neither one table nor a hotwash can take every place."""
        at_its_table = self._long_at.setdefault(table_id, asyncio.Semaphore(LONG_AT_ONE_TABLE))
        queues = [at_its_table, self._long] if long else [self._quick]
        async with contextlib.AsyncExitStack() as places:
            for queue in queues if asked else (self._unasked, *queues):
                await places.enter_async_context(queue)
            yield

    def _write(
        self,
        history: History,
        document: Document,
        most: int | None,
        progress: Progress,
        loop: asyncio.AbstractEventLoop,
    ) -> list[File]:
        # Imported here, since Pillow would slow the start of every command.
        from renderers.review import composing, fitting, pictures

        def fetch(digest: str) -> bytes:
            return asyncio.run_coroutine_threadsafe(self._ledger.store.file(digest), loop).result(FETCH_SECONDS) or b""

        def paint(picture: Picture) -> bytes:
            return self._ledger.catalogue.paint(picture, {digest: fetch(digest) for digest in picture.files})

        def at(step: str) -> None:
            progress.say(f"Writing the review: {step}…")

        at("putting the story together")
        table, viewer = history.play.table, _viewer(history.play, document)
        reader = table.people.get(document.reader)
        own = reader.id if reader and history.room_of(reader.id) == viewer else None
        review = composing.compose(history, viewer, own, boards=document.format in ("html", "docx"))
        history.forget()
        only = composing.member(reader) if document.page and reader else None
        parts = fitting.write(review, document.format, pictures.Gallery(paint, fetch, at), most, only)
        game = f"game-{document.game}" if document.game > 1 else ""
        stem = "-".join(filter(None, [_slug(table.name), game, "review", _slug(only.name) if only else viewer]))
        suffixes = [f"-part-{number}" if len(parts) > 1 else "" for number in range(1, len(parts) + 1)]
        return [File(f"{stem}{suffix}.{document.format}", data) for suffix, data in zip(suffixes, parts, strict=True)]


def _viewer(play: AnyPlay, document: Document) -> str:
    return document.viewer or History(play, [], []).room_of(document.reader)


def _moments_shown(play: AnyPlay, document: Document) -> int:
    """Only the whole page has any board but the last."""
    if document.format != "html" or document.page or not play.rules.has_board(play.scenario):
        return 1
    return most_moments(len(History(play, [], []).known_to(_viewer(play, document)).boards))


def _slug(name: str) -> str:
    return "-".join(re.findall("[a-z0-9]+", name.lower()))[:40].strip("-")
