"""The points, lines and areas of one layer, held to the limits as they are read."""

import re
from array import array
from collections.abc import Sequence
from typing import Any, Literal

from bot.files.problems import FileError, Problem, quote
from engine.parts.map.chart import Figure
from engine.parts.pictures import Rgb

MOST_POINTS = 200_000
"""In all of a map's layers together."""
MOST_FIGURES = 20_000
TOO_MANY_POINTS = f"The layers have more points than the limit, {MOST_POINTS:,}. Cut them to the map, or simplify them."

Form = Literal["point", "line", "area"]

_UNPRINTABLE = re.compile(r"[\x00-\x1f\x7f\ud800-\udfff]")
_FEWEST = {"point": 1, "line": 2, "area": 3}
# The values of OpenStreetMap's tags, since most roads and rivers are exported from there.
_KINDS = {
    "highway": "motorway trunk primary",
    "road": "secondary tertiary residential unclassified",
    "track": "path footway service",
    "railway": "rail",
    "river": "stream canal",
    "border": "administrative boundary",
    "water": "lake reservoir",
    "forest": "wood",
    "marsh": "wetland",
    "fields": "farmland meadow",
    "urban": "industrial commercial",
    "village": "hamlet",
    "airfield": "aerodrome airport",
}
_KIND_OF = {word: kind for kind, words in _KINDS.items() for word in words.split()}


class Collector:
    def __init__(self, file: str, points_so_far: int) -> None:
        self.file, self.points = file, points_so_far
        self.figures: list[Figure] = []
        self.remarks: list[Problem] = []

    def fault(self, where: str, message: str) -> FileError:
        return FileError([self._problem(where, message)])

    def remark(self, where: str, message: str) -> None:
        """Once for each kind of thing."""
        if all(remark.message != message for remark in self.remarks):
            self.remarks.append(self._problem(where, message))

    def _problem(self, where: str, message: str) -> Problem:
        return Problem(f"file {quote(self.file)}, {where}".removesuffix(", "), message)

    def add(self, where: str, form: Form, paths: Sequence[Sequence[Any]], look: "Look") -> None:
        """Each path is a list of longitude and latitude pairs."""
        self.points += sum(map(len, paths))
        if self.points > MOST_POINTS:
            raise self.fault(where, TOO_MANY_POINTS)
        if len(self.figures) >= MOST_FIGURES:
            raise self.fault(where, f"It has more points, lines and areas than the limit, {MOST_FIGURES:,} a file.")
        if not any(paths):
            return
        if min(map(len, paths)) < _FEWEST[form]:
            raise self.fault(where, f"{'An' if form == 'area' else 'A'} {form} needs at least {_FEWEST[form]} points.")
        flat = [self._flat(where, [*path, path[0]] if form == "area" else path) for path in paths]
        kind = "urban" if (form, look.kind) == ("area", "residential") else _KIND_OF.get(look.kind, look.kind)
        self.figures.append(Figure(form, flat, look.name, kind, look.colour))

    def _flat(self, where: str, path: Sequence[Any]) -> Sequence[float]:
        flat = array("d")
        for position in path:
            try:
                lon, lat = map(float, position[:2] if isinstance(position, list | tuple) else ())
            except (TypeError, ValueError, OverflowError):
                raise self.fault(where, f"{quote(str(position)[:80])} is not a longitude and a latitude.") from None
            if not (abs(lon) <= 360 and abs(lat) <= 90.001):
                advice = "Longitude comes first, then latitude. Save the layer in degrees (WGS 84, EPSG:4326)."
                raise self.fault(where, f"{lon:g}, {lat:g} is not on Earth. {advice}")
            flat.extend((lon, max(min(lat, 90), -90)))
        return flat


class Look:
    """What a file says of a figure besides its shape."""

    def __init__(self, name: object, kind: object, colour: Rgb | None) -> None:
        words = str(name)[:400] if isinstance(name, str | int) else ""
        self.name = " ".join(_UNPRINTABLE.sub(" ", words).split())[:76]  # with room for a number, if it comes twice
        self.kind = kind.strip().lower().removesuffix("_link") if isinstance(kind, str) else ""
        self.colour = colour
