"""Which action a command means. One that the speaker may not know of gets the same answer as one that is not there."""

from collections.abc import Callable, Iterable
from typing import Annotated

from engine.core.fields import Arg, Choice
from engine.core.refusal import Refusal, listed
from engine.parts.names import squeezed
from engine.parts.sides import FOR_SIDE, WHICH_SIDE
from engine.rules.iwx.engagement.hearing import Hearing
from engine.rules.iwx.planning.action import Action
from engine.rules.iwx.scenario import Side
from engine.rules.iwx.view import IwxPlay, View

_LABEL = r"(?:blue|red) +[0-9]+"
ACTION = Arg("Action", "Its id, such as B1.", kind="word", bare=True, phrase=_LABEL, length=40)
ActionId = Annotated[str, ACTION]
ActionIds = Annotated[list[str], Arg("Actions, in order", "Such as: R1 B1 B2", kind="word", bare=True, phrase=_LABEL)]
InHand = Annotated[
    str, Arg("Action", "By default, the one in hand.", kind="word", phrase=_LABEL, length=40, in_form=False)
]
AnyAction = Annotated[str, Arg("Action", "By default, the one in hand.", kind="word", phrase=_LABEL, length=40)]

ForSide = Annotated[Side | None, FOR_SIDE]
WhichSide = Annotated[Side | None, WHICH_SIDE]

NOTHING_IN_HAND = "No action is being heard just now."


def teammate(play: IwxPlay, text: str, side: Side) -> str:
    person = play.person(text)
    if person.side != side:
        raise Refusal(f"{person.name} is not on {side.upper()}. Name someone who is.")
    return person.id


def action_named(play: IwxPlay, text: str, *, or_past: bool = False) -> Action:
    view, word = play.view, squeezed(text)
    known = [*view.actions, *(view.past if or_past else ())]
    for action in known:
        if word in (action.id.lower(), action.hearing):
            return action
    yours = f" You can name {listed((action.id for action in known), 'or')}." if known else " There are none yet."
    raise Refusal(f"You have no action with that id.{yours}")


def action_meant(play: IwxPlay, text: str) -> Action:
    """For control: the one named, opened or not, or else the one in hand."""
    return action_named(play, text) if text else play.state.action_of(hearing_named(play, ""))


def hearing_named(play: IwxPlay, text: str) -> Hearing:
    """By its label in the engagement room or by its private id; with no text, the one in hand."""
    if not text:
        if (in_hand := play.state.hearing) is None:
            raise Refusal(NOTHING_IN_HAND)
        return in_hand
    view, word = play.view, squeezed(text)
    key = next((action.hearing for action in view.actions if action.id.lower() == word), word)
    for hearing in view.hearings:
        if any(case.key == key for case in hearing.cases):
            return hearing
    heard = f" So far: {listed(hearing.name for hearing in view.hearings)}." if view.hearings else ""
    raise Refusal(f"No action of that name has been presented this turn.{heard}")


def hearing_meant(play: IwxPlay, text: str, suits: Callable[[Hearing], bool]) -> Hearing:
    """The one named, or the one in hand. Side by side, if that does not suit, the only open hearing that does."""
    suitable = [hearing for hearing in play.state.live if suits(hearing)]
    if text or not suitable:
        return hearing_named(play, text)
    if len(suitable) > 1 and suitable[0] is not play.state.hearing:
        raise Refusal(f"Say which you mean: add {listed((hearing.aim.strip() for hearing in suitable), 'or')}.")
    return suitable[0]


def open_hearing(play: IwxPlay, text: str, suits: Callable[[Hearing], bool] = lambda hearing: False) -> Hearing:
    hearing = hearing_meant(play, text, suits)
    if hearing not in play.state.live:
        raise Refusal(f"{hearing.name} is not the action in hand.")
    return hearing


def action_choices(actions: Iterable[Action]) -> list[Choice]:
    return [Choice(value=action.id, label=f"{action.id}: {action.plan.title}"[:70]) for action in actions]


def needs_a_hearing(view: View) -> str | None:
    return None if view.live else NOTHING_IN_HAND
