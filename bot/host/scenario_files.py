"""Read a scenario file into a rule set's model, or say what is wrong with it, line by line.

The YAML is assembled here from the parser's events and not by its loader. That keeps every value's line and exact
spelling, applies the limits before anything is expanded, and leaves no way for a file to construct an object.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from importlib.resources import files
from importlib.resources.abc import Traversable
from typing import Any, TypeVar, get_args

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails
from rapidfuzz import fuzz, process
from ruamel.yaml import YAML, events
from ruamel.yaml.error import MarkedYAMLError
from ruamel.yaml.reader import ReaderError

from bot.host.decoding import NotTextError, decode_text

M = TypeVar("M", bound=BaseModel)

MEGABYTE = 1024 * 1024
MAX_BYTES = 5 * MEGABYTE
MAX_EXPANDED = 100 * MEGABYTE
MAX_VALUES = 250_000
MAX_DEPTH = 40
MAX_PROBLEMS = 50

_WHOLE_FILE = "the file"
_NUMBER = re.compile(r"[-+]?(0|[1-9]\d{0,17})(\.\d+)?", re.ASCII)
_WORDS = {"true": True, "false": False, "null": None, "~": None, "": None}
_EXPECTED = {
    "string": "text",
    "int": "a whole number",
    "float": "a number",
    "bool": "true or false",
    "list": "a list, with “- ” before each item",
    "tuple": "a list, with “- ” before each item",
    "dict": "a set of “key: value” lines",
    "model": "a set of “key: value” lines",
}
_BOUNDS = {
    "greater_than_equal": "must be at least {ge}",
    "less_than_equal": "must be at most {le}",
    "string_too_long": "is too long: the limit is {max_length:,} characters",
    "too_long": "has {actual_length} items, and the limit is {max_length}",
    "too_short": "needs at least {min_length}, and has {actual_length}",
}


@dataclass(frozen=True)
class Problem:
    where: str
    message: str

    def __str__(self) -> str:
        return f"{self.where[:1].upper()}{self.where[1:]}: {self.message}"


class ScenarioError(Exception):
    def __init__(self, problems: Sequence[Problem]) -> None:
        super().__init__(problems)
        self.problems = list(problems)

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


def shipped_scenarios(rules: str) -> list[str]:
    return sorted(_shipped(rules))


def shipped_scenario(rules: str, name: str) -> bytes:
    shipped = _shipped(rules)
    if name not in shipped:
        choices = ", ".join(sorted(shipped)) or "none"
        raise _refusal(None, f"There is no {rules} scenario called {_quote(name)}. The scenarios are: {choices}.")
    return shipped[name].read_bytes()


def _shipped(rules: str) -> dict[str, Traversable]:
    # Names come from chat, so they are looked up in a listing and never joined to a path.
    return {
        file.name.removesuffix(".yaml"): file
        for folder in (files("config") / "scenarios").iterdir()
        if folder.name == rules.replace("-", "_")
        for file in folder.iterdir()
        if file.name.endswith(".yaml")
    }


def read_scenario(data: bytes, model: type[M]) -> M:
    """Raises ScenarioError. A large file takes seconds, so call this off the event loop."""
    if len(data) > MAX_BYTES:
        raise _refusal(None, f"It is larger than the limit for a scenario, {MAX_BYTES // MEGABYTE} MB.")
    try:
        root = _parse(decode_text(data))
    except NotTextError as error:
        raise _refusal(None, str(error)) from None
    _check_format(root, model)
    while True:
        try:
            return model.model_validate(root.value())
        except ValidationError as invalid:
            errors = invalid.errors(include_url=False, include_input=False)
        if not sum(_reread(root, error) for error in errors):
            raise ScenarioError(_problems(root, model, errors))


@dataclass
class _Node:
    line: int
    content: "str | list[_Node] | dict[str, _Node]"
    guess: bool = False  # unquoted, so it may be a number, a truth value or nothing
    omitted: bool = False
    key_line: int = 0
    size: int = 0  # characters, with aliases expanded
    count: int = 1
    depth: int = 1

    def value(self) -> Any:
        if isinstance(self.content, list):
            return [item.value() for item in self.content]
        if isinstance(self.content, dict):
            return {key: item.value() for key, item in self.content.items() if not item.omitted}
        if not self.guess:
            return self.content
        if number := _NUMBER.fullmatch(self.content):
            return float(self.content) if number[2] else int(self.content)
        return _WORDS.get(self.content.lower(), self.content)

    def follow(self, keys: Iterable[str | int]) -> tuple["_Node", str]:
        """The deepest node on a path, and the last key to it. Pydantic's paths also hold names of union members."""
        node, name = self, "scenario"
        for key in keys:
            if isinstance(node.content, dict) and str(key) in node.content:
                node, name = node.content[str(key)], str(key)
            elif isinstance(node.content, list) and isinstance(key, int) and key < len(node.content):
                node = node.content[key]
        return node, name


