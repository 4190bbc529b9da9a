"""One SQLite database: opened safely, migrated, and locked for each whole operation.

A trip to the connection's thread costs more than most statements do. So short transactions go in batches, on a
connection of their own. Small reads make no trip: they use a read-only connection, which never waits for a writer.
"""

import asyncio
import contextlib
import logging
import sqlite3
import tempfile
import time
from collections.abc import AsyncIterator, Callable
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from pathlib import Path
from typing import Any, Self

import aiosqlite

from engine.store import schema
from engine.store.batching import BatchWriter
from engine.store.database import SCANNED_AT_ONCE, Clash, Database, Rows, StorageError, Transaction, Work, too_new
from engine.store.file_watch import FileWatch

log = logging.getLogger(__name__)

MEMORY = ":memory:"
LOCK_WAIT = 10
"""Seconds for which a write waits while another program has the database locked."""
OLDEST = (3, 28)
# Secure deletion is always on, or a purge would leave behind the pages that each earlier state had freed.
_FOR_WRITING = "PRAGMA synchronous = FULL; PRAGMA secure_delete = ON;"
_FOR_BATCHES = "PRAGMA cache_size = -16000; PRAGMA temp_store = MEMORY; PRAGMA busy_timeout = 0;"
_ANNOUNCED = "announced"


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


