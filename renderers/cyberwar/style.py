"""Each side's colour and shape. Either one is enough to tell the sides apart."""

from math import cos, radians, sin
from typing import NamedTuple

from renderers.drawing.shapes import WHITE, XY, Colour, mix

PAPER: Colour = (250, 250, 247)
INK: Colour = (24, 28, 36)
GREY: Colour = (104, 110, 120)
WIRE: Colour = (184, 189, 196)
FOG: Colour = (214, 217, 222)


class Look(NamedTuple):
    colour: Colour
    lettering: Colour
    outline: tuple[XY, ...]
    """About a centre, for a radius of 1."""


def _regular(corners: int, radius: float, turn: float = 0) -> tuple[XY, ...]:
    angles = (radians(turn + 360 * corner / corners) for corner in range(corners))
    return tuple((radius * sin(angle), -radius * cos(angle)) for angle in angles)


_SHIELD = ((-0.95, -0.9), (0, -0.72), (0.95, -0.9), (0.95, 0.55), (0, 1.15), (-0.95, 0.55))

LOOKS = {
    "red": Look((200, 36, 44), WHITE, _regular(48, 1.02)),
    "purple": Look((124, 62, 172), WHITE, _regular(5, 1.17)),
    "blue": Look((26, 98, 200), WHITE, _regular(4, 1.3, 45)),
    "green": Look((18, 124, 66), WHITE, _regular(6, 1.12, 30)),
    "yellow": Look((244, 204, 32), INK, _regular(4, 1.3)),
    "orange": Look((244, 134, 32), INK, _SHIELD),
}
STRANGER = Look(
    (72, 78, 88), WHITE, tuple((x * r, y * r) for (x, y), r in zip(_regular(20, 1), (1.14, 0.94) * 10, strict=True))
)
"""A side that the viewer cannot name."""


def look_of(side: str) -> Look:
    return LOOKS.get(side, STRANGER)


def tint(side: str) -> Colour:
    return mix(LOOKS[side].colour, PAPER, 0.88)


def faded(colour: Colour) -> Colour:
    return mix(colour, WHITE, 0.68)


def inks() -> list[tuple[Colour, Colour]]:
    """What is drawn on what, for the palette."""
    pairs = [(INK, PAPER), (INK, WHITE), (GREY, WHITE), (WIRE, PAPER), (GREY, FOG)]
    for look in (*LOOKS.values(), STRANGER):
        pairs += [
            (look.colour, WHITE),
            (look.colour, INK),
            (faded(look.colour), INK),
            (faded(look.colour), look.colour),
        ]
    return [*pairs, *((tint(side), ink) for side in LOOKS for ink in (WIRE, INK))]