class _Builder:
    def __init__(self, stream: Iterator[Any]) -> None:
        self.stream = stream
        self.anchors: dict[str, _Node] = {}
        self.duplicates: list[Problem] = []

    def build(self, event: Any, level: int = 1) -> _Node:
        line = event.start_mark.line + 1
        if isinstance(event, events.AliasEvent):
            if event.anchor not in self.anchors:
                raise _refusal(line, f"Nothing above is marked &{event.anchor}. Put text that starts with * in quotes.")
            return _Node(**vars(self.anchors[event.anchor]))
        if event.tag not in (None, "tag:yaml.org,2002:str"):
            raise _refusal(line, "A scenario cannot use YAML tags. Put text that starts with ! in quotes.")
        if isinstance(event, events.ScalarEvent):
            # JSON writes an emoji as two escapes. This joins them, and fails on half of a pair, which cannot be stored.
            text = event.value.encode("utf-16", "surrogatepass").decode("utf-16")
            node = _Node(line, text, guess=not event.style and not event.tag, size=len(text))
        else:
            node = self._collection(line, level, is_mapping=isinstance(event, events.MappingStartEvent))
        if event.anchor:
            self.anchors[event.anchor] = node
        return node

    def _collection(self, line: int, level: int, *, is_mapping: bool) -> _Node:
        node = _Node(line, "")
        items: list[_Node] = []
        while level + node.depth <= MAX_DEPTH:
            if isinstance(event := next(self.stream), events.CollectionEndEvent):
                node.content = self._pairs(items) if is_mapping else items
                return node
            items.append(item := self.build(event, level + 1))
            node.size += item.size
            node.count += item.count
            node.depth = max(node.depth, item.depth + 1)
            if node.size > MAX_EXPANDED or node.count > MAX_VALUES:
                limits = f"{MAX_EXPANDED // MEGABYTE} MB or {MAX_VALUES:,} values"
                raise _refusal(line, f"With its aliases expanded, the scenario passes the limit of {limits}.")
        raise _refusal(line, f"This is nested more deeply than the limit, {MAX_DEPTH} levels.")

    def _pairs(self, items: Sequence[_Node]) -> dict[str, _Node]:
        pairs: dict[str, _Node] = {}
        merged: dict[str, _Node] = {}
        for key, item in zip(items[::2], items[1::2], strict=True):
            if not isinstance(key.content, str):
                raise _refusal(key.line, "A key must be plain text. Put text that starts with { or [ in quotes.")
            if key.content == "<<":
                for source in item.content if isinstance(item.content, list) else [item]:
                    if not isinstance(source.content, dict):
                        raise _refusal(key.line, "<< must be followed by an alias of a set of keys.")
                    merged = source.content | merged
            elif first := pairs.get(key.content):
                message = f"{_quote(key.content)} is already given on line {first.key_line}. Keep one of them."
                self.duplicates.append(Problem(f"line {key.line}", message))
            else:
                item.key_line = key.line
                pairs[key.content] = item
        return merged | pairs


