"""Copying every game from one database to another, and proving the copy."""

import asyncio
import contextlib
import hashlib
import sqlite3
from dataclasses import dataclass
from pathlib import Path

from engine.store import schema
from engine.store.database import Database, Rows, StorageError, Transaction
from engine.store.sqlite import Sqlite, make_private

HOME = "home"
"""The note that holds the identity of the database which was last served. In a copy, it is another's."""


@dataclass
class Tally:
    """What one SQL table holds, whatever order its rows come in."""

    rows: int = 0
    digest: int = 0

    def add(self, rows: Rows) -> None:
        self.rows += len(rows)
        self.digest += sum(int.from_bytes(hashlib.sha256(repr(tuple(row)).encode()).digest()) for row in rows)


async def copy(source: Database, target: Database) -> dict[str, int]:
    """One moment of the source, whole or not at all. Returns how many rows each SQL table has."""
    tallies = {name: Tally() for name in schema.COPIED}
    async with source.snapshot() as reading, target.transaction() as writing:
        if await writing.run("SELECT 1 FROM tables LIMIT 1"):
            raise StorageError("The destination holds games already. Name an empty one. Nothing has been changed.")
        for name, tally in tallies.items():
            await writing.run(f"DELETE FROM {name}")  # noqa: S608
            async for rows in reading.scan(f"SELECT * FROM {name}"):  # noqa: S608
                tally.add(rows)
                await writing.many(f"INSERT INTO {name} VALUES ({','.join('?' * len(rows[0]))})", rows)  # noqa: S608
        for name, tally in tallies.items():
            if await _tally(writing, name) != tally:
                raise StorageError(f"The copy of {name} differs from its source. Nothing has been changed.")
        for name, column in schema.NUMBERED.items():
            await writing.count_on(name, column)
    return {name: tally.rows for name, tally in tallies.items()}


async def _tally(transaction: Transaction, name: str) -> Tally:
    tally = Tally()
    async for rows in transaction.scan(f"SELECT * FROM {name}"):  # noqa: S608
        tally.add(rows)
    return tally


async def back_up(source: Database, out: Path) -> None:
    """A SQLite file, which appears under its name only when it is whole."""
    partial = out.with_name(f"{out.name}.partial")
    try:
        _remove(partial)
        make_private(partial)
        if isinstance(source, Sqlite):
            await source.write("VACUUM INTO ?", str(partial))
        else:
            target = await Sqlite.open(partial)
            try:
                await copy(source, target)
            finally:
                await target.close()
        await asyncio.to_thread(_mark_as_backup, partial)
        partial.replace(out)
    except (StorageError, OSError, sqlite3.Error) as error:
        _remove(partial)
        raise StorageError(f"Cannot write the backup {out}. {error}") from error


def _mark_as_backup(file: Path) -> None:
    """It is left without a log, so that it can be read where nothing may be written."""
    with contextlib.closing(sqlite3.connect(file, isolation_level=None)) as backup:
        backup.execute("PRAGMA journal_mode = DELETE")
        backup.execute("INSERT OR REPLACE INTO meta VALUES (?, 'a backup')", (HOME,))


def _remove(file: Path) -> None:
    for ending in ("", "-wal", "-shm"):
        if (part := Path(f"{file}{ending}")).is_file():
            part.unlink()
