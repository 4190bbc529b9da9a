"""Whether people can reach the game: each platform is asked often, and its answers are stored for every process.

A connection is one way in to a platform. Slack has one, and so has Discord until its shards are divided.
"""

import asyncio
import contextlib
import logging
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping

from pydantic import BaseModel

from bot.host.platform import Platform
from engine.core.table import Table
from engine.store.database import StorageError
from engine.store.store import Store

log = logging.getLogger(__name__)

BLIP = 12
"""Seconds out of reach that are not yet an outage. A routine reconnection takes less."""
FRESH = 1.0
"""A deadline fires only if each platform that matters has answered within this many seconds of it."""
PROBE_TIMEOUT = 5
PROBE_EVERY = 5
PROBE_URGENTLY_EVERY = 2
_LOOK_EVERY = 0.25
_GAPS_KEPT_FOR = 60
_BACK_OFF = 30
"""The longest that a letter waits merely because its platform did not answer."""
_RECORDS = ("", "reach")
"""The records are stored as bindings of no table."""


class Probed(ABC):
    """A platform that can be down while White Cell is up."""

    def connection_for(self, place: str) -> str:
        """The connection that carries what people send from this place, or by DM if it is empty."""
        return ""

    @abstractmethod
    async def probe(self) -> list[str]:
        """This process's connections on which the socket and the API have both just answered. It may be cancelled."""


class Gap(BaseModel):
    went: float
    back: float

    @property
    def length(self) -> float:
        return self.back - self.went

    def after(self, instant: float) -> "Gap":
        return Gap(went=min(max(self.went, instant), self.back), back=self.back)

    def robs(self, deadline: float) -> bool:
        """Whether the gap took more than half of the time that was left when it began."""
        return self.went < deadline < self.back + self.length


class Contact(BaseModel):
    heard: float
    """When the connection last answered."""
    gaps: list[Gap] = []
    """Its recent silences."""

    def is_recent(self, now: float) -> bool:
        return now - self.heard <= BLIP / 2


class Reach:
    def __init__(self, store: Store, platforms: Mapping[str, Platform], now: Callable[[], float]) -> None:
        self._store = store
        self._platforms = platforms
        self._now = now
        self.answered: Callable[[bool], None] = lambda came_back: None
        """It is told of each answer, and whether that ends a silence."""
        self.urgent = False
        """Set while a live clock runs, or a game waits for a platform."""
        self._away = Gap(went=now(), back=now())
        self._answering: set[str] = set()
        self._asked: dict[str, float] = {}
        """By platform, when the newest probe that has ended began."""
        self._recording = asyncio.Lock()

    @property
    def probed(self) -> dict[str, Probed]:
        return {name: platform for name, platform in self._platforms.items() if isinstance(platform, Probed)}

    def host_was_away(self, gap: Gap) -> None:
        """Nobody asked meanwhile, so that silence is not the platforms' fault."""
        self._away = gap

    async def watch(self) -> None:
        """Probe until cancelled. Probes overlap, so that one which hangs delays no other."""
        began = dict.fromkeys(self.probed, float("-inf"))
        async with asyncio.TaskGroup() as probes:
            while began:
                with contextlib.suppress(StorageError):  # the host's loops report it
                    for name in began:
                        if not 0 <= self._now() - began[name] < await self._interval(name):
                            began[name] = self._now()
                            probes.create_task(self._probe_guarded(name))
                await asyncio.sleep(_LOOK_EVERY)

    async def _interval(self, name: str) -> float:
        """Shortest just before a deadline, so that the answer is in when it falls."""
        due = await self._store.next_due(after=self._now() - PROBE_URGENTLY_EVERY)
        if name not in map(platform_of, self._answering) or (due and due < self._now() + 2 * _LOOK_EVERY):
            return FRESH - _LOOK_EVERY
        return PROBE_URGENTLY_EVERY if self.urgent else PROBE_EVERY

    async def _probe_guarded(self, name: str) -> None:
        try:
            with contextlib.suppress(StorageError):
                await self._probe(name)
        except Exception:
            log.exception("%s could not be probed", name.capitalize())

    async def refresh(self) -> None:
        """Probe once, and wait for the answers, if the clock has moved and any game depends on them."""
        stale = [name for name in self.probed if self._now() - self._asked.get(name, float("-inf")) >= FRESH]
        store = self._store
        if stale and (self.urgent or await store.due(self._now()) or await store.live_clocks_run_out(float("inf"))):
            await asyncio.gather(*map(self._probe, stale))

    async def _probe(self, name: str) -> None:
        began = self._now()
        try:
            async with asyncio.timeout(PROBE_TIMEOUT):
                keys = {_key(name, connection) for connection in await self.probed[name].probe()}
        except TimeoutError:
            keys = set()
        async with self._recording:
            if began < self._asked.get(name, began):
                return
            returned = keys - self._answering
            for key in keys:
                await self._record(key, began, after_a_miss=key in returned and name in self._asked)
            if returned and name in self._asked:
                await self._store.outbox.hasten(name, began + _BACK_OFF)
            self._answering = {key for key in self._answering if platform_of(key) != name} | keys
            self._asked[name] = began
        if keys:
            self.answered(bool(returned))

    async def _record(self, key: str, at: float, after_a_miss: bool) -> None:
        contact = (await self.contacts()).get(key) or Contact(heard=self._away.went)
        if at < contact.heard:
            return
        gaps = [gap for gap in contact.gaps if gap.robs(max(gap.back, at - _GAPS_KEPT_FOR))]
        silent_since = self._silent_since(contact)
        if at - silent_since > BLIP and after_a_miss:
            log.warning("%s is back, after %d seconds", key.capitalize(), at - contact.heard)
            gaps.append(Gap(went=contact.heard, back=at))
        elif after_a_miss:
            gaps.append(Gap(went=silent_since, back=at))
        await self._store.bind(*_RECORDS, key, Contact(heard=at, gaps=gaps).model_dump_json())

    async def contacts(self) -> dict[str, Contact]:
        stored = await self._store.bindings(*_RECORDS)
        return {key: Contact.model_validate_json(record) for key, record in stored.items()}

    async def contacts_of(self, table: Table, name: str) -> dict[str, Contact]:
        """The connections that a table's people on this platform need. A platform that is never probed has none."""
        contacts = await self.contacts()
        if platform := self.probed.get(name):
            places = [site.place for site in table.sites if site.platform == name and not table.in_dms] or [""]
            keys = {_key(name, platform.connection_for(place)) for place in places}
            return {key: contacts.get(key) or Contact(heard=self._away.went) for key in keys}
        # This process has no token for it, and goes by the word of those that have.
        theirs = sorted((contact.heard, key) for key, contact in contacts.items() if platform_of(key) == name)
        return {key: contacts[key] for _, key in theirs[-1:]}

    def is_down(self, key: str, contact: Contact) -> bool:
        return key not in self._answering and self._now() - self._silent_since(contact) > BLIP

    def _silent_since(self, contact: Contact) -> float:
        answered_to_the_last = contact.heard >= self._away.went - BLIP / 2
        return max(contact.heard, self._away.back) if answered_to_the_last else contact.heard


def _key(platform: str, connection: str) -> str:
    return f"{platform} {connection}".strip()


def platform_of(key: str) -> str:
    return key.partition(" ")[0]
