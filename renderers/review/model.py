"""A review, ready to write in any format. Its JSON form is this model, which docs/review.md describes."""

from datetime import UTC, datetime
from typing import Any

from pydantic import BaseModel, Field

from engine.core.cards import Attachment, Picture
from engine.core.evaluation.notebook import Improvement
from engine.core.review.findings import Action, Figure
from engine.core.review.proof import FORMAT, VERSION, Commitment, Roll


def instant(at: float) -> datetime:
    return datetime.fromtimestamp(int(at), UTC)


class About(BaseModel):
    name: str
    number: int
    rules: str
    rules_title: str
    scenario: str
    summary: str
    sides: list[str]
    options: dict[str, Any]
    finished: bool
    winners: list[str]
    turns: int
    started: datetime | None
    ended: datetime | None
    side_names: dict[str, str] = {}
    colours: dict[str, tuple[int, int, int]] = Field(default={}, exclude=True)
    turn_word: str = Field(default="turn", exclude=True)

    def called(self, side: str) -> str:
        return self.side_names.get(side) or side.upper()


class Member(BaseModel):
    name: str
    side: str | None
    seats: list[str]
    computer: bool


class Entry(BaseModel):
    turn: int
    at: datetime
    kind: str
    to: str
    """`everyone`, `control` or a side."""
    title: str
    text: str
    fields: list[tuple[str, str]]
    attachments: list[Attachment]
    data: dict[str, Any]
    undone: bool
    place: int = Field(exclude=True)
    routine: bool = Field(exclude=True)
    tone: str = Field(exclude=True)
    names: frozenset[str] = Field(exclude=True)


class Lesson(BaseModel):
    turn: int | None
    author: str
    side: str | None
    text: str


class Award(BaseModel):
    title: str
    person: str
    citation: str = ""


class Frame(BaseModel):
    """The boards at one moment."""

    after: int
    label: str
    boards: dict[str, Picture]


class Observation(BaseModel):
    number: int
    kind: str
    text: str
    about: str
    author: str
    at: datetime
    turn: int | None


class Assessed(BaseModel):
    """An objective. Outside control it has no rating and no notes."""

    id: str
    title: str
    rating: str | None = None
    notes: list[Observation] = []


class Totals(BaseModel):
    """One question of the survey. A round is None if it did not ask this, is still open, or had too few answers."""

    question: str
    answers: list[str]
    scale: bool
    before: list[int] | None
    after: list[int] | None


class SurveyRound(BaseModel):
    name: str
    answered: int
    players: int
    closed: bool


class Evaluation(BaseModel):
    summary: str = ""
    summary_by: str = ""
    objectives: list[Assessed] = []
    notes: list[Observation] = []
    """Those on no one objective."""
    plan: list[Improvement] = []
    survey_rounds: list[SurveyRound] = []
    survey: list[Totals] = []

    @property
    def is_written(self) -> bool:
        return bool(self.summary or self.notes or self.plan or any(one.rating or one.notes for one in self.objectives))


class Reply(BaseModel):
    author: str
    text: str
    after_seconds: int
    late: bool


class Delivery(BaseModel):
    """An inject with one of its recipients."""

    to: str
    text: str
    replies: list[Reply]
    standing: str
    mark: str
    comment: str


class SentInject(BaseModel):
    id: str
    """Control's. In a side's copy, the side's own count."""
    turn: int
    at: datetime
    sender: str
    medium: str
    title: str
    due_seconds: int
    expected: str
    objectives: list[str]
    deliveries: list[Delivery]
    place: int = Field(exclude=True)
    """Of an event of its moment, with which it stays when a review is cut into parts."""


class UnsentInject(BaseModel):
    id: str
    to: str
    sender: str
    title: str
    text: str
    objectives: list[str]
    planned: str
    skipped: bool
    held: str = ""
    """Why the list or control kept it back."""


class Move(BaseModel):
    turn: int
    to: int
    why: str


class Track(BaseModel):
    name: str
    side: str | None = None
    scale: tuple[int, int] | None = None
    start: int
    moves: list[Move] = []

    def after(self, turn: int) -> int:
        return next((move.to for move in reversed(self.moves) if move.turn <= turn), self.start)


class Review(BaseModel):
    format: str = FORMAT
    version: int = VERSION
    viewer: str
    part: tuple[int, int] = (1, 1)
    game: About
    people: list[Member]
    verdict: str
    headlines: dict[int, str]
    figures: list[Figure]
    tables: list[Figure]
    actions: list[Action]
    lessons: list[Lesson]
    awards: list[Award]
    commitment: Commitment
    rolls: list[Roll]
    events: list[Entry]
    evaluation: Evaluation = Evaluation()
    injects: list[SentInject] = []
    unsent_injects: list[UnsentInject] = []
    tracks: list[Track] = []
    frames: list[Frame] = Field(exclude=True)

    @property
    def turns(self) -> list[int]:
        """Those that this review, or this part of it, has anything on."""
        return sorted({entry.turn for entry in self.events} | {frame.after for frame in self.frames})
