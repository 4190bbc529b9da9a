"""The store offers whole operations, never a cursor."""

import sqlite3
from collections.abc import Sequence
from pathlib import Path
from typing import Any, Self

import aiosqlite

from engine.core.notices import Event
from engine.core.play import Change
from engine.core.table import Table
from engine.store.database import Database
from engine.store.erasing import erase_forms, erase_table
from engine.store.outbox import Outbox, insert_letters
from engine.store.rows import Commit, Conflict, Kept, Listing, Stored

SNAPSHOTS_KEPT = 20
_LISTING = "SELECT id, name, rules, stage, turn, archived, changed_at FROM tables"


class Store:
    def __init__(self, database: Database) -> None:
        self._database = database
        self.outbox = Outbox(database)

    @classmethod
    async def open(cls, path: str | Path) -> Self:
        return cls(await Database.open(path))

    async def close(self) -> None:
        await self._database.close()

    async def _value(self, sql: str, *values: Any) -> Any:
        rows = await self._database.read(sql, *values)
        return rows[0][0] if rows else None

    async def _column(self, sql: str, *values: Any) -> list[Any]:
        return [row[0] for row in await self._database.read(sql, *values)]

    async def back_up(self, out: Path) -> None:
        await self._database.back_up(out)

    async def integrity(self) -> str:
        """`ok`, or what is damaged."""
        return str(await self._value("PRAGMA quick_check"))

    # Games

    async def load(self, table_id: str) -> Stored | None:
        rows = await self._database.read("SELECT document, state, sequence FROM tables WHERE id = ?", table_id)
        return Stored(Table.model_validate_json(rows[0][0]), rows[0][1], rows[0][2]) if rows else None

    async def commit(self, commit: Commit) -> None:
        """Store a command's work. If it marks the table as purged, the table is deleted instead."""
        try:
            async with self._database.transaction() as connection:
                await _write(connection, commit)
                if commit.table.purged:
                    await erase_table(connection, commit.table.id)
        except sqlite3.IntegrityError as error:
            raise Conflict(commit.table.id) from error
        if commit.table.purged:
            await self._database.scrub()

    async def has_seen(self, event_id: str) -> bool:
        return bool(await self._value("SELECT 1 FROM commands WHERE event_id = ?", event_id))

    async def last_change(self, table_id: str) -> tuple[Stored, Change] | None:
        """The game before its last change, under that change's sequence number."""
        rows = await self._database.read(
            "SELECT document, state, sequence, change FROM snapshots WHERE table_id = ? ORDER BY sequence DESC LIMIT 1",
            table_id,
        )
        if not rows:
            return None
        document, state, sequence, change = rows[0]
        return Stored(Table.model_validate_json(document), state, sequence), Change.model_validate_json(change)

    async def turns(self, table_id: str, game: int) -> list[Kept]:
        """One game of a table as each of its turns began, and last, if it is over, as it ended."""
        rows = await self._database.read(
            "SELECT document, state, turn, final FROM turn_snapshots WHERE table_id = ? AND game = ?"
            " ORDER BY final, turn",
            table_id,
            game,
        )
        return [Kept(Table.model_validate_json(row[0]), row[1], row[2], bool(row[3])) for row in rows]

    async def events(self, table_id: str, last: int | None = None) -> list[Event]:
        """The whole record, or its last few events, oldest first."""
        rows = await self._database.read(
            "SELECT body, undone FROM events WHERE table_id = ? ORDER BY id DESC LIMIT ?", table_id, last or -1
        )
        return [
            Event.model_validate_json(body).model_copy(update={"undone": bool(undone)}) for body, undone in rows[::-1]
        ]

    async def listings(self, entry: str | None = None, *, archived: bool = False) -> list[Listing]:
        """Every table, or those under a directory entry that are (or are not) archived, oldest first."""
        if entry is None:
            rows = await self._database.read(f"{_LISTING} ORDER BY rowid")
        else:
            found = "JOIN directory ON table_id = id WHERE entry = ? AND archived = ? ORDER BY tables.rowid"
            rows = await self._database.read(f"{_LISTING} {found}", entry, archived)
        return [Listing(row[0], row[1], row[2], row[3], row[4], bool(row[5]), row[6]) for row in rows]

    async def count(self) -> int:
        return int(await self._value("SELECT count(*) FROM tables"))

    # What is due

    async def due(self, now: float) -> list[str]:
        return await self._column("SELECT id FROM tables WHERE due_at <= ? ORDER BY due_at, rowid", now)

    async def next_due(self, after: float = float("-inf")) -> float | None:
        due: float | None = await self._value("SELECT min(due_at) FROM tables WHERE due_at > ?", after)
        return due

    async def live_clocks_run_out(self, now: float) -> list[str]:
        return await self._column("SELECT id FROM tables WHERE live_until <= ?", now)

    async def thinking(self) -> list[tuple[str, int]]:
        """Tables that await a computer player, each with its sequence number."""
        return [tuple(row) for row in await self._database.read("SELECT id, sequence FROM tables WHERE thinking")]

    # Files, stored once by hash

    async def file(self, digest: str) -> bytes | None:
        data: bytes | None = await self._value("SELECT data FROM files WHERE hash = ?", digest)
        return data

    async def keep_file(self, digest: str, data: bytes) -> None:
        await self._database.write("INSERT OR IGNORE INTO files VALUES (?, ?)", digest, data)

    # What a table's rooms, and whatever else an adapter made for it, are called at a site

    async def bindings(self, table_id: str, site: str) -> dict[str, str]:
        rows = await self._database.read(
            "SELECT name, value FROM bindings WHERE table_id = ? AND site = ?", table_id, site
        )
        return dict(rows)

    async def bind(self, table_id: str, site: str, name: str, value: str) -> None:
        await self._database.write("INSERT OR REPLACE INTO bindings VALUES (?,?,?,?)", table_id, site, name, value)

    async def bound(self, site: str, value: str) -> list[tuple[str, str]]:
        """The table and name of each binding with this value."""
        rows = await self._database.read(
            "SELECT table_id, name FROM bindings WHERE site = ? AND value = ?", site, value
        )
        return [tuple(row) for row in rows]

    # Unfinished commands: an open form, a question waiting for its Yes

    async def stash(
        self, token: str, owner: str, at: float, body: str, table_id: str = "", files: Sequence[str] = ()
    ) -> None:
        """`files` are the hashes of its uploads, which go when it does unless a table has come to use them."""
        async with self._database.transaction() as connection:
            row = (token, owner, table_id, at, body)
            await connection.execute_fetchall("INSERT OR REPLACE INTO stash VALUES (?,?,?,?,?)", row)
            await connection.executemany("INSERT OR IGNORE INTO stash_files VALUES (?, ?)", [(token, f) for f in files])

    async def stashed(self, token: str, owner: str) -> str | None:
        body: str | None = await self._value("SELECT body FROM stash WHERE token = ? AND owner = ?", token, owner)
        return body

    async def forget_stashed(self, before: float) -> None:
        async with self._database.transaction() as connection:
            await erase_forms(connection, "at < ?", before)

    # The host's own notes

    async def note(self, key: str) -> str | None:
        value: str | None = await self._value("SELECT value FROM meta WHERE key = ?", key)
        return value

    async def set_note(self, key: str, value: str) -> None:
        await self._database.write("INSERT OR REPLACE INTO meta VALUES (?, ?)", key, value)


