"""People, their seats, and what a seat lets them see."""

from collections.abc import Callable, Container, Iterable
from dataclasses import dataclass
from functools import lru_cache

from pydantic import BaseModel, ConfigDict

from engine.core.mutable import Mutable

COMPUTER = "computer"

LOBBY = "lobby"
ENGAGEMENT = "engagement"
CONTROL = "control"

LEAD = "lead"
DEPUTY = "deputy"
OBSERVER = "observer"
SEATS_IN_EVERY_ROOM = (LEAD, DEPUTY, "green", "reality", "notetaker")

TALKS = "talks+"
"""Starts the name of a room that several sides share: `talks+north+south`."""

EVERY_SIDE, NO_SIDE = "*", ""
"""Whose room a control seat opens, if not one side's."""


def talks_room(sides: Iterable[str]) -> str:
    return TALKS + "+".join(sides)


def parties_to(room: str) -> list[str]:
    """The sides whose talks it is. Empty for any other room."""
    return room.removeprefix(TALKS).split("+") if room.startswith(TALKS) else []


class Identity(BaseModel):
    """One account on one platform. The name is for show and never grants anything."""

    model_config = ConfigDict(frozen=True)

    platform: str
    user: str
    name: str

    @property
    def key(self) -> str:
        return f"{self.platform}:{self.user}"


class Person(Mutable):
    """Someone known to a table. The rules see only the id."""

    id: str
    identity: Identity
    side: str | None = None
    seats: list[str] = []
    opens: dict[str, str] = {}
    """For each control seat that they have taken, the side whose room it opens."""
    has_sat: list[str] = []
    """Each side, and `control`, whose secrets they have had. It is never forgotten, not even by undo."""
    has_looked: bool = False
    """As the lead, before the start, they asked to see what only control may."""
    level: str = ""
    """How well a computer player plays."""
    pass_hash: str = ""
    """The SHA-256 of the secret in their browser link. Empty if they have none, or it is revoked."""
    zone: str = ""
    acted_at: float = 0
    snoozed_until: float = 0
    away_until: float = 0
    deputy: str = ""
    """Who stands in while they are away."""

    def is_away(self, now: float) -> bool:
        return now < self.away_until

    @property
    def name(self) -> str:
        return self.identity.name

    @property
    def seated(self) -> bool:
        return bool(self.side or self.seats)

    @property
    def room(self) -> str:
        """Where to reach them: their side's room, control's, or else the engagement room."""
        return self.side or (CONTROL if self.viewer.control else ENGAGEMENT)

    @property
    def is_computer(self) -> bool:
        return self.identity.platform == COMPUTER

    @property
    def viewer(self) -> "Viewer":
        return _viewer(self.id, self.side, tuple(self.opens.items()), *self.seats)


@dataclass(frozen=True)
class Viewer:
    """Whose eyes: a person's, or a whole room's when `person` is None."""

    person: str | None = None
    side: str | None = None
    seats: frozenset[str] = frozenset()
    lead: bool = False
    seated: bool = True
    admin: bool = False
    """Administers a server that the table is held in."""
    opens: tuple[tuple[str, str], ...] = ()

    @property
    def control(self) -> bool:
        return bool(self.seats)

    @property
    def chief(self) -> bool:
        """The lead or a deputy: may do whatever any control seat may."""
        return bool(self.seats & {LEAD, DEPUTY})

    def holds(self, *seats: str) -> bool:
        return self.chief or not self.seats.isdisjoint(seats)

    def knows(self, side: str) -> bool:
        """Whether this viewer may see that side's secrets."""
        return self.control or self.side == side

    def enters(self, room: str, without: frozenset[str] = frozenset()) -> bool:
        if room in (LOBBY, ENGAGEMENT):
            return self.seated
        if room == CONTROL:
            return self.control
        if parties := parties_to(room):
            return self.control or self.side in parties
        return self.side == room or any(self._opened_by(seat) in (room, EVERY_SIDE) for seat in self.seats - without)

    def _opened_by(self, seat: str) -> str:
        """Games stored by release 0.1.0 do not say, and go by the seat's name."""
        return dict(self.opens).get(seat, EVERY_SIDE if seat in SEATS_IN_EVERY_ROOM else seat.partition("-")[2])


@lru_cache(maxsize=4096)
def _viewer(person: str, side: str | None, opens: tuple[tuple[str, str], ...], *seats: str) -> Viewer:
    # A lead who plays keeps the housekeeping and loses control's eyes.
    staff = frozenset() if side else frozenset(seats) - {OBSERVER}
    return Viewer(person, side, staff, lead=LEAD in seats, seated=bool(side or seats), opens=opens)


def belongs_in(room: str, sides: Container[str], kept_out: Iterable[str]) -> Callable[[Identity, Viewer], bool]:
    """The test for a room's members. No computer is one, and the seats `kept_out` open no side's room."""
    barred = frozenset(kept_out if room in sides else ())
    return lambda identity, viewer: viewer.enters(room, without=barred) and identity.platform != COMPUTER


@lru_cache(maxsize=256)
def eyes_of(room: str) -> Viewer:
    """What everyone in a room may see."""
    if room == CONTROL:
        return Viewer(seats=frozenset({LEAD}), lead=True)
    return Viewer() if room in (LOBBY, ENGAGEMENT) or parties_to(room) else Viewer(side=room)
