"""A seminar's scenario file, and its options."""

from collections.abc import Iterator
from typing import Annotated, Literal

from pydantic import BaseModel, Field

from engine.core.fields import Arg
from engine.core.scenario import Fault, Prose
from engine.parts.facilitated.scenario import FacilitatedScenario, FormEntry, FormField, SideId, Turn, Turns

USUAL_FORM = [
    FormField(name="objective", help="What you want from this move."),
    FormField(name="actions", help="What you do: who, where and when.", required=True),
    FormField(name="resources", help="What it takes: money, people, favours."),
    FormField(name="rationale", help="Why it should work."),
    FormField(name="reactions", label="Expected reactions", help="What you think the others will do."),
    FormField(name="statement", label="Public statement", help="What you say to the world.", public=True),
]


class Scenario(FacilitatedScenario):
    turn_word = "move"
    story_keys = ("rehearsal",)

    rules: Literal["seminar"]
    turns: Turns = [Turn()] * 3
    form: list[FormEntry] = Field(default=USUAL_FORM, min_length=1, max_length=15)
    rehearsal: list[dict[SideId, dict[str, Prose]]] = []
    """For each move, the sheet that a stand-in hands in for each side."""

    @property
    def main_field(self) -> FormField:
        """The one that says what a side does."""
        return next((field for field in self.form if field.required), self.form[0])

    def faults(self) -> Iterator[Fault]:
        yield from super().faults()
        keys = [field.key for field in self.form]
        for i, sheets in enumerate(self.rehearsal):
            for side, sheet in sheets.items():
                if side not in self.sides:
                    yield ("rehearsal", i, side), f"“{side}” is not a side."
                for key in (key for key in sheet if key not in keys):
                    yield ("rehearsal", i, side, key), f"The form has no field “{key}”."


class Options(BaseModel):
    planning_time: Annotated[int, Arg("Time to plan a move", kind="duration"), Field(ge=1)] = 45 * 60
    plenary: Annotated[bool, Arg("Hold a plenary", "Each side speaks in turn before control decides.")] = False
    speech_time: Annotated[int, Arg("Time to speak in the plenary", kind="duration"), Field(ge=1)] = 3 * 60
