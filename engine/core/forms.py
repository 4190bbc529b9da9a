"""A verb's form, the same on every platform."""

from collections.abc import Sequence

from pydantic import BaseModel

from engine.core.fields import Choice, Spec, Values, items_of
from engine.core.verbs import Hints, Verb

FILES = "files"
_LONGEST_NUMBER_MENU = 25


class Decision(BaseModel):
    """Which of two texts to keep. It holds only while the other one stays as it was shown."""

    theirs: list[str]
    keep_mine: bool


class Form(BaseModel):
    """Show a field with choices as a menu, a `person` as a picker, and `many` texts as one box with one a line."""

    verb: str
    title: str
    fields: list[Spec]
    submit_label: str = "Send"
    values: Values = {}
    """Starting values. Those with no field to show them say what the form is about, and are sent along unchanged."""
    about: Values = {}
    """What the form was asked for with, such as an action's id. Asking with these again opens it afresh."""
    saved: Values = {}
    """What the game held when the form opened, for the fields that it edits."""
    suggested: Values = {}
    """Starting values that nobody has chosen or saved."""
    decided: dict[str, Decision] = {}
    restored: list[str] = []
    """The fields that start with what their user left unsent before."""
    seat: str = ""
    """The game and the side from which it was opened."""


def form_of(verb: type[Verb], specs: Sequence[Spec], given: Values, hints: Hints) -> Form:
    fields = [
        _with_menu(spec, hints.choices.get(spec.name) or _menu(spec), hints.values.get(spec.name, []))
        for spec in specs
        # A word that the button already gave, such as an action's id, is what the form is about.
        if (spec.in_form or spec.name in hints.also)
        and not (spec.kind == "word" and any(given.get(spec.name, ())))
        and (not hints.only or spec.name in hints.only)
    ]
    fields += hints.extra
    if verb.takes_files and (not hints.only or FILES in hints.only):
        fields.append(Spec(name=FILES, label=verb.takes_files, kind="file", many=True))
    about = {name: texts for name, texts in given.items() if any(texts)}
    shown = {spec.name for spec in fields}
    starting = {name: texts for name, texts in hints.values.items() if name in shown or name not in hints.saved}
    given = {name: texts for name, texts in given.items() if name in shown or name in about}
    return Form(
        verb=verb.verb,
        title=hints.title or verb.caption(),
        submit_label=verb.submit_label,
        fields=fields,
        values={**starting, **given},
        about=about,
        saved={name: texts for name, texts in hints.saved.items() if name in shown},
        suggested={name: texts for name, texts in starting.items() if name in shown and texts != hints.saved.get(name)},
    )


def _with_menu(spec: Spec, choices: list[Choice], starting: Sequence[str]) -> Spec:
    """A menu offers what it starts with. Otherwise it would open empty, and come back as if it had been cleared."""
    offered = {choice.value.casefold() for choice in choices}
    items = [item for text in starting for item in items_of(spec, text)] if choices else []
    more = [Choice(value=item, label=item) for item in items if item.casefold() not in offered]
    return spec.model_copy(update={"choices": [*choices, *more]})


def _menu(spec: Spec) -> list[Choice]:
    if spec.kind == "flag":
        return [Choice(value="yes", label="Yes"), Choice(value="no", label="No")]
    bounded = spec.kind == "number" and not spec.many
    if bounded and spec.low is not None and spec.high is not None and spec.high - spec.low < _LONGEST_NUMBER_MENU:
        sign = "+" if spec.low < 0 else ""
        numbers = range(spec.low, spec.high + 1)
        return [Choice(value=str(number), label=f"{number:{sign}}" if number else "0") for number in numbers]
    return spec.choices