async def _write(connection: aiosqlite.Connection, commit: Commit) -> None:
    run, table = connection.execute_fetchall, commit.table
    claim = "INSERT INTO commands SELECT ?1, ?2, ?3 WHERE ?2 = 1 OR ?1 IN (SELECT id FROM tables) RETURNING 1"
    if not await run(claim, (table.id, commit.sequence, commit.event_id)):
        raise Conflict(table.id)  # it was purged meanwhile, and must not come back
    change = await _write_history(connection, commit)
    await run(
        "INSERT INTO tables VALUES (?1,?2,?3,?4,?5,?6,?7,?8,?9,?10,?11,?12,?13) ON CONFLICT (id) DO UPDATE SET"
        " name = ?2, rules = ?3, stage = ?4, turn = ?5, archived = ?6, sequence = ?7, changed_at = ?8, due_at = ?9,"
        " live_until = ?10, thinking = ?11, document = ?12, state = ?13",
        (
            *(table.id, table.name, table.game.rules, table.game.stage, commit.turn, table.archived),
            *(commit.sequence, commit.at, commit.due_at, commit.live_until, commit.thinking),
            *(table.model_dump_json(), commit.state),
        ),
    )
    await _write_turn(connection, commit)
    if commit.directory is not None:
        await run("DELETE FROM directory WHERE table_id = ?", (table.id,))
        await connection.executemany("INSERT INTO directory VALUES (?, ?)", [(e, table.id) for e in commit.directory])
    if commit.files:
        await connection.executemany("INSERT OR IGNORE INTO files VALUES (?, ?)", list(commit.files.items()))
    if used := _files_used(commit):
        await connection.executemany("INSERT OR IGNORE INTO file_uses VALUES (?, ?)", [(table.id, f) for f in used])
    if commit.events:
        rows = [(table.id, change, event.model_dump_json()) for event in commit.events]
        await connection.executemany("INSERT INTO events (table_id, change, body) VALUES (?,?,?)", rows)
    if commit.letters:
        await insert_letters(connection, table.id, commit.letters, commit.at, change)


