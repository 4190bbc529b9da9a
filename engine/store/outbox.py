"""Stored letters: those still to go, and the receipts of those that went."""

from collections.abc import Sequence
from typing import Any

from engine.store.database import Database, Transaction
from engine.store.erasing import erase_remains
from engine.store.rows import Letter, Queued

_COLUMNS = "id, table_id, body, status, queued_at, not_before, attempts, receipt"


def _queued(row: Any) -> Queued:
    return Queued(row[0], row[1], Letter.model_validate_json(row[2]), *row[3:])


async def insert_letters(
    transaction: Transaction, table_id: str, letters: Sequence[Letter], at: float, change: int | None
) -> None:
    rows = [
        (
            table_id,
            letter.platform,
            letter.lane,
            letter.key,
            # Tidying edits are worked out afresh after an undo, so they belong to no change.
            change if letter.notice and not letter.notice.quiet and letter.notice.kind != "panel" else None,
            at,
            letter.notice.opens if letter.notice else None,
            letter.model_dump_json(),
        )
        for letter in letters
    ]
    await transaction.many(
        "INSERT INTO outbox (table_id, platform, lane, key, change, queued_at, opens, body) VALUES (?,?,?,?,?,?,?,?)",
        rows,
    )


class Outbox:
    """A letter is `pending`, then `sent`, `held` (closed DMs) or `dropped`; undo makes it `withdrawn`."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def _select(self, condition: str, *values: Any) -> list[Queued]:
        rows = await self._database.read(f"SELECT {_COLUMNS} FROM outbox WHERE {condition}", *values)  # noqa: S608
        return [_queued(row) for row in rows]

    async def add(self, table_id: str, letters: Sequence[Letter], at: float) -> None:
        async with self._database.transaction() as transaction:
            # The lock makes a table's letters appear in the order of their ids.
            if await transaction.run("SELECT 1 FROM tables WHERE id = ? FOR UPDATE", table_id):
                await insert_letters(transaction, table_id, letters, at, None)
                await transaction.announce(table_id)

    async def lanes(self) -> list[tuple[str, str, str, float]]:
        """Each lane with work, oldest first: its table, lane and platform, and when it may next be tried."""
        rows = await self._database.read(
            "SELECT table_id, lane, platform, not_before FROM outbox WHERE id IN (SELECT min(id)"
            " FROM outbox INDEXED BY outbox_pending WHERE status = 'pending' GROUP BY table_id, lane) ORDER BY id"
        )
        return [tuple(row) for row in rows]

    async def waiting(self, table_id: str, lane: str, most: int) -> list[Queued]:
        rows = await self._database.glance(
            f"SELECT {_COLUMNS} FROM outbox"  # noqa: S608
            " WHERE status = 'pending' AND table_id = ? AND lane = ? ORDER BY id LIMIT ?",
            *(table_id, lane, most),
        )
        return [_queued(row) for row in rows]

    async def depth(self) -> int:
        return int((await self._database.read("SELECT count(*) FROM outbox WHERE status = 'pending'"))[0][0])

    async def settle(self, outcomes: Sequence[tuple[int, str, str | None]]) -> None:
        """Record (id, status, receipt). A letter undone while in flight keeps its status and gains the receipt."""
        sql = (
            "UPDATE outbox SET status = CASE status WHEN 'pending' THEN ?2 ELSE status END, receipt = ?3 WHERE id = ?1"
        )
        if len(outcomes) == 1:
            await self._database.write(sql, *outcomes[0])
            return
        async with self._database.transaction() as transaction:
            await transaction.many(sql, outcomes)

    async def cleared(self, queued: Queued) -> None:
        """A site's rooms are gone. After the last site of a purged table, so is every row of it."""
        async with self._database.transaction() as transaction:
            # Two sites cleared at once must not each leave the last rows to the other.
            await transaction.run(
                "SELECT id FROM outbox WHERE table_id = ? AND status = 'pending' ORDER BY id FOR UPDATE",
                queued.table_id,
            )
            await transaction.run("UPDATE outbox SET status = 'sent' WHERE id = ?", queued.id)
            erased = await erase_remains(transaction, queued.table_id)
        if erased:
            await self._database.scrub()

    async def postpone(self, letter_id: int, until: float) -> None:
        await self._database.write(
            "UPDATE outbox SET attempts = attempts + 1, not_before = ? WHERE id = ?", until, letter_id
        )

    async def postpone_lane(self, table_id: str, lane: str, until: float) -> None:
        await self._database.write(
            "UPDATE outbox SET not_before = ? WHERE status = 'pending' AND table_id = ? AND lane = ?",
            *(until, table_id, lane),
        )

    async def receipt_before(self, queued: Queued) -> str | None:
        """The platform's handle on the message that this letter replaces. An empty receipt ends a key's line."""
        rows = await self._database.glance(
            "SELECT receipt FROM outbox WHERE table_id = ? AND lane = ? AND key = ? AND id < ? AND receipt IS NOT NULL"
            " ORDER BY id DESC LIMIT 1",
            queued.table_id,
            queued.letter.lane,
            queued.letter.key,
            queued.id,
        )
        return str(rows[0][0]) or None if rows else None

    async def of_change(self, table_id: str, change: int) -> list[Queued]:
        return await self._select("table_id = ? AND change = ? ORDER BY id", table_id, change)

    async def version_before(self, queued: Queued) -> Letter | None:
        """What the same message said before this letter edited it."""
        earlier = await self._select(
            "table_id = ? AND lane = ? AND key = ? AND id < ? AND status IN ('pending', 'sent')"
            " ORDER BY id DESC LIMIT 1",
            queued.table_id,
            queued.letter.lane,
            queued.letter.key,
            queued.id,
        )
        return earlier[0].letter if earlier else None

    async def in_lane(self, table_id: str, lane: str, status: str) -> list[Queued]:
        return await self._select("table_id = ? AND lane = ? AND status = ? ORDER BY id", table_id, lane, status)

    async def closed_lanes(self, table_id: str) -> list[str]:
        """The lanes whose latest letter was held."""
        rows = await self._database.read(
            "SELECT lane FROM outbox WHERE status = 'held' AND id IN"
            " (SELECT max(id) FROM outbox WHERE table_id = ? AND status IN ('sent', 'held') GROUP BY lane)"
            " ORDER BY lane",
            table_id,
        )
        return [lane for (lane,) in rows]

    async def after(self, table_id: str, letter_id: int) -> list[Queued]:
        """A table's letters since this one, whatever has become of them, oldest first."""
        return await self._select("id > ? AND +table_id = ? ORDER BY id", letter_id, table_id)

    async def silent_since(self, instant: float) -> list[tuple[int, str, str, int]]:
        """Openings of live phases that were queued by then and have not gone: id, table, platform, timer serial."""
        rows = await self._database.read(
            "SELECT id, table_id, platform, opens FROM outbox INDEXED BY outbox_pending"
            " WHERE status = 'pending' AND opens IS NOT NULL AND queued_at <= ?",
            instant,
        )
        return [tuple(row) for row in rows]

    async def excuse(self, letter_id: int) -> None:
        """The game has been paused once for this letter, which is enough."""
        await self._database.write("UPDATE outbox SET opens = NULL WHERE id = ?", letter_id)
