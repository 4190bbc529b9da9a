"""WARLOC, as the engine sees it."""

from collections.abc import Collection, Mapping, Sequence
from random import Random

from engine.core import notices
from engine.core.cards import Button, Card, Picture, card
from engine.core.clock import Timer
from engine.core.levels import LEVELS
from engine.core.people import Viewer
from engine.core.review.findings import Findings
from engine.core.review.record import Record
from engine.core.ruleset import RuleSet, Status
from engine.core.touch import Touch
from engine.parts.staff_seats import staff_seats
from engine.rules.warloc import air_orders, asking, land_orders, manual, marching, orders, prompts, sequence, words
from engine.rules.warloc.calculator import QUESTIONS
from engine.rules.warloc.chart import SIDES
from engine.rules.warloc.computer import at_random, gentle, standard, strong
from engine.rules.warloc.facts import OF_COUNTERS, OF_INSTALLATIONS, facts, words_for
from engine.rules.warloc.options import Options
from engine.rules.warloc.picture import picture
from engine.rules.warloc.review import findings
from engine.rules.warloc.scenario import Scenario
from engine.rules.warloc.standing import Standing
from engine.rules.warloc.state import State
from engine.rules.warloc.touch import touch_of
from engine.rules.warloc.view import Game, View, look, prompt_of, truth

_PLAYERS = {"gentle": gentle.command, "strong": strong.command, "random": at_random.command}


class Warloc(RuleSet[State, Scenario, Options, View, Game]):
    name = "warloc"
    title = "WARLOC, a hex wargame of land and air operations"
    condition_words = (*OF_INSTALLATIONS, *OF_COUNTERS)
    painter = "renderers.warloc:paint"
    spots = "renderers.warloc.spots:spots"
    control_seats = staticmethod(staff_seats)
    state_model = State
    scenario_model = Scenario
    options_model = Options
    fixed_keys = ("map",)
    questions = QUESTIONS
    levels = LEVELS
    usual_seconds = Options().phase_time
    changeable = ("choices", "phase-time", "move-time", "choice-time")
    verbs = (
        land_orders.Place,
        air_orders.Plan,
        air_orders.Fly,
        air_orders.Route,
        air_orders.Suggest,
        Standing,
        land_orders.Fire,
        land_orders.Move,
        land_orders.TakeBack,
        land_orders.Attack,
        land_orders.Retreat,
        land_orders.Advance,
        land_orders.Hold,
        orders.Done,
        orders.Command,
        asking.Board,
        asking.Units,
        asking.ShowUnit,
        asking.ShowOdds,
        asking.ShowTasking,
    )

    def sides(self, scenario: Scenario, options: Options) -> list[str]:
        return list(SIDES)

    def set_up(self, scenario: Scenario, options: Options) -> State:
        return marching.opening_state(scenario)

    def start(self, play: Game) -> None:
        sequence.start(play)

    def advance(self, play: Game, skip: bool) -> None:
        sequence.force(play)

    def advance_caution(self, view: View, skip: bool) -> str | None:
        whose = "both sides'" if view.phase == "setup" else f"{view.active.upper()}'s"
        return f"This ends {whose} {words.PHASES[view.phase]} as it stands, without waiting for the players."

    def alarm(self, play: Game, timer: Timer, seconds_left: int) -> None:
        sequence.alarm(play, timer, seconds_left)

    def carry_on(self, play: Game) -> None:
        sequence.end_if_ready(play)

    def turn(self, state: State) -> int:
        return state.round

    def prompts(self, state: State) -> Sequence[str]:
        return [prompt_of(state)]

    def view(self, play: Game, viewer: Viewer) -> View:
        return look(play, viewer)

    def status(self, view: View) -> Status:
        return prompts.status(view)

    def offers(self, view: View) -> list[Button]:
        return prompts.offers(view)

    def manual(self, view: View) -> Mapping[str, Card]:
        return manual.pages(view)

    def board(self, view: View) -> Picture:
        return picture(view)

    def touch(self, view: View) -> Touch:
        return touch_of(view)

    def left(self, play: Game, person: str) -> None:
        play.state.commands.pop(person, None)

    def replaced(self, play: Game, old: str, new: str) -> None:
        if old in play.state.commands:
            play.state.commands[new] = play.state.commands.pop(old)

    def discard(self, play: Game, side: str) -> None:
        """Only sorties wait for the end of their phase. Every other order acts at once."""
        if play.state.phase == "air" and play.state.side == side:
            play.state.sorties = {}

    def ended(self, play: Game) -> None:
        if play.watched and play.state.round:
            play.tell(notices.EVERYONE, card(None, pictures=[picture(look(play, Viewer()))]), "board")

    def review(self, record: Record) -> Findings:
        return findings(record)

    def think(self, view: View, level: str, chance: Random) -> Sequence[str]:
        return [_PLAYERS.get(level, standard.command)(view, chance)]

    def stand_in(self, play: Game, person: str) -> Sequence[str]:
        if play.state.phase == "setup":
            return ["done"]  # what the late player has placed stands
        return [standard.command(look(play, play.table.people[person].viewer), Random(0))]  # noqa: S311

    def facts(self, play: Game) -> Mapping[str, int | Collection[str]]:
        return facts(truth(play))

    def words_for(self, play: Game, name: str) -> Collection[str]:
        return words_for(play.scenario, name)


RULES = Warloc()
