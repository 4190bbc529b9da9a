"""Light and weather (6.1.1, 6.1.2). The book names them; their effects are house rules."""

from collections.abc import Mapping
from typing import Literal, NamedTuple, TypeAlias

Light: TypeAlias = Literal["day", "twilight", "night"]
Weather: TypeAlias = Literal["clear", "rain", "fog", "storm", "snow"]


class Condition(NamedTuple):
    reach: Mapping[str, int]
    """The most squares that a kind may move. Light infantry is never slowed (1.4)."""
    credit: int = 0


CONDITIONS: dict[str, Condition] = {
    "day": Condition({}),
    "twilight": Condition({"Q": 5, "R": 5, "B": 5}),
    "night": Condition({"Q": 3, "R": 3, "B": 3}, credit=1),
    "clear": Condition({}),
    "rain": Condition({"R": 3, "B": 3}),
    "fog": Condition({"Q": 2, "R": 2, "B": 2}, credit=1),
    "storm": Condition({"Q": 0}, credit=-1),
    "snow": Condition({"R": 2, "B": 2}, credit=-1),
}
BATTLE_POSITION_DEFENCE = 3
