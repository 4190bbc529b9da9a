"""What the host asks of a platform adapter. An adapter decides nothing about the game."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import ClassVar

from engine.core.notices import Notice
from engine.core.people import Identity
from engine.core.table import Site
from engine.core.verbs import Verb

NOTHING_LOST = "I try again every minute, and nothing is lost."


class TryLater(Exception):
    """The platform is busy or out of reach. The lane waits, for `seconds` if the platform named a time."""

    def __init__(self, seconds: float | None = None) -> None:
        super().__init__(seconds)
        self.seconds = seconds


class Choked(TryLater):
    """The platform reports a fault of its own. If it long does so for one message alone, that is set aside."""


class RoomGone(Exception):
    """The room's channel has been deleted. The host has it built again."""


class DirectClosed(Exception):
    """This person cannot be sent a DM. The notice waits behind a button that only they can open."""


class Blocked(Exception):
    """A person must mend something, such as a permission. Control is told this sentence, and retries are slow."""


class Rejected(Exception):
    """The platform will not take this message. It is set aside so that its room goes on, and the lead is told why."""


class Unexplained(Rejected):
    """The adapter does not know this error. The message gets a few more tries before it is set aside."""


@dataclass(frozen=True)
class File:
    name: str
    data: bytes
    alt: str = ""


@dataclass(frozen=True)
class RoomPlan:
    """A room as it should be."""

    table_id: str
    table_name: str
    site: Site
    room: str
    members: Sequence[Identity]
    """Everyone on this platform who belongs in it. Nobody else may be able to read it."""
    channel: str | None
    """What `build_room` returned last time. The channel may have been deleted since."""
    players: Sequence[Identity] = ()
    """Those of the members who are on a side."""


@dataclass
class Parcel:
    """A notice, ready to show."""

    table_id: str
    table_name: str
    notice: Notice
    files: Sequence[File] = ()
    """Its pictures, drawn, and its attachments."""
    channels: Mapping[str, str] = field(default_factory=dict)
    """The table's rooms at this site, for `Where` spans."""
    site: Site | None = None
    room: str | None = None
    channel: str | None = None
    person: Identity | None = None
    """Set for a DM, which has no `channel`. With a `room` too, that room is being held in DMs."""
    nonce: str = ""
    """Random, at most 25 characters, and the same on every try."""
    replaces: str | None = None
    """The receipt of the message to replace, files and all. If it is gone, post anew unless the notice is quiet."""
    doubtful: bool = False
    """An earlier try may have got through."""
    must_edit: bool = False
    """Make this edit even if the message seems to look like it already."""
    done_without: list[str] = field(default_factory=list)
    """For what the adapter had to leave out, such as a pin, it adds a sentence here. The lead is told each once."""


@dataclass(frozen=True)
class Finding:
    """One line of `whitecell doctor`. A fault says how to mend it."""

    ok: bool
    text: str


class Platform(ABC):
    name: ClassVar[str]
    burst: ClassVar[int] = 1
    """How many plain notices for one room `send` may be offered at once."""
    limits_edits: ClassVar[bool] = False
    """Whether edits are scarce. If so they wait behind news, and only a message's newest version is sent."""
    folds: ClassVar[bool] = False
    """Whether it shows the parts of one thing as one card, and deletes the message of a notice that is `spent`."""
    verbs: Sequence[type[Verb]] = ()
    """Verbs that exist only while this platform is served."""

    @abstractmethod
    async def send(self, parcels: Sequence[Parcel]) -> Sequence[str]:
        """Deliver the first parcel, or the first few as one message. Returns a receipt for each one delivered."""

    @abstractmethod
    async def build_room(self, plan: RoomPlan) -> str:
        """Make the room match the plan, whatever state it is in, and return its channel."""

    @abstractmethod
    async def clear_site(self, table_id: str, site: Site) -> None:
        """Clear away everything built for the table here."""

    @abstractmethod
    async def find_person(self, text: str, place: str) -> Identity | None:
        """Whom a typed mention or exact name means, if there is no doubt."""

    async def check_site(self, site: Site, rooms: int) -> None:  # noqa: B027
        """Raise a `Refusal` if that many rooms cannot be built here: a quota, a missing permission.

        A game held in DMs has no rooms, and needs only its lobby.
        """
