"""Control speaks: injects and narration."""

import re
from collections.abc import Sequence
from typing import Annotated

from engine.core import notices
from engine.core.cards import card, said
from engine.core.fields import Arg, Choice, Values
from engine.core.play import AnyPlay
from engine.core.refusal import Refusal, did_you_mean, listed, quoted
from engine.core.verbs import ALWAYS, STAFF, Hints, Verb

_EVERYONE = ("all", "both", "everyone", "everybody")


def recipients(text: str, sides: Sequence[str]) -> list[str]:
    """The sides that `text` names. Only known aliases count: who gets a secret is never guessed."""
    named: list[str] = []
    for part in re.split(r"[,;/&+]|\band\b", text.lower()):
        word = re.sub(r"^team |[ -](teams?|sides?|cells?|players)$", "", part.strip())
        if word not in (*sides, *_EVERYONE):
            choices = [*sides, "all"]
            raise Refusal(
                f"Nothing was sent: {quoted(part)} is not a side.{did_you_mean(word, choices)} "
                f"Use {listed((f'to={choice}' for choice in choices), 'or')}."
            )
        named += sides if word in _EVERYONE else [word]
    return [side for side in sides if side in named]


class Inject(Verb):
    """Post an inject to one side, several or all."""

    verb = "inject"
    heading = "Post an inject"
    who = STAFF
    stages = ALWAYS
    takes_files = "Pictures or handouts"
    to: Annotated[str, Arg("To", "A side, or all.", kind="word", length=200)]
    text: Annotated[str, Arg("Inject", kind="long", bare=True)]

    @classmethod
    def hints(cls, play: AnyPlay, given: Values) -> Hints:
        sides = [Choice(value=side, label=f"{side.upper()} only") for side in play.game.sides]
        return Hints(choices={"to": [*sides, Choice(value="all", label="Everyone")]})

    def apply(self, play: AnyPlay) -> None:
        sides = recipients(self.to, play.game.sides)
        inject = card("Inject from control", said(self.text), attachments=play.attachments, tone="warning")
        if sides == play.game.sides:
            play.tell(notices.EVERYONE, inject, "inject", {"to": sides, "text": self.text})
        for side in sides:
            # Teams plan in their own rooms, so an inject for everyone goes there too.
            send = play.post if sides == play.game.sides else play.tell
            send(notices.side(side), inject, "inject", {"to": [side], "text": self.text})
        names = listed(side.upper() for side in sides)
        copy = card(None, [play.table.who(play.me), f" sent an inject to {names}: ", said(self.text)], tone="control")
        play.post(notices.CONTROL, copy, "copy")


class Narrate(Verb):
    """Tell the story to everyone."""

    verb = "narrate"
    who = STAFF
    stages = ALWAYS
    takes_files = "Pictures"
    text: Annotated[str, Arg("Narration", kind="long", bare=True)]

    def apply(self, play: AnyPlay) -> None:
        story = card("Narration", said(self.text), attachments=play.attachments, tone="control")
        play.tell(notices.EVERYONE, story, "narration", {"text": self.text})
