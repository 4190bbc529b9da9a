"""Control overrules a result, or corrects the board. Each is on the record, with its reason."""

from typing import Annotated

from engine.core import notices
from engine.core.cards import Button, Remediable, Text, card, said
from engine.core.fields import Arg, Choice, Spec, Values, convert, pick
from engine.core.play import AnyPlay
from engine.core.refusal import Refusal
from engine.core.verbs import CHIEF, Hints, Verb
from engine.rules.wck import announcing, detection, sequence, tables
from engine.rules.wck.game import Game
from engine.rules.wck.parts import ROLES, SIDES, Side
from engine.rules.wck.state import State
from engine.rules.wck.tables import Result
from engine.rules.wck.view import View, among

Reason = Annotated[str, Arg("Reason", "For the record.", kind="long", bare=True)]


def _rule(play: AnyPlay, ruling: str, reason: str, only: Side | None = None) -> None:
    lines: list[Text] = [[play.table.who(play.me), f": {ruling}"], said(reason)]
    to = notices.side(only) if only else notices.EVERYONE
    play.tell(to, card("Control's ruling", *lines, tone="control"), "overrule", {"ruling": ruling, "reason": reason})


class Overrule(Verb):
    """Replace the result of the fight in hand, or of the last one if no order has been given since.

    Its losses and retreats are taken back, and the new result's are applied. For anything older, use `correct`.
    """

    verb = "overrule"
    heading = "Overrule the result"
    menu_group = "repairs"
    who = CHIEF
    result: Annotated[Result, Arg("Result", bare=True)]
    reason: Reason = ""

    @classmethod
    def hints(cls, play: AnyPlay, given: Values) -> Hints:
        return Hints({"result": [Choice(value=result, label=tables.meaning(result)) for result in tables.RESULTS]})

    def apply(self, play: AnyPlay) -> None:
        present: State = play.state
        in_hand = present.battle and present.battle.fights and present.battle.fights[0].stage != "losses"
        if not in_hand and present.rewind:
            play.state = State.model_validate_json(present.rewind)
            play.state.serial, play.state.commanders = present.serial, present.commanders
            for side in SIDES:
                play.state.ledgers[side].standing = present.ledgers[side].standing
        game = Game(play)
        if game.state.battle is None or not game.state.battle.fights:
            raise Remediable(
                "There is no combat result to overrule now. You can correct what it did, or undo.",
                [Button(label="Make a correction", command="correct"), Button(label="Undo", command="undo")],
            )
        fight = game.state.battle.fights[0]
        was, now = tables.meaning(fight.result), tables.meaning(self.result)
        _rule(play, f"{fight.story}: “{was}” becomes “{now}”.", self.reason)
        fight.result, fight.stage = self.result, "apply"
        sequence.answered(game)
        sequence.resume(game, announcing.announce)


