"""Where people's commands come in, and the one place that turns errors into replies."""

import asyncio
import contextlib
import logging
import random
from collections import Counter, deque
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import replace
from time import monotonic

from bot.files import uploads
from bot.files.uploads import Upload
from bot.host.commands import clashes, forms, questions, reopening
from bot.host.commands.dispatcher import Dispatcher, Outcome, event_key, reply
from bot.host.commands.drafts import Drafts
from bot.host.commands.refusals import HANDED_BACK, Refusals
from bot.host.commands.stash import Stash
from bot.host.delivery.parcels import Packer
from bot.host.messages import DECLINED, STASHED, Answer, Command, OpenForm, Origin, read_press
from engine.core import limits
from engine.core.cards import said
from engine.core.fields import Values
from engine.core.parser import plain, split_verb, without_root
from engine.core.refusal import Refusal
from engine.store.database import StorageError
from engine.store.rows import Conflict
from engine.store.store import Store

log = logging.getLogger(__name__)

TRIES = 10
"""How often a command is run afresh when another process changes its game first."""


class Reception:
    def __init__(self, store: Store, desk: Dispatcher, packer: Packer, now: Callable[[], float]) -> None:
        self._store = store
        self._dispatcher = desk
        self._packer = packer
        self._stash = Stash(store, now)
        self._forms = forms.Forms(self._stash, Drafts(store, now))
        self._refusals = Refusals(packer, self._stash, self._forms)
        self._recent: deque[tuple[float, str]] = deque()
        self._recent_of = Counter[str]()

    async def typed(self, origin: Origin, text: str, attached: Sequence[Upload] = ()) -> Answer:
        """A slash command's text, or a DM."""

        async def read() -> Command:
            verb, rest = split_verb(text)
            if not verb and attached:
                raise Refusal(
                    "Say what the file is for, in the same message: new RULES or reload for a scenario, "
                    "load-injects for an inject list, or handout to=SIDE."
                )
            return Command(verb=verb or "help", text=rest, message=without_root(text), typed=True)

        return await self._receive(origin, read, attached, typed=text)

    async def filled(self, origin: Origin, verb: str, values: Values, attached: Sequence[Upload] = ()) -> Answer:
        """A command whose fields the adapter has apart already, so that nothing in them is read as grammar."""

        async def read() -> Command:
            return Command(verb=verb, values=_tidied(values))

        return await self._receive(origin, read, attached)

    async def opened(self, origin: Origin, verb: str, about: Values) -> Answer:
        """A verb's form as the game now fills it in, for someone who goes back to a draft. Nothing is carried out."""

        async def read() -> Command:
            return Command(verb=verb, values=_tidied(about), wants_form=True)

        return await self._receive(origin, read)

    async def pressed(self, origin: Origin, payload: str) -> Answer:
        """A button, by the payload that `press_payload` gave it."""
        if payload.endswith(f"|{DECLINED}"):
            return await self._refusals.declined(origin)

        async def read() -> Command:
            table_id, button = read_press(payload)
            if button.command.startswith(STASHED):
                command = await self._stash.get(origin, button.command.removeprefix(STASHED))
            else:
                verb, rest = split_verb(button.command)
                command = Command(table_id=table_id, verb=verb, text=rest, prompt=button.prompt)
            command.wants_form, command.ask_first = button.form, not button.confirmed
            return command

        return await self._receive(origin, read)

    async def submitted(self, origin: Origin, token: str, values: Values, attached: Sequence[Upload] = ()) -> Answer:
        """A form. Give every field that was shown, the empty ones too; a person is their mention."""

        async def read() -> Command:
            command = await self._stash.get(origin, token)
            command.values.update(_tidied(values))
            command.wants_form, command.ask_first = False, True
            if reopening.take_own_fields(command) and command.form:
                return await self._forms.afresh(origin, command, command.form)
            return command

        typed = "\n".join(text for texts in values.values() for text in texts if text)
        return await self._receive(origin, read, attached, typed, token)

    async def saved(self, origin: Origin, token: str, values: Values, attached: Sequence[Upload] = ()) -> OpenForm:
        """Keep one page of a form that is shown in several, and return the form so far. May raise a `Refusal`."""
        command = await self._stash.get(origin, token)
        if command.form is None:
            raise Refusal("That form has closed. Open it again.")
        command.values.update(_tidied(values))
        command.form.values = command.values
        attachments, files = uploads.accept(attached)
        command.attachments += attachments
        if values or attached:
            command.wants_form = False
            await self._stash.put(origin, command, files, token)
            if command.sent is None or forms.has_later_words(command):
                await self._forms.hold(origin, command)
        return OpenForm(token, command.form)

    async def _receive(
        self,
        origin: Origin,
        read: Callable[[], Awaitable[Command]],
        attached: Sequence[Upload] = (),
        typed: str = "",
        token: str = "",
    ) -> Answer:
        """`token` is that of the form which was sent, if one was."""
        command: Command | None = None
        files: dict[str, bytes] = {}
        unsaved = False
        try:
            try:
                command = await read()
                if command.once:
                    origin = replace(origin, event_id=f"once:{command.once}")
                else:
                    self._count(origin)
                attachments, files = uploads.accept(attached)
                command.attachments += attachments
                outcome = await self._run(origin, forms.to_run(command), files)
                if outcome is None and forms.has_later_words(command):
                    raise Refusal(forms.SENT_ALREADY)
            except Refusal as refusal:
                if command is None and token:
                    return await self._refusals.say(origin, "", str(refusal), [("You wrote", said(typed))])
                return await self._refusals.answer(origin, refusal, command, files, typed)
            if outcome is None and command.once:
                return await self._refusals.say(origin, command.table_id, "That question is answered already.")
            if outcome is None:
                return Answer(duplicate=True)
            platform, site = origin.person.platform, origin.site
            await self._forms.close(origin, command, token)
            receipt = clashes.receipt(command, "Saved as you chose.")
            replies = [*outcome.replies, reply(receipt)] if receipt else outcome.replies
            parcels = [
                await self._packer.pack(outcome.table, each, platform, site, origin.progress) for each in replies
            ]
            answer = Answer(parcels, carried_out=True)
            return await self._go_on(origin, command, answer) if command.then else answer
        except StorageError as error:
            log.error("A command failed. %s", error)
            unsaved = True
            sorry = "I cannot use my database just now, so that may not have been saved. Check status, then try again."
        except Exception:
            log.exception("A command in game %s failed", (command and command.table_id[:20]) or "(none)")
            sorry = "Something went wrong on my side, and it is in the operator's log. Check status, then try again."
        wrote = forms.written_fields(command) if command else []
        if command and wrote:
            with contextlib.suppress(StorageError):
                await self._stash.put(origin, command, files)  # the draft refers to its files
                await self._forms.hold(origin, command)
        shown = typed if token else typed[: HANDED_BACK.stop]
        answer = await self._refusals.say(origin, "", sorry, wrote or [("You wrote", said(shown))])
        answer.unsaved = unsaved
        return answer

    async def _go_on(self, origin: Origin, command: Command, answer: Answer) -> Answer:
        """The next command of a message that held several. A refusal stops the rest, and hands them back."""

        async def read() -> Command:
            return questions.next_command(command)

        rest = await self._receive(origin, read)
        return replace(rest, replies=[*answer.replies, *rest.replies])

    async def _run(self, origin: Origin, command: Command, files: dict[str, bytes]) -> Outcome | None:
        """None if this event has been carried out before."""
        event_id = event_key(origin)
        for tried in range(TRIES):
            if event_id and await self._store.has_seen(event_id):
                return None
            try:
                return await self._dispatcher.run(origin, command, files)
            except Conflict:
                await asyncio.sleep(random.uniform(0, 0.01 * tried))  # noqa: S311
            except Refusal:
                # A redelivery that waited behind its twin is refused by the rules, and must stay silent too.
                if event_id and await self._store.has_seen(event_id):
                    return None
                raise
        raise Refusal("The game was too busy to take that. Send it again.")

    def _count(self, origin: Origin) -> None:
        if not origin.interactive:
            return
        now = monotonic()
        while self._recent and self._recent[0][0] < now - 1:
            _, key = self._recent.popleft()
            self._recent_of[key] -= 1
            if not self._recent_of[key]:
                del self._recent_of[key]
        if self._recent_of[origin.person.key] >= limits.COMMANDS_A_SECOND:
            raise Refusal(f"That is more than {limits.COMMANDS_A_SECOND} commands a second. Wait a moment.")
        self._recent.append((now, origin.person.key))
        self._recent_of[origin.person.key] += 1


def _tidied(values: Values) -> Values:
    return {name: [plain(text) for text in texts] for name, texts in values.items()}
