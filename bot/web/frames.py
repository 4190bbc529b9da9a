"""All that a browser is sent of a game, built from what its seat may see."""

import json
import math
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from itertools import pairwise

from bot.host.addressing import letters_for
from bot.web import wire
from bot.web.feed import Feed
from bot.web.lanes import Lane, Stretch
from bot.web.messages import Message
from bot.web.screen import hotwash_cards
from bot.web.seats import Seat
from bot.web.states import barred_to, parts_of_state
from bot.web.wire import Json
from engine.core.notices import EDIT
from engine.core.table import Table
from engine.store.scrollback import PANEL_KEYS

FIRST_PAGE = 75
"""Messages a room that a browser gets until it asks for earlier ones."""
PAGE = 150
"""Messages a room for each of the `pages` that it may ask for when it connects."""
MOST_EARLIER = 1000
"""Messages a room that it can ask for at once."""
READS_A_HOLD = 20
"""How often one page reads back before it lets the table's other pages have the feed."""


@dataclass
class Window:
    """The part of a lane that a page has: every message from one place on."""

    rooms: list[str]
    place: float = math.inf
    earlier_than: float | None = None
    """The time of that message, if there are earlier ones."""

    def widen(self, stretch: Stretch) -> None:
        first = stretch.messages[0] if stretch.has_earlier else None
        self.place, self.earlier_than = (first.place, first.at) if first else (0, None)


@dataclass
class Update:
    """What a page lacks. It is picked while the feed is held, and can be written out at leisure."""

    seat: Seat
    barred: Collection[str]
    state: list[str]
    """Its members as JSON, if it has changed."""
    head: Json = field(default_factory=dict)
    messages: list[Message] = field(default_factory=list)
    older: list[Message] | None = None
    """The answer, if it has asked for earlier ones."""


def _live_keys(table: Table) -> set[tuple[str, str]]:
    letters = (letter for live in table.live_cards for letter in letters_for(table, live.edit(EDIT)))
    return {(letter.lane, letter.key) for letter in letters}


