"""Control speaks: injects and narration."""

from collections.abc import Sequence
from typing import Annotated, Literal

from engine.core import notices
from engine.core.cards import Button, Card, Line, Remediable, card, clipped, line, said
from engine.core.durations import spoken
from engine.core.fields import Arg, Choice, Spec, Values
from engine.core.injects import loading
from engine.core.injects.handouts import side_choices
from engine.core.injects.recipients import recipients
from engine.core.injects.sending import RECEIPT, by_name, receipt, send_copies
from engine.core.injects.sheet import InjectSheet
from engine.core.limits import LONGEST_MENU
from engine.core.media.kinds import DRAWN, MEDIA
from engine.core.media.mock_ups import objection
from engine.core.play import AnyPlay
from engine.core.refusal import Refusal, listed
from engine.core.roles import Recipient, as_written, recipient_name, roles_of, typed_recipients, vacancy
from engine.core.verbs import ALWAYS, STAFF, Hints, Verb

Medium = Literal["news", "social", "email", "order", "phone", "radio", "text", "letter", "visit"]
_DUE = r"[0-9]+ (?:s|secs?|seconds?|mins?|minutes?|h|hours?|days?)"


def voiced(heading: str, character: str) -> Line:
    """A narration's title, in a character's name if it has one."""
    return line(heading, [", from ", said(character)] if character else None)


class Inject(Verb):
    """Post an inject to one side, several or all, or to one role or person.

    With `from="Radio Côte"` it comes in that character's name, and with `medium=news` it looks like a news item.
    With `due=15m` it wants an answer, which you read beside what you `expected`.
    """

    verb = "inject"
    heading = "Inject"
    menu_group = "story"
    who = STAFF
    stages = ALWAYS
    takes_files = "Pictures or handouts"
    needs = (loading.ATTACHED_LIST,)
    to: Annotated[str, Arg("To", "A side, all, a role or a person.", kind="word", length=200, recipients=True)] = ""
    text: Annotated[str, Arg("Inject", kind="long", bare=True)] = ""
    from_: Annotated[str, Arg("From", "A character, such as Radio Côte.", length=200, words=6)] = ""
    title: Annotated[str, Arg("Title", length=200, in_form=False)] = ""
    type: Annotated[str, Arg("Type", "A challenge counts in the balance.", length=200, in_form=False, words=2)] = ""
    medium: Annotated[Medium | None, Arg("It comes as", also_prose=True)] = None
    due: Annotated[
        int, Arg("Answer within", "Such as 15m.", kind="duration", phrase=_DUE, also_prose=True, in_form=False)
    ] = 0
    expected: Annotated[str, Arg("Expected action", "For control only.", words=40, also_prose=True, in_form=False)] = ""
    objective: Annotated[str, Arg("Objective", kind="word", length=200, in_form=False, also_prose=True)] = ""

    @classmethod
    def specs(cls, play: AnyPlay | None) -> Sequence[Spec]:
        """An attached inject list needs no recipient or text: it leads to the loader's preview."""
        required = () if play and loading.draft_of(play) else ("to", "text")
        return [spec.model_copy(update={"required": spec.name in required}) for spec in super().specs(play)]

    @classmethod
    def hints(cls, play: AnyPlay, given: Values) -> Hints:
        media = [Choice(value=medium, label=words.capitalize()) for medium, words in MEDIA.items()]
        choices, asking = {"to": _recipient_choices(play), "medium": media}, ["due", "expected"]
        # Either form is one page on Discord.
        if any(given.get("due", ())):
            return Hints(choices, only=["to", "text", "from", *asking], also=asking)
        return Hints(choices)

    def apply(self, play: AnyPlay) -> None:
        if draft := loading.draft_of(play):
            loading.preview(play, draft)
            return
        copies = dict.fromkeys(typed_recipients(play, self.to), self.text)
        if reason := vacancy(play, copies):
            raise Remediable(
                f"Nothing was sent. {reason} Send it to the whole team, or give someone the role first.",
                [Button(label="Team roles", command="role")],
            )
        if self.medium in DRAWN and (reason := objection(play, self.from_)):
            raise Refusal(f"Nothing was sent: {reason} Invent another name.")
        inject = InjectSheet(
            title=self.title,
            text=self.text,
            sender=self.from_,
            kind=self.type,
            medium=self.medium or "",
            due=spoken(self.due, units=4) if self.due else "",
            expected=self.expected,
            objective=[self.objective.upper()] if self.objective else [],
        )
        send_copies(play, inject, copies, play.attachments, play.table.who(play.me))
        play.reply(receipt(inject, by_name(play, copies), play.attachments), RECEIPT)


def _recipient_choices(play: AnyPlay) -> list[Choice]:
    """The sides, and as many of their roles and people as a menu holds."""
    people = [person for person in play.table.people.values() if person.side and not person.is_computer]
    roles = [Recipient(side, *held) for side in play.game.sides for held in roles_of(play, side).items() if held[1]]
    others = [
        *(Choice(value=as_written(play, to), label=clipped(recipient_name(play, to), 75)) for to in roles),
        *(Choice(value=f"#{one.id}", label=clipped(f"{play.table.name_of(one.id)} alone", 75)) for one in people),
    ]
    sides = side_choices(play)
    return [*sides, *[one for one in others if len(one.value) <= 75][: max(0, LONGEST_MENU - len(sides))]]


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
