"""Finishing the name of a place as it is typed. Only the typist's own board is searched."""

import re
from collections.abc import Callable, Collection, Iterator

from engine.parts.map.view import GroundView
from engine.parts.names import fold

MOST = 20
_LONGEST_NAME = 4  # words
_FIELD = re.compile(r"(?<!\S)([\w-]+)=")

Finder = Callable[[str], list[str]]
"""The names that start with some words."""


def on_board(ground: GroundView) -> Finder:
    def starting_with(start: str) -> list[str]:
        chart = ground.map.chart()
        names = [*chart.names(), *(token.label for token in ground.tokens)]
        own = [name for name in names if fold(name).startswith(fold(start))]
        if not chart.atlas:
            return own
        from engine.parts.map.atlas import search

        return [*own, *search.starting_with(start, chart.grid, MOST)]

    return starting_with


def on_earth(start: str) -> list[str]:
    from engine.parts.map.atlas import search

    return search.starting_with(start, None, MOST)


def finished(typed: str, fields: Collection[str], find: Finder, *, bare: bool) -> list[str]:
    """Whole lines, if the last words typed are in one of these fields. `bare` if it needs no name."""
    named = list(_FIELD.finditer(typed))
    if not (named[-1][1].lower() in fields if named else bare):
        return []
    for start in _starts(typed, named[-1].end() if named else len(typed.split()[0])):
        before = typed[:start]
        if names := list(dict.fromkeys(find(typed[start:])))[:MOST]:
            return [before + _written(name, before) for name in names]
    return []


def _starts(typed: str, first: int) -> Iterator[int]:
    """Where the name may begin, earliest first."""
    words = list(re.finditer(r'[^\s",]+', typed[first:]))
    return (first + word.start() for word in words[-_LONGEST_NAME:] if not typed.endswith('"'))


def _written(name: str, before: str) -> str:
    if before.count('"') % 2:
        return f'{name}"'
    return f'"{name}"' if before.endswith("=") and " " in name else name
