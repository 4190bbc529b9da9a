"""A form that opens again: the game's values as they are now, under the words that its user has not sent."""

from collections.abc import Sequence

from bot.host.messages import Command
from engine.core import edits
from engine.core.cards import Attachment
from engine.core.fields import Choice, Spec, Values, items_of
from engine.core.forms import FILES, Form

# No verb's field starts with an underscore.
ATTACHED = "_attached"
AFRESH = "_afresh"
_AFRESH = Spec(
    name=AFRESH,
    label="Start afresh?",
    help="This throws away your unsent text, and sends nothing.",
    kind="choice",
    choices=[Choice(value="yes", label="Yes, start afresh")],
)
_HASH = 16


def subject_of(form: Form) -> Values:
    """The values that the form does not show, which say what it is about."""
    shown = {spec.name for spec in form.fields}
    return {name: texts for name, texts in form.values.items() if name not in shown and not edits.is_blank(texts)}


def asked_with(form: Form, values: Values) -> Values:
    """What to give the verb, so that it opens the same form again with the same fields."""
    return {**{name: values.get(name, texts) for name, texts in form.about.items()}, **subject_of(form)}


def is_typed(spec: Spec) -> bool:
    return not spec.choices and spec.kind not in ("person", "file")


def typed_in(form: Form, values: Values) -> list[tuple[Spec, str]]:
    """The words that its user typed, field by field."""
    own = edits.written(form, values)
    specs = [spec for spec in form.fields if is_typed(spec) and not edits.is_blank(own.get(spec.name, ()))]
    return [(spec, "\n".join(own[spec.name])) for spec in specs]


def carry_over(form: Form, earlier: Form, values: Values) -> list[str]:
    """Put what was written in the earlier form into this one, and return the names of those fields.

    Each keeps the saved value that it was written over, so that a change made since is still noticed.
    """
    own, carried = edits.written(earlier, values), []
    for spec in form.fields:
        name, decision = spec.name, earlier.decided.get(spec.name)
        if name in own and (decision is None or decision.keep_mine):
            form.values[name] = _still_offered(spec, own[name])
            carried.append(name)
            if name in form.saved and name in earlier.saved:
                form.saved[name] = decision.theirs if decision else earlier.saved[name]
        elif name in earlier.saved or name in earlier.suggested:
            form.values[name] = form.suggested.get(name, form.saved.get(name, []))
    return carried


def _still_offered(spec: Spec, texts: list[str]) -> list[str]:
    """A pick that has left the menu could not be seen, and so could not be taken back."""
    if not spec.choices:
        return texts
    offered = {choice.value.casefold() for choice in spec.choices}
    whole = [text for text in texts if text.casefold() in offered]
    return whole or [item for text in texts for item in items_of(spec, text) if item.casefold() in offered]


def mark_restored(form: Form, names: Sequence[str]) -> None:
    """Say which fields start with unsent text. Where that hides the game's own, offer a way back to it."""
    form.restored = list(names)
    for spec in form.fields:
        if spec.name in names:
            spec.help = f"You left this unsent. {spec.help}".strip()
    if any(not edits.is_blank(form.suggested.get(name, form.saved.get(name, []))) for name in names):
        form.fields.append(_AFRESH)


def show_attachments(form: Form, attachments: Sequence[Attachment]) -> None:
    """No platform can start an upload box with files in it, so they are a menu from which any can be taken off."""
    place = next((index for index, spec in enumerate(form.fields) if spec.name == FILES), None)
    if attachments and place is not None:
        files = {file.hash[:_HASH]: file.name for file in attachments}
        choices = [Choice(value=value, label=name) for value, name in files.items()]
        about = "Take a file off this list to leave it out."
        menu = Spec(name=ATTACHED, label="Attached already", help=about, kind="choice", many=True, choices=choices)
        form.fields.insert(place, menu)
        form.values[ATTACHED] = form.suggested[ATTACHED] = list(files)


def take_own_fields(command: Command) -> bool:
    """Act on the fields that this module added, which the verb does not know. Returns whether to start afresh."""
    if ATTACHED in command.values and command.form:
        left_out = set(command.form.suggested.get(ATTACHED, ())) - set(command.values.pop(ATTACHED))
        command.attachments = [file for file in command.attachments if file.hash[:_HASH] not in left_out]
    return not edits.is_blank(command.values.pop(AFRESH, []))
