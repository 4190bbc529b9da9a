"""What leaves a game: notices to deliver and events to keep. Each names its audience."""

from typing import Any, NewType

from pydantic import BaseModel, Field

from engine.core import people
from engine.core.cards import Card
from engine.core.mutable import Mutable
from engine.core.people import Viewer

Audience = NewType("Audience", str)

EVERYONE = Audience(f"room:{people.ENGAGEMENT}")
CONTROL = Audience(f"room:{people.CONTROL}")
LOBBY = Audience(f"room:{people.LOBBY}")
"""The open channel where the game was made: people with no seat read it too."""
SPEAKER = Audience("reply")

# The kinds of quiet notice. The first is worked out afresh after an undo; undo takes back the next two.
EDIT = "edit"
AMENDED = "amended"
SPENT = "spent"
WITHDRAWN = "withdrawn"
RESTORED = "restored"
"""Undo has brought back a card that may have been deleted, so it is posted anew if need be."""


def side(name: str) -> Audience:
    return Audience(f"room:{name}")


def person(person_id: str) -> Audience:
    return Audience(f"person:{person_id}")


def room_of(audience: Audience) -> str | None:
    return audience.removeprefix("room:") if audience.startswith("room:") else None


def person_of(audience: Audience) -> str | None:
    return audience.removeprefix("person:") if audience.startswith("person:") else None


def reaches(audience: Audience, viewer: Viewer) -> bool:
    """Whether the record for this audience is open to the viewer. Control reads every room's."""
    room = room_of(audience)
    if room is None:
        return viewer.person is not None and person_of(audience) == viewer.person
    return viewer.control or viewer.enters(room)


class Notice(Mutable):
    to: Audience
    card: Card
    kind: str = "note"
    data: dict[str, Any] = Field(default_factory=dict)
    key: str = ""
    """A later notice with the same key and audience replaces this one in place."""
    pin: bool = False
    thread: str = ""
    """Post it in the room's thread of this name, which the first such notice opens."""
    quiet: bool = False
    """An edit with no news in it (a countdown moved, spent buttons went): transcripts leave it out."""
    not_for: str = ""
    """A member of the room who is left out, where a room is its members' DMs."""
    opens: int | None = None
    """The serial of the live timer that it announces. That clock must not run while nobody can see it."""
    part_of: str = ""
    """The thing that it belongs to, such as a debate. Where messages can change, one card shows all of its parts."""
    until: str = ""
    """The prompt for which its buttons last."""
    fleeting: bool = False
    """Its message goes away when that prompt closes."""
    whose: list[str] | None = None
    """The people whose prompt it is, if it is not the whole room's. It is empty if nobody need act on it."""
    spent: bool = False
    """Delete the message with this key. Where that cannot be done, `card` takes its place."""

    @property
    def is_last(self) -> bool:
        """Whatever takes its key next is a new message."""
        return self.spent or self.kind == WITHDRAWN


class Event(BaseModel):
    """One line of the permanent record."""

    kind: str
    version: int = 1
    game: int = 1
    """Which game of the table's series it belongs to."""
    audience: Audience
    actor: str | None
    at: float
    turn: int
    card: Card
    data: dict[str, Any] = Field(default_factory=dict)
    undone: bool = False
