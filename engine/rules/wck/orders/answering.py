"""Orders that answer an interrupt."""

from collections.abc import Iterable, Sequence
from typing import Annotated

from engine.core.fields import Arg, Choice, Values
from engine.core.play import AnyPlay
from engine.core.refusal import Refusal, counted
from engine.core.verbs import Hints
from engine.rules.wck import air, battle, choices, fighting, interrupts, tables
from engine.rules.wck.game import Game
from engine.rules.wck.orders.base import AreaId, Deed, Order, Payer, Target, UnitId, Units, Words
from engine.rules.wck.orders.flying import sortie
from engine.rules.wck.parts import MISSIONS, Mission
from engine.rules.wck.pieces import Piece
from engine.rules.wck.state import Battle, Prompt
from engine.rules.wck.view import Hq, View, among


class Answer(Order):
    only_answers = True

    @classmethod
    def candidates(cls, view: View) -> Iterable[Words]:
        return ((choice,) for choice in asked(view).choices)


def asked(view: View) -> Prompt:
    if view.prompt is None:
        raise Refusal("Nothing is waiting for an answer.")
    return view.prompt


def under_way(battle: Battle | None) -> Battle:
    if battle is None:
        raise Refusal("No battle is under way.")
    return battle


def _chosen(view: View, what: str, word: str) -> str:
    return among(what, word, {choice: choice for choice in asked(view).choices})


class Fly(Answer):
    """Add a stack of aircraft from one holding box to the battle, for one command point.

    A strike may name its target, among the enemy's stacks and sites in the area.
    """

    verb = "fly"
    menu_group = "orders"
    answers = ("air",)
    mission: Annotated[Mission, Arg("Mission", bare=True)]
    target: Target = ""
    units: Units = []
    hq: Payer = ""

    @classmethod
    def candidates(cls, view: View) -> Iterable[Words]:
        targets = air.reactive_targets(view, under_way(view.battle), view.us)
        for mission in asked(view).choices:
            yield from [(mission, key) for key in targets] if mission == "strike" and targets[1:] else [(mission,)]

    @classmethod
    def choosable(cls, view: View, words: Words) -> Sequence[Piece]:
        missions = [mission for mission in MISSIONS if mission in words or not words]
        return [piece for mission in missions if view.side for piece in air.boxed(view, view.side, mission)]

    def plan(self, view: View) -> Deed:
        seen = under_way(view.battle)
        _chosen(view, "a mission that you can fly here", self.mission)
        pieces, payers = sortie(view, self.mission, seen.area, self.units, self.hq)
        target = air.reactive_target(view, seen, view.us) if self.mission == "strike" else None
        if self.target:
            if target is None:
                raise Refusal("Only a strike has a target. Leave it out.")
            here = air.reactive_targets(view, seen, view.us)
            target = among("a target in this battle's area", self.target, {key: key for key in here})

        def fly(game: Game) -> None:
            fought = under_way(game.state.battle)
            air.launch(game, fought, self.mission, pieces, payers[0], target or "")
            battle.answer_in_the_air(fought)

        return fly


def shifters(view: View, named: str = "") -> list[Hq]:
    commands = {key: view.commands[key] for key in asked(view).commands if view.commands[key].mine}
    return [among("a command of yours that can shift this", named, commands)] if named else list(commands.values())


def _most_points(view: View) -> int:
    """On a side's shared card, no more than one of its players could spend."""
    payers = shifters(view)
    most = max((sum(hq.points for hq in payers if hq.commander in (None, p.commander)) for p in payers), default=0)
    return min(most, 10)


