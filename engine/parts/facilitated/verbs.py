"""What anyone in a facilitated game can do: read the rules and their brief, and throw dice."""

import re
from typing import Annotated

from engine.core import limits, notices
from engine.core.cards import Button, card, said
from engine.core.common.running import Next
from engine.core.fields import Arg
from engine.core.play import AnyPlay
from engine.core.refusal import Refusal, quoted
from engine.core.verbs import ALWAYS, Access, Verb
from engine.parts.facilitated.turns import brief_card, notes_card
from engine.parts.facilitated.view import CastView
from engine.parts.sides import TEAMS_AND_STAFF, SidedVerb, WhichSide, side_meant

UMPIRES = Access("the lead, the facilitator or the umpire", lambda viewer: viewer.holds("facilitator", "umpire"))
LEADERS = Access(UMPIRES.words, lambda viewer: viewer.lead or UMPIRES.admits(viewer))
"""The umpires, and a lead who plays."""
MOST_FACES = 1000
_DICE = re.compile(r"([0-9]{0,4})d([0-9]{1,6}|%)([+-][0-9]{1,4})?")


class MoveOn(Next):
    __doc__ = Next.__doc__
    who = LEADERS


class Briefing(SidedVerb):
    """Read your side's brief and secret objectives again. Control can read any side's, and the facilitator's notes."""

    verb = "briefing"
    heading = "Our brief"
    who = TEAMS_AND_STAFF
    stages = ALWAYS
    question = True
    side: WhichSide = None

    @classmethod
    def closed(cls, view: CastView) -> str | None:
        return None if view.turn or view.viewer.control else "You get your brief when the game starts."

    def wants_form(self, play: AnyPlay) -> bool:
        return not (play.actor.side or self.side or play.view.has_notes)

    def apply(self, play: AnyPlay) -> None:
        if play.actor.side and self.side not in (None, play.actor.side):
            raise Refusal("You can read only your own side's brief.")
        if not (play.actor.side or self.side):
            briefs = Button(label="Read a side's brief", command="briefing", form=True)
            play.reply(notes_card(play).model_copy(update={"buttons": [briefs]}), "briefing")
            return
        side, view = side_meant(play, self.side), play.view
        if view.situation:
            play.reply(card(said(view.heading), said(view.situation), tone="control"), "briefing")
        content = brief_card(play, side, view.sides[side])
        play.reply(content if content.lines or content.fields else "This side has no brief.", "briefing")


class Throw(Verb):
    """Throw dice in the open, for anything that the rules do not cover. The throw goes on the record."""

    verb = "throw"
    heading = "Throw dice"
    who = TEAMS_AND_STAFF
    dice: Annotated[
        str, Arg("Dice", "Such as 2d6, d100 or 3d6+1.", kind="word", bare=True, phrase=r"\d*d\d+ ?[-+−–] ?\d+")
    ]
    why: Annotated[str, Arg("What for", kind="long", bare=True, length=300)] = ""

    def apply(self, play: AnyPlay) -> None:
        found = _DICE.fullmatch(typed := self.dice.replace(" ", ""))
        if not found:
            raise Refusal(f"I cannot read {quoted(self.dice)} as dice. Write them like 2d6, d100 or 3d6+1.")
        count, faces, bonus = int(found[1] or 1), int(found[2].replace("%", "100")), int(found[3] or 0)
        if not (1 <= count <= limits.DICE and 2 <= faces <= MOST_FACES):
            raise Refusal(f"You can throw 1 to {limits.DICE} dice, with 2 to {MOST_FACES:,} faces each.")
        dice = play.roll(count, faces, f"{play.table.name_of(play.me)}'s throw")
        total = sum(dice) + bonus
        workings = " + ".join(map(str, dice)) + (f" {'+' if bonus > 0 else '−'} {abs(bonus)}" if bonus else "")
        result = f"{workings} = {total}" if count > 1 or bonus else str(total)
        content = card(None, [play.table.who(play.me), f" threw {typed}: {result}."], said(self.why))
        play.tell(notices.EVERYONE, content, "throw", {"dice": dice, "total": total})
