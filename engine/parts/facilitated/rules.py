"""The rule set that each facilitated format extends."""

from collections.abc import Mapping, Sequence
from typing import ClassVar, TypeVar

from engine.core.cards import Button, Card, Picture, card
from engine.core.console.model import ConsoleTable, Names
from engine.core.people import LEAD, Viewer
from engine.core.play import AnyPlay
from engine.core.ruleset import O
from engine.core.verbs import Verb
from engine.parts import Part, RuleSetWithParts
from engine.parts.colours import nearest_tone
from engine.parts.facilitated import changing, designing, verbs
from engine.parts.facilitated.console import side_table
from engine.parts.facilitated.mapping import SetMap
from engine.parts.facilitated.scenario import SEATS, FacilitatedScenario
from engine.parts.facilitated.turns import RULES
from engine.parts.facilitated.view import CastView, FacilitatedView, cast_view
from engine.parts.map import completion
from engine.parts.map.part import MapPart
from engine.parts.map.state import MapState
from engine.parts.requests import ASK, Request, RequestsPart, RequestsState
from engine.parts.tracks.part import TracksPart, TracksState, figures


class FacilitatedState(RequestsState, MapState, TracksState):
    turn: int = 0


S = TypeVar("S", bound=FacilitatedState)
C = TypeVar("C", bound=FacilitatedScenario)
V = TypeVar("V", bound=FacilitatedView)


class CastPart(Part):
    verbs = (verbs.MoveOn, verbs.Briefing, verbs.Throw, designing.Design, *changing.VERBS)
    state_keys = FacilitatedState
    scenario_keys = FacilitatedScenario

    def seen(self, play: AnyPlay, viewer: Viewer) -> CastView:
        return cast_view(play, viewer)

    def completions(self, play: AnyPlay, verb: type[Verb], typed: str) -> list[str]:
        return (
            completion.finished(typed, ("region", "around"), completion.on_earth, bare=True) if verb is SetMap else []
        )


class Questions(RequestsPart):
    def answerers(self, play: AnyPlay, request: Request) -> list[str]:
        """A question that nobody has passed on is the facilitator's, if the game has one."""
        facilitators = play.table.holders("facilitator") if request.seat == LEAD else []
        return facilitators or super().answerers(play, request)


PARTS: tuple[Part, ...] = (CastPart(), Questions(), TracksPart(), MapPart())


def shared_offers(view: FacilitatedView) -> list[Button]:
    if view.viewer.control:
        return [
            *([Button(label="Answer a question", command="answer")] if view.requests else []),
            *([Button(label="Move a track", command="track", form=True)] if view.tracks.rows else []),
            *([changing.CHANGE] if verbs.UMPIRES.admits(view.viewer) else []),
        ]
    return [ASK, Button(label="Our brief", command="briefing"), RULES] if view.viewer.side else [RULES]


class Facilitated(RuleSetWithParts[S, C, O, V]):
    """It lists no `parts` itself: a format's `verbs` would then hide theirs."""

    painter = "renderers.map:paint"
    spots = "renderers.map.spots:spots"
    improvised = True
    guide: ClassVar[Sequence[str]] = ()
    """The lines of the Rules card."""

    def sides(self, scenario: C, options: O) -> list[str]:
        return list(scenario.sides)

    def manual(self, view: V) -> Mapping[str, Card]:
        return {"basics": card(f"{self.title}: how to play", *self.guide)}

    def side_names(self, scenario: C) -> dict[str, str]:
        return {side: scenario.name_of(side) for side in scenario.sides}

    def tone_of(self, scenario: C, side: str) -> str:
        return nearest_tone(scenario.looks()[side].colour)

    def control_seats(self, sides: Sequence[str]) -> Mapping[str, str]:
        return SEATS

    def turn(self, state: S) -> int:
        return state.turn

    def has_board(self, scenario: C) -> bool:
        return bool(scenario.map or scenario.tracks)

    def board(self, view: V) -> Picture:
        return view.ground.picture(view.turn) if view.ground else view.tracks.drawn_by(self.name)

    def lobby_offers(self, view: V) -> list[Button]:
        own = [designing.DESIGN] if view.viewer.lead or view.viewer.chief else []
        notes = [Button(label="Facilitator's notes", command="briefing")] if view.has_notes else []
        return [*own, *notes, *([changing.CHANGE] if verbs.UMPIRES.admits(view.viewer) else []), RULES]

    def console(self, view: V, names: Names) -> list[ConsoleTable]:
        return [*self.tables(view), *super().console(view, names), side_table(view, names)]

    def tables(self, view: V) -> list[ConsoleTable]:
        """The format's own, which come first on the console."""
        return []

    def facts(self, play: AnyPlay) -> Mapping[str, int]:
        return figures(play)

    def trackers(self, play: AnyPlay) -> Mapping[str, int]:
        return figures(play)
