"""What every scenario has, whatever its rules, and how it reports a mistake."""

from collections.abc import Iterable, Mapping
from functools import cached_property
from typing import Annotated, Any, ClassVar, Literal, Self, TypeAlias, cast

from pydantic import BaseModel, ConfigDict, Field, StringConstraints, TypeAdapter, ValidationError, model_validator
from pydantic_core import InitErrorDetails, PydanticCustomError

from engine.core import limits
from engine.core.evaluation.keys import MOST_OBJECTIVES, MOST_QUESTIONS, Objective, SurveyQuestion, repeats
from engine.core.evaluation.mentions import unknown_in
from engine.core.injects.sheet import InjectSheet
from engine.core.media.keys import MOST_PERSONAS, Persona
from engine.core.memory import Large

Name = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=80)]
Prose = Annotated[str, StringConstraints(strip_whitespace=True, max_length=limits.TEXT_FIELD)]
Keys: TypeAlias = tuple[str | int, ...]
Fault: TypeAlias = tuple[Keys, str]
"""The keys that lead to a mistake, and a sentence about it."""


def one_is_a_list(value: Any) -> Any:
    return [value] if isinstance(value, str) and value else value


class Section(BaseModel):
    """A piece of a scenario file, in which an unknown key is a mistake."""

    model_config = ConfigDict(extra="forbid")

    def excerpt(self, *keys: str, **others: Any) -> Self:
        """For a view: a copy made of these keys alone, with `others` beside them. The rest take their defaults."""
        return cast(Self, self.model_construct(**{key: getattr(self, key) for key in keys}, **others))


class BaseScenario(Section, Large):
    """Subclass it, narrow `rules` to the rule set's name with a `Literal`, and add the rule set's own keys."""

    turn_word: ClassVar[str] = "turn"

    format: int = Field(default=1, ge=1, le=1)
    rules: str
    title: Name
    summary: Prose = ""
    options: dict[str, str | int | bool] = {}
    injects: list[InjectSheet] = []
    personas: list[Persona] = Field(default=[], max_length=MOST_PERSONAS)
    publishing: Literal["free", "approval"] = "free"
    """Whether control reads what a team wants to publish first."""
    objectives: list[Objective] = Field(default=[], max_length=MOST_OBJECTIVES)
    survey: list[SurveyQuestion] = Field(default=[], max_length=MOST_QUESTIONS)

    def roles_of(self, side: str) -> list[str]:
        """The named roles within a side."""
        return []

    def voice_of(self, side: str) -> str:
        """The name under which a side publishes, if not the one by which the game calls it."""
        return ""

    def faults(self) -> Iterable[Fault]:
        """The mistakes that lie between keys, such as a unit at a place that the map lacks."""
        return ()

    def prepare(self) -> None:
        """Work out now, in the thread that has read it, what would hold up the first command to need it."""

    def shown_to(self, sides: tuple[str, ...]) -> dict[str, Any]:
        """Its own keys, as far as they may be known to a viewer who has these sides' secrets."""
        return {}

    def known_to(self, sides: tuple[str, ...]) -> Self:
        """The scenario that such a viewer's view may hold. It has no injects, and none of the options."""
        if sides not in self._editions:
            self._editions[sides] = self.excerpt("rules", "title", "summary", **self.shown_to(sides))
        return self._editions[sides]

    @cached_property
    def _editions(self) -> dict[tuple[str, ...], Self]:
        return {}

    def amended(self, keys: Mapping[str, Any]) -> Self:
        """With these keys, written as in a file, in place of its own. Its `faults` are not checked."""
        fields = type(self).model_fields
        readers = {key: TypeAdapter[Any](fields[key].rebuild_annotation()) for key in keys}
        return self.excerpt(
            *fields.keys() - keys,
            **{key: readers[key].validate_python(keys[key], context={"written": self}) for key in keys},
        )

    @model_validator(mode="after")
    def _holds_together(self) -> Self:
        refuse([*self.faults(), *self._evaluation_faults()])
        return self

    def _evaluation_faults(self) -> Iterable[Fault]:
        keys = [objective.key for objective in self.objectives]
        for i in repeats(keys):
            yield ("objectives", i, "id"), f"Two objectives have the id “{self.objectives[i].id}”. Change one."
        for i in repeats([question.question for question in self.survey]):
            yield ("survey", i, "question"), "The survey asks this twice. Take one out."
        for i, inject in enumerate(self.injects if keys else ()):
            for name in unknown_in(inject.objective, self.objectives):
                yield ("injects", i, "objective"), f"No objective has the id “{name}”."


def refuse(faults: Iterable[Fault]) -> None:
    """Raise all the faults at once, each under its own key, so that a file's reader can name each line."""
    errors = [
        InitErrorDetails(type=PydanticCustomError("scenario", "{sentence}", {"sentence": sentence}), loc=keys, input="")
        for keys, sentence in faults
    ]
    if errors:
        raise ValidationError.from_exception_data("Scenario", errors)
