"""Lay out all that stands on the ground, most important first, so that nothing covers anything else."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from math import atan2, degrees, dist
from typing import NamedTuple

from PIL import Image

from engine.parts.map.board import BoardView, ShownAudience, ShownForce, ShownMark, ShownPiece
from engine.parts.map.geography import Chart, Course, Point, Region, Spot
from engine.parts.map.legend import Legend
from engine.parts.map.tokens import Drawing
from renderers.drawing.placement import Space, nearest, square
from renderers.drawing.shapes import XY, Colour, Placed, along, arrow, centred, leader, towards
from renderers.drawing.text import text
from renderers.map import colours, markers, symbols
from renderers.map.sheet import Sheet

_REACH = 330  # pixels; a longer leader is too hard to follow
_ADJACENT = 10  # pixels; a label that is further from its symbol needs a leader
_CHIEF_PLACES = 20  # named before the forces are, since an order refers to them
_NAME_SIZES = {"city": 40, "town": 35, "port": 35}

_Label = tuple[Image.Image, Placed, Colour]  # the words, the symbol that they name, and the colour of a leader


@dataclass
class Overlay:
    space: Space
    legend: Legend
    lines: list[Placed] = field(default_factory=list)  # arrows and leaders, which pass under the stamps
    stamps: list[Placed] = field(default_factory=list)
    left_out: int = 0  # chief places, forces, audiences and actions, or their labels, for which there was no room
    tints: markers.Tints = field(default_factory=markers.Tints)

    def copy(self) -> "Overlay":
        return Overlay(self.space.copy(), self.legend, list(self.lines), list(self.stamps), self.left_out, self.tints)

    def add(self, placed: Placed | None) -> Placed | None:
        if placed:
            self.stamps.append(placed)
        return placed

    def tie(self, start: XY, end: XY, colour: Colour, width: float = 3) -> None:
        self.lines.append(leader(start, end, colour, width))
        self.space.avoid([start, end], 12)

    def stand(self, stamp: Image.Image, at: XY, colour: Colour, reach: int) -> Placed | None:
        """A symbol on its spot or, as APP-6 offsets one, nearby with a line to the spot."""
        placed = self.add(self.space.on(stamp, at, reach))
        if placed and dist(placed.centre, at) > 2:
            self.tie(placed.centre, at, colour)
        return placed

    def label(self, stamp: Image.Image, symbol: Placed, colour: Colour, reach: int) -> bool:
        placed = self.add(self.space.beside(stamp, symbol.box, reach))
        if placed:
            start = nearest(placed.box, symbol.centre)
            if dist(start, symbol.centre) > max(symbol.stamp.size) / 2 + _ADJACENT:
                self.tie(start, symbol.centre, colour, 2)
        return placed is not None


def lay_out(view: BoardView) -> Overlay:
    overlay = _situation(view.chart, view.forces, view.audiences, view.drawings, view.legend).copy()
    sheet = Sheet.of(view.chart.grid)
    spots: dict[Point, list[ShownMark]] = {}
    for mark in view.marks:
        if mark.at is not None:
            spots.setdefault(mark.at, []).append(mark)
    for at, marks in spots.items():
        _add_actions(overlay, marks, sheet.pixel(at))
    return overlay


def _add_actions(overlay: Overlay, marks: Sequence[ShownMark], at: XY) -> None:
    sides = {mark.side for mark in marks}
    colour = overlay.legend.sides[sides.pop()].colour if len(sides) == 1 else colours.INK
    ring = centred(symbols.ring(colour), at)
    for most, reach in ((12, _REACH), (5, _REACH // 2), (1, _REACH)):
        badges = symbols.cluster(marks, most, colour, overlay.legend)
        if placed := overlay.add(overlay.space.beside(badges, ring.box, reach)):
            overlay.tie(placed.centre, at, colour, 5)
            overlay.lines.append(ring)
            return
    overlay.left_out += len(marks)


@lru_cache(maxsize=16)
def _situation(
    chart: Chart,
    forces: tuple[ShownForce, ...],
    audiences: tuple[ShownAudience, ...],
    drawings: tuple[Drawing, ...],
    legend: Legend,
) -> Overlay:
    """All but the actions. It is laid out without them, so that nothing shifts from one board of a turn to the next."""
    sheet = Sheet.of(chart.grid)
    overlay = Overlay(_clear_of(chart.lines, sheet).copy(), legend)
    pieces = _pieces(forces, audiences, legend)
    _add_translucent(overlay, sheet, pieces, drawings)
    places = sorted(chart.places, key=lambda spot: -_NAME_SIZES.get(spot.kind, 0))
    chief = _add_places(overlay, sheet, places[:_CHIEF_PLACES], _REACH // 4)
    overlay.left_out += len(places[:_CHIEF_PLACES]) - len(chief)

    labels = _add_pieces(overlay, sheet, pieces) + _add_markers(overlay, sheet, pieces, drawings)

    # All that fit beside their symbols go first, so that one label's detour does not displace the next.
    waiting = [label for label in (*chief, *labels) if not overlay.label(*label, reach=0)]
    overlay.left_out += sum(not overlay.label(*label, reach=_REACH // 2) for label in waiting)
    for drawing in drawings:
        if drawing.label and drawing.shape in ("circle", "arrow"):
            _add_caption(overlay, sheet, drawing)
    for line in chart.lines:
        if line.name:
            overlay.add(overlay.space.choose(_line_names(line, sheet)))
    for label in _add_places(overlay, sheet, places[_CHIEF_PLACES:], 0):
        overlay.label(*label, reach=0)
    for area in chart.areas:
        if area.name:
            overlay.add(overlay.space.choose(_area_names(area, sheet)))
    return overlay


@lru_cache(maxsize=16)
def _clear_of(lines: tuple[Course, ...], sheet: Sheet) -> Space:
    space = Space(sheet.bounds)
    for line in lines:
        space.avoid(sheet.trace(line.path))
    return space


def _add_places(overlay: Overlay, sheet: Sheet, places: Sequence[Spot], reach: int) -> list[_Label]:
    """Put down the places' symbols, and return the names that they need."""
    names = []
    for spot in places:
        if placed := overlay.stand(symbols.place(spot.kind), sheet.pixel(spot.at), colours.INK, reach):
            size = _NAME_SIZES.get(spot.kind)
            name = text(spot.name, size or 31, colours.INK, "bold" if size else "regular", width=360, halo=4)
            names.append((name, placed, colours.INK))
    return names


