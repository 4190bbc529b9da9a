"""A row's expected action, objective, due time and medium."""

import contextlib
import re
from typing import Any

from bot.files.inject_lists.columns import unit_of
from bot.files.inject_lists.entries import FOR_ANSWERS, Entry
from engine.core import limits
from engine.core.durations import is_duration, parse_duration, spoken
from engine.core.injects.sheet import LONGEST_LABEL
from engine.core.media.kinds import medium_called
from engine.core.refusal import Refusal

_LEAD_IN = re.compile(r"(?i)^(?:within|in|<|≤|\+) *")
_CLOCK = re.compile(r"([01]?[0-9]|2[0-3]):([0-5][0-9])(?::00)?")
_HOUR = 3600
_LONGEST_BY_THE_CLOCK = 12 * _HOUR


def answer_fields(entry: Entry) -> tuple[dict[str, Any], list[str]]:
    """The inject's fields, and the names of those whose cells could not be used."""
    objective = " ".join(entry["objective"].split())
    fields = {
        "expected": entry["expected"] if len(entry["expected"]) <= limits.TEXT_FIELD else "",
        "objective": [objective] if 0 < len(objective) <= LONGEST_LABEL else [],
        "due": spoken(seconds, units=4) if (seconds := _due(entry)) else "",
        "medium": medium_called(entry["medium"]),
    }
    return fields, [name for name in FOR_ANSWERS if entry[name] and not fields[name]]


def _due(entry: Entry) -> int:
    """A length of time, or a time of day soon after the row's own. `0:15` beside `Turn 2` is 15 minutes."""
    words = _LEAD_IN.sub("", entry["due"])
    if clock := _seconds(words):
        sent = _seconds(entry["when"])
        if clock < _HOUR:
            return 0 if 0 < sent < min(clock, _HOUR) else clock  # beside 0:10, 0:25 may be a length or a moment
        return clock - sent if sent and 0 < clock - sent <= _LONGEST_BY_THE_CLOCK else 0
    words += unit_of(entry.headers["due"]) if words.isdecimal() else ""
    with contextlib.suppress(Refusal):
        return parse_duration(words) if is_duration(words[:100]) else 0
    return 0


def _seconds(time: str) -> int:
    """Since midnight."""
    found = _CLOCK.fullmatch(time)
    return int(found[1]) * _HOUR + int(found[2]) * 60 if found else 0