def _parse(text: str) -> _Node:
    # Text copied from a web page or a chat brings no-break spaces and code fences with it.
    lines = ["" if line.startswith("```") else line.rstrip(" \t") for line in text.replace("\xa0", " ").split("\n")]
    text = "\n".join(lines)
    builder = _Builder(YAML(typ="safe", pure=True).parse(text))
    try:
        documents = [builder.build(event) for event in builder.stream if isinstance(event, events.NodeEvent)]
    except MarkedYAMLError as error:
        raise _syntax(error, lines) from None
    except ReaderError as error:
        line = text.count("\n", 0, error.position) + 1
        raise _refusal(line, f"There is an invisible control character here (U+{error.character:04X}).") from None
    except (AssertionError, OverflowError, ValueError):
        # The parser's own failures on an unknown %YAML version, and on an escape that is no character.
        raise _refusal(None, "It is not YAML that I can read. Check any %YAML line and \\u escapes.") from None
    documents = [document for document in documents if document.content != ""]
    if builder.duplicates:
        raise ScenarioError(builder.duplicates[:MAX_PROBLEMS])
    if not documents:
        raise _refusal(None, "It is empty.")
    if len(documents) > 1:
        raise _refusal(documents[1].line, "A second document starts here. Remove the “---” above it.")
    if not isinstance(documents[0].content, dict):
        raise _refusal(documents[0].line, "A scenario is a YAML file of “key: value” lines, such as “title: …”.")
    return documents[0]


def _syntax(error: MarkedYAMLError, lines: Sequence[str]) -> ScenarioError:
    problem, context = str(error.problem), str(error.context)
    index = min((error.problem_mark or error.context_mark).line, len(lines) - 1)
    opened = error.context_mark.line + 1 if error.context_mark else index + 1
    indent = lines[index].removesuffix(lines[index].lstrip())
    if "\t" in indent or "'\\t'" in problem:
        return _refusal(index + 1, "There is a tab here, and YAML allows only spaces. Replace the tabs with spaces.")
    if "quoted scalar" in context and "escape" not in problem:
        return _refusal(opened, "The quotation mark that opens here is never closed.")
    if "flow" in context:
        hint = f"Check the commas and brackets from line {opened} on, and put text that holds , : or ? in quotes."
    elif "mapping values" in problem:
        hint = "Check the indentation, and put text that holds a colon in quotes."
    elif "simple key" in context:
        return _refusal(opened, "This line needs a colon and a space after its key, or more indentation.")
    else:
        hint = "Check the indentation, and put text that starts with punctuation in quotes."
    return _refusal(index + 1, f"This is not valid YAML ({problem[:100]}). {hint}")


def _check_format(root: _Node, model: type[BaseModel]) -> None:
    """A newer file would otherwise be refused for each of its new keys, which hides the cause."""
    field = model.model_fields.get("format")
    node, name = root.follow(["format"])
    if field is None or not isinstance(field.default, int) or name != "format":
        return
    if isinstance(node.content, str) and _NUMBER.fullmatch(node.content) and float(node.content) > field.default:
        newer = f"This scenario is in format {node.content}, and this White Cell reads up to format {field.default}."
        raise _refusal(node.line, f"{newer} Upgrade White Cell to play it.")


def _reread(root: _Node, error: ErrorDetails) -> bool:
    """Where the model wants text, `1984` is text; where it refuses a blank, the key was left out."""
    node, _ = root.follow(error["loc"])
    if not node.guess or node.omitted or error["type"] in ("extra_forbidden", "missing"):
        return False
    if node.content == "" and node.key_line:
        node.omitted = True
        return True
    if error["type"] == "string_type":
        node.guess = False
        return True
    return False


