"""What never changes in a game: terrain, borders, railways and names, ready in the board's palette."""

from dataclasses import dataclass, field
from itertools import pairwise
from math import dist, sin
from statistics import median

from PIL import Image, ImageChops, ImageDraw, ImageFilter

from engine.rules.wck.board import Chart, Region
from renderers.drawing import png
from renderers.drawing.shapes import WHITE, XY, Colour, Pen, Placed, along, curve, mix
from renderers.drawing.text import text
from renderers.wck import colours
from renderers.wck.counters import TALL, WIDTHS, fitted
from renderers.wck.outlines import WIDTH, Outlines
from renderers.wck.plots import Plot

_BAND = 13  # pixels of its holder's colour inside an area's border
_PEAK, _TUFT = ((-14, 8), (0, -11), (14, 8)), ((-8, -6), (-4, 5), (0, -8), (4, 5), (8, -6))
_WALL = ((-12, 6), (-12, -4), (-4, -4), (-4, 3), (4, 3), (4, -4), (12, -4), (12, 6))
_TREE = ((0, 13), (0, 6), (-8, 6), (0, -11), (8, 6), (0, 6))
_HATCHING: dict[str, tuple[XY, ...]] = {
    "mountain": _PEAK,
    "rough": ((-13, 4), (-6, -3), (0, -5), (6, -3), (13, 4)),
    "forest": _TREE,
    "jungle": _TREE,
    "swamp": _TUFT,
    "city": ((-7, -7), (7, -7), (7, 7), (-7, 7), (-7, -7), (7, -7)),
    "fortification": _WALL,
    "tunnels": ((-9, 8), (-9, -2), (-4, -8), (4, -8), (9, -2), (9, 8)),
    "impassable": ((-12, 12), (12, -12)),
}


@dataclass
class Ground:
    picture: Image.Image
    palette: Image.Image
    plots: dict[str, Plot]
    names: dict[str, Placed]
    bands: dict[str, Placed]
    """Masks for the colour of each area's holder."""
    counter_width: int
    polygons: dict[str, list[list[XY]]] = field(default_factory=dict)


def draw_ground(chart: Chart) -> Ground:
    shapes = Outlines.of(chart)
    plots = {region.id: Plot(*shapes.mask(region.id)) for region in chart.regions}
    room = median(plot.radius for plot in plots.values())
    width = next((width for width in WIDTHS if width <= room * 1.1), WIDTHS[-1])
    names = {
        region.id: plots[region.id].name_at(_name(region, plots[region.id], width), round(width * TALL))
        for region in chart.regions
    }
    pen = Pen(Image.new("RGB", (WIDTH * 2, shapes.height * 2), colours.BORDER), 2)
    for region in chart.regions:
        for polygon in shapes.polygons[region.id]:
            pen.polygon(polygon, _colour(region))
            pen.line(polygon, _colour(region), 1)
    plain = pen.finish()
    _hatch(pen, chart, plots)
    _borders(pen, chart, shapes)
    _ways(pen, chart, shapes, plots)
    picture = pen.finish()
    for name in names.values():
        picture.paste(plain.crop(name.box), name.box, _clearing(name.stamp))
        name.paste(picture)
    palette = png.palette(picture, colours.INKS)
    indexed = picture.quantize(palette=palette, dither=Image.Dither.NONE)
    return Ground(indexed, palette, plots, names, _bands(shapes, plots, plain, picture), width, shapes.polygons)


def _colour(region: Region) -> Colour:
    red, green, blue = bytes.fromhex(region.colour[1:])
    return red, green, blue


