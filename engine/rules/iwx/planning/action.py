"""What is remembered of a team's planning. Only that team and control know any of it."""

from typing import Literal, TypeAlias

from pydantic import BaseModel

from engine.core.cards import Attachment
from engine.rules.iwx.outcomes import Result
from engine.rules.iwx.scenario import Side

Standing: TypeAlias = Literal["draft", "adjusting", "approved", "deferred", "rejected", "resolved", "delayed"]
"""`adjusting` awaits the S3's confirmation, `resolved` was settled in private, and `delayed` awaits its roll."""


class Plan(BaseModel):
    """The elements of a proposal (rulebook 2.2.3.1.3)."""

    title: str
    audience: str = ""
    location: str = ""
    effect: str = ""
    purpose: str = ""
    capabilities: str = ""
    success: str = ""
    failure: str = ""
    assessment: str = ""
    reasons: list[str] = []
    mock_ups: list[Attachment] = []
    assets: list[str] = []
    """Those picked from the side's list of capabilities."""


class Action(BaseModel):
    """Known to its side and to control."""

    id: str
    side: Side
    presenter: str
    plan: Plan
    standing: Standing = "draft"
    turn: int = 0
    """It is meant for this turn or later."""
    secret: bool = False
    ongoing: bool = False
    level: Result | None = None
    """How it went when it was last resolved."""
    adjustment: str = ""
    to_revise: bool = False
    """The team has not edited it since the S3 asked for an adjustment."""
    remark: str = ""
    """Why it was deferred or rejected."""
    no_go: list[int] = []
    """The points of the checklist that the S3 faults."""
    echelon: str = ""
    """What higher echelons said this turn."""
    missed_by: int = 0
    """How far its last request to them fell short."""
    unassessed: bool = False
    picked: list[int] = []
    """The reasons to present, by number, if not the first three."""
    counted_against: list[str] | None = None
    """The teammates against whom it counts in the rotation, once it has reached the S3."""
    in_rotation: bool = False
    """It was the presenter's turn when it reached the S3, or the rule was waived."""
    hearing: str | None = None
    """The key of its case, once it has opened."""

    @property
    def fixed(self) -> bool:
        return self.hearing is not None or self.standing in ("resolved", "delayed")


class Drill(BaseModel):
    id: str
    side: Side
    trigger: str
    response: str
    verified: bool = False


class Loss(BaseModel):
    side: Side
    capability: str
    until: int | None
    """The turn in which it is back."""
    why: str
