"""Where things go on the picture, and their colours."""

from renderers.drawing.shapes import XY, Colour

SIZE = 1600
SQUARE = 170
LEFT, TOP = 120, 104
RIGHT, BOTTOM = LEFT + 8 * SQUARE, TOP + 8 * SQUARE

PAPER: Colour = (246, 243, 234)
INK: Colour = (28, 30, 34)
LIGHT: Colour = (233, 225, 201)
DARK: Colour = (178, 168, 134)
MOVED: Colour = (240, 170, 20)
ALARM: Colour = (200, 30, 36)
EARTH: Colour = (110, 66, 24)
PLAN: Colour = (98, 44, 160)


def corner(square: int, facing: str) -> tuple[int, int]:
    """The top left of a square, on a board that has `facing` at the bottom."""
    seen = square if facing == "white" else 63 - square
    return LEFT + seen % 8 * SQUARE, TOP + (7 - seen // 8) * SQUARE


def centre(square: int, facing: str) -> XY:
    left, top = corner(square, facing)
    return left + SQUARE / 2, top + SQUARE / 2
