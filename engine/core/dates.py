"""Days as people type them: `fri`, `tomorrow`, `25 Dec`, `25/12` or `2026-12-25`. The words are in lower case."""

import re
from datetime import date, timedelta

from engine.core.durations import DAY, is_duration, parse_duration
from engine.core.refusal import Reading, Unclear

DAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
_MONTHS = "january february march april may june july august september october november december".split()  # noqa: SIM905
_DAYS_AHEAD = {"today": 0, "tomorrow": 1, "tmrw": 1, "day after tomorrow": 2}


def weekday(word: str) -> int | None:
    word = word.removesuffix(".")
    return next((number for number, day in enumerate(DAYS) if len(word) >= 3 and day.startswith(word)), None)


def month(word: str) -> int | None:
    return next((number for number, name in enumerate(_MONTHS, 1) if len(word) >= 3 and name.startswith(word)), None)


def day_words(day: date) -> str:
    return f"{day.day} {day:%b}"


def days_meant(words: str, today: date) -> list[date]:
    """The days that the words could mean, soonest first. None if they are not a day."""
    if not words:
        return [today, today + timedelta(1)]
    if words in _DAYS_AHEAD:
        return [today + timedelta(_DAYS_AHEAD[words])]
    if words.startswith("in ") and is_duration(words[3:]) and not (seconds := parse_duration(words[3:])) % DAY:
        return [today + timedelta(seconds=seconds)]
    if (number := weekday(words.removeprefix("this ").removeprefix("next "))) is not None:
        ahead = (number - today.weekday()) % 7
        if words.startswith("next "):
            raise _which_day("", words, *(day_words(today + timedelta((ahead or 7) + more)) for more in (0, 7)))
        return [today + timedelta(ahead), today + timedelta(ahead + 7)]
    first_word, _, rest = words.partition(" ")
    if rest and (number := weekday(first_word)) is not None and (dated := _dated(rest, today)):
        if dated.weekday() != number:
            nearest = dated + timedelta((number - dated.weekday() + 3) % 7 - 3)
            doubt = f"{day_words(dated)} is a {dated:%A}, not a {DAYS[number].title()}. "
            raise _which_day(doubt, words, day_words(dated), day_words(nearest))
        return [dated]
    return [dated] if (dated := _dated(words, today)) else []


def _which_day(doubt: str, words: str, one: str, other: str) -> Unclear:
    return Unclear(f"{doubt}Do you mean {one} or {other}?", words, [Reading(day, day) for day in (one, other)])


def _dated(words: str, today: date) -> date | None:
    if iso := re.fullmatch(r"(\d{4})[-/.](\d\d?)[-/.](\d\d?)", words):
        return date(int(iso[1]), int(iso[2]), int(iso[3]))
    if numbers := re.fullmatch(r"(\d\d?)([/.])(\d\d?)(?:\2(\d\d|\d{4})?)?", words):
        first, second = int(numbers[1]), int(numbers[3])
        if numbers[2] == ".":  # whoever writes a date with dots puts the day first
            return in_year(today, numbers[4], second, first) if 1 <= second <= 12 else None
        if first != second and 1 <= min(first, second) and max(first, second) <= 12:  # noqa: SIM300
            one, other = f"{first} {_MONTHS[second - 1].title()}", f"{second} {_MONTHS[first - 1].title()}"
            raise _which_day("", words, one, other)
        return in_year(today, numbers[4], min(first, second), max(first, second))
    if ordinal := re.fullmatch(r"(\d\d?)(?:st|nd|rd|th)", words):
        coming = (today + timedelta(ahead) for ahead in range(62))
        return next((day for day in coming if day.day == int(ordinal[1])), None)
    # Only this year and the next are years: after a date, 2030 is otherwise half past eight.
    day, year = r"(?P<day>\d\d?)(?:st|nd|rd|th|\.)?", rf"(?: (?P<year>{today.year}|{today.year + 1}))?"
    found = re.fullmatch(rf"{day}(?: of |[ -])?(?P<month>[a-z]+)\.?{year}", words) or re.fullmatch(
        rf"(?P<month>[a-z]+)\.? {day}{year}", words
    )
    number = month(found["month"]) if found else None
    return in_year(today, found["year"], number, int(found["day"])) if found and number else None


def in_year(today: date, year: str | None, month: int, day: int) -> date:
    """With no year, a date more than six months back is next year's."""
    if year:
        return date(int(year) + (2000 if len(year) == 2 else 0), month, day)
    return date(today.year + ((month, day) < (today.month, today.day) and today.month - month >= 6), month, day)
