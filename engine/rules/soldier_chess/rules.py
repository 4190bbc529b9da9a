"""Soldier Chess as the engine sees it."""

from collections.abc import Mapping, Sequence
from random import Random

from engine.core import notices
from engine.core.cards import Button, Picture, Text, card
from engine.core.clock import Timer
from engine.core.levels import LEVELS
from engine.core.people import Viewer
from engine.core.review.findings import Findings
from engine.core.review.record import Record
from engine.core.ruleset import RuleSet, Status
from engine.core.touch import Touch
from engine.parts.staff_seats import staff_seats
from engine.rules.soldier_chess import computer, sequence, words
from engine.rules.soldier_chess.notation import resembles_notation
from engine.rules.soldier_chess.picture import picture_of
from engine.rules.soldier_chess.questions import QUESTIONS
from engine.rules.soldier_chess.review import findings
from engine.rules.soldier_chess.scenario import Options, Scenario
from engine.rules.soldier_chess.state import Plan, State
from engine.rules.soldier_chess.touch import touch_of
from engine.rules.soldier_chess.units import ENEMY, SIDES, power
from engine.rules.soldier_chess.verbs import VERBS
from engine.rules.soldier_chess.view import TIMER, ChessPlay, View, field_of, prompt_of, view_of


class SoldierChess(RuleSet[State, Scenario, Options, View, ChessPlay]):
    name = "soldier-chess"
    title = "Soldier Chess"
    verbs = VERBS
    questions = QUESTIONS
    levels = LEVELS
    usual_seconds = 600
    changeable = ("symbols", "move-time")
    painter = "renderers.soldier_chess:paint"
    spots = "renderers.soldier_chess.spots:spots"
    control_seats = staticmethod(staff_seats)
    state_model = State
    scenario_model = Scenario
    options_model = Options
    fixed_keys = ("terrain",)

    def sides(self, scenario: Scenario, options: Options) -> list[str]:
        return list(SIDES)

    def set_up(self, scenario: Scenario, options: Options) -> State:
        return State()

    def verb_for(self, message: str) -> str | None:
        """A move needs no verb."""
        return "move" if any(map(resembles_notation, [message[:40], *message.split()[:1]])) else None

    def seated(self, play: ChessPlay, person: str) -> None:
        """Once both brigades have a commander, they can negotiate (1.5)."""
        if play.game.stage == "lobby" and play.table.people[person].side and all(map(play.table.team, SIDES)):
            terms = card(
                f"Modules: {words.modules_in_play(field_of(play))}",
                footer="Either side may propose others before the start.",
                buttons=[Button(label="Propose modules", command="modules", prompt="lobby"), words.RULES_BUTTON],
            )
            play.post(notices.EVERYONE, terms, "terms", key="terms", until="lobby")

    def start(self, play: ChessPlay) -> None:
        sequence.start(play)

    def advance(self, play: ChessPlay, skip: bool) -> None:
        sequence.force_on(play, "The lead moved the game on")

    def advance_caution(self, view: View, skip: bool) -> str | None:
        return {
            "plan": "This ends planning. Each staff fills in whatever its commander has left blank.",
            "move": f"This has {view.battle.side.upper()}'s staff make its move.",
            "follow-up": f"This ends {view.battle.side.upper()}'s move without its follow-up.",
        }[view.battle.phase]

    def alarm(self, play: ChessPlay, timer: Timer, seconds_left: int) -> None:
        if seconds_left:
            sequence.warn(play, seconds_left)
        else:
            sequence.run_out(play)

    def turn(self, state: State) -> int:
        return state.battle.turn

    def prompts(self, state: State) -> Sequence[str]:
        battle = state.battle
        follow_up = [prompt_of(battle.in_follow_up(battle.follow_up))] if battle.follow_up else []
        return [prompt_of(battle), *follow_up, *([f"draw.{battle.draw_offer}"] if battle.draw_offer else ())]

    def view(self, play: ChessPlay, viewer: Viewer) -> View:
        return view_of(play, viewer)

    def status(self, view: View) -> Status:
        battle = view.battle
        if battle.phase == "plan":
            late = [person for side, plan in view.plans.items() if not plan.ready for person in view.teams[side]]
            return Status("Planning", battle.turn, phase="plan", timer=TIMER, waiting_for=late, owed="your secret plan")
        lines: list[Text] = [*words.situation_lines(view.field), *words.losses(view.field), words.clocks(view.field)]
        headline = f"Turn {battle.turn}: {battle.side.upper()} to {battle.phase.replace('-', ' ')}"
        return Status(
            headline, battle.turn, None, battle.phase, TIMER, view.teams[battle.side], lines, f"your {battle.phase}"
        )

    def offers(self, view: View) -> list[Button]:
        buttons: list[Button] = []
        if view.has_move:
            buttons += words.move_buttons(view.field)
        elif view.side and view.battle.phase == "plan":
            buttons += words.plan_buttons(view)
        elif view.side:
            buttons += filter(None, [words.follow_up_button(view.field)])
            offered = view.battle.draw_offer == ENEMY[view.side]
            buttons.append(Button(label="Accept the draw" if offered else "Offer a draw", command="draw"))
            buttons.append(Button(label="Resign", command="resign", style="danger"))
        if view.plans and view.field.options.staff:
            buttons.append(Button(label="My plan" if view.side else "Plans", command="plan"))
        if view.viewer.lead or view.viewer.chief:
            buttons.append(Button(label="Next", command="next", prompt=prompt_of(view.battle)))
        return [*buttons, words.RULES_BUTTON]

    def board(self, view: View) -> Picture:
        return picture_of(view)

    def touch(self, view: View) -> Touch:
        return touch_of(view)

    def carry_on(self, play: ChessPlay) -> None:
        sequence.begin_if_ready(play)

    def discard(self, play: ChessPlay, side: str) -> None:
        """Only a plan is saved ahead of time. Chess has no pass, so the staff still plans and moves."""
        if play.state.battle.phase == "plan":
            play.state.plans = {owner: Plan() if owner == side else plan for owner, plan in play.state.plans.items()}

    def ended(self, play: ChessPlay) -> None:
        sequence.reveal(play)

    def facts(self, play: ChessPlay) -> Mapping[str, int]:
        """Each brigade's combat power on the board, its TOC aside."""
        position = play.state.battle.position
        return {
            f"{side}-power": sum(power(position.board[at]) for at in position.squares(side, "QRBNP")) for side in SIDES
        }

    def review(self, record: Record) -> Findings:
        return findings(record)

    def think(self, view: View, level: str, chance: Random) -> Sequence[str]:
        return computer.think(view, level, chance)


RULES = SoldierChess()