def _problems(root: _Node, model: type[BaseModel], errors: Sequence[ErrorDetails]) -> list[Problem]:
    # A file for another rule set is wrong everywhere, for one reason.
    errors = [e for e in errors if e["loc"] == ("rules",) and e["type"] == "literal_error"] or errors
    found: dict[tuple[int, str], None] = {}
    misspelt = {
        (*error["loc"][:-1], _closest(str(error["loc"][-1]), _keys_at(model, error["loc"][:-1])))
        for error in errors[: 10 * MAX_PROBLEMS]
        if error["type"] == "extra_forbidden"
    }
    for error in errors[: 10 * MAX_PROBLEMS]:
        if error["type"] != "missing" or error["loc"] not in misspelt:
            node, name = root.follow(error["loc"])
            found[node.key_line or node.line, _sentence(error, node, name, model)] = None
    problems = [Problem(f"line {line}", message) for line, message in sorted(found, key=lambda pair: pair[0])]
    if len(problems) > MAX_PROBLEMS:
        return [*problems[:MAX_PROBLEMS], Problem(_WHOLE_FILE, "There are more problems. Fix these first.")]
    return problems


def _sentence(error: ErrorDetails, node: _Node, name: str, model: type[BaseModel]) -> str:
    kind, keys, context = error["type"], error["loc"], error.get("ctx", {})
    subject = _quote(name)
    if kind == "missing" or node.omitted:
        return f"{_quote(str(keys[-1]))} is missing."
    if kind == "extra_forbidden":
        known = _keys_at(model, keys[:-1])
        if node.content == "" and not _closest(name, known):
            return f"{subject} is not a key here. If it is part of the text before it, put that text in quotes."
        return f"{subject} is not a key here. {_choices(name, known)}"
    if kind in ("literal_error", "enum"):
        given = name if keys[-1:] == ("[key]",) or not isinstance(node.content, str) else node.content
        allowed = re.split(r", | or ", context["expected"].replace("'", ""))
        return f"{_quote(given)} is not allowed here. {_choices(given, allowed)}"
    if kind == "string_too_short" and context["min_length"] == 1:
        return f"{subject} is empty."
    if kind in _BOUNDS:
        return f"{subject} {_BOUNDS[kind].format(**context)}."
    if kind.endswith(("_type", "_parsing", "_from_float")) and (expected := _EXPECTED.get(kind.partition("_")[0])):
        if expected == "text" and isinstance(node.content, dict):
            return f"{subject} must be text. Put text that holds a colon in quotes."
        return f"{subject} must be {expected}."
    message = error["msg"].removeprefix("Value error, ")
    return message if message.endswith((".", "?")) else f"{subject}: {message}."


def _keys_at(model: type[BaseModel], path: Iterable[str | int]) -> list[str]:
    models = [model]
    for key in path:
        fields = [field for m in models for name, field in m.model_fields.items() if key == (field.alias or name)]
        models = [inner for field in fields for inner in _models_in(field.annotation)] or models
    return list(dict.fromkeys(field.alias or name for m in models for name, field in m.model_fields.items()))


def _models_in(annotation: Any) -> Iterator[type[BaseModel]]:
    if arguments := get_args(annotation):
        for argument in arguments:
            yield from _models_in(argument)
    elif isinstance(annotation, type) and issubclass(annotation, BaseModel):
        yield annotation


def _closest(word: str, choices: Sequence[str]) -> str:
    match = process.extractOne(word[:80], choices, scorer=fuzz.ratio, processor=str.casefold, score_cutoff=70)
    return match[0] if match else ""


def _choices(word: str, choices: Sequence[str]) -> str:
    if closest := _closest(word, choices):
        return f"Did you mean “{closest}”?"
    return f"Use {'one of: ' if len(choices) > 1 else ''}{', '.join(choices)}."


def _quote(text: str) -> str:
    return f"“{text if len(text) <= 60 else text[:59] + '…'}”"


def _refusal(line: int | None, message: str) -> ScenarioError:
    return ScenarioError([Problem(_WHOLE_FILE if line is None else f"line {line}", message)])
