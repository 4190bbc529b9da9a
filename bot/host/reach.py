"""Whether people can reach the game: each platform is asked often, and its answers are stored for every process.

A connection is one way in to a platform. Slack has one, and so has Discord until its shards are divided.
"""

import asyncio
import logging
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping

from pydantic import BaseModel

from bot.host.platform import Platform
from engine.core.table import Table
from engine.store.store import Store

log = logging.getLogger(__name__)

BLIP = 12
"""Seconds out of reach that are not yet an outage. A routine reconnection takes less."""
PROBE_TIMEOUT = 5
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

    def robs(self, deadline: float) -> bool:
        """Whether the gap took more than half of the time that was left when it began."""
        return self.went < deadline < self.back + (self.back - self.went)


class Contact(BaseModel):
    heard: float
    """When the connection last answered."""
    gaps: list[Gap] = []


class Reach:
    def __init__(self, store: Store, platforms: Mapping[str, Platform], now: Callable[[], float]) -> None:
        self._store = store
        self._platforms = platforms
        self._now = now
        self.came_back: Callable[[], None] = lambda: None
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

    async def probe(self, name: str) -> None:
        """Ask one platform. Several probes may be under way at once, so that one which hangs delays no other."""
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
            self._answering = {key for key in self._answering if platform_of(key) != name} | keys
            self._asked[name] = began
        if returned:
            self.came_back()

    async def _record(self, key: str, at: float, after_a_miss: bool) -> None:
        contact = (await self.contacts()).get(key) or Contact(heard=self._away.went)
        if at < contact.heard:
            return
        gaps = [gap for gap in contact.gaps if gap.robs(max(gap.back, at - 60))]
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
