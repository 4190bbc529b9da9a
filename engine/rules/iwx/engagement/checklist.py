"""The checklist judge, which is ours: a scoresheet worked out from what can be counted. It does not read meaning."""

from dataclasses import dataclass
from typing import Literal, NamedTuple, TypeAlias

from engine.core.people import ENGAGEMENT, eyes_of
from engine.core.refusal import counted, listed
from engine.parts.map.board import Mark, landmarks, locate
from engine.parts.map.tokens import Token
from engine.parts.map.view import GroundView, ground_view
from engine.parts.names import fold
from engine.rules.iwx.engagement.hearing import Case
from engine.rules.iwx.ground.trackers import influence_over
from engine.rules.iwx.outcomes import Scoresheet
from engine.rules.iwx.planning import assets
from engine.rules.iwx.planning.action import Action, Plan
from engine.rules.iwx.planning.action_cards import still_missing, unmet_points
from engine.rules.iwx.scenario import MOST_INFLUENCE, Side
from engine.rules.iwx.view import IwxPlay

Component: TypeAlias = Literal["difficulty", "planning", "debate"]

CAVEAT = "A checklist scores it here. It counts what is there, and cannot tell a good idea from a bad one."
START = Scoresheet(difficulty=2, planning=2, debate=0)
"""The sheet before any finding."""
STRONG_INFLUENCE, SOME_INFLUENCE = 7, 4
PRODUCT = "Mock-ups, if it has a product"
"""The S3's one point that an action need not meet."""


class Finding(NamedTuple):
    component: Component
    points: int
    """Added to the target, so fewer is better for the action."""
    why: str


@dataclass(frozen=True)
class Marking:
    findings: list[Finding]

    @property
    def sheet(self) -> Scoresheet:
        return Scoresheet(
            **{name: start + sum(one.points for one in self.findings if one.component == name) for name, start in START}
        )


def mark(play: IwxPlay, action: Action, case: Case | None = None) -> Marking:
    """Score an action; with its `case`, the debate too. The findings are for its own side and control alone."""
    ground = ground_view(play.state.ground, play.scenario, eyes_of(action.side))
    findings = [
        _audience(play, action, ground),
        _place(action.plan, action.side, ground),
        _capabilities(play, action),
        *_planning(action.plan),
    ]
    return Marking([*findings, *([_debate(case)] if case else [])])


def mark_in_the_open(play: IwxPlay, case: Case) -> Marking:
    """From what both sides can see, leaving out influence and whose capabilities they are."""
    ground, plan = ground_view(play.state.ground, play.scenario, eyes_of(ENGAGEMENT)), case.plan
    known, means = audience_meant(plan, case.side, ground), bool(plan.capabilities or plan.assets)
    findings = [
        Finding("difficulty", 1, "Its audience is on the board.") if known else _unknown_audience(plan),
        _place(plan, case.side, ground),
        Finding("difficulty", 0 if means else 1, f"It names {'its' if means else 'no'} means."),
    ]
    return Marking([*findings, *_planning(plan), _debate(case)])


def audience_meant(plan: Plan, side: Side, ground: GroundView) -> Token | None:
    """The group or enemy force on this board that the plan's audience names. The longest name wins."""
    written = f" {fold(plan.audience)} "
    named = [
        (len(name), token)
        for token in ground.audiences_first
        for name in map(fold, (token.name, token.label, *token.aliases))
        if token.side != side and plan.audience and f" {name} " in written
    ]
    return max(named, key=lambda match: match[0])[1] if named else None


def is_on_the_board(plan: Plan, side: Side, ground: GroundView) -> bool:
    """With no location given, a place that the title or the effect names will do."""
    where = Mark(label="", side=side, title=f"{plan.title}. {plan.effect}", location=plan.location, state="draft")
    names = list(landmarks(ground.map, ground.audiences_first if plan.location else ()))
    return locate(where, ground.map.chart().grid, names) is not None


def _unknown_audience(plan: Plan) -> Finding:
    if not plan.audience:
        return Finding("difficulty", 4, "It names no audience.")
    return Finding("difficulty", 3, "Its audience is not one of those on the board.")


def _audience(play: IwxPlay, action: Action, ground: GroundView) -> Finding:
    if (token := audience_meant(action.plan, action.side, ground)) is None:
        return _unknown_audience(action.plan)
    influence = influence_over(token, action.side, play.state.ground, play.scenario).now
    points = 0 if influence >= STRONG_INFLUENCE else 1 if influence >= SOME_INFLUENCE else 2
    words = f"{action.side.upper()}'s influence with {token.label} is {influence} of {MOST_INFLUENCE}."
    return Finding("difficulty", points, words)


def _place(plan: Plan, side: Side, ground: GroundView) -> Finding:
    if is_on_the_board(plan, side, ground):
        return Finding("difficulty", 0, "It names a place on the board.")
    return Finding("difficulty", 1, "Its place is not on the board." if plan.location else "It names no place.")


def _capabilities(play: IwxPlay, action: Action) -> Finding:
    plan, owned = action.plan, play.scenario.sides[action.side].capabilities
    written = f" {fold(' . '.join([plan.title, plan.effect, plan.capabilities, *plan.reasons]))} "
    used = [tool for tool in owned if tool.name in plan.assets or f" {fold(tool.name)} " in written]
    if not used:
        points = 1 if owned or not plan.capabilities else 0
        return Finding("difficulty", points, f"It uses no capability from {action.side.upper()}'s list.")
    lacking = [
        tool.name for tool in used if not assets.left(play, action.side, tool) or (tool.higher and not action.echelon)
    ]
    if lacking:
        return Finding("difficulty", 2, f"It needs what is lost, or not yet granted: {listed(lacking)}.")
    return Finding("difficulty", 0, f"{action.side.upper()} has what it needs: {listed(tool.name for tool in used)}.")


def _planning(plan: Plan) -> list[Finding]:
    unmet = [point for point in unmet_points(plan) if point != PRODUCT]
    points = 0 if not unmet else 1 if len(unmet) <= 2 else 2 if len(unmet) <= 5 else 3
    words = f"Still to fill in: {', '.join(still_missing(plan))}." if unmet else "The plan is complete."
    return [
        Finding("planning", points, words),
        *([Finding("planning", -1, "It has a mock-up.")] if plan.mock_ups else []),
    ]


def _debate(case: Case) -> Finding:
    made, answered = (sum(not one.struck for one in points) for points in (case.rebuttals, case.counters))
    if made > answered:
        left = made - answered
        return Finding("debate", min(left, 2), f"No answer was given to {counted(left, 'rebuttal')}.")
    return Finding("debate", -1, "Every rebuttal had an answer." if made else "Nobody rebutted it.")
