"""The map as a scenario writes it. Every board of a game uses the same map, and nothing in this file is secret."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Annotated, Any, Literal, Self

from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    PrivateAttr,
    StringConstraints,
    ValidationInfo,
    model_validator,
)
from pydantic.json_schema import SkipJsonSchema

from engine.core.memory import shared
from engine.core.scenario import Fault, Name, Section, one_is_a_list, refuse
from engine.parts.colours import rgb
from engine.parts.map import framing
from engine.parts.map.atlas import COARSE_BELOW
from engine.parts.map.chart import AreaKind, Backdrop, Chart, Course, Feature, Figure, LineKind, PlaceKind, Region, Spot
from engine.parts.map.degrees import PositionError
from engine.parts.map.gazetteer import Gazetteer
from engine.parts.map.grid import Grid, Point
from engine.parts.map.images import placed
from engine.parts.map.landmarks import on_the_chart
from engine.parts.names import did_you_mean, fold

Position = Name  # a place's name, a grid reference or degrees
FileName = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=200)]

IMAGE_ENDINGS = (".png", ".jpg", ".jpeg", ".webp")
MOST_LAYERS = 10

_WAYS = (("region",), ("around", "across"), ("southwest", "northeast"))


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

    file: FileName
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


def _is_a_colour(colour: str) -> str:
    rgb(colour)
    return colour


class Layer(Section):
    """A GeoJSON, KML or KMZ file in the scenario's zip. `kind` and `colour` go for all in it that gives none itself."""

    file: FileName
    kind: Literal[PlaceKind, LineKind, AreaKind] | None = None
    colour: Annotated[Name, AfterValidator(_is_a_colour)] | None = None
    _figures: Sequence[Figure] = PrivateAttr(default=())

    @model_validator(mode="after")
    def _is_in_the_zip(self, info: ValidationInfo) -> Self:
        context = info.context or {}
        if "written" in context:  # the map is being changed at the table, and its files have been read
            layers: list[Layer] = context["written"].map.layers if context["written"].map else []
            self._figures = next((layer._figures for layer in layers if layer.file == self.file), ())
        elif self.file in context.get("files", ()):
            self._figures = context["read_layer"](self.file)
        else:
            hint = did_you_mean(self.file, context.get("files", ())) or " Put the scenario and its layers in one zip."
            refuse([(("file",), f"There is no file “{self.file}” with this scenario.{hint}")])
        return self

    def figures(self) -> list[Figure]:
        kind, colour = self.kind or "", rgb(self.colour) if self.colour else None
        return [figure._replace(kind=figure.kind or kind, colour=figure.colour or colour) for figure in self._figures]


def _file_alone(value: Any) -> Any:
    return {"file": value} if isinstance(value, str) else value


LayerEntry = Annotated[Layer, BeforeValidator(_file_alone, json_schema_input_type=Layer | str)]


