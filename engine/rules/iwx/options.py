"""The options of an IWX game, their presets, and the fields that several verbs and the calculator share."""

from typing import Annotated, Any, Literal, Self, TypeAlias

from pydantic import BaseModel, model_validator

from engine.core.fields import Arg
from engine.rules.iwx.outcomes import CORRECTION, ContestMargin, Extreme, Margin, Method

DIFFICULTY = Arg("Difficulty", "1 is easy, 10 is all but impossible.", bare=True, low=1, high=10)
PLANNING = Arg("Planning", "1 is an excellent plan, 5 is a poor one.", bare=True, low=1, high=5)
DEBATE = Arg("Debate", "−2 if the presenter clearly won, +2 if the rebuttal did.", bare=True, low=-2, high=2)
MODIFIER = Arg("Modifier", "Added to the dice: positive helps the action.", low=-10, high=10)
MARGIN = Arg("Margin", "How wide the partial results are. Players are not told.", secret=True)
CONTEST_MARGIN = Arg("Head-to-head margin", "cautious: a lead of 1 to 3 has no effect.", secret=True, in_form=False)
CRITICAL = Arg("Critical failures", "dice: on a natural 3 or 4. wide: also far below the target.")
ASTOUNDING = Arg("Astounding successes", "dice: on a natural 17 or 18. wide: also far above the target.")

Preset: TypeAlias = Literal["standard", "first-evening", "teaching", "three-days", "small-staff"]
RerollPolicy: TypeAlias = Literal[
    "off", "game", "day", "turn", "luck-gap", "bad-luck", "plan-action", "plan-turn", "plan-day", "plan-game", "granted"
]
Group: TypeAlias = Literal["planning", "staff", "debate", "judging", "story", "step-times", "debate-times"]

MINUTE = 60
PRESETS: dict[Preset, dict[str, Any]] = {
    "standard": {},
    "first-evening": {
        "turns": 2,
        "actions": 1,
        "components": True,
        **{f"step{step}_time": minutes * MINUTE for step, minutes in enumerate((4, 12, 6, 20, 3), 1)},
        "present_time": 2 * MINUTE,
        "prepare_rebuttal_time": 2 * MINUTE,
        "rebut_time": MINUTE,
        "prepare_counter_time": MINUTE,
    },
    "teaching": {
        "s3": "mentor",
        "sheets": "guided",
        "head_to_head": "criteria",
        "components": True,
        "soft_limit": True,
        "rerolls": ["game"],
    },
    "three-days": {
        "critical": "dice",
        "astounding": "dice",
        "s3": "out",
        "hold_briefs": True,
        "free_continuing": True,
        "rerolls": ["day", "luck-gap"],
        "hold_impact": True,
        "withhold": True,
    },
    "small-staff": {"step3": False, "merged": True, "step5_time": 15 * MINUTE},
}
GROUPS: dict[Group, tuple[str, ...]] = {
    "planning": ("cap", "free-continuing", "rotation", "step3"),
    "staff": ("hold-briefs", "s2", "s3", "duties"),
    "debate": ("merged", "soft-limit", "warnings", "side-by-side", "rerolls"),
    "judging": ("sheets", "median", "correction", "components", "head-to-head"),
    "story": ("head-to-head-margin", "hold-impact", "withhold"),
    "step-times": tuple(f"step{step}-time" for step in range(1, 6)),
    "debate-times": ("present-time", "prepare-rebuttal-time", "rebut-time", "prepare-counter-time", "counter-time"),
}
"""The options that the main form leaves out, a form's worth at a time."""
FIXED_AT_THE_START = ("preset", "rerolls")


def _more(label: str, explanation: str = "", **details: Any) -> Arg:
    return Arg(label, explanation, in_form=False, **details)


def _time(what: str) -> Arg:
    return _more(f"Time for {what}", kind="duration")


