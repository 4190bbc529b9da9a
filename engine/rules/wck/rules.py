"""The Wargame Construction Kit, as the engine sees it."""

from collections.abc import Callable, Collection, Mapping, Sequence
from random import Random

from engine.core import notices
from engine.core.cards import Button, Card, Picture
from engine.core.clock import Timer
from engine.core.injects.conditions import fold
from engine.core.levels import LEVELS
from engine.core.people import Viewer
from engine.core.review.findings import Findings
from engine.core.review.record import Record
from engine.core.ruleset import RuleSet, Status
from engine.core.touch import Touch
from engine.parts.staff_seats import staff_seats
from engine.rules.wck import (
    announcing,
    board,
    computer,
    manual,
    mustering,
    seeing,
    sequence,
    staff_work,
    umpiring,
    victory,
)
from engine.rules.wck.foresight import strong
from engine.rules.wck.game import Game, KitPlay
from engine.rules.wck.orders import ORDERS
from engine.rules.wck.parts import SIDES, Side
from engine.rules.wck.questions import QUESTIONS
from engine.rules.wck.review import findings
from engine.rules.wck.scenario import Scenario
from engine.rules.wck.state import TRUTH, Options, State
from engine.rules.wck.touch import touch_of
from engine.rules.wck.view import View


class ConstructionKit(RuleSet[State, Scenario, Options, View, KitPlay]):
    name = "wck"
    title = "The Wargame Construction Kit"
    verbs = (
        staff_work.Orders,
        staff_work.Odds,
        staff_work.Forces,
        staff_work.TakeCommand,
        staff_work.StandingOrders,
        *ORDERS,
        umpiring.Overrule,
        umpiring.Correct,
    )
    questions = QUESTIONS
    levels = LEVELS
    usual_seconds = 600
    usual_seats = ("deputy",)
    changeable = ("operations", "planning", "interrupt", "review")
    condition_words = (*SIDES, "nobody")
    painter = "renderers.wck:paint"
    spots = "renderers.wck.spots:spots"
    control_seats = staticmethod(staff_seats)
    state_model = State
    scenario_model = Scenario
    options_model = Options
    fixed_keys = ("sequence", "first_turn", "modules", "map")

    def follow_up(self, game: Game, side: Side) -> None:
        announcing.follow_up(game, side)

    def sides(self, scenario: Scenario, options: Options) -> list[str]:
        return list(SIDES)

    def set_up(self, scenario: Scenario, options: Options) -> State:
        return mustering.opening_state(scenario)

    def start(self, play: KitPlay) -> None:
        sequence.start(Game(play), announcing.announce)

    def advance(self, play: KitPlay, skip: bool) -> None:
        sequence.force(Game(play), announcing.announce)

    def advance_caution(self, view: View, skip: bool) -> str | None:
        if view.prompt:
            return f"This passes for {view.prompt.side.upper()}." if view.prompt.side else None
        return f"This ends {board.phase_name(view.phase)}, although not everyone is done."

    def alarm(self, play: KitPlay, timer: Timer, seconds_left: int) -> None:
        game = Game(play)
        if seconds_left:
            announcing.warn(game, timer.phase, seconds_left)
        else:
            game.say("Time is up.")
            sequence.force(game, announcing.announce)

    def turn(self, state: State) -> int:
        return state.turn

    def prompts(self, state: State) -> Sequence[str]:
        return [seeing.moment(state)]

    def view(self, play: KitPlay, viewer: Viewer) -> View:
        return seeing.view_for(Game(play), viewer)

    def status(self, view: View) -> Status:
        phase = view.prompt.kind if view.prompt else view.phase
        lines = [board.outlook(view), *announcing.situation(view)] if view.watched else []
        return Status(
            headline=board.headline(view),
            turn=view.turn,
            step=view.step,
            phase=phase,
            timer=sequence.CLOCK,
            waiting_for=view.waiting_for,
            lines=[*lines],
            owed=announcing.owed(view),
        )

    def offers(self, view: View) -> list[Button]:
        return [*announcing.offers(view), *announcing.control_offers(view)]

    def manual(self, view: View) -> Mapping[str, Card]:
        return manual.pages(view)

    def board(self, view: View) -> Picture:
        return board.picture(view)

    def touch(self, view: View) -> Touch:
        return touch_of(view)

    def carry_on(self, play: KitPlay) -> None:
        """A change of people, or a hold that is lifted, may leave nothing to wait for."""
        if not play.state.prompt and any(ledger.done for ledger in play.state.ledgers.values()):
            game = Game(play)
            sequence.close_if_ready(game)
            if game.state.closing:
                sequence.resume(game, announcing.announce)

    def seated(self, play: KitPlay, person: str) -> None:
        side, commands = play.table.people[person].side, play.scenario.commands
        held = play.state.commanders.items()
        play.state.commanders = {hq: holder for hq, holder in held if holder != person or commands[hq][0] == side}

    def replaced(self, play: KitPlay, old: str, new: str) -> None:
        play.state.commanders = {hq: new if holder == old else holder for hq, holder in play.state.commanders.items()}
        for ledger in play.state.ledgers.values():
            ledger.done = [new if person == old else person for person in ledger.done]

    def discard(self, play: KitPlay, side: str) -> None:
        """Most orders act at once. Only raids and changes of air mission wait for the end of their phase."""
        state, ours = play.state, [key for key, (owner, _) in play.scenario.units.items() if owner == side]
        state.raids = {unit: target for unit, target in state.raids.items() if unit not in ours}
        state.plans.update({unit: mission for unit, mission in state.boxes.items() if unit in ours})

    def ended(self, play: KitPlay) -> None:
        play.state.prompt, play.state.rewind = None, ""
        if play.watched and play.state.turn:
            board.post_truth(Game(play), notices.EVERYONE, "How it ended")

    def review(self, record: Record) -> Findings:
        return findings(record)

    def think(self, view: View, level: str, chance: Random) -> Sequence[str]:
        minds: dict[str, Callable[[View, Random], Sequence[str]]] = {
            "gentle": computer.gentle,
            "strong": strong.think,
            "random": computer.at_random,
        }
        return minds.get(level, computer.standard)(view, chance)

    def facts(self, play: KitPlay) -> Mapping[str, int | Collection[str]]:
        """Each side's score, who holds each area, each unit's steps, and the weather."""
        game, holders = Game(play), play.state.holders[TRUTH]
        return {
            **{area: [holders.get(area, "nobody")] for area in play.scenario.map.areas},
            **{key: play.state.steps.get(key, 0) for key in play.scenario.units},
            **{f"{side}-score": sum(victory.score(game, side).values()) for side in SIDES},
            "weather": play.state.weather[:1],
        }

    def words_for(self, play: KitPlay, name: str) -> Collection[str]:
        if name == "weather":
            return list(play.scenario.skies)
        return self.condition_words if name in map(fold, play.scenario.map.areas) else ()


RULES = ConstructionKit()
