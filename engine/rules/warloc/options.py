"""What the lead may choose for a game."""

from typing import Annotated, Literal, Self

from pydantic import BaseModel, model_validator

from engine.core.fields import Arg

MOST_ROUNDS = 20
SHORTEST_CLOCK = 10


class Options(BaseModel):
    rounds: Annotated[int, Arg("Rounds", low=1, high=MOST_ROUNDS)] = 8
    fog: Annotated[bool, Arg("Fog of war", "Ground units are hidden until they meet the enemy or fire.")] = False
    elimination: Annotated[
        Literal["step", "outright"], Arg("A DE result", "It costs the defender a step, or destroys it outright.")
    ] = "step"
    choices: Annotated[
        Literal["ask", "auto"], Arg("Retreats and advances", "Ask the unit's owner each time, or decide at once.")
    ] = "ask"
    phase_time: Annotated[int, Arg("Time for each phase but movement", kind="duration")] = 300
    move_time: Annotated[int, Arg("Time for movement", kind="duration", in_form=False)] = 600
    setup_time: Annotated[int, Arg("Time for the set-up", kind="duration", in_form=False)] = 900
    choice_time: Annotated[int, Arg("Time to retreat or advance", kind="duration", in_form=False)] = 90

    @model_validator(mode="after")
    def _clocks_leave_time_to_act(self) -> Self:
        if min(self.phase_time, self.move_time, self.setup_time, self.choice_time) < SHORTEST_CLOCK:
            raise ValueError(f"Give each clock at least {SHORTEST_CLOCK} seconds.")
        return self
