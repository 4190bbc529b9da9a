"""A table: its people, the places where it is held, and the game on it."""

from collections.abc import Mapping
from typing import Any, Literal, TypeAlias

from pydantic import BaseModel, ConfigDict

from engine.core import limits, notices
from engine.core.by_message.schedule import Schedule
from engine.core.by_message.state import Chasing
from engine.core.cards import Card, Line, Link, Where, Who, joined, line
from engine.core.clock import Clock
from engine.core.dice import Dice, keyed
from engine.core.evaluation.state import EvaluationState
from engine.core.injects.conditions import fold
from engine.core.injects.marks import InjectMarks
from engine.core.media.keys import Press
from engine.core.mutable import Mutable
from engine.core.notices import Audience, Notice
from engine.core.people import CONTROL, ENGAGEMENT, LEAD, Identity, Person, belongs_in, parties_to, talks_room
from engine.core.refusal import Refusal, listed
from engine.core.review.state import ReviewState

Stage: TypeAlias = Literal["lobby", "running", "over"]


class Site(BaseModel):
    """A server or workspace where the table has rooms."""

    model_config = ConfigDict(frozen=True)

    platform: str
    place: str
    lobby: str = ""
    """The channel that shows the lobby card."""

    @property
    def key(self) -> str:
        return f"{self.platform}:{self.place}"


class LiveCard(Mutable):
    """A posted card whose countdown and buttons are kept true until its prompt closes."""

    to: Audience
    key: str
    card: Card
    until: str
    timer: str | None = None
    thread: str = ""
    part_of: str = ""
    fleeting: bool = False
    whose: list[str] | None = None

    def edit(self, kind: str) -> Notice:
        return Notice(kind=kind, quiet=True, **vars(self))

    def closed(self, kind: str) -> Notice:
        """The edit for when its prompt has closed."""
        return Notice(kind=kind, quiet=True, spent=self.fleeting, **vars(self) | {"card": self.card.bare()})


class Talks(BaseModel):
    """Sides that have a room of their own, or have been asked to."""

    sides: list[str]
    """In seat order."""
    asked_by: str = ""
    """Empty for control."""
    token: str
    agreed: list[str] = []
    open: bool = False

    @property
    def room(self) -> str:
        return talks_room(self.sides)


class Game(BaseModel):
    number: int = 1
    rules: str
    scenario: str
    """The hash of the stored scenario file."""
    amendments: dict[str, Any] = {}
    """The keys of the scenario that control has changed at the table, as a file would have them."""
    options: dict[str, Any] = {}
    pace: Literal["live", "async"] = "live"
    schedule: Schedule = Schedule()
    chasing: Chasing = Chasing()
    sides: list[str]
    side_names: dict[str, str] = {}
    """Where a side has a name beside its id."""
    stage: Stage = "lobby"
    winner: str | None = None
    allies: list[str] = []
    """Sides that share the win."""
    drawn: list[str] = []
    """With no winner: the sides that share the draw, if the others have lost."""
    teams: dict[str, list[str]] = {}
    """Who was on each side at the end."""
    carried: dict[str, int] = {}
    """The rule set's own trackers, as the campaign's last game left them."""
    clock: Clock = Clock()
    holds: dict[str, int] = {}
    """Each person who has asked that a timer run its full time, with its serial."""
    kept_out: list[str] = []
    """Control seats, such as `s3-blue`, that for now do not open their side's room."""
    roles: dict[str, dict[str, str]] = {}
    """By side, the id of whoever was given each role."""
    injects: InjectMarks = InjectMarks()
    press: Press = Press()
    review: ReviewState = ReviewState()
    evaluation: EvaluationState = EvaluationState()
    dice: Dice
    state_version: int

    def name_sides(self, names: Mapping[str, str]) -> None:
        """An inject may then be addressed to a side by its name."""
        self.side_names = dict(names)
        ids = set(map(fold, self.sides))
        self.injects.aliases |= {fold(name): [side] for side, name in names.items() if fold(name) not in ids}

    def called(self, side: str) -> str:
        return self.side_names.get(side) or side.upper()


