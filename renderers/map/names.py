"""The names of countries, seas, towns and a layer's things. They are thinned by rank, and give way to tokens."""

from collections.abc import Iterable, Iterator, Sequence
from math import dist, sqrt
from typing import Any, NamedTuple

import shapely
from PIL import Image

from engine.core.memory import MAPS
from engine.parts.map import outlines
from engine.parts.map.atlas import COARSE_BELOW, places, shapes
from engine.parts.map.atlas.places import Entry
from engine.parts.map.atlas.seas import SEAS
from engine.parts.map.chart import Chart, Feature
from engine.parts.map.grid import Point
from engine.parts.names import fold
from renderers.drawing.placement import Space, square
from renderers.drawing.shapes import XY, Box, Colour, Placed, centred, mix
from renderers.drawing.text import length, text
from renderers.map import areas, captions, colours, graticule, land, symbols, tracing, warping
from renderers.map.shades import Wash
from renderers.map.sheet import Sheet

_MOST_TOWNS, _FIRST_TOWNS, _CONSIDERED = 36, 8, 320
_FIRST_CAPITALS = 12
_CONTINENTS = 12_000_000  # metres across
_APART = 105  # pixels between two towns, unless the lesser is a capital
_COUNTRY_SIZES = (44, 36, 29)
_EXCLAVE = 12_000  # square pixels, from which a far part of a country is named too
_PAD = 7  # pixels kept clear round each name

_Choices = Sequence[Placed]


class _Name(NamedTuple):
    choices: _Choices
    """The first is where it goes if nothing is in the way."""
    dot: Placed | None = None
    capital: bool = False
    """It is named even if a token covers its dot."""


def _padded(box: Box) -> Box:
    return box[0] - _PAD, box[1] - _PAD // 2, box[2] + _PAD, box[3] + _PAD // 2


