"""Latitude and longitude, as people paste them."""

import re
import unicodedata
from collections.abc import Sequence
from typing import NamedTuple

from engine.core.refusal import Reading, Refusal, Unclear, listed


class PositionError(ValueError):
    """A position cannot be found on the map. The message is a sentence for whoever typed it."""

    def refusal(self) -> Refusal:
        return Refusal(str(self))


class Namesakes(PositionError):
    """Words that fit several positions. A file is told how to write each, and a person is asked which."""

    def __init__(self, question: str, words: str, readings: Sequence[Reading]) -> None:
        super().__init__(f"{question} Write {listed((f'“{reading.plainly}”' for reading in readings), 'or')}.")
        self.question, self.words, self.readings = question, words, readings

    def refusal(self) -> Refusal:
        return Unclear(self.question, self.words, self.readings)


class Degrees(NamedTuple):
    lat: float
    lon: float

    def written(self, places: int = 2) -> str:
        """Such as `59.38N 28.19E`."""
        north, east = "S" if self.lat < 0 else "N", "W" if self.lon < 0 else "E"
        return f"{abs(self.lat):.{places}f}{north} {abs(self.lon):.{places}f}{east}"


_LONGEST = 80
_SIGNS = str.maketrans(dict.fromkeys("−–—‐‑", "-") | dict.fromkeys("°º˚′’‘'`´″”“\":", " ") | dict.fromkeys("()[]", ""))
_NUMBER = r"\d{1,7}(?:[.,]\d+)?"
_ANGLE = rf"({_NUMBER}(?:[ -]{_NUMBER}){{0,2}})"
_GAP = r" ?[,;/]? ?"
_LETTERS_LAST = re.compile(rf"{_ANGLE} ?([NSEW]){_GAP}{_ANGLE} ?([NSEW])", re.ASCII)
_LETTERS_FIRST = re.compile(rf"([NSEW]) ?{_ANGLE}{_GAP}([NSEW]) ?{_ANGLE}", re.ASCII)
# Two whole numbers with only a space between them are a grid reference.
_SIGNED = [
    re.compile(rf"([-+]?\d{{1,3}}{first}){gap}([-+]?\d{{1,3}}{second})", re.ASCII)
    for first, gap, second in (
        (r"(?:\.\d+)?", r"(?: ?[;/] ?| ?, )", r"(?:\.\d+)?"),
        (r"\.\d+", "[ ,]", r"(?:\.\d+)?"),
        ("", "[ ,]", r"\.\d+"),
        (r",\d+", r"(?: ?[;/] ?|,? )", r",\d+"),
    )
]


def read_degrees(text: str) -> Degrees | None:
    """`54.687, 25.280`, `54°41′N 25°17′E` or `5441N 02517E`. None if the text is nothing like these."""
    if len(text) > _LONGEST:
        return None
    words = " ".join(unicodedata.normalize("NFKC", text.translate(_SIGNS)).upper().split())
    if match := _LETTERS_LAST.fullmatch(words):
        angles = {match[2]: match[1], match[4]: match[3]}
    elif match := _LETTERS_FIRST.fullmatch(words):
        angles = {match[1]: match[2], match[3]: match[4]}
    elif match := next(filter(None, (pattern.fullmatch(words) for pattern in _SIGNED)), None):
        return _on_earth(text, *(float(number.replace(",", ".")) for number in match.groups()))
    else:
        return None
    signed = {letter: _angle(text, angle, letter) * (-1 if letter in "SW" else 1) for letter, angle in angles.items()}
    lat, lon = signed.get("N", signed.get("S")), signed.get("E", signed.get("W"))
    if lat is None or lon is None:
        raise PositionError(f"“{text}” needs one of N and S, and one of E and W.")
    return _on_earth(text, lat, lon)


def _angle(text: str, angle: str, letter: str) -> float:
    parts = re.split("[ -]", angle.replace(",", "."))
    digits = 2 if letter in "NS" else 3
    if not parts[1:] and (run := re.fullmatch(rf"(\d{{{digits}}})(\d\d(?:\.\d+)?)(\d\d(?:\.\d+)?)??", parts[0])):
        parts = [part for part in run.groups() if part]
    if any(float(part) >= 60 for part in parts[1:]):
        raise PositionError(f"“{text}” is not a position: minutes and seconds must be less than 60.")
    return sum(float(part) / 60.0**place for place, part in enumerate(parts))


def _on_earth(text: str, lat: float, lon: float) -> Degrees:
    if abs(lat) > 90 or abs(lon) > 180:
        raise PositionError(f"“{text}” is not on Earth. Latitude comes first, up to 90; then longitude, up to 180.")
    return Degrees(lat, lon)