def _files_used(commit: Commit) -> set[str]:
    shown = (attachment.hash for event in commit.events for attachment in event.card.attachments)
    return {*commit.files, *commit.uses, *shown}


async def _write_turn(connection: aiosqlite.Connection, commit: Commit) -> None:
    run, table_id, game = connection.execute_fetchall, commit.table.id, commit.table.game
    if commit.undoes is not None:
        undone = (table_id, game.number, commit.turn)
        await run("DELETE FROM turn_snapshots WHERE table_id = ? AND game = ? AND turn > ?", undone)
    if commit.new_turn or game.stage == "over":
        await run(
            "INSERT OR REPLACE INTO turn_snapshots SELECT id, ?, ?, turn, document, state FROM tables WHERE id = ?",
            (game.number, game.stage == "over", table_id),
        )


async def _write_history(connection: aiosqlite.Connection, commit: Commit) -> int | None:
    """Keep or spend a snapshot. Returns the change that this commit's events and letters belong to."""
    run, table_id = connection.execute_fetchall, commit.table.id
    if commit.undoes is not None:
        undone = (table_id, commit.undoes)
        await run("DELETE FROM snapshots WHERE table_id = ? AND sequence = ?", undone)
        await run("UPDATE events SET undone = 1 WHERE table_id = ? AND change = ?", undone)
        await run("UPDATE outbox SET status = 'withdrawn' WHERE table_id = ? AND change = ?", undone)
    if commit.follows_on:
        (row,) = await run("SELECT max(sequence) FROM snapshots WHERE table_id = ?", (table_id,))
        return None if row[0] is None else int(row[0])
    if commit.change is None:
        return None
    await run(
        "INSERT INTO snapshots SELECT id, ?, ?, document, state FROM tables WHERE id = ?",
        (commit.sequence, commit.change.model_dump_json(), table_id),
    )
    await run(
        "DELETE FROM snapshots WHERE table_id = ?1 AND sequence <="
        " (SELECT sequence FROM snapshots WHERE table_id = ?1 ORDER BY sequence DESC LIMIT 1 OFFSET ?2)",
        (table_id, SNAPSHOTS_KEPT),
    )
    return commit.sequence
