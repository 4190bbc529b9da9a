"""What passes from one person to another when the seats change."""

from engine.rules.iwx.planning import action_cards, rotation
from engine.rules.iwx.preparing import reading
from engine.rules.iwx.scenario import SIDES
from engine.rules.iwx.view import IwxPlay


def seated(play: IwxPlay, person: str) -> None:
    """Whoever leaves a side leaves it the floor, and their actions pass to its first player."""
    state, table = play.state, play.table
    state.leaders = {side: leader for side, leader in state.leaders.items() if leader in table.team(side)}
    for hearing in state.hearings.values():
        if hearing.spokesperson == person and table.people[person].side != hearing.opponents:
            hearing.spokesperson = None
    for action in state.actions.values():
        hearing_of, team = state.hearing_of(action), table.team(action.side)
        if action.presenter not in team and team and not (hearing_of and hearing_of.settled):
            rotation.hand_over(play, action, team[0])
            action_cards.show(play, action)
            if hearing_of and (case := hearing_of.case_of(action.side)):
                case.presenter = team[0]
    for side in SIDES if play.game.stage == "lobby" else ():
        if table.team(side) and side not in state.packed:
            state.packed.append(side)
            reading.post_pack(play, side)


def replaced(play: IwxPlay, old: str, new: str) -> None:
    state = play.state
    rotation.take_over(state, old, new)
    state.leaders = {side: new if leader == old else leader for side, leader in state.leaders.items()}
    for action in (*state.actions.values(), *state.past.values()):
        if action.presenter == old:
            action.presenter = new
            if action.id in state.actions:
                action_cards.show(play, action)
    for rival in filter(None, (hearing.rival for hearing in state.hearings.values())):
        rival.presenter = new if rival.presenter == old else rival.presenter
