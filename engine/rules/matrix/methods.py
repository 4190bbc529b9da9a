"""The five ways to settle an argument, and their odds."""

from collections.abc import Collection, Sequence
from itertools import product
from statistics import median
from typing import Literal, TypeAlias

from pydantic import BaseModel

Method: TypeAlias = Literal["pros-cons", "three-reasons", "estimate", "vote", "umpire"]
Grade: TypeAlias = Literal["really-strong", "strong", "okay", "weak", "really-weak"]

METHODS: dict[Method, str] = {
    "pros-cons": "Count the reasons, and roll two dice",
    "three-reasons": "Grade it, and roll one die",
    "estimate": "Everyone estimates its chance",
    "vote": "The other sides vote",
    "umpire": "The umpire decides",
}
SEALED: tuple[Method, ...] = ("estimate", "vote")
"""The players answer in secret, so these need no umpire."""
GRADES: dict[Grade, int] = {"really-strong": 2, "strong": 3, "okay": 4, "weak": 5, "really-weak": 6}
USUAL_ESTIMATES = (10, 30, 50, 70, 90)
EVEN_CHANCE = 50


class Target(BaseModel):
    """What the dice must show. The modifier is already counted in `needs`."""

    count: int
    faces: int
    needs: int
    modifier: int = 0
    or_under: bool = False

    def is_met_by(self, dice: Sequence[int]) -> bool:
        return sum(dice) <= self.needs if self.or_under else sum(dice) >= self.needs

    def is_extreme(self, dice: Sequence[int]) -> bool:
        return self.count == 2 and sum(dice) in (2, 12)

    @property
    def chance(self) -> float:
        throws = list(product(range(1, self.faces + 1), repeat=self.count))
        return sum(map(self.is_met_by, throws)) / len(throws)

    @property
    def words(self) -> str:
        if self.or_under:
            return f"{self.needs} or less on a 100-sided die"
        return f"{self.needs} or more on {'two dice' if self.count == 2 else 'one die'}"


def pros_and_cons(pros: int, cons: int, standing: int = 0) -> Target:
    """2d6, +1 a reason for and −1 a reason against, must reach 7. A natural 2 always fails, and a 12 succeeds."""
    modifier = pros - cons + standing
    return Target(count=2, faces=6, needs=min(max(7 - modifier, 3), 12), modifier=modifier)


def graded(grade: Grade, standing: int = 0) -> Target:
    """One d6 must reach the grade's number."""
    return Target(count=1, faces=6, needs=GRADES[grade] - standing, modifier=standing)


def estimated(estimates: Collection[int]) -> Target:
    """A d100 must be at or under the median. With no estimate at all, the chance is even."""
    return Target(count=1, faces=100, needs=int(median(estimates or [EVEN_CHANCE])), or_under=True)


def is_carried(ayes: int, noes: int) -> bool:
    return ayes > noes
