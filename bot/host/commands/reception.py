"""Where people's commands come in, and the one place that turns errors into replies."""

import asyncio
import logging
import random
import secrets
from collections import deque
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import replace
from time import monotonic

from bot.files import uploads
from bot.files.uploads import Upload
from bot.host.commands import questions
from bot.host.commands.dispatcher import Dispatcher, Outcome, event_key, reply
from bot.host.commands.which_game import WhichGame
from bot.host.delivery.parcels import Packer
from bot.host.messages import STASHED, Answer, Command, OpenForm, Origin, read_press
from engine.core import limits
from engine.core.cards import Button, Remediable, Text, card, joined, said
from engine.core.fields import Values
from engine.core.machine import NeedsConfirming, NeedsForm
from engine.core.parser import plain, split_verb, without_root
from engine.core.readings import WhichReading
from engine.core.refusal import Refusal
from engine.store.database import StorageError
from engine.store.rows import Conflict
from engine.store.store import Store

log = logging.getLogger(__name__)

TRIES = 10
"""How often a command is run afresh when another process changes its game first."""
MOST_GAME_BUTTONS = 20
HANDED_BACK = range(40, 6_001)
"""Lengths of typed text worth giving back after a refusal: a slash command's text vanishes once it is sent."""


class Reception:
    def __init__(self, store: Store, desk: Dispatcher, packer: Packer, now: Callable[[], float]) -> None:
        self._store = store
        self._dispatcher = desk
        self._packer = packer
        self._now = now
        self._recent: deque[tuple[float, str]] = deque()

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

        async def read() -> Command:
            table_id, button = read_press(payload)
            if button.command.startswith(STASHED):
                command = await self._stashed(origin, button.command.removeprefix(STASHED))
                command.form = None
            else:
                verb, rest = split_verb(button.command)
                command = Command(table_id=table_id, verb=verb, text=rest, prompt=button.prompt)
            command.wants_form, command.ask_first = button.form, not button.confirmed
            return command

        return await self._receive(origin, read)

    async def submitted(self, origin: Origin, token: str, values: Values, attached: Sequence[Upload] = ()) -> Answer:
        """A form. Give every field that was shown, the empty ones too; a person is their mention."""

        async def read() -> Command:
            command = await self._stashed(origin, token)
            command.values.update(_tidied(values))
            command.wants_form, command.ask_first = False, True
            return command

        return await self._receive(origin, read, attached, typed="\n".join(t for ts in values.values() for t in ts))

    async def saved(self, origin: Origin, token: str, values: Values, attached: Sequence[Upload] = ()) -> OpenForm:
        """Keep one page of a form that is shown in several, and return the form so far. May raise a `Refusal`."""
        command = await self._stashed(origin, token)
        if command.form is None:
            raise Refusal("That form has closed. Open it again.")
        command.values.update(_tidied(values))
        command.form.values = command.values
        attachments, files = uploads.accept(attached)
        command.attachments += attachments
        return OpenForm(await self._stash(origin, command, files, token), command.form)

    async def _receive(
        self, origin: Origin, read: Callable[[], Awaitable[Command]], attached: Sequence[Upload] = (), typed: str = ""
    ) -> Answer:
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
                outcome = await self._run(origin, command, files)
            except Refusal as refusal:
                return await self._refuse(origin, refusal, command, files, typed)
            if outcome is None and command.once:
                return await self._answer(origin, command.table_id, "That question is answered already.")
            if outcome is None:
                return Answer(duplicate=True)
            platform, site = origin.person.platform, origin.site
            answer = Answer([await self._packer.pack(outcome.table, each, platform, site) for each in outcome.replies])
            return await self._go_on(origin, command, answer) if command.then else answer
        except StorageError as error:
            log.error("A command failed. %s", error)
            unsaved = True
            sorry = "I cannot use my database just now, so that may not have been saved. Check status, then try again."
        except Exception:
            log.exception("A command in game %s failed", (command and command.table_id[:20]) or "(none)")
            sorry = "Something went wrong on my side, and it is in the operator's log. Check status, then try again."
        answer = await self._answer(origin, "", sorry, [("You wrote", said(typed[: HANDED_BACK.stop]))])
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

    async def _refuse(
        self, origin: Origin, refusal: Refusal, command: Command | None, files: dict[str, bytes], typed: str
    ) -> Answer:
        table_id, words = command.table_id if command else "", str(refusal)
        if command is not None and isinstance(refusal, WhichReading):
            return await self._ask_which(origin, refusal, command, files)
        if not origin.interactive:
            return await self._answer(origin, table_id, words)
        if command is not None and isinstance(refusal, NeedsForm):
            asking = command.model_copy(update={"text": "", "values": refusal.form.values, "form": refusal.form})
            token = await self._stash(origin, asking, files)
            button = Button(label="Open the form", command=STASHED + token, form=True, style="primary")
            answer = await self._answer(origin, table_id, words, buttons=[button])
            answer.form = OpenForm(token, refusal.form)
            return answer
        if command is not None and isinstance(refusal, NeedsConfirming):
            token = await self._stash(
                origin, command.model_copy(update={"prompt": refusal.prompt, "typed": False}), files
            )
            button = Button(label="Yes, go ahead", command=STASHED + token, confirmed=True, style="danger")
            return await self._answer(origin, table_id, words, buttons=[button], kind="confirm")
        buttons: list[Button] = []
        fields: list[tuple[str, Text]] = []
        if isinstance(refusal, Remediable):
            buttons += refusal.buttons
        elif command is not None and isinstance(refusal, WhichGame):
            for game in refusal.games[:MOST_GAME_BUTTONS]:
                token = await self._stash(origin, command.model_copy(update={"table_id": game.id}), files)
                buttons.append(Button(label=game.name, command=STASHED + token, confirmed=not command.ask_first))
        elif command is not None and command.form:
            texts = [spec for spec in command.form.fields if spec.kind in ("text", "long")]
            fields = [(spec.label, said("\n".join(command.values.get(spec.name, ())))) for spec in texts]
            token = await self._stash(origin, command, files)
            buttons.append(Button(label="Back to the form", command=STASHED + token, form=True, style="primary"))
        elif command is not None and command.once:
            fields = [("Not done", said("\n".join([command.message, *command.then])))]
        elif len(typed) in HANDED_BACK and origin.channel:
            fields = [("You wrote", said(typed))]
        return await self._answer(origin, table_id, words, fields, buttons)

    async def _ask_which(
        self, origin: Origin, question: WhichReading, command: Command, files: dict[str, bytes]
    ) -> Answer:
        buttons = []
        for label, meant in questions.answers_to(question, command) if origin.interactive else ():
            token = await self._stash(origin, meant, files)
            buttons.append(Button(label=label, command=STASHED + token, confirmed=not command.ask_first))
        lines = questions.question_lines(question, whole=origin.program or not origin.interactive)
        return await self._answer(origin, command.table_id, joined(lines, "\n"), buttons=buttons)

    async def _answer(
        self,
        origin: Origin,
        table_id: str,
        words: Text,
        fields: Sequence[tuple[str, Text]] = (),
        buttons: Sequence[Button] = (),
        kind: str = "refusal",
    ) -> Answer:
        notice = reply(card(None, words, fields=fields, buttons=buttons, tone="warning"), kind)
        parcel = await self._packer.pack(None, notice, origin.person.platform)
        parcel.table_id = table_id
        return Answer([parcel])

    async def _stash(self, origin: Origin, command: Command, files: dict[str, bytes], token: str = "") -> str:
        for digest, data in files.items():
            await self._store.keep_file(digest, data)
        token = token or secrets.token_hex(10)
        attached = [file.hash for file in command.attachments]
        await self._store.stash(
            token, origin.person.key, self._now(), command.model_dump_json(), command.table_id, attached
        )
        return token

    async def _stashed(self, origin: Origin, token: str) -> Command:
        body = await self._store.stashed(token, origin.person.key)
        if body is None:
            raise Refusal("That form or button has expired, or is someone else's. Type status for fresh ones.")
        return Command.model_validate_json(body)

    def _count(self, origin: Origin) -> None:
        if not origin.interactive:
            return
        now = monotonic()
        while self._recent and self._recent[0][0] < now - 1:
            self._recent.popleft()
        if sum(key == origin.person.key for _, key in self._recent) >= limits.COMMANDS_A_SECOND:
            raise Refusal(f"That is more than {limits.COMMANDS_A_SECOND} commands a second. Wait a moment.")
        self._recent.append((now, origin.person.key))


def _tidied(values: Values) -> Values:
    return {name: [plain(text) for text in texts] for name, texts in values.items()}
