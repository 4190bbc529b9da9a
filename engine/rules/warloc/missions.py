"""The boxes of the air tasking order, and the values that an aircraft needs for each (rule 6.1.1)."""

from collections.abc import Mapping
from typing import Literal, NamedTuple, TypeAlias

Mission: TypeAlias = Literal["attack", "sead", "sweep", "escort", "patrol", "interdiction", "cas"]
Rating: TypeAlias = Literal["air", "sead", "ground"]

RATINGS: Mapping[Rating, str] = {"air": "air-to-air", "sead": "SEAD", "ground": "air-to-ground"}


class Box(NamedTuple):
    title: str
    needs: tuple[Rating, ...]
    against: str


MISSIONS: Mapping[Mission, Box] = {
    "attack": Box("attack operations", ("sead", "ground"), "a command node, an air base or a missile unit"),
    "sead": Box("SEAD", ("sead",), "an air defence unit"),
    "sweep": Box("sweep", ("air",), "an enemy patrol, or a hex to clear of patrols"),
    "escort": Box("escort", ("air", "sead"), "the aircraft to protect"),
    "patrol": Box("patrol", ("air",), "the hex to guard"),
    "interdiction": Box("interdiction", ("ground",), "a unit or installation beyond your artillery's range"),
    "cas": Box("close support", ("ground",), "a unit or installation within your artillery's range"),
}
STRIKES: tuple[Mission, ...] = ("attack", "interdiction", "cas")
ESCORTED: tuple[Mission, ...] = (*STRIKES, "sead")

SPELLINGS: Mapping[str, Mission] = {
    **{mission: mission for mission in MISSIONS},
    "attackops": "attack",
    "attackoperations": "attack",
    "fightersweep": "sweep",
    "fighterescort": "escort",
    "cap": "patrol",
    "ai": "interdiction",
    "interdict": "interdiction",
    "airinterdiction": "interdiction",
    "closesupport": "cas",
    "closeairsupport": "cas",
}
"""What players may type, folded."""
