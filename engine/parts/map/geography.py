"""The ground: the map as a scenario writes it, the MGRS grid over it, and the chart that a painter draws.

Every board of a game uses the same map. Nothing in this file is secret.
"""

import re
import warnings
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property, lru_cache
from typing import Annotated, Literal, NamedTuple, Self

import mgrs
from mgrs.core import MGRSError
from pydantic import Field, StringConstraints, ValidationInfo, model_validator
from pydantic.json_schema import SkipJsonSchema

from engine.core.scenario import Fault, Name, Section, refuse
from engine.parts.names import did_you_mean, fold
from engine.parts.pictures import Frozen

Position = Name  # a place's name or a grid reference
Point = tuple[int, int]  # metres east and north of the map's south-west corner

PlaceKind = Literal["city", "town", "village", "port", "airfield", "bridge", "beach", "market", "aid", "mast", "site"]
LineKind = Literal["highway", "road", "track", "railway", "river", "border"]
AreaKind = Literal["water", "island", "hills", "forest", "marsh", "fields", "urban"]

SQUARE = 100_000  # metres along one lettered square of the grid
SMALLEST = 1_000
MOST_OBLONG = 3
IMAGE_ENDINGS = (".png", ".jpg", ".jpeg", ".webp")

_REFERENCE = re.compile(
    r"(?:(?P<zone>\d{1,2} ?[A-Z]) ?(?=[A-Z]))?(?:(?P<square>[A-Z]{2}) ?)?(?P<east>\d+)(?: (?P<north>\d+))?", re.ASCII
)


class PositionError(ValueError):
    """A position cannot be found on the map. The message is a sentence for whoever typed it."""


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


class Grid(Frozen):
    """The map's rectangle, in the metres of one UTM zone."""

    zone: int
    hemisphere: str
    west: int
    south: int
    width: int
    height: int

    @classmethod
    def between(cls, southwest: str, northeast: str) -> Self:
        zone, hemisphere, west, south = _corner(southwest)
        far_zone, far_hemisphere, east, north = _corner(northeast)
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
        text = mgrs.MGRS().UTMToMGRS(self.zone, self.hemisphere, self.west + point[0], self.south + point[1])
        return text[:3].lstrip("0"), text[3:5]

    def reference(self, point: Point) -> str:
        """The six-figure reference of a point, such as "EU 123 456"."""
        east, north = (self.west + point[0]) % SQUARE, (self.south + point[1]) % SQUARE
        return f"{self.square(point)[1]} {east // 100:03} {north // 100:03}"

    def point(self, text: str) -> Point | None:
        """The south-west corner of the square that a reference names, or None if the text is no reference."""
        reference = _Reference.parse(text)
        if reference is None:
            return None
        found = [
            (x, y)
            for x in range((reference.east - self.west) % SQUARE, self.width + 1, SQUARE)
            for y in range((reference.north - self.south) % SQUARE, self.height + 1, SQUARE)
            if not reference.square or reference.is_in(*self.square((x, y)))
        ]
        if not found:
            corners = f"{self.reference((0, 0))} to {self.reference((self.width, self.height))}"
            raise PositionError(f"“{text}” is off the map, which runs from {corners}.")
        if len(found) > 1:
            example = self.reference(found[0])
            raise PositionError(f"“{text}” is on this map more than once. Add its square's letters, as in {example}.")
        return found[0]


@lru_cache(maxsize=64)
def _corner(text: str) -> tuple[int, str, int, int]:
    reference = _Reference.parse(text)
    if reference is None or not reference.zone:
        raise PositionError(f"“{text}” is not a full MGRS reference, such as 25S EU 10 20.")
    try:
        # The library only warns of a square that is not in the latitude band given.
        with warnings.catch_warnings(action="error", category=RuntimeWarning):
            zone, hemisphere, east, north = mgrs.MGRS().MGRSToUTM(
                f"{reference.zone:0>3}{reference.square}{reference.east:05}{reference.north:05}"
            )
    except (MGRSError, RuntimeWarning):
        raise PositionError(f"MGRS has no square {reference.zone} {reference.square}. Check the letters.") from None
    return zone, hemisphere, round(east), round(north)


class Spot(Frozen):
    name: str
    kind: PlaceKind
    at: Point


class Course(Frozen):
    name: str
    kind: LineKind
    path: tuple[Point, ...]


class Region(Frozen):
    name: str
    kind: AreaKind
    outline: tuple[Point, ...]
    height: int


class Backdrop(Frozen):
    """A stored image and its corners, which may lie beyond the map's."""

    sha256: str
    southwest: Point
    northeast: Point


class Chart(Frozen):
    """The map with every position worked out."""

    grid: Grid
    places: tuple[Spot, ...]
    lines: tuple[Course, ...]
    areas: tuple[Region, ...]
    backdrop: Backdrop | None = None


class Place(Section):
    name: Name
    kind: PlaceKind = "site"
    at: Position
    aliases: list[Name] = Field(default=[], max_length=20)


class Line(Section):
    name: str = Field(default="", max_length=80)
    kind: LineKind = "road"
    path: list[Position] = Field(min_length=2, max_length=1000)
    aliases: list[Name] = Field(default=[], max_length=20)


class Area(Section):
    name: str = Field(default="", max_length=80)
    kind: AreaKind
    outline: list[Position] = Field(min_length=3, max_length=1000)
    height: int = Field(default=300, ge=1, le=9000)  # metres, for hills
    aliases: list[Name] = Field(default=[], max_length=20)


