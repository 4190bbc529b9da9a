"""Who is at a table, and where: all that delivery needs of it. Unlike a table it never changes, so it can be shared."""

import hashlib
from dataclasses import dataclass, field
from typing import Self, TypeAlias

from engine.core.people import Identity, Viewer, belongs_in
from engine.core.table import Site, Table

Member: TypeAlias = tuple[Identity, Viewer]


@dataclass(frozen=True)
class Addresses:
    id: str
    name: str
    sites: tuple[Site, ...]
    people: tuple[Member, ...]
    channels: tuple[str, ...]
    """The rooms that need one at each site."""
    sides: tuple[str, ...]
    kept_out: frozenset[str]
    archived: bool
    _members: dict[str, list[Member]] = field(default_factory=dict, compare=False)
    _digests: dict[tuple[str, str], str] = field(default_factory=dict, compare=False)

    @classmethod
    def of(cls, table: Table) -> Self:
        return cls(
            id=table.id,
            name=table.name,
            sites=tuple(table.sites),
            people=tuple([(person.identity, person.viewer) for person in table.people.values()]),
            channels=() if table.in_dms or table.archived else tuple(table.rooms_needed),
            sides=tuple(table.game.sides),
            kept_out=frozenset(table.game.kept_out),
            archived=table.archived,
        )

    def members(self, room: str) -> list[Member]:
        """As `Table.members`. Do not change the list."""
        if room not in self._members:
            belongs = belongs_in(room, self.sides, self.kept_out)
            self._members[room] = [member for member in self.people if belongs(*member)]
        return self._members[room]

    def digest(self, room: str, platform: str) -> str:
        """Of the room's members there. It is stored with the room's channel."""
        if (room, platform) not in self._digests:
            users = [identity.user for identity, _ in self.members(room) if identity.platform == platform]
            self._digests[room, platform] = hashlib.sha256(repr(users).encode()).hexdigest()
        return self._digests[room, platform]

    def layout(self) -> dict[tuple[str, str], list[str]]:
        """Who belongs in each room at each site."""
        return {
            (site.key, room): [identity.key for identity, _ in self.members(room) if identity.platform == site.platform]
            for room in self.channels
            for site in self.sites
        }
