"""A tabletop exercise: its scenario, its options, where it stands, and what one viewer may know of that."""

from dataclasses import dataclass
from typing import Annotated, Literal, TypeAlias

from pydantic import BaseModel, Field

from engine.core.fields import Arg
from engine.core.play import Play
from engine.parts.facilitated.rules import FacilitatedState
from engine.parts.facilitated.scenario import FacilitatedScenario
from engine.parts.facilitated.view import FacilitatedView

Step: TypeAlias = Literal["injects", "discussion"]
Answers: TypeAlias = dict[int, str]
"""By the number of the question."""

ROOM = "all"
"""Stands for a side, in what a notetaker writes up for the whole room."""


class Scenario(FacilitatedScenario):
    turn_word = "module"

    rules: Literal["tabletop"]


class Options(BaseModel):
    last_inject_time: Annotated[
        int, Arg("Time to act on a module's last inject", "Then the discussion opens.", kind="duration"), Field(ge=1)
    ] = 10 * 60
    discussion_time: Annotated[int, Arg("Time to discuss", kind="duration"), Field(ge=1)] = 20 * 60


class State(FacilitatedState):
    step: Step = "injects"
    asked: list[str] = []
    """The teams whose room has this module's questions."""
    answers: dict[str, Answers] = {}

    @property
    def prompt(self) -> str:
        return f"{self.turn}.{self.step}"


@dataclass
class View(FacilitatedView):
    step: Step
    prompt: str
    questions: list[str]
    """Control knows them before the discussion opens."""
    answers: dict[str, Answers]
    waiting_for: list[str]
    coming: list[str]
    """For control, the next of this module's injects, if there is one, as a button names it."""
    next_inject: str
    """Its title."""
    still_to_come: int


TabletopPlay: TypeAlias = Play[State, Scenario, Options, View]
