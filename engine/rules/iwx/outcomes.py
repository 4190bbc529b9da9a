"""From the judges' sheets to a target number, and from the dice to a result (rulebook 2.4.3.8 and 2.4.3.9)."""

import math
import statistics
from collections.abc import Iterable, Sequence
from itertools import product
from typing import Literal, NamedTuple, TypeAlias

from pydantic import BaseModel

Margin: TypeAlias = Literal["default", "partial-likely", "high-risk", "all-or-nothing"]
Extreme: TypeAlias = Literal["off", "dice", "wide"]
Method: TypeAlias = Literal["components", "totals"]
Level: TypeAlias = Literal["astounding", "full", "partial", "near-miss", "failure", "critical"]

CORRECTION = 3
HIGHEST_TARGET = 18
SUCCESSES: tuple[Level, ...] = ("astounding", "full", "partial")


class Bands(NamedTuple):
    """The degree at which each level begins, counting away from zero. None where a margin lacks that level."""

    full: int
    astounding: int | None
    failure: int
    critical: int | None


# fmt: off
TABLE_4: dict[Margin, Bands] = {
    "default":        Bands(full=2, astounding=5,    failure=-3, critical=-6),
    "partial-likely": Bands(full=4, astounding=None, failure=-5, critical=-10),
    "high-risk":      Bands(full=2, astounding=3,    failure=-2, critical=-3),
    "all-or-nothing": Bands(full=0, astounding=None, failure=-1, critical=None),
}
# fmt: on


class Scoresheet(BaseModel):
    """Lower favours the action in all three."""

    difficulty: int
    planning: int
    debate: int


class Outcome(BaseModel):
    dice: list[int]
    total: int | None
    degree: int | None
    level: Level


def panel_median(scores: Iterable[int]) -> int:
    """An even panel takes the mean of its middle two, rounded up."""
    return math.ceil(statistics.median(scores))


def panel_sheet(sheets: Sequence[Scoresheet]) -> Scoresheet:
    return Scoresheet(
        difficulty=panel_median(sheet.difficulty for sheet in sheets),
        planning=panel_median(sheet.planning for sheet in sheets),
        debate=panel_median(sheet.debate for sheet in sheets),
    )


def target_number(sheets: Sequence[Scoresheet], correction: int = CORRECTION, method: Method = "components") -> int:
    """Rulebook 2.4.3.8.1: the panel's median of each component, or of the judges' totals, plus the correction."""
    counted = [panel_sheet(sheets)] if method == "components" else sheets
    return panel_median(sheet.difficulty + sheet.planning + sheet.debate for sheet in counted) + correction


def outcome_of(
    target: int,
    dice: Sequence[int],
    modifier: int = 0,
    margin: Margin = "default",
    critical: Extreme = "off",
    astounding: Extreme = "off",
) -> Outcome:
    """Rulebook 2.4.3.9, with Table 4 and the options of 2.4.3.8.3.1. A target over 18 fails with no roll."""
    if target > HIGHEST_TARGET:
        return Outcome(dice=[], total=None, degree=None, level="failure")
    natural, bands = sum(dice), TABLE_4[margin]
    degree = natural + modifier - target
    far_below = critical == "wide" and bands.critical is not None and degree <= bands.critical
    far_above = astounding == "wide" and bands.astounding is not None and degree >= bands.astounding
    can_astound = astounding != "off" and max(target, target - modifier) < 17
    level: Level
    if far_below or (critical != "off" and natural <= 4):
        level = "critical"
    elif degree < 0:
        level = "failure" if degree <= bands.failure else "near-miss"
    elif can_astound and (natural >= 17 or far_above):
        level = "astounding"
    else:
        level = "full" if degree >= bands.full else "partial"
    return Outcome(dice=list(dice), total=natural + modifier, degree=degree, level=level)


def chance(target: int, modifier: int = 0) -> float:
    """Table 9: how often three dice and the modifier reach the target."""
    if target > HIGHEST_TARGET:
        return 0
    throws = [sum(dice) for dice in product(range(1, 7), repeat=3)]
    return sum(throw + modifier >= target for throw in throws) / len(throws)
