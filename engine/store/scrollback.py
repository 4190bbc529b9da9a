"""The outbox as the browser's history: a few letters at a time, so that a long one costs no more than a short one."""

from collections.abc import Iterator
from typing import Any, Literal, NamedTuple

from engine.core.media.mock_ups import PAINTER as MOCK_UPS
from engine.core.notices import EVERYONE, Notice
from engine.store.database import Database
from engine.store.rows import Letter, edits_lane, read_record

LETTERS_AT_ONCE = 40
PANEL_KEYS = ("panel", "control.panel")
"""A panel is edited all through a game, so `before` passes over its letters. The second key is its key in a DM."""

_LETTERS = "SELECT id, queued_at, body FROM outbox"
_IN_LANE = "outbox_lane", "key NOT IN ('panel', 'control.panel')"
_WITH_KEY = "outbox_key", "key = ?6"
_NEWS = "outbox_news", "news = 1 AND status != 'withdrawn'"


class Posted(NamedTuple):
    id: int
    at: float
    letter: Letter


class Latest(NamedTuple):
    """How far a table has got: its sequence number, and the ids of its last letter and its last event."""

    sequence: int = 0
    letter: int = 0
    event: int = 0


def is_news(notice: Notice | None) -> bool:
    """Whether it is a news item, a post or the like, for everyone."""
    return notice is not None and notice.to == EVERYONE and any(one.painter == MOCK_UPS for one in notice.card.pictures)


def _posted(row: Any) -> Posted:
    return Posted(row[0], row[1], read_record(Letter, row[2]))


class Scrollback:
    """Each letter is unpacked only when the caller comes to it."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def latest(self, table_id: str) -> Latest | None:
        rows = await self._database.glance(
            "SELECT sequence, (SELECT max(id) FROM outbox INDEXED BY outbox_table WHERE table_id = ?1),"
            " (SELECT max(id) FROM events WHERE table_id = ?1) FROM tables WHERE id = ?1",
            table_id,
        )
        return Latest(*(number or 0 for number in rows[0])) if rows else None

    async def between(self, table_id: str, after: int, last: int) -> Iterator[Posted]:
        """The first few of a table's letters since one and up to another, oldest first."""
        rows = await self._database.glance(
            f"{_LETTERS} INDEXED BY outbox_table WHERE table_id = ? AND id > ? AND id <= ? ORDER BY id LIMIT ?",
            *(table_id, after, last, LETTERS_AT_ONCE),
        )
        return map(_posted, rows)

    async def before(self, table_id: str, lane: str, letter_id: int) -> Iterator[Posted]:
        """The last few of a lane's letters before this one, newest first."""
        return await self._of_lane(_IN_LANE, "DESC", table_id, lane, letter_id, LETTERS_AT_ONCE)

    async def versions_before(self, table_id: str, lane: str, key: str, letter_id: int) -> Iterator[Posted]:
        """The same, of those with one key."""
        return await self._of_lane(_WITH_KEY, "DESC", table_id, lane, letter_id, LETTERS_AT_ONCE, key)

    async def first_and_last(self, table_id: str, lane: str, key: str, before: int) -> list[Posted]:
        first = list(await self._of_lane(_WITH_KEY, "ASC", table_id, lane, before, 1, key))
        return [*first, *await self._of_lane(_WITH_KEY, "DESC", table_id, lane, before, 1, key)] if first else []

    async def news_before(self, table_id: str, lane: str, letter_id: int, most: int) -> Iterator[Posted]:
        """A lane's last few that are `is_news`, newest first."""
        return await self._of_lane(_NEWS, "DESC", table_id, lane, letter_id, most)

    async def _of_lane(
        self, which: tuple[str, str], order: Literal["ASC", "DESC"], table_id: str, lane: str, *values: int | str
    ) -> Iterator[Posted]:
        """Its edits too. The `values` are the id to stop short of, how many to give, and any that `which` takes."""
        index, condition = which
        halves = " UNION ALL ".join(
            f"SELECT id FROM (SELECT id FROM outbox INDEXED BY {index} WHERE table_id = ?1 AND lane = ?{number}"  # noqa: S608
            f" AND id < ?4 AND {condition} ORDER BY id {order} LIMIT ?5) AS half"
            for number in (2, 3)
        )
        rows = await self._database.glance(
            f"{_LETTERS} WHERE id IN ({halves}) ORDER BY id {order} LIMIT ?5", table_id, lane, edits_lane(lane), *values
        )
        return map(_posted, rows)
