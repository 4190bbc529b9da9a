"""A review, ready to write in any format. Its JSON form is this model, which docs/review.md describes."""

from datetime import datetime
from typing import Any

from pydantic import BaseModel, Field

from engine.core.cards import Attachment, Picture
from engine.core.review.findings import Action, Figure
from engine.core.review.proof import FORMAT, VERSION, Commitment, Roll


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
    frames: list[Frame] = Field(exclude=True)

    @property
    def turns(self) -> list[int]:
        """Those that this review, or this part of it, has anything on."""
        return sorted({entry.turn for entry in self.events} | {frame.after for frame in self.frames})
