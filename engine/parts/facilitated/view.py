"""The sides and the turn, as one viewer may know them."""

from dataclasses import dataclass

from engine.core.people import Viewer
from engine.core.play import AnyPlay
from engine.parts.map.view import MapView
from engine.parts.requests import RequestsView
from engine.parts.tracks.part import TracksView


@dataclass
class SideView:
    """The brief, the objectives and the news are empty for a viewer who may not know them."""

    name: str
    team: list[str]
    brief: str
    objectives: list[str]
    news: str
    """Its brief for this turn."""


@dataclass
class CastView:
    viewer: Viewer
    turn: int
    turns: int
    heading: str
    summary: str
    situation: str
    sides: dict[str, SideView]
    """In order of play."""
    has_notes: bool
    """For control: the scenario has facilitator's notes."""

    @property
    def side_names(self) -> dict[str, str]:
        return {side: known.name for side, known in self.sides.items()}


@dataclass
class FacilitatedView(CastView, RequestsView, MapView, TracksView):
    pass


def cast_view(play: AnyPlay, viewer: Viewer) -> CastView:
    scenario, number = play.scenario, play.state.turn
    turn, sides = scenario.turn_at(number), {}
    for side, sheet in scenario.sides.items():
        # In the lobby, anyone could join a side, read its brief, and leave.
        known = viewer.knows(side) and (viewer.control or play.game.stage != "lobby")
        sides[side] = SideView(
            name=scenario.name_of(side),
            team=play.table.team(side),
            brief=sheet.brief if known else "",
            objectives=list(sheet.objectives) if known else [],
            news=turn.briefs.get(side, "") if known else "",
        )
    has_notes = viewer.control and bool(scenario.notes or turn.notes)
    heading, summary = scenario.heading(number), scenario.summary
    return CastView(viewer, number, len(scenario.turns), heading, summary, turn.situation, sides, has_notes)
