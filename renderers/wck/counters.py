"""Stacks and markers. BLUE's are square with a rectangular frame, and RED's have cut corners and a diamond."""

from PIL import Image

from engine.core.memory import STAMPS
from engine.rules.wck.board import Counter, Marker
from renderers.drawing.shapes import WHITE, XY, Colour, Pen, chit, lay, scaled_to_fit, starburst
from renderers.drawing.sprites import Frame, unit_symbol
from renderers.drawing.text import Face, length, text
from renderers.wck import colours

WIDTHS = (156, 136, 118, 102, 88, 76, 64, 54)
"""The sizes of counter, in pixels. A crowded area takes a smaller one than its neighbours."""
TALL = 0.74

_SPRITES = {
    "marines": "amphibious",
    "cavalry": "reconnaissance",
    "helicopters": "aviation",
    "leader": "headquarters",
    "": "unit",
}
_HULL = ((100, 34), (88, 52), (8, 52), (2, 38))
_SHIPS: dict[str, tuple[XY, ...]] = {
    "warship": (*_HULL, (22, 38), (22, 28), (40, 28), (44, 4), (49, 4), (51, 20), (64, 20), (68, 36)),
    "carrier": ((100, 28), (86, 52), (12, 52), (0, 28), (54, 28), (56, 10), (68, 10), (70, 28)),
    "amphibious": ((100, 32), (84, 52), (4, 52), (4, 32), (10, 32), (10, 14), (36, 14), (36, 32)),
    "submarine": ((100, 39), (92, 48), (20, 48), (0, 39), (20, 30), (54, 30), (56, 12), (70, 12), (72, 30), (92, 30)),
}


def fitted(
    words: str, size: int, ink: Colour, width: int, face: Face = "bold", halo: Colour | None = None
) -> Image.Image:
    """Made smaller, by up to a third, before it is cut short."""
    needed = length(words, size, face) + 10
    size = max(min(size, int(size * width / needed)), round(size * 0.66))
    return text(words, size, ink, face, width=width, halo=2 if halo else 0, halo_colour=halo or WHITE)


@STAMPS.keeps
def counter(stack: Counter, width: int) -> Image.Image:
    height, edge, colour = round(width * TALL), max(2, width / 36), colours.SIDE[stack.side]
    cut, banner = (width * 0.12 if stack.side == "red" else 0), height * 0.6
    pen = Pen.blank(width, height)
    pen.polygon(chit(0, 0, width, height, cut, cut), colour)
    pen.polygon(chit(edge, edge, width - edge, banner, cut * 0.85, 0), WHITE if stack.units else colours.FOG)
    stamp = pen.finish()
    level = (banner + edge) / 2
    lay(stamp, _symbol(stack, width * 0.42, banner - 2 * edge), (width * 0.27, level))
    lay(stamp, fitted(stack.label, round(width * 0.31), colours.INK, round(width * 0.52)), (width * 0.73, level))
    extra = "?" if not stack.units else f"×{stack.units}" if stack.units > 1 else ""
    words = "dummy" if stack.dummy else f"{stack.rating} {extra}".strip()
    room = width * (0.68 if stack.detected else 0.9)
    middle = (width * (0.6 if stack.detected else 0.5), (banner + height) / 2)
    lay(stamp, fitted(words, round(width * 0.24), WHITE, round(room)), middle)
    if stack.detected:
        lay(stamp, eye(round(width * 0.2)), (width * 0.17, middle[1] - 1))
    return stamp


def _symbol(stack: Counter, width: float, height: float) -> Image.Image:
    if stack.kind in _SHIPS:
        pen = Pen.blank(100, 56, scale=2)
        pen.polygon(_SHIPS[stack.kind], colours.SIDE[stack.side])
        symbol = pen.finish()
    else:
        frame: Frame = "hostile" if stack.side == "red" else "friendly"
        symbol = unit_symbol(frame, _SPRITES.get(stack.kind, stack.kind), "none", 100)
    return scaled_to_fit(symbol, width, height)


@STAMPS.keeps
def eye(size: int) -> Image.Image:
    """Marks a detected stack."""
    pen = Pen.blank(size, size)
    pen.disc((size / 2, size / 2), size / 2 - 0.5, colours.ALERT)
    pen.disc((size / 2, size / 2), size / 5, colours.INK)
    return pen.finish()


def _tag(marker: Marker, width: int) -> Image.Image:
    ink = colours.SIDE[marker.side] if marker.side else colours.INK
    words = text(marker.words, max(round(width * 0.2), 13), ink, "bold")
    length, height = words.width + 12, round(width * TALL / 2) - 1
    cut = height * 0.3 if marker.side == "red" else 0
    pen = Pen.blank(length, height)
    pen.polygon(chit(0, 0, length, height, cut, cut), ink)
    pen.polygon(chit(2, 2, length - 2, height - 2, cut * 0.9, cut * 0.9), WHITE if marker.side else colours.ALERT)
    stamp = pen.finish()
    lay(stamp, words, (length / 2, height / 2))
    return stamp


@STAMPS.keeps
def tags(markers: tuple[Marker, ...], width: int) -> Image.Image:
    """One marker, or two in the height of a counter."""
    parts = [_tag(marker, width) for marker in markers]
    stamp = Image.new("RGBA", (max(part.width for part in parts), sum(part.height + 1 for part in parts)))
    for row, part in enumerate(parts):
        stamp.paste(part, (0, row * (part.height + 1)))
    return stamp


@STAMPS.keeps
def burst(width: int) -> Image.Image:
    """Marks the battle that is being fought."""
    return starburst(round(width * TALL), colours.INK, colours.ALERT)
