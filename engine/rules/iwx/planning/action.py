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


def changes_in(was: Plan, now: Plan) -> list[str]:
    """Those of the parts that make an action what it is, which differ by more than case and spacing."""
    parts = ("title", "audience", "effect")
    return [part for part in parts if getattr(was, part).casefold().split() != getattr(now, part).casefold().split()]


class Original(BaseModel):
    """What an action was when its team brought it back from an earlier turn."""

    plan: Plan
    level: Result | None
    ongoing: bool
    counted_against: list[str] | None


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
    last_turn: int = 0
    """The turn in which it was last resolved, if that is known."""
    original: Original | None = None
    rewritten: bool = False
    """It is no longer the action that was brought back, so it counts as a new one."""
    place: int = 0
    """In its team's own order, if the team has given one."""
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
    shortfalls: dict[str, int] = {}
    """The same, for each kind of request."""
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

    @property
    def precedence(self) -> tuple[bool, bool, int]:
        """Rulebook 2.2.3.1.4: continuing actions come first, and then the team's own order."""
        return not self.ongoing, not self.place, self.place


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
