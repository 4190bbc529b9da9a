"""What an IWX game must remember, sorted by who may know it. Finished business leaves at the end of each turn."""

from typing import Literal, TypeAlias

from pydantic import BaseModel

from engine.core.cards import Attachment
from engine.rules.iwx.ground.state import Ground
from engine.rules.iwx.outcomes import Margin, Outcome, Scoresheet
from engine.rules.iwx.scenario import Side
from engine.rules.iwx.sequence import ORDER, PHASES, HearingPhase, Phase

Standing: TypeAlias = Literal["draft", "adjusting", "approved", "deferred", "rejected"]
"""`adjusting` is approved with an adjustment that the S3 has still to confirm."""
ArgumentKind: TypeAlias = Literal["rebuttal", "counter"]


def enemy_of(side: Side) -> Side:
    return "red" if side == "blue" else "blue"


class Plan(BaseModel):
    """The elements of a proposal (rulebook 2.2.3.1.3)."""

    title: str
    audience: str = ""
    location: str = ""
    effect: str = ""
    purpose: str = ""
    capabilities: str = ""
    success: str = ""
    failure: str = ""
    assessment: str = ""
    reasons: list[str] = []
    mock_ups: list[Attachment] = []


class Action(BaseModel):
    """Known to its side and to control."""

    id: str
    side: Side
    presenter: str
    plan: Plan
    standing: Standing = "draft"
    adjustment: str = ""
    remark: str = ""
    """Why it was deferred or rejected."""
    picked: list[int] = []
    """The reasons to present, by number, if not the first three."""
    counted_against: list[str] | None = None
    """The teammates against whom it counts in the rotation, once it has reached the S3."""
    in_rotation: bool = False
    """It was the presenter's turn when it reached the S3, or the rule was waived."""
    hearing: str | None = None


class Telling(BaseModel):
    """A narration, numbered through the game so that it can be corrected in place."""

    number: int
    text: str
    hearing: str | None = None


class Hearing(BaseModel):
    """An action in the engagement room. Everyone knows all of this."""

    side: Side
    number: int
    presenter: str
    plan: Plan
    adjustment: str = ""
    phase: HearingPhase = "present"
    spokesperson: str | None = None
    rebuttals: list[str] = []
    counters: list[str] = []
    target: int | None = None
    modifier: int = 0
    outcome: Outcome | None = None
    narration: list[Telling] = []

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
    def timer(self) -> str:
        return f"debate.{self.key}"

    @property
    def timed(self) -> Phase | None:
        """The debate phase that is running, if one is."""
        return PHASES.get(self.phase)

    @property
    def settled(self) -> bool:
        return self.phase in ("narration", "skipped")

    def is_past(self, phase: HearingPhase) -> bool:
        return ORDER.index(self.phase) > ORDER.index(phase)

    def arguments(self, kind: ArgumentKind) -> list[str]:
        return self.rebuttals if kind == "rebuttal" else self.counters

    def side_of(self, kind: ArgumentKind) -> Side:
        return self.opponents if kind == "rebuttal" else self.side


class LateArgument(BaseModel):
    kind: ArgumentKind
    author: str
    text: str
    admitted: bool = False


class Bench(BaseModel):
    """Control's side of a hearing. Each judge alone knows their sheet until the target is announced."""

    sheets: dict[str, Scoresheet] = {}
    consensus: Scoresheet | None = None
    margin: Margin = "default"
    late: list[LateArgument] = []


class RollOff(BaseModel):
    winner: Side
    open: bool = True
    """The winner may still choose."""


class State(BaseModel):
    # Known to everyone
    turn: int = 0
    step: int = 0
    hearings: dict[str, Hearing] = {}
    in_hand: str | None = None
    roll_off: RollOff | None = None
    last_telling: Telling | None = None

    # Known to one side and to control
    actions: dict[str, Action] = {}
    proposed: dict[Side, int] = {"blue": 0, "red": 0}
    ready: list[Side] = []
    drafts: dict[str, dict[Side, list[str]]] = {}
    """Arguments not yet posted, by hearing."""
    ahead: dict[str, dict[str, int]] = {}
    """For each player, how many actions they have taken while each teammate was on the team."""

    # Known to control
    approved: list[str] = []
    """This turn's, in the order of approval."""
    imposed: list[str] = []
    """The start of the running order, as the lead has set it."""
    queue: list[str] = []
    """In step 4, the actions still to open."""
    benches: dict[str, Bench] = {}
    ground: Ground = Ground()

    @property
    def hearing(self) -> Hearing | None:
        return self.hearings.get(self.in_hand or "")

    def prompt(self, hearing: Hearing | None = None, phase: str | None = None) -> str:
        """This step, one hearing in it, or one phase of that."""
        return ".".join(filter(None, [f"{self.turn}.{self.step}", hearing.key if hearing else None, phase]))

    @property
    def moment(self) -> str:
        """The prompt of the Next button."""
        if self.step != 4:
            return self.prompt()
        hearing = self.hearing
        return self.prompt(hearing, hearing.phase if hearing else "between")
