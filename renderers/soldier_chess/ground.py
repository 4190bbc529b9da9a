"""The empty battleboard with its terrain: drawn once for each map and way up."""

from collections.abc import Callable, Iterator, Sequence
from math import sin

from PIL import Image

from engine.core.memory import GROUNDS
from renderers.drawing import png
from renderers.drawing.shapes import WHITE, Colour, Pen, Placed, centred, mix
from renderers.drawing.text import text
from renderers.soldier_chess import layout
from renderers.soldier_chess.layout import ALARM, DARK, EARTH, INK, LIGHT, MOVED, PAPER, PLAN, SQUARE

Terrain = tuple[tuple[int, str, int], ...]
"""Each square with its feature and that feature's defence."""
_BAND = 180


def _contours(pen: Pen, ink: Colour) -> None:
    for radius in (24, 50, 76):
        pen.disc((85, 80), radius, None, ink, 4)


def _crests(pen: Pen, ink: Colour) -> None:
    for y in (30, 70, 110):
        pen.line([(x, y + (14 if x % 56 else -14)) for x in range(0, 197, 28)], ink, 4)


def _troughs(pen: Pen, ink: Colour) -> None:
    for y in (5, 40, 75):
        pen.line([(8, y), (85, y + 50), (162, y)], ink, 4)


def _two_summits(pen: Pen, ink: Colour) -> None:
    for x in (0, SQUARE):
        for radius in (30, 60):
            pen.disc((x, 75), radius, None, ink, 4)


def _waves(pen: Pen, ink: Colour) -> None:
    for y in (22, 55, 88, 121):
        pen.line([(x, y + 7 * sin(x / 9)) for x in range(0, SQUARE + 3, 3)], ink, 4)


_SPOTS = [(x + (14 if y == 70 else 0), y) for y in (24, 70, 116) for x in (20, 62, 104, 146)]


def _tufts(pen: Pen, ink: Colour) -> None:
    for x, y in _SPOTS:
        for lean in (-10, 0, 10):
            pen.line([(x, y + 12), (x + lean, y - 12)], ink, 3)


def _trees(pen: Pen, ink: Colour) -> None:
    for x, y in _SPOTS:
        pen.polygon([(x, y - 18), (x + 14, y + 16), (x - 14, y + 16)], ink)


def _blocks(pen: Pen, ink: Colour) -> None:
    for x, y in _SPOTS:
        pen.slab((x - 13, y - 14), (x + 13, y + 14), 2, ink)


LOOKS: dict[str, tuple[Colour, Callable[[Pen, Colour], None]]] = {
    "hill": ((214, 168, 110), _contours),
    "ridge": ((190, 136, 92), _crests),
    "valley": ((206, 214, 160), _troughs),
    "depression": ((176, 160, 156), _contours),
    "saddle": ((226, 192, 140), _two_summits),
    "tall-grass": ((204, 214, 110), _tufts),
    "woods": ((132, 186, 116), _trees),
    "forest": ((76, 140, 92), _trees),
    "lake": ((96, 156, 216), _waves),
    "marsh": ((140, 194, 184), _tufts),
    "river": ((150, 200, 236), _waves),
    "urban": ((184, 184, 192), _blocks),
}


def _tile(feature: str, defence: int, dark: bool) -> Image.Image:
    colour, pattern = LOOKS[feature]
    fill = mix(colour, INK, 0.12) if dark else colour
    pen = Pen(Image.new("RGB", (SQUARE * 2, SQUARE * 2), fill), 2)
    pattern(pen, mix(fill, INK, 0.22))
    tile = pen.finish()
    name = feature.removeprefix("tall-") + (f" {defence:+}".replace("-", "−") if defence else "")
    label = text(name, 22 if len(name) > 11 else 26, INK, "bold", halo=2, halo_colour=mix(fill, WHITE, 0.6))
    centred(label, (SQUARE / 2, SQUARE - 21)).paste(tile)
    return tile


@GROUNDS.keeps
def indexed_background(terrain: Terrain, facing: str) -> tuple[Image.Image, Image.Image]:
    """In its palette it takes a quarter of the memory, even as it is made. It is shared, and must be copied."""
    parts, tops = list(_parts(terrain, facing)), range(0, layout.SIZE, _BAND)
    sample = Image.new("RGB", (layout.SIZE // 3, layout.SIZE // 3))
    for top in tops:
        sample.paste(_band(parts, top).resize((sample.width, _BAND // 3), Image.Resampling.NEAREST), (0, top // 3))
    inks = [(ink, ground) for ink in (INK, WHITE, MOVED, ALARM, EARTH, PLAN) for ground in (LIGHT, DARK, WHITE)]
    colours = png.palette_from(sample, [*inks, (INK, PAPER), (INK, MOVED)])
    picture = colours.resize((layout.SIZE, layout.SIZE))
    for top in tops:
        picture.paste(png.in_palette(_band(parts, top), colours), (0, top))
    return picture, colours


def background(terrain: Terrain, facing: str) -> tuple[Image.Image, Image.Image]:
    """The picture in full colour, and its palette."""
    picture, colours = indexed_background(terrain, facing)
    return picture.convert("RGB"), colours


def _band(parts: Sequence[Placed], top: int) -> Image.Image:
    band = Image.new("RGB", (layout.SIZE, _BAND), PAPER)
    band.paste(INK, (layout.LEFT - 4, layout.TOP - 4 - top, layout.RIGHT + 4, layout.BOTTOM + 4 - top))
    for part, left, part_top in parts:
        band.paste(part, (left, part_top - top), part if part.mode == "RGBA" else None)
    return band


def _parts(terrain: Terrain, facing: str) -> Iterator[Placed]:
    features = {square: (name, defence) for square, name, defence in terrain}
    plain = [Image.new("RGB", (SQUARE, SQUARE), colour) for colour in (LIGHT, DARK)]
    for square in range(64):
        dark = (square + square // 8) % 2 == 0
        tile = _tile(*features[square], dark) if square in features else plain[dark]
        yield Placed(tile, *layout.corner(square, facing))
    for index in range(8):
        x, y = layout.centre(index * 9, facing)
        yield centred(text("abcdefgh"[index], 50, INK, "bold"), (x, layout.BOTTOM + 34))
        for edge in (layout.LEFT - 44, layout.RIGHT + 44):
            yield centred(text(str(index + 1), 50, INK, "bold"), (edge, y))
