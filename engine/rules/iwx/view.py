"""The game as one viewer may know it."""

from dataclasses import dataclass, field
from typing import TypeAlias, cast

from engine.core.cards import Picture
from engine.core.people import Viewer
from engine.core.play import Play
from engine.core.table import Table
from engine.rules.iwx import board
from engine.rules.iwx.ground.view import GroundView, ground_view
from engine.rules.iwx.options import Options
from engine.rules.iwx.scenario import SIDES, Scenario, Side
from engine.rules.iwx.state import Action, Hearing, RollOff, State

IwxPlay: TypeAlias = Play[State, Scenario, Options, "View"]


@dataclass
class View:
    viewer: Viewer
    turn: int
    turns: int
    step: int
    cap: int
    prompt: str
    moment: str
    names: dict[str, str]
    teams: dict[Side, list[str]]
    lead: str
    s3s: dict[Side, list[str]]
    judges: list[str]
    narrators: list[str]
    hearings: list[Hearing]
    hearing: Hearing | None
    roll_off: RollOff | None
    to_come: list[Side]
    """Whose actions are still to open, in order."""
    scenario: Scenario = field(repr=False, compare=False)
    """For `board_picture` alone, which takes from it what this viewer may see."""

    ground: GroundView
    actions: list[Action]
    ready: dict[Side, bool]
    """Only the sides that the viewer knows about."""
    drafts: list[str]
    """The viewer's team's, for the action in hand."""
    scored: list[str]
    """For control: whose sheets are in."""

    @property
    def side(self) -> Side | None:
        return cast(Side | None, self.viewer.side)


def staffed(table: Table, seat: str) -> list[str]:
    """Whoever holds a seat. The lead stands in for an empty one."""
    return table.holders(seat) or [table.lead.id]


def panel_of(play: IwxPlay) -> list[str]:
    judges = play.table.holders("judge", *(["lead"] if play.options.lead_judges else []))
    return judges or [play.table.lead.id]


def view_of(play: IwxPlay, viewer: Viewer) -> View:
    state, table = play.state, play.table
    known = [side for side in SIDES if viewer.knows(side)]
    bench = state.benches.get(state.in_hand or "") if viewer.control else None
    drafts = state.drafts.get(state.in_hand or "", {})
    return View(
        viewer=viewer,
        turn=state.turn,
        turns=play.options.turns,
        step=state.step,
        cap=play.options.actions,
        prompt=state.prompt(),
        moment=state.moment,
        names={person.id: person.name for person in table.people.values()},
        teams={side: table.team(side) for side in SIDES},
        lead=table.lead.id,
        s3s={side: staffed(table, f"s3-{side}") for side in SIDES},
        judges=panel_of(play),
        narrators=staffed(table, "narrator"),
        hearings=list(state.hearings.values()),
        hearing=state.hearing,
        roll_off=state.roll_off,
        to_come=[state.actions[action].side for action in state.queue],
        scenario=play.scenario,
        ground=ground_view(state.ground, play.scenario, viewer),
        actions=[action for action in state.actions.values() if action.side in known],
        ready={side: side in state.ready for side in known},
        drafts=next((drafts.get(side, []) for side in SIDES if side == viewer.side), []),
        scored=list(bench.sheets) if bench else [],
    )


def _mark_state(view: View, hearing: Hearing) -> board.MarkState:
    if hearing.outcome:
        return hearing.outcome.level
    return "skipped" if hearing.phase == "skipped" else "in-hand" if hearing is view.hearing else "approved"


def board_picture(view: View) -> Picture:
    """Rulebook 1.3.3: a side's own board, the engagement room's, or ground truth."""
    heard = [(hearing.label, hearing.side, hearing.plan, _mark_state(view, hearing)) for hearing in view.hearings]
    planned = [
        (action.id, action.side, action.plan, cast(board.MarkState, action.standing.replace("adjusting", "draft")))
        for action in view.actions
        if action.hearing is None and action.standing in ("draft", "adjusting", "approved")
    ]
    marks = [
        board.Mark(label=label, side=side, title=plan.title, location=plan.location, state=state)
        for label, side, plan, state in (*heard, *planned)
    ]
    return view.ground.picture(view.turn, marks)
