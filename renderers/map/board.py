"""Put a board together: the cached ground, then what this viewer sees on it, the title and the key."""

import threading
from collections.abc import Mapping
from functools import lru_cache

from PIL import Image

from engine.parts.map.board import BoardView
from engine.parts.map.geography import Chart
from engine.parts.pictures import Look
from renderers.drawing import png
from renderers.drawing.shapes import Placed
from renderers.map import backdrop, colours, margins, markers, terrain
from renderers.map.key import Key
from renderers.map.overlay import lay_out
from renderers.map.sheet import WIDTH, Sheet

_Background = tuple[Image.Image, Image.Image | None]

# A game asks for all its boards at once, and each thread would otherwise draw the same ground.
_drawing_ground = threading.Lock()


def paint(shown: BoardView, files: Mapping[str, bytes]) -> bytes:
    sheet = Sheet.of(shown.chart.grid)
    overlay = lay_out(shown)
    source = backdrop.Source.of(shown.chart.backdrop, files)
    ground = shown.chart, source, tuple(shown.legend.sides.values())
    with _drawing_ground:
        background, palette = _tinted(*ground, overlay.tints) if any(overlay.tints) else _background(*ground)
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


@lru_cache(maxsize=4)
def _tinted(chart: Chart, source: backdrop.Source | None, sides: tuple[Look, ...], tints: markers.Tints) -> _Background:
    """Templates and arrows outlast many moves, and add colours that the bare ground's palette lacks."""
    sheet = Sheet.of(chart.grid)
    bare, palette = _background(chart, source, sides)
    background = bare.copy()
    Placed(markers.sheet_of(sheet.size, tints), sheet.left, sheet.top).paste(background)
    return background, palette and png.palette(background, colours.inks(sides))


@lru_cache(maxsize=4)
def _background(chart: Chart, source: backdrop.Source | None, sides: tuple[Look, ...]) -> _Background:
    """The ground in its frame and, unless it is a designer's image, a palette that suits it."""
    sheet = Sheet.of(chart.grid)
    image = backdrop.fitted(source.take(), chart.backdrop, sheet) if source and chart.backdrop else None
    if image:
        terrain.draw_grid(image, sheet)
    ground = image or terrain.ground(chart, sheet)
    background = Image.new("RGB", (WIDTH, sheet.top + sheet.height + margins.FOOT), colours.PAPER)
    background.paste(ground, (sheet.left, sheet.top))
    margins.draw_frame(background, sheet)
    return background, None if image else png.palette(ground, colours.inks(sides))
