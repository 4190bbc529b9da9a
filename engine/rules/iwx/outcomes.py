"""From the judges' sheets to a target number, and from the dice to a result (rulebook 2.4.3.8 and 2.4.3.9)."""

import math
import statistics
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import product
from typing import Literal, NamedTuple, TypeAlias

from pydantic import BaseModel

from engine.rules.iwx.scenario import Side

Margin: TypeAlias = Literal["default", "partial-likely", "high-risk", "all-or-nothing"]
Extreme: TypeAlias = Literal["off", "dice", "wide"]
Method: TypeAlias = Literal["components", "totals"]
Level: TypeAlias = Literal["astounding", "full", "partial", "near-miss", "failure", "critical"]
Result: TypeAlias = Literal[Level, "no-effect"]
ContestMargin: TypeAlias = Literal["cautious", "decisive"]

CORRECTION = 3
HIGHEST_TARGET = 18
CRITICAL_THROW = 4
MOST_BY_EYE, MOST_BY_CRITERIA = 6, 12
"""The highest head-to-head modifier."""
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


class Leads(NamedTuple):
    """Head to head, the winner's lead at which each level begins. Anything less has no effect."""

    partial: int
    full: int
    astounding: int | None


LeadsBySide: TypeAlias = dict[Side, Leads]
"""A head-to-head margin of control's own, which may ask more of one side than of the other."""

# fmt: off
TABLE_6: dict[ContestMargin, Leads] = {
    "cautious": Leads(partial=4, full=7, astounding=None),
    "decisive": Leads(partial=1, full=3, astounding=6),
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


class Contest(BaseModel):
    """The result of a head-to-head roll. `degree` is the winner's lead."""

    winner: Side | None
    degree: int
    level: Result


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
    margin: Margin | Bands = "default",
    critical: Extreme = "off",
    astounding: Extreme = "off",
) -> Outcome:
    """Rulebook 2.4.3.9, with Table 4 and the options of 2.4.3.8.3.1. A target over 18 fails with no roll."""
    if target > HIGHEST_TARGET:
        return Outcome(dice=[], total=None, degree=None, level="failure")
    natural, bands = sum(dice), margin if isinstance(margin, Bands) else TABLE_4[margin]
    degree = natural + modifier - target
    far_below = critical == "wide" and bands.critical is not None and degree <= bands.critical
    far_above = astounding == "wide" and bands.astounding is not None and degree >= bands.astounding
    can_astound = astounding != "off" and max(target, target - modifier) < 17
    level: Level
    if far_below or (critical != "off" and natural <= CRITICAL_THROW):
        level = "critical"
    elif degree < 0:
        level = "failure" if degree <= bands.failure else "near-miss"
    elif can_astound and (natural >= 17 or far_above):
        level = "astounding"
    else:
        level = "full" if degree >= bands.full else "partial"
    return Outcome(dice=list(dice), total=natural + modifier, degree=degree, level=level)


def contest_of(
    blue: int, red: int, margin: ContestMargin | LeadsBySide = "cautious", astounding: Extreme = "off"
) -> Contest:
    """Rulebook 2.4.3.8.4 and Table 6: the two totals, modifiers included."""
    lead, leads = abs(blue - red), leads_of(margin, "blue" if blue > red else "red")
    level: Result
    if astounding != "off" and leads.astounding is not None and lead >= leads.astounding:
        level = "astounding"
    else:
        level = "full" if lead >= leads.full else "partial" if lead >= leads.partial else "no-effect"
    return Contest(winner="blue" if blue > red else "red" if red > blue else None, degree=lead, level=level)


def leads_of(margin: ContestMargin | LeadsBySide, side: Side) -> Leads:
    return margin[side] if isinstance(margin, dict) else TABLE_6[margin]


_THROWS = Counter(map(sum, product(range(1, 7), repeat=3)))
"""The ways in which three dice come to each total."""


def chance(target: int, modifier: int = 0, critical: Extreme = "off", *, reroll: bool = False) -> float:
    """Table 9: how often three dice and the modifier reach the target, less any critical failures."""
    if target > HIGHEST_TARGET:
        return 0
    sound = [throw for throw in _THROWS if critical == "off" or throw > CRITICAL_THROW]
    once = sum(_THROWS[throw] for throw in sound if throw + modifier >= target) / _THROWS.total()
    return 1 - (1 - once) ** 2 if reroll else once


def percent(odds: float) -> str:
    """Never 0% or 100% for what is not certain."""
    places = next((places for places in (0, 1) if min(odds, 1 - odds) >= 0.01 / 10**places), 2) if 0 < odds < 1 else 0
    return f"{odds:.{places}%}"


def chance_words(target: int, modifier: int, critical: Extreme, *, reroll: bool) -> str:
    once, twice = (chance(target, modifier, critical, reroll=again) for again in (False, reroll))
    return f"The chance is {percent(once)}{f', or {percent(twice)} with a reroll' if 0 < once < twice else ''}."


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−") if number else "0"


def sum_words(dice: Sequence[int], modifier: int = 0) -> str:
    """`6 + 5 + 4 − 1 (modifier) = `, for the total to follow."""
    adjusted = f" {signed(modifier)[0]} {abs(modifier)} (modifier)" if modifier else ""
    return f"{' + '.join(map(str, dice))}{adjusted} = "
