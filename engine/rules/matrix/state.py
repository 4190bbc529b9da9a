"""What a matrix game remembers."""

from typing import Literal, TypeAlias

from pydantic import BaseModel

from engine.parts.facilitated.rules import FacilitatedState
from engine.rules.matrix.methods import Method, Target

Phase: TypeAlias = Literal[
    "argue",  # one side has the floor
    "write",  # all sides write at once, in secret
    "reasons",
    "sealed",  # estimates or votes
    "ruling",  # the umpire's own word
    "roll",
    "reroll",  # the dice failed, and the side has a chit
    "result",
    "summing-up",
    "judging",
]
UNSETTLED: tuple[Phase, ...] = ("reasons", "sealed", "ruling", "roll", "reroll")
Verdict: TypeAlias = dict[str, list[int]]
"""By side, the numbers of the objectives that it met."""


class Draft(BaseModel):
    """An argument that only its side and control know."""

    title: str
    reasons: list[str] = []
    secret: bool = False
    author: str = ""
    turn: int = 0


class Reason(BaseModel):
    number: int
    pro: bool
    text: str
    side: str | None
    """None for control's own."""
    author: str
    opening: bool = False
    """It came with the argument."""
    weight: int = 1


class Argument(BaseModel):
    """Everyone may know all of it."""

    number: int
    side: str
    author: str
    title: str
    method: Method
    secret_since: int | None = None
    reasons: list[Reason] = []
    reworded: bool = False
    project: str = ""
    """The track that its success moves."""
    progress: int = 0
    """How far it has moved that track."""
    basis: str = ""
    """How the target or the result was reached."""
    answers: list[tuple[str, str]] = []
    """Each estimate or vote, once they are revealed."""
    target: Target | None = None
    throws: list[list[int]] = []
    success: bool | None = None
    story: str = ""
    earned_chit: bool = False
    overturned_by: int | None = None

    def weight(self, *, pro: bool) -> int:
        return sum(reason.weight for reason in self.reasons if reason.pro == pro)

    @property
    def stands(self) -> bool:
        return bool(self.success) and self.overturned_by is None

    @property
    def result(self) -> str:
        if self.success is None:
            return "not resolved"
        if self.overturned_by:
            return "overturned"
        extreme = self.target and self.throws and self.target.is_extreme(self.throws[-1])
        return f"{'extreme ' if extreme else ''}{'success' if self.success else 'failure'}"


class Step(BaseModel):
    """Where the game stands within a turn."""

    phase: Phase = "argue"
    side: str = ""
    """Whose floor or argument it is."""
    argument: Argument | None = None
    answers: dict[str, int] = {}
    """Sealed, by person: a chance, or 1 for yes and 0 for no."""
    done: list[str] = []
    """The sides that have nothing more to add. Each knows only of itself."""

    def mark_done(self, side: str | None) -> None:
        if side and side not in self.done:
            self.done.append(side)


class Modifier(BaseModel):
    value: int
    why: str = ""


class State(FacilitatedState):
    step: Step = Step()
    interrupted: Step | None = None
    """Where to go back to after a secret argument that was triggered."""
    moment: int = 0
    """Counts the steps, all of which are public."""
    prompted: list[str] = []
    """The calls to act that have gone out in this step."""
    long_run: bool = False
    """The closing round."""
    together: bool = False
    had_the_floor: list[str] = []
    have_argued: list[str] = []
    """In the whole game."""
    arguments_made: int = 0
    settled: list[Argument] = []
    """This round's, apart from the one in hand."""
    drafts: dict[str, Draft] = {}
    sealed: dict[str, Draft] = {}
    """Written at once, and waiting to be heard."""
    secrets: dict[str, list[Draft | None]] = {}
    """Each side's secret arguments. One that has been triggered leaves None."""
    chits: dict[str, int] = {}
    modifiers: dict[str, Modifier] = {}
    units: dict[str, dict[str, int]] = {}
    """By side, the quality of each unit that has fought and is not lost."""
    last_fight: dict[str, dict[str, int]] = {}
    """Those of them that were left after the latest round."""
    verdicts: dict[str, Verdict] = {}
    """Sealed, by person."""
    objectives_read: bool = False

    @property
    def prompt(self) -> str:
        return f"{self.moment}.{self.step.phase}"
