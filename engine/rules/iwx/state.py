"""What an IWX game must remember, sorted by who may know it. Finished business leaves at the end of each turn."""

from typing import Literal, TypeAlias

from pydantic import BaseModel

from engine.parts.briefs import BriefsState
from engine.parts.preflight import PreflightState
from engine.parts.ready import ReadyState
from engine.parts.requests import RequestsState
from engine.parts.sides import next_id
from engine.parts.timetable import TimetableState
from engine.rules.iwx.engagement.hearing import Argument, Bench, CarriedModifier, Case, Hearing, Telling
from engine.rules.iwx.ground.trackers import Ground
from engine.rules.iwx.outcomes import SUCCESSES, Result
from engine.rules.iwx.planning.action import Action, Drill, Loss
from engine.rules.iwx.scenario import SIDES, Side, Track

Lifetime: TypeAlias = Literal["action", "turn", "day", "game"]


class DelayedRoll(BaseModel):
    turn: int
    heard_in: int
    hearing: Hearing
    rerolls: int = 0
    """Those that it earned, which wait with it."""


class RollOff(BaseModel):
    winner: Side
    open: bool = True
    """The winner may still choose."""


class Reroll(BaseModel):
    lasts: Lifetime
    hearing: str = ""
    earned_by: tuple[int, str] | None = None
    """The turn and the hearing."""


class Deed(BaseModel):
    """An action's result."""

    turn: int
    day: int
    side: Side
    label: str
    title: str
    level: Result
    secret: bool = False

    @property
    def succeeded(self) -> bool:
        return self.level in SUCCESSES


def case_deed(turn: int, case: Case, level: Result) -> Deed:
    about = case.model_dump(include={"day", "side", "secret"})
    return Deed(turn=turn, label=case.label, title=case.plan.title, level=level, **about)


class Award(BaseModel):
    title: str
    people: list[str]
    citation: str = ""


class Verdict(BaseModel):
    team: Side | None = None
    side: Side | None = None
    why: str = ""
    with_honours: bool = False
    """It was given in full, with `winner`, so the team gets its certificates."""


class Storyline(BaseModel):
    """Where the next turn goes."""

    track: Track = "expected"
    move: Literal["on", "skip", "repeat"] = "on"


class State(RequestsState, BriefsState, ReadyState, TimetableState, PreflightState):
    # Known to everyone
    turn: int = 0
    step: int = 0
    leaders: dict[Side, str] = {}
    recruited_last: Side | None = None
    packed: list[Side] = []
    """The sides that have had their planning pack."""
    demonstrated: int = 0
    """The last scene of the demonstration that was shown."""
    demonstrations: int = 0
    step_opened: float = 0
    """In game time."""
    step_planned: int = 0
    declared: bool = False
    """What was held for the review has been made known."""
    hearings: dict[str, Hearing] = {}
    in_hand: str | None = None
    roll_off: RollOff | None = None
    rerolls: dict[Side, list[Reroll]] = {"blue": [], "red": []}
    last_telling: Telling | None = None
    summed_up: bool = False
    deeds: list[Deed] = []
    """The day's, from turns before this one."""
    last_results: list[Deed] = []
    """Of the turn before this one."""
    successes: dict[Side, int] = {"blue": 0, "red": 0}
    """In turns before this one."""

    # Known to one side and to control
    actions: dict[str, Action] = {}
    past: dict[str, Action] = {}
    """The latest that were resolved, which a team may continue or repeat."""
    drills: dict[str, Drill] = {}
    losses: list[Loss] = []
    drafts: dict[str, dict[Side, list[Argument]]] = {}
    """Arguments not yet posted, by hearing."""
    ahead: dict[str, dict[str, int]] = {}
    """For each player, how many actions they have taken while each teammate was on the team."""

    # Known to control
    caps: dict[int, int] = {}
    """By turn, where the lead has set one."""
    approved: list[str] = []
    """This turn's, in the order of approval."""
    imposed: list[str] = []
    """The start of the running order, as the lead has set it."""
    put_last: list[str] = []
    """And its end."""
    pairs: dict[str, str] = {}
    """Head to head: the action that presents first, and its rival."""
    queue: list[str] = []
    """In step 4, the actions still to be taken in hand."""
    benches: dict[str, Bench] = {}
    """By action id."""
    modifiers: list[CarriedModifier] = []
    delayed: dict[str, DelayedRoll] = {}
    concealed: list[Deed] = []
    """Results whose dice were never uncovered."""
    storyline: Storyline = Storyline()
    verdict: Verdict | None = None
    awards: list[Award] = []
    """Held for the review."""
    ground: Ground = Ground()

    @property
    def hearing(self) -> Hearing | None:
        return self.hearings.get(self.in_hand or "")

    @property
    def live(self) -> list[Hearing]:
        """The hearing in hand, and then those that run beside it."""
        beside = [heard for heard in self.hearings.values() if heard.thread and heard.key != self.in_hand]
        return [*filter(None, [self.hearing]), *(heard for heard in beside if not heard.settled)]

    @property
    def cases(self) -> list[Case]:
        return [case for hearing in self.hearings.values() for case in hearing.cases]

    @property
    def results(self) -> list[Deed]:
        """This turn's public results."""
        return [case_deed(self.turn, case, case.level) for case in self.cases if case.level]

    def hearing_of(self, action: Action) -> Hearing | None:
        return next((heard for heard in self.hearings.values() if action.hearing in [c.key for c in heard.cases]), None)

    def action_of(self, case: Case) -> Action:
        return next(action for action in self.actions.values() if action.hearing == case.key)

    def bench(self, about: Action | Case) -> Bench:
        action = about if isinstance(about, Action) else self.action_of(about)
        if action.id not in self.benches:
            self.benches[action.id] = Bench()
        return self.benches[action.id]

    def issue(self, side: Side, letter: str = "") -> str:
        """The side's next id of a kind: B1 for BLUE's first action, BD1 its first drill."""
        return next_id(self.issued, SIDES, side, letter)

    def prompt(self, hearing: Hearing | None = None, phase: str | None = None) -> str:
        """This step, one hearing in it, or one phase of that."""
        return f"{self.turn}.{self.step}" + (f".{hearing.key}" if hearing else "") + (f".{phase}" if phase else "")

    @property
    def moment(self) -> str:
        """The prompt of the Next button."""
        if self.step != 4:
            return self.prompt()
        hearing = self.hearing
        return self.prompt(hearing, hearing.phase if hearing else "between")
