"""A table as its pages share it. A letter is the browser's from the moment that it is stored."""

import asyncio
import contextlib
import weakref
from collections.abc import AsyncIterator, Callable, Sequence
from functools import partial
from typing import Any, TypeVar

from bot.host.host import Host
from bot.host.sent_injects import ConsoleRecord
from bot.web.boards import Boards
from bot.web.lanes import Lane
from bot.web.messages import Message as Message
from bot.web.presence import Presence
from bot.web.public_record import PublicRecord
from bot.web.seats import Seat, is_rehearsal
from bot.web.turns import Turns
from engine.core.notices import Event
from engine.core.play import AnyPlay
from engine.store.scrollback import Latest

T = TypeVar("T")

_ON_NO_PAGE: dict[str, Any] = {
    "changes": True,
    "panels": True,
    "people": {"__all__": {"acted_at"}},
    "game": {"chasing": {"alive_at", "missed"}},
}
"""What any command changes in a table, even a line of chat."""


def _as_shown(play: AnyPlay) -> tuple[object, ...]:
    """All that a page's state is built from."""
    away = [person.id for person in play.table.people.values() if person.is_away(play.now)]
    return play.table.model_dump_json(exclude=_ON_NO_PAGE), play.state.model_dump_json(), away


def _wake(watchers: set[asyncio.Event]) -> None:
    for watcher in watchers:
        watcher.set()


class Feed:
    """One table as it last stood, shared by every browser that shows it. Read it while it is `held`."""

    play: AnyPlay

    def __init__(self, host: Host, table_id: str, turns: Turns | None = None) -> None:
        self.host = host
        self._table_id = table_id
        self.turns = turns or Turns()
        self.latest = Latest()
        self._heard_of: Latest | None = None
        """What `latest` will be when it has caught up."""
        self.edition = 0
        """It goes up when the game changes in any way that a page could show."""
        self.is_rehearsal = False
        self._shown: tuple[object, ...] = ()
        self.lanes: dict[str, Lane] = {}
        self._built: dict[tuple[str, str], tuple[object, Any]] = {}
        self._events: dict[str, Sequence[Event]] = {}
        self._public = PublicRecord(host.store.record, table_id)
        self.console = ConsoleRecord(host.ledger)
        self.watchers: set[asyncio.Event] = set()
        # Nothing that it holds may refer back to it, or it would outlive its last page.
        self.presence = Presence(partial(_wake, self.watchers))
        self.boards = Boards()
        self._stale = True
        self._lock = asyncio.Lock()

    def changed(self) -> None:
        self._stale = True
        _wake(self.watchers)

    async def look_for_letters(self) -> None:
        """Its pages are woken only if there are some that it has not heard of."""
        if not self._stale and await self.host.store.scrollback.latest(self._table_id) != self._heard_of:
            self.changed()

    @contextlib.asynccontextmanager
    async def held(self) -> AsyncIterator[AnyPlay]:
        """Bring it up to date, and keep it from changing. A `Refusal` says that the game has been purged."""
        async with self._lock:
            await self.turns.wait()
            if self._stale:
                self._stale = False
                try:
                    await self._catch_up()
                except BaseException:
                    self._stale = True
                    raise
            yield self.play

    async def _catch_up(self) -> None:
        # The letters are counted first: seats older than the letters would let someone read a room that they have left.
        latest = self._heard_of = await self.host.store.scrollback.latest(self._table_id)
        if latest is None or latest.sequence != self.latest.sequence:
            self.play = (await self.host.ledger.sit(self._table_id, self.host.now())).play
            self.is_rehearsal = is_rehearsal(self.play.table)
            if (shown := _as_shown(self.play)) != self._shown:
                self._shown, self.edition = shown, self.edition + 1
        if latest is None:
            return
        if latest.event != self.latest.event:
            self._events = {}
        await self._hand_out_letters(latest.letter)
        self.latest = latest

    async def _hand_out_letters(self, last: int) -> None:
        while self.lanes and (after := self.latest.letter) < last:
            async for posted in self.turns.over(await self.host.store.scrollback.between(self._table_id, after, last)):
                if lane := self.lanes.get(posted.letter.lane):
                    await lane.add(posted)
                self.latest = self.latest._replace(letter=posted.id)
            if self.latest.letter == after:
                return  # purged meanwhile

    async def lane(self, name: str) -> Lane:
        if name not in self.lanes:
            table = self._table_id, self.play.table.name
            lane = Lane(self.host.store.scrollback, self.turns, table, name, self.latest.letter)
            await lane.open()
            self.lanes[name] = lane
        return self.lanes[name]

    def built(self, what: str, whose: str, basis: object, build: Callable[[], T]) -> T:
        """A part of a page's state, built again only if its `basis` has changed. Nobody may alter it."""
        known = self._built.get((what, whose))
        value: T = known[1] if known and known[0] == basis else build()
        self._built[what, whose] = basis, value
        return value

    async def events_for(self, seat: Seat) -> Sequence[Event]:
        """What the big screen, or control's console, is drawn from. A player's page needs none."""
        if seat.person and not seat.viewer.control:
            return ()
        if (whose := "console" if seat.person else "screen") not in self._events:
            self._events[whose] = await (self.console.read(self.play) if seat.person else self._public.read())
        return self._events[whose]


class Feeds:
    """A feed lives for as long as a browser is using it."""

    def __init__(self, host: Host) -> None:
        self._host = host
        self.turns = Turns()
        self._open: weakref.WeakValueDictionary[str, Feed] = weakref.WeakValueDictionary()

    def of(self, table_id: str) -> Feed:
        return self._open.get(table_id) or self._open.setdefault(table_id, Feed(self._host, table_id, self.turns))

    def changed(self, table_id: str | None) -> None:
        """None means that any table may have."""
        for feed in list(self._open.values()) if table_id is None else [self._open.get(table_id)]:
            if feed:
                feed.changed()

    async def delivered(self, table_id: str) -> None:
        """A command's letters have been heard of already, but an alert's come with no command."""
        if feed := self._open.get(table_id):
            await feed.look_for_letters()

    def watched(self, *, rehearsals: bool = False) -> list[str]:
        """The tables that have a page open, or only the `rehearsals` among them."""
        return [name for name, feed in self._open.items() if feed.watchers and (feed.is_rehearsal or not rehearsals)]
