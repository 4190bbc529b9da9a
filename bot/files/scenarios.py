"""Read a scenario file into a rule set's model, or say what is wrong with it, line by line."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from importlib.resources import files
from importlib.resources.abc import Traversable
from typing import TYPE_CHECKING, Any, TypeVar, get_args

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from bot.files.problems import MAX_BYTES, MAX_PROBLEMS, MEGABYTE, FileError, Problem, capped, file_error, quote
from bot.files.scenario_zips import Member, is_zip, unzip
from bot.files.text import NotTextError, decode_text
from bot.files.yaml_tree import NUMBER, Node, parse_yaml
from engine.core.injects.sheet import MOST_INJECTS, InjectSheet
from engine.core.likeness import most_like
from engine.core.ruleset import AnyRules
from engine.core.scenario import BaseScenario

if TYPE_CHECKING:
    from engine.parts.map.chart import Figure

M = TypeVar("M", bound=BaseModel)

ScenarioError = FileError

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


def shipped_scenarios(rules: AnyRules | str) -> list[str]:
    """Of a rule set, or of the name of one that comes with White Cell."""
    return sorted(_shipped(rules))


def shipped_scenario(rules: AnyRules | str, name: str) -> bytes:
    shipped, whose = _shipped(rules), rules if isinstance(rules, str) else rules.name
    if name not in shipped:
        choices = ", ".join(sorted(shipped)) or "none"
        raise file_error(None, f"There is no {whose} scenario called {quote(name)}. The scenarios are: {choices}.")
    return shipped[name].read_bytes()


def _shipped(rules: AnyRules | str) -> dict[str, Traversable]:
    # Names come from chat, so they are looked up in a listing and never joined to a path.
    name, own = (rules, None) if isinstance(rules, str) else (rules.name, rules.scenarios)
    ours = (folder for folder in (files("config") / "scenarios").iterdir() if folder.name == name.replace("-", "_"))
    found = (file for folder in ([own] if own else ours) for file in folder.iterdir())
    return {file.name.removesuffix(".yaml"): file for file in found if file.name.endswith(".yaml")}


@dataclass
class Manuscript:
    """A scenario that has been unpacked and parsed, but not yet held against a rule set's model."""

    root: Node
    members: dict[str, Member]
    """The other files of its zip, by name."""
    remarks: list[Problem] = field(default_factory=list)
    """On what was left out of those that have been read."""
    _layers: dict[str, Sequence["Figure"]] = field(default_factory=dict)

    @property
    def files(self) -> dict[str, str]:
        return {name: member.digest for name, member in self.members.items()}

    def where(self, *keys: str | int) -> str:
        node, _ = self.root.follow(keys)
        return _where(node)

    def rules(self, names: Sequence[str]) -> str:
        """Which of these rule sets it says that it is for."""
        node, key = self.root.follow(["rules"])
        if key != "rules" or not isinstance(node.content, str):
            raise file_error(node.line, f"“rules” is missing. Add a line such as “rules: {names[0]}”.")
        if node.content.lower() not in names:
            raise file_error(node.line, f"{quote(node.content)} is not a rule set. {_choices(node.content, names)}")
        return node.content.lower()

    def read(self, model: type[M]) -> M:
        _check_format(self.root, model)
        if "shading" in model.model_fields:  # as every scenario with the shared map has
            self._bring_in_forces()
        context = {"files": self.files, "read_layer": self._layer}
        while True:
            try:
                scenario = model.model_validate(self.root.value(), context=context)
                break
            except ValidationError as invalid:
                errors = invalid.errors(include_url=False, include_input=False)
            if not sum(_reread(self.root, error) for error in errors):
                raise ScenarioError(_problems(self.root, model, errors))
        if isinstance(scenario, BaseScenario) and (problems := list(self._inject_problems(scenario.injects))):
            raise ScenarioError(capped(problems))
        return scenario

    def _layer(self, name: str) -> Sequence["Figure"]:
        from bot.files.layers import read_layer

        if name not in self._layers:
            so_far = sum(len(path) // 2 for layer in self._layers.values() for one in layer for path in one.paths)
            self._layers[name], remarks = read_layer(name, self.members[name].data, so_far)
            self.remarks += remarks
        return self._layers[name]

    def _bring_in_forces(self) -> None:
        """`forces: FILE` becomes the list that the file holds."""
        (node, key), (sides, _) = self.root.follow(["forces"]), self.root.follow(["sides"])
        if key != "forces" or not isinstance(name := node.content, str) or "." not in name:
            return
        from bot.files.forces import read_forces
        from engine.parts.names import did_you_mean, fold

        if name not in self.members:
            hint = did_you_mean(name, self.members) or " Put the scenario and its order of battle in one zip."
            raise file_error(node.line, f"There is no file {quote(name)} with this scenario.{hint}")
        sheets = sides.content.items() if isinstance(sides.content, dict) else ()
        names = [(called, side) for side, sheet in sheets for called in (sheet.follow(["name"])[0].content, side)]
        ids = {fold(called): side for called, side in names if isinstance(called, str)}
        node.content, remarks = read_forces(name, self.members[name].data, ids)
        self.remarks += remarks

    def _inject_problems(self, injects: Sequence[InjectSheet]) -> Iterator[Problem]:
        if len(injects) > MOST_INJECTS:
            yield Problem(self.where("injects"), f"There are more injects than the limit, {MOST_INJECTS:,}.")
        first: dict[str, int] = {}
        for place, inject in enumerate(injects):
            name = inject.id or f"S{place + 1}"
            if (other := first.setdefault(name.lower(), place)) != place:
                taken = f"The inject on {self.where('injects', other)} has the id {quote(name)} too."
                yield Problem(self.where("injects", place, "id"), f"{taken} Give each an id of its own.")


def _where(node: Node) -> str:
    return node.source or f"line {node.key_line or node.line}"


def open_scenario(data: bytes) -> Manuscript:
    """YAML, or a zip of it with its files. Raises ScenarioError."""
    data, members = unzip(data) if is_zip(data) else (data, {})
    if len(data) > MAX_BYTES:
        raise file_error(None, f"It is larger than the limit for a scenario, {MAX_BYTES // MEGABYTE} MB.")
    try:
        root = parse_yaml(decode_text(data))
    except NotTextError as error:
        raise file_error(None, str(error)) from None
    if not isinstance(root.content, dict):
        raise file_error(root.line, "A scenario is a YAML file of “key: value” lines, such as “title: …”.")
    return Manuscript(root, members)


def read_scenario(data: bytes, model: type[M]) -> M:
    """Raises ScenarioError. A large file takes seconds, so call this off the event loop."""
    return open_scenario(data).read(model)


def _check_format(root: Node, model: type[BaseModel]) -> None:
    """A newer file would otherwise be refused for each of its new keys, which hides the cause."""
    known = model.model_fields.get("format")
    node, name = root.follow(["format"])
    if known is None or not isinstance(known.default, int) or name != "format":
        return
    node.guess = True  # "1" in quotes is format 1 too
    if isinstance(node.content, str) and NUMBER.fullmatch(node.content) and float(node.content) > known.default:
        newer = f"This scenario is in format {node.content}, and this White Cell reads up to format {known.default}."
        raise file_error(node.line, f"{newer} Upgrade White Cell to play it.")


def _reread(root: Node, error: ErrorDetails) -> bool:
    """Where the model wants text, `1984` is text; a refused blank was left out; and `BLUE` is `blue`."""
    node, _ = root.follow(error["loc"])
    if error["type"] == "literal_error" and error["loc"][-1:] != ("[key]",) and isinstance(node.content, str):
        same = [word for word in _allowed(error) if word.lower() == node.content.lower()]
        if same and node.content not in same:
            node.content = same[0]
            return True
    if not node.guess or node.omitted or error["type"] in ("extra_forbidden", "missing"):
        return False
    if node.content == "" and node.key_line:
        node.omitted = True
        return True
    if error["type"] == "string_type":
        node.guess = False
        return True
    return False


def _problems(root: Node, model: type[BaseModel], errors: Sequence[ErrorDetails]) -> list[Problem]:
    # A file for another rule set is wrong everywhere, for one reason.
    errors = [e for e in errors if e["loc"] == ("rules",) and e["type"] == "literal_error"] or errors
    found: dict[tuple[int, str, str], None] = {}
    misspelt = {
        (*error["loc"][:-1], _closest(str(error["loc"][-1]), _keys_at(model, error["loc"][:-1])))
        for error in errors[: 10 * MAX_PROBLEMS]
        if error["type"] == "extra_forbidden"
    }
    for error in errors[: 10 * MAX_PROBLEMS]:
        if error["type"] != "missing" or error["loc"] not in misspelt:
            node, name = root.follow(error["loc"])
            found[node.key_line or node.line, _where(node), _sentence(error, node, name, model)] = None
    return capped([Problem(where, message) for _, where, message in sorted(found, key=lambda entry: entry[0])])


def _sentence(error: ErrorDetails, node: Node, name: str, model: type[BaseModel]) -> str:
    kind, keys, context = error["type"], error["loc"], error.get("ctx", {})
    subject = quote(name)
    if kind == "missing" or node.omitted:
        return f"{quote(str(keys[-1]))} is missing."
    if kind == "extra_forbidden":
        known = _keys_at(model, keys[:-1])
        if node.content == "" and not _closest(name, known):
            return f"{subject} is not a key here. If it is part of the text before it, put that text in quotes."
        return f"{subject} is not a key here. {_choices(name, known)}"
    if kind == "literal_error" and keys == ("rules",) and isinstance(node.content, str):
        return f"This scenario says that it is for {quote(node.content)}, and the game is {_allowed(error)[0]}."
    if kind in ("literal_error", "enum"):
        given = name if keys[-1:] == ("[key]",) or not isinstance(node.content, str) else node.content
        return f"{quote(given)} is not allowed here. {_choices(given, _allowed(error))}"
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


def _allowed(error: ErrorDetails) -> list[str]:
    return re.split(r", | or ", error["ctx"]["expected"].replace("'", ""))


def _keys_at(model: type[BaseModel], path: Iterable[str | int]) -> list[str]:
    models = [model]
    for key in path:
        fields = [field for m in models for name, field in m.model_fields.items() if key == (field.alias or name)]
        models = [inner for field in fields for inner in _models_in(field.annotation)] or models
    keys = dict.fromkeys(field.alias or name for m in models for name, field in m.model_fields.items())
    return sorted(keys, key=lambda key: key == "injects")  # last, as in a file


def _models_in(annotation: Any) -> Iterator[type[BaseModel]]:
    if arguments := get_args(annotation):
        for argument in arguments:
            yield from _models_in(argument)
    elif isinstance(annotation, type) and issubclass(annotation, BaseModel):
        yield annotation


def _closest(word: str, choices: Sequence[str]) -> str:
    return most_like(word[:80], choices, 70, str.casefold) or ""


def _choices(word: str, choices: Sequence[str]) -> str:
    if closest := _closest(word, choices):
        return f"Did you mean “{closest}”?"
    return f"Use {'one of: ' if len(choices) > 1 else ''}{', '.join(choices)}."
