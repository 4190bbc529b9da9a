"""The board's colours. The ground is kept pale so that forces and actions stand out from it."""

from collections.abc import Iterable, Mapping

from engine.core.people import CONTROL
from engine.parts import pictures
from engine.parts.pictures import Look
from renderers.drawing.shapes import WHITE, Colour

INK, GREY, GREEN, AMBER = pictures.INK, pictures.GREY, pictures.GREEN, pictures.AMBER
RULE: Colour = (204, 204, 200)
PAPER: Colour = WHITE

LOWLAND: Colour = (244, 240, 224)
UPLAND: Colour = (224, 200, 156)
CONTOUR: Colour = (168, 124, 76)
FOREST: Colour = (196, 220, 172)
TREE: Colour = (132, 172, 116)
FIELDS: Colour = (240, 232, 188)
FURROW: Colour = (220, 208, 152)
MARSH: Colour = (216, 232, 216)
URBAN: Colour = (204, 192, 184)
SEA: Colour = (184, 216, 232)
SHALLOWS: Colour = (216, 236, 244)
WATERLINE: Colour = (76, 140, 184)
WATER_NAME: Colour = (36, 96, 144)
HIGHWAY: Colour = (240, 168, 72)
CASING: Colour = (112, 84, 56)
GRID: Colour = (64, 88, 112)
RIVER: Colour = (132, 180, 212)
FRONTIER: Colour = (120, 88, 116)
FRONTIER_BAND: Colour = (228, 212, 216)
COUNTRY: Colour = (124, 100, 116)
PLAN: Colour = (140, 36, 116)

GOLD: Colour = (252, 200, 40)
SECRET: Colour = (88, 40, 128)
PUBLIC: Colour = (48, 60, 68)
_SYMBOL_FILLS: list[Colour] = [(128, 224, 255), (255, 128, 128), (170, 255, 170)]


def band(viewer: str, sides: Mapping[str, Look]) -> Colour:
    return sides[viewer].colour if viewer in sides else SECRET if viewer == CONTROL else PUBLIC


def inks(sides: Iterable[Look]) -> tuple[tuple[Colour, Colour], ...]:
    """Each colour that is drawn over the ground, with what lies behind it."""
    own = (side.colour for side in sides)
    return (
        *((ink, WHITE) for ink in (INK, GREY, *own, GREEN, AMBER, GOLD, SECRET, WATER_NAME, CASING, PUBLIC)),
        *((fill, (0, 0, 0)) for fill in (*_SYMBOL_FILLS, GOLD)),
        (HIGHWAY, CASING),
        (WATERLINE, SHALLOWS),
        (TREE, FOREST),
        (FURROW, FIELDS),
        (URBAN, MARSH),
    )


ATLAS_INKS = ((COUNTRY, LOWLAND), (WATER_NAME, SEA), (FRONTIER, FRONTIER_BAND))
