"""Where each node stands, and the part of the picture that never changes: domains and links."""

from functools import cache
from math import cos, radians, sin, tan

from PIL import Image

from engine.core.memory import GROUNDS
from engine.rules.cyberwar.network import DOMAINS, LINKS, node
from renderers.cyberwar import style
from renderers.drawing import png
from renderers.drawing.shapes import XY, Pen

WIDTH, HEIGHT = 1600, 1600
CENTRE = (800, 706)
_APOTHEM = 682

# For the top domain: how far clockwise of its axis, and how far out from the centre.
_PLACES = ((0, 610), (250, 610), (-250, 610), (164, 462), (0, 462), (-164, 462), (84, 320), (-84, 320), (0, 178))


def _turned(across: float, out: float, sixths: int) -> XY:
    angle = radians(60 * sixths)
    return CENTRE[0] + across * cos(angle) + out * sin(angle), CENTRE[1] + across * sin(angle) - out * cos(angle)


def _clockwise(facing: str) -> tuple[str, ...]:
    """The domains from the top, so that the one `facing` the viewer is at the bottom."""
    top = (DOMAINS.index(facing) + 3) % 6 if facing else 0
    return (*DOMAINS[top:], *DOMAINS[:top])


@cache
def positions(facing: str) -> dict[str, XY]:
    return {
        node(domain, number): _turned(across, out, sixths)
        for sixths, domain in enumerate(_clockwise(facing))
        for number, (across, out) in enumerate(_PLACES)
    }


POSITIONS = positions("")


def midpoint(one: str, other: str, facing: str = "") -> XY:
    (x1, y1), (x2, y2) = positions(facing)[one], positions(facing)[other]
    return (x1 + x2) / 2, (y1 + y2) / 2


@GROUNDS.keeps
def ground(facing: str = "") -> tuple[Image.Image, Image.Image]:
    """The empty board, and a palette for anything drawn on it."""
    pen, half = Pen(Image.new("RGB", (WIDTH * 2, HEIGHT * 2), style.PAPER), 2), _APOTHEM * tan(radians(30))
    for sixths, domain in enumerate(_clockwise(facing)):
        pen.polygon([CENTRE, _turned(-half, _APOTHEM, sixths), _turned(half, _APOTHEM, sixths)], style.tint(domain))
    for sixths in range(6):
        pen.line([CENTRE, _turned(half, _APOTHEM, sixths)], style.PAPER, 10)
    for one, other, tier in LINKS:
        pen.line([positions(facing)[one], positions(facing)[other]], style.WIRE, 3 if tier else 5)
    picture = pen.finish()
    return picture, png.palette(picture, style.inks())
