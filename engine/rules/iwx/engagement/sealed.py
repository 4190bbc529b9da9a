"""With no judge, the two sides' sealed sheets are averaged, within reach of the checklist's.

A sheet can move the average by half of REACH either way. So a side that marks its own actions down and the other's up
gains at most REACH between the two, whatever the other side writes.
"""

import math
from collections.abc import Mapping
from statistics import mean
from typing import TypeAlias

from engine.rules.iwx import outcomes
from engine.rules.iwx.engagement import checklist
from engine.rules.iwx.engagement.hearing import Bonuses, Hearing
from engine.rules.iwx.outcomes import MOST_BY_EYE, Scoresheet, panel_median
from engine.rules.iwx.view import IwxPlay

REACH = 2
_RANGES = {"difficulty": (1, 10), "debate": (-2, 2), "planning": (1, 5)}
"""In the order in which they give way."""


SetAside: TypeAlias = dict[str, int]
"""For each side whose sheet was out of reach, the total or the advantage that counts in its place."""


def total_of(sheet: Scoresheet) -> int:
    return sheet.difficulty + sheet.planning + sheet.debate


def _within(value: int, low: int, high: int) -> int:
    return max(low, min(value, high))


def _in_reach(given: Mapping[str, int], checked: int) -> tuple[float, SetAside]:
    counted = {side: _within(value, checked - REACH, checked + REACH) for side, value in given.items()}
    return mean(counted.values()), {side: value for side, value in counted.items() if value != given[side]}


def average(sheets: Mapping[str, Scoresheet], checked: int) -> tuple[Scoresheet, SetAside]:
    """`checked` is the checklist's total."""
    total, set_aside = _in_reach({side: total_of(sheet) for side, sheet in sheets.items()}, checked)
    sheet = outcomes.panel_sheet(list(sheets.values()))
    for part, (low, high) in _RANGES.items():
        setattr(sheet, part, _within(getattr(sheet, part) + math.ceil(total) - total_of(sheet), low, high))
    return sheet, set_aside


def average_bonuses(sheets: Mapping[str, Bonuses], checked: int) -> tuple[Bonuses, SetAside]:
    """`checked` is BLUE's advantage by the checklist. Half a point favours neither side."""
    advantage, set_aside = _in_reach({side: sheet.blue - sheet.red for side, sheet in sheets.items()}, checked)
    gap = math.trunc(advantage)
    lower = min(panel_median(min(one.blue, one.red) for one in sheets.values()), MOST_BY_EYE - abs(gap))
    return Bonuses(blue=lower + max(gap, 0), red=lower + max(-gap, 0)), set_aside


def _checked(play: IwxPlay, hearing: Hearing) -> int:
    """The checklist's total or, head to head, the advantage that it gives BLUE."""
    totals = {case.side: total_of(checklist.mark_in_the_open(play, case).sheet) for case in hearing.cases}
    if hearing.rival is None:
        return totals[hearing.side]
    return _within(totals["red"] - totals["blue"], REACH - MOST_BY_EYE, MOST_BY_EYE - REACH)


def _words(play: IwxPlay, hearing: Hearing, value: int) -> str:
    if hearing.rival is None:
        return f"a target of {value + play.options.correction}"
    return f"{'BLUE' if value > 0 else 'RED'} ahead by {abs(value)}" if value else "neither ahead"


def guidance(play: IwxPlay, hearing: Hearing) -> str:
    """For the sides, before they score."""
    checked = _words(play, hearing, _checked(play, hearing))
    return f"A checklist, which only counts what is there, gives {checked}. Your sheet counts within {REACH} of that."


def settle(play: IwxPlay, hearing: Hearing) -> list[str]:
    """Put the average on the bench, and say which sheets were set aside."""
    bench, checked = play.state.bench(hearing), _checked(play, hearing)
    if hearing.rival:
        bench.agreed_bonuses, set_aside = average_bonuses(bench.bonuses, checked)
    else:
        bench.consensus, set_aside = average(bench.sheets, checked)
    return [
        f"{side.upper()}'s sheet is set aside, as more than {REACH} from the checklist, which gives "
        f"{_words(play, hearing, checked)}. It counts as {_words(play, hearing, value)}."
        for side, value in set_aside.items()
    ]
