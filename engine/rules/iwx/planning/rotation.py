"""Rulebook 2.2.3.1.2: nobody presents again until every teammate has, counting from when each joined."""

from engine.rules.iwx.planning.action import Action
from engine.rules.iwx.state import State
from engine.rules.iwx.view import IwxPlay


def waiting_their_turn(play: IwxPlay, action: Action) -> list[str]:
    """The teammates who have had fewer actions than its presenter, leaving this action aside."""
    if action.in_rotation or not play.options.rotation:
        return []
    ahead, presenter = play.state.ahead, action.presenter

    def lead_over(teammate: str) -> int:
        this_one = teammate in (action.counted_against or ())
        return ahead.get(presenter, {}).get(teammate, 0) - this_one - ahead.get(teammate, {}).get(presenter, 0)

    return [teammate for teammate in play.table.team(action.side) if teammate != presenter and lead_over(teammate) > 0]


def count(play: IwxPlay, action: Action) -> None:
    """An action counts once, when it first gets a verdict."""
    if action.counted_against is None:
        action.in_rotation = not waiting_their_turn(play, action)
        action.counted_against = [person for person in play.table.team(action.side) if person != action.presenter]
        _add(play.state, action, 1)


def next_in_turn(play: IwxPlay, action: Action) -> str:
    """Its presenter if it is their turn, or else the teammate who has had the fewest."""
    candidates = [action.presenter, *waiting_their_turn(play, action)]
    return min(candidates, key=lambda one: len(waiting_their_turn(play, action.model_copy(update={"presenter": one}))))


def hand_over(play: IwxPlay, action: Action, presenter: str) -> None:
    """The action, and its count, pass to another presenter."""
    counted = action.counted_against is not None
    uncount(play.state, action)
    action.presenter = presenter
    if counted:
        count(play, action)


def uncount(state: State, action: Action) -> None:
    _add(state, action, -1)
    action.counted_against, action.in_rotation = None, False


def _add(state: State, action: Action, amount: int) -> None:
    tally = state.ahead.setdefault(action.presenter, {})
    for teammate in action.counted_against or ():
        tally[teammate] = tally.get(teammate, 0) + amount


def take_over(state: State, old: str, new: str) -> None:
    """A replacement has the old player's place in the rotation."""
    if old in state.ahead:
        state.ahead[new] = state.ahead.pop(old)
    for tally in state.ahead.values():
        if old in tally:
            tally[new] = tally.pop(old)
    for action in (*state.actions.values(), *state.past.values()):
        if action.counted_against:
            action.counted_against = [new if person == old else person for person in action.counted_against]
