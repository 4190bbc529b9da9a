"""Work that a platform's event starts, and that must neither fail unseen nor outlive the adapter."""

import asyncio
import contextlib
import logging
import weakref
from collections.abc import Awaitable, Callable, Coroutine, Iterator
from typing import Any, TypeVar

from bot.host.platform import TryLater
from engine.store.database import StorageError

log = logging.getLogger(__name__)

PATIENCE = 1.5
"""Seconds that the host may take before the platform is told to wait. Both platforms allow 3, there and back."""
PROGRESS_EVERY = 1.2
"""Seconds between edits of the message that shows how far a slow answer has come."""
GRACE = 3
TRIES = 5
LONGEST_PAUSE = 30
QUICK_PAUSES = (0.05, 0.1, 0.2)
T = TypeVar("T")


class Tasks:
    def __init__(self) -> None:
        self._tasks: set[asyncio.Task[Any]] = set()

    def start(self, work: Coroutine[Any, Any, T]) -> "asyncio.Task[T]":
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._finished)
        return task

    def _finished(self, task: "asyncio.Task[Any]") -> None:
        self._tasks.discard(task)
        error = None if task.cancelled() else task.exception()
        if isinstance(error, StorageError):
            log.error("An event could not be handled. %s", error)
        elif error:
            log.error("An event could not be handled", exc_info=error)

    async def idle(self) -> None:
        while self._tasks:
            await asyncio.wait(self._tasks)

    async def stop(self) -> None:
        """Give answers that are under way a moment to get out."""
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(GRACE):
                await self.idle()
        for task in self._tasks:
            task.cancel()
        await self.idle()


class Locks:
    """A lock for each name, kept only while it is in use."""

    def __init__(self) -> None:
        self._locks: weakref.WeakValueDictionary[str, asyncio.Lock] = weakref.WeakValueDictionary()

    def __call__(self, name: str) -> asyncio.Lock:
        return self._locks.setdefault(name, asyncio.Lock())


async def in_time(task: "asyncio.Task[Any]") -> bool:
    """Whether the task finishes while the platform still waits for a first answer. It runs on either way."""
    done, _ = await asyncio.wait([task], timeout=PATIENCE)
    return bool(done)


def pauses() -> Iterator[float]:
    """Seconds to wait after each failure in a row."""
    pause = 0.5
    while True:
        yield pause
        pause = min(pause * 2, LONGEST_PAUSE)


async def insist(attempt: Callable[[], Awaitable[T]]) -> T:
    """Retry what has no outbox behind it, such as a private reply. The last `TryLater` is raised."""
    for _, pause in zip(range(TRIES - 1), pauses(), strict=False):
        try:
            return await attempt()
        except TryLater as error:
            await asyncio.sleep(min(error.seconds or pause, LONGEST_PAUSE))
    return await attempt()


async def repeated(call: Callable[[], Awaitable[T]], may_work_at_once: Callable[[Exception], bool]) -> T:
    """For a call that does no harm if made twice. Work of many calls would never end if each failure began it anew."""
    for pause in QUICK_PAUSES:
        try:
            return await call()
        except Exception as error:
            if not may_work_at_once(error):
                raise
        await asyncio.sleep(pause)
    return await call()
