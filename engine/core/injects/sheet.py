"""An inject as a scenario's `injects` list holds it."""

from typing import Annotated, Any, Self

from pydantic import (
    AfterValidator,
    BaseModel,
    ConfigDict,
    Field,
    StringConstraints,
    ValidationInfo,
    field_validator,
    model_validator,
)

from engine.core import limits
from engine.core.durations import parse_duration
from engine.core.injects.conditions import read_condition
from engine.core.injects.moments import Moment, read_moment
from engine.core.media.kinds import MEDIA, medium_called
from engine.core.refusal import Refusal, did_you_mean, listed, quoted

MOST_INJECTS = 5_000
LONGEST_ID = 30
LONGEST_LABEL = 200

Words = Annotated[str, StringConstraints(strip_whitespace=True, max_length=limits.TEXT_FIELD)]
Label = Annotated[str, StringConstraints(strip_whitespace=True, max_length=LONGEST_LABEL)]


def _is_in_the_zip(name: str, info: ValidationInfo) -> str:
    files = (info.context or {}).get("files")
    if name and files is not None and name not in files:
        hint = did_you_mean(name, files) or " Put the scenario and its pictures in one zip."
        raise ValueError(f"There is no file {quoted(name)} with this scenario.{hint}")
    return name


ZippedFile = Annotated[Label, AfterValidator(_is_in_the_zip)]


class InjectSheet(BaseModel):
    model_config = ConfigDict(extra="forbid", populate_by_name=True, coerce_numbers_to_str=True)

    id: Annotated[str, StringConstraints(strip_whitespace=True, max_length=LONGEST_ID)] = ""
    """By default, its place in the scenario: S1, S2 and so on."""
    title: Words = ""
    text: Words = ""
    versions: dict[str, Words] = {}
    """A side's own text, in place of `text`."""
    to: list[Label] = []
    """Sides, `all`, roles such as `press officer`, or `@name`. By default, the sides that have a version."""
    sender: Label = Field(default="", alias="from")
    kind: Label = Field(default="", alias="type")
    """Such as `challenge`. Control sees how challenges fall between the sides."""
    against: Label = ""
    """The side that a challenge tests, where others hear of it too. By default, its recipients."""
    when: Label = ""
    """Such as `turn 3`, `turn 3 step 2 + 20 min` or `+2h`. With neither this nor `if`, it waits for control."""
    condition: Label = Field(default="", alias="if")
    """Such as `influence >= 4` or `B1 is success`."""
    picture: ZippedFile = ""
    """A file in the scenario's zip."""
    notes: Words = ""
    """For control only."""
    story_time: Label = ""
    """The date or hour in the story, shown on the inject. It has no bearing on when it goes."""
    hold: Words = ""
    """Why it waits for control, whatever its time."""
    objective: list[Label] = []
    """The ids of the exercise's objectives that it tests."""
    due: Label = ""
    """How soon it wants an answer, such as `15m`."""
    expected: Words = ""
    """What a team should do about it. For control only."""
    medium: Label = ""
    """How it arrives: `news`, `social`, `email`, `order`, `phone` and so on. By default, its persona's."""

    @property
    def known_as(self) -> str:
        return self.id.lower()

    @property
    def moment(self) -> Moment | None:
        return read_moment(self.when) if self.when else None

    @property
    def due_seconds(self) -> int:
        return parse_duration(self.due) if self.due else 0

    @property
    def is_challenge(self) -> bool:
        return "challenge" in self.kind.lower()

    @property
    def is_contingency(self) -> bool:
        return "contingen" in self.kind.lower()

    @field_validator("when")
    @classmethod
    def _is_a_moment(cls, when: str) -> str:
        if when:
            read_moment(when)
        return when

    @field_validator("due")
    @classmethod
    def _is_a_duration(cls, due: str) -> str:
        try:
            return due if not due or parse_duration(due) else ""
        except Refusal as refusal:
            raise ValueError(str(refusal)) from None

    @field_validator("medium")
    @classmethod
    def _is_a_medium(cls, medium: str) -> str:
        if medium and not medium_called(medium):
            raise ValueError(f"A medium can be {listed(MEDIA, 'or')}, not {quoted(medium)}.")
        return medium

    @field_validator("condition")
    @classmethod
    def _is_a_condition(cls, condition: str) -> str:
        if condition:
            read_condition(condition)
        return condition

    @field_validator("to", "objective", mode="before", json_schema_input_type=str | list[str])
    @classmethod
    def _one_is_a_list(cls, value: Any) -> Any:
        return [value] if isinstance(value, str | int) else value

    @model_validator(mode="after")
    def _says_something(self) -> Self:
        if not (self.text or self.versions or self.title):
            raise ValueError("An inject needs a text, or versions.")
        return self


class ListedInject(InjectSheet):
    """An inject from a list that control loaded."""

    source: str = ""
    """The file that it came from, if that gave it no id. The next version of the file replaces it."""
    file: str = ""
    """The file that it came from, if that gave it an id."""
    key: str = ""
    """What the game knows it by, where renumbering has made that differ from its id."""

    @property
    def known_as(self) -> str:
        return self.key or self.id.lower()
