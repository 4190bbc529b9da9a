"""Durations as people type and read them."""

import math
import re

from engine.core import limits
from engine.core.refusal import Refusal, quoted

_UNITS = {
    **dict.fromkeys(("s", "sec", "secs", "second", "seconds"), 1),
    **dict.fromkeys(("m", "min", "mins", "minute", "minutes"), 60),
    **dict.fromkeys(("h", "hr", "hrs", "hour", "hours"), 3600),
    **dict.fromkeys(("d", "day", "days"), 86400),
    **dict.fromkeys(("w", "week", "weeks"), 604800),
}
_PART = re.compile(r"\s*([0-9]+(?:\.[0-9]+)?)\s*([a-z]+)\s*(?:,|and\b)?")
_CLOCK = re.compile(r"(?:([0-9]+):)?([0-9]+):([0-5][0-9])")
_LONGEST_TEXT = 100


def parse_duration(text: str) -> int:
    """Seconds in `90s`, `5m`, `1h30m`, `2d`, `5 min` or `5:00`. A bare number has no unit, so it is refused."""
    words = text.strip().lower().removeprefix("+")
    seconds = _seconds(words) if 0 < len(words) <= _LONGEST_TEXT else None
    if seconds is None:
        raise Refusal(f"{quoted(text)} is not a duration. Write it like 90s, 5m, 1h30m, 2d or 5:00.")
    if seconds > limits.DURATION_SECONDS:
        raise Refusal(f"A duration can be at most {limits.DURATION_SECONDS // 86400} days.")
    return round(seconds)


def _seconds(words: str) -> float | None:
    if clock := _CLOCK.fullmatch(words):
        return int(clock[1] or 0) * 3600 + int(clock[2]) * 60 + int(clock[3])
    total, position = 0.0, 0
    while position < len(words):
        part = _PART.match(words, position)
        if not part or part[2] not in _UNITS:
            return None
        total += float(part[1]) * _UNITS[part[2]]
        position = part.end()
    return total


def whole_seconds(seconds: float) -> int:
    """Round up as a countdown does, without letting a floating-point crumb add a second."""
    return max(0, math.ceil(seconds - 0.001))


def spoken(seconds: float, units: int = 2) -> str:
    """`45 s`, `5 min`, `4 min 30 s`, `1 h 30 min`, `2 d`: only the largest `units`."""
    left = whole_seconds(seconds)
    parts = []
    for size, unit in ((86400, "d"), (3600, "h"), (60, "min"), (1, "s")):
        number, left = divmod(left, size)
        if number:
            parts.append(f"{number} {unit}")
    return " ".join(parts[:units]) or "0 s"