class MapImage(Section):
    """A designer's own map, north up, from the scenario's zip. Its corners are the map's unless it gives others."""

    file: Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=200)]
    southwest: Position | None = None
    northeast: Position | None = None
    sha256: SkipJsonSchema[str] = ""  # taken from the zip, and kept so that the stored scenario stands alone

    @model_validator(mode="after")
    def _is_in_the_zip(self, info: ValidationInfo) -> Self:
        files = (info.context or {}).get("files")
        if files is not None:
            self.sha256 = files.get(self.file, "")
        if not self.file.lower().endswith(IMAGE_ENDINGS):
            refuse([(("file",), f"“{self.file}” is not a PNG, JPEG or WebP image.")])
        if not self.sha256:
            hint = did_you_mean(self.file, files or ()) or " Put the scenario and its image in one zip."
            refuse([(("file",), f"There is no file “{self.file}” with this scenario.{hint}")])
        return self


class Gazetteer:
    """Finds positions on one map."""

    def __init__(self, grid: Grid, places: Sequence[Place]) -> None:
        self.grid = grid
        self._places = {fold(name): place for place in places for name in (*place.aliases, place.name)}
        self.find = lru_cache(maxsize=1024)(self._find)

    def _find(self, position: str) -> Point:
        place = self._places.get(fold(position))
        point = self.grid.point(place.at if place else position)
        if point is None:
            hint = did_you_mean(position, dict.fromkeys(place.name for place in self._places.values()))
            raise PositionError(f"“{position}” is neither a place on the map nor a grid reference.{hint}")
        return point

    def faults(self, positions: Iterable[tuple[tuple[str | int, ...], str]]) -> Iterator[Fault]:
        for keys, position in positions:
            try:
                self.find(position)
            except PositionError as error:
                yield keys, str(error)


class Map(Section):
    southwest: Position
    northeast: Position
    image: MapImage | None = None
    places: list[Place] = Field(default=[], max_length=300)
    lines: list[Line] = Field(default=[], max_length=300)
    areas: list[Area] = Field(default=[], max_length=300)

    def gazetteer(self) -> Gazetteer:
        return self._gazetteer

    def chart(self) -> Chart:
        return self._chart

    @cached_property
    def _gazetteer(self) -> Gazetteer:
        return Gazetteer(Grid.between(self.southwest, self.northeast), self.places)

    @cached_property
    def _chart(self) -> Chart:
        gazetteer = self.gazetteer()
        find = gazetteer.find
        return Chart(
            grid=gazetteer.grid,
            places=tuple(Spot(name=p.name, kind=p.kind, at=find(p.name)) for p in self.places),
            lines=tuple(Course(name=c.name, kind=c.kind, path=tuple(map(find, c.path))) for c in self.lines),
            areas=tuple(
                Region(name=a.name, kind=a.kind, outline=tuple(map(find, a.outline)), height=a.height)
                for a in self.areas
            ),
            backdrop=self._backdrop(self.image, gazetteer.grid) if self.image else None,
        )

    def _backdrop(self, image: MapImage, grid: Grid) -> Backdrop:
        corners = []
        for reference in (image.southwest or self.southwest, image.northeast or self.northeast):
            zone, hemisphere, east, north = _corner(reference)
            if (zone, hemisphere) != (grid.zone, grid.hemisphere):
                raise PositionError("The image's corners must be in the same UTM zone as the map's.")
            corners.append((east - grid.west, north - grid.south))
        (west, south), (east, north) = corners
        if west >= east or south >= north:
            raise PositionError("The image's north-east corner must be north and east of its south-west corner.")
        if east <= 0 or north <= 0 or west >= grid.width or south >= grid.height:
            raise PositionError("The image lies wholly off the map. Check its corners.")
        return Backdrop(sha256=image.sha256, southwest=(west, south), northeast=(east, north))

    @model_validator(mode="after")
    def _everything_is_on_the_map(self) -> Self:
        # In stages, because one bad corner or place would be reported again by everything that uses it.
        refuse(self._corner_faults())
        refuse(self._place_faults())
        positions: list[tuple[tuple[str | int, ...], str]] = []
        for i, line in enumerate(self.lines):
            positions += [(("lines", i, "path", j), position) for j, position in enumerate(line.path)]
        for i, area in enumerate(self.areas):
            positions += [(("areas", i, "outline", j), position) for j, position in enumerate(area.outline)]
        refuse(self.gazetteer().faults(positions))
        return self

    def _corner_faults(self) -> Iterator[Fault]:
        key = "southwest"
        try:
            _corner(self.southwest)
            key = "northeast"
            grid = Grid.between(self.southwest, self.northeast)
            key = "image"
            if self.image:
                self._backdrop(self.image, grid)
        except PositionError as error:
            yield (key,), str(error)

    def _place_faults(self) -> Iterator[Fault]:
        grid = Grid.between(self.southwest, self.northeast)
        owners: dict[str, int] = {}
        for i, place in enumerate(self.places):
            for name in (place.name, *place.aliases):
                if owners.setdefault(fold(name), i) != i:
                    yield ("places", i, "name"), f"Two places are called “{name}”. Rename one."
            try:
                if grid.point(place.at) is None:
                    example = grid.reference((grid.width // 2, grid.height // 2))
                    yield ("places", i, "at"), f"“{place.at}” is not a grid reference, such as {example}."
            except PositionError as error:
                yield ("places", i, "at"), str(error)
