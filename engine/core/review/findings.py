"""What a rule set adds to the review of its games."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import TypeAlias

from pydantic import BaseModel, Field

from engine.core.cards import Attachment, Picture

Cell: TypeAlias = str | int | float | None
UNRESOLVED = "not resolved"


class Grid(BaseModel):
    columns: list[str]
    rows: list[list[Cell]]


class Bar(BaseModel):
    """What was expected, beside what came about."""

    label: str
    side: str | None = None
    expected: float
    actual: float


class Figure(Grid):
    """One thing worked out from the record."""

    name: str
    """A later figure of the same name takes its place."""
    title: str
    finding: str
    """What it shows, in a sentence or two."""
    method: str = ""
    bars: list[Bar] = []
    legend: tuple[str, str] = ("Expected", "Actual")


class Argument(BaseModel):
    kind: str
    """`reason`, `rebuttal`, `counter`, or any other word for something said along the way."""
    text: str
    author: str = ""
    note: str = ""


class Action(BaseModel):
    """One thing that a side tried, from its plan to what came of it."""

    turn: int
    place: int = Field(exclude=True)
    """The index, in the record's events, of the one that opened it."""
    label: str
    side: str
    title: str
    presenter: str
    rival: str | None = None
    """The label of the action that it was rolled against."""
    plan: dict[str, str] = {}
    arguments: list[Argument] = []
    scores: Grid | None = None
    target: int | None = None
    modifier: int = 0
    chance: float | None = None
    total: int | None = None
    roll: str = ""
    """The throw, in words."""
    result: str = UNRESOLVED
    success: bool | None = None
    narration: list[str] = []
    notes: list[str] = []
    attachments: list[Attachment] = []


@dataclass
class Findings:
    actions: list[Action] = field(default_factory=list)
    figures: list[Figure] = field(default_factory=list)
    tables: list[Figure] = field(default_factory=list)
    """For the appendix."""
    verdict: str = ""
    """Why the game went as it did, in control's words."""
    headlines: dict[int, str] = field(default_factory=dict)
    """A title for each turn."""
    boards: dict[int, dict[str, Picture]] = field(default_factory=dict)
    """By turn and room, a board that shows the turn's results better than the next turn's opening does."""
    routine: frozenset[str] = frozenset()
    """Kinds of event to keep out of the story, as the actions tell them better or nobody will ask."""
    retold: frozenset[int] = frozenset()
    """Single events to keep out of it likewise, by their index in the record."""
    awards: tuple[str, ...] = ("Best decision", "Best teammate")
    """What the hotwash votes on, unless the lead says otherwise."""
    certificate: Callable[..., Picture] | None = None
    """Takes an award and its winner's name, and by name `exercise`, `citation`, `signed` and `side`."""
