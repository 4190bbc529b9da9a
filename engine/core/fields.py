"""The fields of a verb or of a rule set's options, and how typed values become theirs."""

import keyword
import re
import types
import typing
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any, Literal, TypeAlias

from pydantic import BaseModel

from engine.core import limits
from engine.core.durations import parse_duration, spoken
from engine.core.refusal import Refusal, did_you_mean, listed, quoted

Kind: TypeAlias = Literal["word", "text", "long", "number", "choice", "flag", "duration", "person", "file"]
Values: TypeAlias = dict[str, list[str]]
"""What was typed for each field, by the field's typed name."""

USUAL_WORDS = 12
_YES = {"yes", "y", "on", "true", "1"}
_NO = {"no", "n", "off", "false", "0"}
_DASHES = str.maketrans(dict.fromkeys("−–—‐‑", "-"))


@dataclass(frozen=True)
class Arg:
    """Annotates a field. Numbers, flags, choices and repeats are read from its type."""

    label: str
    """At most 45 characters."""
    help: str = ""
    """At most 100 characters."""
    kind: Kind | None = None
    """`word` is one token, `text` a line and `long` a paragraph. Look a `person` up with `play.person`."""
    bare: bool = False
    """May be typed without its name. Bare values fill such fields in order."""
    low: int | None = None
    high: int | None = None
    length: int = limits.TEXT_FIELD
    phrase: str = ""
    """A pattern for a word that has a space in it, such as `BLUE 1`."""
    looks_like: str = ""
    """A pattern for a bare word that may be left out. Any other word goes to the next bare field."""
    also_prose: bool = False
    """Its name may well start a line of the prose, as `Objective:` does. Such a line is a field only beside `text:`."""
    in_form: bool = True
    secret: bool = False
    """An option that only control may know, or a pick that is not to be kept under its sender's name."""
    words: int = USUAL_WORDS
    """Unquoted, a `text` of more words than this may be part of the paragraph beside it, and is asked about."""
    recipients: bool = False
    """It names the sides that get a secret."""
    notation: bool = False
    """A `long` field that holds orders in the game's own notation, not prose."""
    by_message: bool = False
    """In this `duration`, `1:30` may well be hours and minutes. In a game by message that goes for every one."""


class Choice(BaseModel):
    value: str
    label: str


class Spec(BaseModel):
    """One field, as the parser, the forms and the help all see it."""

    name: str
    label: str
    help: str = ""
    kind: Kind = "text"
    required: bool = False
    many: bool = False
    bare: bool = False
    choices: list[Choice] = []
    low: int | None = None
    high: int | None = None
    length: int = limits.TEXT_FIELD
    phrase: str = ""
    looks_like: str = ""
    also_prose: bool = False
    in_form: bool = True
    secret: bool = False
    words: int = USUAL_WORDS
    recipients: bool = False
    notation: bool = False
    by_message: bool = False
    default: str = ""

    @property
    def is_prose(self) -> bool:
        """The verb's free text, which may hold anything."""
        return self.kind == "long" and (self.bare or self.name == "text") and not (self.many or self.notation)

    @property
    def attribute(self) -> str:
        """A field typed as one of Python's keywords, such as `from`, is declared as `from_`."""
        return f"{self.name}_" if keyword.iskeyword(self.name) else self.name.replace("-", "_")


def specs_of(model: type[BaseModel]) -> tuple[Spec, ...]:
    return _read_specs(model)


@cache
def specs_by_message(model: Any) -> tuple[Spec, ...]:
    return tuple(spec.model_copy(update={"by_message": spec.kind == "duration"}) for spec in specs_of(model))


@cache
def _read_specs(model: Any) -> tuple[Spec, ...]:
    specs = []
    for attribute, field in model.model_fields.items():
        arg = next((item for item in field.metadata if isinstance(item, Arg)), None)
        if arg is None:
            continue
        base, many = _unwrap(field.annotation)
        choices = [str(word) for word in typing.get_args(base)] if typing.get_origin(base) is Literal else []
        inferred: Kind = "choice" if choices else "flag" if base is bool else "number" if base is int else "text"
        spec = Spec(
            **{**vars(arg), "kind": arg.kind or inferred},
            name=attribute.removesuffix("_").replace("_", "-"),
            required=field.is_required(),
            many=many,
            choices=[Choice(value=word, label=word) for word in choices],
        )
        if not field.is_required() and field.default not in (None, []):
            spec.default = typed(spec, field.default)
        specs.append(spec)
    return tuple(specs)


