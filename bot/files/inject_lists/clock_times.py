"""Times of day and dates in a list, which mean something only against the list's earliest."""

import re
from collections.abc import Sequence
from datetime import date, datetime, timedelta
from typing import NamedTuple

from engine.core.injects.moments import UnclearTime, tidy
from engine.core.refusal import quoted

DAY = 86400

_TIME = re.compile(
    r"(?:^|(?<=[ ,t]))(?:(?P<hour>\d{1,2})(?:[:h](?P<minute>[0-5]\d)(?::(?P<second>[0-5]\d)(?:[.,]\d+)?)?"
    r"|(?:\.(?P<dotted>[0-5]\d))?(?= ?[ap]\.?m))|(?P<digits>\d{3,4}))"
    r" ?(?:(?P<half>[ap])\.?m\.?)?"
    r" ?(?:[zlh]|hrs?|hours|uhr|utc|gmt|local|[ecmp][sd]?t|ces?t|bst|(?P<zone>[+-]\d\d:?\d\d))?$",
    re.ASCII,
)
_RANGE = re.compile(
    r"(?P<day>.+ )?(?P<start>\d{1,2}[:h][0-5]\d|\d\d[0-5]\d)(?P<half> ?[ap]m)?(?P<dash> ?- ?| to )"
    r"(?P<end>\d{1,2}[:h][0-5]\d|\d\d[0-5]\d)(?P<last> ?[ap]m)?",
    re.ASCII,
)
_NAMED_HOURS = {"noon": "12:00 pm", "12 noon": "12:00 pm", "midday": "12:00 pm", "midnight": "12:00 am"}
_D_DAY = re.compile(r"d(?:[- ]?day)?(?: ?(?P<offset>[+-] ?\d{1,3}))?|day ?(?P<ordinal>\d{1,3})", re.ASCII)
_NUMERIC_DATE = re.compile(r"(\d{1,2})[/.-](\d{1,2})(?:[/.-](\d{4}|\d\d))?", re.ASCII)
_DATE_TIME_GROUP = re.compile(r"(\d\d)(\d{4})[a-z]? ?([a-z]{3}) ?(\d\d|\d{4})", re.ASCII)
_WEEKDAY = re.compile(r"^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,? (?=\S)")
_DATES = ("%Y %m %d", "%d %b %Y", "%d %B %Y", "%b %d %Y", "%B %d %Y", "%d %b %y")
_ANY_LEAP_YEAR = 2000
_SERIAL = re.compile(r"(?:0|[3-6]\d{4})(?:[.,]\d{1,20})?", re.ASCII)
_SURELY_SERIAL = re.compile(r"0[.,]\d{3,20}|[3-6]\d{4}(?:[.,]\d{1,20})?", re.ASCII)
_SERIAL_EPOCH = date(1899, 12, 30)


class ClockTime(NamedTuple):
    seconds: int
    """Since midnight."""
    day: int | None = None
    """Days after D-day, or the ordinal of a date."""
    dated: bool = False
    either_half: bool = False
    """It is written as a twelve-hour clock shows it, with no AM or PM."""


def spelled_out(times: Sequence[str]) -> list[str]:
    """A column of times that has lost its format holds a spreadsheet's count of days: 0.375 is 09:00."""
    if not any(map(_SURELY_SERIAL.fullmatch, times)):
        return list(times)
    return [_from_serial(time) if _SERIAL.fullmatch(time) else time for time in times]


def _from_serial(serial: str) -> str:
    days, seconds = divmod(round(float(serial.replace(",", ".")) * DAY), DAY)
    return f"{_SERIAL_EPOCH + timedelta(days) if days else ''} {timedelta(seconds=seconds)}".strip()


