"""The latest events that everyone knows of, which the big screen is drawn from."""

from collections.abc import Sequence
from dataclasses import replace

from engine.core.notices import EVERYONE, Event
from engine.store.events import Events, Which

SCREEN_EVENTS = 200


class PublicRecord:
    def __init__(self, record: Events, table_id: str) -> None:
        self._record = record
        self._table = Which(table_id)
        self._events: dict[int, Event] = {}
        self._last_undo = 0

    async def read(self) -> Sequence[Event]:
        """Oldest first. Only those that are new are fetched, unless there has been an undo."""
        last_undo = await self._record.last_place(replace(self._table, kinds=["undo"]))
        known = self._events if last_undo == self._last_undo else {}
        new = replace(self._table, audiences=[EVERYONE], standing=True, after=max(known, default=0))
        events = known | await self._record.find(new, SCREEN_EVENTS)
        self._events, self._last_undo = dict(list(events.items())[-SCREEN_EVENTS:]), last_undo
        return list(self._events.values())
