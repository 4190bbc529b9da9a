"""Private messages and alliances (chapter V, D). Only the two sides and control hear of either."""

from typing import Annotated

from engine.core import notices
from engine.core.cards import Button, Card, card, said
from engine.core.fields import Arg, Choice, Values, pick
from engine.core.play import AnyPlay
from engine.core.refusal import Refusal
from engine.core.verbs import Hints
from engine.rules.cyberwar.ordering import SideVerb, draft_for, side_choices
from engine.rules.cyberwar.view import Game, View, deciders, only_computers

NOBODY = "none"


class Message(SideVerb):
    """Send a private message to another side. Control can read it."""

    verb = "message"
    aliases = ("tell",)
    heading = "Message a side"
    menu_group = "diplomacy"
    to: Annotated[str, Arg("To", kind="word", bare=True, recipients=True)]
    text: Annotated[str, Arg("Message", kind="long", bare=True)]

    @classmethod
    def closed(cls, view: View) -> str | None:
        if view.seat and not view.seat.features.messages:
            return "This game is played without private messages."
        return super().closed(view)

    @classmethod
    def hints(cls, play: AnyPlay, given: Values) -> Hints:
        return Hints({"to": side_choices(play.view.seat.rivals)})

    def apply(self, play: Game) -> None:
        seat = draft_for(play).seat
        to = pick("The side", self.to.rstrip(":,"), seat.rivals)
        answer = [Button(label="Reply", command=f"message {seat.side}", style="primary")]
        letter = card(f"Message from {seat.side.upper()}", said(self.text), buttons=answer, tone=seat.side)
        play.tell(notices.side(to), letter, "message", {"from": seat.side, "text": self.text})
        copy = card(None, [play.table.who(play.me), f" wrote to {to.upper()}: ", said(self.text)], tone=seat.side)
        play.tell(notices.side(seat.side), copy, "copy")
        deaf = " It is a computer player, and does not read messages." if only_computers(play, to) else ""
        play.reply(f"Sent to {to.upper()}.{deaf}")


class Ally(SideVerb):
    """Offer or accept a secret alliance with one side. `ally none` ends it.

    Two allies win together if they own every server between them. Only in a game with `alliances=yes`.
    """

    verb = "ally"
    heading = "Alliance"
    menu_group = "diplomacy"
    side: Annotated[str, Arg("With", kind="word", bare=True)]

    @classmethod
    def closed(cls, view: View) -> str | None:
        if view.seat and not view.seat.features.alliances:
            return "This game is played without alliances. They need alliances=yes, and three sides or six."
        return super().closed(view)

    @classmethod
    def hints(cls, play: AnyPlay, given: Values) -> Hints:
        return Hints({"side": [*side_choices(play.view.seat.rivals), Choice(value=NOBODY, label="Nobody")]})

    def apply(self, play: Game) -> None:
        seat = draft_for(play).seat
        us, former = seat.side, seat.player.courting
        them = pick("The side", self.side, [*seat.rivals, NOBODY])
        if them == (former or NOBODY):
            raise Refusal("You have no alliance or offer to end." if not former else "You have offered that already.")
        if them != NOBODY and only_computers(play, them):
            raise Refusal(f"{them.upper()} is a computer player, and makes no alliances.")
        seat.player.courting = "" if them == NOBODY else them
        if seat.ally:
            play.state.players[former].courting = ""
            _tell_both(play, us, former, card(None, f"{us.upper()} has ended its alliance with {former.upper()}."))
        elif former:
            _tell_both(play, us, former, card(None, f"{us.upper()} has withdrawn its offer to {former.upper()}."))
        if them in seat.suitors:
            _tell_both(play, us, them, card(None, f"{us.upper()} and {them.upper()} are now allies.", tone="good"))
        elif them != NOBODY:
            words = [play.table.who(*deciders(play, them), ping=True), f": {us.upper()} offers you a secret alliance."]
            accept = Button(label="Accept", command=f"ally {us}", style="good")
            play.tell(notices.side(them), card(None, words, buttons=[accept], tone=us), "alliance")
            play.tell(notices.side(us), card(None, f"You have offered {them.upper()} an alliance."), "alliance")


def _tell_both(play: Game, one: str, other: str, news: Card) -> None:
    for side in (one, other):
        play.tell(notices.side(side), news, "alliance")
