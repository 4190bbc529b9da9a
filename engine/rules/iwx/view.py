"""The game as one viewer may know it."""

from dataclasses import dataclass, field
from typing import Any, TypeAlias, cast

from engine import parts
from engine.core.cards import Button, Card, Picture, card
from engine.core.people import CONTROL, Viewer, eyes_of
from engine.core.play import Play
from engine.parts import control
from engine.parts.ballot import Ballot
from engine.parts.briefs import BriefsView
from engine.parts.floor import FloorView
from engine.parts.map.board import Mark
from engine.parts.map.part import MapPart
from engine.parts.map.view import GroundView, MapView
from engine.parts.preflight import PreflightView
from engine.parts.ready import ReadyView
from engine.parts.requests import RequestsView
from engine.parts.timetable import TimetableView
from engine.rules.iwx import staff
from engine.rules.iwx.engagement.hearing import Argument, Bonuses, Case, Hearing
from engine.rules.iwx.options import Options
from engine.rules.iwx.outcomes import SUCCESSES, Scoresheet
from engine.rules.iwx.planning.action import Action, Drill
from engine.rules.iwx.scenario import SIDES, Scenario, Side
from engine.rules.iwx.state import RollOff, State

IwxPlay: TypeAlias = Play[State, Scenario, Options, "View"]
MOVE_A_TOKEN = Button(label="Move a token", command="move", form=True)
_SEATS = ("lead", "s2-blue", "s2-red", "s3-blue", "s3-red", "narrator")


@dataclass
class Progress:
    """How far the game has got, which everyone knows. A card's buttons need no more of a view than this."""

    turn: int
    turns: int
    step: int
    prompt: str
    moment: str
    has_step3: bool
    guided: bool
    head_to_head: str
    """Which sheet the judges get for it."""


@dataclass
class View(Progress, RequestsView, BriefsView, ReadyView, TimetableView, PreflightView, FloorView, MapView):
    viewer: Viewer
    club: bool
    """The lead plays, and has no deputy."""
    names: dict[str, str]
    teams: dict[str, list[str]]
    leaders: dict[Side, str]
    lead: str
    s2s: dict[str, list[str]]
    s3s: dict[Side, list[str]]
    judges: list[str]
    narrators: list[str]
    hearings: list[Hearing]
    hearing: Hearing | None
    live: list[Hearing]
    """The hearing in hand, and then those that run beside it."""
    roll_off: RollOff | None
    to_come: list[Side]
    """Whose actions are still to be taken in hand, in order."""
    rerolls: dict[Side, int] | None
    summed_up: bool
    withheld: bool
    scenario: Scenario = field(repr=False, compare=False)
    """For control, all of it."""

    cap: int | None
    """None where it is hidden from this viewer."""
    ground: GroundView
    actions: list[Action]
    past: list[Action]
    products: list[str]
    """The ids of the viewer's team's successes whose product it has still to publish."""
    drills: list[Drill]
    drafts: dict[str, list[Argument]]
    """The viewer's team's, by hearing."""
    unscored: dict[str, list[str]]
    """By hearing, the people who owe a sheet, as far as the viewer may know."""
    sheets: dict[str, dict[str, Scoresheet | Bonuses | None]] = field(default_factory=dict)
    """For control, by hearing and then by scorer. Another's sheet is None while it is sealed."""

    @property
    def side(self) -> Side | None:
        return cast("Side | None", self.viewer.side)

    @property
    def undecided(self) -> list[Action]:
        return awaiting_verdict(self.actions, self.turn)


def awaiting_verdict(actions: list[Action], turn: int) -> list[Action]:
    """This turn's candidates, in the order of their presentation (rulebook 2.3.3)."""
    waiting = [action for action in actions if action.standing in ("draft", "adjusting") and action.turn <= turn]
    return sorted(waiting, key=lambda action: action.precedence)


def undecided(play: IwxPlay) -> list[Action]:
    return awaiting_verdict(list(play.state.actions.values()), play.state.turn)


def cap_of(play: IwxPlay) -> int:
    return play.state.caps.get(max(play.state.turn, 1), play.options.actions)


def rerolls_held(play: IwxPlay) -> dict[Side, int] | None:
    """None in a game without them."""
    return None if "off" in play.options.rerolls else {side: len(play.state.rerolls[side]) for side in SIDES}


def progress_of(play: IwxPlay) -> Progress:
    state, options = play.state, play.options
    return Progress(
        turn=state.turn,
        turns=options.turns,
        step=state.step,
        prompt=state.prompt(),
        moment=state.moment,
        has_step3=staff.has_step3(play),
        guided=options.sheets == "guided",
        head_to_head=options.head_to_head,
    )


