"""What the store asks of a database.

The store's SQL is written once, in what SQLite and PostgreSQL share, with SQLite's `?` and `?1` for values.
Each back end drops the other's hints: `FOR UPDATE`, `INDEXED BY` and a `+` before a column.
"""

import re
from abc import ABC, abstractmethod
from collections.abc import AsyncIterator, Callable, Coroutine, Sequence
from contextlib import AbstractAsyncContextManager
from pathlib import Path
from typing import Any, ClassVar

Rows = Sequence[Sequence[Any]]
SCANNED_AT_ONCE = 100


class StorageError(Exception):
    """The database cannot be used. The message is for the operator."""


class RolledBack(StorageError):
    """The database has refused a statement, and so has certainly stored nothing of its transaction."""


class Clash(RolledBack):
    """Another transaction got there first, and this one was rolled back."""


class Transaction(ABC):
    @abstractmethod
    async def run(self, sql: str, *values: Any) -> Rows: ...

    @abstractmethod
    async def many(self, sql: str, rows: Rows) -> None: ...

    @abstractmethod
    def scan(self, sql: str) -> AsyncIterator[Rows]:
        """A large result, a few rows at a time."""

    async def announce(self, table_id: str) -> None:  # noqa: B027
        """On commit, tell other processes that this table has changed."""

    async def lock_files(self) -> None:  # noqa: B027
        """Wait for every transaction that is storing a file, and keep new ones waiting."""

    async def count_on(self, name: str, column: str) -> None:  # noqa: B027
        """Have new rows numbered after those that were inserted with their numbers."""


Work = Callable[[Transaction], Coroutine[Any, Any, None]]


class Database(ABC):
    shared: ClassVar[bool] = False
    """Whether several processes may serve it."""

    @abstractmethod
    async def close(self) -> None: ...

    @abstractmethod
    async def read(self, sql: str, *values: Any) -> Rows: ...

    async def glance(self, sql: str, *values: Any) -> Rows:
        """A read of a few rows through an index, which need not wait its turn."""
        return await self.read(sql, *values)

    async def at_once(self, work: Work) -> None:
        """A short transaction, which may share its commit with others, and be run again if one of them fails.

        The work must await nothing but the database.
        """
        async with self.transaction() as transaction:
            await work(transaction)

    async def jot(self, sql: str, *rows: Sequence[Any]) -> None:
        """One short statement that breaks no constraint, run for each row of values. It may share its commit."""
        await self.at_once(lambda transaction: transaction.many(sql, rows))

    @abstractmethod
    async def write(self, sql: str, *values: Any) -> Rows:
        """One statement, as a transaction of its own."""

    def announcing(self, table_id: str) -> str:
        """As SQL, what `Transaction.announce` does for the id that this SQL gives."""
        return "NULL"

    @abstractmethod
    def transaction(self) -> AbstractAsyncContextManager[Transaction]: ...

    @abstractmethod
    def snapshot(self) -> AbstractAsyncContextManager[Transaction]:
        """A transaction that only reads, and sees one moment throughout."""

    @abstractmethod
    async def scrub(self) -> None:
        """Be rid of the bytes of deleted rows, as far as this database allows."""

    @abstractmethod
    async def integrity(self) -> str:
        """`ok`, or what is damaged."""

    async def trouble(self) -> str:
        """Why it cannot be used until the operator acts, if that is so."""
        return ""

    async def identity(self) -> str:
        """It stays the same as long as the database does, and differs in a copy."""
        return ""

    async def announce_all(self) -> None:  # noqa: B027
        """Tell a serving process of changes that `Transaction.announce` cannot reach it with."""

    async def listen(self, heard: Callable[[str | None], None]) -> None:  # noqa: B027
        """Until cancelled, pass on the ids that other processes announce; None when some may have been missed."""


def is_url(location: str | Path) -> bool:
    return "://" in str(location)


def shown(location: str | Path) -> str:
    """The location without its password, which a URL may hold before the host or among its options."""
    if not is_url(location):
        return str(location)
    scheme, _, rest = str(location).partition("://")
    rest = re.split(r"\?\w+=", rest)[0] if "password=" in rest else rest
    return f"{scheme}://{rest.rpartition('@')[2].partition('?')[0]}"


def too_new(location: str, version: int, latest: int) -> StorageError:
    return StorageError(
        f"{location} has format {version}, and this White Cell reads up to {latest}. "
        "Upgrade White Cell. The database has not been changed."
    )
