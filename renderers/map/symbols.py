"""The stamps that stand on the map and in its key: places, forces, audiences and actions."""

import re
from collections.abc import Sequence

from PIL import Image, ImageOps

from engine.core.memory import STAMPS
from engine.parts.map.board import ShownMark, ShownPiece
from engine.parts.map.chart import PlaceKind
from engine.parts.map.legend import Legend, Sign
from engine.parts.pictures import Look
from renderers.drawing.shapes import WHITE, Colour, Pen, centred, mix
from renderers.drawing.sprites import unit_symbol
from renderers.drawing.text import text
from renderers.map import colours

BADGE_HEIGHT = 58

_ENDS: dict[str, Sequence[tuple[float, float]]] = {
    "flat": [(0, 0), (0, 1)],
    "round": [(0.4, 0), (0.2, 0.07), (0.05, 0.25), (0, 0.5), (0.05, 0.75), (0.2, 0.93), (0.4, 1)],
    "point": [(0.45, 0), (0, 0.5), (0.45, 1)],
    "notch": [(0, 0), (0.35, 0.5), (0, 1)],
}
"""The outline of a tag's left end, in parts of its height."""
_LABEL_WIDTH = 300
_SETTLEMENTS: dict[PlaceKind, int] = {"city": 15, "town": 12, "village": 9, "site": 7}
_PICTOGRAMS: dict[PlaceKind, str] = {
    "port": "⚓",
    "airfield": "✈",
    "bridge": "≍",
    "beach": "⚑",
    "market": "⚖",
    "aid": "✚",
}


def overprint(stamp: Image.Image, top: Image.Image, at: tuple[float, float]) -> None:
    placed = centred(top.crop(top.getchannel("A").getbbox()), at)
    stamp.alpha_composite(placed.stamp, (placed.left, placed.top))


@STAMPS.keeps
def place(kind: PlaceKind) -> Image.Image:
    radius = _SETTLEMENTS.get(kind, 19)
    middle = (radius + 2, radius + 2)
    pen = Pen.blank(2 * radius + 4, 2 * radius + 4)
    pen.disc(middle, radius + 2, WHITE)
    pen.disc(middle, radius, colours.INK)
    if kind in ("city", "town", "village"):
        pen.disc(middle, radius - 3, WHITE)
    if kind in ("city", "town"):
        pen.disc(middle, radius - 7, colours.INK)
    if kind == "mast":
        pen.line([(14, 34), (21, 15), (28, 34)], WHITE, 2.5)
        pen.line([(16, 28), (26, 28)], WHITE, 2)
        pen.disc((21, 13), 3.5, WHITE)
        for x, bulge in ((14, -2.5), (28, 2.5)):
            pen.line([(x, 8), (x + bulge, 13), (x, 18)], WHITE, 2)
    stamp = pen.finish()
    if kind in _PICTOGRAMS:
        overprint(stamp, text(_PICTOGRAMS[kind], 32, WHITE, "bold"), middle)
    return stamp


@STAMPS.keeps
def town(*, capital: bool, large: bool) -> Image.Image:
    """Of the atlas. A capital is square."""
    radius = 6 + 2 * large + 2 * (capital and large)
    size = 2 * radius + 4
    pen = Pen.blank(size, size)
    for inset, colour in ((0, WHITE), (2, colours.INK)):
        pen.slab((inset, inset), (size - inset, size - inset), 1 if capital else size / 2 - inset - 0.5, colour)
    if capital:
        pen.disc((size / 2, size / 2), radius * 0.4, WHITE)
    return pen.finish()


