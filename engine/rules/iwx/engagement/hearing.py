"""What is remembered of an action in the engagement room: its public hearing, and control's bench."""

from pydantic import BaseModel, Field

from engine.parts.floor import Debate
from engine.rules.iwx.outcomes import (
    SUCCESSES,
    Bands,
    Contest,
    ContestMargin,
    LeadsBySide,
    Margin,
    Outcome,
    Result,
    Scoresheet,
    signed,
)
from engine.rules.iwx.planning.action import Plan
from engine.rules.iwx.scenario import Side
from engine.rules.iwx.sequence import COURSES, ORDERS, ArgumentKind, Course, HearingPhase, Phase


def enemy_of(side: Side) -> Side:
    return "red" if side == "blue" else "blue"


class Argument(BaseModel):
    kind: ArgumentKind
    text: str
    author: str
    drill: str = ""
    """The verified battle drill that it cites, in words."""
    struck: str = ""
    """Why the judges must ignore it."""

    @property
    def words(self) -> str:
        drill = f" (Battle drill: {self.drill})" if self.drill else ""
        return f"(Struck: {self.struck}.) {self.text}" if self.struck else self.text + drill


class Telling(BaseModel):
    """A narration, numbered through the game so that it can be corrected in place."""

    number: int
    text: str
    impact: str = ""
    hearing: str | None = None
    voice: str = ""
    """The character in whose name it is told."""


class Modifier(BaseModel):
    value: int
    reason: str = ""


class CarriedModifier(Modifier):
    """For one action's next roll from `turn` on, or else for all of a side's in that turn."""

    side: Side
    turn: int
    action: str = ""
    audience: str = ""


class Case(BaseModel):
    """An action in the engagement room. Everyone knows all of this."""

    side: Side
    number: int
    presenter: str
    credited: str = ""
    """The presenter whom the record names."""
    plan: Plan
    adjustment: str = ""
    secret: bool = False
    ongoing: bool = False
    earlier: Result | None = None
    """How it went when it was last presented."""
    rebuttals: list[Argument] = []
    counters: list[Argument] = []
    modifiers: list[Modifier] = []
    dice: list[int] = []
    level: Result | None = None
    day: int = 0
    """When it got its result."""

    @property
    def key(self) -> str:
        return f"{self.side}{self.number}"

    @property
    def label(self) -> str:
        return f"{self.side.upper()} {self.number}"

    @property
    def opponents(self) -> Side:
        return enemy_of(self.side)

    @property
    def modifier(self) -> int:
        return sum(modifier.value for modifier in self.modifiers)


class Hearing(Case, Debate):
    """A case with its debate. Head to head, it holds the second case too."""

    course: Course = "debate"
    phase: HearingPhase = "present"
    rival: Case | None = None
    """Its plan is blank until it is presented."""
    opened: float = 0
    """In game time."""
    sittings: int = 0
    """How often it has been opened. One that was moved later is presented again, on a new card."""
    heard_in: int = 0
    heard_as: str = ""
    """For a delayed roll, the turn of its debate and its label then."""
    asked: list[Side] = []
    """The sides to which control has put a question."""
    target: int | None = None
    outcome: Outcome | None = None
    contest: Contest | None = None
    covered: bool = False
    rerolled: bool = False
    rewarded: list[str] = []
    """The policies under which it has earned a reroll."""
    narration: list[Telling] = []

    @property
    def cases(self) -> list[Case]:
        return [self, self.rival] if self.rival else [self]

    @property
    def name(self) -> str:
        return " against ".join(case.label for case in self.cases)

    @property
    def aim(self) -> str:
        """What a button adds to its command when several hearings are open."""
        return f" action={self.key}" if self.thread else ""

    @property
    def may_be_sustained(self) -> bool:
        """Rulebook 2.4.3.10: an ongoing success, once it has been rebutted."""
        ongoing_success = self.ongoing and self.earlier in SUCCESSES and self.rival is None
        return ongoing_success and self.is_past("rebut") and not self.is_past("roll") and not self.covered

    @property
    def waiting_to_roll(self) -> list[Case]:
        return [case for case in self.cases if not case.dice] if self.phase == "roll" and not self.covered else []

    @property
    def phases(self) -> tuple[Phase, ...]:
        return COURSES[self.course]

    @property
    def presenting(self) -> tuple[str, str]:
        case = self.rival if self.rival and self.timed and self.timed.opposing else self
        return case.presenter, case.label

    @property
    def settled(self) -> bool:
        return self.phase in ("narration", "delayed", "skipped")

    @property
    def to_narrate(self) -> bool:
        return self.phase == "narration" and not self.narration

    def is_past(self, phase: HearingPhase) -> bool:
        order = ORDERS[self.course]
        return order.index(self.phase) > order.index(phase)

    def case_of(self, side: Side) -> Case | None:
        return next((case for case in self.cases if case.side == side), None)

    def side_in(self, phase: Phase) -> Side:
        return self.opponents if phase.opposing else self.side

    def case_for(self, side: Side, kind: ArgumentKind) -> Case | None:
        """A side rebuts the other's case, and counters for its own."""
        return next((case for case in self.cases if (case.side == side) == (kind == "counter")), None)

    def arguments(self, side: Side, kind: ArgumentKind) -> list[Argument]:
        case = self.case_for(side, kind)
        return [] if case is None else case.rebuttals if kind == "rebuttal" else case.counters


class LateArgument(BaseModel):
    side: Side
    argument: Argument
    admitted: bool = False


class Bonuses(BaseModel):
    """One judge's head-to-head modifiers."""

    blue: int
    red: int
    why: list[str] = []


def sheet_words(sheet: Scoresheet | Bonuses) -> str:
    if isinstance(sheet, Bonuses):
        return f"BLUE {signed(sheet.blue)}, RED {signed(sheet.red)}"
    return f"difficulty {sheet.difficulty}, planning {sheet.planning}, debate {signed(sheet.debate)}"


class Story(BaseModel):
    """Parts 2 to 4 of a narration (rulebook 2.4.3.9.1). The dice supply the first."""

    performance: str = ""
    effect: str = ""
    impact: str = ""


class Bench(BaseModel):
    """Control's side of an action. Each judge alone knows their sheet until the target is announced."""

    drafts: dict[str, Scoresheet] = Field(default_factory=dict)
    """Written before the action opens. They do not count until handed in."""
    sheets: dict[str, Scoresheet] = Field(default_factory=dict)
    """By judge, or by side when the sides score."""
    consensus: Scoresheet | None = None
    bonuses: dict[str, Bonuses] = Field(default_factory=dict)
    agreed_bonuses: Bonuses | None = None
    called: list[str] = Field(default_factory=list)
    """The judges, or the sides, who were last asked for sheets."""
    left_behind: dict[str, Scoresheet | Bonuses] = Field(default_factory=dict)
    """The sheets of judges who have left the panel. They do not count."""
    kept: list[str] = Field(default_factory=list)
    """Those who have left, and whose sheets the lead has kept."""
    reopened: bool = False
    """The lead has reopened the scoring, so it does not close by itself."""
    margin: Margin | Bands | None = None
    contest_margin: ContestMargin | LeadsBySide | None = None
    late: list[LateArgument] = Field(default_factory=list)
    cover: bool = False
    covered_dice: list[int] = Field(default_factory=list)
    stories: dict[Result, Story] = Field(default_factory=dict)
    impact: str = ""
    """The fourth part of its narration, for step 5."""
