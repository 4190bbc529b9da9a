"""A verb's form, the same on every platform."""

from collections.abc import Sequence

from pydantic import BaseModel

from engine.core.fields import Choice, Spec, Values
from engine.core.verbs import Hints, Verb

FILES = "files"
_LONGEST_NUMBER_MENU = 25


class Form(BaseModel):
    """Show a field with choices as a menu, a `person` as a picker, and `many` texts as one box with one a line."""

    verb: str
    title: str
    fields: list[Spec]
    values: Values = {}
    """Starting values. Those with no field to show them are sent along unchanged."""
    about: Values = {}
    """What the form was asked for with, such as an action's id. Asking with these again opens it afresh."""


def form_of(verb: type[Verb], specs: Sequence[Spec], given: Values, hints: Hints) -> Form:
    fields = [
        spec.model_copy(update={"choices": hints.choices.get(spec.name) or _menu(spec)})
        for spec in specs
        # A word that the button already gave, such as an action's id, is what the form is about.
        if (spec.in_form or spec.name in hints.also)
        and not (spec.kind == "word" and any(given.get(spec.name, ())))
        and (not hints.only or spec.name in hints.only)
    ]
    if verb.takes_files and not hints.only:
        fields.append(Spec(name=FILES, label=verb.takes_files, kind="file", many=True))
    title = verb.heading or verb.verb.capitalize()
    about = {name: texts for name, texts in given.items() if any(texts)}
    return Form(verb=verb.verb, title=title, fields=fields, values={**hints.values, **given}, about=about)


def _menu(spec: Spec) -> list[Choice]:
    if spec.kind == "flag":
        return [Choice(value="yes", label="Yes"), Choice(value="no", label="No")]
    bounded = spec.kind == "number" and not spec.many
    if bounded and spec.low is not None and spec.high is not None and spec.high - spec.low < _LONGEST_NUMBER_MENU:
        sign = "+" if spec.low < 0 else ""
        numbers = range(spec.low, spec.high + 1)
        return [Choice(value=str(number), label=f"{number:{sign}}" if number else "0") for number in numbers]
    return spec.choices