@STAMPS.keeps
def force(side: Look, kind: str = "unit", echelon: str = "none", height: int = 54) -> Image.Image:
    symbol = unit_symbol("hostile" if side.shape == "pointed" else "friendly", kind, echelon, height)
    if not side.tag:
        return symbol
    # APP-6 has colours for two sides only, so the frame is filled with the side's own, and its tag goes in front.
    grey = symbol.convert("L")
    fill = 166 if side.shape == "pointed" else 199  # the grey of APP-6's own colour
    tinted = ImageOps.colorize(grey, "black", "white", mix(side.colour, WHITE, 0.5), midpoint=fill).convert("RGBA")
    tinted.putalpha(symbol.getchannel("A"))
    tag = _tag(side, height // 2)
    stamp = Image.new("RGBA", (tag.width + symbol.width, symbol.height))
    stamp.alpha_composite(tinted, (tag.width, 0))
    stamp.alpha_composite(tag, (0, (symbol.height - tag.height) // 2))
    return stamp


def _tag(side: Look, size: int) -> Image.Image:
    """Its two ends tell a side from others of a like colour."""
    name = text(side.tag, size, WHITE, "bold")
    height = name.height + 8
    left, right = ([(x * height, y * height) for x, y in _ENDS[end]] for end in side.ends)
    start = round(max(x for x, _ in left)) + 4
    width = start + name.width + round(max(x for x, _ in right)) + 4
    pen = Pen.blank(width, height)
    pen.polygon([*left, *((width - x, y) for x, y in reversed(right))], side.colour)
    stamp = pen.finish()
    stamp.alpha_composite(name, (start, 4))
    return stamp


def label(piece: ShownPiece, words: str, size: int, colour: Colour) -> Image.Image:
    if piece.hidden:
        return hidden_label(words)
    return text(f"{words}?" if piece.within else words, size, colour, "bold", width=_LABEL_WIDTH, halo=4)


def remark(words: str, colour: Colour) -> Image.Image:
    """Beside a drawing, or a token's reported position."""
    return text(words, 31, colour, "italic", width=_LABEL_WIDTH + 120, halo=4)


@STAMPS.keeps
def hidden_label(words: str) -> Image.Image:
    """Reversed out of a plate, which no other label is."""
    return _plated(words, 30, colours.SECRET)


def _plated(words: str, size: int, colour: Colour) -> Image.Image:
    name = text(words, size, WHITE, "bold", width=_LABEL_WIDTH)
    pen = Pen.blank(name.width + 16, name.height + 6)
    pen.slab((0, 0), (name.width + 16, name.height + 6), 6, colour)
    stamp = pen.finish()
    stamp.alpha_composite(name, (8, 3))
    return stamp


def audience(height: int = 46) -> Image.Image:
    return unit_symbol("neutral", "population", "none", height)


def badge(mark: ShownMark, legend: Legend) -> Image.Image:
    """A label that is a side and a number keeps only the side's tag or initial."""
    look = legend.sides[mark.side]
    label = re.sub(rf"(?i)^{re.escape(mark.side)} *(?=\d)", lambda side: look.tag or side[0][0], mark.label.strip())
    return _badge(label, look, legend.states[mark.state])


@STAMPS.keeps
def _badge(label: str, side: Look, state: Sign) -> Image.Image:
    """Its ends are square or pointed, like the side's forces."""
    colour, hollow = side.colour, state.hollow
    words = text(label, 34, colour if hollow else WHITE, "bold", width=110)
    end = 14 if side.shape != "pointed" else 22
    width = words.width + 2 * end + (44 if state.character else 0)
    sign = (width - end - 16, BADGE_HEIGHT / 2)
    pen = Pen.blank(width, BADGE_HEIGHT)
    layers = [(0, colours.GOLD), (5, colour)] if state.in_hand else [(0, WHITE), (3, colour)]
    for inset, fill in [*layers, (7, WHITE)] if hollow else layers:
        _plate(pen, side, width, inset, fill)
    if state.character:
        pen.disc(sign, 19, colours.GOLD if state.in_hand else WHITE)
    stamp = pen.finish()
    stamp.alpha_composite(words, (end, (BADGE_HEIGHT - words.height) // 2 + 1))
    if state.character:
        overprint(stamp, text(state.character, 26 if state.in_hand else 32, state.colour, "bold"), sign)
    return stamp


def _plate(pen: Pen, side: Look, width: int, inset: int, fill: Colour) -> None:
    top, bottom, middle = inset, BADGE_HEIGHT - inset, BADGE_HEIGHT / 2
    if side.shape != "pointed":
        pen.slab((inset, top), (width - inset, bottom), 10 - inset, fill)
    else:
        tip, shoulder = inset * 1.2, 18 + inset / 2
        left = [(shoulder, bottom), (tip, middle), (shoulder, top)]
        pen.polygon([*left, *((width - x, y) for x, y in reversed(left))], fill)


@STAMPS.keeps
def ring(colour: Colour) -> Image.Image:
    """Around the spot that an action is aimed at."""
    pen = Pen.blank(60, 60)
    pen.disc((30, 30), 30, None, WHITE, 9)
    pen.disc((30, 30), 28, None, colour, 5)
    return pen.finish()


def cluster(marks: Sequence[ShownMark], most: int, colour: Colour, legend: Legend) -> Image.Image:
    """The badges of the actions at one spot, in a box. Any beyond `most` are counted, and the one in hand shows."""
    if len(marks) == 1:
        return badge(marks[0], legend)
    stamps = [badge(mark, legend) for mark in foremost(marks, most, legend)]
    if len(marks) > most:
        stamps.append(text(f"+{len(marks) - most}", 40, colours.INK, "bold", halo=5))
    columns = 1 if len(stamps) <= 3 else 2 if len(stamps) <= 8 else 3
    pitch = max(stamp.width for stamp in stamps)
    width, height = pitch * columns + 12, BADGE_HEIGHT * -(-len(stamps) // columns) + 12
    pen = Pen.blank(width, height, scale=2)
    pen.slab((0, 0), (width, height), 14, colour)
    pen.slab((3, 3), (width - 3.5, height - 3.5), 11, WHITE)
    box = pen.finish()
    for i, stamp in enumerate(stamps):
        left = 6 + i % columns * pitch + (pitch - stamp.width) // 2
        box.alpha_composite(stamp, (left, 6 + i // columns * BADGE_HEIGHT))
    return box


def foremost(marks: Sequence[ShownMark], most: int, legend: Legend) -> list[ShownMark]:
    """The first so many, in their order, always with the one in hand among them."""
    kept = sorted(range(len(marks)), key=lambda i: not legend.states[marks[i].state].in_hand)[:most]
    return [marks[i] for i in sorted(kept)]
