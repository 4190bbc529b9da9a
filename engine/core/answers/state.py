"""What a game remembers of answers. The answers themselves are in its record."""

from collections.abc import Sequence
from typing import Self

from pydantic import BaseModel

from engine.core.cards import Card
from engine.core.injects.keys import Keys, Remarks
from engine.core.mutable import Mutable


class Owed(BaseModel):
    """An inject with a due time, which its recipient has not answered."""

    token: str
    side: str
    person: str = ""
    """Set while one person alone has it."""
    number: str
    key: str = ""
    """Of the inject in control's list."""
    about: Card
    """For control: what it said, and what was expected."""
    seconds: int
    due: float
    """In game time."""
    card: Card | None = None
    """As its recipient has it, until its time has passed."""
    by_clock: bool = False

    @property
    def overdue(self) -> bool:
        return self.card is None


class Answers(Mutable):
    had: dict[str, int] = {}
    """How many injects each team, and each person alone, has had, by their audience."""
    had_by_clock: dict[str, int] = {}
    """Likewise the number of the last that the clock sent, which no undo takes back."""
    owed: list[Owed] = []
    unmarked: list[str] = []
    """The tokens of the answers that control has still to hold against an expected action."""
    outcomes: dict[str, Remarks] = {}
    """For conditions, by side: whether each inject was answered or late, and its mark."""
    silences: dict[str, Keys] = {}
    """By side, the list's injects whose due time passed with no answer. They are no longer `owed`."""

    @property
    def grounds(self) -> object:
        """All that a condition on an inject's fate follows from, once it is sent."""
        return self.outcomes, self.silences, [(owed.key, owed.side) for owed in self.owed if owed.overdue]

    def note_fate(self, key: str, side: str, words: Sequence[str]) -> None:
        self.outcomes.setdefault(side, Remarks())[key] = " ".join(words)

    def note_silence(self, key: str, side: str) -> None:
        self.silences.setdefault(side, Keys()).add(key)

    def file_the_overdue(self) -> None:
        """Or every command would carry a card for each inject that was never answered."""
        for owed in self.owed:
            if owed.overdue and owed.key:
                self.note_silence(owed.key, owed.side)
        self.owed = [owed for owed in self.owed if not (owed.overdue and owed.key)]

    def count_one(self, audience: str, *, by_clock: bool = False) -> int:
        number = self.had[audience] = self.had.get(audience, 0) + 1
        if by_clock:
            self.had_by_clock[audience] = number
        return number

    def owed_for(self, token: str) -> Owed | None:
        return next((owed for owed in self.owed if owed.token == token), None)

    def settle(self, token: str) -> None:
        self.owed = [owed for owed in self.owed if owed.token != token]

    def keep_what_stands(self, present: Self, sent_by_clock: Keys) -> None:
        """Called on what an undo has restored. What the clock did meanwhile stays done."""
        self.had_by_clock = present.had_by_clock
        self.had |= {who: max(last, self.had.get(who, 0)) for who, last in present.had_by_clock.items()}
        for owed in present.owed:
            if earlier := self.owed_for(owed.token):
                earlier.card = None if owed.overdue else earlier.card
            elif owed.by_clock:
                self.owed.append(owed)
        for side, keys in present.silences.items():
            for key in keys.differences(self.silences.get(side, Keys())):
                waiting = [owed for owed in self.owed if (owed.key, owed.side) == (key, side)]
                for owed in waiting:
                    owed.card = None
                if waiting or key in sent_by_clock:
                    self.note_silence(key, side)