class Updates:
    """What one browser has been sent, so that it gets only what has changed. Others' secrets change nothing."""

    def __init__(self, feed: Feed, page: int = FIRST_PAGE, since: float = math.inf) -> None:
        """A page that has been away also gets every message `since` a time."""
        self._feed = feed
        self._page = page
        self._since = since
        self._state: list[str] = []
        self._reader: tuple[object, ...] | None = None
        self._windows: dict[str, Window] = {}
        self._sent: dict[int, str] = {}
        """The id of each message that it has, by place."""
        self._looks: dict[int, int] = {}
        self._seat: Seat | None = None
        self._edition = self._last_letter = 0
        self._wanted: dict[str, int] = {}

    @property
    def unchanged_seat(self) -> Seat | None:
        """The seat that the last update was for, if the game is still as it was then."""
        return self._seat if self._edition == self._feed.edition else None

    def ask_for_earlier(self, room: str, count: int) -> None:
        """The next update answers, even if there are none. Only the latest request counts."""
        self._wanted = {room: max(1, min(count, MOST_EARLIER))}

    async def pick(self, seat: Seat) -> Update | None:
        """Hold the feed, whose table the seat must come from. None means to let it go, and then to call again."""
        feed, reads = self._feed, seat.lanes
        lanes = {name: await feed.lane(name) for name in reads}
        afresh, wanted = (reader := (seat.viewer, *seat.rooms, *reads)) != self._reader, self._wanted
        windows = {name: Window(rooms) for name, rooms in reads.items()} if afresh else self._windows
        stretches = await self._stretches(lanes, windows, None if afresh else wanted)
        if stretches is None:
            return None
        hotwash = [] if seat.person else await hotwash_cards(feed)
        parts = parts_of_state(feed, seat, lanes.values(), await feed.events_for(seat), hotwash)
        state = [part async for part in feed.turns.over(parts) if part]
        update = Update(seat, barred_to(feed.play, seat), state if state != self._state else [])
        found = [message for stretch in stretches.values() for message in stretch.messages]
        if afresh:
            found += await self._counting_down(lanes)
            self._reader, self._windows, self._sent, self._looks = reader, windows, {}, {}
            update.head["reset"], update.messages = True, self._note(seat, found)
        else:
            self._add_changes(update, lanes)
            update.older = self._note(seat, found) if wanted else None
        if wanted and afresh:
            update.older = []
        for name, stretch in stretches.items():
            windows[name].widen(stretch)
        if afresh or wanted:
            update.head |= self._what_is_earlier()
        self._seat, self._edition, self._state, self._last_letter = seat, feed.edition, state, feed.latest.letter
        self._wanted = {} if self._wanted is wanted else self._wanted
        return update

    async def _stretches(
        self, lanes: dict[str, Lane], windows: dict[str, Window], wanted: dict[str, int] | None
    ) -> dict[str, Stretch] | None:
        """What goes before each window: the counts `wanted` by room, or else a first page."""
        stretches, reads = {}, 0
        for name, window in windows.items():
            count = self._page if wanted is None else sum(wanted.get(room, 0) for room in window.rooms)
            if not count or not window.place:
                continue
            since = self._since if wanted is None else math.inf
            while (stretch := lanes[name].stretch(window.place, count, since)) is None:
                if (reads := reads + 1) > READS_A_HOLD:
                    return None
                await lanes[name].read_back()
            stretches[name] = stretch
        return stretches

    async def _counting_down(self, lanes: dict[str, Lane]) -> list[Message]:
        """A card with a clock on it is shown however much has been said since."""
        feed = self._feed
        live = feed.built("live cards", "", feed.edition, lambda: _live_keys(feed.play.table))
        keys = [*live, *((name, key) for name in lanes for key in PANEL_KEYS)]
        found = [await lanes[name].with_key(key) for name, key in keys if name in lanes]
        return [message for message in found if message and message.notice.card.countdown]

    def _add_changes(self, update: Update, lanes: dict[str, Lane]) -> None:
        changed, gone = [], []
        for name, lane in lanes.items():
            for place in lane.changed_since(self._last_letter):
                if message := lane.messages.get(place):
                    changed += [message] if place in self._sent or place >= self._windows[name].place else []
                elif place in self._sent:
                    gone.append(self._sent.pop(place))
                    self._looks.pop(place, None)
        update.messages = self._note(update.seat, changed)
        update.head |= {"gone": sorted(gone)} if gone else {}

    def _note(self, seat: Seat, messages: list[Message]) -> list[Message]:
        """Those that the seat may read, oldest first. From now on the page has them."""
        theirs = {message.place: message for message in messages if message.room in seat.rooms}
        self._sent.update({place: message.id for place, message in theirs.items()})
        return [theirs[place] for place in sorted(theirs)]

    def _what_is_earlier(self) -> Json:
        times: dict[str, float] = {}
        for window in self._windows.values():
            if window.earlier_than is not None:
                times |= {room: max(window.earlier_than, times.get(room, -math.inf)) for room in window.rooms}
        return {"earlier": sorted(times), "earlier_than": times}

    async def written(self, update: Update) -> list[str]:
        """The frame's members as JSON, a few messages at a time. Empty if there is nothing to tell."""
        turns, members = self._feed.turns, [wire.members(update.head)] if update.head else []
        if update.state:
            members.append(f'"state": {{{", ".join(update.state)}}}')
        messages = [text async for text in turns.over(self._changed(update)) if text]
        if members or messages:
            members.append(f'"messages": [{", ".join(messages)}]')
        if update.older is not None:
            members.append(f'"older": [{", ".join([text async for text in turns.over(self._older(update))])}]')
        return members

    def _changed(self, update: Update) -> Iterator[str]:
        """An edit that changes nothing on the page would only tell that something happened elsewhere."""
        for message in update.messages:
            text = json.dumps(wire.message(update.seat, message, update.barred))
            before, self._looks[message.place] = self._looks.get(message.place), hash(text)
            yield text if before != hash(text) else ""

    def _older(self, update: Update) -> Iterator[str]:
        """Each with the id of the message that it goes before, in any room."""
        follows = dict(pairwise(sorted(self._sent)))
        for message in update.older or ():
            text = json.dumps(wire.message(update.seat, message, update.barred))
            self._looks[message.place] = hash(text)
            yield f'{{"message": {text}, "before": {json.dumps(self._sent.get(follows.get(message.place, 0)))}}}'
