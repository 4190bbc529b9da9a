"""Under the map: this turn's actions with their results, then the legend."""

from collections.abc import Iterator, Sequence

from PIL import Image

from engine.core.memory import STAMPS
from engine.core.people import CONTROL
from engine.parts.map.atlas import COARSE_BELOW, CREDIT
from engine.parts.map.board import BoardView, ShownMark, ShownPiece
from engine.parts.map.chart import AreaKind, LineKind
from engine.parts.map.legend import Legend
from renderers.drawing.shapes import Colour, Pen, Placed, arrow
from renderers.drawing.sprites import unit_symbol
from renderers.drawing.text import text
from renderers.map import colours, markers, shades, symbols, terrain
from renderers.map.sheet import MARGIN, WIDTH

MOST_ACTIONS = 24

_ROOM = WIDTH - 2 * MARGIN
_MOST_BESIDE = 40
_ACTION_HEIGHT = 94
_LEGEND_HEIGHT = 60
_LINES: dict[LineKind, str] = {
    "highway": "Main road",
    "road": "Road",
    "track": "Track",
    "railway": "Railway",
    "border": "Border",
    "river": "River",
}
_AREAS: dict[AreaKind, str] = {"forest": "Forest", "fields": "Fields", "marsh": "Marsh", "urban": "Built up"}


