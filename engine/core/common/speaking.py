"""Control speaks: injects and narration."""

from collections.abc import Sequence
from typing import Annotated

from engine.core import notices
from engine.core.cards import Card, Line, card, line, said
from engine.core.fields import Arg, Spec, Values
from engine.core.injects import loading
from engine.core.injects.handouts import side_choices
from engine.core.injects.recipients import recipients
from engine.core.injects.sending import RECEIPT, receipt, send
from engine.core.injects.sheet import InjectSheet
from engine.core.play import AnyPlay
from engine.core.refusal import listed
from engine.core.verbs import ALWAYS, STAFF, Hints, Verb


def voiced(heading: str, character: str) -> Line:
    """A narration's title, in a character's name if it has one."""
    return line(heading, [", from ", said(character)] if character else None)


class Inject(Verb):
    """Post an inject to one side, several or all.

    With `from="Radio Côte"` it comes in that character's name.
    """

    verb = "inject"
    heading = "Post an inject"
    menu_group = "story"
    who = STAFF
    stages = ALWAYS
    takes_files = "Pictures or handouts"
    needs = (loading.ATTACHED_LIST,)
    to: Annotated[str, Arg("To", "A side, or all.", kind="word", length=200, recipients=True)] = ""
    text: Annotated[str, Arg("Inject", kind="long", bare=True)] = ""
    from_: Annotated[str, Arg("From", "A character, such as Radio Côte.", length=200, words=6)] = ""
    title: Annotated[str, Arg("Title", length=200, in_form=False)] = ""
    type: Annotated[str, Arg("Type", "A challenge counts in the balance.", length=200, in_form=False, words=2)] = ""

    @classmethod
    def specs(cls, play: AnyPlay | None) -> Sequence[Spec]:
        """An attached inject list needs no recipient or text: it leads to the loader's preview."""
        required = () if play and loading.draft_of(play) else ("to", "text")
        return [spec.model_copy(update={"required": spec.name in required}) for spec in super().specs(play)]

    @classmethod
    def hints(cls, play: AnyPlay, given: Values) -> Hints:
        return Hints(choices={"to": side_choices(play)})

    def apply(self, play: AnyPlay) -> None:
        if draft := loading.draft_of(play):
            loading.preview(play, draft)
            return
        sides = recipients(self.to, play.game.sides, play.game.injects.aliases)
        inject = InjectSheet(title=self.title, text=self.text, sender=self.from_, kind=self.type)
        send(play, inject, dict.fromkeys(sides, self.text), play.attachments, play.table.who(play.me))
        play.reply(receipt(inject, dict.fromkeys(sides, self.text), play.attachments), RECEIPT)


class Narrate(Verb):
    """Tell the story to everyone, or with `to=blue` to one side alone.

    With `as="The mayor"` it is told in that character's name.
    """

    verb = "narrate"
    menu_group = "story"
    who = STAFF
    stages = ALWAYS
    takes_files = "Pictures"
    text: Annotated[str, Arg("Narration", kind="long", bare=True)]
    as_: Annotated[str, Arg("In the name of", "A character, such as The mayor.", length=200, words=6)] = ""
    to: Annotated[str, Arg("To", "By default, everyone.", kind="word", length=200, in_form=False, recipients=True)] = ""

    @classmethod
    def hints(cls, play: AnyPlay, given: Values) -> Hints:
        return Hints(choices={"to": side_choices(play)}, also=["to"])

    def apply(self, play: AnyPlay) -> None:
        if not self.told_in_private(play, self.text):
            play.tell(notices.EVERYONE, self._story(play, self.text), "narration", self._data(self.text))
            self.confirm_public(play)

    def confirm_public(self, play: AnyPlay) -> None:
        if self.to:
            play.reply("Told to everyone.", RECEIPT)

    def told_in_private(self, play: AnyPlay, text: str) -> bool:
        """If only some sides are named, tell them, and control."""
        sides = recipients(self.to, play.game.sides, play.game.injects.aliases) if self.to else play.game.sides
        if sides == play.game.sides:
            return False
        for side in sides:
            play.tell(notices.side(side), self._story(play, text), "narration", {**self._data(text), "to": [side]})
        names = listed(map(play.game.called, sides))
        copy = card(None, [play.table.who(play.me), f" told {names} alone: ", said(text)], tone="control")
        play.post(notices.CONTROL, copy, "copy")
        play.reply(card(None, f"Told to {names} alone:", said(text), fields=[("From", said(self.as_))]), RECEIPT)
        return True

    def _story(self, play: AnyPlay, text: str) -> Card:
        return card(voiced("Narration", self.as_), said(text), attachments=play.attachments, tone="control")

    def _data(self, text: str) -> dict[str, str]:
        return {"text": text, **({"as": self.as_} if self.as_ else {})}
