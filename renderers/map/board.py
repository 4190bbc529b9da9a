"""Put a board together: the cached ground, then what this viewer sees on it, the title and the key."""

import threading
from collections.abc import Callable, Hashable, Mapping
from contextlib import nullcontext

import zstandard
from PIL import Image

from engine.core.memory import GROUNDS, PACKED_GROUNDS, shared
from engine.parts.map.board import BoardView
from engine.parts.map.chart import Chart
from engine.parts.pictures import Look
from renderers.drawing import png
from renderers.drawing.shapes import Colour, Placed
from renderers.map import backdrop, colours, margins, markers, shades, terrain
from renderers.map.key import Key
from renderers.map.overlay import Overlay, lay_out
from renderers.map.sheet import WIDTH, Sheet

_Background = tuple[Image.Image, Image.Image | None]

# A game asks for all its boards at once, and each thread would otherwise draw the same ground.
_drawing_ground = threading.Lock()
_laying_out = threading.Lock()


def _kept(draw: Callable[..., _Background]) -> Callable[..., _Background]:
    """The latest grounds are kept as they are, and many more compressed."""

    @PACKED_GROUNDS.keeps
    def packed(*ground: Hashable) -> tuple[tuple[int, int], bytes, Image.Image | None]:
        picture, palette = draw(*ground)
        return picture.size, zstandard.compress(picture.tobytes("raw", "RGBX"), 1), palette

    @GROUNDS.keeps
    def unpacked(*ground: Hashable) -> _Background:
        size, pixels, palette = packed(*ground)
        return Image.frombytes("RGB", size, zstandard.decompress(pixels), "raw", "RGBX"), palette

    return unpacked


def _on_a_known_chart(shown: BoardView) -> BoardView:
    return shown.model_copy(update={"chart": shared(shown.chart)})


def laid_out(shown: BoardView) -> Overlay:
    shown = _on_a_known_chart(shown)
    # Shapes that are kept for the atlas's names cannot be searched by two threads at once.
    with _laying_out if shown.chart.is_surveyed or shown.shades else nullcontext():
        return lay_out(shown)


def paint(shown: BoardView, files: Mapping[str, bytes]) -> bytes:
    shown = _on_a_known_chart(shown)
    sheet = Sheet.of(shown.chart.grid)
    overlay = laid_out(shown)
    source = backdrop.Source.of(shown.chart.backdrop, files)
    ground = shown.chart, source, tuple(shown.legend.sides.values())
    washes = shades.washes(shown)
    with _drawing_ground:
        plain = not (washes or any(overlay.tints))
        background, palette = _background(*ground) if plain else _tinted(*ground, overlay.tints, washes)
    key = Key(shown, background.height, overlay.left_out, image_lost=bool(shown.chart.backdrop and palette))
    board = Image.new("RGB", (WIDTH, key.bottom), colours.PAPER)
    board.paste(background)
    for stamp, left, top in (*(line.clipped(*sheet.size) for line in overlay.lines), *overlay.stamps):
        board.paste(stamp, (sheet.left + left, sheet.top + top), stamp)
    margins.draw_title(board, shown)
    for placed in key.stamps:
        placed.paste(board)
    if shown.chart.backdrop or palette is None:
        return backdrop.encode(board)
    return png.encode(board, palette)


@_kept
def _tinted(
    chart: Chart,
    source: backdrop.Source | None,
    sides: tuple[Look, ...],
    tints: markers.Tints,
    washes: tuple[shades.Wash, ...],
) -> _Background:
    """Shading, templates and arrows outlast many moves, and add colours that the bare ground's palette lacks."""
    sheet = Sheet.of(chart.grid)
    bare, palette = _background(chart, source, sides)
    background = bare.copy()
    if washes:
        from renderers.map import areas

        areas.draw_washes(background, chart, washes)
    if any(tints):
        Placed(markers.sheet_of(sheet.size, tints), sheet.left, sheet.top).paste(background)
    return background, palette and png.palette(background, _inks(chart, sides))


@_kept
def _background(chart: Chart, source: backdrop.Source | None, sides: tuple[Look, ...]) -> _Background:
    """The ground in its frame and, unless it is a designer's image, a palette that suits it."""
    sheet = Sheet.of(chart.grid)
    ground, on_image = (_surveyed if chart.is_surveyed else _invented)(chart, sheet, source)
    background = Image.new("RGB", (WIDTH, sheet.top + sheet.height + margins.FOOT), colours.PAPER)
    background.paste(ground, (sheet.left, sheet.top))
    margins.draw_frame(background, sheet)
    return background, None if on_image else png.palette(ground, _inks(chart, sides))


def _invented(chart: Chart, sheet: Sheet, source: backdrop.Source | None) -> tuple[Image.Image, bool]:
    image = backdrop.fitted(source.take(), chart.backdrop, sheet) if source and chart.backdrop else None
    if image:
        terrain.draw_grid(image, sheet)
    return image or terrain.ground(chart, sheet), image is not None


def _surveyed(chart: Chart, sheet: Sheet, source: backdrop.Source | None) -> tuple[Image.Image, bool]:
    from renderers.map import graticule, land

    ground = land.ground(chart, sheet)
    image = backdrop.fitted(source.take(), chart.backdrop, sheet, ground) if source and chart.backdrop else None
    ground = image or ground
    (terrain.draw_grid if chart.grid.projection == "utm" else graticule.draw)(ground, sheet)
    land.draw_over(ground, chart, sheet, on_image=image is not None)
    return ground, image is not None


def _inks(chart: Chart, sides: tuple[Look, ...]) -> tuple[tuple[Colour, Colour], ...]:
    return (*colours.inks(sides), *(colours.ATLAS_INKS if chart.is_surveyed else ()))
