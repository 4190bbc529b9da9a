"""The pieces. BLUE's counters are square with a rectangular frame, and RED's have cut corners and a diamond."""

from PIL import Image

from engine.core.memory import STAMPS
from engine.rules.warloc.picture import Counter
from renderers.drawing.shapes import WHITE, Pen, chit, lay, scaled_to_fit, starburst
from renderers.drawing.sprites import unit_symbol
from renderers.drawing.text import text
from renderers.warloc import colours
from renderers.warloc.terrain import LABEL_WIDTH, fitted

WIDE, TALL = 1.42, 1.32
"""A counter's size, in radii."""
MARKS = {"disrupted": "D", "halted": "C", "hidden": "?"}
_SPRITES = {"air-defence": "air-defense", "missile": "unit"}


def counter(piece: Counter, radius: int) -> Image.Image:
    return _counter(piece.model_copy(update={"hex": 0}), radius)


@STAMPS.keeps
def _counter(piece: Counter, radius: int) -> Image.Image:
    width, height, edge = round(radius * WIDE), round(radius * TALL), max(2, radius / 22)
    cut, banner, colour = (radius * 0.2 if piece.side == "red" else 0), height * 0.66, colours.SIDE[piece.side]
    pen = Pen.blank(width, height)
    pen.polygon(chit(0, 0, width, height, cut, cut), colour)
    pen.polygon(chit(edge, edge, width - edge, banner, cut * 0.85, 0), colours.REDUCED if piece.reduced else WHITE)
    stamp = pen.finish()
    symbol = _symbol(piece, width * 0.66, banner - edge)
    lay(stamp, symbol, (width * 0.38, (banner + edge) / 2))
    numbers = piece.values.split("-")
    for row, number in enumerate(numbers):
        power = row == len(numbers) - 2
        share = (0.44 if power else 0.28) if len(numbers) == 2 else 0.27
        down = (0.36, 0.78)[row] if len(numbers) == 2 else 0.26 + 0.29 * row
        figure = fitted(number, round(radius * share), colours.INK, round(width * 0.3), "bold" if power else "regular")
        lay(stamp, figure, (width * 0.83, banner * down))
    name = fitted(piece.id, round(radius * 0.42), WHITE, round(width - cut * 0.6 - 4))
    lay(stamp, name, (width / 2, (banner + height) / 2))
    if piece.reduced:
        # A shape too, for those who cannot tell the tint.
        fold = Pen.blank(round(radius * 0.36), round(radius * 0.36))
        fold.polygon([(0, 0), (0, radius * 0.36), (radius * 0.36, radius * 0.36)], colours.INK)
        stamp.alpha_composite(fold.finish(), (0, round(banner - radius * 0.36)))
    if piece.mark:
        lay(stamp, mark(MARKS[piece.mark], round(radius * 0.46)), (radius * 0.23, radius * 0.23))
    return stamp


def _symbol(piece: Counter, width: float, height: float) -> Image.Image:
    kind = _SPRITES.get(piece.kind, piece.kind)
    symbol = unit_symbol("hostile" if piece.side == "red" else "friendly", kind, piece.echelon, 100).copy()
    if piece.kind == "missile":
        pen = Pen.blank(40, 76)
        pen.line([(7, 74), (7, 22), (12, 8), (20, 3), (28, 8), (33, 22), (33, 74)], colours.INK, 6)
        pen.line([(20, 18), (20, 74)], colours.INK, 6)
        lay(symbol, pen.finish(), (symbol.width / 2, symbol.height - (75 if piece.side == "red" else 54)))
    return scaled_to_fit(symbol, width, height)


@STAMPS.keeps
def mark(letter: str, size: int) -> Image.Image:
    pen = Pen.blank(size, size)
    pen.disc(
        (size / 2, size / 2), size / 2 - 0.5, WHITE if letter == MARKS["hidden"] else colours.ALERT, colours.INK, 1.5
    )
    stamp = pen.finish()
    lay(stamp, text(letter, round(size * 0.72), colours.INK, "bold"), (size / 2, size / 2))
    return stamp


@STAMPS.keeps
def patrol_tag(name: str, side: str, radius: int) -> Image.Image:
    words = fitted(f"✈ {name}", round(radius * 0.31), colours.SIDE[side], round(radius * LABEL_WIDTH) - 12)
    width, height = words.width + 10, round(radius * 0.39)
    pen = Pen.blank(width, height)
    rounding = 0 if side == "blue" else height / 2
    pen.slab((0, 0), (width - 0.4, height - 0.4), rounding, colours.SIDE[side])
    pen.slab((2, 2), (width - 2.4, height - 2.4), max(0, rounding - 2), WHITE)
    stamp = pen.finish()
    lay(stamp, words, (width / 2, height / 2))
    return stamp


@STAMPS.keeps
def burst(size: int) -> Image.Image:
    return starburst(size, colours.INK, colours.ALERT)
