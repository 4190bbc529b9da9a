"""What someone wrote in a form and did not get sent. It is offered to them alone, when they next open that form."""

import hashlib
import json
from collections.abc import Callable

from pydantic import TypeAdapter

from bot.host.commands import reopening
from bot.host.messages import Command, Origin
from engine.core import edits
from engine.core.forms import Form
from engine.store.store import Store

MOST_DRAFTS = 5
"""Of one form. Someone may have several proposals half written, and is offered the newest first."""
_DRAFTS = TypeAdapter(list[Command])


class Drafts:
    def __init__(self, store: Store, now: Callable[[], float]) -> None:
        self._store = store
        self._now = now

    async def keep(self, origin: Origin, command: Command) -> None:
        """Picks from menus are not worth offering again by themselves, so a draft has some typed words."""
        if command.form and not origin.keeps_drafts and reopening.typed_in(command.form, command.values):
            await self._replace(origin, command, command.form, [command])
        else:
            await self.drop(origin, command)

    async def drop(self, origin: Origin, command: Command) -> None:
        if command.form:
            await self._replace(origin, command, command.form, [])

    async def offer(self, origin: Origin, command: Command, form: Form) -> None:
        """Start a form with the newest draft that agrees with all that it was asked for with."""
        given = [spec for spec in form.fields if spec.name in form.about]
        for draft in await self._read(origin, _token(origin, command.table_id, form)):
            own = edits.written(draft.form, draft.values) if draft.form else {}
            agrees = all(edits.alike(spec, own[spec.name], form.about[spec.name]) for spec in given if spec.name in own)
            if draft.form and agrees:
                reopening.mark_restored(form, reopening.carry_over(form, draft.form, draft.values))
                command.draft = draft.draft
                command.attachments += [file for file in draft.attachments if file not in command.attachments]
                return

    async def _read(self, origin: Origin, token: str) -> list[Command]:
        return _DRAFTS.validate_json(await self._store.stashed(token, origin.person.key) or "[]")

    async def _replace(self, origin: Origin, command: Command, form: Form, newest: list[Command]) -> None:
        token = _token(origin, command.table_id, form)
        before = await self._read(origin, token)
        after = [*newest, *(draft for draft in before if draft.draft != command.draft)][:MOST_DRAFTS]
        if after != before:
            body, files = _DRAFTS.dump_json(after).decode(), [file.hash for one in after for file in one.attachments]
            await self._store.stash(token, origin.person.key, self._now(), body, command.table_id, files)


def _token(origin: Origin, table_id: str, form: Form) -> str:
    """One form is one verb about one thing, from one seat. It is longer than a button's token can be."""
    subject = {name: " ".join(texts).casefold().split() for name, texts in reopening.subject_of(form).items()}
    key = json.dumps([origin.person.key, table_id, form.seat, form.verb, subject], sort_keys=True)
    return f"draft:{hashlib.sha256(key.encode()).hexdigest()}"
