"""One room's messages, or one person's, read from the outbox backwards and only as far as some page has asked."""

import math
from bisect import bisect_left, insort
from collections import deque
from collections.abc import Collection, Iterator
from itertools import takewhile
from typing import NamedTuple

from bot.web.messages import Message, Versions, deletes, files_of
from bot.web.turns import Turns
from engine.core.cards import Attachment, Picture
from engine.store.scrollback import PANEL_KEYS, Posted, Scrollback, is_news

NEWS_KEPT = 30
"""News items and posts that are at hand however old they are."""
MOST_UNPACKED = 300


class Stretch(NamedTuple):
    messages: list[Message]
    """Oldest first."""
    has_earlier: bool


class Lane:
    """It has every message whose place is at least `_floor`, and a few from before. Use it under its feed's lock."""

    def __init__(self, letters: Scrollback, turns: Turns, table: tuple[str, str], name: str, last: int) -> None:
        """`table` is its id and name. The lane reads its own letters up to the `last`, and is handed those after."""
        self._letters = letters
        self._turns = turns
        self._table_id, self._table_name = table
        self._name = name
        self._floor = last + 1
        self._last = last
        self.messages: dict[int, Message] = {}
        """By place."""
        self._places: list[int] = []
        self._versions: dict[str, Versions] = {}
        self._read_from: dict[str, int] = {}
        """By key, the id from which on all its letters have been taken."""
        self._changes: dict[int, int] = {}
        """The place of each message that a new letter has changed, with that letter's id. The latest is last."""
        self._files: dict[str, set[int]] = {}
        self._news: set[int] = set()
        self._unpacked: deque[Message] = deque()

    @property
    def is_whole(self) -> bool:
        return self._floor == 0

    async def open(self) -> None:
        """Read what is wanted whatever its age: the panels and the news."""
        here, end = (self._table_id, self._name), self._last + 1
        for key in PANEL_KEYS:
            await self._take(key, await self._letters.first_and_last(*here, key, end), 0)
        for posted in await self._letters.news_before(*here, end, NEWS_KEPT):
            await self.with_key(posted.letter.key)

    async def with_key(self, key: str) -> Message | None:
        """The message that a letter with this key would edit."""
        if key not in self._versions and not self.is_whole:
            letters = await self._leading_up_to(key, self._last + 1)
            await self._take(key, letters, letters[0].id if letters else self._last + 1)
        return self._versions[key].message if key in self._versions else None

    async def add(self, posted: Posted) -> None:
        """A letter that is newer than all before."""
        key = posted.letter.key
        if key != posted.letter.nonce:
            await self.with_key(key)
        self._read_from.setdefault(key, posted.id)
        for place, message in self._versions.setdefault(key, Versions()).take([posted], self._table_name).items():
            self._file(place, message)
            self._changes.pop(place, None)
            self._changes[place] = posted.id

    async def read_back(self) -> None:
        """A few more letters."""
        by_key: dict[str, list[Posted]] = {}
        floor = 0
        async for posted in self._turns.over(await self._letters.before(self._table_id, self._name, self._floor)):
            floor = posted.id
            if posted.id < self._read_from.get(posted.letter.key, math.inf):
                by_key.setdefault(posted.letter.key, []).insert(0, posted)
        for key, letters in by_key.items():
            earlier = await self._leading_up_to(key, letters[0].id) if key != letters[0].letter.nonce else []
            await self._take(key, [*earlier, *letters], (earlier or letters)[0].id)
        self._floor = floor

    async def _leading_up_to(self, key: str, letter_id: int) -> list[Posted]:
        """The key's letters before this one, since its message was last deleted."""
        found: list[Posted] = []
        while True:
            before = found[-1].id if found else letter_id
            batch = await self._letters.versions_before(self._table_id, self._name, key, before)
            count = len(found)
            async for posted in self._turns.over(batch):
                if deletes(posted.letter):
                    return found[::-1]
                found.append(posted)
            if len(found) == count:
                return found[::-1]

    async def _take(self, key: str, letters: list[Posted], read_from: int) -> None:
        """They are older than any taken before with that key, which therefore go on as they are."""
        await self._turns.wait()
        versions = Versions()
        for place, message in versions.take(letters, self._table_name).items():
            self._file(place, message)
        self._versions.setdefault(key, versions)
        self._read_from[key] = read_from

    def _file(self, place: int, message: Message | None) -> None:
        if old := self.messages.pop(place, None):
            del self._places[bisect_left(self._places, place)]
            self._news.discard(place)
            for name in files_of(old.notice.card):
                self._files[name].discard(place)
        if message:
            self.messages[place] = message
            insort(self._places, place)
            self._news.update([place] if is_news(message.notice) else ())
            for name in files_of(message.notice.card):
                self._files.setdefault(name, set()).add(place)
            self._unpacked.append(message)
            if len(self._unpacked) > MOST_UNPACKED:
                self._unpacked.popleft().pack()

    def stretch(self, before: float, count: int, since: float = math.inf) -> Stretch | None:
        """The last `count` messages before a place, or more, to have all `since` a time. None if it must read back."""
        places = self._places
        lowest, end = bisect_left(places, self._floor), bisect_left(places, before)
        if not self.is_whole and (end - lowest <= count or self.messages[places[lowest]].at >= since):
            return None
        start = max(lowest, end - count)
        while start > lowest and self.messages[places[start - 1]].at >= since:
            start -= 1
        return Stretch([self.messages[place] for place in places[start:end]], start > lowest)

    def changed_since(self, letter_id: int) -> list[int]:
        """Places."""
        return list(takewhile(lambda place: self._changes[place] > letter_id, reversed(self._changes)))

    def newest_first(self) -> Iterator[Message]:
        """As far back as there is no gap."""
        return (self.messages[place] for place in takewhile(self._floor.__le__, reversed(self._places)))

    def news(self) -> list[Message]:
        return [self.messages[place] for place in sorted(self._news)[-NEWS_KEPT:]]

    def file(self, name: str, rooms: Collection[str]) -> Picture | Attachment | None:
        """Among the messages that have been read, in these rooms."""
        holders = (self.messages[place] for place in sorted(self._files.get(name, ()), reverse=True))
        return next((files_of(message.notice.card)[name] for message in holders if message.room in rooms), None)
