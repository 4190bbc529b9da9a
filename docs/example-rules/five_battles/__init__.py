"""Five Battles: one small army, sealed orders, and more places than it can hold."""

from importlib.resources import files
from random import Random
from typing import Annotated, Literal

from pydantic import BaseModel, Field

from engine.core import notices
from engine.core.cards import Button, card, said
from engine.core.clock import Timer
from engine.core.fields import Arg
from engine.core.people import Viewer
from engine.core.play import AnyPlay, Play
from engine.core.refusal import Refusal
from engine.core.ruleset import RuleSet, Status
from engine.core.scenario import BaseScenario, Name
from engine.core.verbs import Verb

SIDES = ["blue", "red"]


class Scenario(BaseScenario):
    rules: Literal["example"]
    places: list[Name] = Field(min_length=1, max_length=20)


class Options(BaseModel):
    troops: Annotated[int, Arg("Troops for each side", low=1, high=99)] = 20


class State(BaseModel):
    battle: int = 0
    worth: int = 0
    troops: dict[str, int] = {}
    points: dict[str, int] = dict.fromkeys(SIDES, 0)
    orders: dict[str, int] = {}  # the only secret


class View(State):
    side: str | None
    battles_left: int
    waiting_for: list[str]


class Send(Verb):
    """Send troops to this battle, in secret. You can change the number until the other side has sent too."""

    verb = "send"
    troops: Annotated[int, Arg("How many troops", bare=True, low=0, high=99)]

    def apply(self, play: Play[State, Scenario, Options, View]) -> None:
        side = str(play.actor.side)
        if self.troops > play.state.troops[side]:
            raise Refusal(f"You have only {play.state.troops[side]} left. Send that many or fewer.")
        play.state.orders[side] = self.troops
        play.tell(notices.side(side), card(None, [play.table.who(play.me), f" sends {self.troops}."]))
        if len(play.state.orders) == len(SIDES):
            play.rules.advance(play, skip=False)


class FiveBattles(RuleSet[State, Scenario, Options, View]):
    name, title = "example", "Five Battles, a game of bluff"
    state_model, scenario_model, options_model = State, Scenario, Options
    scenarios = files(__name__)
    verbs = (Send,)
    levels = ("standard",)

    def sides(self, scenario: Scenario, options: Options) -> list[str]:
        return SIDES

    def set_up(self, scenario: Scenario, options: Options) -> State:
        return State()

    def start(self, play: AnyPlay) -> None:
        play.state.troops = dict.fromkeys(SIDES, play.options.troops)
        self._open_battle(play)

    def _open_battle(self, play: AnyPlay) -> None:
        state, place = play.state, said(play.scenario.places[play.state.battle])
        state.battle, state.orders = state.battle + 1, {}
        state.worth += sum(play.roll(1, 6, "the battle's worth"))
        play.start_timer("orders", 120, phase="orders")
        for side in SIDES:
            view, team = self.view(play, Viewer(side=side)), play.table.who(*play.table.team(side), ping=True)
            news = card(["The battle for ", place], *self.status(view).lines, footer=team, buttons=self.offers(view))
            play.tell(notices.side(side), news, "battle", until=str(state.battle), timer="orders")

    def advance(self, play: AnyPlay, skip: bool) -> None:
        state, sent = play.state, {side: play.state.orders.get(side, 0) for side in SIDES}
        state.troops = {side: state.troops[side] - sent[side] for side in SIDES}
        result = f"BLUE sent {sent['blue']} and RED sent {sent['red']}. "
        if winner := leader(sent):
            result += f"{winner.upper()} scores {state.worth}."
            state.points[winner], state.worth = state.points[winner] + state.worth, 0
        play.tell(notices.EVERYONE, card(None, result if winner else f"{result}A tie: the points stay on the table."))
        if state.battle < len(play.scenario.places):
            self._open_battle(play)
        else:
            play.finish(leader(state.points), f"BLUE scored {state.points['blue']}, and RED {state.points['red']}.")

    def alarm(self, play: AnyPlay, timer: Timer, seconds_left: int) -> None:
        self.advance(play, skip=True)

    def turn(self, state: State) -> int:
        return state.battle

    def prompts(self, state: State) -> list[str]:
        return [str(state.battle)]

    def view(self, play: AnyPlay, viewer: Viewer) -> View:
        state, known = play.state, [side for side in SIDES if viewer.knows(side)]
        orders = {side: state.orders[side] for side in known if side in state.orders}
        waiting = [person for side in known if side not in orders for person in play.table.team(side)]
        public = state.model_dump(include={"battle", "worth", "troops", "points"})
        left = len(play.scenario.places) - state.battle
        return View(**public, orders=orders, side=viewer.side, battles_left=left, waiting_for=waiting)

    def status(self, view: View) -> Status:
        lines = [f"Worth {view.worth}. Battles after this one: {view.battles_left}."]
        lines += [f"{side.upper()}: score {view.points[side]}, troops {view.troops[side]}." for side in SIDES]
        return Status(f"Battle {view.battle}", view.battle, None, "orders", "orders", view.waiting_for, [*lines])

    def offers(self, view: View) -> list[Button]:
        left, prompt = view.troops.get(view.side or "", 0), str(view.battle)
        quick = [Button(label=f"Send {n}", command=f"send {n}", prompt=prompt) for n in sorted({0, left // 4, left})]
        return [*quick, Button(label="Another number", command="send", prompt=prompt)] if view.side else []

    def think(self, view: View, level: str, chance: Random) -> list[str]:
        left, share = view.troops[str(view.side)], view.worth / (view.worth + 3.5 * view.battles_left)
        return [f"send {min(left, round(left * share) + chance.randint(0, 2))}"]


def leader(numbers: dict[str, int]) -> str | None:
    return None if numbers["blue"] == numbers["red"] else max(SIDES, key=lambda side: numbers[side])
