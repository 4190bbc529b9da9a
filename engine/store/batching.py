"""Many small SQLite transactions in one commit, so that they share one wait for the disk.

Their statements run on the event loop, since a trip to a thread costs more than a statement does. Only the commit
makes the trip. Nobody is answered before it is back.
"""

import asyncio
import sqlite3
from collections import deque
from collections.abc import AsyncIterator, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractAsyncContextManager
from dataclasses import dataclass
from time import monotonic
from typing import Any

from engine.store.database import Rows, Transaction, Work

FILL_FOR = 0.005
"""Seconds of the event loop after which a commit takes no more. The rest go in the next."""
_TRY_EVERY = 0.02


@dataclass
class _Job:
    work: Work
    done: asyncio.Future[None]
    ends_a_commit: bool = False
    """So that no run of failures behind it can keep it waiting."""


class BatchWriter:
    def __init__(
        self, connection: sqlite3.Connection, turn: Callable[[], AbstractAsyncContextManager[None]], patience: float
    ) -> None:
        """Each commit is made within a `turn`. It waits `patience` seconds for another program's lock."""
        self._connection = connection
        self._turn = turn
        self._patience = patience
        self._thread = ThreadPoolExecutor(1, "whitecell-commits")
        self._waiting: deque[_Job] = deque()
        self._writing: asyncio.Task[None] | None = None
        self._in_use = False

    @property
    def idle(self) -> sqlite3.Connection | None:
        """Its connection, to read from at once, unless a commit is under way."""
        return None if self._in_use else self._connection

    async def carry_out(self, work: Work) -> None:
        """It is stored whole or not at all, whatever becomes of the others in its commit. It may be run again."""
        job = _Job(work, asyncio.get_running_loop().create_future())
        self._waiting.append(job)
        if self._writing is None or self._writing.done():
            self._writing = asyncio.create_task(self._write())
        await job.done

    async def finish(self) -> None:
        if self._writing:
            await asyncio.wait([self._writing])

    async def close(self) -> None:
        self._in_use = True
        await asyncio.wrap_future(self._thread.submit(self._connection.close))
        self._thread.shutdown()

    async def _write(self) -> None:
        while self._waiting:
            batch, fault = list[_Job](), None
            try:
                async with self._turn():
                    await self._commit(batch)
            except Exception as error:
                if not batch:  # it could not begin, and nor could the rest
                    batch, self._waiting = list(self._waiting), deque()
                fault = error
            for job in batch:
                if job.done.cancelled():
                    continue
                if fault:
                    job.done.set_exception(fault)
                else:
                    job.done.set_result(None)

    async def _commit(self, batch: list[_Job]) -> None:
        await self._begin()
        self._in_use = True
        try:
            full_at = monotonic() + FILL_FOR
            while self._waiting and not (batch and (batch[-1].ends_a_commit or monotonic() > full_at)):
                batch.append(self._waiting.popleft())
                await self._run_the_last(batch)
            await asyncio.wrap_future(self._thread.submit(self._end))
        except BaseException:
            await asyncio.shield(asyncio.wrap_future(self._thread.submit(self._connection.rollback)))
            self._in_use = False
            raise

    def _end(self) -> None:
        """In the thread, which frees the connection itself: a busy loop would hear of it a round later."""
        self._connection.commit()
        self._in_use = False

    async def _begin(self) -> None:
        give_up = monotonic() + self._patience
        while True:
            try:
                self._connection.execute("BEGIN IMMEDIATE")
                return
            except sqlite3.OperationalError as error:
                if not error.sqlite_errorname.startswith("SQLITE_BUSY") or monotonic() > give_up:
                    raise
            await asyncio.sleep(_TRY_EVERY)

    async def _run_the_last(self, batch: list[_Job]) -> None:
        """If it fails, those before it are rolled back with it, and go again. That is rare, and savepoints are slow."""
        try:
            await batch[-1].work(_OnTheLoop(self._connection))
        except Exception:
            if sound := batch[:-1]:
                sound[-1].ends_a_commit = True
                self._waiting.extendleft(reversed(sound))
                del batch[:-1]
            raise


class _OnTheLoop(Transaction):
    def __init__(self, connection: sqlite3.Connection) -> None:
        self._connection = connection

    async def run(self, sql: str, *values: Any) -> Rows:
        return self._connection.execute(sql.removesuffix(" FOR UPDATE"), values).fetchall()

    async def many(self, sql: str, rows: Rows) -> None:
        if rows:
            self._connection.executemany(sql, rows)

    async def scan(self, sql: str) -> AsyncIterator[Rows]:
        yield await self.run(sql)
