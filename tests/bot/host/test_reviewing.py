"""What an export reads, what it leaves behind, and whom it keeps waiting."""

import asyncio
import gc
import threading
import weakref

import pytest

from bot.host import reviewing
from bot.host.progress import Progress
from engine.core.cards import Document
from engine.core.review import history
from renderers.review import composing
from tests.conformance.chat import until
from tests.conformance.driver import Unpainted
from tests.endurance.club import club_at, turn_of

PAGE, DATA = Document(game=1, viewer="control"), Document(game=1, viewer="control", format="json")


class Held(Unpainted):
    """Its painter waits to be let go."""

    def __init__(self):
        super().__init__()
        self.go = threading.Event()

    def paint(self, picture, files):
        self.go.wait(60)
        return b""


async def test_long_reviews_keep_neither_a_short_one_nor_another_tables_waiting(tmp_path, monkeypatch):
    async with club_at(tmp_path / "games.db", catalogue=(painter := Held())) as club:
        busy, other = [await club.found("soldier-chess", prefix=prefix) for prefix in "ab"]
        short = await club.found("soldier-chess", prefix="c", start=False)
        monkeypatch.setattr(reviewing, "LONG", await club.store.past.length(short))
        reviewer, asked = reviewing.Reviewer(club.host.ledger), [Progress() for _ in range(4)]
        long = asyncio.gather(*(reviewer.write(busy, PAGE, progress=progress) for progress in asked))
        try:
            await until(lambda: sum("story" in progress.words for progress in asked) == 2)
            async with asyncio.timeout(30):
                assert all(await asyncio.gather(reviewer.write(short, DATA), reviewer.write(other, DATA)))
            assert sum("after others" in progress.words for progress in asked) == 2
        finally:
            painter.go.set()
        assert len(await long) == 4


async def test_an_export_reads_only_the_turns_that_it_shows_and_keeps_nothing(tmp_path, monkeypatch):
    async with club_at(tmp_path / "games.db", catalogue=Unpainted()) as club:
        game = await club.found("soldier-chess")
        await club.play_on(game, lambda play: turn_of(play) == 6)
        reviewer, opened, made = reviewing.Reviewer(club.host.ledger), [], []
        opening, compose = club.store.past.opening, composing.compose

        def watched(*arguments, **options):
            review = compose(*arguments, **options)
            made.extend(map(weakref.ref, (review, review.events[0], arguments[0].events[0])))
            return review

        monkeypatch.setattr(club.store.past, "opening", lambda *which: opened.append(which[-1]) or opening(*which))
        monkeypatch.setattr(composing, "compose", watched)
        monkeypatch.setattr(history, "MOST_BOARDS", 9)
        await reviewer.write(game, DATA)
        assert opened == []
        gc.disable()
        try:
            (page,) = await reviewer.write(game, PAGE)
            await until(lambda: not any(kept() for kept in made))
        finally:
            gc.enable()
        assert opened == [1, 4]
        assert page.data.count(b"<figure data-room") == 9


@pytest.mark.parametrize(("seconds", "shown"), [(0, []), (0.1, ["Half way"])])
async def test_progress_is_shown_once_for_each_change_and_never_for_quick_work(seconds, shown):
    progress = Progress()
    progress.say("Half way")
    work = asyncio.create_task(asyncio.sleep(seconds))
    assert [words async for words in progress.updates(work, every=0.01 if seconds else 30)] == shown
