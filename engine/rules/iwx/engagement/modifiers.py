"""Roll modifiers, each with its reason, for now or for a later turn (rulebook 2.4.3.8.2 and 2.4.3.9.1)."""

from dataclasses import replace
from typing import Annotated

from engine.core import notices
from engine.core.cards import Button, Remediable, Text, card, said
from engine.core.fields import Arg
from engine.core.refusal import Refusal
from engine.core.verbs import STAFF, Access, Verb
from engine.parts.names import fold
from engine.rules.iwx.engagement import buttons
from engine.rules.iwx.engagement.hearing import CarriedModifier, Modifier
from engine.rules.iwx.finding import AnyAction, action_meant, action_named
from engine.rules.iwx.options import MODIFIER
from engine.rules.iwx.outcomes import signed
from engine.rules.iwx.planning.action import Action
from engine.rules.iwx.scenario import Side
from engine.rules.iwx.view import IwxPlay, progress_of

MOST_WAITING = 40
BENCH = Access("the judges, the narrator and the lead", lambda viewer: viewer.holds("judge", "narrator"))


def applying(play: IwxPlay, action: Action) -> list[Modifier]:
    turn, audience = play.state.turn, f" {fold(action.plan.audience)} "
    return [
        Modifier(value=kept.value, reason=kept.reason)
        for kept in play.state.modifiers
        if (kept.action == action.id and kept.turn <= turn)
        or (not kept.action and (kept.side, kept.turn) == (action.side, turn) and _aimed_at(kept, audience))
    ]


def _aimed_at(kept: CarriedModifier, audience: str) -> bool:
    return not kept.audience or f" {fold(kept.audience)}" in audience


def words(modifier: Modifier) -> Text:
    return [signed(modifier.value), [": ", said(modifier.reason)] if modifier.reason else None]


def _scope(kept: CarriedModifier) -> Text:
    if kept.action:
        return f"{kept.action}, from turn {kept.turn}"
    return [
        f"{kept.side.upper()}'s actions in turn {kept.turn}",
        [" aimed at ", said(kept.audience)] if kept.audience else None,
    ]


class AddModifier(Verb):
    """Give a roll modifier, with its reason. Players learn both when the target is announced.

    It is for the action in hand, or the one that you name. With `side=` it is for all of that side's actions in a
    turn, or those aimed at an `audience=`. With `turn=` it waits until then.
    """

    verb = "modifier"
    heading = "Add a modifier"
    menu_group = "scores and dice"
    who = BENCH
    value: Annotated[int, replace(MODIFIER, bare=True)]
    reason: Annotated[str, Arg("Reason", "Something that the scoresheets miss.", kind="long", bare=True, length=300)]
    action: AnyAction = ""
    turn: Annotated[int | None, Arg("In turn", "By default, this one.", low=1)] = None
    side: Annotated[Side | None, Arg("For all of a side's actions")] = None
    audience: Annotated[str, Arg("Only those aimed at", "Words in their audience.", length=100)] = ""

    def apply(self, play: IwxPlay) -> None:
        state = play.state
        turn = self.turn or state.turn + (state.step == 5)
        if not state.turn <= turn <= play.options.turns:
            raise Refusal(f"Turn {turn} is not one that is still to be played.")
        if not self.value or len(state.modifiers) >= MOST_WAITING:
            raise Remediable(
                f"A modifier is not 0, and at most {MOST_WAITING} can be waiting.",
                [Button(label="Modifiers waiting", command="modifiers")],
            )
        if self.audience and not self.side:
            raise Refusal("Say whose actions, with side=blue or side=red.")
        kept = CarriedModifier(value=self.value, reason=self.reason, side=self.side or "blue", turn=turn)
        if self.side:
            kept.audience = self.audience
        else:
            action = action_named(play, self.action, or_past=True) if self.action else action_meant(play, "")
            hearing = state.hearing_of(action) if action.id in state.actions else None
            if hearing and hearing.is_past("scoring") and turn == state.turn:
                raise Remediable(
                    f"{hearing.name} is announced. The lead can correct it, or this can be for a later turn.",
                    [buttons.to_correct(progress_of(play), hearing)] if play.actor.chief else [],
                )
            kept.action, kept.side = action.id, action.side
        state.modifiers.append(kept)
        entry = card(None, [play.table.who(play.me), " set a modifier for ", _scope(kept), ". ", words(kept)])
        play.tell(notices.CONTROL, entry, "modifier", kept.model_dump())


class Modifiers(Verb):
    """The modifiers that are waiting for a roll. `drop=N` takes one away."""

    verb = "modifiers"
    heading = "Modifiers waiting"
    menu_group = "scores and dice"
    who = STAFF
    undoable = False
    drop: Annotated[int | None, Arg("Drop", "Its number in the list.", low=1)] = None

    def apply(self, play: IwxPlay) -> None:
        waiting = play.state.modifiers
        if self.drop:
            if not BENCH.admits(play.actor) or self.drop > len(waiting):
                raise Refusal(f"There are {len(waiting)} waiting, and only {BENCH.words} can drop one.")
            gone = waiting.pop(self.drop - 1)
            dropped = card(None, [play.table.who(play.me), " dropped a modifier. ", words(gone)])
            play.tell(notices.CONTROL, dropped, "modifier-dropped")
        lines: list[Text] = [[f"{number}. ", _scope(kept), ". ", words(kept)] for number, kept in enumerate(waiting, 1)]
        drop = [Button(label="Drop one", command="modifiers", form=True)] if waiting else []
        play.reply(card("Modifiers waiting", *(lines or ["None."]), buttons=drop))