def read_clock_time(text: str) -> ClockTime | None:
    """`0930`, `07:29 PM`, `D+1 09:00`, `2030-01-07 09:30` or `070930Z JAN 30`. None if it is nothing of the kind."""
    words = _start_of_a_range(tidy(text))
    words = _NAMED_HOURS.get(words, words)
    if group := _DATE_TIME_GROUP.fullmatch(words):
        words = f"{group[1]} {group[3]} {group[4]} {group[2]}"
    if (ordinal := _date(text, words)) is not None:
        return ClockTime(0, ordinal, dated=True)
    found = _TIME.search(words)
    if not found or (seconds := _seconds(found)) is None:
        return None
    before = re.sub(r"(?<=\d)t$| at$", "", words[: found.start()].strip(" ,"))
    either_half = 1 <= int(found["hour"] or 0) <= 12 and not (found["half"] or found["zone"])
    if not before:
        return ClockTime(seconds, either_half=either_half)
    if day := _D_DAY.fullmatch(before):
        number = int(day["ordinal"]) - 1 if day["ordinal"] else int((day["offset"] or "0").replace(" ", ""))
        return ClockTime(seconds, number, either_half=either_half)
    ordinal = _date(text, before)
    return None if ordinal is None else ClockTime(seconds, ordinal, True, either_half and found["hour"][0] != "0")


def _start_of_a_range(words: str) -> str:
    """`09:00-09:15` is no offset from UTC, as `09:00-05:00` is."""
    found = _RANGE.fullmatch(words)
    if not found:
        return words
    start, end = (int(re.sub(r"\D", "", found[part])) for part in ("start", "end"))
    if end <= start and found["dash"] == "-" and len(found["end"]) >= 4 and found["end"][0] == "0" and start < 2100:
        return words
    # In 11:30-12:15 PM, the PM is only the end's.
    half = found["half"] or (found["last"] if found["last"] and start % 1200 <= end % 1200 else "")
    return f"{found['day'] or ''}{found['start']}{half}"


def _seconds(found: re.Match[str]) -> int | None:
    hour, minute = int(found["hour"] or 0), int(found["minute"] or found["dotted"] or 0)
    if found["digits"]:
        hour, minute = divmod(int(found["digits"]), 100)
    if minute > 59 or hour * 60 + minute > 24 * 60 or (found["half"] and not 1 <= hour <= 12):
        return None
    if found["half"]:
        hour = hour % 12 + (12 if found["half"] == "p" else 0)
    zone = found["zone"] or "+0000"
    ahead = (int(zone[1:3]) * 3600 + int(zone[-2:]) * 60) * (-1 if zone[0] == "-" else 1)
    return hour * 3600 + minute * 60 + int(found["second"] or 0) - ahead


def _date(text: str, words: str) -> int | None:
    words = _WEEKDAY.sub("", words)
    if numeric := _NUMERIC_DATE.fullmatch(words):
        if "/" not in words and not numeric[3]:
            return None  # 9.30 and 1-2 are no dates
        first, second, year = int(numeric[1]), int(numeric[2]), int(numeric[3] or _ANY_LEAP_YEAR)
        if first != second and first <= 12 and second <= 12:
            raise UnclearTime(f"{quoted(text)} is ambiguous: day first, or month first? Write it like 2030-04-03.")
        try:
            return date(year if year > 99 else 2000 + year, min(first, second), max(first, second)).toordinal()
        except ValueError:
            return None
    spaced = " ".join(re.findall(r"\d+|[a-z]+", re.sub(r"(?<=\d)(st|nd|rd|th)\b", "", words)))
    if not re.fullmatch(r"\d{4} \d\d? \d\d?|(\d\d? [a-z]{3,9}|[a-z]{3,9} \d\d?)( \d{2,4})?", spaced):
        return None
    for layout in _DATES:
        try:
            whole = spaced if spaced.count(" ") == 2 else f"{spaced} {_ANY_LEAP_YEAR}"
            return datetime.strptime(whole, layout).toordinal()  # noqa: DTZ007
        except ValueError:
            continue
    return None
