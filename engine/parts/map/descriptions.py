"""A board in words, for whoever cannot see the picture."""

from collections.abc import Mapping
from math import dist

from engine.core.memory import MAPS, POSITIONS
from engine.parts.map.board import BoardView, ShownPiece
from engine.parts.map.chart import Chart
from engine.parts.map.distances import distance
from engine.parts.map.grid import Point
from engine.parts.map.shading import Shade
from engine.parts.map.tokens import Drawing
from engine.parts.pictures import ALT_TEXT_LIMIT, listing


def alt_text(view: BoardView) -> str:
    """The board in words, most important first, in at most 1,000 characters."""
    actions = [f"{mark.label} {_brief(mark.title, 40)}, {view.legend.states[mark.state].words}" for mark in view.marks]
    lists = [("Actions", actions)]
    places = _places(tuple([piece.at for piece in (*view.forces, *view.audiences)]), view.chart)
    for side in sorted(view.legend.sides, key=lambda side: side != view.viewer):
        forces = [f"{one.label} {places[one.at]}{_remarks(one, view)}" for one in view.forces if one.side == side]
        lists.append((f"{view.called(side)} forces", forces))
    lists.append(("Audiences", [f"{one.name} {places[one.at]}{_remarks(one, view)}" for one in view.audiences]))
    lists.append(("Drawn", [described(drawing, view.chart) for drawing in view.drawings]))
    lists.append(("Shaded", [f"{shade.area}, {shade_words(shade, view.side_names)}" for shade in view.shades]))
    lists = [(name, items) for name, items in lists if items]
    opening = f"{view.name}, a map for {view.title}. {_brief(view.heading, 100)}".rstrip(". ") + "."
    # Each list keeps a share of the room, so that a busy turn does not crowd out the forces.
    text = opening
    for i, (name, items) in enumerate(lists):
        later = sum(min(len(listing(*rest, ALT_TEXT_LIMIT)), 150) for rest in lists[i + 1 :])
        text += listing(name, items, ALT_TEXT_LIMIT - len(text) - later)
    return text


@POSITIONS.keeps
def _places(points: tuple[Point, ...], chart: Chart) -> dict[Point, str]:
    return {point: whereabouts(point, chart) for point in points}


def _remarks(piece: ShownPiece, view: BoardView) -> str:
    remarks = [
        "hidden" if piece.hidden else "",
        f"give or take {distance(piece.within)}" if piece.within else "",
        f"reported {whereabouts(piece.reported.at, view.chart)}" if piece.reported else "",
        view.legend.rings[piece.ring].words if piece.ring else "",
    ]
    remark = ", ".join(filter(None, remarks))
    return f" ({remark})" if remark else ""


def described(drawing: Drawing, chart: Chart) -> str:
    """Such as "black circle of 2 km at Talsa, Jamming"."""
    label = f", {drawing.label}" if drawing.label else ""
    if drawing.to:
        return f"{drawing.colour} arrow from {locality(drawing.at, chart)} to {locality(drawing.to, chart)}{label}"
    size = f" of {distance(drawing.radius)}" if drawing.radius else ""
    return f"{drawing.colour} {drawing.shape}{size} {whereabouts(drawing.at, chart)}{label}"


def _brief(text: str, limit: int) -> str:
    text = " ".join(text.split())
    return text if len(text) <= limit else text[: limit - 1].rstrip() + "…"


def locality(point: Point, chart: Chart) -> str:
    """To follow "from" or "to"."""
    if not chart.grid.holds(point):
        return "the list beside the map"
    words = whereabouts(point, chart)
    return words.removeprefix("at ") if words.startswith("at ") else f"a point {words}"


@MAPS.keeps
def whereabouts(point: Point, chart: Chart) -> str:
    if not chart.grid.holds(point):
        return "off the map"
    near = [(place.name, place.at) for place in chart.places if dist(place.at, point) <= chart.grid.width / 10]
    near += [(feature.name, point) for feature in chart.features if feature.name and feature.at == point]
    if chart.atlas:
        from engine.parts.map.atlas import search

        near += filter(None, [search.landmark(point, chart.grid)])
    if not near:
        return f"at {chart.grid.reference(point)}"
    name, at = min(near, key=lambda place: dist(place[1], point))
    # A point that was carried from another frame has been rounded twice.
    return f"{'at' if dist(at, point) <= 3 * chart.atlas else 'near'} {name}"


def shade_words(shade: Shade, side_names: Mapping[str, str]) -> str:
    words = f"{shade.track.name} {shade.track.now}" if shade.track else f"held by {side_names[shade.side]}"
    return f"{words} (shown only to {', '.join(shade.only_to).upper()})" if shade.only_to else words
