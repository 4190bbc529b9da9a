"""Lay out all that stands on the ground, most important first, so that nothing covers anything else."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from math import dist
from typing import NamedTuple, TypeVar

from PIL import Image

from engine.core.memory import MAPS, POSITIONS
from engine.parts.map.board import BoardView, ShownAudience, ShownForce, ShownMark, ShownPiece
from engine.parts.map.chart import Chart, Spot
from engine.parts.map.grid import Grid, Point
from engine.parts.map.legend import Legend
from engine.parts.map.tokens import Drawing
from renderers.drawing.placement import Space, nearest, square
from renderers.drawing.shapes import XY, Colour, Placed, arrow, centred, leader, towards
from renderers.drawing.text import text
from renderers.map import captions, colours, markers, shades, symbols
from renderers.map.sheet import Sheet

_REACH = 330  # pixels; a longer leader is too hard to follow
_ADJACENT = 10  # pixels; a label that is further from its symbol needs a leader
_CHIEF_PLACES = 20  # named before the forces are, since an order refers to them
_NAME_SIZES = {"city": 40, "town": 35, "port": 35}

_Shown = TypeVar("_Shown", bound=ShownPiece)
_Label = tuple[Image.Image, Placed, Colour]  # the words, the symbol that they name, and the colour of a leader


@dataclass
class Overlay:
    space: Space
    legend: Legend
    lines: list[Placed] = field(default_factory=list)  # arrows and leaders, which pass under the stamps
    stamps: list[Placed] = field(default_factory=list)
    left_out: int = 0  # chief places, forces, audiences and actions, or their labels, for which there was no room
    tints: markers.Tints = field(default_factory=markers.Tints)
    standing: dict[tuple[str, Point], XY] = field(default_factory=dict)  # each symbol's middle, by its label and spot

    def copy(self) -> "Overlay":
        return replace(self, space=self.space.copy(), lines=list(self.lines), stamps=list(self.stamps))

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
    grid = view.chart.grid
    forces, audiences = _on_the_map(view.forces, grid), _on_the_map(view.audiences, grid)
    overlay = _situation(view.chart, forces, audiences, view.drawings, view.legend).copy()
    sheet = Sheet.of(view.chart.grid)
    spots: dict[Point, list[ShownMark]] = {}
    for mark in view.marks:
        if mark.at is not None:
            spots.setdefault(mark.at, []).append(mark)
    for at, marks in spots.items():
        _add_actions(overlay, marks, sheet.pixel(at))
    if view.chart.is_surveyed or view.shades:
        from renderers.map import names

        things: list[ShownPiece | Drawing] = [*forces, *audiences, *view.drawings]
        goals = [*(force.bound_for for force in forces), *(drawing.to for drawing in view.drawings)]
        stood_on = [*(thing.at for thing in things), *spots, *filter(None, goals)]
        overlay.stamps += names.written(overlay.space, view.chart, shades.washes(view), stood_on)
    return overlay


def _on_the_map(pieces: tuple[_Shown, ...], grid: Grid) -> tuple[_Shown, ...]:
    """The key lists the rest. An arrow or a report that leads off the map is left out."""
    kept = []
    for piece in (piece for piece in pieces if grid.holds(piece.at)):
        ends = {"bound_for": piece.bound_for, "reported": piece.reported and piece.reported.at}
        lost = {key: None for key, end in ends.items() if end and not grid.holds(end)}
        kept.append(piece.model_copy(update=lost) if lost else piece)
    return tuple(kept)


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


@POSITIONS.keeps
def _situation(
    chart: Chart,
    forces: tuple[ShownForce, ...],
    audiences: tuple[ShownAudience, ...],
    drawings: tuple[Drawing, ...],
    legend: Legend,
) -> Overlay:
    """All but the actions. It is laid out without them, so that nothing shifts from one board of a turn to the next."""
    sheet = Sheet.of(chart.grid)
    overlay = Overlay(_clear_of(chart, sheet).copy(), legend)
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
            overlay.add(overlay.space.choose(captions.line_names(line, sheet)))
    for label in _add_places(overlay, sheet, places[_CHIEF_PLACES:], 0):
        overlay.label(*label, reach=0)
    for area in chart.areas:
        if area.name:
            overlay.add(overlay.space.choose(captions.area_names(area, sheet)))
    return overlay


@MAPS.keeps
def _clear_of(chart: Chart, sheet: Sheet) -> Space:
    space = Space(sheet.bounds)
    for line in chart.lines:
        space.avoid(sheet.trace(line.path))
    if chart.is_surveyed:
        from renderers.map import names

        names.keep_clear(space, chart)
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
            overlay.standing[piece.name, piece.shown.at] = standing.centre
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
    ranges: list[markers.Range] = []

    def add_circle(at: Point, radius: int, colour: Colour, least: int, dashed: bool) -> None:
        if sheet.grid.projection == "utm" or radius * sheet.scale < 8:
            templates.append((sheet.pixel(at), max(radius * sheet.scale, least), colour, dashed))
        else:
            ranges.append((*_true_circle(sheet, at, radius), colour, dashed))

    for piece in pieces:
        told = piece.shown.reported or piece.shown
        if told.within:
            add_circle(told.at, told.within, piece.colour, 0, dashed=True)
    for drawing in drawings:
        at, colour = sheet.pixel(drawing.at), overlay.legend.inks[drawing.colour].colour
        if drawing.radius:
            add_circle(drawing.at, drawing.radius, colour, 8, dashed=False)
        if drawing.to:
            end = sheet.pixel(drawing.to)
            # It stops short, or its head would be lost under whatever stands there.
            arrows.append((at, towards(end, at, min(26, dist(at, end) / 4)), colour))
            overlay.space.avoid([at, end], 30)
    overlay.tints = markers.Tints(tuple(templates), tuple(arrows), tuple(ranges))


@POSITIONS.keeps
def _true_circle(sheet: Sheet, centre: Point, radius: int) -> tuple[markers.Paths, markers.Paths]:
    """All that is within a distance on the ground, and its rim. A wide map bends it out of round."""
    from engine.parts.map import outlines
    from renderers.map import tracing

    inside, rim = (tracing.paths(sheet, part) for part in outlines.range_ring(sheet.grid, centre, radius))
    return tuple(map(tuple, inside)), tuple(map(tuple, rim))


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
    elif sheet.grid.projection != "utm":
        spots = [spot for path in _true_circle(sheet, drawing.at, drawing.radius)[1] for spot in path[::5]]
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
