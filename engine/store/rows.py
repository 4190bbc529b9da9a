"""What goes into the store and comes out of it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, TypeVar

from pydantic import BaseModel, ValidationError

from engine.core.addresses import Addresses
from engine.core.notices import Event, Notice
from engine.core.people import Identity
from engine.core.play import Change
from engine.core.table import Site, Table
from engine.store.packing import Damaged as Damaged
from engine.store.packing import pack, unpack

Record = TypeVar("Record", bound=BaseModel)

ROOM = "room:"
"""Starts the name of the binding that holds a room's channel."""
BUILT = "built:"
"""Starts the name of the binding that holds a digest of the members a room was last built for."""


class Conflict(Exception):
    """Another writer took this sequence number, or this platform event was already carried out."""


def packed(record: BaseModel) -> bytes:
    return pack(record.__pydantic_serializer__.to_json(record))


def read_record(model: type[Record], stored: str | bytes) -> Record:
    try:
        return model.model_validate_json(unpack(stored))
    except ValidationError as error:
        raise Damaged(f"A stored {model.__name__} is damaged.") from error


@dataclass
class Stored:
    table: Table
    state: str
    """JSON, which only the rule set can read."""
    sequence: int


@dataclass
class Kept:
    """A game as it stood when a turn began, or when it ended."""

    table: Table
    state: str
    turn: int
    final: bool


@dataclass(frozen=True)
class Listing:
    id: str
    name: str
    rules: str
    stage: str
    turn: int
    archived: bool
    changed_at: float


class Letter(BaseModel):
    """One piece of outgoing work, for one room at one site or for one person."""

    version: int = 1
    nonce: str
    """Random: it lets a platform spot a resend, and says nothing about the game."""
    task: Literal["send", "build", "clear"] = "send"
    site: Site | None = None
    room: str | None = None
    person: Identity | None = None
    notice: Notice | None = None
    refusals: int = 0
    """How often the platform has refused it. Tries during an outage are not counted."""
    blocked: str = ""
    """What control has been told that it waits for."""
    must_edit: bool = False
    """It replaces an edit that may have got through, so what its message shows now is not known."""
    fold: str = ""
    """The card that it is one part of, on a platform that folds notices."""
    unshown: bool = False
    """It is someone else's prompt, which such a platform leaves out."""
    moves: bool = False
    """Post it anew, although it has a message: that is being removed."""
    removes: str = ""
    """The receipt of a message to delete."""

    @property
    def platform(self) -> str:
        return self.person.platform if self.person else self.site.platform if self.site else ""

    @property
    def lane(self) -> str:
        """Letters in one lane go out in order."""
        site = self.site.key if self.site else ""
        lane = direct_lane(self.person) if self.person else room_lane(site, self.room or "")
        return edits_lane(lane) if self.removes else lane

    @property
    def key(self) -> str:
        """The same in all the letters of one message."""
        return self.fold or self.part

    @property
    def part(self) -> str:
        """The same in all the versions of one notice."""
        return self.notice.key if self.notice and self.notice.key else self.nonce


def direct_lane(person: Identity) -> str:
    return f"dm {person.key}"


def room_lane(site: str, room: str) -> str:
    return f"room {site} {room}"


def place_of(lane: str) -> tuple[str, str]:
    """The site and room of a `room_lane`. A room's name is one word."""
    site, _, room = lane.removeprefix("room ").rpartition(" ")
    return site, room


def edits_lane(lane: str) -> str:
    """Where a lane's edits wait, on a platform that limits them."""
    return f"edits {lane}"


@dataclass
class Queued:
    id: int
    table_id: str
    letter: Letter
    status: str
    queued_at: float
    not_before: float
    attempts: int
    receipt: str | None
    lane: str = ""
    """The letter's own lane, unless it has been moved out of the way."""
    follows: str | None = None
    """From `Outbox.waiting`: the receipt of its message's last version. It is empty if there is none."""
    table: bytes | None = None
    """From `Outbox.waiting`: its table as stored, unless that has been purged."""
    channel: str | None = None
    built_for: str | None = None
    """From `Outbox.waiting`: its room's two bindings."""
    last_waiting: int | None = None
    """From `Outbox.waiting`: the id of the last letter in its lane."""


@dataclass
class Commit:
    """All that one command changes. It is stored whole or not at all."""

    table: Table
    state: str
    sequence: int
    at: float
    turn: int
    due_at: float | None = None
    live_until: float | None = None
    thinking: bool = False
    event_id: str | None = None
    events: Sequence[Event] = ()
    letters: Sequence[Letter] = ()
    files: Mapping[str, bytes] = field(default_factory=dict)
    uses: Sequence[str] = ()
    """The hashes of files, stored already, that the table now uses too."""
    directory: Sequence[str] | None = None
    """The people and sites by which the table is found, if they changed."""
    change: Change | None = None
    """Given when the command can be undone."""
    follows_on: bool = False
    """It is undone together with the change before it, as a computer player's answer is."""
    new_turn: bool = False
    """The game has started, or a later turn has."""
    undoes: int | None = None
    """The sequence number of the change that this takes back."""
    rewrites: Sequence[tuple[Stored, Change]] = ()
    """The snapshots after that change, as they would have been without it."""
    addresses: Addresses | None = None
    """The table's. Given them, delivery need not read it again."""
