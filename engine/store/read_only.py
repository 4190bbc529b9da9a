"""Opening a SQLite file to read it, even where nothing may be written."""

import os
import sqlite3
import sys
from pathlib import Path

import aiosqlite

from engine.store import schema
from engine.store.database import StorageError
from engine.store.sqlite import LOCK_WAIT, Sqlite, check_format, check_library, upgrade

_TEMPORARY = ""
"""SQLite's name for a private file that goes when it is closed."""


async def open_to_read(path: Path, *, as_it_is: bool = False) -> Sqlite:
    """The file is never upgraded. An older format is read through an upgraded copy, unless it is wanted as it is."""
    check_library()
    connection = None
    try:
        address = _address(path)
        connection = await aiosqlite.connect(address, uri=True, isolation_level=None, timeout=LOCK_WAIT)
        if address.endswith("-none"):
            await connection.execute_fetchall("PRAGMA locking_mode = EXCLUSIVE")  # the log's index stays in memory
        version = await check_format(connection, str(path))
        if version < len(schema.MIGRATIONS) and not (as_it_is and version):
            original, connection = connection, await aiosqlite.connect(_TEMPORARY, isolation_level=None)
            try:
                await original.backup(connection)
            finally:
                await original.close()
            await upgrade(connection, version)
    except BaseException as error:
        if connection:
            await connection.close()
        if isinstance(error, sqlite3.Error):
            raise StorageError(f"Cannot use {path} as the database: {error}.") from error
        raise
    return Sqlite(connection, str(path))


def _address(path: Path) -> str:
    return f"{path.resolve().as_uri()}?{_options(path.resolve())}"


def _options(path: Path) -> str:
    """Even a reader writes the log and its index beside the file, unless it is told how to do without them."""
    if os.access(path, os.W_OK) and os.access(path.parent, os.W_OK):
        return "mode=rw"  # so that it can clear them away again
    if not Path(f"{path}-wal").exists():
        return "immutable=1"
    if Path(f"{path}-shm").exists():
        return "mode=ro"  # another user may be serving it
    return f"mode=ro&vfs={'win32' if sys.platform == 'win32' else 'unix'}-none"
