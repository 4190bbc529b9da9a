"""A PostgreSQL database: a pool of connections that outlives the server's restarts, and one that listens."""

import asyncio
import contextlib
import logging
import secrets
import time
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from functools import partial
from typing import Any, Self

import asyncpg

from engine.store import dialect, schema
from engine.store.database import (
    SCANNED_AT_ONCE,
    Clash,
    Database,
    RolledBack,
    Rows,
    StorageError,
    Transaction,
    shown,
    too_new,
)
from engine.store.gathering import Gathering
from engine.store.postgres_url import Target, read_url

log = logging.getLogger(__name__)

CONNECTIONS = 8
PATIENCE = 10
"""Seconds for which an operation waits for a server that is out of reach, as during its restart."""
_CHANNEL = "whitecell"
_LOOK_EVERY = 5
_IN_A_LOT = 100
"""A round trip costs this process more than a row does, so those who have the same statement share one."""
_LOST = (
    OSError,
    asyncpg.InterfaceError,
    asyncpg.InternalClientError,
    asyncpg.PostgresConnectionError,
    asyncpg.OperatorInterventionError,
)
_FAULTS = (*_LOST, asyncpg.PostgresError)


def _storable(values: Sequence[Any]) -> list[Any]:
    """PostgreSQL's text cannot hold a NUL. Stored JSON escapes it, so this touches only names and keys."""
    return [value.replace("\0", "\ufffd") if isinstance(value, str) else value for value in values]


class _Transaction(Transaction):
    def __init__(self, connection: Any, sender: str) -> None:
        self._connection = connection
        self._sender = sender

    async def run(self, sql: str, *values: Any) -> Rows:
        return [tuple(row) for row in await self._connection.fetch(dialect.statement(sql), *_storable(values))]

    async def many(self, sql: str, rows: Rows) -> None:
        if rows:
            await self._connection.executemany(dialect.statement(sql), [_storable(row) for row in rows])

    async def scan(self, sql: str) -> AsyncIterator[Rows]:
        cursor = await self._connection.cursor(sql)
        while rows := await cursor.fetch(SCANNED_AT_ONCE):
            yield [tuple(row) for row in rows]

    async def announce(self, table_id: str) -> None:
        await self.run("SELECT pg_notify(?, ?)", _CHANNEL, f"{self._sender} {table_id}")

    async def lock_files(self) -> None:
        await self.run("LOCK TABLE files IN SHARE ROW EXCLUSIVE MODE")

    async def count_on(self, name: str, column: str) -> None:
        last = f"SELECT setval(pg_get_serial_sequence(?, ?), max({column})) FROM {name}"  # noqa: S608
        await self.run(last, name, column)


