"""A seminar game in the middle of a move, and what one viewer may know of it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal, TypeAlias

from pydantic import BaseModel

from engine.core.play import Play
from engine.parts.facilitated.rules import FacilitatedState
from engine.parts.facilitated.view import FacilitatedView
from engine.parts.floor import Debate, Floor, FloorView, Phase
from engine.rules.seminar.scenario import Options, Result, Scenario

Step: TypeAlias = Literal["planning", "plenary", "adjudication"]
Sheet: TypeAlias = dict[str, str]

STEPS: tuple[Step, ...] = ("planning", "plenary", "adjudication")
RESULT_WORDS = {"success": "Success", "partial": "Partial success", "failure": "Failure"}
SPEAKING: Phase[str, str] = Phase(
    "plenary", "turn to speak", Floor.ANYONE, False, (), ("speech",), "tell the room your position."
)


class Speech(Debate):
    """One side's turn in the plenary."""

    called: str

    @property
    def phases(self) -> Sequence[Phase[Any, Any]]:
        return (SPEAKING,)

    @property
    def label(self) -> str:
        return self.called


class Roll(BaseModel):
    chance: int
    die: int
    open: bool

    @property
    def result(self) -> Result:
        return "success" if self.die <= self.chance else "failure"

    @property
    def words(self) -> str:
        return f"The chance was {self.chance}%, and the d100 showed {self.die}."


class Ruling(BaseModel):
    """Control's draft for one side."""

    result: Result | None = None
    text: str = ""
    roll: Roll | None = None


class State(FacilitatedState):
    step: Step = "planning"
    asked: list[str] = []
    """The sides whose room has this move's sheet."""
    sheets: dict[str, Sheet] = {}
    speech: Speech | None = None
    speeches: int = 0
    """How many there have been in the game."""
    rulings: dict[str, Ruling] = {}
    world: str = ""
    """Control's draft for everyone."""
    last_rulings: dict[str, Ruling] = {}
    last_world: str = ""
    """What was sent at the end of the move before."""

    @property
    def prompt(self) -> str:
        return f"{self.turn}.{self.step}"

    @property
    def moment(self) -> str:
        return f"{self.prompt}.{self.speeches}" if self.speech else self.prompt


@dataclass
class View(FacilitatedView, FloorView):
    step: Step
    prompt: str
    """That of the step or, in the plenary, of the speech."""
    sheets: dict[str, Sheet]
    """A side's own; for control, all."""
    speaking: str | None
    timer: str | None
    waiting_for: list[str]
    form: dict[str, str]
    """The heading of each field, by its key. The one that says what a side does is `main`."""
    main: str
    rulings: dict[str, Ruling]
    """Control's drafts, for control."""
    unsettled: list[str]
    """For control, the sides with a sheet and no result."""


SeminarPlay: TypeAlias = Play[State, Scenario, Options, View]
