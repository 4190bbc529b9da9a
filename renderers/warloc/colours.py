"""The board's colours. The terrain is pale, so that the counters stand out on a small screen."""

from renderers.drawing.shapes import WHITE, Colour

PAPER: Colour = (250, 248, 242)
INK: Colour = (28, 32, 38)
FAINT: Colour = (112, 112, 100)
GRID: Colour = (190, 190, 168)
ROAD: Colour = (176, 126, 72)
RIDGE: Colour = (172, 154, 118)
WIRE: Colour = (150, 112, 160)
GOAL: Colour = (214, 150, 0)
ALERT: Colour = (240, 130, 20)
REACH: Colour = (18, 128, 72)

TERRAIN: dict[str, Colour] = {
    "water": (198, 222, 238),
    "clear": (234, 239, 214),
    "mountain": (216, 204, 174),
    "urban": (204, 202, 204),
    "barrier": (230, 214, 234),
    "dmz": (255, 236, 178),
}
SIDE: dict[str, Colour] = {"blue": (22, 78, 170), "red": (184, 28, 36)}
FRAME_FILLS: tuple[Colour, ...] = ((128, 224, 255), (255, 128, 128))
REDUCED: Colour = (255, 240, 150)

INKS = (
    *((ink, WHITE) for ink in (INK, ALERT, REACH, GOAL, *SIDE.values())),
    *((INK, fill) for fill in (*FRAME_FILLS, REDUCED, PAPER, ALERT)),
    *((fill, WHITE) for fill in FRAME_FILLS),
    *((REACH, ground) for name, ground in TERRAIN.items() if name != "water"),
    *((ink, TERRAIN["clear"]) for ink in SIDE.values()),
)
