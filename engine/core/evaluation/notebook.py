"""What the evaluators have written, read from the record. A later entry with the same number takes its place."""

from collections.abc import Sequence
from typing import Literal, TypeAlias

from pydantic import BaseModel

from engine.core.notices import Event

OBSERVATION, RATING, SUMMARY, IMPROVEMENT, OBJECTIVE = KINDS = (
    "observation",
    "rating",
    "report-summary",
    "improvement",
    "objective",
)

Rating: TypeAlias = Literal["P", "S", "M", "U"]
RATINGS: dict[str, str] = {
    "P": "Performed without challenges",
    "S": "Performed with some challenges",
    "M": "Performed with major challenges",
    "U": "Unable to be performed",
}
"""The scale of FEMA's Homeland Security Exercise and Evaluation Program."""
NoteKind: TypeAlias = Literal["observation", "strength", "improve"]
NOTE_KINDS: dict[str, str] = {"observation": "An observation", "strength": "A strength", "improve": "To improve"}


class Note(BaseModel):
    number: int
    objective: str
    """Its key, or `general`."""
    kind: NoteKind = "observation"
    text: str
    """Empty once it is removed."""
    about: str = ""
    """What the evaluator was looking at, in words."""
    author: str
    by: str
    """The author's id."""
    at: float
    turn: int | None
    """None before the start and after the end."""


class Improvement(BaseModel):
    """One line of the improvement plan. Its dates are as they were written."""

    number: int
    issue: str = ""
    """Empty once it is removed."""
    action: str = ""
    owner: str = ""
    contact: str = ""
    start: str = ""
    finish: str = ""
    objective: str = ""


class Notebook:
    def __init__(self, events: Sequence[Event]) -> None:
        entries = {kind: [event.data for event in events if event.kind == kind] for kind in KINDS}
        notes = {data["number"]: data for data in entries[OBSERVATION]}
        plan = {data["number"]: data for data in entries[IMPROVEMENT]}
        self.notes = {number: Note(**data) for number, data in notes.items() if data["text"]}
        self.plan = {number: Improvement(**data) for number, data in plan.items() if data["issue"]}
        self.next_note, self.next_improvement = len(notes) + 1, len(plan) + 1
        self.ratings: dict[str, str] = {data["objective"]: data["rating"] for data in entries[RATING]}
        latest = entries[SUMMARY][-1] if entries[SUMMARY] else {}
        self.summary: str = latest.get("text", "")
        self.summary_by: str = latest.get("author", "")

    def notes_on(self, key: str) -> list[Note]:
        return [note for note in self.notes.values() if note.objective == key]
