"""A matrix game's scenario keys, and the options that may follow `new matrix`."""

from collections.abc import Iterator
from typing import Annotated, ClassVar, Literal

from pydantic import BaseModel, Field

from engine.core.fields import Arg
from engine.core.scenario import Fault, Prose, Section
from engine.parts.facilitated.scenario import FacilitatedScenario, Sentence, Sentences, SideId, TrackMoves, Turn, Turns
from engine.parts.names import did_you_mean
from engine.rules.matrix.methods import Method

USUAL_TURNS = 6


class Sample(Section):
    """An argument for a stand-in. A side makes its samples in order, and its last one for the long run."""

    side: SideId
    happens: Sentence
    pros: Sentences = Field(default=[], alias="for", max_length=5)
    cons: Sentences = Field(default=[], alias="against", max_length=5)
    story: Prose = ""
    """What the umpire tells if it succeeds."""
    tracks: TrackMoves = {}
    """If it succeeds."""


class Scenario(FacilitatedScenario):
    fewest_sides: ClassVar[int] = 2
    open_board: ClassVar[bool] = True
    story_keys: ClassVar[tuple[str, ...]] = ("rehearsal",)

    rules: Literal["matrix"]
    turns: Turns = [Turn()] * USUAL_TURNS
    rehearsal: list[Sample] = Field(default=[], max_length=500)

    def faults(self) -> Iterator[Fault]:
        yield from super().faults()
        if self.form:
            yield ("form",), "A matrix game has no move sheet: an argument is what happens, and why. Remove “form”."
        for i, sample in enumerate(self.rehearsal):
            if sample.side not in self.sides:
                yield ("rehearsal", i, "side"), f"“{sample.side}” is not a side.{did_you_mean(sample.side, self.sides)}"
            yield from self.unknown_tracks(("rehearsal", i, "tracks"), sample.tracks)


class Options(BaseModel):
    method: Annotated[Method, Arg("How arguments are settled", "With no umpire: estimate or vote.")] = "pros-cons"
    together: Annotated[bool | None, Arg("All argue at once, in secret", "By default, only in a game by message.")] = (
        None
    )
    secrets: Annotated[int, Arg("Secret arguments for each side", "In the whole game.", low=0, high=9)] = 1
    chits: Annotated[bool, Arg("Fail chits", "A failure earns a chit, which buys one later reroll.")] = False
    clashes: Annotated[
        Literal["earlier", "roll-off"], Arg("When two successes clash", "The earlier one stands, or they roll off.")
    ] = "earlier"
    ending: Annotated[bool, Arg("End with the long run", "Closing arguments; then objectives are judged.")] = True
    clock: Annotated[
        int | None, Arg("Live: time for each step", "Such as 3m. By default there is no clock.", kind="duration")
    ] = None
