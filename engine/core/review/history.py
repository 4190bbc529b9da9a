"""A game's whole past, from which each viewer's record is cut."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeVar

from engine.core import notices
from engine.core.cards import Picture
from engine.core.notices import Event
from engine.core.people import CONTROL, ENGAGEMENT, Person, eyes_of
from engine.core.play import AnyPlay
from engine.core.review.findings import Findings
from engine.core.review.record import LESSON, ROLL, Record

T = TypeVar("T")

MOST_BOARDS = 90
_A_PERSONS_OWN = ("inject", "inject-had", "response", "overdue")


def most_moments(boards_each: int) -> int:
    """How many a page shows."""
    return max(MOST_BOARDS // boards_each, 2)


def spaced(moments: Sequence[T], most: int | None) -> Sequence[T]:
    """At even steps, with the last and, if there is room, the first."""
    if most is None or len(moments) <= most:
        return moments
    return [*moments[: -1 : math.ceil((len(moments) - 1) / (most - 1))], moments[-1]] if most > 1 else moments[-1:]


@dataclass
class Moment:
    """The game at one point, to draw boards from."""

    after: int
    """The turn that had just ended, or 0 at the start."""
    play: AnyPlay
    latest: bool = False
    """It is the end, or where an unfinished game stands."""

    def boards(self, record: Record, findings: Findings) -> dict[str, Picture]:
        """Each that the record's viewer may see."""
        kept = {} if self.latest else findings.boards.get(self.after, {})
        return {room: board for room in record.boards if (board := kept.get(room) or self._board(room))}

    def _board(self, room: str) -> Picture | None:
        """A side that had yet to enter the game knew what everyone did."""
        return self.play.board(eyes_of(room if room in self.play.table.rooms else ENGAGEMENT))


def _called(person: Person, name: str) -> Person:
    """Under the name that the events use, which tells namesakes apart."""
    return person.model_copy(update={"identity": person.identity.model_copy(update={"name": name})})


@dataclass
class History:
    """All that is stored of one game, secrets included."""

    play: AnyPlay
    """As it stands, or as it ended."""
    events: Sequence[Event]
    moments: Sequence[Moment]

    def known_to(self, viewer: str, reader: str | None = None) -> Record:
        """`reader` is a person who also gets the lessons that they gave in private, and the injects sent to them."""
        eyes, full = eyes_of(viewer), viewer == CONTROL

        def known(event: Event) -> bool:
            if event.kind == ROLL:
                return full or notices.reaches(event.audience, eyes)
            if event.kind == LESSON and reader and event.actor == reader:
                return True
            if event.kind in _A_PERSONS_OWN and reader and not full and event.audience == notices.person(reader):
                return not event.undone
            return notices.reaches(event.audience, eyes) and (full or not event.undone)

        table = self.play.table
        people = [
            _called(person, table.name_of(person.id))
            for person in table.people.values()
            if person.seated or person.has_sat
        ]
        events = list(filter(known, self.events))
        return Record(viewer, table.game.sides, people, events, self.play.scenario.turn_word, table.game.called)

    def forget(self) -> None:
        """Let the past go a piece at a time. Freeing it in one step would stop every other thread meanwhile."""
        pieces = [*self.events, *self.moments]
        self.events = self.moments = ()
        while pieces:
            pieces.pop()

    def room_of(self, person_id: str) -> str:
        """Whose review is this person's own."""
        person = self.play.table.people.get(person_id)
        return person.room if person else ENGAGEMENT
