"""A table's feed and a page's frames, from when all of a game's messages were read at once."""

import json
from collections import Counter
from collections.abc import Sequence

from bot.web import wire
from bot.web.feed import Feed
from bot.web.frames import PAGE
from bot.web.messages import Message
from bot.web.public_record import SCREEN_EVENTS
from bot.web.seats import Seat
from bot.web.states import barred_to, parts_of_state
from bot.web.wire import Json
from engine.core.notices import Event


async def refresh(feed: Feed) -> None:
    async with feed.held() as play:
        seats = [Seat(play.table, person.id, person) for person in play.table.people.values()]
        for name in {name for seat in seats for name in seat.lanes}:
            lane = await feed.lane(name)
            while not lane.is_whole:
                await lane.read_back()


async def latest_events(feed: Feed) -> Sequence[Event]:
    return await feed.host.store.events(feed.play.table.id, SCREEN_EVENTS)


def messages(feed: Feed, seat: Seat) -> list[Message]:
    held = (message for name in seat.lanes if name in feed.lanes for message in feed.lanes[name].messages.values())
    rooms = seat.rooms
    return sorted((message for message in held if message.room in rooms), key=lambda message: message.place)


class Frames:
    def __init__(self, feed: Feed, page: int = PAGE) -> None:
        self._feed = feed
        self._page = page
        self._state: Json = {}
        self._reader: tuple[object, ...] | None = None
        self._sent: dict[str, Json] = {}
        self._held_back: set[str] = set()

    def next(self, seat: Seat, events: Sequence[Event] = ()) -> Json:
        feed, theirs = self._feed, messages(self._feed, seat)
        parts = parts_of_state(feed, seat, [feed.lanes[name] for name in seat.lanes if name in feed.lanes], events)
        state = json.loads(f"{{{', '.join(filter(None, parts))}}}")
        frame: Json = {"state": state} if state != self._state else {}
        self._state = state
        if (reader := (seat.viewer, *seat.rooms)) != self._reader:
            later, earlier = Counter[str](), []
            for message in reversed(theirs):
                later[message.room] += 1
                earlier += [message] if later[message.room] > self._page and not message.notice.card.countdown else []
            self._reader, self._sent, self._held_back = reader, {}, {message.id for message in earlier}
            frame.update(reset=True, earlier=sorted({message.room for message in earlier}))
        barred, before = barred_to(feed.play, seat), self._sent
        self._sent = {one.id: wire.message(seat, one, barred) for one in theirs if one.id not in self._held_back}
        shown = [one for name, one in self._sent.items() if one != before.get(name)]
        return {**frame, "messages": shown} if frame or shown else {}
