"""The options of an IWX game, and the fields that several verbs and the calculator share."""

from typing import Annotated

from pydantic import BaseModel

from engine.core.fields import Arg
from engine.rules.iwx.outcomes import Extreme, Margin

DIFFICULTY = Arg("Difficulty", "1 is easy, 10 is all but impossible.", bare=True, low=1, high=10)
PLANNING = Arg("Planning", "1 is an excellent plan, 5 is a poor one.", bare=True, low=1, high=5)
DEBATE = Arg("Debate", "−2 if the presenter clearly won, +2 if the rebuttal did.", bare=True, low=-2, high=2)
MODIFIER = Arg("Modifier", "Added to the dice: positive helps the action.", low=-10, high=10)
MARGIN = Arg("Margin", "How wide the partial results are. Players are not told.", secret=True)
CRITICAL = Arg("Critical failures", "dice: on a natural 3 or 4. wide: also far below the target.")
ASTOUNDING = Arg("Astounding successes", "dice: on a natural 17 or 18. wide: also far above the target.")


class Options(BaseModel):
    actions: Annotated[int, Arg("Actions a side each turn", low=1, high=12)] = 2
    turns: Annotated[int, Arg("Turns", low=1, high=100)] = 6
    margin: Annotated[Margin, MARGIN] = "default"
    critical: Annotated[Extreme, CRITICAL] = "off"
    astounding: Annotated[Extreme, ASTOUNDING] = "off"
    lead_judges: Annotated[bool, Arg("The lead sits on the judges' panel")] = True
