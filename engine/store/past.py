"""A game as each of its turns began, read one at a time, so that a long game keeps nothing else waiting."""

from engine.core.table import Table
from engine.store.database import Database
from engine.store.packing import unpack
from engine.store.rows import Kept, read_record


class Past:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def length(self, table_id: str) -> int:
        """How many events a table's record has."""
        ((events,),) = await self._database.read("SELECT count(*) FROM events WHERE table_id = ?", table_id)
        return int(events)

    async def turns(self, table_id: str, game: int) -> list[int]:
        """Those whose opening is kept, in order."""
        rows = await self._database.read(
            "SELECT turn FROM turn_snapshots WHERE table_id = ? AND game = ? AND final = 0 ORDER BY turn",
            *(table_id, game),
        )
        return [row[0] for row in rows]

    async def opening(self, table_id: str, game: int, turn: int) -> Kept | None:
        """The game as that turn began."""
        return await self._kept("AND final = 0 AND turn = ?", table_id, game, turn)

    async def ending(self, table_id: str, game: int) -> Kept | None:
        """The last that is kept of a game."""
        return await self._kept("ORDER BY final DESC, turn DESC LIMIT 1", table_id, game)

    async def _kept(self, which: str, *values: str | int) -> Kept | None:
        rows = await self._database.read(
            f"SELECT document, state, turn, final FROM turn_snapshots WHERE table_id = ? AND game = ? {which}",  # noqa: S608
            *values,
        )
        return next((Kept(read_record(Table, row[0]), unpack(row[1]), row[2], bool(row[3])) for row in rows), None)
