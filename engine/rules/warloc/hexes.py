"""The grid: flat-topped hexes numbered column then row, with the even columns half a hex lower."""

from collections.abc import Iterable
from functools import cache, lru_cache
from typing import TypeAlias

Hex: TypeAlias = int
"""Column × 100 + row, so that 714 is the hex printed 0714."""


def label(at: Hex) -> str:
    return f"{at:04d}"


def parse(text: str) -> Hex | None:
    """A spreadsheet or a hurried player drops the leading zero, so three digits will do."""
    return int(text) if text.isascii() and text.isdigit() and len(text) in (3, 4) else None


@cache
def neighbours(at: Hex) -> tuple[Hex, ...]:
    """Clockwise from north. Some may be off the map."""
    lower = 1 - at // 100 % 2
    return at - 1, at + 99 + lower, at + 100 + lower, at + 1, at - 100 + lower, at - 101 + lower


def zones(places: Iterable[Hex]) -> set[Hex]:
    """Rule 7.2: the zones of control of units in these hexes, which are the six hexes around each."""
    return {near for at in places for near in neighbours(at)}


@lru_cache(maxsize=100_000)
def distance(start: Hex, end: Hex) -> int:
    across = abs(start // 100 - end // 100)
    return across + max(0, (abs(half_rows(start) - half_rows(end)) - across) // 2)


def half_rows(at: Hex) -> int:
    """How far down the map a hex lies, in half hexes."""
    return 2 * (at % 100) + 1 - at // 100 % 2


@lru_cache(maxsize=4096)
def line(start: Hex, end: Hex) -> tuple[Hex, ...]:
    """A shortest run of hexes, both ends included, that keeps as close as it can to the straight line."""
    across, down = end // 100 - start // 100, half_rows(end) - half_rows(start)

    def stray(at: Hex) -> int:
        return abs((at // 100 - start // 100) * down - (half_rows(at) - half_rows(start)) * across)

    path = [start]
    while path[-1] != end:
        path.append(min(neighbours(path[-1]), key=lambda at: (distance(at, end), stray(at))))
    return tuple(path)