def _unwrap(annotation: Any) -> tuple[Any, bool]:
    if typing.get_origin(annotation) in (typing.Union, types.UnionType):
        annotation = next(option for option in typing.get_args(annotation) if option is not type(None))
    if typing.get_origin(annotation) is list:
        return typing.get_args(annotation)[0], True
    return annotation, False


def typed(spec: Spec, value: Any) -> str:
    """A value as someone would type it."""
    if isinstance(value, list):
        return ",".join(typed(spec, item) for item in value)
    if isinstance(value, bool):
        return "yes" if value else "no"
    return spoken(value) if spec.kind == "duration" and isinstance(value, int) else str(value)


def missing(specs: Sequence[Spec], values: Mapping[str, Sequence[str]]) -> list[Spec]:
    return [spec for spec in specs if spec.required and not any(text.strip() for text in values.get(spec.name, ()))]


def convert(specs: Sequence[Spec], values: Mapping[str, Sequence[str]]) -> dict[str, Any]:
    """Typed values as the model's, by attribute. An empty text is kept, so that it can clear a field."""
    known = {spec.name: spec for spec in specs}
    converted: dict[str, Any] = {}
    for name, texts in values.items():
        if name not in known:
            raise unknown_field(name, list(known))
        spec = known[name]
        items = [_convert(spec, item) for text in texts for item in items_of(spec, text)]
        if len(items) > (limits.REPEATS if spec.many else 1):
            raise Refusal(f"{spec.name} takes {f'at most {limits.REPEATS} values' if spec.many else 'one value'}.")
        if items:
            converted[spec.attribute] = items if spec.many else items[0]
        elif spec.kind in ("text", "long"):
            converted[spec.attribute] = [] if spec.many else ""
    return converted


def unknown_field(name: str, known: Sequence[str]) -> Refusal:
    fields = f" You can use {listed(known)}." if known else " This takes nothing more."
    return Refusal(f"There is no field called {quoted(name)}.{did_you_mean(name, known) or fields}")


def items_of(spec: Spec, text: str) -> list[str]:
    """The separate values in what was typed for a field."""
    if not spec.many:
        items = [text]
    elif spec.kind in ("text", "long"):
        items = text.splitlines()
    elif spec.kind == "person" and "," in text:
        items = text.split(",")
    else:
        items = re.findall(rf"(?i){spec.phrase or '(?!)'}|<[^<>]*>|[^\s,;]+", text)
    return [item.strip() for item in items if item.strip()]


def _convert(spec: Spec, text: str) -> Any:
    if len(text) > spec.length:
        raise Refusal(f"{spec.label} is {len(text):,} characters long. The limit is {spec.length:,}: shorten it.")
    word = text.lower().translate(_DASHES).rstrip(",;")  # as in: difficulty=4, planning=2
    match spec.kind:
        case "number":
            return _number(spec, word)
        case "duration":
            return parse_duration(word, by_message=spec.by_message)
        case "flag":
            if word not in _YES | _NO:
                raise Refusal(f"{spec.name} is yes or no, not {quoted(text)}.")
            return word in _YES
        case "choice":
            return pick(spec.name, word, [choice.value for choice in spec.choices])
        case "word":
            return " ".join(word.split())
        case "text":
            return " ".join(text.split())
        case _:
            return text


def pick(what: str, word: str, choices: Sequence[str]) -> str:
    """One of the choices, whatever its case, or a refusal that lists them."""
    wanted = re.sub(r"[\s_]+", "-", word.strip().lower())
    for choice in choices:
        if choice.lower() == wanted:
            return choice
    raise Refusal(f"{what} can be {listed(choices, 'or')}, not {quoted(word)}.{did_you_mean(word, choices)}")


def _number(spec: Spec, word: str) -> int:
    low = -999_999 if spec.low is None else spec.low
    high = 999_999 if spec.high is None else spec.high
    if re.fullmatch(r"[+-]?[0-9]{1,18}", word) and low <= int(word) <= high:
        return int(word)
    raise Refusal(f"{spec.name} is a whole number from {low:,} to {high:,}, not {quoted(word)}.")
