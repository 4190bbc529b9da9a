"""Two people changed one field. The second sees both texts, and chooses."""

import secrets
from collections.abc import Awaitable, Callable, Sequence

from bot.host.commands.reopening import is_typed
from bot.host.messages import STASHED, Command
from engine.core.cards import Button, Card, Text, card, italic, said
from engine.core.edits import Clash, is_blank
from engine.core.fields import Spec
from engine.core.forms import Decision, Form

KIND = "clash"
"""Not a refusal, which a page or a modal would show inside the form, where there is no room for the buttons."""


async def question(
    command: Command, form: Form, clashes: Sequence[Clash], stash: Callable[[Command], Awaitable[str]]
) -> Card:
    """About the first clash. Each button sends the form again, so the next clash, or a newer one, is asked in turn."""
    clash, others = clashes[0], [other.spec.label for other in clashes[1:]]
    spec, buttons, once = clash.spec, [], secrets.token_hex(10)
    for label, keep_mine in (("Keep mine", True), ("Keep theirs", False)):
        decided = {**form.decided, spec.name: Decision(theirs=clash.theirs, keep_mine=keep_mine)}
        chosen = command.model_copy(update={"form": form.model_copy(update={"decided": decided}), "once": once})
        buttons.append(Button(label=label, command=STASHED + await stash(chosen)))
    if is_typed(spec) and spec.kind in ("text", "long") and not (is_blank(clash.mine) or is_blank(clash.theirs)):
        decided = {**form.decided, spec.name: Decision(theirs=clash.theirs, keep_mine=True)}
        values = {**command.values, spec.name: _both(clash)}
        both = command.model_copy(update={"form": form.model_copy(update={"decided": decided}), "values": values})
        buttons.append(Button(label="Combine them", command=STASHED + await stash(both), form=True))
    return card(
        f"Someone else changed this meanwhile: {spec.label}",
        "Nothing from your form is saved yet. Once you choose, your other changes are saved too.",
        f"Still to choose after this: {', '.join(others)}." if others else None,
        fields=[("Theirs, saved now", _shown(spec, clash.theirs)), ("Mine", _shown(spec, clash.mine))],
        footer="Which should it be?",
        buttons=buttons,
        tone="warning",
    )


def receipt(command: Command, words: str) -> Card | None:
    """For someone who had to choose, with each text that was not chosen, so that it can still be copied."""
    if command.form is None or not command.form.decided:
        return None
    fields: list[tuple[str, Text]] = []
    for spec in filter(is_typed, command.form.fields):
        if decision := command.form.decided.get(spec.name):
            whose, texts = ("theirs", decision.theirs) if decision.keep_mine else ("mine", command.values[spec.name])
            fields.append((f"{spec.label} ({whose}, not chosen)", said("\n".join(texts).strip())))
    return card(None, words, fields=fields)


def _both(clash: Clash) -> list[str]:
    if clash.spec.many:
        return list(dict.fromkeys(line for text in (*clash.theirs, *clash.mine) for line in text.splitlines()))
    return [("\n\n" if clash.spec.kind == "long" else " / ").join([*clash.theirs, *clash.mine])]


def _shown(spec: Spec, texts: Sequence[str]) -> Text:
    labels = {choice.value: choice.label for choice in spec.choices}
    return italic("(empty)") if is_blank(texts) else said("\n".join(labels.get(text, text) for text in texts))
