"""What a column of an inject list can be read as, and what control is asked about one."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

NOTE = "note"
VERSION = "-version"
"""Ends the field that holds one side's own text, such as `blue-version`."""
FIELDS = {
    "text": "Message",
    "to": "To",
    "when": "When",
    "title": "Title",
    "from": "From",
    NOTE: "Note for control",
    "id": "Id",
    "day": "Day",
    "turn": "Turn",
    "step": "Step",
    "story-time": "Time in the story",
    "type": "Type",
    "status": "Status",
    "hold": "Reason to hold",
    "if": "Condition",
    "picture": "Picture",
    "against": "Side that it tests",
    "expected": "Expected action",
    "objective": "Objective",
    "due": "Time to answer",
    "medium": "Medium",
}
"""Each as it is typed, with its name in a menu."""
SHARED = (NOTE, "status")
"""The fields that several columns may have at once."""


@dataclass
class Column:
    number: int
    """From 1, left to right."""
    header: str
    field: str = NOTE
    sample: str = ""
    """Its first cell with anything in it."""
    hidden: bool = False
    known: bool = False
    """Its header was recognised, or control chose its field."""

    @property
    def name(self) -> str:
        return self.header or f"Column {self.number}"


class Answer(NamedTuple):
    label: str
    field: str
    column: Column


class Question(NamedTuple):
    """Something about the columns that only control can settle."""

    words: str
    answers: Sequence[Answer]
    blocks: bool = False
    """A wrong guess would send the wrong words, or to the wrong people, so nothing loads until it is answered."""


def field_name(field: str) -> str:
    return FIELDS.get(field) or f"Message for {field.removesuffix(VERSION).upper()}"


def as_typed(answer: Answer, columns: Sequence[Column]) -> str:
    """`text=Contenu`, or `text=#4` where the header would not do."""
    header = answer.column.header
    plain = header and '"' not in header and sum(header.casefold() == c.header.casefold() for c in columns) == 1
    return f"{answer.field}={header if plain else f'#{answer.column.number}'}"
