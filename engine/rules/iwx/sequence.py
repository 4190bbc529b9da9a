"""The five steps of a turn (rulebook Table 8) and the five phases of a debate (2.4.3.3 to 2.4.3.5)."""

from enum import Enum
from typing import Literal, NamedTuple, TypeAlias

DebatePhase: TypeAlias = Literal["present", "prepare-rebuttal", "rebut", "prepare-counter", "counter"]
HearingPhase: TypeAlias = Literal[DebatePhase, "scoring", "roll", "narration", "skipped"]

MOST_ARGUMENTS = 3
STEP_TIMER = "step"
WARNINGS = (120, 60)


class Step(NamedTuple):
    name: str
    minutes: int
    warnings: tuple[int, ...] = (5,)
    """Minutes left."""


STEPS = {
    1: Step("Situation update", minutes=15),
    2: Step("Prepare actions", minutes=60, warnings=(15, 5)),
    3: Step("Approval", minutes=45 + 15, warnings=(15, 5)),  # the last 15 are for revisions
    4: Step("Engagement", minutes=90, warnings=(15,)),
    5: Step("Results", minutes=45),
}


class Floor(Enum):
    PRESENTER = "presenter"
    PRESENTING_TEAM = "presenting team"
    SPOKESPERSON = "spokesperson"
    OPPONENTS = "opponents"


class Phase(NamedTuple):
    name: DebatePhase
    minutes: int
    floor: Floor
    words: str

    @property
    def preparing(self) -> bool:
        return self.floor in (Floor.PRESENTING_TEAM, Floor.OPPONENTS)

    @property
    def opposing(self) -> bool:
        return self.floor in (Floor.SPOKESPERSON, Floor.OPPONENTS)


DEBATE = (
    Phase("present", minutes=5, floor=Floor.PRESENTER, words="presentation"),
    Phase("prepare-rebuttal", minutes=4, floor=Floor.OPPONENTS, words="preparing the rebuttal"),
    Phase("rebut", minutes=2, floor=Floor.SPOKESPERSON, words="rebuttal"),
    Phase("prepare-counter", minutes=2, floor=Floor.PRESENTING_TEAM, words="preparing the counterargument"),
    Phase("counter", minutes=1, floor=Floor.PRESENTER, words="counterargument"),
)
PHASES: dict[str, Phase] = {phase.name: phase for phase in DEBATE}
ORDER: tuple[HearingPhase, ...] = (*(phase.name for phase in DEBATE), "scoring", "roll", "narration", "skipped")
