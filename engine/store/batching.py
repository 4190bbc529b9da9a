"""A SQLite transaction in two trips to a thread. Trips cost more than most statements, and queue under load."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator, Callable, Coroutine
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from engine.store.database import Rows, Transaction

_Statements = list[tuple[str, Rows]]
"""Each with the rows of values to run it for."""


class BatchWriter:
    """A connection with a thread of its own. Use it for one transaction at a time."""

    def __init__(self, connection: sqlite3.Connection) -> None:
        self._connection = connection
        self._thread = ThreadPoolExecutor(1, "whitecell-commits")

    async def carry_out(self, work: Callable[[Transaction], Coroutine[Any, Any, None]]) -> None:
        batch = _Batch(self)
        try:
            await work(batch)
            await batch.flush("COMMIT")
        except BaseException:
            await asyncio.shield(asyncio.wrap_future(self._thread.submit(self._connection.rollback)))
            raise

    async def execute(self, statements: _Statements) -> Rows:
        """Returns the last one's rows."""
        return await asyncio.wrap_future(self._thread.submit(self._execute, statements))

    def _execute(self, statements: _Statements) -> Rows:
        found: Rows = []
        for sql, rows in statements:
            for values in rows:
                found = self._connection.execute(sql, values).fetchall()
        return found

    async def close(self) -> None:
        await asyncio.wrap_future(self._thread.submit(self._connection.close))
        self._thread.shutdown()


class _Batch(Transaction):
    """Statements wait until a SELECT needs them done, or until the commit."""

    def __init__(self, writer: BatchWriter) -> None:
        self._writer = writer
        self._waiting: _Statements = [("BEGIN IMMEDIATE", [()])]

    async def flush(self, sql: str, *values: Any) -> Rows:
        statements, self._waiting = [*self._waiting, (sql, [values])], []
        return await self._writer.execute(statements)

    async def run(self, sql: str, *values: Any) -> Rows:
        if sql.startswith(("INSERT", "UPDATE", "DELETE")):
            self._waiting.append((sql, [values]))
            return []
        return await self.flush(sql.removesuffix(" FOR UPDATE"), *values)

    async def many(self, sql: str, rows: Rows) -> None:
        self._waiting.append((sql, rows))

    async def scan(self, sql: str) -> AsyncIterator[Rows]:
        yield await self.run(sql)