class Table(Mutable):
    id: str
    name: str
    game: Game
    earlier: list[Game] = []
    """The finished games of a campaign, oldest first."""
    trackers: dict[str, int] = {}
    """The campaign's named trackers."""
    sites: list[Site]
    people: dict[str, Person] = {}
    locked: bool = False
    in_dms: bool = False
    """No channels: each room's notices go to its members by DM, out of a server administrator's sight."""
    solo: bool = False
    """A rehearsal: one person plays, with stand-ins, and no phase runs out."""
    archived: bool = False
    purged: bool = False
    """It is to be deleted for good."""
    link_codes: dict[str, float] = {}
    """The SHA-256 of each unused code that links another site, with when it expires."""
    calls: dict[str, str] = {}
    """Each room's call link."""
    talks: list[Talks] = []
    """A room that has opened stays, through any undo, and into a campaign's next game."""
    changes: int = 0
    drafted_last: bool = False
    """The last change that undo can take back only saved a draft."""
    live_cards: list[LiveCard] = []
    panels: dict[str, str] = {}
    """A digest of each panel as last posted."""

    @property
    def rooms(self) -> list[str]:
        return [ENGAGEMENT, CONTROL, *self.game.sides, *(talks.room for talks in self.talks if talks.open)]

    @property
    def rooms_needed(self) -> list[str]:
        """While the lead may still write other sides, a side's room waits for its first player."""
        settled = self.game.stage != "lobby" or not self.game.side_names
        return [room for room in self.rooms if settled or room not in self.game.sides or self._has_had_people(room)]

    def _has_had_people(self, side: str) -> bool:
        return any(side in person.has_sat for person in self.people.values())

    @property
    def lead(self) -> Person:
        return next(person for person in self.people.values() if LEAD in person.seats)

    @property
    def leads_desk(self) -> Audience:
        """Where what is for the lead to decide goes."""
        return notices.CONTROL if self.lead.viewer.control else notices.person(self.lead.id)

    @property
    def hold(self) -> bool:
        """Someone has asked that the phase run its full time, even if everyone is done."""
        return any(timer.serial in self.game.holds.values() for timer in self.game.clock.timers.values())

    @property
    def stamp(self) -> str:
        """Differs after every change, without counting them."""
        return keyed(self.game.dice.seed, f"stamp:{self.changes}").hex()[:8]

    def team(self, side: str) -> list[str]:
        return [person.id for person in self.people.values() if person.side == side]

    def holders(self, *seats: str) -> list[str]:
        """Who sits in any of these control seats."""
        people = self.people.values()
        return [person.id for person in people if person.seats and not person.viewer.seats.isdisjoint(seats)]

    def members(self, room: str) -> list[Person]:
        """The people, computers aside, who belong in a room."""
        belongs = belongs_in(room, self.game.sides, self.game.kept_out)
        return [person for person in self.people.values() if belongs(person.identity, person.viewer)]

    def find(self, identity: Identity) -> Person | None:
        user, platform = identity.user, identity.platform
        for person in self.people.values():
            if person.identity.user == user and person.identity.platform == platform:
                return person
        return None

    def admit(self, identity: Identity) -> Person:
        """The person with this identity, added without a seat if they are new."""
        if known := self.find(identity):
            return known
        if len(self.people) >= limits.PEOPLE * 10:
            raise Refusal(f"This game has met {len(self.people):,} people, which is its limit. Start a new game.")
        person = Person(id=f"p{len(self.people) + 1}", identity=identity)
        self.people[person.id] = person
        return person

    def name_of(self, person_id: str) -> str:
        """A name that is theirs alone at this table: the second Sam to arrive is "Sam (2)"."""
        name, namesakes = self.people[person_id].name, 0
        for person in self.people.values():
            if person.id == person_id:
                break
            namesakes += person.identity.name == name
        return f"{name} ({namesakes + 1})" if namesakes else name

    def who(self, *person_ids: str, ping: bool = False) -> Line:
        return joined(Who(identity=self.people[person_id].identity, ping=ping) for person_id in person_ids)

    def where(self, room: str) -> Line:
        """A room to move to, with its call if it has one."""
        names = self.game.side_names
        place = Where(room=room, whose=listed(names[side] for side in parties_to(room) or [room] if side in names))
        return line(place, [" (call: ", Link(url=self.calls[room]), " )"] if room in self.calls else None)
