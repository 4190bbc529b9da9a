"""One SQLite connection: opened safely, migrated, and locked for each whole operation.

A trip to its thread costs more than most statements do, and under load the trips queue. So a commit makes one trip,
and small reads make none: they use a second, read-only connection, which in WAL mode never waits for the first.
"""

import asyncio
import contextlib
import sqlite3
from collections.abc import AsyncIterator, Callable, Coroutine
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from pathlib import Path
from typing import Any, Self

import aiosqlite

from engine.store import schema
from engine.store.database import SCANNED_AT_ONCE, Clash, Database, Rows, StorageError, Transaction, too_new

MEMORY = ":memory:"
LOCK_WAIT = 10
"""Seconds for which a write waits while another program has the database locked."""


class _Transaction(Transaction):
    def __init__(self, connection: aiosqlite.Connection) -> None:
        self._connection = connection

    async def run(self, sql: str, *values: Any) -> Rows:
        return list(await self._connection.execute_fetchall(sql.removesuffix(" FOR UPDATE"), values))

    async def many(self, sql: str, rows: Rows) -> None:
        if rows:
            await self._connection.executemany(sql, rows)

    async def scan(self, sql: str) -> AsyncIterator[Rows]:
        cursor = await self._connection.execute(sql)
        while rows := list(await cursor.fetchmany(SCANNED_AT_ONCE)):
            yield rows


class _Unbroken(Transaction):
    """For use on the connection's own thread. Nothing here ever suspends."""

    def __init__(self, connection: sqlite3.Connection) -> None:
        self._connection = connection

    async def run(self, sql: str, *values: Any) -> Rows:
        return self._connection.execute(sql.removesuffix(" FOR UPDATE"), values).fetchall()

    async def many(self, sql: str, rows: Rows) -> None:
        if rows:
            self._connection.executemany(sql, rows)

    async def scan(self, sql: str) -> AsyncIterator[Rows]:
        yield await self.run(sql)

    def carry_out(self, work: Callable[[Transaction], Coroutine[Any, Any, None]]) -> None:
        with self._connection, contextlib.suppress(StopIteration):
            self._connection.execute("BEGIN IMMEDIATE")
            work(self).send(None)
            raise RuntimeError("The work of a transaction awaited something else.")


class Sqlite(Database):
    def __init__(self, connection: aiosqlite.Connection, path: str) -> None:
        self._reader = None
        if path != MEMORY:
            self._reader = sqlite3.connect(path, isolation_level=None, timeout=0)
            self._reader.execute("PRAGMA query_only = ON")
        self._connection = connection
        self._path = path
        # Reads take it too: on a shared connection they would see another task's uncommitted rows.
        self._lock = asyncio.Lock()

    @classmethod
    async def open(cls, path: str | Path) -> Self:
        if str(path) != MEMORY:
            await asyncio.to_thread(make_private, Path(path))
        try:
            connection = await aiosqlite.connect(path, isolation_level=None, timeout=LOCK_WAIT)
        except sqlite3.Error as error:
            raise StorageError(f"Cannot open the database {path}: {error}.") from error
        try:
            await _prepare(connection, str(path))
        except BaseException as error:
            await connection.close()
            if isinstance(error, sqlite3.Error):
                raise StorageError(f"Cannot use {path} as the database: {error}.") from error
            raise
        return cls(connection, str(path))

    async def close(self) -> None:
        async with self._lock:
            if self._reader:
                self._reader.close()  # first, so that the last checkpoint is made off the event loop
            await self._connection.close()

    async def scrub(self) -> None:
        """Empty the write-ahead log, which still holds the bytes of deleted rows."""
        await self.write("PRAGMA wal_checkpoint(TRUNCATE)")

    async def integrity(self) -> str:
        return str((await self.read("PRAGMA quick_check"))[0][0])

    async def read(self, sql: str, *values: Any) -> Rows:
        async with self._lock:
            try:
                return list(await self._connection.execute_fetchall(sql, values))
            except sqlite3.Error as error:
                raise self._fault(error) from error

    async def glance(self, sql: str, *values: Any) -> Rows:
        if self._reader:
            with contextlib.suppress(sqlite3.Error):  # the other connection will wait for a lock, or name the fault
                return self._reader.execute(sql, values).fetchall()
        return await self.read(sql, *values)

    async def at_once(self, work: Callable[[Transaction], Coroutine[Any, Any, None]]) -> None:
        connection = self._connection  # aiosqlite has no public way to run a function on its thread
        async with self._lock:
            try:
                await connection._execute(_Unbroken(connection._conn).carry_out, work)  # type: ignore[no-untyped-call]
            except sqlite3.Error as error:
                raise self._fault(error) from error

    async def write(self, sql: str, *values: Any) -> Rows:
        return await self.read(sql, *values)

    def transaction(self) -> AbstractAsyncContextManager[Transaction]:
        return self._begun("BEGIN IMMEDIATE")

    def snapshot(self) -> AbstractAsyncContextManager[Transaction]:
        return self._begun("BEGIN")

    @asynccontextmanager
    async def _begun(self, begin: str) -> AsyncIterator[Transaction]:
        async with self._lock:
            try:
                await self._connection.execute_fetchall(begin)
                yield _Transaction(self._connection)
                await self._connection.commit()
            except BaseException as error:
                await asyncio.shield(self._connection.rollback())
                if isinstance(error, sqlite3.Error):
                    raise self._fault(error) from error
                raise

    def _fault(self, error: sqlite3.Error) -> StorageError:
        kind = Clash if isinstance(error, sqlite3.IntegrityError) else StorageError
        return kind(f"Cannot use the database {self._path}: {error}.")


def make_private(path: Path) -> None:
    """The file holds every side's secrets and the dice seeds, so a new one is its owner's alone."""
    try:
        if not path.exists():
            path.parent.mkdir(parents=True, exist_ok=True)
            path.touch(mode=0o600)
    except OSError as error:
        raise StorageError(f"Cannot create the database {path}: {error.strerror}.") from error


async def _prepare(connection: aiosqlite.Connection, path: str) -> None:
    async def one(sql: str) -> int:
        return int(next(iter(await connection.execute_fetchall(sql)))[0])

    version, latest = await one("PRAGMA user_version"), len(schema.MIGRATIONS)
    if await one("SELECT count(*) FROM sqlite_master") and await one("PRAGMA application_id") != schema.APPLICATION_ID:
        raise StorageError(f"{path} is another program's database. It has not been changed.")
    if version > latest:
        raise too_new(path, version, latest)
    # Secure deletion is always on, or a purge would leave behind the pages that each earlier state had freed.
    await connection.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA secure_delete = ON;")
    for step in range(version, latest):
        stamp = f"PRAGMA application_id = {schema.APPLICATION_ID}; PRAGMA user_version = {step + 1};"
        await connection.executescript(f"BEGIN IMMEDIATE; {schema.MIGRATIONS[step]}; {stamp} COMMIT;")
