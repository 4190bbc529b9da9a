"""Durations as people type and read them."""

import math
import re
import unicodedata

from engine.core import limits
from engine.core.refusal import Reading, Refusal, Unclear, quoted

DAY = 86400
_UNITS = {
    **dict.fromkeys(("s", "sec", "secs", "second", "seconds"), 1),
    **dict.fromkeys(("m", "mn", "min", "mins", "minute", "minutes"), 60),
    **dict.fromkeys(("h", "hr", "hrs", "hour", "hours"), 3600),
    **dict.fromkeys(("d", "day", "days"), DAY),
    **dict.fromkeys(("w", "wk", "wks", "week", "weeks"), 7 * DAY),
    "fortnight": 14 * DAY,
}
_ONES = "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen"
_NUMBERS = {
    **{word: number for number, word in enumerate(_ONES.split(), 1)},
    "twenty": 20,
    "thirty": 30,
    "forty": 40,
    "fifty": 50,
    "sixty": 60,
    "ninety": 90,
    "a": 1,
    "an": 1,
}
_FILLER = re.compile(r"^(?:by|for) |^\+|\b(?:more|extra|longer|please)\b|[.!]$")
_IN_FIGURES = (
    (r"\banother (?=[a-z]+$)", "1 "),
    (r"\banother\b", ""),
    (r"\b(?:half an?|an? half|half)[ -](?=[a-z])", "0.5 "),
    (r"\bthree quarters of an? ", "0.75 "),
    (r"\b(?:an? )?quarter(?: of an?)? ", "0.25 "),
    (r"\b(?:a )?couple(?: of)? ", "2 "),
    (r"(?<=\d),(?=\d{3}(?!\d))", ""),
    (r"(?<=\d),(?=\d)", "."),
    (r"(?<!\d)\.(?=\d)", "0."),
    (r"(?<=\d) 1/2", ".5"),
    (r"\b1/2", "0.5"),
)
_PART = re.compile(r"\s*([0-9]+(?:\.[0-9]+)?)[\s-]*([a-z]+)\.?\s*(?:,|and\b)?")
_CLOCK = re.compile(r"(?:([0-9]+):)?([0-9]+):([0-5][0-9]) ?([a-z]*)")
_LONGEST_TEXT = 100


def parse_duration(text: str, *, by_message: bool = False) -> int:
    """Seconds in `90s`, `5m`, `1h30`, `2d`, `half an hour` or `5:00`.

    Live, `5:00` is five minutes, as a countdown shows it. By message it may as well be five hours, and is asked about.
    """
    words = _in_figures(text) if len(text) <= _LONGEST_TEXT else ""
    _ask_if_unclear(text, words, by_message)
    seconds = sum(number * unit for number, unit in _parts(text, words, by_message))
    if seconds > limits.DURATION_SECONDS:
        raise Refusal(f"A duration can be at most {limits.DURATION_SECONDS // DAY} days.")
    return round(seconds)


def is_duration(text: str) -> bool:
    """Whether it names its units, so that it is no date or time of day."""
    words = _in_figures(text)
    return _read_parts(words) is not None and not re.search(r"\d$", words)


def whole_days(text: str) -> int:
    """How many days a duration names as days or weeks. They keep the time of day, which `24h` does not."""
    return int(sum(number * unit for number, unit in _read_parts(_in_figures(text)) or () if unit >= DAY) // DAY)


def _in_figures(text: str) -> str:
    words = re.sub(r"(\d*) ?([¼½¾])", lambda m: f" {int(m[1] or 0) + unicodedata.numeric(m[2])}", text.lower())
    words = " ".join(_FILLER.sub("", words.strip()).split())
    words = re.sub(r"([a-z]+) and a half$", r"\1 0.5 \1", words)
    for pattern, figures in _IN_FIGURES:
        words = re.sub(pattern, figures, words)
    words = re.sub(r"\b[a-z]+\b", lambda word: str(_NUMBERS.get(word[0], word[0])), words)
    words = re.sub(r"\b([2-9])0[ -]([1-9])(?= [a-z])", r"\1\2", words)
    return re.sub(r"(\d) and 0\.5", r"\1.5", words).strip()


def _ask_if_unclear(text: str, words: str, by_message: bool) -> None:
    if re.fullmatch(r"[0-9]{1,3}", words) and int(words):
        units = ("h", "d") if by_message else ("min", "s")
        _ask(text, f"{quoted(text)} is not a duration until it has a unit.", *(f"{words} {unit}" for unit in units))
    if dotted := re.fullmatch(r"([0-9]+)\.(15|30|45) ?h[a-z]*", words):
        _ask(text, "", f"{dotted[1]} h {dotted[2]} min", spoken(float(f"{dotted[1]}.{dotted[2]}") * 3600))
    clock = _CLOCK.fullmatch(words)
    if by_message and clock and not (clock[1] or clock[4] or _counts_days_in_hours(clock)):
        first, second = int(clock[2]), int(clock[3])
        _ask(text, "", spoken(first * 3600 + second * 60, 3), spoken(first * 60 + second, 3))


def _ask(text: str, question: str, one: str, other: str) -> None:
    if one != other:
        question = question or f"Is {quoted(text)} {one} or {other}?"
        raise Unclear(question, text, [Reading(length, length.replace(" ", "")) for length in (one, other)])


def _counts_days_in_hours(clock: re.Match[str]) -> bool:
    return clock[2] in ("24", "36", "48", "72", "96") and clock[3] == "00"


def _parts(text: str, words: str, by_message: bool) -> list[tuple[float, int]]:
    if clock := _CLOCK.fullmatch(words):
        unit = 60 if clock[1] else _UNITS.get(clock[4]) if clock[4] else 3600 if by_message else 60
        if unit in (60, 3600):
            return [(int(clock[1] or 0), 3600), (int(clock[2]), unit), (int(clock[3]), unit // 60)]
    if parts := _read_parts(words):
        return parts
    raise Refusal(f"{quoted(text)} is not a duration. Write it like 90s, 5m, 1h30m or 2d.")


def _read_parts(words: str) -> list[tuple[float, int]] | None:
    """Each number with its unit in seconds. Two figures after hours are minutes, and after minutes, seconds."""
    parts: list[tuple[float, int]] = []
    position = 0
    while (part := _PART.match(words, position)) and part[2] in _UNITS:
        parts.append((float(part[1]), _UNITS[part[2]]))
        position = part.end()
    if parts and parts[-1][1] in (60, 3600) and re.fullmatch(r"[0-5][0-9]", words[position:]):
        return [*parts, (int(words[position:]), parts[-1][1] // 60)]
    return parts if parts and position == len(words) else None


def whole_seconds(seconds: float) -> int:
    """Round up as a countdown does, without letting a floating-point crumb add a second."""
    return max(0, math.ceil(seconds - 0.001))


def spoken(seconds: float, units: int = 2) -> str:
    """`45 s`, `5 min`, `4 min 30 s`, `1 h 30 min`, `2 d`: only the largest `units`."""
    left = whole_seconds(seconds)
    parts = []
    for size, unit in ((DAY, "d"), (3600, "h"), (60, "min"), (1, "s")):
        number, left = divmod(left, size)
        if number:
            parts.append(f"{number} {unit}")
    return " ".join(parts[:units]) or "0 s"
