"""A time that is unclear alone is often plain beside the others in its column. This rewrites it to say so."""

import re
from collections.abc import Sequence
from itertools import pairwise

from bot.files.inject_lists.clock_times import read_clock_time, spelled_out
from bot.files.inject_lists.columns import unit_of
from engine.core.injects.conditions import fold
from engine.core.injects.moments import UnclearTime, read_moment, tidy
from engine.core.refusal import quoted

_LONGEST = 100
_BARE = re.compile(r"(?P<start>[ht]) ?\+ ?(?P<number>\d{1,3})", re.ASCII)
_HOURS_AND_MINUTES = re.compile(r"(?P<start>.*\+) ?(?P<hours>\d{1,3}):(?P<minutes>[0-5]\d)(?::(?P<seconds>[0-5]\d))?")
_STOPWATCH = re.compile(r"(\d{1,3})[:h]([0-5]\d)(?::([0-5]\d))?", re.ASCII)
_ZONE = re.compile(r"\d:?\d\d ?(?:[ap]m )?([zl]|utc|gmt|local|[ecmp][sd]?t|ces?t|bst)$")
_SAME_ZONES = {"utc": "z", "gmt": "z", "local": "l"}
_ELAPSED = re.compile(r"\b(elapsed|offset|relative|since|after|from start\w*)\b")


def is_a_time(cell: str) -> bool:
    """Whether it could hardly be anything else: not so a bare number, or a date."""
    if len(cell) > _LONGEST or re.fullmatch(r"[1-9]\d*", cell) or not re.search(r"\d", cell):
        return False
    try:
        clock = read_clock_time(cell)
        return bool(clock.seconds or not clock.dated) if clock else read_moment(cell) is not None
    except UnclearTime:
        return bool(_BARE.fullmatch(tidy(cell)))


def in_plain_words(times: Sequence[str], header: str, *, has_a_start: bool) -> list[str | UnclearTime]:
    """`has_a_start` is whether control named the clock time of the start."""
    unit = unit_of(header)
    written = list(times) if unit else spelled_out(times)
    words = [tidy(time) if len(time) <= _LONGEST else "" for time in written]
    better = _whole_hours(words)
    said_elapsed = _ELAPSED.search(fold(header)) or re.search(r"\b[hte] ?\+", header.lower())
    if said_elapsed or (not has_a_start and _opens_like_a_stopwatch(words)):
        better = _elapsed(words)
    better |= _hours_and_minutes(words)
    plain = [better.get(word, time) for word, time in zip(words, written, strict=True)]
    bare = _bare_offsets(words, plain, unit)
    bare |= _in_other_zones(words)
    return [bare.get(word, time) for word, time in zip(words, plain, strict=True)]


def _in_other_zones(words: Sequence[str]) -> dict[str, str | UnclearTime]:
    """Letters after a time are not reckoned with, which does no harm while they are all the same."""
    zones = {word: _SAME_ZONES.get(found[1], found[1]) for word in words if (found := _ZONE.search(word))}
    first = next(iter(zones.values()), "")
    advice = "is in another time zone than the first time in the list. Write them all in one."
    return {word: UnclearTime(f"{quoted(word.upper())} {advice}") for word, zone in zones.items() if zone != first}


def _whole_hours(words: Sequence[str]) -> dict[str, str]:
    """Beside 9h30, 9h is nine o'clock."""
    if not any(re.fullmatch(r"\d\d?h[0-5]\d", word) for word in words):
        return {}
    return {word: f"{word}00" for word in words if re.fullmatch(r"\d\d?h", word)}


def _opens_like_a_stopwatch(words: Sequence[str]) -> bool:
    """A list that opens at 0:10 opens ten minutes in, and not just after midnight."""
    readings = [found for word in words if (found := _STOPWATCH.fullmatch(word))]
    dated = any(re.search(r"\S[ t]\d\d?:\d\d|\d ?[ap]\.?m", word) for word in words)
    return bool(readings) and int(readings[0][1]) == 0 and not dated


def _elapsed(words: Sequence[str]) -> dict[str, str]:
    return {
        word: f"+{found[1]}h{found[2]}m{found[3] or 0}s"
        for word in words
        if (found := _STOPWATCH.fullmatch(word) or re.fullmatch(r"(\d\d)([0-5]\d)()", word))
    }


def _hours_and_minutes(words: Sequence[str]) -> dict[str, str]:
    """Beside +0:45, +1:15 is an hour and a quarter."""
    offsets = {word: found for word in words if (found := _HOURS_AND_MINUTES.fullmatch(word))}
    if not any(found["hours"].startswith("0") for found in offsets.values()):
        return {}
    return {word: f"{f['start']}{f['hours']}h{f['minutes']}m{f['seconds'] or 0}s" for word, f in offsets.items()}


def _bare_offsets(words: Sequence[str], plain: Sequence[str], unit: str) -> dict[str, str | UnclearTime]:
    """H+2 is two hours. H+15 is minutes where the header says so, or where only that keeps the rows in order."""
    bare = {word: found for word in words if (found := _BARE.fullmatch(word)) and (unit or found["start"] == "h")}
    numbers = {word: int(found["number"]) for word, found in bare.items()}
    if unit or not numbers:
        return {word: f"+{number}{unit}" for word, number in numbers.items()}

    def steps_back(minutes_from: int) -> int:
        seconds = {word: number * (60 if number >= minutes_from else 3600) for word, number in numbers.items()}
        offsets = (seconds.get(word, _offset(time)) for word, time in zip(words, plain, strict=True))
        return sum(a > b for a, b in pairwise(offset for offset in offsets if offset is not None))

    # All are hours; all are minutes; or H+15 is minutes and H+2 hours.
    largest = max(numbers.values())
    as_hours, as_minutes, mixed = (steps_back(least) for least in (largest + 1, 0, 5))
    padded = any(re.fullmatch(r"0[1-9]", found["number"]) for found in bare.values())
    runs_long = any(
        (_offset(time) or 0) >= 6 * 3600 for word, time in zip(words, plain, strict=True) if word not in bare
    )
    like_minutes = (largest >= 15 or padded) and all(number % 5 == 0 for number in numbers.values()) and not runs_long
    if as_minutes < as_hours and largest >= 5:
        return {word: f"+{number}m" for word, number in numbers.items()}
    if mixed < as_hours and not mixed and all(number < 5 or number % 5 == 0 for number in numbers.values()):
        return {word: f"+{number}m" for word, number in numbers.items() if number >= 5}
    if not like_minutes or (as_hours < as_minutes and not as_hours):
        return {}
    return {
        word: UnclearTime(f"{quoted(word.upper())} is ambiguous: minutes, or hours? Write H+{n}m or H+{n}h.")
        for word, n in numbers.items()
        if n
    }


def _offset(time: str) -> int | None:
    try:
        moment = read_moment(time[:_LONGEST])
    except UnclearTime:
        return None
    return None if moment.turn else moment.after
