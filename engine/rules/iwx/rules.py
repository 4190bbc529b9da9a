"""IWX, as the engine sees it."""

import re
from collections.abc import Collection, Mapping, Sequence
from typing import get_args

from engine.core import notices
from engine.core.cards import Button, Card, Picture
from engine.core.clock import Timer
from engine.core.console.model import ConsoleTable, Names
from engine.core.people import ENGAGEMENT, Viewer, eyes_of
from engine.core.review.findings import Findings
from engine.core.review.record import Record
from engine.core.ruleset import Status
from engine.parts import RuleSetWithParts, control, floor
from engine.parts.staff_seats import staff_seats
from engine.rules.iwx import by_message, offers, seats, stand_ins, status, steps
from engine.rules.iwx.aids import house_rules
from engine.rules.iwx.calculator import QUESTIONS
from engine.rules.iwx.console import action_table
from engine.rules.iwx.engagement import rerolls, running_order
from engine.rules.iwx.engagement.spotlight import spotlight
from engine.rules.iwx.ground import trackers
from engine.rules.iwx.ground import verbs as ground
from engine.rules.iwx.options import FIXED_AT_THE_START, Options
from engine.rules.iwx.outcomes import SUCCESSES, Result
from engine.rules.iwx.planning import action_cards, drills
from engine.rules.iwx.rehearsal import coach
from engine.rules.iwx.results import ending, storyline
from engine.rules.iwx.review.findings import findings
from engine.rules.iwx.scenario import SIDES, Scenario
from engine.rules.iwx.state import State
from engine.rules.iwx.verbs import PARTS, VERBS
from engine.rules.iwx.view import IwxPlay, View, board_picture, glance_at, view_of


class Iwx(RuleSetWithParts[State, Scenario, Options, View]):
    name = "iwx"
    title = "IWX, the Information Warfighter Exercise"
    painter = "renderers.iwx:paint"
    spots = "renderers.iwx:spots"
    control_seats = staticmethod(staff_seats)
    state_model = State
    scenario_model = Scenario
    options_model = Options
    questions = QUESTIONS
    verbs = VERBS
    parts = PARTS
    stays_warm = True
    judged = True
    condition_words = ("success", *get_args(Result))
    usual_seats = ("judge", "s3-blue", "s3-red")
    changeable = tuple(name.replace("_", "-") for name in Options.model_fields if name not in FIXED_AT_THE_START)

    def sides(self, scenario: Scenario, options: Options) -> list[str]:
        return list(SIDES)

    def set_up(self, scenario: Scenario, options: Options) -> State:
        state = State()
        drills.from_the_plan(state, scenario)
        return state

    def start(self, play: IwxPlay) -> None:
        play.tell(notices.EVERYONE, house_rules.rules_card(play, eyes_of(ENGAGEMENT)), "rules", part_of="opening")
        trackers.start_from(play.state.ground, play.scenario, play.game.carried)
        rerolls.deal(play, "game")
        rerolls.deal(play, "day")
        steps.open_turn(play)

    def advance(self, play: IwxPlay, skip: bool) -> None:
        steps.advance(play, skip)

    def advance_caution(self, view: View, skip: bool) -> str | None:
        return status.caution(view, skip)

    def alarm(self, play: IwxPlay, timer: Timer, seconds_left: int) -> None:
        hearing = next((hearing for hearing in play.state.hearings.values() if hearing.timer == timer.name), None)
        if hearing and hearing.timed:
            floor.ring(play, hearing, hearing.timed, seconds_left)
        elif hearing:
            by_message.hearing_deadline(play, hearing)
        elif control.by_message(play):
            by_message.deadline(play, timer)
        else:
            steps.warn(play, seconds_left)

    def carry_on(self, play: IwxPlay) -> None:
        super().carry_on(play)
        by_message.carry_on(play)

    def kept_drafts(self, play: IwxPlay, before: State) -> None:
        for action in play.state.actions.values():
            if action != before.actions.get(action.id):
                action_cards.show(play, action)

    def discard(self, play: IwxPlay, side: str) -> None:
        by_message.discard(play, side)

    def ended(self, play: IwxPlay) -> None:
        ending.uncover_what_was_hidden(play)

    def turn(self, state: State) -> int:
        return state.turn

    def prompts(self, state: State) -> Sequence[str]:
        choosing = [state.prompt(phase=running_order.CHOOSING)] if state.roll_off and state.roll_off.open else []
        beside = [one for one in state.hearings.values() if one.thread and (not one.settled or one.to_narrate)]
        return [state.moment, *choosing, *(state.prompt(one, one.phase) for one in beside if state.step == 4)]

    def view(self, play: IwxPlay, viewer: Viewer) -> View:
        return view_of(play, viewer)

    def glance(self, play: IwxPlay, viewer: Viewer) -> View:
        return glance_at(play, viewer)

    def status(self, view: View) -> Status:
        return status.status(view)

    def offers(self, view: View) -> list[Button]:
        return offers.offers(view) + ground.offers(view.ground)

    def lobby_offers(self, view: View) -> list[Button]:
        return offers.in_the_lobby(view)

    def console(self, view: View, names: Names) -> list[ConsoleTable]:
        return [action_table(view), *super().console(view, names)]

    def spotlight(self, view: View) -> Card | None:
        return spotlight(view)

    def board(self, view: View) -> Picture:
        return board_picture(view)

    def facts(self, play: IwxPlay) -> Mapping[str, int | Collection[str]]:
        """The trackers, each side's successes, and each final result: by id, and in its own turn by label too."""
        state = play.state
        levels = {action.id: action.level for action in (*state.past.values(), *state.actions.values())}
        levels |= {case.label: case.level for one in state.hearings.values() if one.settled for case in one.cases}
        return {
            **trackers.facts(state.ground, play.scenario),
            **{f"{side} successes": count for side, count in storyline.successes(play).items()},
            **{
                name.lower(): [level, "success" if level in SUCCESSES else "failure"]
                for name, level in levels.items()
                if level
            },
        }

    def words_for(self, play: IwxPlay, name: str) -> Collection[str]:
        return self.condition_words if re.fullmatch(r"(b|r|blue |red )[1-9]\d*", name) else ()

    def trackers(self, play: IwxPlay) -> Mapping[str, int]:
        return trackers.facts(play.state.ground, play.scenario)

    def review(self, record: Record) -> Findings:
        return findings(record)

    def seated(self, play: IwxPlay, person: str) -> None:
        seats.seated(play, person)

    def replaced(self, play: IwxPlay, old: str, new: str) -> None:
        super().replaced(play, old, new)
        seats.replaced(play, old, new)

    def stand_in(self, play: IwxPlay, person: str) -> Sequence[str]:
        return stand_ins.stand_in(play, person)

    def chores(self, play: IwxPlay, person: str) -> Sequence[str]:
        return coach.chores(play, person)

    def coach(self, play: IwxPlay, person: str) -> Card | None:
        return coach.coach(play, person)

    def examples(self, play: IwxPlay, person: str) -> Sequence[str]:
        return stand_ins.examples(play, person)


RULES = Iwx()