def view_of(play: IwxPlay, viewer: Viewer) -> View:
    state, table, options = play.state, play.table, play.options
    in_control = viewer.control
    known = tuple(filter(viewer.knows, SIDES))
    live, staffed = state.live, control.staffing(table, _SEATS)
    judges = staff.panel_of(play)
    hearings = state.hearings.values() if in_control else live
    ballots = {hearing.key: staff.ballot_on(play, hearing, judges) for hearing in hearings}
    return View(
        **parts.views(play, viewer),
        **vars(progress_of(play)),
        viewer=viewer,
        club=not staffed["lead"],
        names={person.id: person.identity.name for person in table.people.values()},
        teams={side: table.team(side) for side in SIDES},
        leaders=state.leaders,
        lead=table.lead.id,
        s2s={side: staffed[f"s2-{side}"] for side in SIDES},
        s3s={side: staffed[f"s3-{side}"] for side in SIDES},
        judges=judges,
        narrators=staffed["narrator"],
        hearings=list(state.hearings.values()),
        hearing=state.hearing,
        live=live,
        roll_off=state.roll_off,
        to_come=[state.actions[action].side for action in state.queue],
        rerolls=rerolls_held(play),
        summed_up=state.summed_up,
        withheld=options.withhold and not state.declared,
        scenario=play.scenario if in_control else play.scenario.known_to(known),
        cap=cap_of(play) if in_control or options.cap != "hidden" else None,
        actions=_known_to(viewer, state.actions),
        past=[action for action in state.past.values() if action.side in known],
        products=[
            action.id
            for action in state.actions.values()
            if action.side == viewer.side and action.level in SUCCESSES and action.id not in play.game.press.products
        ],
        drills=[drill for drill in state.drills.values() if drill.side in known],
        drafts={key: both[side] for key, both in state.drafts.items() for side in both if side == viewer.side},
        unscored={hearing.key: ballots[hearing.key].awaited(viewer) for hearing in live},
        sheets={key: _sheets(ballots[key], heard, viewer) for key, heard in state.hearings.items() if in_control},
    )


class _Glance:
    """As much of a view as boards and most verbs' checks read. The whole is built only if any more is asked for."""

    def __init__(self, play: IwxPlay, viewer: Viewer) -> None:
        self._play, state = play, play.state
        self._whole: View | None = None
        self.viewer, self.turn, self.step = viewer, state.turn, state.step
        self.hearings, self.hearing, self.live = list(state.hearings.values()), state.hearing, state.live

    @property
    def actions(self) -> list[Action]:
        return _known_to(self.viewer, self._play.state.actions)

    @property
    def ground(self) -> GroundView | None:
        return MapPart.of(self._play).seen(self._play, self.viewer).ground

    def __getattr__(self, name: str) -> Any:
        self._whole = self._whole or view_of(self._play, self.viewer)
        return getattr(self._whole, name)


def glance_at(play: IwxPlay, viewer: Viewer) -> View:
    """Read it before the game changes."""
    return cast(View, _Glance(play, viewer))


def _known_to(viewer: Viewer, actions: dict[str, Action]) -> list[Action]:
    return [action for action in actions.values() if viewer.knows(action.side)]


def _sheets(ballot: Ballot[Any], hearing: Hearing, viewer: Viewer) -> dict[str, Scoresheet | Bonuses | None]:
    """They open to control once all are in, and to whoever announces once their own is."""
    announcer = viewer.chief and viewer.person not in ballot.owed
    opened = hearing.is_past("scoring") or (hearing.phase == "scoring" and (announcer or not ballot.owed))
    return {scorer: sheet if opened or scorer == viewer.person else None for scorer, sheet in ballot.answers.items()}


def _mark_state(view: View, hearing: Hearing, case: Case) -> str:
    if case.level:
        return case.level
    return "skipped" if hearing.phase == "skipped" else "in-hand" if hearing in view.live else "approved"


def _own_mark_state(action: Action) -> str:
    if action.standing == "resolved" and action.level is not None:
        return action.level
    return "approved" if action.standing in ("approved", "delayed") else "draft"


def board_picture(view: View) -> Picture:
    """Rulebook 1.3.3: a side's own board, the engagement room's, or ground truth."""
    heard = [
        (case.label, case.side, case.plan, _mark_state(view, hearing, case))
        for hearing in view.hearings
        for case in hearing.cases
        if case.plan.title
    ]
    planned = [
        (action.id, action.side, action.plan, _own_mark_state(action))
        for action in view.actions
        if action.hearing is None and action.standing not in ("deferred", "rejected")
    ]
    marks = [
        Mark(label=label, side=side, title=plan.title, location=plan.location, state=state)
        for label, side, plan, state in (*heard, *planned)
    ]
    return view.ground.picture(view.turn, marks, legend=False)  # the painter has it


def board_card(play: IwxPlay, room: str) -> Card:
    buttons = [MOVE_A_TOKEN] if room == CONTROL else []
    return card(None, pictures=[board_picture(glance_at(play, eyes_of(room)))], buttons=buttons, tone=room)
