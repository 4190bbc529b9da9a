"""The board's colours. The ground is kept pale so that forces and actions stand out from it."""

from engine.rules.iwx.board import MarkState, Viewer
from engine.rules.iwx.scenario import Side
from renderers.drawing.shapes import WHITE, Colour

INK: Colour = (28, 32, 36)
GREY: Colour = (92, 98, 104)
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

BLUE: Colour = (20, 80, 172)
RED: Colour = (184, 28, 36)
GREEN: Colour = (20, 108, 52)
GOLD: Colour = (252, 200, 40)
AMBER: Colour = (168, 96, 0)
SECRET: Colour = (88, 40, 128)

SIDE: dict[Side, Colour] = {"blue": BLUE, "red": RED}
BAND: dict[Viewer, Colour] = {"blue": BLUE, "red": RED, "engagement": (48, 60, 68), "control": SECRET}
STATE: dict[MarkState, Colour] = {
    "draft": GREY,
    "approved": GREY,
    "in-hand": INK,
    "astounding": GREEN,
    "full": GREEN,
    "partial": GREEN,
    "near-miss": AMBER,
    "failure": INK,
    "critical": INK,
    "no-effect": GREY,
    "skipped": GREY,
}

_SYMBOL_FILLS: list[Colour] = [(128, 224, 255), (255, 128, 128), (170, 255, 170)]
# Each colour that is drawn over the ground, with what lies behind it.
INKS: list[tuple[Colour, Colour]] = [
    *(
        (ink, WHITE)
        for ink in (INK, GREY, BLUE, RED, GREEN, AMBER, GOLD, SECRET, WATER_NAME, CASING, BAND["engagement"])
    ),
    *((fill, (0, 0, 0)) for fill in (*_SYMBOL_FILLS, GOLD)),
    (HIGHWAY, CASING),
    (WATERLINE, SHALLOWS),
    (TREE, FOREST),
    (FURROW, FIELDS),
    (URBAN, MARSH),
]