class _Piece(NamedTuple):
    shown: ShownPiece
    name: str
    symbol: Image.Image
    label: Image.Image
    colour: Colour


def _pieces(forces: Sequence[ShownForce], audiences: Sequence[ShownAudience], legend: Legend) -> list[_Piece]:
    looks = legend.sides
    parts: list[tuple[ShownPiece, str, Image.Image, int, Colour]] = [
        *((f, f.label, symbols.force(looks[f.side], f.kind, f.echelon), 31, looks[f.side].colour) for f in forces),
        *((group, group.name, symbols.audience(), 29, colours.GREEN) for group in audiences),
    ]
    return [
        _Piece(shown, name, symbol, symbols.label(shown, name, size, colour), colour)
        for shown, name, symbol, size, colour in parts
    ]


def _add_pieces(overlay: Overlay, sheet: Sheet, pieces: Sequence[_Piece]) -> list[_Label]:
    """Put down forces and audiences, and return the labels that they need."""
    rings = overlay.legend.rings
    stamps = [markers.ringed(p.symbol, rings[p.shown.ring]) if p.shown.ring else p.symbol for p in pieces]
    spots = [(stamp, sheet.pixel(piece.shown.at), piece.colour) for stamp, piece in zip(stamps, pieces, strict=True)]
    # All that fit on their own spots go first, so that one that is displaced does not displace the next.
    exact = [overlay.stand(*spot, 0) for spot in spots]
    labels, moves = [], []
    for placed, spot, piece in zip(exact, spots, pieces, strict=True):
        if standing := placed or overlay.stand(*spot, _REACH):
            labels.append((piece.label, standing, piece.colour))
            if piece.shown.bound_for:
                moves.append((standing, sheet.pixel(piece.shown.bound_for), piece.colour))
    overlay.left_out += len(pieces) - len(labels)
    for move in moves:
        _add_move(overlay, *move)
    return labels


def _add_translucent(overlay: Overlay, sheet: Sheet, pieces: Sequence[_Piece], drawings: Sequence[Drawing]) -> None:
    """Radius templates, arrows and the bounds of vague positions, which all lie under the symbols."""
    templates: list[markers.Template] = []
    arrows: list[markers.Advance] = []
    for piece in pieces:
        told = piece.shown.reported or piece.shown
        if told.within:
            templates.append((sheet.pixel(told.at), told.within * sheet.scale, piece.colour, True))
    for drawing in drawings:
        at, colour = sheet.pixel(drawing.at), overlay.legend.inks[drawing.colour].colour
        if drawing.radius:
            templates.append((at, max(drawing.radius * sheet.scale, 8), colour, False))
        if drawing.to:
            end = sheet.pixel(drawing.to)
            # It stops short, or its head would be lost under whatever stands there.
            arrows.append((at, towards(end, at, min(26, dist(at, end) / 4)), colour))
            overlay.space.avoid([at, end], 30)
    overlay.tints = markers.Tints(tuple(templates), tuple(arrows))


