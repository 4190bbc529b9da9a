"""The rows that one command writes."""

from dataclasses import dataclass
from typing import Any, Self

from engine.store.at_hand import AtHand
from engine.store.database import Rows, Transaction
from engine.store.events import event_row, insert_events
from engine.store.outbox import insert_letter_rows, letter_row
from engine.store.packing import pack
from engine.store.rows import Commit, Conflict, packed

SNAPSHOTS_KEPT = 20
TABLE_COLUMNS = (
    "id, name, rules, stage, turn, archived, sequence, changed_at, due_at, live_until, thinking, document, state"
)
_ADD_TABLE = f"INSERT INTO tables ({TABLE_COLUMNS}) VALUES (?,?,?,?,?,?,?,?,?,?,?,?,?)"  # noqa: S608
_CHANGE_TABLE = (
    "UPDATE tables SET name = ?2, rules = ?3, stage = ?4, turn = ?5, archived = ?6, sequence = ?7, changed_at = ?8,"
    " due_at = ?9, live_until = ?10, thinking = ?11, document = ?12, state = ?13 WHERE id = ?1"
)


@dataclass
class Packed:
    """A commit's records as the database takes them. They are packed before it is locked."""

    commit: Commit
    table: tuple[Any, ...]
    change: str | None
    """For the snapshot, if it makes one."""
    events: Rows
    letters: Rows
    uses: set[str]

    @classmethod
    def of(cls, commit: Commit, at_hand: AtHand) -> Self:
        table = commit.table
        shown = (attachment.hash for event in commit.events for attachment in event.card.attachments)
        return cls(
            commit,
            table=(
                *(table.id, table.name, table.game.rules, table.game.stage, commit.turn, int(table.archived)),
                *(commit.sequence, commit.at, commit.due_at, commit.live_until, int(commit.thinking)),
                *(at_hand.pack_table(table, commit.addresses), pack(commit.state)),
            ),
            change=commit.change.model_dump_json() if commit.change and not commit.follows_on else None,
            events=[event_row(table.id, event) for event in commit.events],
            letters=[letter_row(table.id, one, commit.at, at_hand.pack_letter(one)) for one in commit.letters],
            uses={*commit.files, *commit.uses, *shown},
        )


async def write_commit(transaction: Transaction, commit: Commit, rows: Packed | None = None) -> None:
    """`lots` does the same for several ordinary commits at once. A change here may need one there."""
    rows = rows or Packed.of(commit, AtHand())
    run, many, table = transaction.run, transaction.many, commit.table
    stored = await run("SELECT sequence FROM tables WHERE id = ? FOR UPDATE", table.id)
    if (stored[0][0] if stored else 0) != commit.sequence - 1:
        raise Conflict(table.id)  # changed meanwhile, or purged, and then it must not come back
    if commit.event_id:
        await run("INSERT INTO commands VALUES (?,?,?)", table.id, commit.sequence, commit.event_id)
    change = await _write_history(transaction, commit, rows.change)
    await run(_CHANGE_TABLE if stored else _ADD_TABLE, *rows.table)
    await _write_turn(transaction, commit)
    if commit.directory is not None:
        await run("DELETE FROM directory WHERE table_id = ?", table.id)
        await many("INSERT INTO directory VALUES (?, ?)", [(entry, table.id) for entry in commit.directory])
    await many("INSERT INTO files VALUES (?, ?) ON CONFLICT DO NOTHING", sorted(commit.files.items()))
    await many("INSERT INTO file_uses VALUES (?, ?) ON CONFLICT DO NOTHING", [(table.id, f) for f in rows.uses])
    await insert_events(transaction, rows.events, change)
    await insert_letter_rows(transaction, rows.letters, change)


async def _write_turn(transaction: Transaction, commit: Commit) -> None:
    run, table_id, game = transaction.run, commit.table.id, commit.table.game
    if commit.undoes is not None:
        await run(
            "DELETE FROM turn_snapshots WHERE table_id = ? AND game = ? AND turn > ?",
            table_id,
            game.number,
            commit.turn,
        )
    if commit.new_turn or game.stage == "over":
        await run(
            "INSERT INTO turn_snapshots SELECT id, ?, ?, turn, document, state FROM tables WHERE id = ?"
            " ON CONFLICT (table_id, game, final, turn)"
            " DO UPDATE SET document = excluded.document, state = excluded.state",
            *(game.number, game.stage == "over", table_id),
        )


async def _write_history(transaction: Transaction, commit: Commit, made: str | None) -> int | None:
    """Keep or spend a snapshot. Returns the change that this commit's events and letters belong to."""
    run, table_id = transaction.run, commit.table.id
    if commit.undoes is not None:
        undone = (table_id, commit.undoes)
        await run("DELETE FROM snapshots WHERE table_id = ? AND sequence = ?", *undone)
        await run("UPDATE events SET undone = 1 WHERE table_id = ? AND change = ?", *undone)
        await run("UPDATE outbox SET status = 'withdrawn' WHERE table_id = ? AND change = ?", *undone)
    for stored, change in commit.rewrites:
        await run(
            "UPDATE snapshots SET document = ?, state = ?, change = ? WHERE table_id = ? AND sequence = ?",
            *(packed(stored.table), pack(stored.state), change.model_dump_json(), table_id, stored.sequence),
        )
    if commit.follows_on:
        (row,) = await run("SELECT max(sequence) FROM snapshots WHERE table_id = ?", table_id)
        return None if row[0] is None else int(row[0])
    if made is None:
        return None
    await run(
        "INSERT INTO snapshots SELECT id, ?, ?, document, state FROM tables WHERE id = ?",
        *(commit.sequence, made, table_id),
    )
    await run(
        "DELETE FROM snapshots WHERE table_id = ?1 AND sequence <="
        " (SELECT sequence FROM snapshots WHERE table_id = ?1 ORDER BY sequence DESC LIMIT 1 OFFSET ?2)",
        *(table_id, SNAPSHOTS_KEPT),
    )
    return commit.sequence
