"""Control speaks: injects and narration."""

from collections.abc import Sequence
from typing import Annotated

from engine.core import notices
from engine.core.cards import Line, card, line, said
from engine.core.fields import Arg, Spec, Values
from engine.core.injects import loading
from engine.core.injects.handouts import side_choices
from engine.core.injects.recipients import recipients
from engine.core.injects.sending import send
from engine.core.injects.sheet import InjectSheet
from engine.core.play import AnyPlay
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
    who = STAFF
    stages = ALWAYS
    takes_files = "Pictures or handouts"
    needs = (loading.ATTACHED_LIST,)
    to: Annotated[str, Arg("To", "A side, or all.", kind="word", length=200)] = ""
    text: Annotated[str, Arg("Inject", kind="long", bare=True)] = ""
    from_: Annotated[str, Arg("From", "A character, such as Radio Côte.", length=200)] = ""
    title: Annotated[str, Arg("Title", length=200, in_form=False)] = ""
    type: Annotated[str, Arg("Type", "A challenge counts in the balance.", length=200, in_form=False)] = ""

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


class Narrate(Verb):
    """Tell the story to everyone.

    With `as="The mayor"` it is told in that character's name.
    """

    verb = "narrate"
    who = STAFF
    stages = ALWAYS
    takes_files = "Pictures"
    text: Annotated[str, Arg("Narration", kind="long", bare=True)]
    as_: Annotated[str, Arg("In the name of", "A character, such as The mayor.", length=200)] = ""

    def apply(self, play: AnyPlay) -> None:
        story = card(voiced("Narration", self.as_), said(self.text), attachments=play.attachments, tone="control")
        play.tell(notices.EVERYONE, story, "narration", {"text": self.text, **({"as": self.as_} if self.as_ else {})})
