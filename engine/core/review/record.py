"""A game's past, cut to one viewer. Every part of a review is made from this alone."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property

from engine.core.notices import Event
from engine.core.people import CONTROL, Person

ROLL = "roll"
LESSON = "lesson"
AWARD = "award"


@dataclass
class Record:
    viewer: str
    """`control`, a side, or `engagement` for what everyone knew."""
    sides: Sequence[str]
    people: Sequence[Person]
    events: Sequence[Event]
    """Oldest first. Of what was undone, control has all and others have only the rolls."""
    turn_word: str = "turn"
    called: Callable[[str], str] = str.upper
    """A side's name, from its id."""

    @property
    def full(self) -> bool:
        return self.viewer == CONTROL

    @property
    def boards(self) -> list[str]:
        """Whose boards the viewer may see."""
        return [*self.sides, CONTROL] if self.full else [self.viewer]

    @cached_property
    def standing(self) -> list[Event]:
        """What was not undone."""
        return [event for event in self.events if not event.undone]

    def of(self, *kinds: str) -> list[Event]:
        return [event for event in self.standing if event.kind in kinds]
