"""The scenario's papers, which each person reads in private and at their own pace."""

from abc import ABC, abstractmethod
from typing import Annotated

from engine.core.cards import Button, Remediable, card, said
from engine.core.fields import Arg
from engine.core.panels import MOST_BUTTONS
from engine.core.people import Viewer
from engine.core.play import AnyPlay
from engine.core.refusal import counted
from engine.core.verbs import ALWAYS, SEATED, Verb
from engine.parts import Part


class Reading(Verb):
    """The scenario's papers that are yours to read: the background, your side's plan, and the audiences."""

    verb = "reading"
    aliases = ("read",)
    who = SEATED
    stages = ALWAYS
    question = True
    number: Annotated[int | None, Arg("Which", bare=True, low=1)] = None

    def apply(self, play: AnyPlay) -> None:
        papers = ReadingPart.of(play).papers(play, play.actor)
        if self.number is None:
            lines = [[f"{number}. ", said(title)] for number, (title, _) in enumerate(papers, 1)]
            buttons = [Button(label=str(number), command=f"reading {number}") for number in range(1, len(papers) + 1)]
            rest = "For the rest, type: reading NUMBER" if len(papers) > MOST_BUTTONS else None
            more = rest if papers else "The scenario has no papers for you."
            play.reply(card("Your reading", *lines, footer=more, buttons=buttons[:MOST_BUTTONS]), "reading")
            return
        if self.number > len(papers):
            raise Remediable(
                f"You have {counted(len(papers), 'paper')}.", [Button(label="Your reading", command="reading")]
            )
        title, text = papers[self.number - 1]
        onward = [Button(label="Next paper", command=f"reading {self.number + 1}")] if self.number < len(papers) else []
        play.reply(card(said(title), said(text), buttons=onward), "reading")


class ReadingPart(Part, ABC):
    verbs = (Reading,)

    @abstractmethod
    def papers(self, play: AnyPlay, viewer: Viewer) -> list[tuple[str, str]]:
        """The titles and texts that this viewer may read. Each reader numbers only their own."""
