"""The day or the turn that a cell or a heading row names."""

import re
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from bot.files.inject_lists.clock_times import read_clock_time, spelled_out
from engine.core.injects.moments import UnclearTime, tidy
from engine.core.refusal import quoted

_COUNTING = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve"]
_ROMAN = ["i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix", "x", "xi", "xii"]
_NUMBER = rf"(\d{{1,3}}|{'|'.join((*_COUNTING, *_ROMAN))})\b"
_TURN = re.compile(
    rf"(?:start of )?(?:(?:game )?turn|move|round|tour|zug|runde|turno|ronda|tura|ход) ?#?{_NUMBER}|t(\d{{1,3}})\b"
)
_MODULE = re.compile(rf"module ?#?{_NUMBER}")
_DAY = re.compile(rf"(?:(?:ex|exercise) )?(?:day|jour|tag|d[ií]a|giorno|dag|dzień|день) ?#?{_NUMBER}")
_D_DAY = re.compile(r"d[- ]?day|d ?(?P<offset>[+-] ?\d{1,3})|d(?P<ordinal>\d{1,3})|d$")
_WEEKDAYS = ["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"]
_WEEKDAY = re.compile(r"(mon|tue|wed|thu|fri|sat|sun)(?:s|rs?|nes|ur)?(?:day)?\b")
_NUMERIC_DATE = re.compile(r"\b(\d{1,2})[/.-](\d{1,2})[/.-](\d{4}|\d\d)\b")
_DIGIT = re.compile(r"\d")
_PARTS = re.compile(r" - |[:,(|] ?")


class Day(NamedTuple):
    number: int
    """Days after the first, a date's ordinal, or a weekday's place in the week."""
    kind: str = "count"
    """Or `date`, or `weekday`."""


def _number(word: str) -> int:
    return int(word) if word.isdecimal() else (_COUNTING.index(word) if word in _COUNTING else _ROMAN.index(word)) + 1


def _parts(heading: str) -> list[str]:
    return [part.strip(" #*=-_)") for part in _PARTS.split(tidy(heading[:200]))]


def turn_of_heading(heading: str) -> int | None:
    """`Turn 2`, `MOVE TWO: The landing`, `Day 1, Round 3`."""
    found = next(filter(None, map(_TURN.match, _parts(heading))), None)
    return _number(found[1] or found[2]) if found else None


def module_of_heading(heading: str) -> int | None:
    found = next(filter(None, map(_MODULE.match, _parts(heading))), None)
    return _number(found[1]) if found else None


def is_a_date(cell: str) -> bool:
    return bool(5 <= len(cell) <= 40 and _DIGIT.search(cell) and (_NUMERIC_DATE.fullmatch(cell) or _date(tidy(cell))))


def day_of_heading(heading: str) -> str:
    """The words in it that name a day: `Day 2`, `Tuesday`, `D+1` or a date."""
    for part in (tidy(heading[:200]), *_parts(heading)):
        if found := _DAY.match(part):
            return found[0]
        if is_named_day(part) or is_a_date(part):
            return part
    return ""


def is_named_day(cell: str) -> bool:
    words = tidy(cell[:200])
    weekday = re.fullmatch(rf"{_WEEKDAY.pattern}\.?( am| pm| morning| afternoon| evening)?", words)
    return bool(_DAY.fullmatch(words) or weekday or re.fullmatch(r"d[- ]?day|d ?[+-] ?\d{1,3}", words))


def _date(words: str) -> int | None:
    try:
        clock = read_clock_time(words)
    except UnclearTime:
        return None
    return clock.day if clock and clock.dated else None


def read_days(cells: Sequence[str]) -> list[Day | UnclearTime | None]:
    """A column of days, one a row. Weekdays are counted on from the first."""
    words = [tidy(cell[:200]) for cell in spelled_out(cells)]
    if (day_first := _day_comes_first(words)) is not None:
        words = [_NUMERIC_DATE.sub(partial(_year_first, day_first=day_first), word) for word in words]
    days = [_day(word, cell) if word else None for word, cell in zip(words, cells, strict=True)]
    first = next((day for day in days if isinstance(day, Day)), Day(0))
    for at, day in enumerate(days):
        if isinstance(day, Day) and day.kind != first.kind:
            days[at] = UnclearTime(f"Its day, {quoted(cells[at])}, is written another way than the first. Use one way.")
        elif isinstance(day, Day) and day.kind == "weekday":
            days[at] = Day((day.number - first.number) % len(_WEEKDAYS))
    return days


def _day_comes_first(words: Sequence[str]) -> bool | None:
    """One date such as 13/01 settles it for all. So does a reading that puts them days apart, and not months."""
    dates = {(int(found[1]), int(found[2])) for word in words if (found := _NUMERIC_DATE.search(word))}
    firsts, seconds = {first for first, _ in dates}, {second for _, second in dates}
    day_first, month_first = max(firsts, default=0) > 12, max(seconds, default=0) > 12
    if day_first or month_first:
        return day_first if day_first != month_first else None
    return len(seconds) == 1 if (len(firsts) == 1) != (len(seconds) == 1) else None


def _year_first(date: re.Match[str], *, day_first: bool) -> str:
    day, month = (date[1], date[2]) if day_first else (date[2], date[1])
    return f"{date[3] if date[3][2:] else f'20{date[3]}'}-{month}-{day}"


def _day(words: str, cell: str) -> Day | UnclearTime:
    if bare := re.fullmatch(r"(\d{1,3})(?:[.,]0+|st|nd|rd|th)?", words, re.ASCII):
        return Day(int(bare[1]) - 1)
    if counted := _DAY.match(words):
        return Day(_number(counted[1]) - 1)
    if after := _D_DAY.match(words):
        return Day(int(after["ordinal"]) - 1 if after["ordinal"] else int((after["offset"] or "0").replace(" ", "")))
    if (ordinal := _date(words)) is not None:
        return Day(ordinal, "date")
    if weekday := _WEEKDAY.match(words):
        return Day([name[:3] for name in _WEEKDAYS].index(weekday[1]), "weekday")
    if re.match(r"\d\d?[/.-]\d", words):
        return UnclearTime(f"{quoted(cell)} is ambiguous: day first, or month first? Write it like 2030-04-03.")
    return UnclearTime(f"{quoted(cell)} is not a day that I can read. Write it like 2, Day 2 or 2030-04-03.")
