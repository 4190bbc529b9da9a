"""One SQLite connection: opened safely, migrated, and locked for each whole operation."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Any, Self

import aiosqlite

from engine.store import schema

MEMORY = ":memory:"


class StorageError(Exception):
    """The database cannot be used. The message is for the operator."""


class Database:
    def __init__(self, connection: aiosqlite.Connection) -> None:
        self._connection = connection
        # Reads take it too: on a shared connection they would see another task's uncommitted rows.
        self._lock = asyncio.Lock()

    @classmethod
    async def open(cls, path: str | Path) -> Self:
        if "://" in str(path):
            raise StorageError("The database must be a SQLite file. Give its path, not a URL.")
        if str(path) != MEMORY:
            await asyncio.to_thread(_make_private, Path(path))
        try:
            connection = await aiosqlite.connect(path, isolation_level=None, timeout=10)
        except sqlite3.Error as error:
            raise StorageError(f"Cannot open the database {path}: {error}.") from error
        try:
            await _prepare(connection, str(path))
        except BaseException as error:
            await connection.close()
            if isinstance(error, sqlite3.Error):
                raise StorageError(f"Cannot use {path} as the database: {error}.") from error
            raise
        return cls(connection)

    async def close(self) -> None:
        async with self._lock:
            await self._connection.close()

    async def back_up(self, out: Path) -> None:
        """One consistent copy, which appears under its name only when it is whole."""
        partial = out.with_name(f"{out.name}.partial")
        await asyncio.to_thread(partial.unlink, missing_ok=True)
        await asyncio.to_thread(_make_private, partial)
        try:
            await self.write("VACUUM INTO ?", str(partial))
            await asyncio.to_thread(partial.replace, out)
        except (sqlite3.Error, OSError) as error:
            await asyncio.to_thread(partial.unlink, missing_ok=True)
            raise StorageError(f"Cannot write the backup {out}: {error}.") from error

    async def scrub(self) -> None:
        """Empty the write-ahead log, which still holds the bytes of deleted rows."""
        await self.write("PRAGMA wal_checkpoint(TRUNCATE)")

    async def read(self, sql: str, *values: Any) -> Sequence[Any]:
        async with self._lock:
            return list(await self._connection.execute_fetchall(sql, values))

    async def write(self, sql: str, *values: Any) -> None:
        async with self._lock:
            await self._connection.execute_fetchall(sql, values)

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[aiosqlite.Connection]:
        async with self._lock:
            try:
                await self._connection.execute_fetchall("BEGIN IMMEDIATE")
                yield self._connection
                await self._connection.commit()
            except BaseException:
                await asyncio.shield(self._connection.rollback())
                raise


def _make_private(path: Path) -> None:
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
        raise StorageError(
            f"{path} has format {version}, and this White Cell reads up to {latest}. "
            "Upgrade White Cell. The file has not been changed."
        )
    # Secure deletion is always on, or a purge would leave behind the pages that each earlier state had freed.
    await connection.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA secure_delete = ON;")
    for step in range(version, latest):
        stamp = f"PRAGMA application_id = {schema.APPLICATION_ID}; PRAGMA user_version = {step + 1};"
        await connection.executescript(f"BEGIN IMMEDIATE; {schema.MIGRATIONS[step]}; {stamp} COMMIT;")
