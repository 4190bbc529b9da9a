"""A board as a painter gets it. Each side has its own, the engagement room has one, and control has ground truth."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Literal

from engine.core.people import CONTROL, ENGAGEMENT
from engine.parts.map.chart import Chart
from engine.parts.map.degrees import PositionError
from engine.parts.map.geography import Map
from engine.parts.map.grid import Grid, Point
from engine.parts.map.landmarks import by_folded_name
from engine.parts.map.legend import Legend
from engine.parts.map.scenario import Echelon, ForceKind
from engine.parts.map.shading import Shade
from engine.parts.map.tokens import Drawing, Report, Token
from engine.parts.names import fold
from engine.parts.pictures import Frozen

# In a sentence, bare digits may be a time or a head count, so a reference needs its letters or the word "grid".
_DIGITS = r"(\d{2,5} \d{2,5}|\d{4,10})\b"
_IN_SENTENCE = (
    re.compile(rf"\b(\d\d? ?[A-Z] ?[A-Z]{{2}} ?){_DIGITS}", re.IGNORECASE),
    re.compile(rf"\b([A-Z]{{2}} ?){_DIGITS}"),
    re.compile(rf"\b(?:grid|gr|mgrs):? ?(){_DIGITS}", re.IGNORECASE),
    re.compile(r"(?<![\w.])(-?\d{1,2}\.\d+, ?)(-?\d{1,3}\.\d+)"),
    re.compile(r"(?<![\w.])(\d[\d.°′″'\" ]{0,14}[NS],? ?)(\d[\d.°′″'\" ]{0,14}[EW])\b"),
)


class Mark(Frozen):
    """One of this turn's actions. `title` and `location` are a player's words."""

    label: str
    side: str
    title: str
    location: str
    state: str  # one of the legend's


class ShownPiece(Frozen):
    at: Point
    bound_for: Point | None = None  # for its own side and control
    hidden: bool = False  # for control
    within: int = 0  # metres, if `at` is vague
    reported: Report | None = None  # for control
    ring: str | None = None


class ShownForce(ShownPiece):
    label: str
    side: str
    kind: ForceKind
    echelon: Echelon


class ShownAudience(ShownPiece):
    name: str


class ShownMark(Mark):
    at: Point | None = None


class BoardView(Frozen):
    """All that a painter needs, and nothing that the viewer may not know."""

    version: Literal[1] = 1
    viewer: str
    title: str
    heading: str
    period: str
    side_names: dict[str, str]
    chart: Chart
    forces: tuple[ShownForce, ...]
    audiences: tuple[ShownAudience, ...]
    drawings: tuple[Drawing, ...] = ()
    marks: tuple[ShownMark, ...]
    legend: Legend
    shades: tuple[Shade, ...] = ()

    @property
    def name(self) -> str:
        rooms = {ENGAGEMENT: "Engagement board", CONTROL: "Ground truth"}
        return rooms.get(self.viewer, f"{self.called(self.viewer)} board")

    def called(self, side: str) -> str:
        """Sides with no tag go by their colours."""
        look = self.legend.sides.get(side)
        return (self.side_names[side] if look and look.tag else "") or side.upper()


def piece(seen: Token, viewer: str) -> ShownPiece:
    control = viewer == CONTROL
    return ShownPiece(
        at=seen.at,
        bound_for=seen.bound_for,
        hidden=not seen.known,
        within=seen.report.within if seen.report and not control else 0,
        reported=seen.report if control and seen.known else None,
        ring=seen.ring,
    )


def landmarks(ground: Map, seen: Sequence[Token] = ()) -> Iterator[tuple[str, Point]]:
    """Everything that can be aimed at, by folded name. A hidden force is left out, or naming it would find it."""
    yield from ground.landmarks
    yield from by_folded_name(([one.label, *one.aliases], one.at) for one in seen if ground.grid.holds(one.at))


def locate(mark: Mark, grid: Grid, names: Sequence[tuple[str, Point]]) -> Point | None:
    """A grid reference, or else the first thing named; the title counts only when no location is given."""
    location = " ".join(mark.location.split())
    text = location or " ".join(mark.title.split())
    references = ["".join(match.groups()) for pattern in _IN_SENTENCE for match in pattern.finditer(text)]
    for reference in (location, *references):
        try:
            if point := grid.point(reference):
                return point
        except PositionError:
            continue
    words = f" {fold(text)} "
    found = [(start, -len(name), point) for name, point in names if (start := words.find(f" {name} ")) >= 0]
    return min(found, key=lambda match: match[:2])[2] if found else None


def located(mark: Mark, ground: Map, names: Sequence[tuple[str, Point]]) -> Point | None:
    """As `locate`, and then by the atlas."""
    if (point := locate(mark, ground.grid, names)) or not ground.has_atlas:
        return point
    from engine.parts.map.atlas import search

    with suppress(PositionError):
        point = ground.gazetteer().on_the_map(mark.location)
    return point or search.first_named((mark.location.strip() or mark.title)[:200], ground.grid)