class Sqlite(Database):
    def __init__(self, connection: aiosqlite.Connection, path: str) -> None:
        self._connection = connection
        self._path = path
        self._reader: sqlite3.Connection | None = None
        self._writer: BatchWriter | None = None
        self._watch: FileWatch | None = None
        self._lost = ""
        """What has become of the file, and how to recover."""
        self._overwritten = False
        # Reads take it too: on a shared connection they would see another task's uncommitted rows.
        self._lock = asyncio.Lock()
        self._writing = asyncio.Lock()
        """Held by whichever connection is writing. Take it before `_lock`."""

    @classmethod
    async def open(cls, path: str | Path) -> Self:
        check_library()
        if str(path) != MEMORY:
            await asyncio.to_thread(make_private, Path(path))
        try:
            connection = await aiosqlite.connect(path, isolation_level=None, timeout=LOCK_WAIT)
        except sqlite3.Error as error:
            raise StorageError(f"Cannot open the database {path}: {error}.") from error
        database = cls(connection, str(path))
        try:
            version = await check_format(connection, str(path))
            await connection.executescript(f"PRAGMA journal_mode = WAL; {_FOR_WRITING}")
            await upgrade(connection, version)
            if str(path) != MEMORY:
                database._open_the_rest(Path(path))
        except BaseException as error:
            await database.close()
            if isinstance(error, sqlite3.Error):
                raise StorageError(f"Cannot use {path} as the database: {error}.") from error
            raise
        return database

    def _open_the_rest(self, path: Path) -> None:
        writer = sqlite3.connect(path, isolation_level=None, timeout=LOCK_WAIT, check_same_thread=False)
        self._writer = BatchWriter(writer, self._turn_of_a_batch, LOCK_WAIT)
        writer.executescript(_FOR_WRITING + _FOR_BATCHES)
        self._reader = sqlite3.connect(f"{path.absolute().as_uri()}?mode=ro", uri=True, isolation_level=None)
        self._reader.executescript("SELECT count(*) FROM sqlite_master; PRAGMA busy_timeout = 0")
        self._watch = FileWatch(path)

    async def close(self) -> None:
        """The last connection to close copies the log into the file, unless it is the reader."""
        if self._writer:
            await self._writer.finish()
        async with self._writing, self._lock:
            with contextlib.suppress(StorageError):
                await self._check_file()
            if self._reader and not self._overwritten:
                self._reader.close()
            if self._writer:
                await self._writer.close()
            await self._connection.close()
            if self._reader:
                self._reader.close()
            if self._watch:
                self._watch.close()
            self._writer = self._watch = None

    async def trouble(self) -> str:
        with contextlib.suppress(StorageError):
            await self._glance_at_the_file()
        return self._lost

    async def _glance_at_the_file(self) -> None:
        if self._lost or (self._watch and self._watch.fate()):
            async with self._lock:
                await self._check_file()

    async def _check_file(self) -> None:
        """Hold the lock. Once the file has gone nothing more is read or written, unless it is put back."""
        if self._watch and not self._overwritten:
            fate = self._watch.fate()
            if fate == "overwritten":
                self._overwritten, self._lost = True, self._set_the_log_aside(self._watch)
            elif fate and not self._lost:
                self._lost = await self._rescue(self._watch)
            elif self._lost and not fate:
                log.warning("The database %s is back in its place, and play goes on", self._path)
                self._lost = ""
        if self._lost:
            raise StorageError(self._lost)

    async def _rescue(self, watch: FileWatch) -> str:
        """This process still has the old file open, wherever it is now."""
        folder = watch.path.parent if watch.path.parent.is_dir() else Path(tempfile.gettempdir())
        rescued = folder / f"{watch.path.stem}-rescued-{time.strftime('%Y%m%d-%H%M%S')}.db"
        news = f"The database {self._path} was moved, deleted or replaced while in use, so no command is being taken."
        # It makes a moved file whole, and leaves nothing in the log to be mixed into a file that took its place.
        with contextlib.suppress(sqlite3.Error):
            await self._connection.execute_fetchall("PRAGMA wal_checkpoint(TRUNCATE)")
        try:
            await asyncio.to_thread(make_private, rescued)
            await self._connection.execute_fetchall("VACUUM INTO ?", (str(rescued),))
        except (sqlite3.Error, StorageError):
            return f"{news} Move it back. If it is gone, stop White Cell and restore a backup."
        return (
            f"{news} Every game as it stood is saved in {rescued}. "
            f"Move the database back, or stop White Cell and run: whitecell serve --db {rescued}"
        )

    def _set_the_log_aside(self, watch: FileWatch) -> str:
        """The log belongs to what the file held before, and would damage what it holds now."""
        for file in (watch.log, watch.index):
            with contextlib.suppress(OSError):
                file.replace(f"{file}.old")
        return (
            f"The database {self._path} was overwritten while in use, so no command is being taken. What it held is "
            "lost. Stop White Cell and start it again, to serve what the file holds now, or restore a backup."
        )

    async def identity(self) -> str:
        return f"file {(await asyncio.to_thread(Path(self._path).stat)).st_ino}" if self._path != MEMORY else MEMORY

    async def announce_all(self) -> None:
        await self.write("INSERT OR REPLACE INTO meta VALUES (?, ?)", _ANNOUNCED, repr(time.time()))

    async def listen(self, heard: Callable[[str | None], None]) -> None:
        """SQLite tells of nothing, so it looks once a second: at the file, and for `announce_all`."""
        if self._watch:
            with contextlib.suppress(OSError, StorageError):  # it has gone already, which is found next
                await self.write("PRAGMA wal_checkpoint")  # after a crash, one seems to be under way until then
                self._watch.watch_contents()
        known: Rows = []
        while True:
            with contextlib.suppress(StorageError):
                await self.trouble()
                announced = await self.glance("SELECT value FROM meta WHERE key = ?", _ANNOUNCED)
                if announced != known:
                    known = announced
                    heard(None)
            await asyncio.sleep(1)

    async def scrub(self) -> None:
        """Empty the write-ahead log, which still holds the bytes of deleted rows."""
        await self.write("PRAGMA wal_checkpoint(TRUNCATE)")

    async def integrity(self) -> str:
        return str((await self.read("PRAGMA quick_check"))[0][0])

    async def read(self, sql: str, *values: Any) -> Rows:
        async with self._turn(writing=False):
            return list(await self._connection.execute_fetchall(sql, values))

    async def glance(self, sql: str, *values: Any) -> Rows:
        if self._reader and not self._lost:
            with contextlib.suppress(sqlite3.Error):  # the other connection will wait for a lock, or name the fault
                # The writer has the pages at hand, where the reader must fetch them again after each commit.
                return ((self._writer and self._writer.idle) or self._reader).execute(sql, values).fetchall()
        return await self.read(sql, *values)

    async def at_once(self, work: Work) -> None:
        if self._writer is None:
            await super().at_once(work)
            return
        try:
            await self._writer.carry_out(work)
        except sqlite3.Error as error:
            await self._glance_at_the_file()  # it may explain the error
            raise self._explained(error) from error

    async def write(self, sql: str, *values: Any) -> Rows:
        async with self._turn():
            return list(await self._connection.execute_fetchall(sql, values))

    def transaction(self) -> AbstractAsyncContextManager[Transaction]:
        return self._begun("BEGIN IMMEDIATE")

    def snapshot(self) -> AbstractAsyncContextManager[Transaction]:
        return self._begun("BEGIN")

    @asynccontextmanager
    async def _begun(self, begin: str) -> AsyncIterator[Transaction]:
        async with self._turn():
            try:
                await self._connection.execute_fetchall(begin)
                yield _Transaction(self._connection)
                await self._connection.commit()
            except BaseException:
                await asyncio.shield(self._connection.rollback())
                raise

    @asynccontextmanager
    async def _turn(self, writing: bool = True) -> AsyncIterator[None]:
        """A write counts only if the file was in its place both before and after."""
        async with self._writing if writing else contextlib.nullcontext(), self._lock:
            if writing or self._lost:
                await self._check_file()
            try:
                yield
            except sqlite3.Error as error:
                await self._check_file()  # it may explain the error
                raise self._explained(error) from error
            if writing:
                await self._check_file()

    @asynccontextmanager
    async def _turn_of_a_batch(self) -> AsyncIterator[None]:
        """It waits for no read, however long."""
        async with self._writing:
            await self._glance_at_the_file()
            yield
            await self._glance_at_the_file()

    def _explained(self, error: sqlite3.Error) -> StorageError:
        kind = Clash if isinstance(error, sqlite3.IntegrityError) else StorageError
        return kind(f"Cannot use the database {self._path}: {error}.")


