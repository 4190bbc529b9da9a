"""An award's certificate, in the proportions of a sheet of A4 on its side."""

from math import cos, pi, sin

from PIL import Image, ImageDraw

from engine.rules.iwx.board import LEGEND
from engine.rules.iwx.results.certificates import CertificateView
from renderers.drawing import png
from renderers.drawing.paragraphs import paragraph
from renderers.drawing.shapes import WHITE, XY, Colour, Pen, centred
from renderers.drawing.text import Face, length, text
from renderers.map import colours
from renderers.map.sheet import WIDTH

HEIGHT = 1131

_ROOM = WIDTH - 280
_BODY = (210, 830)  # the top and bottom of the words between the heading and the seal
_GAP = 26


def paint(view: CertificateView) -> bytes:
    colour = LEGEND.sides[view.side].colour if view.side else colours.PUBLIC
    picture = Image.new("RGB", (WIDTH, HEIGHT), colours.PAPER)
    draw = ImageDraw.Draw(picture)
    for inset, ink, width in ((30, colour, 22), (64, colours.GOLD, 5)):
        draw.rectangle((inset, inset, WIDTH - inset - 1, HEIGHT - inset - 1), outline=ink, width=width)
    centred(text("C E R T I F I C A T E", 44, colours.GREY, "bold"), (WIDTH / 2, 150)).paste(picture)

    blocks = [
        _fitted(view.award, (104, 80, 60), colour, "bold"),
        [text("is awarded to", 42, colours.GREY, "italic")],
        _fitted(view.recipient, (96, 72, 52), colours.INK, "bold"),
        paragraph(view.citation, 42, colours.INK, "italic", _ROOM, 4),
    ]
    blocks = [block for block in blocks if block]
    needed = sum(line.height for block in blocks for line in block)
    gap = min((_BODY[1] - _BODY[0] - needed) // max(len(blocks) - 1, 1), 2 * _GAP)
    y = (sum(_BODY) - needed - gap * (len(blocks) - 1)) // 2
    for block in blocks:
        for line in block:
            centred(line, (WIDTH / 2, y + line.height / 2)).paste(picture)
            y += line.height
        y += gap

    centred(_seal(colour), (WIDTH / 2, 945)).paste(picture)
    for x, words, role in ((400, view.exercise, "Exercise"), (WIDTH - 400, view.signed, "Exercise control")):
        if words:
            lines = paragraph(words, 40, colours.INK, "regular", 520, 2)
            for i, line in enumerate(reversed(lines)):
                centred(line, (x, 940 - 46 * i)).paste(picture)
            draw.rectangle((x - 260, 972, x + 260, 974), colours.GREY)
            centred(text(role, 32, colours.GREY), (x, 1002)).paste(picture)
    return png.encode(picture, png.palette(picture, colours.inks(LEGEND.sides.values())))


def _fitted(words: str, sizes: tuple[int, ...], colour: Colour, face: Face) -> list[Image.Image]:
    """One line as large as fits, or else two in the smallest size."""
    size = next((size for size in sizes if length(words, size, face) <= _ROOM - 2), sizes[-1])
    return paragraph(words, size, colour, face, _ROOM, 2)


def _star(points: int, outer: float, inner: float) -> list[XY]:
    radii = [(pi * i / points, inner if i % 2 else outer) for i in range(2 * points)]
    return [(95 + radius * sin(turn), 95 - radius * cos(turn)) for turn, radius in radii]


def _seal(colour: Colour) -> Image.Image:
    pen = Pen.blank(190, 190)
    pen.polygon(_star(24, 92, 80), colours.GOLD)
    pen.disc((95, 95), 68, colour, WHITE, 3)
    pen.polygon(_star(5, 50, 20), WHITE)
    return pen.finish()
