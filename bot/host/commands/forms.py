"""A form from its opening to its end, so that none of its words is lost on the way."""

import contextlib
import secrets
from collections.abc import Mapping
from functools import partial

from bot.host.commands import clashes, reopening
from bot.host.commands.drafts import Drafts
from bot.host.commands.stash import Stash
from bot.host.messages import STASHED, Command, OpenForm, Origin
from engine.core import edits
from engine.core.cards import Button, Card, Text, card, said
from engine.core.forms import Form
from engine.core.refusal import Refusal
from engine.store.database import StorageError

KEPT = "Your words are kept. The form starts with them when you next open it."
SENT_ALREADY = "That form was sent already, without these words."


class Forms:
    def __init__(self, stash: Stash, drafts: Drafts) -> None:
        self._stash = stash
        self._drafts = drafts

    async def open(self, origin: Origin, command: Command, form: Form, files: Mapping[str, bytes]) -> OpenForm:
        """The form that the command needs, with what its user wrote in the one before it, or else left unsent."""
        earlier, carried = command.form, []
        asking = _unanswered(command).model_copy(update={"text": "", "form": form, "sent": None})
        asking.attachments = list(command.attachments)
        if earlier:
            shown = {spec.name for spec in form.fields}
            form.about = {
                name: given for name, given in form.about.items() if name in earlier.about or name not in shown
            }
            carried = reopening.carry_over(form, earlier, command.values)
            reopening.mark_restored(form, [name for name in carried if name in earlier.restored])
        was_sent = earlier is not None and not command.wants_form
        if was_sent:
            await self._drafts.drop(origin, command)
        if not carried:
            asking.draft = secrets.token_hex(8)
            await self._drafts.offer(origin, asking, form)
        reopening.show_attachments(form, asking.attachments)
        asking.values = form.values
        token = await self._stash.put(origin, asking, files)
        if was_sent and carried:
            await self._drafts.keep(origin, asking)
        return OpenForm(token, form)

    async def afresh(self, origin: Origin, command: Command, form: Form) -> Command:
        """Throw the draft away. Returns the command that opens the form without it."""
        await self._drafts.drop(origin, command)
        values = {**form.about, **reopening.subject_of(form)}
        return Command(
            table_id=command.table_id, verb=command.verb, values=values, prompt=command.prompt, wants_form=True
        )

    async def hold(self, origin: Origin, command: Command) -> None:
        """Its user has a page to go, or a question to answer, and may never do so."""
        if not command.wants_form:
            await self._drafts.keep(origin, command)

    async def hand_back(self, origin: Origin, command: Command, words: Text, files: Mapping[str, bytes]) -> Card:
        """A refusal, with all that was typed in the form."""
        fields = written_fields(command)
        if command.wants_form:  # it cannot be opened now
            return card(None, words, fields=fields, tone="warning")
        token = await self._stash.put(origin, _unanswered(command), files)
        await self._drafts.keep(origin, command)
        footer = KEPT if fields and not origin.keeps_drafts else None
        back = Button(label="Back to the form", command=STASHED + token, form=True, style="primary")
        return card(None, words, fields=fields, footer=footer, buttons=[back], tone="warning")

    async def ask_which_to_keep(
        self, origin: Origin, command: Command, form: Form, doubt: edits.NeedsChoosing, files: Mapping[str, bytes]
    ) -> Card:
        stash = partial(self._stash.put, origin, files=files)
        question = await clashes.question(_unanswered(command), form, doubt.clashes, stash)
        await self._drafts.keep(origin, command)
        return question

    async def close(self, origin: Origin, command: Command, token: str = "") -> None:
        """It is carried out. With its token, what it sent is noted, to tell a double press from later words."""
        with contextlib.suppress(StorageError, Refusal):  # the command is saved, and at worst its draft stays too
            await self._drafts.drop(origin, command)
            if token and command.form:
                stashed = await self._stash.get(origin, token)
                stashed.sent = edits.written(command.form, command.values)
                _forget_secret_picks(stashed, command.form)
                await self._stash.put(origin, stashed, {}, token)


def _forget_secret_picks(stashed: Command, form: Form) -> None:
    """The stash is kept under its sender's name, and a survey's answers must not be."""
    for name in (spec.name for spec in form.fields if spec.secret and spec.choices):
        for values in (stashed.values, stashed.sent, stashed.form.values if stashed.form else None):
            (values or {}).pop(name, None)


def written_fields(command: Command) -> list[tuple[str, Text]]:
    typed = reopening.typed_in(command.form, command.values) if command.form else []
    return [(spec.label, said(text)) for spec, text in typed]


def has_later_words(command: Command) -> bool:
    """Whether a form that was carried out before now holds words that it did not hold then."""
    if command.form is None or command.sent is None:
        return False
    typed = reopening.typed_in(command.form, command.values)
    return any(not edits.alike(spec, [text], command.sent.get(spec.name, [])) for spec, text in typed)


def to_run(command: Command) -> Command:
    """A form that opens again is asked for as it first was. `Forms.open` then puts its user's words back."""
    if command.form is None or not command.wants_form:
        return command
    return command.model_copy(update={"values": reopening.asked_with(command.form, command.values)})


def _unanswered(command: Command) -> Command:
    """It is no longer the answer to a question. Commands that wait for it still count from that answer."""
    return command.model_copy(update={"once": command.once if command.then else ""})
