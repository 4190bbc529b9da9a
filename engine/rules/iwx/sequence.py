"""The five steps of a turn, and the phases of a debate (rulebook 2.4.3.3 to 2.4.3.6). Their lengths are options."""

from typing import Literal, NamedTuple, TypeAlias

from engine.parts import floor
from engine.parts.floor import Floor

DebatePhase: TypeAlias = Literal["present", "prepare-rebuttal", "rebut", "prepare-counter", "counter"]
HeadToHeadPhase: TypeAlias = Literal[
    "present-first", "prepare-second", "present-second", "prepare-answer", "answer-first", "prepare-last", "answer-last"
]
TimedPhase: TypeAlias = Literal[DebatePhase, HeadToHeadPhase]
HearingPhase: TypeAlias = Literal[TimedPhase, "scoring", "roll", "reroll", "narration", "delayed", "skipped"]
Course: TypeAlias = Literal["debate", "merged", "head-to-head"]
ArgumentKind: TypeAlias = Literal["rebuttal", "counter"]
Phase: TypeAlias = floor.Phase[TimedPhase, ArgumentKind]

MOST_ARGUMENTS = 3
STEP_TIMER = "step"
CHOICE_TIMER = "choice"
BY_MESSAGE = {
    "step-1": 0.5,
    "step-2": 2,
    "step-3": 1,
    "step-5": 0.5,
    "choice": 0.25,
    "scoring": 1,
    "roll": 0.5,
    "reroll": 0.25,
    "narration": 0.5,
}
"""How many ordinary phases each lasts by message. A presentation is one, and a debate keeps its proportions."""
KIND_WORDS: dict[ArgumentKind, str] = {"rebuttal": "rebuttal", "counter": "counterargument"}


class Step(NamedTuple):
    name: str
    warnings: tuple[int, ...] = (5,)
    """Minutes left."""


STEPS = {
    1: Step("Situation update"),
    2: Step("Prepare actions", warnings=(15, 5)),
    3: Step("Approval", warnings=(15, 5)),  # the last 15 are for revisions
    4: Step("Engagement", warnings=(15,)),
    5: Step("Results"),
}


def heading(turn: int, step: int) -> str:
    return f"Turn {turn}, step {step}: {STEPS[step].name.lower()}"


_PRESENT = "the floor is yours. Present your action."
_PREPARE_REBUTTAL = "agree on up to three reasons why it will fail"
_REBUT = "one of you gives up to three rebuttals. Whoever speaks first is the spokesperson."
_PREPARE_COUNTER = "agree on up to three answers"
_COUNTER = "give up to three counterarguments. Raise no new points."

# fmt: off
DEBATE: tuple[Phase, ...] = (
    Phase("present",          "presentation",                  Floor.PRESENTER,    False, (),
          ("present",), _PRESENT),
    Phase("prepare-rebuttal", "preparing the rebuttal",        Floor.TEAM,         True,  ("rebuttal",),
          ("prepare-rebuttal",), _PREPARE_REBUTTAL),
    Phase("rebut",            "rebuttal",                      Floor.SPOKESPERSON, True,  ("rebuttal",),
          ("rebut",), _REBUT),
    Phase("prepare-counter",  "preparing the counterargument", Floor.TEAM,         False, ("counter",),
          ("prepare-counter",), _PREPARE_COUNTER),
    Phase("counter",          "counterargument",               Floor.PRESENTER,    False, ("counter",),
          ("counter",), _COUNTER),
)
HEAD_TO_HEAD: tuple[Phase, ...] = (
    Phase("present-first",  "first presentation",               Floor.PRESENTER, False, (),
          ("present",), _PRESENT),
    Phase("prepare-second", "preparing the rebuttal",           Floor.TEAM,      True,  ("rebuttal",),
          ("prepare-rebuttal",), "your own action is frozen. Agree on up to three reasons why theirs will fail"),
    Phase("present-second", "second presentation and rebuttal", Floor.PRESENTER, True,  ("rebuttal",),
          ("present", "counter"), "present your action, and give up to three reasons why theirs will fail."),
    Phase("prepare-answer", "preparing the answer",             Floor.TEAM,      False, ("rebuttal", "counter"),
          ("prepare-rebuttal",), "agree on up to three rebuttals of their action and three answers for yours"),
    Phase("answer-first",   "rebuttal and counterargument",     Floor.PRESENTER, False, ("rebuttal", "counter"),
          ("rebut",), "give up to three rebuttals of their action, and up to three counterarguments for yours."),
    Phase("prepare-last",   "preparing the counterargument",    Floor.TEAM,      True,  ("counter",),
          ("prepare-counter",), _PREPARE_COUNTER),
    Phase("answer-last",    "counterargument",                  Floor.PRESENTER, True,  ("counter",),
          ("counter",), _COUNTER),
)
# fmt: on
_ONE_PERIOD = DEBATE[2]._replace(clocks=("prepare-rebuttal", "rebut"), task=f"confer, and then {_REBUT}")

COURSES: dict[Course, tuple[Phase, ...]] = {
    "debate": DEBATE,
    "merged": (DEBATE[0], _ONE_PERIOD, *DEBATE[3:]),
    "head-to-head": HEAD_TO_HEAD,
}
_AFTERWARDS: tuple[HearingPhase, ...] = ("scoring", "roll", "reroll", "narration", "delayed", "skipped")
ORDERS: dict[Course, tuple[HearingPhase, ...]] = {
    course: (*(phase.name for phase in phases), *_AFTERWARDS) for course, phases in COURSES.items()
}
