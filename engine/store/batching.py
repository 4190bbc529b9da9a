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
    is_one_statement: bool
    done: asyncio.Future[None]
    fault: Exception | None = None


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

    async def carry_out(self, work: Work, is_one_statement: bool = False) -> None:
        """It is stored whole or not at all, whatever becomes of the others in its commit."""
        job = _Job(work, is_one_statement, asyncio.get_running_loop().create_future())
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
            batch: list[_Job] = []
            try:
                async with self._turn():
                    await self._commit(batch)
            except Exception as error:
                if not batch:  # it could not begin, and nor could the rest
                    batch, self._waiting = list(self._waiting), deque()
                for job in batch:
                    job.fault = error
            for job in batch:
                if job.done.cancelled():
                    continue
                if job.fault:
                    job.done.set_exception(job.fault)
                else:
                    job.done.set_result(None)

    async def _commit(self, batch: list[_Job]) -> None:
        await self._begin()
        self._in_use = True
        try:
            full_at = monotonic() + FILL_FOR
            while self._waiting and not (batch and monotonic() > full_at):
                batch.append(self._waiting.popleft())
                await self._run(batch[-1])
            await asyncio.wrap_future(self._thread.submit(self._connection.commit))
        except BaseException:
            await asyncio.shield(asyncio.wrap_future(self._thread.submit(self._connection.rollback)))
            self._in_use = False
            raise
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

    async def _run(self, job: _Job) -> None:
        """SQLite takes back a failed statement by itself, and several need a savepoint."""
        if not job.is_one_statement:
            self._connection.execute("SAVEPOINT job")
        try:
            await job.work(_OnTheLoop(self._connection))
        except Exception as error:
            if not self._connection.in_transaction:  # as on a full disk, SQLite has given up the whole commit
                raise
            job.fault = error
        if not job.is_one_statement:
            if job.fault:
                self._connection.execute("ROLLBACK TO job")
            self._connection.execute("RELEASE job")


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