def _name(region: Region, plot: Plot, counter_width: int) -> Image.Image:
    size = max(round(counter_width * 0.26), 19)
    room = max(plot.span(round(plot.middle[1]) - size, size)[1], 70)
    halo = mix(_colour(region), WHITE, 0.45)
    quiet = region.sea or region.impassable
    ink = colours.COAST if region.sea else colours.FAINT if quiet else colours.INK
    title = fitted(region.name, size, ink, room, "italic" if quiet else "bold", halo)
    notes = [
        (f"★{region.worth}" if region.worth else "", colours.GOLD),
        ("⚓" if region.port else "", colours.COAST),
        (f"{region.terrain} +{region.defence}" if region.defence else "", colours.FAINT),
        ("ocean" if region.sea == "ocean" else "", colours.COAST),
    ]
    small = round(size * 0.8)
    parts = [text(words, small, ink, "bold", halo=2, halo_colour=halo) for words, ink in notes if words]
    if region.defence and sum(part.width for part in parts) > room:
        parts[-1] = text(f"+{region.defence}", small, colours.FAINT, "bold", halo=2, halo_colour=halo)
    length = sum(part.width for part in parts)
    stamp = Image.new("RGBA", (max(title.width, length), title.height + (parts[0].height - 4 if parts else 0) + 2))
    stamp.alpha_composite(title, ((stamp.width - title.width) // 2, 0))
    x = (stamp.width - length) // 2
    for part in parts:
        stamp.alpha_composite(part, (x, title.height - 4))
        x += part.width
    return stamp


def _clearing(name: Image.Image) -> Image.Image:
    """Railways and hatching stop short of the letters."""
    return name.getchannel("A").filter(ImageFilter.BoxBlur(7)).point(lambda level: min(level * 8, 255))


def _hatch(pen: Pen, chart: Chart, plots: dict[str, Plot]) -> None:
    """Terrain differs by pattern as well as by colour."""
    for region in chart.regions:
        plot, ink = plots[region.id], mix(_colour(region), colours.INK, 0.16)
        glyph = _HATCHING.get("impassable" if region.impassable else region.terrain)
        for row, y in enumerate(range(20, plot.mask.height, 46) if glyph else ()):
            for column in range(20 + row % 2 * 32, plot.mask.width, 64):
                x = column + round(9 * sin(column * 0.7 + row * 2.3))
                if glyph and plot.mask.crop((x - 28, y - 26, x + 28, y + 26)).getextrema() == (255, 255):
                    pen.line([(plot.left + x + right, plot.top + y + down) for right, down in glyph], ink, 2.5)


def _borders(pen: Pen, chart: Chart, shapes: Outlines) -> None:
    seas = {region.id for region in chart.regions if region.sea}
    styles = {2: (colours.SEA_BORDER, 2.5), 0: (colours.BORDER, 3), 1: (colours.COAST, 4.5)}
    for wet, (ink, width) in styles.items():
        for border in shapes.borders:
            if len(border.areas & seas) == wet:
                pen.line(border.points, ink, width)
    for first, second in chart.barriers:
        for points in shapes.between(first, second):
            pen.line(points, colours.BARRIER, 12)


def _ways(pen: Pen, chart: Chart, shapes: Outlines, plots: dict[str, Plot]) -> None:
    for line in chart.railways:
        stops = [plots[line[0]].middle]
        for first, second in pairwise(line):
            crossing = max(shapes.between(first, second), key=len, default=[])
            stops += [*crossing[len(crossing) // 2 :][:1], plots[second].middle]
        padded = [stops[0], *stops, stops[-1]]
        track = [point for i in range(len(stops) - 1) for point in curve(*_four(padded, i), 14)] + [stops[-1]]
        pen.line(track, colours.RAIL, 6)
        _dashes(pen, track, WHITE, 3)
    for first, second in chart.links:
        _dashes(pen, [plots[first].middle, plots[second].middle], colours.GOLD, 6)


def _four(points: list[XY], first: int) -> tuple[XY, XY, XY, XY]:
    return points[first], points[first + 1], points[first + 2], points[first + 3]


def _dashes(pen: Pen, path: list[XY], ink: Colour, width: float) -> None:
    stops = list(along(path, 14))
    for start, end in zip(stops[::2], stops[1::2], strict=False):
        if dist(start, end):
            pen.line([start, end], ink, width)


def _bands(shapes: Outlines, plots: dict[str, Plot], plain: Image.Image, drawn: Image.Image) -> dict[str, Placed]:
    """A strip inside each border, less whatever is drawn there."""
    strips = Image.new("L", plain.size)
    for border in shapes.borders:
        ImageDraw.Draw(strips).line(border.points, 255, 2 * _BAND, joint="curve")
        for end in (border.points[0], border.points[-1]):
            ImageDraw.Draw(strips).circle(end, _BAND - 1, 255)
    ImageDraw.Draw(strips).rectangle((0, 0, plain.width - 1, plain.height - 1), None, 255, _BAND - 2)
    bare = ImageChops.difference(plain, drawn).convert("L").point(lambda level: 255 * (level < 22))
    strips = ImageChops.darker(strips, bare)
    bands = {}
    for area, plot in plots.items():
        inside = ImageChops.darker(strips.crop(Placed(plot.mask, plot.left, plot.top).box), plot.mask)
        bands[area] = Placed(inside.convert("1", dither=Image.Dither.NONE), plot.left, plot.top)
    return bands