class Correct(Verb):
    """Set anything on the board, whatever the dice said. Only those who can see the change are told.

    A unit has `steps` and an `area`; an eliminated one comes back. A stack has an `area`, and `detected`. A command has
    `points`, an area `contamination` and `refugees`, a side victory `points` to add, and `weather` a `kind`.
    """

    verb = "correct"
    heading = "Correct the board"
    menu_group = "repairs"
    who = CHIEF
    what: Annotated[str, Arg("Unit, stack, command, area, side or weather", kind="word", bare=True)]
    change: Annotated[str, Arg("What to set", "Such as steps, area, detected or points.", kind="word", bare=True)]
    value: Annotated[str, Arg("New value", kind="word", bare=True)]
    reason: Reason = ""

    def _number(self, low: int, high: int) -> int:
        number: int = convert([Spec(name=self.change, label="", kind="number", low=low, high=high)], self._given)[
            self.change
        ]
        return number

    @property
    def _given(self) -> dict[str, list[str]]:
        return {self.change: [self.value]}

    def _is(self, *changes: str) -> str:
        return pick(f"What you set for {self.what}", self.change, changes)

    def apply(self, play: AnyPlay) -> None:
        game, view = Game(play), play.view
        state, scenario = game.state, game.scenario
        units = [key for key in (*scenario.units, *state.decoys) if key not in state.waiting]
        known = (*state.stacks, *units, *state.points, *scenario.map.areas, *SIDES, "weather")
        among("on the board", self.what, dict.fromkeys(known))
        if state.battle and (self.what in state.stacks or self.what in units):
            raise Remediable(
                "A battle is under way. Overrule its result, or correct this when it is over.",
                [Button(label="Overrule the result", command="overrule")],
            )
        only = None
        if self.what in state.stacks:
            only = self._stack(game, view)
        elif self.what in units:
            only = self._unit(game, view)
        elif self.what in state.points and self._is("points"):
            state.points[self.what] = self._number(0, 9)
        elif self.what in scenario.map.areas:
            levels = state.refugees if self._is("contamination", "refugees") == "refugees" else state.contamination
            levels[self.what] = self._number(0, 9)
            if not levels[self.what]:
                del levels[self.what]
        elif self.what == "weather" and self._is("kind"):
            state.weather[0] = pick("The weather", self.value, list(scenario.skies))
        elif self._is("points"):
            state.ledgers[next(side for side in SIDES if side == self.what)].bonus += self._number(-99, 99)
        state.rewind = ""
        _rule(play, f"{self.what} {self.change} {self.value}.", self.reason, only)
        sequence.resume(game, announcing.announce)
        play.reply("Corrected.")

    def _area(self, view: View, afloat: bool) -> str:
        area = view.area(self.value)
        sea = view.scenario.is_sea(area)
        if (sea != afloat and not (afloat and view.scenario.map.areas[area].port)) or view.terrain(area).impassable:
            raise Refusal(f"{self.what} cannot be in {view.name(area)}.")
        return area

    def _stack(self, game: Game, view: View) -> Side | None:
        stack = game.state.stacks[self.what]
        if self._is("area", "detected") == "area":
            origin, stack.area = stack.area, self._area(view, game.domain(stack) != "ground")
            _settle(game, origin, stack.area)
        elif pick("detected", self.value, ["yes", "no"]) == "yes":
            stack.unmark("concealed")
            detection.reveal(game, stack)
        else:
            stack.detected = False
        return None if game.state.turn else stack.side

    def _unit(self, game: Game, view: View) -> Side | None:
        state, key = game.state, self.what
        fresh = game.scenario.fresh(state.decoys.get(key, key))
        was_open = fresh.domain in ("air", "site") or ((stack := game.stack_with(key)) and stack.detected)
        if fresh.domain == "missile" and self._is("salvos"):
            state.steps[key], state.salvos[key] = 1, self._number(0, 99)
            if not state.salvos[key]:
                game.remove(key)
        elif self._is("steps", *(() if fresh.domain == "air" else ("area",))) == "area":
            area = self._area(view, fresh.service == "naval")
            if key not in state.steps:
                _set_steps(game, key, 1)
            game.lift(key)
            if fresh.domain == "site":
                state.sites[key] = area
            else:
                state.form(fresh.side, area, [key])
            _settle(game, area)
        elif key in state.steps or fresh.domain == "air":
            _set_steps(game, key, self._number(0, fresh.steps))
        else:
            raise Refusal(f"{fresh.name} is eliminated. Bring it back first, with: correct {key} area AREA")
        return None if was_open else fresh.side


def _settle(game: Game, *areas: str) -> None:
    for area in areas if game.state.turn else ():
        detection.make_contact(game, area)
        game.mark_control(area)


def _set_steps(game: Game, key: str, steps: int) -> None:
    """The tallies of losses follow, as if it had happened so."""
    state, before = game.state, game.state.steps.get(key, 0)
    if steps < before:
        game.hurt(key, before - steps)
    elif steps > before:
        strength = game.piece(key).strength if before else 0
        state.steps[key] = steps
        piece = game.piece(key)
        if piece.domain == "air":
            state.plans.setdefault(key, ROLES[piece.kind][0])
        if state.lost.get(key):
            state.lost[key] = max(state.lost[key] - piece.strength + strength, 0)
            state.ledgers[piece.side].steps_lost -= steps - before
