"""Stored letters: those still to go, and the receipts of those that went."""

from collections.abc import Collection, Sequence
from typing import Any

from engine.core.addresses import Addresses
from engine.core.notices import AMENDED, SPENT, Notice
from engine.store.at_hand import AtHand
from engine.store.database import Database, Rows, Transaction
from engine.store.erasing import erase_remains
from engine.store.rows import BUILT, ROOM, Damaged, Letter, Queued, edits_lane, packed, place_of, read_record
from engine.store.scrollback import is_news

LETTER_COLUMNS = "table_id, platform, lane, key, queued_at, opens, news, body"
_INSERT = f"INSERT INTO outbox (change, {LETTER_COLUMNS}) VALUES (?,?,?,?,?,?,?,?,?)"  # noqa: S608
_COLUMNS = "id, table_id, body, status, queued_at, not_before, attempts, receipt, lane"
_VERSIONS = "outbox INDEXED BY outbox_key WHERE table_id = ? AND lane IN (?, ?) AND key = ?"
_EARLIER = (
    "SELECT id, receipt FROM outbox AS earlier INDEXED BY outbox_key"
    " WHERE table_id = ?1 AND key = outbox.key AND id < outbox.id AND receipt IS NOT NULL"
)
_PENDING = "outbox INDEXED BY outbox_pending WHERE status = 'pending' AND table_id = ?1 AND lane = ?2"
# With `lane IN`, SQLite would make a table to sort in for each row.
_WAITING = f"""
SELECT {_COLUMNS}, coalesce((
    SELECT receipt FROM ({_EARLIER} AND lane = ?4 UNION ALL {_EARLIER} AND lane = ?5 ORDER BY id DESC LIMIT 1) AS last
), ''), (SELECT document FROM tables WHERE id = ?1),
(SELECT value FROM bindings WHERE table_id = ?1 AND site = ?6 AND name = '{ROOM}' || ?7),
(SELECT value FROM bindings WHERE table_id = ?1 AND site = ?6 AND name = '{BUILT}' || ?7),
(SELECT max(id) FROM {_PENDING})
FROM {_PENDING} ORDER BY id LIMIT ?3
"""  # noqa: S608
_OWED = (
    "table_id = ? AND status IN ('aside', 'bare', 'damaged') AND NOT EXISTS (SELECT 1 FROM outbox AS later"
    " WHERE later.table_id = outbox.table_id AND later.lane IN (outbox.lane, ? || outbox.lane)"
    " AND later.key = outbox.key AND later.id > outbox.id AND later.status IN ('sent', 'bare'))"
)


def _queued(row: Any) -> Queued:
    return Queued(row[0], row[1], read_record(Letter, row[2]), *row[3:])


def _versions(queued: Queued) -> tuple[str, str, str, str]:
    """The values for `_VERSIONS`: all the letters of one message."""
    return queued.table_id, queued.letter.lane, edits_lane(queued.letter.lane), queued.letter.key


def _can_be_undone(notice: Notice) -> bool:
    """Tidying edits are worked out afresh after an undo, so they belong to no change."""
    return notice.kind in (AMENDED, SPENT) if notice.quiet else notice.kind != "panel"


def letter_row(table_id: str, letter: Letter, at: float, body: bytes) -> tuple[Any, ...]:
    """Whether it belongs to its command's change, and then the `LETTER_COLUMNS`."""
    notice = letter.notice
    undoable, opens = (_can_be_undone(notice), notice.opens) if notice else (False, None)
    return undoable, table_id, letter.platform, letter.lane, letter.key, at, opens, int(is_news(notice)), body


async def insert_letter_rows(transaction: Transaction, rows: Rows, change: int | None) -> None:
    await transaction.many(_INSERT, [(change if row[0] else None, *row[1:]) for row in rows])


async def insert_letters(
    transaction: Transaction, table_id: str, letters: Sequence[Letter], at: float, change: int | None
) -> None:
    await insert_letter_rows(transaction, [letter_row(table_id, one, at, packed(one)) for one in letters], change)


