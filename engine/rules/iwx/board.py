"""The four boards (rulebook 1.3.3): one for each side, one for the engagement room, and control's ground truth."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import dist
from typing import Literal

from engine.rules.iwx.geography import Chart, Frozen, Grid, Point, PositionError, fold
from engine.rules.iwx.scenario import SIDES, Echelon, ForceKind, Scenario, Side

Viewer = Literal["blue", "red", "engagement", "control"]
MarkState = Literal[
    "draft",
    "approved",
    "in-hand",
    "astounding",
    "full",
    "partial",
    "near-miss",
    "failure",
    "critical",
    "no-effect",
    "skipped",
]

BOARD_NAMES: dict[Viewer, str] = {
    "blue": "BLUE board",
    "red": "RED board",
    "engagement": "Engagement board",
    "control": "Ground truth",
}
STATE_WORDS: dict[MarkState, str] = {
    "draft": "draft",
    "approved": "approved",
    "in-hand": "in debate",
    "astounding": "astounding success",
    "full": "full success",
    "partial": "partial success",
    "near-miss": "near miss",
    "failure": "failure",
    "critical": "critical failure",
    "no-effect": "no effect",
    "skipped": "skipped",
}
ALT_TEXT_LIMIT = 1000
_SHOWN_TEXT = 200  # more than a board has room for; it keeps a stored view small

# In a sentence, bare digits may be a time or a head count, so a reference needs its letters or the word "grid".
_DIGITS = r"(\d{2,5} \d{2,5}|\d{4,10})\b"
_IN_SENTENCE = (
    re.compile(rf"\b(\d\d? ?[A-Z] ?[A-Z]{{2}} ?){_DIGITS}", re.IGNORECASE),
    re.compile(rf"\b([A-Z]{{2}} ?){_DIGITS}"),
    re.compile(rf"\b(?:grid|gr|mgrs):? ?(){_DIGITS}", re.IGNORECASE),
)


class Mark(Frozen):
    """One of this turn's actions. `title` and `location` are a player's words."""

    label: str
    side: Side
    title: str
    location: str
    state: MarkState


class Token(Frozen):
    """A force as it really stands in one turn. Only `board_view` decides who sees what of it."""

    name: str
    label: str
    side: Side
    kind: ForceKind
    echelon: Echelon
    at: Point
    bound_for: Point | None = None
    known: bool = False  # to the enemy


class ShownForce(Frozen):
    label: str
    side: Side
    kind: ForceKind
    echelon: Echelon
    at: Point
    bound_for: Point | None = None  # for its own side and control
    hidden: bool = False  # for control


class ShownAudience(Frozen):
    name: str
    at: Point


class ShownMark(Mark):
    at: Point | None = None


class BoardView(Frozen):
    """All that a painter needs, and nothing that the viewer may not know."""

    version: Literal[1] = 1
    viewer: Viewer
    title: str
    heading: str
    period: str
    side_names: dict[Side, str]
    chart: Chart
    forces: tuple[ShownForce, ...]
    audiences: tuple[ShownAudience, ...]
    marks: tuple[ShownMark, ...]


def forces_at(scenario: Scenario, turn: int) -> list[Token]:
    """Where the scenario has every force at the start of a turn, and where it means to be by the next."""
    turn = scenario.clamp(turn)
    find = scenario.map.gazetteer().find
    tokens = []
    for force in scenario.forces:
        if force.first_turn <= turn <= (force.last_turn or turn):
            at = find(force.position(turn))
            after = at if turn == force.last_turn else find(force.position(turn + 1))
            tokens.append(
                Token(
                    name=force.name,
                    label=force.label or force.name,
                    side=force.side,
                    kind=force.kind,
                    echelon=force.echelon,
                    at=at,
                    bound_for=None if after == at else after,
                    known=force.known_from is not None and force.known_from <= turn,
                )
            )
    return tokens


def board_view(
    scenario: Scenario,
    turn: int,
    viewer: Viewer,
    marks: Sequence[Mark],
    heading: str,
    *,
    forces: Sequence[Token] | None = None,
) -> BoardView:
    """One viewer's board. Pass only the marks that they may see; `forces` replaces the scenario's ground truth."""
    turn = scenario.clamp(turn)
    chart = scenario.map.chart()
    find = scenario.map.gazetteer().find
    tokens = forces_at(scenario, turn) if forces is None else forces
    seen = [token for token in tokens if token.known or viewer in (token.side, "control")]
    audiences = tuple(ShownAudience(name=group.name, at=find(group.position(turn))) for group in scenario.audiences)
    names = list(_names(scenario, chart, audiences, seen)) if marks else []
    return BoardView(
        viewer=viewer,
        title=scenario.title,
        heading=heading[:_SHOWN_TEXT],
        period=scenario.turn(turn).period[:_SHOWN_TEXT],
        side_names={side: scenario.sides[side].name for side in SIDES},
        chart=chart,
        forces=tuple(_shown(token, viewer) for token in seen),
        audiences=audiences,
        marks=tuple(
            ShownMark(
                label=mark.label,
                side=mark.side,
                title=mark.title[:_SHOWN_TEXT],
                location=mark.location[:_SHOWN_TEXT],
                state=mark.state,
                at=_locate(mark, chart.grid, names),
            )
            for mark in marks
        ),
    )


def _shown(token: Token, viewer: Viewer) -> ShownForce:
    return ShownForce(
        label=token.label,
        side=token.side,
        kind=token.kind,
        echelon=token.echelon,
        at=token.at,
        bound_for=token.bound_for if viewer in (token.side, "control") else None,
        hidden=viewer == "control" and not token.known,
    )


def _names(
    scenario: Scenario, chart: Chart, audiences: Sequence[ShownAudience], seen: Sequence[Token]
) -> Iterator[tuple[str, Point]]:
    """Everything that an action may be aimed at. A hidden force is left out, or naming it would find it."""
    ground = scenario.map
    named = [
        *(([p.name, *p.aliases], spot.at) for p, spot in zip(ground.places, chart.places, strict=True)),
        *(([c.name, *c.aliases], _halfway(line.path)) for c, line in zip(ground.lines, chart.lines, strict=True)),
        *(([a.name, *a.aliases], _middle(area.outline)) for a, area in zip(ground.areas, chart.areas, strict=True)),
        *(([g.name, *g.aliases], shown.at) for g, shown in zip(scenario.audiences, audiences, strict=True)),
        *(([token.label], token.at) for token in seen),
    ]
    for names, point in named:
        yield from ((fold(name), point) for name in names if name)


def _halfway(path: Sequence[Point]) -> Point:
    """The written point nearest to halfway, since a drawn curve is sure to pass through only those."""
    if len(path) == 2:
        return _middle(path)
    run = [0.0]
    for start, end in pairwise(path):
        run.append(run[-1] + dist(start, end))
    return path[min(range(len(path)), key=lambda i: abs(run[i] - run[-1] / 2))]


def _middle(points: Sequence[Point]) -> Point:
    return sum(x for x, _ in points) // len(points), sum(y for _, y in points) // len(points)


def _locate(mark: Mark, grid: Grid, names: Sequence[tuple[str, Point]]) -> Point | None:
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


def alt_text(view: BoardView) -> str:
    """The board in words, most important first, in at most 1,000 characters."""
    actions = [f"{mark.label} {_brief(mark.title, 40)}, {STATE_WORDS[mark.state]}" for mark in view.marks]
    lists = [("Actions", actions)]
    for side in sorted(SIDES, key=lambda side: side != view.viewer):
        forces = [
            f"{force.label} {_whereabouts(force.at, view.chart)}{' (hidden)' if force.hidden else ''}"
            for force in view.forces
            if force.side == side
        ]
        lists.append((f"{side.upper()} forces", forces))
    lists.append(("Audiences", [f"{group.name} {_whereabouts(group.at, view.chart)}" for group in view.audiences]))
    lists = [(name, items) for name, items in lists if items]
    opening = f"{BOARD_NAMES[view.viewer]}, a map for {view.title}. {_brief(view.heading, 100)}".rstrip(". ") + "."
    # Each list keeps a share of the room, so that a busy turn does not crowd out the forces.
    text = opening
    for i, (name, items) in enumerate(lists):
        later = sum(min(len(_listed(*rest, ALT_TEXT_LIMIT)), 150) for rest in lists[i + 1 :])
        text += _listed(name, items, ALT_TEXT_LIMIT - len(text) - later)
    return text


def _listed(name: str, items: Sequence[str], room: int) -> str:
    for count in range(min(len(items), 60), 0, -1):
        more = [f"and {len(items) - count} more"] if count < len(items) else []
        if len(text := f" {name}: {'; '.join([*items[:count], *more])}.") <= room:
            return text
    return f" {name}: {len(items)}."


def _brief(text: str, limit: int) -> str:
    text = " ".join(text.split())
    return text if len(text) <= limit else text[: limit - 1].rstrip() + "…"


def _whereabouts(point: Point, chart: Chart) -> str:
    nearest = min(chart.places, key=lambda place: dist(place.at, point), default=None)
    if nearest is None or dist(nearest.at, point) > chart.grid.width / 10:
        return f"at {chart.grid.reference(point)}"
    return f"{'at' if nearest.at == point else 'near'} {nearest.name}"
