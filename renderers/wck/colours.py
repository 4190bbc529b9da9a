"""The board's colours. A scenario chooses those of its terrain."""

from renderers.drawing.shapes import WHITE, Colour

PAPER: Colour = (250, 248, 242)
INK: Colour = (28, 32, 38)
FAINT: Colour = (72, 70, 62)
BORDER: Colour = (122, 112, 92)
COAST: Colour = (62, 104, 136)
SEA_BORDER: Colour = (132, 170, 198)
BARRIER: Colour = (72, 44, 24)
RAIL: Colour = (84, 84, 84)
GOLD: Colour = (136, 84, 0)
ALERT: Colour = (250, 160, 30)
FOG: Colour = (206, 206, 206)

SIDE: dict[str, Colour] = {"blue": (22, 78, 170), "red": (184, 28, 36)}
HELD: dict[str, Colour] = {"blue": (140, 174, 232), "red": (238, 150, 144)}
FRAME_FILLS: tuple[Colour, ...] = ((128, 224, 255), (255, 128, 128))

INKS = (
    *((ink, ground) for ink in (INK, *SIDE.values()) for ground in (WHITE, PAPER, FOG)),
    *((INK, fill) for fill in (*FRAME_FILLS, ALERT)),
    *((fill, WHITE) for fill in (*FRAME_FILLS, *HELD.values(), GOLD, FAINT, COAST, BARRIER)),
)
