"""IWX, as the engine sees it."""

from collections.abc import Sequence

from engine.core.cards import Button, Picture
from engine.core.clock import Timer
from engine.core.people import Viewer
from engine.core.ruleset import RuleSet, Status
from engine.rules.iwx import (
    action_cards,
    arguing,
    corrections,
    debate,
    judging,
    narration,
    planning,
    rotation,
    running_order,
    status,
    steps,
    verdicts,
)
from engine.rules.iwx.calculator import QUESTIONS
from engine.rules.iwx.ground import hooks as ground
from engine.rules.iwx.ground.verbs import VERBS as GROUND_VERBS
from engine.rules.iwx.options import Options
from engine.rules.iwx.scenario import SIDES, Scenario
from engine.rules.iwx.sequence import STEP_TIMER
from engine.rules.iwx.state import State
from engine.rules.iwx.view import IwxPlay, View, board_picture, view_of


class Iwx(RuleSet[State, Scenario, Options, View]):
    name = "iwx"
    title = "IWX, the Information Warfighter Exercise"
    state_model = State
    scenario_model = Scenario
    options_model = Options
    questions = QUESTIONS
    judged = True
    usual_seats = ("judge", "s3-blue", "s3-red")
    changeable = tuple(name.replace("_", "-") for name in Options.model_fields)
    verbs = (
        planning.Propose,
        planning.Edit,
        planning.Pick,
        planning.Withdraw,
        planning.Ready,
        verdicts.Approve,
        verdicts.Defer,
        verdicts.Reject,
        verdicts.Verdict,
        running_order.Choose,
        running_order.Order,
        arguing.Argue,
        arguing.Post,
        arguing.Done,
        arguing.Admit,
        judging.Score,
        judging.Announce,
        judging.Roll,
        narration.Narrate,
        corrections.GiveFloor,
        corrections.Postpone,
        corrections.Reopen,
        corrections.Correct,
        *GROUND_VERBS,
    )

    def sides(self, scenario: Scenario, options: Options) -> list[str]:
        return list(SIDES)

    def set_up(self, scenario: Scenario, options: Options) -> State:
        return State()

    def start(self, play: IwxPlay) -> None:
        steps.open_turn(play)

    def advance(self, play: IwxPlay, skip: bool) -> None:
        steps.advance(play, skip)

    def advance_caution(self, view: View, skip: bool) -> str | None:
        return status.caution(view, skip)

    def alarm(self, play: IwxPlay, timer: Timer, seconds_left: int) -> None:
        if timer.name == STEP_TIMER:
            steps.warn(play, seconds_left)
        for hearing in [hearing for hearing in play.state.hearings.values() if hearing.timer == timer.name]:
            if seconds_left:
                debate.warn(play, hearing, seconds_left)
            else:
                debate.end_phase(play, hearing)

    def turn(self, state: State) -> int:
        return state.turn

    def prompts(self, state: State) -> Sequence[str]:
        choosing = state.roll_off is not None and state.roll_off.open
        return [state.moment, *([state.prompt(phase=running_order.CHOOSING)] if choosing else [])]

    def view(self, play: IwxPlay, viewer: Viewer) -> View:
        return view_of(play, viewer)

    def status(self, view: View) -> Status:
        return status.status(view)

    def offers(self, view: View) -> list[Button]:
        return status.offers(view) + ground.offers(view.ground)

    def facts(self, play: IwxPlay) -> dict[str, int]:
        return ground.facts(play.state.ground, play.scenario)

    def board(self, view: View) -> Picture:
        return board_picture(view)

    def seated(self, play: IwxPlay, person: str) -> None:
        """Whoever leaves a side leaves it the floor, and their actions pass to its first player."""
        for hearing in play.state.hearings.values():
            if hearing.spokesperson == person and play.table.people[person].side != hearing.opponents:
                hearing.spokesperson = None
        for action in play.state.actions.values():
            hearing_of = play.state.hearings.get(action.hearing or "")
            team = play.table.team(action.side)
            if action.presenter not in team and team and not (hearing_of and hearing_of.settled):
                rotation.hand_over(play, action, team[0])
                action_cards.show(play, action)
                if hearing_of:
                    hearing_of.presenter = team[0]

    def replaced(self, play: IwxPlay, old: str, new: str) -> None:
        state = play.state
        rotation.take_over(state, old, new)
        for action in state.actions.values():
            if action.presenter == old:
                action.presenter = new
                action_cards.show(play, action)
        for hearing in state.hearings.values():
            hearing.presenter = new if hearing.presenter == old else hearing.presenter
            hearing.spokesperson = new if hearing.spokesperson == old else hearing.spokesperson
        for bench in state.benches.values():
            if old in bench.sheets and new not in bench.sheets:
                bench.sheets[new] = bench.sheets.pop(old)


RULES = Iwx()
