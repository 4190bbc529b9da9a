"""The verbs that give, change and send a side's orders."""

from typing import Annotated

from engine.core.cards import Button, Remediable
from engine.core.common import running
from engine.core.fields import Arg, Choice, Spec, Values
from engine.core.play import AnyPlay
from engine.core.refusal import Refusal, counted, listed
from engine.core.verbs import PLAYERS_OR_CHIEF, Hints, Verb
from engine.rules.cyberwar import menus
from engine.rules.cyberwar.network import SEATING
from engine.rules.cyberwar.notation import orders_meant
from engine.rules.cyberwar.ordering import (
    MENU_LENGTH,
    OrderVerb,
    SideVerb,
    draft_for,
    give_orders,
    keep,
    show_draft,
    side_choices,
)
from engine.rules.cyberwar.view import Game


class Acquire(OrderVerb):
    """Take a server next to your network, for 1 point and any surcharge. An empty one falls without a roll."""

    verb, example = "acquire", "R3, or: acquire R4 from R3 R5"


class Secure(OrderVerb):
    """Add 1 to the strength of your server, up to 4, for 1 point. It attacks and defends with that strength."""

    verb, example, label = "secure", "R1, or: secure R1 to 3", "Server"


class Research(OrderVerb):
    """Put points into defence, offence or exploitation. A track unlocks one effect at 4 points and another at 8."""

    verb, example, label = "research", "offence 2", "Track"
    aliases = ("invest",)


class Scan(OrderVerb):
    """Learn a node's owner, strength, intruders and links as the round begins, for 1 point and any surcharge."""

    verb, example = "scan", "P5"


class Exploit(OrderVerb):
    """Get into a server unseen, for 2 points and any surcharge. It earns you a point and carries your attacks.

    On a base, it shows you that side's whole network and copies its effects. Needs 4 exploitation research.
    """

    verb, example = "exploit", "P5"


class Manipulate(OrderVerb):
    """Acquire or exploit while posing as another side, for 2 points and any surcharge. Needs 4 offence research."""

    verb, example = "manipulate", "P5 as blue, or: manipulate exploit P5 as blue"
    rider = (Spec(name="disguise", label="Pose as", kind="word"), "as")


class Deny(OrderVerb):
    """Destroy a server, for 3 points and any surcharge. A side that loses its 1 and 2 is out.

    Needs 8 offence research.
    """

    verb, example = "deny", "P5"


class Implant(OrderVerb):
    """Weaken a server to strength 1 for this round, or plant ransomware on a base, for 3 points and any surcharge.

    Stacked on your attack along the same link, it pays no second surcharge. Needs 8 exploitation research.
    """

    verb, example = "implant", "P5, or: acquire P5 with implant"


class Expel(OrderVerb):
    """Roll to throw every intruder out of your server, or ransomware out of your base, for 2 points.

    Needs 4 defence research.
    """

    verb, example, label = "expel", "R3", "Server"


class Analyze(OrderVerb):
    """Find every intruder and mask in your network, and who attacked it last round, for 3 points.

    Needs 8 defence research.
    """

    verb = "analyze"
    aliases = ("analyse",)


class Support(OrderVerb):
    """Lend a server's strength to an attack, yours or another side's, for 1 point and any surcharge.

    Only in a game with `support=yes`.
    """

    verb, example = "support", "P5 for blue"
    rider = (Spec(name="partner", label="Whose attack", kind="word"), "for")


class Rebuild(OrderVerb):
    """Bring back a destroyed server in your own domain, for 3 points. Only in a game with `rebuilding=yes`."""

    verb, example, label = "rebuild", "R3", "Server"


class Pay(OrderVerb):
    """Give this round's points to whoever holds your base to ransom, and be free."""

    verb = "pay"


class DraftVerb(SideVerb):
    """Control may use it for a side whose players have dropped off."""

    who = PLAYERS_OR_CHIEF
    side: Annotated[str, Arg("Side", "For control, acting for a side.", kind="word")] = ""

    @classmethod
    def specs(cls, play: AnyPlay | None) -> list[Spec]:
        for_control = play is not None and not play.actor.side
        side, *others = super().specs(play)
        return [*others, side.model_copy(update={"in_form": for_control, "required": for_control})]

    @classmethod
    def hints(cls, play: AnyPlay, given: Values) -> Hints:
        return Hints({"side": side_choices(play.state.standing)})


