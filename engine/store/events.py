"""A game's record. Each event is stored with a few labels, by which it is found without reading the others.

Python lets go of its lock at every row that SQLite hands it, and beside a busy thread it waits milliseconds to have
it back. So each query here returns its rows joined into one.
"""

import json
from collections.abc import AsyncIterator, Collection
from dataclasses import dataclass, replace
from typing import Any

from engine.core import log
from engine.core.answers import outline
from engine.core.notices import Event
from engine.store.database import Database, Rows, Transaction
from engine.store.rows import packed, read_record

AT_ONCE = 100
"""Events that are read before other work has its turn."""
_GISTS_AT_ONCE = 500
_LABELS = ("game", "kind", "audience", "turn", "at", "length", "full_length", "about", "gist")
COLUMNS = ", ".join(("table_id", "body", *_LABELS))
"""Of an `event_row`."""
_INSERT = f"INSERT INTO events (change, {COLUMNS}) VALUES (?,?,?{',?' * len(_LABELS)})"  # noqa: S608
_LABEL = f"UPDATE events SET {' = ?, '.join(_LABELS)} = ? WHERE table_id = ? AND id = ?"  # noqa: S608
_LENGTHS = 100_000
"""More than any stored length, so that one number can hold an event's id and its length."""
_END = 2**62


def _plain(name: str) -> str:
    """What people type may hold characters that a database refuses."""
    return name.encode("unicode_escape").decode()


def _labels(event: Event) -> tuple[Any, ...]:
    short = log.entry_length(event)
    lengths = short, log.entry_length(event, full=True) if event.card.fields else short
    about = outline.about(event)
    return (
        *(event.game, _plain(event.kind), event.audience, event.turn, event.at),
        *(min(length, log.LOG_PAGE_CHARACTERS + 1) for length in lengths),
        *((_plain(about), json.dumps(outline.gist(event), separators=(",", ":"))) if about else (None, None)),
    )


def event_row(table_id: str, event: Event) -> tuple[Any, ...]:
    return table_id, packed(event), *_labels(event)


async def insert_events(transaction: Transaction, rows: Rows, change: int | None) -> None:
    await transaction.many(_INSERT, [(change, *row) for row in rows])


@dataclass(frozen=True)
class Which:
    """Some of a table's events. An event's place is its number in the store, which never leaves the host."""

    table_id: str
    game: int | None = None
    kinds: Collection[str] | None = None
    audiences: Collection[str] | None = None
    every_room: bool = False
    """Besides those audiences."""
    turn: int | None = None
    since: float | None = None
    standing: bool = False
    """Leave out what was undone."""
    about: Collection[str] | None = None
    after: int = 0
    before: int = _END

    def sql(self) -> tuple[str, list[Any]]:
        index = "events_about" if self.about else "events_kind" if self.kinds else "events_labels"
        tests = {
            "table_id = ?": self.table_id,
            "id > ?": self.after,
            "id < ?": self.before,
            "game = ?": self.game,
            "turn = ?": self.turn,
            "at >= ?": self.since,
            "undone = ?": 0 if self.standing else None,
        }
        clauses, values = [test for test in tests if tests[test] is not None], [*tests.values()]
        values = [value for value in values if value is not None]
        for column, wanted, ending in (
            ("kind", self.kinds and [*map(_plain, self.kinds)], ""),
            ("audience", self.audiences, " OR audience LIKE 'room:%'" if self.every_room else ""),
            ("about", self.about and [*map(_plain, self.about)], " AND about IS NOT NULL"),
        ):
            if wanted is not None:
                clauses.append(f"({column} IN ({','.join('?' * len(wanted)) or 'NULL'}){ending})")
                values += wanted
        return f"FROM events INDEXED BY {index} WHERE {' AND '.join(clauses)}", values