class Options(BaseModel):
    preset: Annotated[Preset, Arg("Preset", "A set of options. Any that you name yourself override it.")] = "standard"
    actions: Annotated[int, Arg("Actions a side each turn", low=1, high=12)] = 2
    turns: Annotated[int, Arg("Turns", low=1, high=100)] = 6
    margin: Annotated[Margin, MARGIN] = "default"
    critical: Annotated[Extreme, CRITICAL] = "off"
    astounding: Annotated[Extreme, ASTOUNDING] = "off"
    lead_judges: Annotated[bool, Arg("The lead sits on the judges' panel")] = True

    cap: Annotated[
        Literal["hard", "hidden", "soft"],
        _more("Cap on actions", "hidden: only control knows it. soft: the S3 may go past it."),
    ] = "hard"
    free_continuing: Annotated[bool, _more("Continuing actions are outside the cap")] = False
    rotation: Annotated[bool, _more("Presenters take turns")] = True
    step3: Annotated[bool, _more("Step 3 is played", "Without it, each side's first actions go straight in.")] = True
    hold_briefs: Annotated[bool, _more("Control sends each brief by hand")] = False
    s2: Annotated[Literal["in", "out"], _more("The S2 in step 2", "in: stays with the team and advises.")] = "in"
    s3: Annotated[
        Literal["watching", "out", "mentor"],
        _more("The S3 in step 2", "watching: reads, but does not advise. out: leaves the team's room."),
    ] = "watching"
    duties: Annotated[bool, _more("Tell control's seats their duties")] = True

    merged: Annotated[bool, _more("One period to prepare and rebut")] = False
    soft_limit: Annotated[bool, _more("Soft time limits", "A speaker may finish their point.")] = False
    warnings: Annotated[bool, _more("Warnings at two minutes and one")] = True
    side_by_side: Annotated[bool, _more("By message, debates run side by side")] = True
    rerolls: Annotated[list[RerollPolicy], _more("Rerolls", "How teams get them. Name one way or several.")] = ["off"]

    sheets: Annotated[Literal["holistic", "guided"], _more("Scoresheets", "guided: by answering questions.")] = (
        "holistic"
    )
    median: Annotated[Method, _more("Take the median of", secret=True)] = "components"
    correction: Annotated[int, _more("Correction factor", low=0, high=10, secret=True)] = CORRECTION
    components: Annotated[bool, _more("Announce the parts of each target")] = False
    head_to_head: Annotated[
        Literal["holistic", "criteria", "comparison"], _more("Head-to-head modifiers", "The sheet that judges get.")
    ] = "holistic"
    head_to_head_margin: Annotated[ContestMargin, CONTEST_MARGIN] = "cautious"
    hold_impact: Annotated[bool, _more("Hold each action's impact for step 5")] = False
    withhold: Annotated[bool, _more("Hold the winner and awards for the review")] = False

    # Rulebook Table 8. Step 3 is 45 minutes, and 15 for revisions.
    step1_time: Annotated[int, _time("step 1")] = 15 * MINUTE
    step2_time: Annotated[int, _time("step 2")] = 60 * MINUTE
    step3_time: Annotated[int, _time("step 3")] = 60 * MINUTE
    step4_time: Annotated[int, _time("step 4")] = 90 * MINUTE
    step5_time: Annotated[int, _time("step 5")] = 45 * MINUTE
    # Rulebook Table 3.
    present_time: Annotated[int, _time("a presentation")] = 5 * MINUTE
    prepare_rebuttal_time: Annotated[int, _time("preparing a rebuttal")] = 4 * MINUTE
    rebut_time: Annotated[int, _time("a rebuttal")] = 2 * MINUTE
    prepare_counter_time: Annotated[int, _time("preparing a counterargument")] = 2 * MINUTE
    counter_time: Annotated[int, _time("a counterargument")] = MINUTE

    @model_validator(mode="before")
    @classmethod
    def _start_from_the_preset(cls, given: dict[str, Any]) -> dict[str, Any]:
        return {**PRESETS.get(given.get("preset", "standard"), {}), **given}

    @model_validator(mode="after")
    def _make_sense(self) -> Self:
        if "off" in self.rerolls and len(set(self.rerolls)) > 1:
            raise ValueError("rerolls is either off, or the ways in which teams get them.")
        for name, value in vars(self).items():
            if name.endswith("_time") and value < 10:
                raise ValueError(f"{name.replace('_', '-')} must be at least 10 seconds.")
        return self

    def step_seconds(self, step: int) -> int:
        return int(getattr(self, f"step{step}_time"))
