"""An inject as a scenario's `injects` list holds it."""

from typing import Annotated, Any, Self

from pydantic import BaseModel, ConfigDict, Field, StringConstraints, field_validator, model_validator

from engine.core import limits

Words = Annotated[str, StringConstraints(strip_whitespace=True, max_length=limits.TEXT_FIELD)]
Label = Annotated[str, StringConstraints(strip_whitespace=True, max_length=200)]


class InjectSheet(BaseModel):
    model_config = ConfigDict(extra="forbid", populate_by_name=True, coerce_numbers_to_str=True)

    id: Annotated[str, StringConstraints(strip_whitespace=True, max_length=30)] = ""
    """By default, its place in the list."""
    title: Words = ""
    text: Words = ""
    versions: dict[str, Words] = {}
    """A side's own text, in place of `text`."""
    to: list[Label] = []
    """Sides, or `all`. By default, the sides that have a version."""
    sender: Label = Field(default="", alias="from")
    kind: Label = Field(default="", alias="type")
    """Such as `challenge`. Control sees how challenges fall between the sides."""
    when: Label = ""
    """Such as `turn 3`, `turn 3 step 2 + 20 min` or `+2h`. With neither this nor `if`, it waits for control."""
    condition: Label = Field(default="", alias="if")
    """Such as `influence >= 4` or `B1 is success`."""
    picture: Label = ""
    """A file in the scenario's zip."""
    notes: Words = ""
    """For control only."""

    @field_validator("to", mode="before")
    @classmethod
    def _one_is_a_list(cls, value: Any) -> Any:
        return [value] if isinstance(value, str) else value

    @model_validator(mode="after")
    def _says_something(self) -> Self:
        if not (self.text or self.versions or self.title):
            raise ValueError("An inject needs a text, or versions.")
        return self
