"""The map's rectangle, and the references that name a point on it: MGRS, or degrees."""

import re
import warnings
from contextlib import suppress
from functools import lru_cache
from importlib import import_module
from types import ModuleType
from typing import NamedTuple, Self

from engine.parts.map.degrees import Degrees, PositionError, read_degrees
from engine.parts.map.plane import Plane

Point = tuple[int, int]  # metres east and north of the map's south-west corner

NOWHERE: Point = (-1, -1)
"""Where a token stands that has no position, such as the public at home."""
SQUARE = 100_000  # metres along one lettered square of the grid
SMALLEST = 1_000
MOST_OBLONG = 3

_REFERENCE = re.compile(
    r"(?:(?P<zone>\d{1,2} ?[A-Z]) ?(?=[A-Z]))?(?:(?P<square>[A-Z]{2}) ?)?(?P<east>\d+)(?: (?P<north>\d+))?", re.ASCII
)
_POLAR = re.compile(r"([ABYZ]) ?([A-Z]{2}) ?(\d{4,10}|\d{2,5} \d{2,5})", re.ASCII)
# No projection reaches the whole Earth, so a point off the map keeps its degrees, made negative to tell it apart.
_FAR, _FAR_STEPS = 200, 100_000


def _mgrs() -> ModuleType:
    """It takes 2 MB, which a game without a map does not need."""
    return import_module("mgrs")


