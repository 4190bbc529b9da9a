"""What the sender of a command that was not carried out is shown: a form, a question, or their own words back."""

from collections.abc import Mapping, Sequence

from bot.host.commands import clashes, questions
from bot.host.commands.dispatcher import reply
from bot.host.commands.forms import Forms
from bot.host.commands.stash import Stash
from bot.host.commands.which_game import WhichGame
from bot.host.delivery.parcels import Packer
from bot.host.messages import DECLINED, STASHED, Answer, Command, Origin
from engine.core.cards import Button, Card, Remediable, Text, card, code, joined, said
from engine.core.edits import NeedsChoosing, NothingToSave
from engine.core.machine import WHERE_ARE_WE, NeedsConfirming, NeedsForm
from engine.core.readings import WhichReading
from engine.core.refusal import Refusal

MOST_GAME_BUTTONS = 20
HANDED_BACK = range(40, 6_001)
"""Lengths of typed text worth giving back after a refusal: a slash command's text vanishes once it is sent."""


def _spelled_out(refusal: Refusal) -> list[tuple[str, Text]]:
    """A script cannot press a remedy, so it is given the command."""
    remedies = refusal.buttons if isinstance(refusal, Remediable) else ()
    return [(button.label, code(button.command)) for button in remedies if button != WHERE_ARE_WE]


class Refusals:
    def __init__(self, packer: Packer, stash: Stash, forms: Forms) -> None:
        self._packer = packer
        self._stash = stash
        self._forms = forms

    async def answer(
        self, origin: Origin, refusal: Refusal, command: Command | None, files: Mapping[str, bytes], typed: str
    ) -> Answer:
        table_id, words = command.table_id if command else "", str(refusal)
        if command is not None and isinstance(refusal, WhichReading):
            return await self._ask_which(origin, refusal, command, files)
        if not origin.interactive:
            return await self.say(origin, table_id, words, _spelled_out(refusal))
        if command is not None and isinstance(refusal, NeedsForm):
            opened = await self._forms.open(origin, command, refusal.form, files)
            button = Button(label="Open the form", command=STASHED + opened.token, form=True, style="primary")
            answer = await self.say(origin, table_id, words, buttons=[button])
            answer.form = opened
            return answer
        if command is not None and isinstance(refusal, NeedsConfirming):
            confirmed = command.model_copy(update={"prompt": refusal.prompt, "typed": False})
            token = await self._stash.put(origin, confirmed, files)
            await self._forms.hold(origin, command)
            button = Button(label="Yes, go ahead", command=STASHED + token, confirmed=True, style="danger")
            buttons = [button, Button(label="No, leave it", command=DECLINED)]
            return await self.say(origin, table_id, words, buttons=buttons, kind="confirm")
        buttons = list(refusal.buttons) if isinstance(refusal, Remediable) else []
        fields: list[tuple[str, Text]] = []
        if command is not None and isinstance(refusal, WhichGame):
            for game in refusal.games[:MOST_GAME_BUTTONS]:
                token = await self._stash.put(origin, command.model_copy(update={"table_id": game.id}), files)
                buttons.append(Button(label=game.name, command=STASHED + token, confirmed=not command.ask_first))
        elif command is not None and command.form:
            return await self.show(
                origin, table_id, *await self._about_a_form(origin, refusal, command, files, buttons)
            )
        elif command is not None and command.once:
            fields = [("Not done", said("\n".join([command.message, *command.then])))]
        elif len(typed) in HANDED_BACK and origin.channel:
            fields = [("You wrote", said(typed))]
        return await self.say(origin, table_id, words, fields, buttons)

    async def declined(self, origin: Origin) -> Answer:
        """Its key puts it in the place of the question."""
        notice = reply(card(None, "The game stays as it is.")).model_copy(update={"key": "declined"})
        return Answer([await self._packer.pack(None, notice, origin.person.platform)])

    async def _about_a_form(
        self, origin: Origin, refusal: Refusal, command: Command, files: Mapping[str, bytes], remedies: list[Button]
    ) -> tuple[Card, str]:
        """The card, and its kind."""
        if command.form and isinstance(refusal, NeedsChoosing):
            return await self._forms.ask_which_to_keep(origin, command, command.form, refusal, files), clashes.KIND
        if isinstance(refusal, NothingToSave):
            await self._forms.close(origin, command)
            return clashes.receipt(command, f"Theirs stays. {refusal}") or card(None, "That is saved already."), "note"
        content = await self._forms.hand_back(origin, command, str(refusal), files)
        content.buttons[:0] = remedies
        return content, "refusal"

    async def _ask_which(
        self, origin: Origin, question: WhichReading, command: Command, files: Mapping[str, bytes]
    ) -> Answer:
        buttons = []
        for label, meant in questions.answers_to(question, command) if origin.interactive else ():
            token = await self._stash.put(origin, meant, files)
            buttons.append(Button(label=label, command=STASHED + token, confirmed=not command.ask_first))
        await self._forms.hold(origin, command)
        lines = questions.question_lines(question, whole=origin.program or not origin.interactive)
        return await self.say(origin, command.table_id, joined(lines, "\n"), buttons=buttons)

    async def say(
        self,
        origin: Origin,
        table_id: str,
        words: Text,
        fields: Sequence[tuple[str, Text]] = (),
        buttons: Sequence[Button] = (),
        kind: str = "refusal",
    ) -> Answer:
        return await self.show(
            origin, table_id, card(None, words, fields=fields, buttons=buttons, tone="warning"), kind
        )

    async def show(self, origin: Origin, table_id: str, content: Card, kind: str) -> Answer:
        parcel = await self._packer.pack(None, reply(content, kind), origin.person.platform)
        parcel.table_id = table_id
        return Answer([parcel])
