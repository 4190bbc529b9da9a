"""A board in words, for whoever cannot see the picture."""

from collections.abc import Sequence
from math import dist

from engine.parts.map.geography import Chart, Point
from engine.rules.iwx.board import BOARD_NAMES, RING_WORDS, STATE_WORDS, BoardView, Drawing, ShownPiece
from engine.rules.iwx.ground.distances import distance
from engine.rules.iwx.scenario import SIDES

ALT_TEXT_LIMIT = 1000


def alt_text(view: BoardView) -> str:
    """The board in words, most important first, in at most 1,000 characters."""
    actions = [f"{mark.label} {_brief(mark.title, 40)}, {STATE_WORDS[mark.state]}" for mark in view.marks]
    lists = [("Actions", actions)]
    for side in sorted(SIDES, key=lambda side: side != view.viewer):
        forces = [_standing(force.label, force, view.chart) for force in view.forces if force.side == side]
        lists.append((f"{side.upper()} forces", forces))
    lists.append(("Audiences", [_standing(group.name, group, view.chart) for group in view.audiences]))
    lists.append(("Drawn", [described(drawing, view.chart) for drawing in view.drawings]))
    lists = [(name, items) for name, items in lists if items]
    opening = f"{BOARD_NAMES[view.viewer]}, a map for {view.title}. {_brief(view.heading, 100)}".rstrip(". ") + "."
    # Each list keeps a share of the room, so that a busy turn does not crowd out the forces.
    text = opening
    for i, (name, items) in enumerate(lists):
        later = sum(min(len(listing(*rest, ALT_TEXT_LIMIT)), 150) for rest in lists[i + 1 :])
        text += listing(name, items, ALT_TEXT_LIMIT - len(text) - later)
    return text


def _standing(name: str, piece: ShownPiece, chart: Chart) -> str:
    remarks = [
        "hidden" if piece.hidden else "",
        f"give or take {distance(piece.within)}" if piece.within else "",
        f"reported {whereabouts(piece.reported.at, chart)}" if piece.reported else "",
        RING_WORDS[piece.ring] if piece.ring else "",
    ]
    remark = ", ".join(filter(None, remarks))
    return f"{name} {whereabouts(piece.at, chart)}" + (f" ({remark})" if remark else "")


def described(drawing: Drawing, chart: Chart) -> str:
    """Such as "blue circle of 2 km at Talsa, Jamming"."""
    label = f", {drawing.label}" if drawing.label else ""
    if drawing.to:
        return f"{drawing.colour} arrow from {locality(drawing.at, chart)} to {locality(drawing.to, chart)}{label}"
    size = f" of {distance(drawing.radius)}" if drawing.radius else ""
    return f"{drawing.colour} {drawing.shape}{size} {whereabouts(drawing.at, chart)}{label}"


def listing(name: str, items: Sequence[str], room: int) -> str:
    for count in range(min(len(items), 60), 0, -1):
        more = [f"and {len(items) - count} more"] if count < len(items) else []
        if len(text := f" {name}: {'; '.join([*items[:count], *more])}.") <= room:
            return text
    return f" {name}: {len(items)}."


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
