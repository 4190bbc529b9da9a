"""From a path or a URL to its database."""

from pathlib import Path

from engine.store.database import Database, StorageError, is_url
from engine.store.sqlite import Sqlite


async def open_database(location: str | Path) -> Database:
    if not is_url(location):
        return await Sqlite.open(location)
    if not str(location).startswith(("postgresql://", "postgres://")):
        raise StorageError("Give the path of a SQLite file, or a URL that starts with postgresql://")
    try:
        from engine.store.postgres import Postgres
    except ModuleNotFoundError as error:
        raise StorageError(
            "PostgreSQL needs White Cell's postgres extra. In its folder, run: pip install '.[postgres]'"
        ) from error
    return await Postgres.open(str(location))