def _stacked(words: str, size: int, colour: Colour, *, wet: bool) -> Iterator[Image.Image]:
    """On one line, and then on two."""

    def line(part: str) -> Image.Image:
        return text(part, size, colour, "italic" if wet else "bold", halo=2, halo_colour=backing)

    backing = colours.SEA if wet else colours.LOWLAND
    yield line(words)
    if cuts := [at for at, letter in enumerate(words) if letter == " "]:
        cut = min(cuts, key=lambda at: abs(2 * at - len(words)))
        upper, lower = line(words[:cut]), line(words[cut + 1 :])
        stamp = Image.new("RGBA", (max(upper.width, lower.width), upper.height + size))
        for part, top in ((upper, 0), (lower, size)):
            stamp.alpha_composite(part, ((stamp.width - part.width) // 2, top))
        yield stamp


def _town(entry: Entry, at: XY, chart: Chart, *, chief: bool) -> tuple[Image.Image, Placed]:
    capital, wide = places.is_capital(entry), chart.grid.width > _CONTINENTS
    large = not wide and (chief or (capital and entry.people > 100_000))
    size = 28 if wide else 30 if not large else 36 if capital else 33
    name = text(entry.name, size, colours.INK, "bold" if large else "regular", width=400, halo=3)
    return name, centred(symbols.town(capital=capital, large=large), at)


class _Plan:
    """Where every name goes on a map with nothing on it."""

    def __init__(self, chart: Chart) -> None:
        self.chart, self.sheet = chart, Sheet.of(chart.grid)
        self.space = Space(self.sheet.bounds)
        self.names: list[_Name] = []
        self.towns: list[tuple[Entry, XY]] = []
        for spot in chart.places:
            self.space.take(square(self.sheet.pixel(spot.at), 24))
        if chart.atlas:
            self.add_subjects()
        for feature in chart.features:
            self.add(self.of_feature(feature) if feature.name else ())
        if chart.atlas:
            self.add_the_atlas()
        if chart.grid.projection != "utm":
            for choices in graticule.rings(self.sheet):
                self.add(choices)

    def add(self, choices: _Choices) -> bool:
        free = next((placed for placed in choices if self.space.is_free(placed.box)), None)
        if free:
            self.space.take(_padded(free.box))
            self.names.append(_Name([free, *choices]))
        return free is not None

    def add_subjects(self) -> None:
        chart, towns = self.chart, places.towns_on(self.chart.grid)
        if chart.shows_borders and chart.grid.width < _CONTINENTS / 3:
            for path in tracing.paths(self.sheet, shapes.on(chart.grid, "borders")):
                self.space.avoid([*path[::4], *path[-1:]])
        if chart.backdrop:  # it has names of its own
            return
        subjects = [town for point in chart.subjects if (town := towns.nearest(point, 2))]
        self.add_towns(subjects, len(subjects), chief=True)
        self.add_seas(subject=True)

    def add_the_atlas(self) -> None:
        towns, wide = places.towns_on(self.chart.grid), self.chart.grid.width > _CONTINENTS
        ranked = [towns.entry(rank) for rank in range(min(len(towns.numbers), _CONSIDERED // (8 if wide else 1)))]
        if self.chart.backdrop:
            self.space.take(warping.extent(self.chart.backdrop, self.sheet))
        for _, point in ranked[: 3 * _FIRST_TOWNS]:
            self.space.shun(square(self.sheet.pixel(point), 16))
        capitals = [town for town in ranked[:_MOST_TOWNS] if places.is_capital(town[0])]
        # On a map of continents, the countries say more than their capitals do.
        self.add_towns([] if wide else capitals[:_FIRST_CAPITALS], _MOST_TOWNS, chief=True)
        self.add_seas(subject=False)
        self.add_countries()
        self.add_towns(ranked[:_FIRST_TOWNS], _MOST_TOWNS, chief=True)
        self.add_towns(ranked, _MOST_TOWNS, chief=False)

    def add_towns(self, towns: Iterable[tuple[Entry, Point]], most: int, *, chief: bool) -> None:
        own = {fold(spot.name) for spot in self.chart.places}
        for entry, point in towns:
            at = self.sheet.pixel(point)
            if len(self.towns) >= most:
                return
            if fold(entry.name) in own or not self.space.is_free(square(at, 12)) or self.is_crowded(entry, at):
                continue
            name, dot = _town(entry, at, self.chart, chief=chief)
            if placed := self.space.beside(name, dot.box):
                self.space.take(_padded(placed.box))
                self.space.take(_padded(dot.box))
                self.names.append(_Name([placed], dot, places.is_capital(entry)))
                self.towns.append((entry, at))

    def is_crowded(self, entry: Entry, at: XY) -> bool:
        """The atlas lists a city's districts as towns. They are left out, unless the city fills the map."""
        apart = _APART / 3 if places.is_capital(entry) or entry.people > 1_000_000 else _APART
        for other, there in self.towns:
            sprawl = 9 * sqrt(other.people) * self.sheet.scale * (other.people > 4 * entry.people)
            if dist(at, there) < max(apart, sprawl if sprawl < self.sheet.width / 4 else 0):
                return True
        return False

    def add_seas(self, *, subject: bool) -> None:
        grid, wet = self.chart.grid, land.water(self.chart, self.sheet).load()

        def is_afloat(placed: Placed) -> bool:
            left, top, right, bottom = placed.box
            xs, ys = range(left + 2, right, max((right - left - 5) // 6, 1)), (top + 8, bottom - 6)
            return self.space.is_free(placed.box) and all(wet and wet[x, y] for x in xs for y in ys)

        for sea in SEAS:
            point, extent = grid.place(sea.at), sea.length * self.sheet.scale
            if not grid.holds(point) or subject != (point in self.chart.subjects) or (extent < 230 and not subject):
                continue
            size = 40 if extent > 700 and grid.projection != "world" else 31
            spots = areas.around(self.sheet.pixel(point), min(extent / 7, 200), 4)
            stamps = list(_stacked(sea.name, size, colours.WATER_NAME, wet=True))
            choices = [centred(stamp, spot) for spot in spots for stamp in stamps]
            self.add([placed for placed in choices if is_afloat(placed)] or choices * subject)

    def add_countries(self) -> None:
        """With the atlas's borders hidden, its countries go unnamed too."""
        grid, found = self.chart.grid, []
        for number, pieces in shapes.countries_on(grid).items() if self.chart.shows_borders else ():
            entry = places.countries()[number]
            subject = bool(self.chart.subjects) and grid.place(entry.at) in self.chart.subjects
            is_seen = subject or shapely.area(pieces).max() * self.sheet.scale**2 > 900
            if is_seen and (parts := areas.largest(self.sheet, pieces)):
                found.append((subject, parts, entry.name.upper()))
        if len(found) == 1 and grid.width < COARSE_BELOW:
            return
        for subject, (main, *_), name in sorted(found, key=lambda country: (not country[0], -country[1][0].area)):
            self.add_country(name, main, subject=subject)
        for _, (main, *others), name in found:
            stamp = next(_stacked(name, _COUNTRY_SIZES[-1], colours.COUNTRY, wet=False))
            for exclave in (part for part in others if part.area > _EXCLAVE and part.distance(main) > 2 * _APART):
                self.add(areas.inside(stamp, exclave, outlines.heart(exclave)))

    def add_country(self, name: str, part: Any, *, subject: bool) -> None:
        room, middle, (left, _, right, _) = sqrt(part.area), outlines.heart(part), part.bounds
        longest = max(name.split(), key=len)
        sizes = _COUNTRY_SIZES[2:] if self.chart.grid.projection == "world" else _COUNTRY_SIZES
        for size in sizes:
            if length(longest, size, "bold") < min(room * 1.5, right - left):
                stamps = _stacked(name, size, colours.COUNTRY, wet=False)
                if self.add([placed for stamp in stamps for placed in areas.inside(stamp, part, middle)]):
                    return
        # A small country's name may spill over its borders.
        if subject or (room > 45 and length(longest, sizes[-1], "bold") < room * 2.6):
            stamps = _stacked(name, sizes[len(sizes) // 2] if subject else sizes[-1], colours.COUNTRY, wet=False)
            spots = areas.around(middle, max(room / 2, 70) if subject else room / 4, 4)
            self.add([centred(stamp, spot) for stamp in reversed(list(stamps)) for spot in spots])

    def of_feature(self, feature: Feature) -> _Choices:
        wet, parts = feature.kind in ("river", "water"), tracing.shapes_of(feature)
        colour = colours.WATER_NAME if wet else colours.CASING if feature.kind else land.ink(feature)
        name = text(feature.name, 30, colour, "italic" if feature.kind else "bold", width=400, halo=3)
        at = self.sheet.pixel(feature.at)
        nearby = [centred(name, spot) for spot in areas.around(at, 50, 2)]
        if feature.form == "area" and (pieces := areas.largest(self.sheet, parts)):
            return areas.inside(name, pieces[0], at) or nearby
        if feature.form != "line":
            return nearby
        joined = shapely.get_parts(shapely.line_merge(shapely.multilinestrings(parts)))
        longest = tracing.paths(self.sheet, joined[[shapely.length(joined).argmax()]])[0]
        return (captions.along_a_path(name, longest) if longest[1:] else []) or nearby


@MAPS.keeps
def _planned(chart: Chart) -> list[_Name]:
    return _Plan(chart).names


def keep_clear(space: Space, chart: Chart) -> None:
    """So that a token's label covers a name only if it must."""
    for name in _planned(chart):
        space.shun(name.choices[0].box)
        if name.dot:
            space.shun(name.dot.box)


@MAPS.keeps
def _caption(wash: Wash, chart: Chart) -> _Choices:
    stamp = text(wash.caption, 29, mix(wash.colour, colours.INK, 0.25), "italic", width=320, halo=3)
    part = areas.main_part(wash.area, chart)
    if part is None or part.area < 1500:
        return ()
    # Under the area's own name, if it has one.
    near = (name.choices[0] for name in _planned(chart) if not name.dot)
    title = next((p for p in near if shapely.contains_xy(part, *p.centre) and p.stamp.height > 36), None)
    middle = (title.centre[0], title.box[3] + stamp.height / 2 + 4) if title else outlines.heart(part)
    return areas.inside(stamp, part, middle, 0.25)


@MAPS.keeps
def _town_at(point: Point, chart: Chart) -> _Name | None:
    town = places.towns_on(chart.grid).nearest(point, 3)
    if town is None or fold(town[0].name) in map(fold, chart.names()):
        return None
    at = Sheet.of(chart.grid).pixel(town[1])
    planned = next((name for name in _planned(chart) if name.dot and dist(name.dot.centre, at) < 1), None)
    name, dot = _town(town[0], at, chart, chief=False)
    return planned or _Name([Placed(name, -1, -1)], dot)


def written(space: Space, chart: Chart, washes: Sequence[Wash], stood_on: Iterable[Point]) -> Iterator[Placed]:
    """In the room that is left. A town that something stands on is named first, whatever its rank."""
    towns = (_town_at(point, chart) for point in stood_on) if chart.atlas else ()
    first = {name.dot[1:]: name for name in towns if name and name.dot}
    for name in first.values():
        yield from _town_written(space, name, stood_on=True)
    rest = [name for name in _planned(chart) if not (name.dot and name.dot[1:] in first)]
    # Those that keep their places go first, so that one that is displaced does not displace the next.
    waiting = []
    for name in rest:
        parts = [name.choices[0], *filter(None, [name.dot])]
        if all(space.is_free(part.box) for part in parts):
            yield from (_taken(space, part) for part in parts)
        else:
            waiting.append(name)
    for name in (*waiting, *(_Name(_caption(wash, chart)) for wash in washes)):
        if name.dot:
            yield from _town_written(space, name, stood_on=name.capital)
        elif free := next((placed for placed in name.choices if space.is_free(placed.box)), None):
            yield _taken(space, free)


def _taken(space: Space, placed: Placed) -> Placed:
    space.take(placed.box)
    return placed


def _town_written(space: Space, name: _Name, *, stood_on: bool) -> Iterator[Placed]:
    stamp, dot = name.choices[0].stamp, name.dot
    if dot and space.is_free(dot.box):
        if placed := space.beside(stamp, dot.box):
            yield from (placed, _taken(space, dot))
    elif dot and stood_on:
        # With no dot to go by, the name must be squarely beside what stands there, and as near as it can be.
        (x, y), (width, height) = dot.centre, stamp.size
        gaps = range(16, 65, 8)
        steps = [(0, sign * (gap + height // 2)) for gap in gaps for sign in (1, -1)]
        # A side's tag is on the left, and a name beyond it is the furthest from its town.
        steps += [(sign * (gap * 3 // 2 + width // 2), 0) for sign in (1, -1) for gap in gaps]
        choices = (centred(stamp, (x + across, y + down)) for across, down in steps)
        if placed := next((choice for choice in choices if space.is_free(choice.box)), None):
            yield _taken(space, placed)
