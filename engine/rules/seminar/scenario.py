"""A seminar's scenario file, and its options."""

from collections.abc import Iterator
from typing import Annotated, Literal, TypeAlias

from pydantic import BaseModel, Field

from engine.core.fields import Arg
from engine.core.scenario import Fault, Prose, Section
from engine.parts.facilitated.scenario import FacilitatedScenario, FormEntry, FormField, SideId, TrackMoves, Turn, Turns

Result: TypeAlias = Literal["success", "partial", "failure"]

USUAL_FORM = [
    FormField(name="objective", help="What you want from this move."),
    FormField(name="actions", help="What you do: who, where and when.", required=True),
    FormField(name="resources", help="What it takes: money, people, favours."),
    FormField(name="rationale", help="Why it should work."),
    FormField(name="reactions", label="Expected reactions", help="What you think the others will do."),
    FormField(name="statement", label="Public statement", help="What you say to the world.", public=True),
]


class SampleResult(Section):
    result: Result = "success"
    text: Prose = ""


class SampleMove(Section):
    """What the stand-ins do in one move of a rehearsal."""

    sheets: dict[SideId, dict[str, Prose]] = {}
    results: dict[SideId, SampleResult] = {}
    """What comes of those sheets."""
    world: Prose = ""
    tracks: TrackMoves = {}


class Scenario(FacilitatedScenario):
    turn_word = "move"
    story_keys = ("rehearsal",)

    rules: Literal["seminar"]
    turns: Turns = [Turn()] * 3
    form: list[FormEntry] = Field(default=USUAL_FORM, min_length=1, max_length=15)
    rehearsal: list[SampleMove] = []

    @property
    def main_field(self) -> FormField:
        """The one that says what a side does."""
        return next((field for field in self.form if field.required), self.form[0])

    def faults(self) -> Iterator[Fault]:
        yield from super().faults()
        keys = [field.key for field in self.form]
        for i, move in enumerate(self.rehearsal):
            yield from self.unknown_sides(("rehearsal", i, "sheets"), move.sheets)
            yield from self.unknown_sides(("rehearsal", i, "results"), move.results)
            yield from self.unknown_tracks(("rehearsal", i, "tracks"), move.tracks)
            for side, key in ((side, key) for side, sheet in move.sheets.items() for key in sheet if key not in keys):
                yield ("rehearsal", i, "sheets", side, key), f"The form has no field “{key}”."


class Options(BaseModel):
    planning_time: Annotated[int, Arg("Time to plan a move", kind="duration"), Field(ge=1)] = 45 * 60
    plenary: Annotated[bool, Arg("Hold a plenary", "Each side speaks in turn before control decides.")] = False
    speech_time: Annotated[int, Arg("Time to speak in the plenary", kind="duration"), Field(ge=1)] = 3 * 60
