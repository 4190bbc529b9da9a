"""Painting one view of the battleboard."""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import Any

from PIL import Image

from renderers.drawing import png
from renderers.drawing.shapes import WHITE, Placed, centred
from renderers.drawing.text import passing_text, text
from renderers.soldier_chess import layout, stamps
from renderers.soldier_chess.ground import indexed_background
from renderers.soldier_chess.layout import ALARM, INK, MOVED, PLAN, SQUARE

_KEY_LINE = 1562


def paint(view: Mapping[str, Any]) -> bytes:
    ground, colours = indexed_background(tuple(map(tuple, view["terrain"])), view["facing"])
    placed = *_heading(view), *_underlay(view), *_units(view), *_marks(view), *_key(view)
    return png.encode(png.stamped(ground, colours, placed), colours)


def _heading(view: Mapping[str, Any]) -> Iterator[Placed]:
    yield Placed(passing_text(view["title"], 54, INK, "bold", width=880), layout.LEFT - 4, 22)
    if view["note"]:
        note = text(view["note"], 42, INK, width=470)
        yield Placed(note, layout.RIGHT - note.width, 33)


def _underlay(view: Mapping[str, Any]) -> Iterator[Placed]:
    facing, colour = view["facing"], ALARM if view["repulsed"] else MOVED
    for square in view["last_move"]:
        yield Placed(stamps.frame(MOVED, 7), *layout.corner(square, facing))
    for square in view["checked"]:
        yield Placed(stamps.frame(ALARM, 12), *layout.corner(square, facing))
    if view["last_move"]:
        start, end = (layout.centre(square, facing) for square in view["last_move"])
        yield stamps.move_arrow(start, end, colour)


def _units(view: Mapping[str, Any]) -> Iterator[Placed]:
    labelled = {square for square, _, _ in view["terrain"]}
    for square, unit in enumerate(view["board"]):
        if unit == ".":
            continue
        x, y = layout.centre(square, view["facing"])
        lift = 16 if square in labelled else 0
        if view["symbols"] == "chess":
            yield centred(stamps.piece(unit, 156), (x, y - lift))
        else:
            yield centred(stamps.symbol(unit), (x, y - lift))
            yield centred(stamps.piece(unit, 54), (x + 61, y - 58))
        if square in view["dug_in"]:
            yield centred(stamps.earthworks(), (x, y + 58 - lift))


def _marks(view: Mapping[str, Any]) -> Iterator[Placed]:
    """Tags stack down a square's left edge, so that none hides another."""
    tags = [(point["square"], _point_tag(point)) for point in view["points"]]
    tags += [(square, _position_tag(side)) for square, side in view["battle_positions"]]
    tags += [(square, stamps.tag("HALT", ALARM, size=22)) for square in dict.fromkeys(view["halted"])]
    rows = Counter(square for square, _ in tags)
    stacked: Counter[int] = Counter()
    for square, stamp in tags:
        left, top = layout.corner(square, view["facing"])
        yield Placed(stamp, left + 3, top + 3 + stacked[square] * min(35, (SQUARE - 6) // rows[square]))
        stacked[square] += 1


def _point_tag(point: Mapping[str, Any]) -> Image.Image:
    fill, ink = (WHITE, PLAN) if point["side"] == "white" else (PLAN, WHITE)
    return stamps.tag(f"{point['label']} {stamps.SOLID[point['kind']]}", fill, ink)


def _position_tag(side: str) -> Image.Image:
    return stamps.tag("BP", WHITE, INK) if side == "white" else stamps.tag("BP", INK)


def _key(view: Mapping[str, Any]) -> Iterator[Placed]:
    """Only the marks that are on this board."""
    labels = {point["label"][0] for point in view["points"]}
    entries = [
        (stamps.tag("DP", WHITE, PLAN), "decision point", "D" in labels),
        (stamps.tag("T", WHITE, PLAN), "target", "T" in labels),
        (_position_tag("white"), "battle position", view["battle_positions"]),
        (stamps.earthworks(), "dug in", view["dug_in"]),
        (stamps.tag("→", ALARM), "assault failed", view["repulsed"]),
    ]
    left = layout.LEFT
    for stamp, meaning, shown in entries:
        if shown:
            for part, gap in ((stamp, 8), (text(meaning, 32, INK), 28)):
                yield Placed(part, left, _KEY_LINE - part.height // 2)
                left += part.width + gap
