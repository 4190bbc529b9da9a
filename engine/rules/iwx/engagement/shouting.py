"""When in doubt, roll and shout (rulebook 2.6 and 2.6.2)."""

from typing import Annotated

from engine.core import notices
from engine.core.cards import bold, card, said
from engine.core.fields import Arg
from engine.core.verbs import Access, Verb
from engine.rules.iwx.engagement.hearing import enemy_of
from engine.rules.iwx.engagement.rolling import TableDice
from engine.rules.iwx.options import MODIFIER
from engine.rules.iwx.outcomes import sum_words
from engine.rules.iwx.scenario import Side
from engine.rules.iwx.view import IwxPlay

EVEN_CHANCE = 11
UMPIRES = Access("the lead, a deputy or the narrator", lambda viewer: viewer.lead or viewer.holds("narrator"))


class Shout(Verb):
    """Settle something that the rules do not cover: name a target, say what is at stake, and roll in the open."""

    verb = "shout"
    heading = "Roll and shout"
    menu_group = "scores and dice"
    who = UMPIRES
    target: Annotated[int, Arg("Target number", bare=True, low=3, high=18)]
    text: Annotated[str, Arg("What happens if it is reached", kind="long", bare=True)]
    modifier: Annotated[int, MODIFIER] = 0
    dice: TableDice = []

    def apply(self, play: IwxPlay) -> None:
        dice = play.roll(3, 6, "roll and shout", entered=self.dice if play.actor.control else ())
        total = sum(dice) + self.modifier
        reached = total >= self.target
        content = card(
            f"Roll and shout: {'it happens' if reached else 'it does not happen'}",
            said(self.text),
            [sum_words(dice, self.modifier), bold(str(total)), f" against {self.target}. The ruling is final."],
            tone="control",
        )
        data = {"text": self.text, "dice": dice, "total": total, "target": self.target, "reached": reached}
        play.tell(notices.EVERYONE, content, "shout", data)


class Toss(Verb):
    """Settle a disputed fact 50/50: 11 or more favours one side's reading, and 10 or less the other's."""

    verb = "toss"
    heading = "Settle it 50/50"
    menu_group = "scores and dice"
    who = UMPIRES
    text: Annotated[str, Arg("The point in dispute", kind="long", bare=True)]
    high: Annotated[Side, Arg("11 or more favours")] = "blue"

    def apply(self, play: IwxPlay) -> None:
        dice = play.roll(3, 6, "a 50/50 ruling")
        favours = self.high if sum(dice) >= EVEN_CHANCE else enemy_of(self.high)
        content = card(
            f"50/50: {favours.upper()}'s reading stands",
            said(self.text),
            [sum_words(dice), bold(str(sum(dice))), f", where {EVEN_CHANCE} or more favoured {self.high.upper()}."],
            "It stands for this game, whatever turns out to be true.",
            tone=favours,
        )
        play.tell(notices.EVERYONE, content, "toss", {"text": self.text, "dice": dice, "favours": favours})