def check_library() -> None:
    if sqlite3.sqlite_version_info < OLDEST:
        raise StorageError(
            f"White Cell needs SQLite {OLDEST[0]}.{OLDEST[1]} or later, and this Python has {sqlite3.sqlite_version}. "
            "Use a newer Python, or the Docker image."
        )


def make_private(path: Path) -> None:
    """The file holds every side's secrets and the dice seeds, so a new one is its owner's alone."""
    try:
        if not path.exists():
            path.parent.mkdir(parents=True, exist_ok=True)
            path.touch(mode=0o600)
    except OSError as error:
        raise StorageError(f"Cannot create the database {path}: {error.strerror}.") from error


async def check_format(connection: aiosqlite.Connection, path: str) -> int:
    """Returns its version."""

    async def one(sql: str) -> int:
        return int(next(iter(await connection.execute_fetchall(sql)))[0])

    version, latest = await one("PRAGMA user_version"), len(schema.MIGRATIONS)
    if await one("SELECT count(*) FROM sqlite_master") and await one("PRAGMA application_id") != schema.APPLICATION_ID:
        raise StorageError(f"{path} is another program's database. It has not been changed.")
    if version > latest:
        raise too_new(path, version, latest)
    return version


async def upgrade(connection: aiosqlite.Connection, version: int) -> None:
    for step in range(version, len(schema.MIGRATIONS)):
        stamp = f"PRAGMA application_id = {schema.APPLICATION_ID}; PRAGMA user_version = {step + 1};"
        await connection.executescript(f"BEGIN IMMEDIATE; {schema.MIGRATIONS[step]}; {stamp} COMMIT;")
