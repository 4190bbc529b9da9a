"""Orders for aircraft (7, 15.2)."""

from collections.abc import Iterable, Sequence
from typing import Annotated

from engine.core.cards import Button, Remediable
from engine.core.fields import Arg, Values
from engine.core.play import AnyPlay
from engine.core.refusal import Refusal
from engine.core.verbs import Hints
from engine.rules.wck import air, allocation, battle, command, odds
from engine.rules.wck.allocation import Matchup
from engine.rules.wck.game import Game
from engine.rules.wck.orders.base import AreaId, Deed, Order, Payer, Target, Units, Words
from engine.rules.wck.parts import ROLES, Mission
from engine.rules.wck.pieces import Piece, ids, names
from engine.rules.wck.view import Hq, View, some_of

Suicide = Annotated[bool, Arg("A suicidal attack", "Better quality, and the attackers are lost.", in_form=False)]


def check_suicide(view: View, wanted: bool) -> None:
    if wanted and not view.scenario.sides[view.us].suicide_boost:
        raise Refusal("This scenario gives your side no suicidal attacks.")


def sortie(view: View, mission: Mission, area: str, named: Sequence[str], hq: str) -> tuple[list[Piece], list[Hq]]:
    """The aircraft for a mission, and the commands that could send them."""
    what = f"{air.MISSION_NAMES[mission]} to {view.name(area)}"
    if not (ready := air.ready(view, view.us, mission, area)):
        raise Remediable(f"No aircraft of yours can fly {what} now.", [Button(label="Forces", command="forces")])
    pieces = some_of(f"ready to fly {what}", named, ready)
    return pieces, command.payers(view, command.controlling(pieces), hq, "send aircraft")


def strike_area(view: View, target: str) -> str:
    targets = air.strike_targets(view, view.them)
    if target not in targets:
        stack = view.enemy_stack(target)
        if stack.detected:
            raise Refusal(f"{stack.label} has nothing in it that can be hit from the air.")
        raise Remediable(
            f"{stack.label} is undetected. Find it first.",
            [Button(label="Try to detect it", command=f"detect {stack.id}")],
        )
    return targets[target]


class Allocate(Order):
    """Put aircraft in a mission's holding box. They stay there from turn to turn until you move them.

    With no aircraft named, all that can fly the mission go. The enemy sees the boxes when you are done.
    """

    verb = "allocate"
    menu_group = "air and missiles"
    phases = ("air",)
    mission: Annotated[Mission, Arg("Mission", bare=True)]
    units: Annotated[list[str], Arg("Aircraft", kind="word", bare=True)] = []

    @classmethod
    def candidates(cls, view: View) -> Iterable[Words]:
        aircraft = view.off_map_of(view.us, "air")
        return ((role, piece.id) for piece in aircraft for role in ROLES[piece.kind] if role != view.plans[piece.id])

    def plan(self, view: View) -> Deed:
        able = [piece for piece in view.off_map_of(view.us, "air") if self.mission in ROLES[piece.kind]]
        pieces = some_of(f"an aircraft of yours that can fly {self.mission}", self.units, able)
        if not pieces:
            raise Refusal(f"You have no aircraft that can fly {self.mission}.")
        return lambda game: game.state.plans.update(dict.fromkeys(ids(pieces), self.mission))


