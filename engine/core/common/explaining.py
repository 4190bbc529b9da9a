"""The rules on one screen, with their tables a press away."""

from collections.abc import Mapping
from typing import Annotated

from engine.core import menus
from engine.core.cards import Button, Card, bold, card, line, said
from engine.core.common.asking import Question
from engine.core.fields import Arg, pick
from engine.core.play import AnyPlay


def page_of(pages: Mapping[str, Card], topic: str, verb: str) -> Card:
    """One page, by default the first, with a button for each of the others."""
    shown = pick("The topic", topic, list(pages)) if topic else next(iter(pages))
    others = [
        Button(label=name.replace("-", " ").capitalize(), command=f"{verb} {name}") for name in pages if name != shown
    ]
    return pages[shown].model_copy(update={"buttons": [*others, *pages[shown].buttons]})


def _from_the_verbs(play: AnyPlay) -> Card:
    moves = [verb for verb in play.rules.verbs if menus.group_of(verb) not in menus.SHARED_GROUPS]
    lines = (line(bold(verb.caption()), f": {verb.summary().replace('`', '')}") for verb in moves)
    return card(play.rules.title, said(play.scenario.summary), *lines)


class Rules(Question):
    """The rules on one screen, with a button for each of their tables."""

    verb = "rules"
    public = True
    topic: Annotated[str, Arg("Topic", kind="word", bare=True, length=40)] = ""

    def apply(self, play: AnyPlay) -> None:
        pages = play.rules.manual(play.view) or {"basics": _from_the_verbs(play)}
        play.reply(page_of(pages, self.topic, self.verb), "rules", in_place=bool(self.topic))