class Shift(Answer):
    """Spend command points after the roll: each moves the result one row your way."""

    verb = "shift"
    menu_group = "orders"
    answers = ("shift",)
    points: Annotated[int, Arg("Command points", bare=True, low=0, high=10)]
    hq: Payer = ""

    @classmethod
    def candidates(cls, view: View) -> Iterable[Words]:
        fight = under_way(view.battle).fights[0]
        return ((str(points),) for points in fighting.useful_shifts(fight, _most_points(view)))

    @classmethod
    def hints(cls, play: AnyPlay, given: Values) -> Hints:
        """Where the defender could undo a win, every point counts: each is one more for it to spend."""
        hints, view = super().hints(play, given), play.view
        if view.side and not cls.closed(view) and fighting.at_risk(view, fight := under_way(view.battle).fights[0]):
            amounts = [points for points in range(1, 11) if cls(points=points).allowed(view)]
            hints.choices["points"] = [Choice(value=str(n), label=f"{n}: {fight.outcome(n)}") for n in amounts]
        return hints

    def plan(self, view: View) -> Deed:
        fight, payers = under_way(view.battle).fights[0], shifters(view, self.hq)
        rows = abs(
            tables.lean(tables.shifted(fight.result, 10 * fighting.direction(fight))) - tables.lean(fight.result)
        )
        if self.points > (most := min(sum(hq.points for hq in payers), rows)):
            raise Refusal(f"You can spend at most {counted(most, 'point')} on this.")
        return lambda game: fighting.shift(game, under_way(game.state.battle).fights[0], self.points, payers)


class Commit(Answer):
    """Throw in special forces from your stack: the result shifts as if yours had their quality, and they are lost."""

    verb = "commit"
    menu_group = "orders"
    answers = ("shift",)
    unit: UnitId
    points: Annotated[int, Arg("Command points as well", bare=True, low=0, high=10)] = 0

    @classmethod
    def candidates(cls, view: View) -> Iterable[Words]:
        fight = under_way(view.battle).fights[0]
        for key in asked(view).choices:
            for points in fighting.useful_shifts(fight, _most_points(view), view.pieces[key]):
                yield (key, str(points)) if points else (key,)

    def plan(self, view: View) -> Deed:
        piece = view.pieces[_chosen(view, "a special-forces unit that would help here", self.unit)]
        Shift(points=self.points).plan(view)
        payers = shifters(view)
        return lambda game: fighting.shift(game, under_way(game.state.battle).fights[0], self.points, payers, piece)


class Lose(Answer):
    """Choose which of your attackers loses a step."""

    verb = "lose"
    heading = "Lose a step"
    menu_group = "orders"
    answers = ("losses",)
    unit: UnitId

    def plan(self, view: View) -> Deed:
        unit = _chosen(view, "a unit that can take this loss", self.unit)

        def lose(game: Game) -> None:
            fought = under_way(game.state.battle)
            fighting.take_loss(game, fought, fought.fights[0], unit)

        return lose


class Choose(Answer):
    """Make a choice that your standing orders ask for, such as a SAM's target or where close support goes."""

    verb = "choose"
    heading = "Choose in a battle"
    menu_group = "air and missiles"
    answers = tuple(choices.ORDER_FOR)
    choice: Annotated[str, Arg("Choice", kind="word", bare=True)]

    def plan(self, view: View) -> Deed:
        prompt, answer = asked(view), _chosen(view, "one of the choices", self.choice)
        return lambda game: choices.record(game, view.us, prompt, answer)


class Retreat(Answer):
    """Choose where your beaten units go."""

    verb = "retreat"
    menu_group = "orders"
    answers = ("retreat",)
    to: AreaId

    def plan(self, view: View) -> Deed:
        area = _chosen(view, "an area that they can retreat to", view.area(self.to))
        return lambda game: fighting.retreat(game, under_way(game.state.battle), area)


class Pass(Answer):
    """Answer an interrupt by spending nothing. Where a choice must be made, the usual one is taken."""

    verb = "pass"
    menu_group = "orders"
    answers = ("screen", "air", "shift", "losses", "retreat", "jamming", *choices.ORDER_FOR)

    @classmethod
    def candidates(cls, view: View) -> Iterable[Words]:
        return [] if asked(view).kind in ("losses", "retreat") else [()]

    def plan(self, view: View) -> Deed:
        if view.person and view.person not in view.waiting_for:
            raise Refusal("This is for a teammate, who holds the command that could act on it.")
        prompt = asked(view)
        return lambda game: interrupts.decline(game, prompt)
