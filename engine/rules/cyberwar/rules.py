"""CyberWar: 2025 as the engine sees it."""

from collections.abc import Collection, Mapping, Sequence
from random import Random
from typing import Annotated, Any, ClassVar

from pydantic import BaseModel

from engine.core.cards import Button, Card, Picture, Text
from engine.core.clock import Timer
from engine.core.fields import Arg
from engine.core.levels import LEVELS
from engine.core.people import Viewer
from engine.core.refusal import Refusal, listed
from engine.core.review.findings import Findings
from engine.core.review.record import Record
from engine.core.ruleset import Question, RuleSet, Status
from engine.core.touch import Touch
from engine.parts.staff_seats import staff_seats
from engine.rules.cyberwar import briefing, computer, diplomacy, effects, manual, rounds, verbs
from engine.rules.cyberwar.draft import Draft
from engine.rules.cyberwar.endings import standings
from engine.rules.cyberwar.network import SEATING, SERVERS
from engine.rules.cyberwar.notation import holds_an_order
from engine.rules.cyberwar.picture import picture_of
from engine.rules.cyberwar.review import findings
from engine.rules.cyberwar.scenario import Options, Scenario
from engine.rules.cyberwar.state import State
from engine.rules.cyberwar.touch import touch_of
from engine.rules.cyberwar.view import Game, View, view_of


class Odds(BaseModel):
    attack: Annotated[int, Arg("Attacking strength", low=1, high=1000)]
    defence: Annotated[int, Arg("Defending strength", low=0, high=1000)]


def _odds(asked: Odds) -> dict[str, Any]:
    return {"needs": effects.needs(asked.attack, asked.defence), "chance": effects.chance(asked.attack, asked.defence)}


class CyberWar(RuleSet[State, Scenario, Options, View, Game]):
    name = "cyberwar"
    title = "CyberWar: 2025"
    verbs = (*verbs.VERBS, diplomacy.Message, diplomacy.Ally)
    questions: ClassVar = {"odds": Question(Odds, _odds)}
    levels = LEVELS
    changeable = ("rounds", "round-time", "odds", "alerts", "messages")
    condition_words = ("nobody", "destroyed")
    painter = "renderers.cyberwar:paint"
    spots = "renderers.cyberwar.spots:spots"
    control_seats = staticmethod(staff_seats)
    state_model = State
    scenario_model = Scenario
    options_model = Options
    fixed_keys = ("sides", "opening_points")

    def sides(self, scenario: Scenario, options: Options) -> list[str]:
        return options.sides

    def options_for_players(self, players: int) -> dict[str, list[str]]:
        if players not in SEATING:
            raise Refusal(f"{self.title} is for {listed(map(str, SEATING), 'or')} players, not {players}.")
        return {"players": [str(players)]}

    def set_up(self, scenario: Scenario, options: Options) -> State:
        return State()

    def start(self, play: Game) -> None:
        rounds.begin(play)

    def advance(self, play: Game, skip: bool) -> None:
        rounds.resolve(play)

    def advance_caution(self, view: View, skip: bool) -> str | None:
        if view.truth is None:
            return "This resolves the round now, with every side's draft as it stands."
        late = [side.upper() for side in view.truth.standing if not view.truth.players[side].ready]
        return (
            f"Not ready yet: {listed(late)}. This resolves the round with the drafts as they stand." if late else None
        )

    def alarm(self, play: Game, timer: Timer, seconds_left: int) -> None:
        rounds.alarm(play, timer, seconds_left)

    def turn(self, state: State) -> int:
        return state.round

    def prompts(self, state: State) -> Sequence[str]:
        return [briefing.prompt_of(state.round)]

    def view(self, play: Game, viewer: Viewer) -> View:
        return view_of(play, viewer)

    def status(self, view: View) -> Status:
        lines: list[Text] = []
        if view.truth:
            lines = briefing.table_lines(view.truth, with_drafts=True)
        elif view.seat and not view.seat.player.out:
            draft = Draft(view.seat)
            progress = f"{briefing.budget(draft)}{', and you are ready' if view.seat.player.ready else ''}."
            lines = [*briefing.situation(draft), progress, *briefing.draft_lines(draft)]
        if view.out and not view.truth:
            lines.append(f"Out of the game: {listed(side.upper() for side in view.out)}.")
        headline = f"Round {view.round} of {view.rounds}: orders"
        return Status(headline, view.round, None, rounds.ORDERS, rounds.ORDERS, view.waiting_for, lines, "your orders")

    def offers(self, view: View) -> list[Button]:
        buttons = [*briefing.order_buttons(Draft(view.seat)), *briefing.talk_buttons(view.seat)] if view.seat else []
        if view.keeper:
            prompt = briefing.prompt_of(view.round)
            buttons.append(Button(label="Resolve the round", command="next", prompt=prompt))
        return buttons

    def manual(self, view: View) -> Mapping[str, Card]:
        return manual.pages(view)

    def board(self, view: View) -> Picture:
        return picture_of(view)

    def touch(self, view: View) -> Touch:
        return touch_of(view)

    def carry_on(self, play: Game) -> None:
        rounds.resolve_if_ready(play)

    def discard(self, play: Game, side: str) -> None:
        play.state.players[side].draft = []

    def facts(self, play: Game) -> Mapping[str, int | Collection[str]]:
        """Each server's true owner, and how many servers each side owns and exploits."""
        state = play.state if play.state.nodes else rounds.opening_position(play.scenario, play.game.sides)
        facts: dict[str, int | Collection[str]] = {}
        for name in SERVERS:
            node = state.nodes[name]
            facts[name.lower()] = ["destroyed" if node.denied else node.owner or "nobody"]
        scores = standings(state)
        for side in play.game.sides:
            facts[f"{side}-servers"], facts[f"{side}-exploits"] = scores.get(side, (0, 0))
        return facts

    def words_for(self, play: Game, name: str) -> Collection[str]:
        return (*play.game.sides, *self.condition_words) if name.upper() in SERVERS else ()

    def ended(self, play: Game) -> None:
        if not play.game.winner and not play.game.drawn:
            play.game.drawn = play.state.standing  # the lead ended it, and whoever was out has still lost
        rounds.reveal(play)

    def verb_for(self, message: str) -> str | None:
        return verbs.Orders.verb if holds_an_order(message) else None

    def review(self, record: Record) -> Findings:
        return findings(record)

    def think(self, view: View, level: str, chance: Random) -> Sequence[str]:
        return computer.typed(computer.plan(view.seat, level, chance)) if view.seat else ()


RULES = CyberWar()
