"""When an inject is due: a turn, perhaps a step, and a time on the game clock after that."""

import re
import unicodedata
from functools import lru_cache
from typing import NamedTuple

from engine.core import limits
from engine.core.durations import parse_duration, spoken
from engine.core.refusal import Refusal, quoted

_DASHES = str.maketrans(dict.fromkeys("−–—‐‑", "-"))
_START = r"start(?:ex)?|h[- ]?hour|d[- ]?day|h|t|d|e"
_MOMENT = re.compile(
    rf"(?:(?:turn|move|module|round|t) ?#?(?P<turn>\d{{1,4}})(?:[ ,/-]*(?:step|s) ?(?P<step>\d{{1,2}}))?"
    rf"|(?P<start>{_START}))?"
    r"[ ,]*(?:(?:\+|plus\b|after\b) ?(?P<offset>.+))?",
    re.ASCII,
)
_NUMBER = re.compile(r"\d{1,9}(?:[.,]\d{1,2})?", re.ASCII)
_HOURS_AND_MINUTES = re.compile(r"(\d{1,4}):([0-5]\d)|(\d\d)([0-5]\d)", re.ASCII)


class UnclearTime(ValueError):
    """The message says why, and how to write it."""


class Moment(NamedTuple):
    turn: int | None = None
    """None counts from the start of the game."""
    step: int | None = None
    after: int = 0
    """Seconds on the game clock."""

    @property
    def anchor(self) -> str:
        """Names the instant that `after` counts from."""
        return f"{self.turn or 0}.{self.step or 0}"

    def __str__(self) -> str:
        """As it can be typed."""
        place = f"turn {self.turn}" + (f" step {self.step}" if self.step else "") if self.turn else "start"
        return f"{place} + {spoken(self.after, units=4)}" if self.after else place


def tidy(text: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", text).lower().translate(_DASHES).split())


@lru_cache(maxsize=16_384)
def read_moment(text: str) -> Moment:
    """`Turn 3`, `T3`, `turn 3 step 2 + 20 min`, `+20m`, `H+2`, `D+1` or `start`."""
    words = tidy(text).rstrip(".")
    found = _MOMENT.fullmatch(words)
    if not found or not words.strip(" ,") or words in ("h", "t", "d", "e"):
        raise UnclearTime(f"{quoted(text)} is not a time that I can read. Write it like Turn 3, T1 + 20 min or +2h.")
    after = _offset(text, found["start"] or "", found["offset"]) if found["offset"] else 0
    turn = int(found["turn"] or 0) or None
    return Moment(turn, (int(found["step"] or 0) or None) if turn else None, after)


def _offset(text: str, start: str, offset: str) -> int:
    clock = _HOURS_AND_MINUTES.fullmatch(offset)
    # 5:00 is five minutes to a timekeeper and five hours to a planner. H+ and a leading zero settle it.
    if clock and start != "d" and (start == "h" or offset.startswith("0")):
        offset = f"{clock[1] or clock[3]}h {clock[2] or clock[4]}m"
    elif clock and clock[1]:
        hours = f"{int(clock[1])}h{clock[2]}m"
        raise UnclearTime(f"{quoted(text)} is ambiguous: hours and minutes, or minutes and seconds? Write +{hours}.")
    elif _NUMBER.fullmatch(offset) and start in ("h", "d"):
        offset = offset.replace(",", ".") + start
    elif _NUMBER.fullmatch(offset):
        question = f"hours, or turns? Write H+{offset} or Turn {offset}" if start == "t" else f"add a unit: +{offset}m"
        raise UnclearTime(f"{quoted(text)} is ambiguous: {question}.")
    try:
        return parse_duration(re.sub(r"(?<=\d),(?=\d)", ".", offset))
    except Refusal:
        days = limits.DURATION_SECONDS // 86400
        hint = f"Write what follows the + like 20m or 1h30m, up to {days} days."
        raise UnclearTime(f"{quoted(text)} is not a time that I can read. {hint}") from None