class Events:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def _lines(self, line: str, which: Which, rest: str = "") -> list[str]:
        """In no certain order."""
        where, values = which.sql()
        found = f"SELECT CAST({line} AS TEXT) AS line {where} {rest}"
        rows = await self._database.read(f"SELECT group_concat(line, '\n') FROM ({found}) AS found", *values)  # noqa: S608
        return str(rows[0][0]).split("\n") if rows[0][0] else []

    async def _label_the_old(self, table_id: str) -> None:
        """Release 0.1.0 stored no labels. A game of that time gets them when they are first needed."""
        unlabelled = "FROM events INDEXED BY events_kind WHERE table_id = ? AND kind IS NULL"
        while await self._database.glance(f"SELECT 1 {unlabelled} LIMIT 1", table_id):
            rows = await self._database.read(f"SELECT id, body {unlabelled} LIMIT {AT_ONCE}", table_id)
            labelled = [(*_labels(read_record(Event, body)), table_id, place) for place, body in rows]
            await self._database.jot(_LABEL, *labelled)

    async def _latest(self, which: Which, most: int) -> dict[int, Event]:
        lines = await self._lines("id || ' ' || undone || ' ' || hex(body)", which, f"ORDER BY id DESC LIMIT {most:d}")
        found = {}
        for place, undone, body in (line.split(" ", 2) for line in lines):
            event = found[int(place)] = read_record(Event, bytes.fromhex(body))
            if undone != "0":
                event.undone = True
        return dict(sorted(found.items()))

    async def backwards(self, which: Which, first: int = AT_ONCE) -> AsyncIterator[dict[int, Event]]:
        """From the latest, a few at a time by their places: `first` of them, then as many again, and so on."""
        if which != Which(which.table_id):
            await self._label_the_old(which.table_id)
        while found := await self._latest(which, min(first, AT_ONCE)):
            yield found
            if len(found) < min(first, AT_ONCE):
                return
            which = replace(which, before=min(found))

    async def find(self, which: Which, last: int | None = None) -> dict[int, Event]:
        """All of them or the last few, by their places, oldest first."""
        found: dict[int, Event] = {}
        names = sorted(which.about or ())
        parts = [replace(which, about=names[at : at + AT_ONCE]) for at in range(0, len(names), AT_ONCE)]
        for part in [which] if which.about is None else parts:
            async for some in self.backwards(part, last or AT_ONCE):
                found |= some
                if last and len(found) >= last:
                    break
        return dict(sorted(found.items())[-(last or 0) :])

    async def last_place(self, which: Which) -> int:
        """Or 0, if there is no such event."""
        await self._label_the_old(which.table_id)
        places = [0]
        for one in [replace(which, kinds=[kind]) for kind in which.kinds] if which.kinds else [which]:
            where, values = one.sql()
            rows = await self._database.glance(f"SELECT id {where} ORDER BY id DESC LIMIT 1", *values)
            places += [row[0] for row in rows]
        return max(places)

    async def log_page(self, which: Which, page: int, *, full: bool) -> tuple[dict[int, Event], int]:
        """The events on a page of the log, or on its last, and how many pages it has. Page 1 is the latest."""
        await self._label_the_old(which.table_id)
        length = f"{'full_length' if full else 'length'} + undone * {len(log.UNDONE)}"
        entries = sorted(map(int, await self._lines(f"id * {_LENGTHS} + {length}", which)))
        spans = log.page_spans([entry % _LENGTHS for entry in entries])
        if not (span := spans[min(page, len(spans)) - 1]):
            return {}, 1
        first, last = entries[span[0]] // _LENGTHS, entries[span[-1]] // _LENGTHS
        return await self.find(replace(which, after=first - 1, before=last + 1)), len(spans)

    async def bring_up_to_date(self, known: outline.Outline, which: Which) -> None:
        await self._label_the_old(which.table_id)
        line = "id || ' ' || kind || ' ' || gist || '\t' || about"
        while lines := await self._lines(
            line,
            replace(which, after=known.last, standing=True),
            f"AND about IS NOT NULL ORDER BY id LIMIT {_GISTS_AT_ONCE}",
        ):
            for place, kind, rest in sorted((int(a), b, c) for a, b, c in (one.split(" ", 2) for one in lines)):
                facts, name = rest.split("\t")
                known.take_in(place, kind, name, json.loads(facts))
            if len(lines) < _GISTS_AT_ONCE:
                return
