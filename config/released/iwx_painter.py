"""The stamps and colours of IWX's painter, as they were called before it could draw any sides."""

from collections.abc import Sequence

from PIL import Image

from engine.parts.map.board import ShownForce, ShownMark
from engine.rules.iwx.board import LEGEND
from renderers.drawing.shapes import Colour
from renderers.map import colours, markers, symbols

SIDE = {side: look.colour for side, look in LEGEND.sides.items()}
BLUE, RED = SIDE.values()
BAND = {viewer: colours.band(viewer, LEGEND.sides) for viewer in (*SIDE, "engagement", "control")}
STATE = {state: sign.colour for state, sign in LEGEND.states.items()}
FRAMES = {"blue": "friendly", "red": "hostile"}
INKS = {name: ink.colour for name, ink in LEGEND.inks.items()}
PALETTE_INKS = list(colours.inks(LEGEND.sides.values()))


def flag(colour: str) -> Image.Image:
    return markers.flag(LEGEND.inks[colour])


def pin(colour: str) -> Image.Image:
    return markers.pin(LEGEND.inks[colour])


def ring_sign(ring: str) -> Image.Image:
    return markers.ring_sign(LEGEND.rings[ring])


def ringed(symbol: Image.Image, ring: str) -> Image.Image:
    return markers.ringed(symbol, LEGEND.rings[ring])


def force(shown: ShownForce) -> Image.Image:
    return symbols.force(LEGEND.sides[shown.side], shown.kind, shown.echelon)


def badge(mark: ShownMark) -> Image.Image:
    return symbols.badge(mark, LEGEND)


def cluster(marks: Sequence[ShownMark], most: int, colour: Colour) -> Image.Image:
    return symbols.cluster(marks, most, colour, LEGEND)


def foremost(marks: Sequence[ShownMark], most: int) -> list[ShownMark]:
    return symbols.foremost(marks, most, LEGEND)