class Outbox:
    """A letter is `pending`, then `sent`, `held` (closed DMs), `replaced` (by a later edit) or `dropped`.

    Undo makes it `withdrawn`. The lead can have it sent again if it is `aside` (the platform refused it), `bare` (it
    went without its files) or `damaged`.
    """

    def __init__(self, database: Database, at_hand: AtHand | None = None) -> None:
        self._database = database
        self._at_hand = at_hand or AtHand()

    async def _select(self, condition: str, *values: Any) -> list[Queued]:
        rows = await self._database.read(f"SELECT {_COLUMNS} FROM outbox WHERE {condition}", *values)  # noqa: S608
        return [_queued(row) for row in rows]

    async def add(self, table_id: str, letters: Sequence[Letter], at: float) -> None:
        async with self._database.transaction() as transaction:
            # The lock makes a table's letters appear in the order of their ids.
            if await transaction.run("SELECT 1 FROM tables WHERE id = ? FOR UPDATE", table_id):
                await insert_letters(transaction, table_id, letters, at, None)
                await transaction.announce(table_id)

    async def lanes(self, tables: Collection[str] | None = None) -> list[tuple[str, str, str, float]]:
        """Each lane with work, oldest first: its table, lane and platform, and when it may next be tried."""
        among = "" if tables is None else f" AND table_id IN ({','.join('?' * len(tables))})"
        rows = await (self._database.read if tables is None else self._database.glance)(
            "SELECT table_id, lane, platform, not_before FROM outbox WHERE id IN (SELECT min(id) FROM outbox"  # noqa: S608
            f" INDEXED BY outbox_pending WHERE status = 'pending'{among} GROUP BY table_id, lane) ORDER BY id",
            *(tables or ()),
        )
        return [tuple(row) for row in rows]

    async def waiting(self, table_id: str, lane: str, most: int) -> list[Queued]:
        """The head of a lane, with most of what sending it takes, so that a letter costs few questions."""
        news = lane.removeprefix(edits_lane(""))
        rows = await self._database.glance(_WAITING, table_id, lane, most, news, edits_lane(news), *place_of(news))
        return [Queued(row[0], row[1], self._at_hand.letter(row[2]), *row[3:]) for row in rows]

    def addresses_of(self, waiting: Queued) -> Addresses | None:
        """None if its table has been purged."""
        return self._at_hand.addresses(waiting.table) if waiting.table else None

    async def depth(self) -> int:
        return int((await self._database.read("SELECT count(*) FROM outbox WHERE status = 'pending'"))[0][0])

    async def settle(self, outcomes: Sequence[tuple[int, str, str | None]]) -> None:
        """Record (id, status, receipt). A letter undone while in flight keeps its status and gains the receipt."""
        sql = (
            "UPDATE outbox SET status = CASE status WHEN 'pending' THEN ?2 ELSE status END, receipt = ?3 WHERE id = ?1"
        )
        await self._database.jot(sql, *outcomes)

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
        await self._database.jot(
            "UPDATE outbox SET attempts = attempts + 1, not_before = ? WHERE id = ?", (until, letter_id)
        )

    async def hasten(self, platform: str, due_by: float) -> None:
        """End the waits on a platform that would be over by then."""
        await self._database.write(
            "UPDATE outbox INDEXED BY outbox_pending SET not_before = 0"
            " WHERE status = 'pending' AND platform = ? AND not_before > 0 AND not_before <= ?",
            *(platform, due_by),
        )

    async def postpone_lane(self, table_id: str, lane: str, until: float) -> None:
        await self._database.write(
            "UPDATE outbox SET not_before = ? WHERE status = 'pending' AND table_id = ? AND lane = ?",
            *(until, table_id, lane),
        )

    async def amend(self, letter_id: int, letter: Letter) -> None:
        await self._database.jot("UPDATE outbox SET body = ? WHERE id = ?", (packed(letter), letter_id))

    async def move(self, letter_id: int, lane: str, receipt: str | None = None) -> None:
        await self._database.jot(
            "UPDATE outbox SET lane = ?, receipt = coalesce(?, receipt) WHERE id = ?", (lane, receipt, letter_id)
        )

    async def next_version(self, queued: Queued) -> Queued | None:
        """The next letter for the same message that waits in the same lane. For a folded card, any that shows it."""
        if queued.letter.fold:
            shown = await self._database.glance(
                f"SELECT {_COLUMNS} FROM {_VERSIONS} AND id > ? AND status IN ('pending', 'sent') ORDER BY id LIMIT 1",  # noqa: S608
                *(*_versions(queued), queued.id),
            )
            return _queued(shown[0]) if shown else None
        later = await self._select(
            "status = 'pending' AND table_id = ? AND lane = ? AND key = ? AND id > ? ORDER BY id LIMIT 1",
            *(queued.table_id, queued.lane, queued.letter.key, queued.id),
        )
        return later[0] if later else None

    async def versions(self, queued: Queued) -> list[Queued]:
        """The letters of its message, from the first to itself."""
        rows = await self._database.glance(
            f"SELECT {_COLUMNS} FROM {_VERSIONS} AND id <= ? ORDER BY id",  # noqa: S608
            *(*_versions(queued), queued.id),
        )
        return [_queued(row) for row in rows]

    async def is_buried(self, queued: Queued) -> bool:
        """Whether another message has been posted in its lane since its own was."""
        rows = await self._database.glance(
            "SELECT key FROM outbox INDEXED BY outbox_table WHERE table_id = ? AND lane = ? AND id < ? AND receipt > ''"
            " ORDER BY id DESC LIMIT 1",
            *(queued.table_id, queued.lane, queued.id),
        )
        return bool(rows) and rows[0][0] != queued.letter.key

    async def post_anew(self, queued: Queued, removal: Letter) -> None:
        """Have an edit go as a new message. The old one's removal waits with the edits, so it comes afterwards."""
        moved = queued.letter.model_copy(update={"moves": True})
        async with self._database.transaction() as transaction:
            if await transaction.run("SELECT 1 FROM tables WHERE id = ? FOR UPDATE", queued.table_id):
                await insert_letters(transaction, queued.table_id, [removal], queued.queued_at, None)
            await transaction.run("UPDATE outbox SET body = ? WHERE id = ?", packed(moved), queued.id)

    async def unfold(self, parts: Sequence[Queued]) -> None:
        """Have each of these go as a message of its own."""
        apart = [(one.id, one.letter.model_copy(update={"fold": "", "refusals": 0})) for one in parts]
        async with self._database.transaction() as transaction:
            await transaction.many(
                "UPDATE outbox SET status = 'pending', lane = ?, key = ?, body = ?"
                " WHERE id = ? AND status IN ('pending', 'replaced')",
                [(letter.lane, letter.key, packed(letter), number) for number, letter in apart],
            )

    async def follows_one_set_aside(self, queued: Queued) -> bool:
        """Whether nothing has gone in its lane since the last letter that was set aside."""
        rows = await self._database.read(
            "SELECT status FROM outbox WHERE table_id = ? AND lane = ? AND id < ?"
            " AND status IN ('sent', 'bare', 'aside') ORDER BY id DESC LIMIT 1",
            *(queued.table_id, queued.lane, queued.id),
        )
        return bool(rows) and rows[0][0] == "aside"

    async def set_damaged_aside(self, table_id: str, lane: str) -> bool:
        """Returns whether there was any."""
        found = False
        waiting = "SELECT id, body FROM outbox WHERE status = 'pending' AND table_id = ? AND lane = ?"
        for letter_id, body in await self._database.read(waiting, table_id, lane):
            try:
                read_record(Letter, body)
            except Damaged:
                await self.settle([(letter_id, "damaged", None)])
                found = True
        return found

    async def set_aside(self, table_id: str) -> list[Queued]:
        """Those that no later version has made needless, oldest first."""
        return await self._select(f"{_OWED} AND status = 'aside' ORDER BY id", table_id, edits_lane(""))

    async def requeue(self, table_id: str) -> bool:
        """Have all that is owed sent again, with the edits that found nothing to edit. Returns whether any was."""
        async with self._database.transaction() as transaction:
            owed = await transaction.run(f"SELECT id, lane, key FROM outbox WHERE {_OWED}", table_id, edits_lane(""))  # noqa: S608
            await transaction.many(
                "UPDATE outbox SET status = 'pending', not_before = 0, opens = NULL"
                " WHERE table_id = ?1 AND lane = ?3 AND key = ?4 AND (id = ?2 OR id > ?2 AND status = 'dropped')",
                [(table_id, *row) for row in owed],
            )
            await transaction.announce(table_id)
        return bool(owed)

    async def receipt_before(self, queued: Queued) -> str | None:
        """The platform's handle on the message that this letter replaces. An empty receipt ends a key's line."""
        if queued.follows is not None:
            return queued.follows or None
        rows = await self._database.glance(
            f"SELECT receipt FROM {_VERSIONS} AND id < ? AND receipt IS NOT NULL ORDER BY id DESC LIMIT 1",  # noqa: S608
            *_versions(queued),
            queued.id,
        )
        return str(rows[0][0]) or None if rows else None

    async def receipt_of_its_part(self, queued: Queued) -> str | None:
        """As `receipt_before`, on a platform that gives each part of a folded card a message of its own."""
        rows = await self._database.glance(
            f"SELECT receipt, body FROM {_VERSIONS} AND id <= ? AND receipt IS NOT NULL ORDER BY id DESC",  # noqa: S608
            *(*_versions(queued), queued.id),
        )
        part = queued.letter.part
        return next((receipt or None for receipt, body in rows if read_record(Letter, body).part == part), None)

    async def of_change(self, table_id: str, change: int) -> list[Queued]:
        return await self._select("table_id = ? AND change = ? ORDER BY id", table_id, change)

    async def version_before(self, queued: Queued) -> Letter | None:
        """What the same message said before this letter edited it. In a folded card, what the same part said."""
        if queued.letter.fold:
            earlier = [one.letter for one in (await self.versions(queued))[:-1] if one.status != "withdrawn"]
            return next((letter for letter in reversed(earlier) if letter.part == queued.letter.part), None)
        rows = await self._database.read(
            f"SELECT body FROM {_VERSIONS} AND id < ?"  # noqa: S608
            " AND status IN ('pending', 'sent', 'replaced', 'aside', 'bare') ORDER BY id DESC LIMIT 1",
            *_versions(queued),
            queued.id,
        )
        return read_record(Letter, rows[0][0]) if rows else None

    async def in_lane(self, table_id: str, lane: str, status: str) -> list[Queued]:
        """Its edits too."""
        both = (lane, edits_lane(lane))
        return await self._select("table_id = ? AND lane IN (?, ?) AND status = ? ORDER BY id", table_id, *both, status)

    async def closed_lanes(self, table_id: str) -> list[str]:
        """The lanes whose latest letter was held."""
        rows = await self._database.read(
            "SELECT lane FROM outbox WHERE status = 'held' AND id IN"
            " (SELECT max(id) FROM outbox WHERE table_id = ? AND status IN ('sent', 'bare', 'held') GROUP BY lane)"
            " ORDER BY lane",
            table_id,
        )
        return [lane for (lane,) in rows]

    async def after(self, table_id: str, letter_id: int) -> list[Queued]:
        """A table's letters since this one, whatever has become of them, oldest first."""
        return await self._select("id > ? AND table_id = ? ORDER BY id", letter_id, table_id)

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
