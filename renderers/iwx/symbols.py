"""The stamps that stand on the map and in its key: places, forces, audiences and actions."""

import re
from collections.abc import Sequence
from functools import cache, lru_cache

from PIL import Image

from engine.parts.map.geography import PlaceKind
from engine.rules.iwx.board import MarkState, ShownForce, ShownMark, ShownPiece
from engine.rules.iwx.scenario import Side
from renderers.drawing.shapes import WHITE, Colour, Pen, centred
from renderers.drawing.sprites import Frame, unit_symbol
from renderers.drawing.text import text
from renderers.iwx import colours

FRAMES: dict[Side, Frame] = {"blue": "friendly", "red": "hostile"}
BADGE_HEIGHT = 58

_SYMBOL_HEIGHT = 54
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
# A result differs by its sign as well as its colour.
_SIGNS: dict[MarkState, str] = {
    "in-hand": "▶",
    "astounding": "★",
    "full": "✔",
    "partial": "½",
    "near-miss": "≈",
    "failure": "✘",
    "critical": "‼",
    "no-effect": "=",
    "skipped": "–",
}


def _overprint(stamp: Image.Image, top: Image.Image, at: tuple[float, float]) -> None:
    placed = centred(top.crop(top.getchannel("A").getbbox()), at)
    stamp.alpha_composite(placed.stamp, (placed.left, placed.top))


@cache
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
        _overprint(stamp, text(_PICTOGRAMS[kind], 32, WHITE, "bold"), middle)
    return stamp


def force(shown: ShownForce) -> Image.Image:
    return unit_symbol(FRAMES[shown.side], shown.kind, shown.echelon, _SYMBOL_HEIGHT)


def label(piece: ShownPiece, words: str, size: int, colour: Colour) -> Image.Image:
    if piece.hidden:
        return hidden_label(words)
    return text(f"{words}?" if piece.within else words, size, colour, "bold", width=_LABEL_WIDTH, halo=4)


def remark(words: str, colour: Colour) -> Image.Image:
    """Beside a drawing, or a token's reported position."""
    return text(words, 31, colour, "italic", width=_LABEL_WIDTH + 120, halo=4)


@lru_cache(maxsize=128)
def hidden_label(words: str) -> Image.Image:
    """Reversed out of a plate, which no other label is."""
    name = text(words, 30, WHITE, "bold", width=_LABEL_WIDTH)
    pen = Pen.blank(name.width + 16, name.height + 6)
    pen.slab((0, 0), (name.width + 16, name.height + 6), 6, colours.SECRET)
    stamp = pen.finish()
    stamp.alpha_composite(name, (8, 3))
    return stamp


def audience(height: int = 46) -> Image.Image:
    return unit_symbol("neutral", "population", "none", height)


def badge(mark: ShownMark) -> Image.Image:
    return _badge(re.sub(r"(?i)^(b|r)(?:lue|ed) *(?=\d)", r"\1", mark.label.strip()), mark.side, mark.state)


@lru_cache(maxsize=256)
def _badge(label: str, side: Side, state: MarkState) -> Image.Image:
    """BLUE's is square-ended and RED's pointed, like their forces. One that is not going ahead is hollow."""
    colour = colours.SIDE[side]
    hollow = state in ("draft", "skipped")
    words = text(label, 34, colour if hollow else WHITE, "bold", width=110)
    end = 14 if side == "blue" else 22
    width = words.width + 2 * end + (44 if state in _SIGNS else 0)
    sign = (width - end - 16, BADGE_HEIGHT / 2)
    pen = Pen.blank(width, BADGE_HEIGHT)
    layers = [(0, colours.GOLD), (5, colour)] if state == "in-hand" else [(0, WHITE), (3, colour)]
    for inset, fill in [*layers, (7, WHITE)] if hollow else layers:
        _plate(pen, side, width, inset, fill)
    if state in _SIGNS:
        pen.disc(sign, 19, colours.GOLD if state == "in-hand" else WHITE)
    stamp = pen.finish()
    stamp.alpha_composite(words, (end, (BADGE_HEIGHT - words.height) // 2 + 1))
    if state in _SIGNS:
        _overprint(stamp, text(_SIGNS[state], 26 if state == "in-hand" else 32, colours.STATE[state], "bold"), sign)
    return stamp


def _plate(pen: Pen, side: Side, width: int, inset: int, fill: Colour) -> None:
    top, bottom, middle = inset, BADGE_HEIGHT - inset, BADGE_HEIGHT / 2
    if side == "blue":
        pen.slab((inset, top), (width - inset, bottom), 10 - inset, fill)
    else:
        tip, shoulder = inset * 1.2, 18 + inset / 2
        left = [(shoulder, bottom), (tip, middle), (shoulder, top)]
        pen.polygon([*left, *((width - x, y) for x, y in reversed(left))], fill)


@cache
def ring(colour: Colour) -> Image.Image:
    """Around the spot that an action is aimed at."""
    pen = Pen.blank(60, 60)
    pen.disc((30, 30), 30, None, WHITE, 9)
    pen.disc((30, 30), 28, None, colour, 5)
    return pen.finish()


def cluster(marks: Sequence[ShownMark], most: int, colour: Colour) -> Image.Image:
    """The badges of the actions at one spot, in a box. Any beyond `most` are counted, and the one in hand shows."""
    if len(marks) == 1:
        return badge(marks[0])
    stamps = [badge(mark) for mark in foremost(marks, most)]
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


def foremost(marks: Sequence[ShownMark], most: int) -> list[ShownMark]:
    """The first so many, in their order, always with the one in hand among them."""
    kept = sorted(range(len(marks)), key=lambda i: marks[i].state != "in-hand")[:most]
    return [marks[i] for i in sorted(kept)]
