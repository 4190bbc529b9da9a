"""The stamps: nodes, intruders, links and orders."""

from math import dist

from PIL import Image

from engine.core.memory import STAMPS
from renderers.cyberwar import style
from renderers.cyberwar.style import FOG, GREY, INK, Look, look_of
from renderers.drawing.shapes import WHITE, XY, Colour, Pen, Placed, along, lay, pen_around, towards
from renderers.drawing.text import text

RADIUS = 45
_SIZE = 132
_MARGIN = 24  # around a line, for its width and its arrowhead
_MIDDLE = (_SIZE / 2, _SIZE / 2)


def _shape(pen: Pen, look: Look, at: XY, radius: float, fill: Colour) -> None:
    pen.polygon([(at[0] + x * radius, at[1] + y * radius) for x, y in look.outline], fill)


def _lettered(pen: Pen, *rows: tuple[str, int, Colour, float]) -> Image.Image:
    """Each row is its words, size, colour and drop from the middle."""
    stamp = pen.finish()
    for words, size, colour, drop in rows:
        lay(stamp, text(words, size, colour, "bold"), (stamp.width / 2, stamp.height / 2 + drop))
    return stamp


@STAMPS.keeps
def owned(name: str, side: str, detail: str, *, remembered: bool = False) -> Image.Image:
    """A node in its owner's shape, with its strength under its name. A memory is pale."""
    pen, look = Pen.blank(_SIZE, _SIZE), look_of(side)
    _shape(pen, look, _MIDDLE, RADIUS + 3, look.colour if remembered else INK)
    _shape(pen, look, _MIDDLE, RADIUS - remembered * 2, style.faded(look.colour) if remembered else look.colour)
    ink, is_word = INK if remembered else look.lettering, len(detail) > 3
    return _lettered(pen, (name, 31, ink, -14), (detail, 22 if is_word else 35, ink, 14 if is_word else 19))


@STAMPS.keeps
def vacant(name: str, *, seen: bool) -> Image.Image:
    """White if it is seen to be empty, and otherwise lost in the fog."""
    pen = Pen.blank(_SIZE, _SIZE)
    x, y = _MIDDLE
    if seen:
        pen.slab((x - 39, y - 29), (x + 39, y + 29), 14, GREY)
    pen.slab((x - 36, y - 26), (x + 36, y + 26), 11, WHITE if seen else FOG)
    return _lettered(pen, (name, 31, INK if seen else GREY, 0))


@STAMPS.keeps
def destroyed(name: str) -> Image.Image:
    pen = Pen.blank(_SIZE, _SIZE)
    x, y = _MIDDLE
    for lean in (36, -36):
        pen.line([(x - lean, y - 36), (x + lean, y + 36)], INK, 13)
    pen.slab((x - 29, y - 19), (x + 29, y + 19), 8, INK)
    return _lettered(pen, (name, 29, WHITE, 0))


@STAMPS.keeps
def toll(surcharge: int) -> Image.Image:
    pen = Pen.blank(50, 50)
    pen.disc((25, 25), 24, style.PAPER)
    return _lettered(pen, (f"+{surcharge}", 28, GREY, 0))


@STAMPS.keeps
def badge(side: str) -> Image.Image:
    """A side's shape in small, with its initial."""
    pen, look = Pen.blank(60, 60), look_of(side)
    for radius, fill in ((22, WHITE), (19, INK), (17, look.colour)):
        _shape(pen, look, (30, 30), radius, fill)
    return _lettered(pen, (side[0].upper() if side in style.LOOKS else "?", 22, look.lettering, 0))


@STAMPS.keeps
def tag(words: str, *, dark: bool = True, size: int = 22) -> Image.Image:
    width, height = max(text(words, size, INK, "bold").width + 14, size + 12), size + 10
    pen = Pen.blank(width, height)
    pen.slab((0, 0), (width - 1, height - 1), 10, WHITE if dark else INK)
    pen.slab((2, 2), (width - 3, height - 3), 8, INK if dark else WHITE)
    return _lettered(pen, (words, size, WHITE if dark else INK, 0))


def _stroke(pen: Pen, start: XY, end: XY, colour: Colour, width: float, *, dotted: bool) -> None:
    if not dotted:
        pen.line([start, end], colour, width)
    for dot in along([start, end], 15) if dotted else ():
        pen.disc(dot, width / 2, colour)


@STAMPS.keeps
def link(start: XY, end: XY, side: str, *, covert: bool) -> Placed:
    pen, start, end, left, top = pen_around(start, end, _MARGIN)
    _stroke(pen, start, end, look_of(side).colour, 10, dotted=covert)
    return Placed(pen.finish(), left, top)


@STAMPS.keeps
def arrow(start: XY, end: XY, colour: Colour, *, covert: bool, short_by: int = 0) -> Placed:
    """Between two nodes, keeping to its right so that one coming the other way is clear of it."""
    length = dist(start, end)
    right = ((start[1] - end[1]) / length, (end[0] - start[0]) / length)

    def aside(point: XY, distance: float) -> XY:
        return point[0] + right[0] * distance, point[1] + right[1] * distance

    ends = aside(towards(start, end, RADIUS), 13), aside(towards(end, start, RADIUS - 2 + short_by), 13)
    pen, start, end, left, top = pen_around(*ends, _MARGIN)
    neck = towards(end, start, 28)
    head = [end, aside(neck, 15), aside(neck, -15)]
    pen.line([*head, *head[:2]], WHITE, 5)
    _stroke(pen, neck, start, WHITE, 15, dotted=covert)
    _stroke(pen, neck, start, colour, 10, dotted=covert)
    pen.polygon(head, colour)
    return Placed(pen.finish(), left, top)