def _add_markers(overlay: Overlay, sheet: Sheet, pieces: Sequence[_Piece], drawings: Sequence[Drawing]) -> list[_Label]:
    """Put down flags, pins and reported positions, and return the labels that they need."""
    wanted = [
        (markers.ghost(piece.symbol), piece.shown.reported.at, piece.colour, f"“{piece.name}”")
        for piece in pieces
        if piece.shown.reported
    ]
    for drawing in drawings:
        if drawing.shape in ("flag", "pin"):
            ink = overlay.legend.inks[drawing.colour]
            stamp = (markers.flag if drawing.shape == "flag" else markers.pin)(ink)
            wanted.append((stamp, drawing.at, ink.colour, drawing.label))
    labels = []
    for stamp, at, colour, words in wanted:
        placed = overlay.stand(stamp, sheet.pixel(at), colour, _REACH)
        overlay.left_out += placed is None
        if placed and words:
            labels.append((symbols.remark(words, colour), placed, colour))
    return labels


def _add_caption(overlay: Overlay, sheet: Sheet, drawing: Drawing) -> None:
    """A circle's label goes on its rim, and an arrow's on its shaft or beside it."""
    words, at = symbols.remark(drawing.label, overlay.legend.inks[drawing.colour].colour), sheet.pixel(drawing.at)
    if drawing.to:
        end = sheet.pixel(drawing.to)
        spots = [towards(at, end, share * dist(at, end)) for share in (0.5, 0.4, 0.6, 0.3, 0.7, 0.2)]
    else:
        spots = markers.rim(at, drawing.radius * sheet.scale, 36)
    placed = overlay.space.choose(centred(words, spot) for spot in spots)
    nearby = (overlay.space.beside(words, square(spot, 8), 44) for spot in (*spots[::3], at))
    overlay.left_out += overlay.add(placed or next(filter(None, nearby), None)) is None


def _add_move(overlay: Overlay, symbol: Placed, goal: XY, colour: Colour) -> None:
    if dist(symbol.centre, goal) > 60:
        start = towards(symbol.centre, goal, 24)
        overlay.lines.append(arrow(start, goal, colour))
        overlay.space.avoid([start, goal], 16)
        overlay.space.take(square(towards(goal, start, 14), 14))


@lru_cache(maxsize=16)
def _line_names(line: Course, sheet: Sheet) -> list[Placed]:
    """The name laid along each fairly straight stretch, on either side, from the middle outwards."""
    colour = colours.WATER_NAME if line.kind == "river" else colours.CASING
    name = text(line.name, 30, colour, "italic", width=360, halo=3)
    stops = list(along(sheet.trace(line.path), 24))
    span = min(name.width // 24, len(stops) - 1)
    candidates = []
    for first in sorted(range(0, len(stops) - span, 2), key=lambda i: abs(2 * i + span - len(stops)))[:20]:
        start, end = sorted((stops[first], stops[first + span]))
        if dist(start, end) < 0.9 * 24 * span:
            continue
        turned = name.rotate(degrees(atan2(start[1] - end[1], end[0] - start[0])), Image.Resampling.BICUBIC, True)
        turned = turned.crop(turned.getchannel("A").getbbox())
        x, y = stops[first + span // 2]
        aside = (x + start[1] - end[1], y + end[0] - start[0])
        candidates += [centred(turned, towards((x, y), aside, distance)) for distance in (-26, 26)]
    return candidates


@lru_cache(maxsize=16)
def _area_names(area: Region, sheet: Sheet) -> list[Placed]:
    """The name wherever it lies inside the area, from the middle outwards."""
    wet = area.kind == "water"
    colour = colours.WATER_NAME if wet else colours.GREY
    name = text(area.name, 34 if wet else 29, colour, "italic", width=360, halo=0 if wet else 3)
    outline = [sheet.pixel(point) for point in area.outline]
    xs, ys = [round(x) for x, _ in outline], [round(y) for _, y in outline]
    middle = (sum(xs) / len(xs), sum(ys) / len(ys))
    points = [(x, y) for x in range(min(xs), max(xs), 30) for y in range(min(ys), max(ys), 30)]
    return [
        centred(name, (x, y))
        for x, y in sorted(points, key=lambda point: dist(point, middle))[:300]
        if all(_inside((x + share * name.width, y), outline) for share in (-0.5, 0, 0.5))
    ]


def _inside(point: XY, outline: Sequence[XY]) -> bool:
    x, y = point
    crossings = sum(
        (y1 > y) != (y2 > y) and x < x1 + (x2 - x1) * (y - y1) / (y2 - y1)
        for (x1, y1), (x2, y2) in zip(outline, [*outline[1:], outline[0]], strict=True)
    )
    return crossings % 2 == 1
