"""What every order has in common: who may give it and when, and the verbs that either command uses."""

from collections.abc import Iterable, Sequence
from typing import Annotated, ClassVar, Literal

from engine.core import notices
from engine.core.cards import Button, card
from engine.core.fields import Arg, Choice
from engine.core.refusal import Refusal, listed
from engine.core.verbs import PLAYERS_OR_CHIEF, UNTIL_THE_END, Verb
from engine.rules.warloc import prompts, sequence, words
from engine.rules.warloc.chart import SIDES, Side
from engine.rules.warloc.reading import Batch, read_batch, take_counter
from engine.rules.warloc.state import ARMS, Arm, Phase
from engine.rules.warloc.view import ARM_OF, Game, View, commanders, seen_by

MOST_IN_A_MENU = 25


def not_in_command(view: View, side: Side, arm: Arm) -> str | None:
    if view.holds(side, arm):
        return None
    holders = listed(view.names[person] for person in view.commanders[side, arm])
    return f"{side.upper()}'s {arm} command is with {holders}. You can take both commands, to share it."


def not_now(view: View, verb: str, phases: Sequence[Phase]) -> str | None:
    now = words.PHASES[view.phase]
    if view.phase == "setup":
        return None if "setup" in phases else f"{verb} comes after the set-up. End your set-up first."
    if tuple(phases) == ("setup",):
        return "The set-up is over. Units now change hex by moving."
    if view.side not in (None, view.active):
        if view.decision and view.owner(view.decision.unit) == view.side:
            return undecided(view)
        return f"This is {view.active.upper()}'s {now}. You will be told when it is your turn (rule 4.0)."
    if view.phase in phases:
        return None
    wanted = next(phase for phase in phases if phase != "setup")
    if sequence.TURN.index(wanted) > sequence.TURN.index(view.phase):
        return f"This is {now}, and {verb} comes later in the turn (rule 4.0). End this phase first."
    return f"This is {now}: the time for {words.PHASES[wanted]} has passed this turn (rule 4.0)."


def undecided(view: View) -> str | None:
    if not (decision := view.decision):
        return None
    whose = view.owner(decision.unit).upper()
    return f"First {whose} must decide on {decision.unit}'s {decision.kind}."


def menu(labels: Iterable[tuple[str, str]]) -> list[Choice]:
    """Empty if there are too many for a menu, so that the form asks for the name instead."""
    choices = [Choice(value=value, label=label) for value, label in labels]
    return choices if len(choices) <= MOST_IN_A_MENU else []


def acting_side(view: View) -> Side:
    return view.side or view.active


def stand_in(play: Game, side: Side) -> None:
    """The lead may act for a player who has dropped off, and that side is told."""
    if play.actor.side is None:
        news = card(None, [play.table.who(play.me), f" gives an order for {side.upper()}."], tone="control")
        play.tell(notices.side(side), news, "stand-in")


class Order(Verb):
    """An order for one counter or, parted by semicolons or new lines, for several."""

    who = PLAYERS_OR_CHIEF
    phases: ClassVar[tuple[Phase, ...]]
    arm: ClassVar[Arm] = "land"

    @classmethod
    def closed(cls, view: View) -> str | None:
        waiting = undecided(view) if cls.arm == "land" else None
        return not_now(view, cls.verb, cls.phases) or waiting or not_in_command(view, acting_side(view), cls.arm)

    def text(self) -> str:
        """Its fields as one line of orders."""
        return " ".join(self.model_dump().values())

    def read(self, play: Game) -> tuple[Batch, Side, View]:
        """The orders, whose they are, and the map as that side knows it, even when the lead gives them."""
        batch, view = read_batch(self.verb, self.text()), play.view
        side = acting_side(view)
        if view.side is None and view.phase == "setup":
            side = view.owner(take_counter(view, batch.orders[0])[0])
        return batch, side, seen_by(play, side)


def finish_setting_up(play: Game, side: Side) -> None:
    state, view = play.state, play.view
    arms = [arm for arm in ARMS if view.holds(side, arm) and (side, arm) not in state.ready]
    state.ready += [(side, arm) for arm in arms]
    if play.table.hold:
        play.reply("You are ready. Someone has asked that the set-up run its full time, so you can still make changes.")
    elif len(state.ready) < len(SIDES) * len(ARMS):
        play.reply("You are ready. You can still make changes until everyone is.")


class Done(Verb):
    """End the phase: launch the sorties, stop moving or attacking, or issue the tasking order.

    `done turn` also passes over the rest of your phases this turn. In the set-up, `done` says that you are ready.
    """

    verb = "done"
    aliases = ("ready", "pass", "launch")
    heading = "End the phase"
    menu_group = "orders"
    who = PLAYERS_OR_CHIEF
    extent: Annotated[Literal["phase", "turn"], Arg("How much to end", bare=True)] = "phase"

    @classmethod
    def closed(cls, view: View) -> str | None:
        if view.phase != "setup":
            arm = ARM_OF[view.phase]
            return not_now(view, cls.verb, sequence.TURN) or undecided(view) or not_in_command(view, view.active, arm)
        if view.side is None:
            return "To end the set-up for both sides, move the game on."
        if not any(view.holds(side, arm) for side, arm in view.awaited()):
            return "You are ready already. The game begins when everyone is."
        return None

    def caution(self, play: Game) -> str | None:
        return prompts.left_undone(play.view)

    def apply(self, play: Game) -> None:
        view = play.view
        side = acting_side(view)
        stand_in(play, side)
        if view.phase == "setup":
            finish_setting_up(play, side)
        else:
            sequence.declare_done(play, [arm for arm in ARMS if self.extent == "turn" and view.holds(side, arm)])


class Command(Verb):
    """Take your side's land command, its air command or both. Teammates who have taken neither keep what is left."""

    verb = "command"
    heading = "Take a command"
    menu_group = "people"
    who = PLAYERS_OR_CHIEF
    stages = UNTIL_THE_END
    arm: Annotated[Literal["land", "air", "both"], Arg("Command", bare=True)]
    person: Annotated[str, Arg("Who, if not you", kind="person", bare=True, length=100)] = ""

    def apply(self, play: Game) -> None:
        person = play.person(self.person) if self.person else play.table.people[play.me]
        side = next((side for side in SIDES if side == person.side), None)
        if side is None or play.actor.side not in (None, side):
            raise Refusal(f"{person.name} is not on {'your' if play.actor.side else 'a'} side. Name a player who is.")
        before = {arm: commanders(play, side, arm) for arm in ARMS}
        play.state.commands[person.id] = [arm for arm in ARMS if self.arm in (arm, "both")]
        if self.arm == "both":
            # Sharing a command must not push out a teammate who held it without having asked for it.
            for other in {holder for holders in before.values() for holder in holders} - set(play.state.commands):
                if not play.table.people[other].is_computer:
                    play.state.commands[other] = [arm for arm in ARMS if other in before[arm]]
        fields = [(arm.capitalize(), play.table.who(*commanders(play, side, arm))) for arm in ARMS]
        buttons = [Button(label="What is mine to do?", command="status")]
        news = card(f"{side.upper()}'s commands", fields=fields, buttons=buttons, tone=side)
        play.tell(notices.EVERYONE, news, "commands")