class Key:
    """Its stamps, and the bottom of the board that they need."""

    def __init__(self, view: BoardView, top: int, left_out: int, *, image_lost: bool = False) -> None:
        self.stamps: list[Placed] = []
        self.bottom = top
        if image_lost:
            self._note("The scenario's map image could not be read.")
        if left_out:
            self._note(f"The map has no room for {left_out} of its symbols and labels.")
        if beside := list(_beside_the_map(view)):
            self._rule()
            self._legend([(text("Not on the map:", 30, colours.INK, "bold"), ""), *beside[:_MOST_BESIDE]])
            if beside[_MOST_BESIDE:]:
                self._note(f"And {len(beside) - _MOST_BESIDE} more.")
        if view.marks:
            self._rule()
            self._actions(view.marks, view.legend)
        self._rule()
        capital = [(symbols.town(capital=True, large=True), "Capital")] * view.chart.atlas
        self._legend([*_forces_legend(view), *(capital if view.chart.grid.width >= COARSE_BELOW else ())])
        if image_lost or not view.chart.backdrop:
            self._legend(list(_ground_legend(view)))
        if view.chart.atlas:
            borders = " · Borders follow who holds the ground" * view.chart.shows_borders
            borders += " · Rough at this scale" * (view.chart.grid.width < COARSE_BELOW)
            self.stamps.append(Placed(text(CREDIT + borders, 26, colours.GREY), MARGIN, self.bottom + 4))
            self.bottom += 36
        self.bottom += 22

    def _rule(self) -> None:
        self.stamps.append(Placed(_swatch(colours.RULE, _ROOM, 2), MARGIN, self.bottom))
        self.bottom += 20

    def _note(self, words: str) -> None:
        self.stamps.append(Placed(text(words, 32, colours.AMBER, "bold"), MARGIN, self.bottom))
        self.bottom += 52

    def _actions(self, marks: Sequence[ShownMark], legend: Legend) -> None:
        listed = symbols.foremost(marks, MOST_ACTIONS, legend)
        indent = max(symbols.badge(mark, legend).width for mark in listed) + 16
        # One column keeps long titles whole, while there are few enough for the board to stay short.
        columns = 1 if len(listed) <= 4 and any(_is_long(mark) for mark in listed) else 2
        rows = -(-len(listed) // columns)
        room = _ROOM // columns - indent - 16
        for i, mark in enumerate(listed):
            left, top = MARGIN + i // rows * (_ROOM // columns), self.bottom + i % rows * _ACTION_HEIGHT
            sign = legend.states[mark.state]
            state = text(sign.words.capitalize(), 31, sign.colour, "bold")
            self.stamps += [
                Placed(symbols.badge(mark, legend), left, top + 10),
                Placed(text(mark.title, 36, colours.INK, "bold", width=room), left + indent, top),
                Placed(state, left + indent, top + 42),
            ]
            if mark.location.strip():
                where = f" · {mark.location}" if mark.at else f" · not on map: {mark.location}"
                place = text(where, 31, colours.GREY, width=room - state.width - 8)
                self.stamps.append(Placed(place, left + indent + state.width + 8, top + 42))
        self.bottom += rows * _ACTION_HEIGHT + 4
        if len(marks) > len(listed):
            self._note(f"And {len(marks) - len(listed)} more.")

    def _legend(self, entries: Sequence[tuple[Image.Image, str | Image.Image]]) -> None:
        left = MARGIN
        for sample, meaning in entries:
            words = text(meaning, 30, colours.INK, width=480) if isinstance(meaning, str) else meaning
            if left + sample.width + 10 + words.width > WIDTH - MARGIN:
                left, self.bottom = MARGIN, self.bottom + _LEGEND_HEIGHT
            for stamp, gap in ((sample, 10), (words, 30)):
                self.stamps.append(Placed(stamp, left, self.bottom + (_LEGEND_HEIGHT - stamp.height) // 2))
                left += stamp.width + gap
        if entries:
            self.bottom += _LEGEND_HEIGHT


def _is_long(mark: ShownMark) -> bool:
    return len(mark.title) > 27 or len(mark.location) > (16 if mark.at else 0)


def _beside_the_map(view: BoardView) -> Iterator[tuple[Image.Image, Image.Image]]:
    """The tokens that have no position, or one that the frame does not hold."""
    looks, holds = view.legend.sides, view.chart.grid.holds
    tokens: list[tuple[ShownPiece, str, Image.Image, Colour]] = [
        *(
            (f, f.label, symbols.force(looks[f.side], f.kind, f.echelon, 32), looks[f.side].colour)
            for f in view.forces
            if not holds(f.at)
        ),
        *((group, group.name, symbols.audience(34), colours.GREEN) for group in view.audiences if not holds(group.at)),
    ]
    for piece, name, symbol, colour in tokens:
        status = f" ({view.legend.rings[piece.ring].words})" if piece.ring else ""
        words = symbols.hidden_label(name) if piece.hidden else text(name + status, 31, colour, "bold", width=700)
        yield symbol, words


def _forces_legend(view: BoardView) -> Iterator[tuple[Image.Image, str]]:
    for side, look in view.legend.sides.items():
        if not look.tag:
            yield symbols.force(look, height=32), f"{side.upper()} force"
        elif any(force.side == side for force in view.forces):
            yield symbols.force(look, height=32), view.side_names[side] or side.upper()
    yield from shades.meanings(view)
    if view.audiences:
        yield symbols.audience(34), "Audience"
    if moving := [force.side for force in view.forces if force.bound_for]:
        sample = arrow((0, 0), (72, 0), view.legend.sides[moving[0]].colour).stamp
        yield sample.crop(sample.getbbox()), "Planned move"
    if view.viewer == CONTROL and (view.forces or view.audiences or not view.chart.atlas):
        yield symbols.hidden_label("Name"), "Hidden from the enemy"
    pieces = (*view.forces, *view.audiences)
    if any(piece.reported for piece in pieces):
        yield markers.ghost(unit_symbol("hostile", "unit", "none", 32)), "Where others think it is"
    if any(piece.within or (piece.reported and piece.reported.within) for piece in pieces):
        yield markers.vague_sample(), "Somewhere in here"
    for ring, sign in view.legend.rings.items():
        if any(piece.ring == ring for piece in pieces):
            yield markers.ring_sign(sign), sign.words[0].upper() + sign.words[1:]


def _ground_legend(view: BoardView) -> Iterator[tuple[Image.Image, str]]:
    lines, areas = {line.kind for line in view.chart.lines}, {area.kind for area in view.chart.areas}
    layered = {feature.kind for feature in view.chart.features}
    yield from ((_line_sample(kind), meaning) for kind, meaning in _LINES.items() if kind in lines | layered)
    yield from ((_area_sample(kind), meaning) for kind, meaning in _AREAS.items() if kind in areas | layered)


@STAMPS.keeps
def _line_sample(kind: LineKind) -> Image.Image:
    pen = Pen.blank(50, 20)
    terrain.stroke(pen, kind, [[(0, 10), (50, 10)]])
    return pen.finish()


@STAMPS.keeps
def _area_sample(kind: AreaKind) -> Image.Image:
    return terrain.texture(kind, (42, 38)).convert("RGBA")


@STAMPS.keeps
def _swatch(colour: Colour, width: int, height: int) -> Image.Image:
    return Image.new("RGBA", (width, height), colour)
