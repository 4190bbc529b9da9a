"""The four boards (rulebook 1.3.3): one for each side, one for the engagement room, and control's ground truth."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import dist
from typing import Literal

from engine.parts.map.geography import Chart, Frozen, Grid, Point, PositionError
from engine.parts.names import fold
from engine.rules.iwx.scenario import SIDES, Echelon, ForceKind, Scenario, Side, Track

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
Colour = Literal["blue", "red", "green", "black"]
Shape = Literal["circle", "arrow", "flag", "pin"]
Ring = Literal[
    "suppressed", "cut-off", "wavering", "fleeing", "resolved", "leans-blue", "firmly-blue", "leans-red", "firmly-red"
]

RING_WORDS: dict[Ring, str] = {
    "suppressed": "suppressed",
    "cut-off": "out of contact",
    "wavering": "wavering",
    "fleeing": "fleeing",
    "resolved": "resolved",
    "leans-blue": "some BLUE influence",
    "firmly-blue": "strong BLUE influence",
    "leans-red": "some RED influence",
    "firmly-red": "strong RED influence",
}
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


class Report(Frozen):
    """Where others are told that a token is, in place of the truth."""

    at: Point
    within: int = 0  # metres; 0 looks as sure as any true position


class Token(Frozen):
    """A force or an audience as it really stands. Only `board_view` decides who sees what of it."""

    name: str
    label: str
    side: Side | Literal["green"]
    kind: ForceKind = "unit"
    echelon: Echelon = "none"
    aliases: tuple[str, ...] = ()
    at: Point
    bound_for: Point | None = None
    known: bool = False  # to others than its own side and control
    report: Report | None = None
    ring: Ring | None = None
    ring_known: bool = False

    @property
    def key(self) -> str:
        return f"{self.side}:{fold(self.name)}"

    def as_seen_by(self, viewer: Viewer) -> "Token | None":
        """For anyone but its own side and control, a copy that holds only what they have been told."""
        if viewer == "control":
            return self
        if viewer == self.side:
            return self.model_copy(update={"known": True, "report": None, "ring_known": False})
        if not self.known:
            return None
        return Token(
            # A force's full name may say more than its label does.
            name=self.name if self.side == "green" else self.label,
            label=self.label,
            side=self.side,
            kind=self.kind,
            echelon=self.echelon,
            aliases=self.aliases,
            at=self.report.at if self.report else self.at,
            known=True,
            report=self.report if self.report and self.report.within else None,
            ring=self.ring if self.ring_known else None,
            ring_known=self.ring_known,
        )


class Drawing(Frozen):
    """A radius template, an arrow, a flag or a pin (rulebook 3.8). `label` is someone's words."""

    shape: Shape
    colour: Colour
    at: Point
    to: Point | None = None
    radius: int = 0  # metres
    label: str = ""


class ShownPiece(Frozen):
    at: Point
    bound_for: Point | None = None  # for its own side and control
    hidden: bool = False  # for control
    within: int = 0  # metres, if `at` is vague
    reported: Report | None = None  # for control
    ring: Ring | None = None


class ShownForce(ShownPiece):
    label: str
    side: Side
    kind: ForceKind
    echelon: Echelon


class ShownAudience(ShownPiece):
    name: str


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
    drawings: tuple[Drawing, ...] = ()
    marks: tuple[ShownMark, ...]


def tokens_at(scenario: Scenario, turn: int, track: Track = "expected") -> list[Token]:
    """Where the storyline has everyone at the start of a turn, and where each force means to be by the next."""
    turn = scenario.clamp(turn)
    find = scenario.map.gazetteer().find
    tokens = []
    for force in scenario.forces:
        if force.first_turn <= turn <= (force.last_turn or turn):
            at = find(scenario.position(force, turn, track))
            ends = turn == force.last_turn or (turn == len(scenario.turns) and turn + 1 not in force.moves)
            after = at if ends else find(scenario.position(force, turn + 1, track))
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
    for group in scenario.audiences:
        at = find(scenario.position(group, turn, track))
        tokens.append(
            Token(name=group.name, label=group.name, side="green", aliases=tuple(group.aliases), at=at, known=True)
        )
    return tokens


def seen_by(viewer: Viewer, tokens: Sequence[Token]) -> list[Token]:
    return [seen for token in tokens if (seen := token.as_seen_by(viewer))]


def board_view(
    scenario: Scenario,
    turn: int,
    viewer: Viewer,
    marks: Sequence[Mark],
    heading: str,
    *,
    tokens: Sequence[Token] | None = None,
    drawings: Sequence[Drawing] = (),
) -> BoardView:
    """One viewer's board. Pass only the marks and drawings that they may see; `tokens` replaces the storyline's."""
    turn = scenario.clamp(turn)
    chart = scenario.map.chart()
    seen = seen_by(viewer, tokens_at(scenario, turn) if tokens is None else tokens)
    names = list(landmarks(scenario, chart, seen)) if marks else []
    return BoardView(
        viewer=viewer,
        title=scenario.title,
        heading=heading[:_SHOWN_TEXT],
        period=scenario.turn(turn).period[:_SHOWN_TEXT],
        side_names={side: scenario.sides[side].name for side in SIDES},
        chart=chart,
        forces=tuple(
            ShownForce(label=t.label, side=t.side, kind=t.kind, echelon=t.echelon, **dict(_piece(t, viewer)))
            for t in seen
            if t.side != "green"
        ),
        audiences=tuple(ShownAudience(name=t.label, **dict(_piece(t, viewer))) for t in seen if t.side == "green"),
        drawings=tuple(drawings),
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


def _piece(seen: Token, viewer: Viewer) -> ShownPiece:
    control = viewer == "control"
    return ShownPiece(
        at=seen.at,
        bound_for=seen.bound_for,
        hidden=not seen.known,
        within=seen.report.within if seen.report and not control else 0,
        reported=seen.report if control and seen.known else None,
        ring=seen.ring,
    )


def landmarks(scenario: Scenario, chart: Chart, seen: Sequence[Token]) -> Iterator[tuple[str, Point]]:
    """Everything that can be aimed at, by folded name. A hidden force is left out, or naming it would find it."""
    ground = scenario.map
    named = [
        *(([p.name, *p.aliases], spot.at) for p, spot in zip(ground.places, chart.places, strict=True)),
        *(([c.name, *c.aliases], _halfway(line.path)) for c, line in zip(ground.lines, chart.lines, strict=True)),
        *(([a.name, *a.aliases], _middle(area.outline)) for a, area in zip(ground.areas, chart.areas, strict=True)),
        *(([token.label, *token.aliases], token.at) for token in sorted(seen, key=lambda t: t.side != "green")),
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
