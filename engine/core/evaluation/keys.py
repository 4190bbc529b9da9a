"""An objective and a survey's question, as a scenario file has them."""

import re
from collections.abc import Iterator, Sequence
from typing import Annotated, Literal, TypeAlias

from pydantic import BaseModel, ConfigDict, Field, StringConstraints, field_validator

MOST_OBJECTIVES = 50
MOST_QUESTIONS = 15
LONGEST_ID = 20
LONGEST_TITLE = 500
GENERAL, PLAN = "general", "plan"
"""Where a verb takes an objective's id, these mean no objective, and the improvement plan."""
AGREEMENT = ("Strongly disagree", "Disagree", "Neither", "Agree", "Strongly agree")

Round: TypeAlias = Literal["before", "after"]
ROUNDS: tuple[Round, ...] = ("before", "after")
Answer = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=70)]


def key_for(name: str) -> str:
    return name.casefold().replace("_", "-")


def fault_in_id(name: str) -> str:
    if not re.fullmatch(rf"\w[\w.-]{{0,{LONGEST_ID - 1}}}", name):
        return f"An objective's id is one word of at most {LONGEST_ID} letters and digits, such as O1."
    return f"“{name}” means something else here. Give the objective another id." * (key_for(name) in (GENERAL, PLAN))


class Objective(BaseModel):
    """One thing that the exercise is for."""

    model_config = ConfigDict(extra="forbid", coerce_numbers_to_str=True, str_strip_whitespace=True)

    id: str
    title: Annotated[str, StringConstraints(min_length=1, max_length=LONGEST_TITLE)]

    @property
    def key(self) -> str:
        return key_for(self.id)

    @property
    def name(self) -> str:
        return f"{self.id}: {self.title}"

    @field_validator("id")
    @classmethod
    def _can_be_typed(cls, name: str) -> str:
        if fault := fault_in_id(name):
            raise ValueError(fault)
        return name


class SurveyQuestion(BaseModel):
    """A statement to agree with, from 1 to 5, unless it has choices of its own."""

    model_config = ConfigDict(extra="forbid", coerce_numbers_to_str=True)

    question: Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=100)]
    choices: list[Answer] = Field(default=[], max_length=7)
    ask: Literal["before", "after", "both"] = "both"

    @property
    def answers(self) -> Sequence[str]:
        return self.choices or AGREEMENT

    def is_asked(self, when: Round) -> bool:
        return self.ask in (when, "both")

    @field_validator("choices")
    @classmethod
    def _offer_a_choice(cls, choices: list[str]) -> list[str]:
        if choices and (len(choices) < 2 or len(set(choices)) < len(choices)):
            raise ValueError("A question needs at least two choices, all different. Leave them out for a 1 to 5 scale.")
        return choices


def repeats(names: Sequence[str]) -> Iterator[int]:
    """The place of each name that has come before."""
    return (place for place, name in enumerate(names) if names.index(name) != place)
