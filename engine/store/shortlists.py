"""A few of the games, for a page that must not cost more as the database gets more of them."""

from collections.abc import Sequence

from engine.store.database import Database, Rows
from engine.store.rows import Listing

IDS_AT_ONCE = 100
_UNARCHIVED = "SELECT id, name, rules, stage, turn, changed_at FROM tables WHERE archived = 0"


def _listings(rows: Rows) -> list[Listing]:
    return [Listing(row[0], row[1], row[2], row[3], row[4], False, row[5]) for row in rows]


class Shortlists:
    """None lists an archived game."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def among(self, table_ids: Sequence[str]) -> list[Listing]:
        found = []
        for start in range(0, len(table_ids), IDS_AT_ONCE):
            some = table_ids[start : start + IDS_AT_ONCE]
            found += _listings(
                await self._database.read(f"{_UNARCHIVED} AND id IN ({','.join('?' * len(some))})", *some)
            )
        return found

    async def newest(self, most: int) -> list[Listing]:
        return _listings(await self._database.read(f"{_UNARCHIVED} ORDER BY number DESC LIMIT ?", most))
