"""Deleting for good: a purged table, expired forms, and the files that nothing else uses."""

from collections.abc import Sequence

from engine.store.database import Transaction
from engine.store.rows import Letter, read_record

_BY_TABLE = ("directory", "commands", "events", "snapshots", "turn_snapshots", "file_uses")


async def erase_table(transaction: Transaction, table_id: str) -> None:
    """All of it goes but what clearing its rooms still takes: those letters, and the channels' ids."""
    run = transaction.run
    files = [row[0] for row in await run("SELECT hash FROM file_uses WHERE table_id = ?", table_id)]
    # The form that made the game was filled in before there was a table: its upload is all that ties it to one.
    await erase_forms(
        transaction,
        "table_id = ?1 OR table_id = '' AND token IN"
        " (SELECT token FROM stash_files JOIN file_uses USING (hash) WHERE file_uses.table_id = ?1)",
        table_id,
    )
    await run("DELETE FROM tables WHERE id = ?", table_id)
    for name in _BY_TABLE:
        await run(f"DELETE FROM {name} WHERE table_id = ?", table_id)  # noqa: S608
    await _erase_unused(transaction, files)
    await run("DELETE FROM outbox WHERE table_id = ? AND status != 'pending'", table_id)
    waiting = await run("SELECT id, body FROM outbox WHERE table_id = ?", table_id)
    unwanted = [(row[0],) for row in waiting if read_record(Letter, row[1]).task != "clear"]
    await transaction.many("DELETE FROM outbox WHERE id = ?", unwanted)
    await run("DELETE FROM bindings WHERE table_id = ? AND site = ''", table_id)
    await erase_remains(transaction, table_id)


async def erase_remains(transaction: Transaction, table_id: str) -> bool:
    """The last rows of a purged table, once it has no room left to clear. Returns whether they went."""
    run = transaction.run
    needed = "SELECT 1 FROM tables WHERE id = ?1 UNION SELECT 1 FROM outbox WHERE table_id = ?1 AND status = 'pending'"
    if await run(needed, table_id):
        return False
    await run("DELETE FROM outbox WHERE table_id = ?", table_id)
    await run("DELETE FROM bindings WHERE table_id = ?", table_id)
    return True


async def erase_forms(transaction: Transaction, condition: str, value: str | float) -> None:
    run = transaction.run
    for (token,) in await run(f"SELECT token FROM stash WHERE {condition} ORDER BY token FOR UPDATE", value):  # noqa: S608
        files = await run("SELECT hash FROM stash_files WHERE token = ?", token)
        await run("DELETE FROM stash WHERE token = ?", token)
        await run("DELETE FROM stash_files WHERE token = ?", token)
        await _erase_unused(transaction, [row[0] for row in files])


async def _erase_unused(transaction: Transaction, files: Sequence[str]) -> None:
    if files:
        await transaction.lock_files()  # or a game being made at this moment could lose its scenario
    await transaction.many(
        "DELETE FROM files WHERE hash = ?1 AND NOT EXISTS (SELECT 1 FROM file_uses WHERE hash = ?1)"
        " AND NOT EXISTS (SELECT 1 FROM stash_files WHERE hash = ?1)",
        [(digest,) for digest in files],
    )