class _Reference(NamedTuple):
    zone: str
    square: str
    east: int
    north: int

    @classmethod
    def parse(cls, text: str) -> Self | None:
        match = _REFERENCE.fullmatch(" ".join(text.upper().split()))
        if not match:
            return None
        east, north = match["east"], match["north"]
        if north is None:
            east, north = east[: len(east) // 2], east[len(east) // 2 :]
        if len(east) != len(north) or not 2 <= len(east) <= 5:
            raise PositionError(
                f"“{text}” is not a grid reference: it needs 4, 6, 8 or 10 digits, half east and half north."
            )
        precision = 10 ** (5 - len(east))
        zone = (match["zone"] or "").replace(" ", "").lstrip("0")
        return cls(zone, match["square"] or "", int(east) * precision, int(north) * precision)

    def is_in(self, zone: str, square: str) -> bool:
        return self.square == square and self.zone in ("", zone)


class OffTheMap(PositionError):
    """`point` is where it lies all the same, if that is known."""

    def __init__(self, sentence: str, point: Point | None) -> None:
        super().__init__(sentence)
        self.point = point


class Grid(Plane):
    """The map's rectangle, and the names of the points on it."""

    @classmethod
    def between(cls, southwest: str, northeast: str) -> Self:
        zone, hemisphere, west, south = utm_of(southwest)
        far_zone, far_hemisphere, east, north = utm_of(northeast)
        width, height = east - west, north - south
        if (zone, hemisphere) != (far_zone, far_hemisphere):
            raise PositionError("Both corners of the map must be in one UTM zone, on one side of the equator.")
        if min(width, height) < SMALLEST:
            raise PositionError("The north-east corner must be at least 1 km north and east of the south-west corner.")
        if max(width, height) > MOST_OBLONG * min(width, height):
            raise PositionError(f"The map's long side may be at most {MOST_OBLONG} times its short side.")
        if max(width, height) > 5 * SQUARE:
            raise PositionError("The map may be at most 500 km across.")
        return cls(zone=zone, hemisphere=hemisphere, west=west, south=south, width=width, height=height)

    def square(self, point: Point) -> tuple[str, str]:
        """The grid zone and the 100 km square of a point, such as ("25S", "EU")."""
        text = _mgrs().MGRS().UTMToMGRS(self.zone, self.hemisphere, self.west + point[0], self.south + point[1])
        return text[:3].lstrip("0"), text[3:5]

    def reference(self, point: Point) -> str:
        """The six-figure reference of a point, such as "EU 123 456"; or its degrees, where there is no such grid."""
        if point == NOWHERE:
            return "nowhere"
        if self.projection != "utm" or min(point) < 0:
            return self.degrees(point).written(4 if self.width < 20_000 else 3 if self.width < 2 * SQUARE else 2)
        east, north = (self.west + point[0]) % SQUARE, (self.south + point[1]) % SQUARE
        return f"{self.square(point)[1]} {east // 100:03} {north // 100:03}"

    def exactly(self, point: Point) -> str:
        """A point of the map to the metre, as it can be typed."""
        if self.projection != "utm":
            return self.degrees(point).written(5)
        east, north = (self.west + point[0]) % SQUARE, (self.south + point[1]) % SQUARE
        return f"{self.square(point)[1]} {east:05} {north:05}"

    @property
    def middle(self) -> Point:
        return self.width // 2, self.height // 2

    def holds(self, point: Point) -> bool:
        return 0 <= point[0] <= self.width and 0 <= point[1] <= self.height

    def place(self, where: Degrees) -> Point:
        """The point at a latitude and longitude, which may be off the map."""
        from engine.parts.map import earth

        x, y = earth.to_map(self, (where.lon, where.lat))[0]
        if -1 <= x <= self.width + 1 and -1 <= y <= self.height + 1:
            return min(max(round(x), 0), self.width), min(max(round(y), 0), self.height)
        return round((where.lon - _FAR) * _FAR_STEPS), round((where.lat - _FAR) * _FAR_STEPS)

    def degrees(self, point: Point) -> Degrees:
        from engine.parts.map import earth

        if min(point) < 0:
            return Degrees(point[1] / _FAR_STEPS + _FAR, point[0] / _FAR_STEPS + _FAR)
        return earth.nearest_on_earth(self, point)

    def carried(self, point: Point, source: "Grid") -> Point:
        """A point of another map, on this one."""
        return point if point == NOWHERE or source == self else self.place(source.degrees(point))

    def off_the_map(self, text: str, point: Point | None = None) -> OffTheMap:
        if self.projection == "utm":
            extent = f"runs from {self.reference((0, 0))} to {self.reference((self.width, self.height))}"
        else:
            extent = f"is {self.width // 1000:,} km across, around {self.reference(self.middle)}"
        return OffTheMap(f"“{text}” is off the map, which {extent}.", point)

    def point(self, text: str) -> Point | None:
        """Where degrees are, or the south-west corner of the square that a reference names. None if it is neither."""
        where = read_degrees(text)
        reference = None if where else _Reference.parse(text)
        if reference and self.projection == "utm" and reference.zone[:-1] in ("", str(self.zone)):
            return self._in_own_zone(reference, text)
        try:
            where = where or coordinates(text)
        except PositionError:
            if reference and self.projection == "utm":
                raise self.off_the_map(text) from None
            raise
        if where is None:
            return None
        if not self.holds(point := self.place(where)):
            raise self.off_the_map(text, point)
        return point

    def _in_own_zone(self, reference: _Reference, text: str) -> Point:
        found = [
            (x, y)
            for x in range((reference.east - self.west) % SQUARE, self.width + 1, SQUARE)
            for y in range((reference.north - self.south) % SQUARE, self.height + 1, SQUARE)
            if not reference.square or reference.is_in(*self.square((x, y)))
        ]
        if not found:
            where = None
            with suppress(PositionError):
                where = coordinates(text)
            raise self.off_the_map(text, where and self.place(where))
        if len(found) > 1:
            example = self.reference(found[0])
            raise PositionError(f"“{text}” is on this map more than once. Add its square's letters, as in {example}.")
        return found[0]


@lru_cache(maxsize=64)
def utm_of(text: str) -> tuple[int, str, int, int]:
    reference = _Reference.parse(text)
    if reference is None or not reference.zone:
        raise PositionError(f"“{text}” is not a full MGRS reference, such as 25S EU 10 20.")
    try:
        # The library only warns of a square that is not in the latitude band given.
        with warnings.catch_warnings(action="error", category=RuntimeWarning):
            full = f"{reference.zone:0>3}{reference.square}{reference.east:05}{reference.north:05}"
            zone, hemisphere, east, north = _mgrs().MGRS().MGRSToUTM(full)
    except (_mgrs().core.MGRSError, RuntimeWarning):
        raise PositionError(f"MGRS has no square {reference.zone} {reference.square}. Check the letters.") from None
    return zone, hemisphere, round(east), round(north)


def is_reference(text: str) -> bool:
    return read_degrees(text) is None and _Reference.parse(text) is not None


def coordinates(text: str) -> Degrees | None:
    """Degrees, or a full MGRS reference, anywhere on Earth. None if the text is neither."""
    if where := read_degrees(text):
        return where
    if polar := _POLAR.fullmatch(" ".join(text.upper().split())):
        full = "".join(polar.groups()).replace(" ", "")
    elif reference := _Reference.parse(text):
        utm_of(text)
        full = f"{reference.zone:0>3}{reference.square}{reference.east:05}{reference.north:05}"
    else:
        return None
    try:
        return Degrees(*_mgrs().MGRS().toLatLon(full))
    except _mgrs().core.MGRSError:
        raise PositionError(f"“{text}” is not an MGRS reference. Check its letters and digits.") from None


def full_reference(where: Degrees) -> str:
    """To the metre, such as `35VNF6761382666`."""
    return str(_mgrs().MGRS().toMGRS(where.lat, where.lon)).strip()
