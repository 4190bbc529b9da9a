"""A table's rooms, read from the outbox. A letter is the browser's from the moment that it is stored."""

import asyncio
import weakref
from collections.abc import Sequence
from dataclasses import dataclass, replace

from bot.host.folding import fold
from bot.host.host import Host
from bot.web.boards import Boards
from bot.web.presence import Presence
from bot.web.seats import DIRECT, WEB, Seat
from engine.core.console.tables import EVENT_KINDS
from engine.core.notices import RESTORED, WITHDRAWN, Event, Notice
from engine.core.panels import PANEL
from engine.core.play import AnyPlay
from engine.core.table import Table
from engine.store.rows import Letter, Queued

SCREEN_EVENTS = 200


@dataclass(frozen=True)
class Message:
    id: str
    """Random, since letters' own numbers count what others were sent."""
    room: str
    reader: str | None
    """The key of the one person who has this copy; None for a room's."""
    at: float
    notice: Notice
    version: str


class Feed:
    """One table as it last stood, shared by every browser that shows it."""

    play: AnyPlay

    def __init__(self, host: Host, table_id: str) -> None:
        self._host = host
        self._table_id = table_id
        self._messages: dict[str, Message] = {}
        self._keys: dict[tuple[str, str], str] = {}
        self._parts: dict[tuple[str, str], list[Letter]] = {}
        self._last_letter = 0
        self._events: Sequence[Event] | None = None
        self._console_events: Sequence[Event] | None = None
        self.presence = Presence(self._wake)
        self.boards = Boards()
        self._stale = True
        self._lock = asyncio.Lock()
        self.watchers: set[asyncio.Event] = set()

    def changed(self) -> None:
        self._stale = True
        self._wake()

    def _wake(self) -> None:
        for watcher in self.watchers:
            watcher.set()

    async def refresh(self) -> None:
        async with self._lock:
            if not self._stale:
                return
            self._stale = False
            try:
                # Letters first: seats older than the letters would let someone read a room that they have left.
                letters = await self._host.store.outbox.after(self._table_id, self._last_letter)
                self.play = (await self._host.ledger.sit(self._table_id, self._host.now())).play
            except BaseException:
                self._stale = True
                raise
            self._events = self._console_events = None
            for queued in letters:
                self._file(self.play.table, queued)

    def _file(self, table: Table, queued: Queued) -> None:
        self._last_letter, letter, notice = queued.id, queued.letter, queued.letter.notice
        # Every site gets the same letters, and the first has had them all. So a browser that joins a game held on
        # Discord has its rooms' whole history, and needs no site of its own.
        ours = letter.person.platform == WEB if letter.person else letter.site in table.sites[:1]
        if notice is None or not ours or letter.unshown or letter.removes:
            return
        earlier = self._messages.get(self._keys.get((letter.lane, letter.key), ""))
        if letter.fold:
            parts = self._parts.setdefault((letter.lane, letter.key), [])
            parts.append(letter)
            if content := fold(parts, table.name):
                kind = earlier.notice.kind if earlier and earlier.notice.kind != WITHDRAWN else notice.kind
                notice = notice.model_copy(update={"card": content, "kind": kind, "spent": False})
        if notice.spent:
            self._messages.pop(earlier.id if earlier else "", None)
        # Whatever takes a withdrawn message's key is news, and must not hide in the old one.
        elif earlier and earlier.notice.kind != WITHDRAWN:
            keeps_its_kind = notice.quiet and notice.kind != WITHDRAWN
            edit = notice.model_copy(update={"kind": earlier.notice.kind}) if keeps_its_kind else notice
            self._messages[earlier.id] = replace(earlier, notice=edit, version=letter.nonce)
        elif not notice.quiet or notice.kind in (PANEL, RESTORED):
            reader = letter.person.key if letter.person else None
            name = self._keys[letter.lane, letter.key] = letter.nonce
            self._messages[name] = Message(name, letter.room or DIRECT, reader, queued.queued_at, notice, name)

    def messages(self, seat: Seat) -> list[Message]:
        """All that the seat may read, oldest first."""
        rooms, readers = seat.rooms, (None, seat.person.identity.key if seat.person else None)
        return [message for message in self._messages.values() if message.room in rooms and message.reader in readers]

    def posted_in(self, room: str) -> list[Message]:
        return [message for message in self._messages.values() if message.room == room and message.reader is None]

    async def events_for(self, seat: Seat) -> Sequence[Event]:
        """What the big screen, or control's console, is drawn from. A player's page needs none."""
        if seat.person is None:
            return await self.latest_events()
        if not seat.viewer.control:
            return ()
        async with self._lock:
            if self._console_events is None:
                self._console_events = await self._host.store.events_of(self._table_id, EVENT_KINDS)
            return self._console_events

    async def latest_events(self) -> Sequence[Event]:
        async with self._lock:
            if self._events is None:
                self._events = await self._host.store.events(self._table_id, SCREEN_EVENTS)
            return self._events


class Feeds:
    """A feed lives for as long as a browser is using it."""

    def __init__(self, host: Host) -> None:
        self._host = host
        self._open: weakref.WeakValueDictionary[str, Feed] = weakref.WeakValueDictionary()

    def of(self, table_id: str) -> Feed:
        return self._open.setdefault(table_id, Feed(self._host, table_id))

    def changed(self, table_id: str | None) -> None:
        """None means that any table may have."""
        for feed in list(self._open.values()) if table_id is None else [self._open.get(table_id)]:
            if feed:
                feed.changed()

    def watched(self) -> list[str]:
        return [table_id for table_id, feed in self._open.items() if feed.watchers]
