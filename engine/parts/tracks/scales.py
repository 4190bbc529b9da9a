"""A scale, a figure on it, and an order to move that figure."""

import re
from typing import NamedTuple, Self

from pydantic import BaseModel

from engine.core.refusal import Refusal
from engine.parts.pictures import Frozen


class Scale(Frozen):
    low: int
    high: int
    ends: tuple[str, str] | None = None  # what the lowest and the highest figure mean

    def clamp(self, value: int) -> int:
        return min(max(value, self.low), self.high)

    @property
    def words(self) -> str:
        low, high = (f" ({end})" for end in self.ends) if self.ends else ("", "")
        return f"{self.low}{low} to {self.high}{high}"


class Level(BaseModel):
    """A tracker's value, and what it was when the turn opened."""

    now: int
    before: int

    @classmethod
    def steady(cls, value: int) -> Self:
        return cls(now=value, before=value)


class Order(NamedTuple):
    subject: str
    by: int | None
    to: int | None

    @classmethod
    def read(cls, subject: str, by: int | None, to: int | None) -> Self:
        """People also type the figure after the name: `Fishers +2`, `Militia to 8`."""
        match = re.fullmatch(r"(?i)(.+?) (to )?([-+−–]?)([0-9]{1,4})", subject)
        if not match or not (match[2] or match[3]) or by is not None or to is not None:
            return cls(subject, by, to)
        figure = int(match[4]) * (1 if match[3] in ("", "+") else -1)
        return cls(match[1], None, figure) if match[2] else cls(match[1], figure, None)

    @property
    def is_empty(self) -> bool:
        return self.by is None and self.to is None

    def applied_to(self, level: Level, scale: Scale) -> Level:
        """A change past the end of the scale stops there."""
        if self.to is None:
            return Level(now=scale.clamp(level.now + (self.by or 0)), before=level.before)
        if self.by is not None:
            raise Refusal("Give either by, for a change, or to, for a new figure.")
        if self.to != scale.clamp(self.to):
            raise Refusal(f"This tracker runs from {scale.low} to {scale.high}.")
        return Level(now=self.to, before=level.before)