class Map(Section):
    region: Annotated[list[Position], Field(max_length=50), BeforeValidator(one_is_a_list)] = []
    around: Position | None = None
    across: Name | None = None
    southwest: Position | None = None
    northeast: Position | None = None
    atlas: bool | None = None  # by default, on with `region` or `around`
    borders: bool = True  # the atlas's own
    cropped: bool = False  # what lies outside the frame is no mistake
    image: MapImage | None = None
    layers: Annotated[list[LayerEntry], Field(max_length=MOST_LAYERS), BeforeValidator(one_is_a_list)] = []
    places: list[Place] = Field(default=[], max_length=300)
    lines: list[Line] = Field(default=[], max_length=300)
    areas: list[Area] = Field(default=[], max_length=300)

    @property
    def has_atlas(self) -> bool:
        return bool(self.region or self.around) if self.atlas is None else self.atlas

    @property
    def grid(self) -> Grid:
        return self._framed[0]

    def doubts(self) -> Iterator[str]:
        """What will not stop a game, but may not be what the designer expects."""
        if self.has_atlas and self.grid.width < COARSE_BELOW and not (self.image or self.layers):
            yield (
                f"The atlas is coarse below {COARSE_BELOW // 1000} km across: its coasts and borders may be out by a "
                "kilometre or more, and it has no roads or villages. Add layers or an image of your own."
            )
        if self.layers and not any(self._layered):
            yield "Nothing in the layers lies on the map. Check its frame, and that longitude comes first in the files."

    def gazetteer(self) -> Gazetteer:
        return self._gazetteer

    def chart(self) -> Chart:
        return self._chart

    @cached_property
    def landmarks(self) -> list[tuple[str, Point]]:
        """By folded name. Do not change the list."""
        return on_the_chart(self.chart(), self.places, self.lines, self.areas, cropped=self.cropped)

    @cached_property
    def _framed(self) -> framing.Framed:
        if self.region:
            return framing.of_region(tuple(self.region))
        if self.around and self.across:
            return framing.of_spot(self.around, self.across)
        return framing.of_corners(self.southwest or "", self.northeast or "", atlas=self.has_atlas)

    @cached_property
    def _layered(self) -> tuple[list[Spot], list[Feature]]:
        if not self.layers:
            return [], []
        from engine.parts.map import layers

        figures = [figure for layer in self.layers for figure in layer.figures()]
        try:
            return layers.spots(self.grid, figures), layers.features(self.grid, figures)
        except PositionError as error:
            largest = max(self.layers, key=lambda layer: sum(len(p) for one in layer.figures() for p in one.paths))
            raise PositionError(f"{error} The largest layer is “{largest.file}”.") from None

    @cached_property
    def _gazetteer(self) -> Gazetteer:
        spots, features = self._layered
        things: list[Spot | Feature] = [*features, *spots]
        marked = {thing.name: thing.at for thing in things if thing.name}
        return Gazetteer(self.grid, self.places, marked, atlas=self.has_atlas, cropped=self.cropped)

    @cached_property
    def _chart(self) -> Chart:
        find, grid, (spots, features) = self.gazetteer().find, self.grid, self._layered
        own = {fold(place.name) for place in self.places}
        places = [Spot(name=p.name, kind=p.kind, at=find(p.name)) for p in self.places]
        places += [spot for spot in spots if fold(spot.name) not in own]
        lines = tuple(Course(name=c.name, kind=c.kind, path=tuple(map(find, c.path))) for c in self.lines)
        areas = tuple(
            Region(name=a.name, kind=a.kind, outline=tuple(map(find, a.outline)), height=a.height) for a in self.areas
        )
        if self.cropped:
            from engine.parts.map import cropping

            lines, areas = cropping.courses(grid, lines), cropping.regions(grid, areas)
        chart = Chart(
            grid=grid,
            places=tuple(spot for spot in places if grid.holds(spot.at)),
            lines=lines,
            areas=areas,
            backdrop=self._backdrop(),
            features=tuple(features),
            atlas=self.has_atlas,
            borders=self.borders,
            subjects=self._framed[1],
        )
        return shared(chart)

    def _backdrop(self) -> Backdrop | None:
        if self.image is None:
            return None
        southwest, northeast = self.image.southwest or self.southwest, self.image.northeast or self.northeast
        if not (southwest and northeast):
            raise PositionError("Give the image's own corners, as “southwest” and “northeast”.")
        backdrop = placed(self.image.sha256, southwest, northeast, self.grid, any_zone=self.has_atlas)
        if backdrop is None and not self.cropped:
            raise PositionError("The image lies wholly off the map. Check its corners.")
        return backdrop

    @cached_property
    def _areas(self) -> dict[str, str]:
        drawn = {area.name for area in self.chart().areas if area.name}
        own = {fold(name): a.name for a in self.areas if a.name in drawn for name in (*a.aliases, a.name)}
        return {fold(f.name): f.name for f in self._layered[1] if f.form == "area" and f.name} | own

    def area_shown(self, name: str) -> str:
        """The proper name of a country or an area that is on the map, and so can be shaded. Empty for any other."""
        if fold(name) in self._areas or not self.has_atlas:
            return self._areas.get(fold(name), "")
        from engine.parts.map.atlas import search

        country = search.country(name)
        return country.name if country and search.point_of(country, self.grid) else ""

    def no_such_area(self, name: str) -> str:
        like = [other for other in self.gazetteer().like(name) if self.area_shown(other)]
        hint = did_you_mean(name, [*self._areas.values(), *like])
        return f"“{name}” is not a country or a named area on the map.{hint}"

    @model_validator(mode="after")
    def _everything_is_on_the_map(self) -> Self:
        # In stages, because one bad corner or place would be reported again by everything that uses it.
        refuse(self._key_faults())
        refuse(self._frame_faults())
        refuse(self._place_faults())
        positions: list[tuple[tuple[str | int, ...], str]] = []
        for i, line in enumerate(self.lines):
            positions += [(("lines", i, "path", j), position) for j, position in enumerate(line.path)]
        for i, area in enumerate(self.areas):
            positions += [(("areas", i, "outline", j), position) for j, position in enumerate(area.outline)]
        refuse(self.gazetteer().faults(positions))
        return self

    def _key_faults(self) -> Iterator[Fault]:
        ways = [keys for keys in _WAYS if any(getattr(self, key) for key in keys)]
        if len(ways) != 1:
            yield (), "A map needs one of these: “region”; “around” with “across”; or “southwest” with “northeast”."
            return
        for key in (key for key in ways[0] if not getattr(self, key)):
            yield (), f"“{key}” is missing."

    def _frame_faults(self) -> Iterator[Fault]:
        key = "region" if self.region else "across" if self.across else "southwest"
        try:
            if self.across:
                framing.width_of(self.across)
                key = "around"
            elif self.southwest:
                framing.corner(self.southwest, atlas=self.has_atlas)
                key = "northeast"
            _ = self.grid
            key = "image"
            self._backdrop()
            key = "layers"
            self.gazetteer()
        except PositionError as error:
            yield (key,), str(error)

    def _place_faults(self) -> Iterator[Fault]:
        grid, gazetteer = self.grid, self.gazetteer()
        owners: dict[str, int] = {}
        for i, place in enumerate(self.places):
            for name in (place.name, *place.aliases):
                if owners.setdefault(fold(name), i) != i:
                    yield ("places", i, "name"), f"Two places are called “{name}”. Rename one."
            try:
                if gazetteer.unlisted(place.at) is None:
                    example = grid.reference(grid.middle)
                    kind = "a town of the atlas or a position" if self.has_atlas else "a grid reference"
                    yield ("places", i, "at"), f"“{place.at}” is not {kind}, such as {example}."
            except PositionError as error:
                yield ("places", i, "at"), str(error)
