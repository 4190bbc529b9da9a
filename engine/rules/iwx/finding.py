"""Which action a command means. One that the speaker may not know of gets the same answer as one that is not there."""

import re
from typing import Annotated

from engine.core.fields import Arg, Choice
from engine.core.refusal import Refusal, listed
from engine.rules.iwx.state import Action, Hearing
from engine.rules.iwx.view import IwxPlay, View

_LABEL = r"(?:blue|red) +[0-9]+"
ActionId = Annotated[str, Arg("Action", "Its id, such as B1.", kind="word", bare=True, phrase=_LABEL, length=40)]
ActionIds = Annotated[list[str], Arg("Actions, in order", "Such as: R1 B1 B2", kind="word", bare=True, phrase=_LABEL)]
InHand = Annotated[
    str, Arg("Action", "By default, the one in hand.", kind="word", phrase=_LABEL, length=40, in_form=False)
]

NOTHING_IN_HAND = "No action is being heard just now. Type status to see where the game stands."


def _squeezed(text: str) -> str:
    return re.sub(r"[\s_-]", "", text.lower())


def action_named(play: IwxPlay, text: str) -> Action:
    known, word = play.view.actions, _squeezed(text)
    for action in known:
        if word in (action.id.lower(), action.hearing):
            return action
    yours = f" You can name {listed((action.id for action in known), 'or')}." if known else " There are none yet."
    raise Refusal(f"You have no action with that id.{yours}")


def hearing_named(play: IwxPlay, text: str) -> Hearing:
    """By its label in the engagement room or by its private id; with no text, the one in hand."""
    view, word = play.view, _squeezed(text)
    if not text:
        if view.hearing is None:
            raise Refusal(NOTHING_IN_HAND)
        return view.hearing
    key = next((action.hearing for action in view.actions if action.id.lower() == word), word)
    for hearing in view.hearings:
        if hearing.key == key:
            return hearing
    heard = f" So far: {listed(hearing.label for hearing in view.hearings)}." if view.hearings else ""
    raise Refusal(f"No action of that name has been presented this turn.{heard}")


def hearing_in_hand(play: IwxPlay, text: str) -> Hearing:
    hearing = hearing_named(play, text)
    if hearing is not play.state.hearing:
        raise Refusal(f"{hearing.label} is not the action in hand.")
    return hearing


def action_of(play: IwxPlay, hearing: Hearing) -> Action:
    return next(action for action in play.state.actions.values() if action.hearing == hearing.key)


def action_choices(actions: list[Action]) -> list[Choice]:
    return [Choice(value=action.id, label=f"{action.id}: {action.plan.title}"[:70]) for action in actions]


def needs_a_hearing(view: View) -> str | None:
    return None if view.hearing else NOTHING_IN_HAND
