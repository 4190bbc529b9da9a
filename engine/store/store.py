"""The store offers whole operations, never a cursor."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, Self

from engine.core.notices import Event
from engine.core.play import Change
from engine.core.table import Table
from engine.store import copying
from engine.store.at_hand import AtHand
from engine.store.committing import Packed, write_commit
from engine.store.database import Clash, Database, Transaction, is_url
from engine.store.erasing import erase_forms, erase_table
from engine.store.events import Events, Which
from engine.store.leases import Leases, SharedLeases
from engine.store.lots import Lots
from engine.store.opening import open_database
from engine.store.outbox import Outbox
from engine.store.packing import unpack
from engine.store.past import Past
from engine.store.read_only import open_to_read
from engine.store.rows import Commit, Conflict, Kept, Listing, Stored, read_record
from engine.store.scrollback import Scrollback
from engine.store.shortlists import Shortlists

_MANY_LETTERS = 200
_LISTING = "SELECT id, name, rules, stage, turn, archived, changed_at FROM tables"


class Store:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._at_hand = AtHand()
        self._lots = Lots(database) if database.shared else None
        self.outbox = Outbox(database, self._at_hand)
        self.record = Events(database)
        self.past = Past(database)
        self.leases = SharedLeases(database) if database.shared else Leases()
        self.scrollback = Scrollback(database)
        self.shortlists = Shortlists(database)

    @property
    def is_shared(self) -> bool:
        """Whether it is a server, which other processes may use too."""
        return self._database.shared

    @classmethod
    async def open(cls, location: str | Path) -> Self:
        """The path of a SQLite file, or a PostgreSQL URL."""
        return cls(await open_database(location))

    @classmethod
    async def open_to_read(cls, location: str | Path, *, as_it_is: bool = False) -> Self:
        """A SQLite file may be read-only, and keeps its format. `as_it_is` is for a backup, which keeps it too."""
        if is_url(location):
            return await cls.open(location)
        return cls(await open_to_read(Path(location), as_it_is=as_it_is))

    async def close(self) -> None:
        await self._database.close()

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.close()

    async def _value(self, sql: str, *values: Any) -> Any:
        rows = await self._database.read(sql, *values)
        return rows[0][0] if rows else None

    async def _small_value(self, sql: str, *values: Any) -> Any:
        rows = await self._database.glance(sql, *values)
        return rows[0][0] if rows else None

    async def _column(self, sql: str, *values: Any) -> list[Any]:
        return [row[0] for row in await self._database.read(sql, *values)]

    async def back_up(self, out: Path) -> None:
        await copying.back_up(self._database, out)

    async def copy_to(self, target: "Store") -> dict[str, int]:
        """Copy every game to a store that has none, and check the copy. Returns how many rows each SQL table has."""
        rows = await copying.copy(self._database, target._database)
        if not await self.is_a_copy():
            await target.adopt()  # the games have moved, and not gone back in time
        return rows

    async def is_a_copy(self) -> bool:
        """Whether it is a backup or another copy, on which nobody has acted yet."""
        return await self.note(copying.HOME) not in (None, await self._database.identity())

    async def adopt(self) -> None:
        """From now on this is the original."""
        await self.set_note(copying.HOME, await self._database.identity())

    async def announce_all(self) -> None:
        """Have a process that is serving the database look at every game again."""
        await self._database.announce_all()

    async def trouble(self) -> str:
        """Why the database cannot be used until the operator acts, if that is so."""
        return await self._database.trouble()

    async def listen(self, heard: Callable[[str | None], None]) -> None:
        """Pass on the id of each table that another process changes, or None when some may have been missed."""
        await self._database.listen(heard)

    async def integrity(self) -> str:
        """`ok`, or what is damaged."""
        return await self._database.integrity()

    # Games

    async def load(self, table_id: str) -> Stored | None:
        rows = await self._database.glance("SELECT document, state, sequence FROM tables WHERE id = ?", table_id)
        return Stored(read_record(Table, rows[0][0]), unpack(rows[0][1]), rows[0][2]) if rows else None

    async def sequence(self, table_id: str) -> int | None:
        sequence: int | None = await self._small_value("SELECT sequence FROM tables WHERE id = ?", table_id)
        return sequence

    async def table(self, table_id: str) -> Table | None:
        """The table as it is stored now. Others may be given the same object, so it is only to be read."""
        document: bytes | None = await self._small_value("SELECT document FROM tables WHERE id = ?", table_id)
        return self._at_hand.table(document) if document else None

    async def commit(self, commit: Commit) -> None:
        """Store a command's work. If it marks the table as purged, the table is deleted instead.

        Its letters are kept for their readers, so do not change them afterwards.
        """
        rows = Packed.of(commit, self._at_hand)

        async def write(transaction: Transaction) -> None:
            await write_commit(transaction, commit, rows)
            if commit.table.purged:
                await erase_table(transaction, commit.table.id)
            await transaction.announce(commit.table.id)

        try:
            if commit.files or commit.table.purged or len(commit.letters) > _MANY_LETTERS:  # these may take long
                async with self._database.transaction() as transaction:
                    await write(transaction)
            elif not (self._lots and await self._lots.take(rows)):
                await self._database.at_once(write)
        except Clash as error:
            raise Conflict(commit.table.id) from error
        if commit.table.purged:
            self._at_hand.clear()
            await self._database.scrub()

    async def has_seen(self, event_id: str) -> bool:
        return bool(await self._small_value("SELECT 1 FROM commands WHERE event_id = ?", event_id))

    async def last_change(self, table_id: str, skip: int = 0) -> tuple[Stored, Change] | None:
        """The game before its last change, or the one `skip` before that, under that change's sequence number."""
        rows = await self._database.read(
            "SELECT document, state, sequence, change FROM snapshots WHERE table_id = ?"
            " ORDER BY sequence DESC LIMIT 1 OFFSET ?",
            table_id,
            skip,
        )
        if not rows:
            return None
        document, state, sequence, change = rows[0]
        return Stored(read_record(Table, document), unpack(state), sequence), read_record(Change, change)

    async def turns(self, table_id: str, game: int) -> list[Kept]:
        """One game of a table as each of its turns began, and last, if it is over, as it ended."""
        rows = await self._database.read(
            "SELECT document, state, turn, final FROM turn_snapshots WHERE table_id = ? AND game = ?"
            " ORDER BY final, turn",
            table_id,
            game,
        )
        return [Kept(read_record(Table, row[0]), unpack(row[1]), row[2], bool(row[3])) for row in rows]

    async def events(self, table_id: str, last: int | None = None) -> list[Event]:
        """The whole record, or its last few events, oldest first."""
        return list((await self.record.find(Which(table_id), last)).values())

    async def listings(self, entry: str | None = None, *, archived: bool = False) -> list[Listing]:
        """Every table, or those under a directory entry that are (or are not) archived, oldest first."""
        if entry is None:
            rows = await self._database.read(f"{_LISTING} ORDER BY number")
        else:
            found = "JOIN directory ON table_id = id WHERE entry = ? AND archived = ? ORDER BY number"
            rows = await self._database.read(f"{_LISTING} {found}", entry, archived)
        return [Listing(row[0], row[1], row[2], row[3], row[4], bool(row[5]), row[6]) for row in rows]

    async def entries(self, start: str) -> list[str]:
        """The directory entries of unarchived tables that start so."""
        return await self._column(
            "SELECT DISTINCT entry FROM directory JOIN tables ON id = table_id"
            " WHERE substr(entry, 1, ?) = ? AND archived = ? ORDER BY entry",
            *(len(start), start, False),
        )

    async def count(self) -> int:
        return int(await self._value("SELECT count(*) FROM tables"))

    # What is due

    async def due(self, now: float) -> list[str]:
        rows = await self._database.glance("SELECT id FROM tables WHERE due_at <= ? ORDER BY due_at, number", now)
        return [row[0] for row in rows]

    async def next_due(self, after: float = float("-inf")) -> float | None:
        due: float | None = await self._small_value("SELECT min(due_at) FROM tables WHERE due_at > ?", after)
        return due

    async def live_clocks_run_out(self, now: float) -> list[str]:
        return await self._column("SELECT id FROM tables WHERE live_until <= ?", now)

    async def thinking(self) -> list[tuple[str, int]]:
        """Tables that await a computer player, each with its sequence number."""
        return [tuple(row) for row in await self._database.glance("SELECT id, sequence FROM tables WHERE thinking = 1")]

    # Files, stored once by hash

    async def file(self, digest: str) -> bytes | None:
        data: bytes | None = await self._value("SELECT data FROM files WHERE hash = ?", digest)
        return data

    async def keep_file(self, digest: str, data: bytes) -> None:
        await self._database.write("INSERT INTO files VALUES (?, ?) ON CONFLICT DO NOTHING", digest, data)

    # What a table's rooms, and whatever else an adapter made for it, are called at a site

    async def bindings(self, table_id: str, site: str) -> dict[str, str]:
        rows = await self._database.glance(
            "SELECT name, value FROM bindings WHERE table_id = ? AND site = ?", table_id, site
        )
        return {row[0]: row[1] for row in rows}

    async def bind(self, table_id: str, site: str, name: str, value: str) -> None:
        await self._database.jot(
            "INSERT INTO bindings VALUES (?1,?2,?3,?4) ON CONFLICT (table_id, site, name) DO UPDATE SET value = ?4",
            (table_id, site, name, value),
        )

    async def bound(self, site: str, value: str) -> list[tuple[str, str]]:
        """The table and name of each binding with this value."""
        rows = await self._database.glance(
            "SELECT table_id, name FROM bindings WHERE site = ? AND value = ?", site, value
        )
        return [tuple(row) for row in rows]

    # Unfinished commands: an open form, a question waiting for its Yes

    async def stash(
        self, token: str, owner: str, at: float, body: str, table_id: str = "", files: Sequence[str] = ()
    ) -> None:
        """`files` are the hashes of its uploads, which go when it does unless a table has come to use them."""
        async with self._database.transaction() as transaction:
            await transaction.run(
                "INSERT INTO stash VALUES (?1,?2,?3,?4,?5) ON CONFLICT (token)"
                " DO UPDATE SET owner = ?2, table_id = ?3, at = ?4, body = ?5",
                *(token, owner, table_id, at, body),
            )
            uses = [(token, digest) for digest in files]
            await transaction.many("INSERT INTO stash_files VALUES (?, ?) ON CONFLICT DO NOTHING", uses)

    async def stashed(self, token: str, owner: str) -> str | None:
        body: str | None = await self._small_value("SELECT body FROM stash WHERE token = ? AND owner = ?", token, owner)
        return body

    async def forget_stashed(self, before: float) -> None:
        async with self._database.transaction() as transaction:
            await erase_forms(transaction, "at < ?", before)

    # The host's own notes

    async def note(self, key: str) -> str | None:
        value: str | None = await self._small_value("SELECT value FROM meta WHERE key = ?", key)
        return value

    async def set_note(self, key: str, value: str) -> None:
        await self._database.jot(
            "INSERT INTO meta VALUES (?1, ?2) ON CONFLICT (key) DO UPDATE SET value = ?2", (key, value)
        )
