"""Units and the marks on them. WHITE is light and in a rectangle; BLACK is dark and in a diamond."""

from PIL import Image, ImageChops, ImageDraw, ImageOps

from engine.core.memory import STAMPS
from renderers.drawing.shapes import WHITE, XY, Colour, Pen, Placed, centred, towards
from renderers.drawing.sprites import unit_symbol
from renderers.drawing.text import font, text
from renderers.soldier_chess.layout import EARTH, INK, SQUARE

SOLID = dict(zip("KQRBNP", "♚♛♜♝♞♟", strict=True))
_HOLLOW = dict(zip("KQRBNP", "♔♕♖♗♘♙", strict=True))
_SYMBOLS = {
    "K": ("headquarters", "brigade"),
    "Q": ("aviation", "battalion"),
    "R": ("armor", "battalion"),
    "B": ("mechanized", "battalion"),
    "N": ("artillery", "battalion"),
    "P": ("infantry", "company"),
}


@STAMPS.keeps
def piece(unit: str, size: int) -> Image.Image:
    """A chess piece, filled with white behind its lines so that the ground never shows through."""
    lines = Image.new("L", (size * 3, size * 3))
    glyph = (_HOLLOW if unit.isupper() else SOLID)[unit.upper()]
    body = lines.copy()
    at, typeface = (size * 1.5, size * 1.5), font(size * 2)
    ImageDraw.Draw(lines).text(at, glyph, 255, typeface, "mm", stroke_width=1 if unit.isupper() else 0)
    for shape in (glyph, SOLID[unit.upper()]):
        ImageDraw.Draw(body).text(at, shape, 255, typeface, "mm", stroke_width=max(5, size // 22))
    stamp = Image.new("RGBA", lines.size, WHITE)
    stamp.paste(INK, mask=lines)
    stamp.putalpha(body)
    return stamp.crop(stamp.getbbox()).reduce(2)


@STAMPS.keeps
def symbol(unit: str) -> Image.Image:
    """The APP-6 symbol in the brigade's own colour."""
    kind, echelon = _SYMBOLS[unit.upper()]
    sprite = unit_symbol("friendly", kind, echelon, 74) if unit.isupper() else unit_symbol("hostile", kind, echelon, 70)
    red, green, blue, alpha = sprite.split()
    bright = ImageChops.lighter(red, blue)
    if not unit.isupper():
        # Only the diamond's red fill is turned dark; its lines turn white, and the echelon mark above stays black.
        fill = ImageChops.subtract(red, green).point(lambda level: min(255, level * 2))
        inside = _hull(fill)
        bright = Image.composite(ImageOps.invert(fill), bright, inside)
    stamp = ImageOps.colorize(bright, INK, WHITE).convert("RGBA")
    stamp.putalpha(alpha)
    return stamp


def _hull(fill: Image.Image) -> Image.Image:
    left, top, right, bottom = fill.getbbox() or (0, 0, 0, 0)
    x, y = (left + right - 1) / 2, (top + bottom - 1) / 2
    reach = max(right - left, bottom - top) / 2
    pen = Pen(Image.new("L", (fill.width * 3, fill.height * 3)), 3)
    pen.polygon([(x, y - reach), (x + reach, y), (x, y + reach), (x - reach, y)], 255)
    return pen.finish()


@STAMPS.keeps
def frame(colour: Colour, width: int) -> Image.Image:
    stamp = Image.new("RGBA", (SQUARE, SQUARE))
    ImageDraw.Draw(stamp).rectangle((0, 0, SQUARE - 1, SQUARE - 1), outline=colour, width=width)
    return stamp


@STAMPS.keeps
def tag(words: str, fill: Colour, ink: Colour = WHITE, size: int = 26) -> Image.Image:
    label = text(words, size, ink, "bold")
    width, height = label.width + 12, label.height + 4
    pen = Pen.blank(width, height)
    pen.slab((0, 0), (width, height), 7, ink)
    pen.slab((2, 2), (width - 2, height - 2), 6, fill)
    stamp = pen.finish()
    stamp.alpha_composite(label, (6, 2))
    return stamp


@STAMPS.keeps
def earthworks() -> Image.Image:
    """The crenellated line of a fortified position."""
    pen = Pen.blank(126, 24)
    points = [(6 + 16 * (step // 2), 18 if (step + 1) // 2 % 2 == 0 else 6) for step in range(1, 15)]
    pen.line(points, WHITE, 11)
    pen.line(points, EARTH, 7)
    return pen.finish()


def move_arrow(start: XY, end: XY, colour: Colour) -> Placed:
    """From the middle of one square to just short of the unit on another."""
    stamp = _arrow(round(end[0] - start[0]), round(end[1] - start[1]), colour)
    return centred(stamp, ((start[0] + end[0]) / 2, (start[1] + end[1]) / 2))


def _arrow(across: int, down: int, colour: Colour) -> Image.Image:
    """It is not kept: one can take megabytes, and a game has hundreds."""
    width, height = abs(across) + 80, abs(down) + 80
    start, end = ((width - across) / 2, (height - down) / 2), ((width + across) / 2, (height + down) / 2)
    tip = towards(end, start, 58)
    neck = towards(tip, start, 46)
    x, y = (tip[0] - neck[0]) * 0.65, (tip[1] - neck[1]) * 0.65
    pen = Pen.thrifty(width, height, 2 if width * height < 400_000 else 1, INK, colour)
    head = [tip, (neck[0] - y, neck[1] + x), (neck[0] + y, neck[1] - x)]
    pen.line([start, neck], INK, 22)
    pen.line([*head, *head[:2]], INK, 6)
    pen.line([towards(start, neck, 3), towards(neck, tip, 6)], colour, 16)
    pen.polygon(head, colour)
    return pen.finish()
