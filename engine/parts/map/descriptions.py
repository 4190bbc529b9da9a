"""A board in words, for whoever cannot see the picture."""

from math import dist

from engine.parts.map.board import BoardView, ShownPiece
from engine.parts.map.distances import distance
from engine.parts.map.geography import Chart, Point
from engine.parts.map.tokens import Drawing
from engine.parts.pictures import ALT_TEXT_LIMIT, listing


def alt_text(view: BoardView) -> str:
    """The board in words, most important first, in at most 1,000 characters."""
    actions = [f"{mark.label} {_brief(mark.title, 40)}, {view.legend.states[mark.state].words}" for mark in view.marks]
    lists = [("Actions", actions)]
    for side in sorted(view.legend.sides, key=lambda side: side != view.viewer):
        forces = [_standing(force.label, force, view) for force in view.forces if force.side == side]
        lists.append((f"{side.upper()} forces", forces))
    lists.append(("Audiences", [_standing(group.name, group, view) for group in view.audiences]))
    lists.append(("Drawn", [described(drawing, view.chart) for drawing in view.drawings]))
    lists = [(name, items) for name, items in lists if items]
    opening = f"{view.name}, a map for {view.title}. {_brief(view.heading, 100)}".rstrip(". ") + "."
    # Each list keeps a share of the room, so that a busy turn does not crowd out the forces.
    text = opening
    for i, (name, items) in enumerate(lists):
        later = sum(min(len(listing(*rest, ALT_TEXT_LIMIT)), 150) for rest in lists[i + 1 :])
        text += listing(name, items, ALT_TEXT_LIMIT - len(text) - later)
    return text


def _standing(name: str, piece: ShownPiece, view: BoardView) -> str:
    remarks = [
        "hidden" if piece.hidden else "",
        f"give or take {distance(piece.within)}" if piece.within else "",
        f"reported {whereabouts(piece.reported.at, view.chart)}" if piece.reported else "",
        view.legend.rings[piece.ring].words if piece.ring else "",
    ]
    remark = ", ".join(filter(None, remarks))
    return f"{name} {whereabouts(piece.at, view.chart)}" + (f" ({remark})" if remark else "")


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
    words = whereabouts(point, chart)
    return words.removeprefix("at ") if words.startswith("at ") else f"a point {words}"


def whereabouts(point: Point, chart: Chart) -> str:
    nearest = min(chart.places, key=lambda place: dist(place.at, point), default=None)
    if nearest is None or dist(nearest.at, point) > chart.grid.width / 10:
        return f"at {chart.grid.reference(point)}"
    return f"{'at' if nearest.at == point else 'near'} {nearest.name}"