class Postgres(Database):
    shared = True

    def __init__(self, pool: Any, url: str, target: Target | None = None) -> None:
        self._pool = pool
        self._url = url
        self._target = target or read_url(url)
        self._sender = secrets.token_hex(4)
        self._jots = Gathering(self._write_jots, _IN_A_LOT)
        self._glances = Gathering(self._read_together, _IN_A_LOT)

    @classmethod
    async def open(cls, url: str) -> Self:
        try:
            target = read_url(url)
            connection = await asyncpg.connect(target.url, **target.options)
        except (ValueError, IndexError, OverflowError) as error:  # its message may quote the password
            raise StorageError(
                "That is not a PostgreSQL URL. Write postgresql://user:password@host:5432/database,"
                " with any @, /, ? or # in the password percent-encoded."
            ) from error
        except _FAULTS as error:
            raise StorageError(f"Cannot open the database {shown(url)}: {_why(error)}.") from error
        set_up = partial(_set_up, target.settings)
        try:
            await set_up(connection)
            await _prepare(connection, shown(url))
        except _FAULTS as error:
            raise StorageError(f"Cannot use {shown(url)} as the database: {_why(error)}.") from error
        finally:
            connection.terminate()
        pool = await asyncpg.create_pool(
            target.url, min_size=0, max_size=CONNECTIONS, init=set_up, reset=_as_it_is, **target.options
        )
        return cls(pool, url, target)

    async def close(self) -> None:
        with contextlib.suppress(*_FAULTS):
            await asyncio.wait_for(self._pool.close(), PATIENCE)

    async def scrub(self) -> None:
        """The server's own vacuum and the expiry of its write-ahead log do it."""

    async def integrity(self) -> str:
        await self.read("SELECT count(*) FROM tables")
        return "ok"

    async def identity(self) -> str:
        """A dump that is restored makes each SQL table anew."""
        ((number,),) = await self.read("SELECT 'format'::regclass::oid")
        return f"postgresql {number}"

    async def read(self, sql: str, *values: Any) -> Rows:
        try:
            return await self.write(sql, *values)
        except StorageError as error:
            if not isinstance(error.__cause__, _LOST):
                raise
        return await self.write(sql, *values)

    async def write(self, sql: str, *values: Any) -> Rows:
        async with self._connected() as connection:
            return await _Transaction(connection, self._sender).run(sql, *values)

    async def jot(self, sql: str, *rows: Sequence[Any]) -> None:
        await self._jots.add(rows, sql)

    async def _write_jots(self, sql: str, lot: list[Rows]) -> list[None]:
        async with self._connected() as connection:
            await _Transaction(connection, self._sender).many(sql, [row for rows in lot for row in rows])
        return [None] * len(lot)

    async def glance(self, sql: str, *values: Any) -> Rows:
        try:
            return await self._glances.add(values, sql)
        except StorageError:  # the fault may be another's values, or a connection that was lost
            return await self.write(sql, *values)

    async def _read_together(self, sql: str, lot: list[Sequence[Any]]) -> list[Rows]:
        """Each row comes back with the number of whoever asked for it."""
        numbered = dialect.statement(sql).replace("SELECT ", f"SELECT ${len(lot[0]) + 1}::int, ", 1)
        found: list[list[Sequence[Any]]] = [[] for _ in lot]
        async with self._connected() as connection:
            rows = await connection.fetchmany(numbered, [[*_storable(asked), at] for at, asked in enumerate(lot)])
        for row in rows:
            found[row[0]].append(row[1:])
        return [*found]

    def announcing(self, table_id: str) -> str:
        return f"pg_notify('{_CHANNEL}', '{self._sender} ' || {table_id})"

    def transaction(self) -> AbstractAsyncContextManager[Transaction]:
        return self._begun("BEGIN ISOLATION LEVEL READ COMMITTED")

    def snapshot(self) -> AbstractAsyncContextManager[Transaction]:
        return self._begun(
            "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY; SET LOCAL idle_in_transaction_session_timeout = 0"
        )

    @asynccontextmanager
    async def _begun(self, begin: str) -> AsyncIterator[Transaction]:
        async with self._connected() as connection:
            try:
                await connection.execute(begin)
                yield _Transaction(connection, self._sender)
                await connection.execute("COMMIT")
            except BaseException:
                try:
                    await connection.execute("ROLLBACK")
                except BaseException:
                    with contextlib.suppress(*_FAULTS):
                        connection.terminate()
                raise

    @asynccontextmanager
    async def _connected(self) -> AsyncIterator[Any]:
        try:
            connection = await self._acquire()
            try:
                yield connection
            finally:
                with contextlib.suppress(*_FAULTS):
                    await self._pool.release(connection)
        except _FAULTS as error:
            clashed = isinstance(error, asyncpg.UniqueViolationError | asyncpg.TransactionRollbackError)
            kind = Clash if clashed else StorageError if isinstance(error, _LOST) else RolledBack
            raise kind(f"Cannot use the database {shown(self._url)}: {_why(error)}.") from error

    async def _acquire(self) -> Any:
        give_up = time.monotonic() + PATIENCE
        while True:
            try:
                return await self._pool.acquire()
            except _LOST:
                if time.monotonic() > give_up or self._pool.is_closing():
                    raise
                await asyncio.sleep(0.2)

    async def listen(self, heard: Callable[[str | None], None]) -> None:
        def told(_connection: object, _process: int, _channel: str, payload: object) -> None:
            sender, _, table_id = str(payload).partition(" ")
            if sender != self._sender:
                heard(table_id)

        while True:
            with contextlib.suppress(*_FAULTS):
                connection = await asyncpg.connect(self._target.url, **self._target.options)
                try:
                    await connection.add_listener(_CHANNEL, told)
                    heard(None)
                    await _until_lost(connection)
                finally:
                    connection.terminate()
                log.warning("The connection to the database was lost. Connecting again")
            await asyncio.sleep(0.5)


async def _until_lost(connection: Any) -> None:
    lost = asyncio.Event()
    connection.add_termination_listener(lambda _: lost.set())
    while not lost.is_set():
        await connection.execute("SELECT 1", timeout=_LOOK_EVERY)  # a cut cable closes no socket
        with contextlib.suppress(TimeoutError):
            await asyncio.wait_for(lost.wait(), _LOOK_EVERY)


async def _set_up(settings: dict[str, str], connection: Any) -> None:
    each = "SELECT set_config(name, value, false) FROM unnest($1::text[], $2::text[]) AS settings (name, value)"
    await connection.execute(each, list(settings), list(settings.values()))


async def _as_it_is(_connection: object) -> None:
    """Nothing changes a session once it is set up, so the pool need not spend a round trip resetting one."""


def _why(error: BaseException) -> str:
    """Without the server's detail, which can quote a row."""
    if isinstance(error, ConnectionRefusedError):
        return "no server answers there"
    return str(getattr(error, "message", None) or error or "").partition("\n")[0].rstrip(".") or "it did not answer"


async def _prepare(connection: Any, location: str) -> None:
    if await connection.fetchval("SHOW server_encoding") not in ("UTF8", "SQL_ASCII"):
        raise StorageError(f"{location} cannot hold every language. Create it with: createdb -E UTF8 -T template0")
    latest = len(schema.MIGRATIONS)
    async with connection.transaction(isolation="read_committed"):
        # Processes that start together migrate one at a time.
        await connection.execute("SELECT pg_advisory_xact_lock($1)", schema.APPLICATION_ID)
        names = {
            row[0] for row in await connection.fetch("SELECT tablename FROM pg_tables WHERE schemaname = 'whitecell'")
        }
        if names and "format" not in names:
            raise StorageError(f"The schema whitecell in {location} is another program's. It has not been changed.")
        if not names:
            if not await connection.fetchval("SELECT 1 FROM pg_namespace WHERE nspname = 'whitecell'"):
                await connection.execute("CREATE SCHEMA whitecell")
            await connection.execute("CREATE TABLE format (version INTEGER NOT NULL); INSERT INTO format VALUES (0)")
        version = await connection.fetchval("SELECT version FROM format")
        if version > latest:
            raise too_new(location, version, latest)
        for step in range(version, latest):
            await connection.execute(dialect.migration(schema.MIGRATIONS[step]), timeout=24 * 3600)
            await connection.execute("UPDATE format SET version = $1", step + 1)