class Orders(DraftVerb):
    """Add several orders at once, one a line or with semicolons: `acquire R1 R2; research offence; ready`.

    The orders are acquire, secure, research, scan, exploit, manipulate, deny, implant, expel, analyze, support, rebuild
    and pay. Any of them can start the message, without this verb. A bad one is named, and the good ones are kept.
    """

    verb = "orders"
    aliases = ("order",)
    heading = "Type orders"
    text: Annotated[str, Arg("Orders", "One a line, such as: acquire R1", kind="long", bare=True, notation=True)]

    def apply(self, play: Game) -> None:
        give_orders(play, draft_for(play, self.side), self.text)


class ShowDraft(DraftVerb):
    """Your orders so far, with their cost and odds, drawn on your board."""

    verb = "draft"
    heading = "My orders"
    question = True

    def apply(self, play: Game) -> None:
        show_draft(play, draft_for(play, self.side))


class Drop(DraftVerb):
    """Take orders out of your draft: `drop 2`, `drop R3`, `drop research` or `drop all`."""

    verb = "drop"
    aliases = ("cancel",)
    heading = "Drop orders"
    which: Annotated[list[str], Arg("Orders to drop", kind="long", bare=True, notation=True)]

    @classmethod
    def hints(cls, play: AnyPlay, given: Values) -> Hints:
        side = "".join(given.get("side", ())).lower()
        if not play.actor.side and not side:
            return super().hints(play, given)
        orders = [Choice(value=str(order), label=str(order)) for order in draft_for(play, side).orders]
        if not orders:
            raise Refusal("Your draft is empty.")
        return Hints({"which": [*orders[: MENU_LENGTH - 1], Choice(value="all", label="All of them")]})

    def apply(self, play: Game) -> None:
        draft = draft_for(play, self.side)
        dropped = draft.drop(orders_meant(draft, "\n".join(self.which)))
        if not dropped:
            raise Refusal("Say which order to drop, such as: drop 2")
        keep(play, draft, ready=False, note=f"Dropped: {'; '.join(map(str, dropped))}.")


class Ready(DraftVerb):
    """Your side's orders are final: the round resolves as soon as every side's are. `ready no` takes that back."""

    verb = "ready"
    aliases = ("done", "pass")
    ready: Annotated[bool, Arg("Ready", bare=True)] = True

    def caution(self, play: Game) -> str | None:
        draft = draft_for(play, self.side)
        if self.ready and not draft.seat.player.ready and any(menus.is_open(draft, verb) for verb in menus.VERBS):
            return f"You have {counted(draft.left, 'point')} left, and unspent points are lost."
        return None

    def apply(self, play: Game) -> None:
        draft = draft_for(play, self.side)
        if draft.seat.player.ready == self.ready:
            raise Refusal(f"{draft.side.upper()} is {'ready already' if self.ready else 'not ready yet'}.")
        keep(play, draft, ready=self.ready)


class Start(running.Start):
    """Start the game. If only RED and GREEN are seated, or only RED, BLUE and YELLOW, it is a game for that many."""

    def _smaller_game(self, play: Game) -> list[str]:
        seated = [side for side in play.game.sides if play.table.team(side)]
        return seated if seated != play.game.sides and tuple(seated) in SEATING.values() else []

    def caution(self, play: Game) -> str | None:
        sides = [side.upper() for side in self._smaller_game(play)]
        return f"Only {listed(sides)} are seated, so this starts a game for {len(sides)}." if sides else None

    def apply(self, play: Game) -> None:
        if sides := self._smaller_game(play):
            play.options = play.options.model_copy(update={"players": str(len(sides))})
            play.game.sides, play.game.options = sides, play.options.model_dump(mode="json")
        empty = [side.upper() for side in play.game.sides if not play.table.team(side)]
        if empty and (seated := len(play.game.sides) - len(empty)) in SEATING:
            raise Remediable(
                f"Nobody is on {listed(empty)} yet. Wait for them, or play with the {seated} sides that are here.",
                [
                    Button(label=f"Make it {seated} sides", command=f"options players={seated}", style="primary"),
                    Button(label="Add computer players", command="fill"),
                ],
            )
        super().apply(play)


VERBS: tuple[type[Verb], ...] = (
    *(Acquire, Secure, Research, Scan, Exploit, Manipulate, Deny, Implant, Expel, Analyze, Support, Rebuild, Pay),
    *(Orders, ShowDraft, Drop, Ready, Start),
)
