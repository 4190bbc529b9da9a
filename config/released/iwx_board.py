"""IWX's board and trackers as they were called before the map and the tracks became parts."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Literal

from engine.core.cards import Picture
from engine.core.people import eyes_of
from engine.parts.map import board
from engine.parts.map.chart import Chart
from engine.parts.map.grid import Point
from engine.parts.map.tokens import Drawing, Token, seen_by
from engine.parts.map.view import ground_view
from engine.rules.iwx.board import LEGEND, BoardView
from engine.rules.iwx.ground.trackers import STYLES, Ground, TrackerView
from engine.rules.iwx.scenario import Scenario, Track

Viewer = Literal["blue", "red", "engagement", "control"]
Author = Literal["control", "blue", "red"]
Board = Literal["control", "blue", "red", "all"]
Colour = Literal["blue", "red", "green", "black"]
Shape = Literal["circle", "arrow", "flag", "pin"]
MarkState = Literal[*LEGEND.states]  # type: ignore[valid-type]
Ring = Literal[*LEGEND.rings]  # type: ignore[valid-type]

BOARD_NAMES = {"blue": "BLUE board", "red": "RED board", "engagement": "Engagement board", "control": "Ground truth"}
RING_WORDS = {ring: sign.words for ring, sign in LEGEND.rings.items()}
ROOMS = (*LEGEND.sides, "engagement")
TITLES = {tracker: style.heading for tracker, style in STYLES.items()}


def board_view(
    scenario: Scenario,
    turn: int,
    viewer: str,
    marks: Sequence[board.Mark],
    heading: str,
    *,
    tokens: Sequence[Token] | None = None,
    drawings: Sequence[Drawing] = (),
) -> BoardView:
    seen = ground_view(Ground(scene=scenario.clamp(turn)), scenario, eyes_of(viewer))
    seen = replace(seen, tokens=seen.tokens if tokens is None else seen_by(viewer, tokens), drawings=list(drawings))
    return BoardView(**dict(seen.board(heading, marks)))


def landmarks(scenario: Scenario, chart: Chart, seen: Sequence[Token]) -> Iterator[tuple[str, Point]]:
    return board.landmarks(scenario.map, sorted(seen, key=lambda token: token.side != LEGEND.neutral))


def open_turn(ground: Ground, scenario: Scenario, scene: int, track: Track = "expected") -> None:
    ground.open_turn(scenario, scene, track)


def picture(view: TrackerView) -> Picture:
    return view.drawn_by("iwx")
