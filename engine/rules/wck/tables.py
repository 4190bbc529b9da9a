"""The kit's printed tables: combat results (10.5 to 10.7) and SAMs (10.10.1)."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Literal, get_args

Quality = Literal["A", "B", "C", "D"]
Result = Literal["AE", "A3R", "A2R", "A1R", "AR", "NEff", "DR", "D1R", "D2R", "D3R", "DE"]
SamResult = Literal["step-loss", "abort", "miss", "cannot-engage"]

QUALITIES: tuple[Quality, ...] = get_args(Quality)
RESULTS: tuple[Result, ...] = get_args(Result)
_NO_EFFECT = RESULTS.index("NEff")
ALL_STEPS = 99

SAM_TABLE: dict[Quality, dict[Quality, int]] = {
    "A": {"A": 2, "B": 3, "C": 5, "D": 8},
    "B": {"A": 1, "B": 2, "C": 3, "D": 5},
    "C": {"A": 0, "B": 1, "C": 1, "D": 2},
    "D": {"A": 0, "B": 0, "C": 1, "D": 1},
}
"""The highest d10 that hits, by SAM and then by aircraft. 0 is printed as "no"."""

FORCED_MARCH: dict[Quality, int] = {"A": 8, "B": 6, "C": 4, "D": 2}
"""9.4.1: the highest d10 that marches."""

CONTAMINATION: dict[Quality, int] = {"A": 1, "B": 2, "C": 3, "D": 4}
"""14.1.7: the highest d10 that costs a step, for each level of contamination."""


def edge(ours: Quality, theirs: Quality) -> int:
    """How many grades better the first quality is."""
    return QUALITIES.index(theirs) - QUALITIES.index(ours)


def regraded(quality: Quality, better_by: int) -> Quality:
    return QUALITIES[min(max(QUALITIES.index(quality) - better_by, 0), len(QUALITIES) - 1)]


def table_result(number: int, printed: int, equal_is_no_effect: bool = True) -> Result:
    """10.5.3: the basic combat number against the defender's printed strength."""
    if number == 0 or (number == printed and equal_is_no_effect):
        return "NEff"
    rows = 1 + min(abs(number) // printed, 4)
    return RESULTS[_NO_EFFECT + (rows if number > 0 else -rows)]


def shifted(result: Result, rows: int) -> Result:
    """Positive rows favour the attacker. A shift stops at the end of the table."""
    return RESULTS[min(max(RESULTS.index(result) + rows, 0), len(RESULTS) - 1)]


@lru_cache(maxsize=8192)
def results_by_roll(difference: int, printed: int, quality: int, equal_is_no_effect: bool) -> tuple[Result, ...]:
    """What each face of the die gives, after the quality shift."""
    return tuple(shifted(table_result(difference + roll, printed, equal_is_no_effect), quality) for roll in range(1, 7))


def lean(result: Result) -> int:
    """Rows from no effect: above 0 the defender has lost, and below it the attacker."""
    return RESULTS.index(result) - _NO_EFFECT


def steps_lost(result: Result) -> int:
    """By the loser."""
    return ALL_STEPS if result in ("AE", "DE") else max(abs(lean(result)) - 1, 0)


def meaning(result: Result) -> str:
    loser, steps = "defender" if lean(result) > 0 else "attacker", steps_lost(result)
    if result == "NEff":
        return "no effect"
    if steps == ALL_STEPS:
        return f"{loser} eliminated"
    return f"{loser} loses {steps} step{'s' * (steps > 1)} and retreats" if steps else f"{loser} retreats"


def sam_result(
    sam: Quality, aircraft: Quality, roll: int, table: Mapping[Quality, Mapping[Quality, int]] = SAM_TABLE
) -> SamResult:
    if not table[sam][aircraft]:
        return "cannot-engage"
    if roll > table[sam][aircraft]:
        return "miss"
    return "step-loss" if edge(sam, aircraft) > 0 else "abort"