class Strike(Order):
    """Send aircraft from the strike box against a site or a detected stack, in either side's operations."""

    verb = "strike"
    heading = "Air strike"
    menu_group = "air and missiles"
    either_turn = True
    target: Target
    units: Units = []
    hq: Payer = ""
    suicide: Suicide = False

    @classmethod
    def candidates(cls, view: View) -> Iterable[Words]:
        return ((target,) for target in air.strike_targets(view, view.them) if air.boxed(view, view.us, "strike"))

    @classmethod
    def choosable(cls, view: View, words: Words) -> Sequence[Piece]:
        return air.boxed(view, view.side, "strike") if view.side else []

    @classmethod
    def hints(cls, play: AnyPlay, given: Values) -> Hints:
        hints, side = super().hints(play, given), play.actor.side
        hints.also = ["suicide"] if side and play.scenario.sides[side].suicide_boost else []
        return hints

    def _planner(self, view: View) -> tuple[str, list[Piece], odds.Planner]:
        area, line = strike_area(view, self.target), air.strike_line(view, self.target)
        pieces, payers = sortie(view, "strike", area, self.units, self.hq)

        def planner(left: Sequence[Piece]) -> list[Matchup]:
            flying = allocation.boosted(view, left, ids(left) if self.suicide else [])
            return allocation.allocate(view, area, flying, line, payers[0].level)

        return area, pieces, planner

    def matchups(self, view: View) -> list[Matchup]:
        _, pieces, planner = self._planner(view)
        return list(planner(pieces))

    def preview(self, view: View) -> list[str]:
        return odds.of_attack(view, *self._planner(view), self.suicide).lines

    def plan(self, view: View) -> Deed:
        check_suicide(view, self.suicide)
        area = strike_area(view, self.target)
        pieces, payers = sortie(view, "strike", area, self.units, self.hq)

        def strike(game: Game) -> None:
            fought = battle.begin(game, view.us, area)
            fought.doomed = ids(pieces) if self.suicide else []
            air.launch(game, fought, "strike", pieces, payers[0], self.target)

        return strike


class Tanker(Order):
    """Set up a tanker track for the turn. Aircraft that refuel can fly their range to it, and their range again."""

    verb = "tanker"
    menu_group = "air and missiles"
    module = "tankers"
    phases = ("air",)
    area: AreaId

    @classmethod
    def candidates(cls, view: View) -> Iterable[Words]:
        return ((area,) for area in view.scenario.map.areas)

    def plan(self, view: View) -> Deed:
        area, tracks = view.area(self.area), view.tankers[view.us]
        if len(tracks) >= view.scenario.sides[view.us].tankers or area in tracks:
            raise Refusal("You have no tanker left for that.")
        if view.at(area, view.them) or air.batteries(view, area, view.them):
            raise Refusal(f"A tanker needs an area free of the enemy, and {view.name(area)} is not.")

        def station(game: Game) -> None:
            game.state.ledgers[view.us].tankers.append(area)
            game.say(f"{view.us.upper()} has a tanker over {view.name(area)}.")

        return station


class Sweep(Order):
    """Send counter-air against an enemy tanker. It aborts unless each of your fighters is met by an escort."""

    verb = "sweep"
    heading = "Attack a tanker"
    menu_group = "air and missiles"
    module = "tankers"
    either_turn = True
    area: AreaId
    units: Units = []
    hq: Payer = ""

    @classmethod
    def candidates(cls, view: View) -> Iterable[Words]:
        return ((area,) for area in view.tankers[view.them])

    @classmethod
    def choosable(cls, view: View, words: Words) -> Sequence[Piece]:
        return air.boxed(view, view.side, "counter-air") if view.side else []

    def plan(self, view: View) -> Deed:
        area = view.area(self.area)
        if area not in view.tankers[view.them]:
            raise Refusal(f"There is no enemy tanker over {view.name(area)}.")
        pieces, payers = sortie(view, "counter-air", area, self.units, self.hq)

        def sweep(game: Game) -> None:
            fought = battle.begin(game, view.us, area)
            fought.sweep = True
            air.launch(game, fought, "counter-air", pieces, payers[0])

        return sweep


def boxes(view: View, pieces: Sequence[Piece]) -> list[tuple[str, str]]:
    """Each holding box that has any of these in it, as a card's field."""
    missions = {**view.boxes, **view.plans}
    filled = {name: [p for p in pieces if missions.get(p.id) == mission] for mission, name in air.MISSION_NAMES.items()}
    return [(name.capitalize(), names(held)) for name, held in filled.items() if held]
