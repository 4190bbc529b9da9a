"""An action that is brought back and rewritten is a new one, unless the S3 says that it is the same."""

from copy import copy

from engine.rules.iwx.planning import rotation
from engine.rules.iwx.planning.action import Action, changes_in
from engine.rules.iwx.view import IwxPlay


def after_an_edit(play: IwxPlay, action: Action) -> None:
    """A new action has no earlier result, and takes its presenter's turn and a place under the cap."""
    original = action.original
    if original is None:
        return
    if not changes_in(original.plan, action.plan) or (play.actor.chief and not action.rewritten):
        count_as_the_same(play, action)
    elif not action.rewritten:
        original.counted_against = copy(action.counted_against)
        action.rewritten, action.ongoing, action.level = True, False, None
        action.counted_against, action.in_rotation = None, False


def count_as_the_same(play: IwxPlay, action: Action) -> None:
    if original := action.original:
        original.plan = action.plan.model_copy(deep=True)
        if action.rewritten:
            rotation.uncount(play.state, action)
            action.rewritten, action.ongoing, action.level = False, original.ongoing, original.level
            action.counted_against, action.in_rotation = original.counted_against, True


def restore(play: IwxPlay, action: Action) -> None:
    """It is withdrawn, and goes back among the past actions as it was."""
    if action.original:
        action.plan, action.picked = action.original.plan, []
        count_as_the_same(play, action)
