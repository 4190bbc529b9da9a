"""On PostgreSQL, the commits of several games in one statement. Written one by one, each takes ten round trips.

It stores what `write_commit` would. A commit that it leaves out goes alone, and so learns of its own fault.
"""

from collections.abc import Sequence
from itertools import count
from typing import Any

from engine.store import events
from engine.store.committing import SNAPSHOTS_KEPT, TABLE_COLUMNS, Packed
from engine.store.database import Database, RolledBack
from engine.store.gathering import Gathering
from engine.store.outbox import LETTER_COLUMNS

LARGEST = 20
_TYPES = {
    "asked": "text text text text int8 int8 int8 float8 float8 float8 int8 bytea bytea text text int8 bool",
    "told": "text bytea int8 text text int8 float8 int8 int8 text text",
    "posted": "bool text text text text float8 int8 int8 bytea",
}
"""Of the three kinds of row. Each column is sent as an array."""
_numbers = count(1)
_ARRAYS = {name: ", ".join(f"?{next(_numbers)}::{kind}[]" for kind in kinds.split()) for name, kinds in _TYPES.items()}

# Every part sees the database as it was before any of them. So the snapshot that is added is not among those counted.
_WRITE = f"""
WITH asked AS (
    SELECT * FROM unnest({_ARRAYS["asked"]}) AS asked ({TABLE_COLUMNS}, event_id, made, game_number, new_turn)
),
held AS MATERIALIZED (
    SELECT asked.*, CASE WHEN made IS NOT NULL THEN asked.sequence END AS change,
        tables.document AS document_before, tables.state AS state_before
    FROM asked JOIN tables ON tables.id = asked.id AND tables.sequence = asked.sequence - 1
    FOR UPDATE OF tables SKIP LOCKED
),
seen AS (INSERT INTO commands SELECT id, sequence, event_id FROM held WHERE event_id IS NOT NULL),
kept AS (
    INSERT INTO snapshots SELECT id, sequence, made, document_before, state_before FROM held WHERE made IS NOT NULL
),
forgotten AS (
    DELETE FROM snapshots USING held, LATERAL (
        SELECT sequence FROM snapshots WHERE table_id = held.id ORDER BY sequence DESC OFFSET {SNAPSHOTS_KEPT - 1}
    ) AS old WHERE made IS NOT NULL AND table_id = held.id AND snapshots.sequence = old.sequence
),
changed AS (
    UPDATE tables SET ({TABLE_COLUMNS}) = (held.{TABLE_COLUMNS.replace(", ", ", held.")})
    FROM held WHERE tables.id = held.id
),
turned AS (
    INSERT INTO turn_snapshots SELECT id, game_number, 0, turn, document, state FROM held WHERE new_turn
    ON CONFLICT (table_id, game, final, turn) DO UPDATE SET document = excluded.document, state = excluded.state
),
recorded AS (
    INSERT INTO events (change, {events.COLUMNS})
    SELECT (SELECT change FROM held WHERE id = table_id), {events.COLUMNS}
    FROM unnest({_ARRAYS["told"]}) WITH ORDINALITY AS told ({events.COLUMNS}, place)
    WHERE table_id IN (SELECT id FROM held) ORDER BY place
),
queued AS (
    INSERT INTO outbox (change, {LETTER_COLUMNS})
    SELECT (SELECT change FROM held WHERE id = table_id AND undoable), {LETTER_COLUMNS}
    FROM unnest({_ARRAYS["posted"]}) WITH ORDINALITY AS posted (undoable, {LETTER_COLUMNS}, place)
    WHERE table_id IN (SELECT id FROM held) ORDER BY place
)
"""  # noqa: S608


def _is_ordinary(rows: Packed) -> bool:
    """It needs none of the rarer things that `write_commit` does."""
    commit = rows.commit
    rarer = commit.undoes is not None or commit.rewrites or commit.follows_on or commit.directory is not None
    return commit.table.game.stage != "over" and not (rarer or rows.uses)


def _asked(rows: Packed) -> tuple[Any, ...]:
    commit = rows.commit
    return *rows.table, commit.event_id or None, rows.change, commit.table.game.number, commit.new_turn


def _by_column(name: str, rows: Sequence[Sequence[Any]]) -> list[list[Any]]:
    return [[*column] for column in zip(*rows, strict=True)] or [[] for _ in _TYPES[name].split()]


class Lots:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._statement = f"{_WRITE} SELECT id, {database.announcing('id')} FROM held"  # noqa: S608
        self._gathering = Gathering(self._write, LARGEST)

    async def take(self, rows: Packed) -> bool:
        """Whether it has been stored. It is not if another transaction has its table, or has changed it."""
        return _is_ordinary(rows) and await self._gathering.add(rows)

    async def _write(self, _: str, lot: list[Packed]) -> list[bool]:
        one_a_table = {rows.commit.table.id: rows for rows in lot}
        going = one_a_table.values()
        try:
            written = await self._database.write(
                self._statement,
                *_by_column("asked", [_asked(rows) for rows in going]),
                *_by_column("told", [row for rows in going for row in rows.events]),
                *_by_column("posted", [row for rows in going for row in rows.letters]),
            )
        except RolledBack:
            written = []
        stored = {id(one_a_table[table_id]) for table_id, _ in written}
        return [id(rows) in stored for rows in lot]
