"""What a game remembers of answers. The answers themselves are in its record."""

from typing import Self

from pydantic import BaseModel

from engine.core.cards import Card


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


class Answers(BaseModel):
    had: dict[str, int] = {}
    """How many injects each team, and each person alone, has had, by their audience."""
    had_by_clock: dict[str, int] = {}
    """Likewise the number of the last that the clock sent, which no undo takes back."""
    owed: list[Owed] = []
    unmarked: list[str] = []
    """The tokens of the answers that control has still to hold against an expected action."""
    fates: dict[str, dict[str, list[str]]] = {}
    """For conditions, by an inject's key and a side: whether it was answered or late, and its mark."""

    def count_one(self, audience: str, *, by_clock: bool = False) -> int:
        number = self.had[audience] = self.had.get(audience, 0) + 1
        if by_clock:
            self.had_by_clock[audience] = number
        return number

    def owed_for(self, token: str) -> Owed | None:
        return next((owed for owed in self.owed if owed.token == token), None)

    def settle(self, token: str) -> None:
        self.owed = [owed for owed in self.owed if owed.token != token]

    def keep_what_stands(self, present: Self) -> None:
        """Called on what an undo has restored. What the clock did meanwhile stays done."""
        self.had_by_clock = present.had_by_clock
        self.had |= {who: max(last, self.had.get(who, 0)) for who, last in present.had_by_clock.items()}
        for owed in present.owed:
            if earlier := self.owed_for(owed.token):
                earlier.card = None if owed.overdue else earlier.card
            elif owed.by_clock:
                self.owed.append(owed)
